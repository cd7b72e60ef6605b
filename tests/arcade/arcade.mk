$(SUPPORT_LIBRARY): $(OUT)/obj/tests/arcade/host.o

# Preloaded, so that no test writes to the machine's own log.
$(OUT)/tests/arcade/syslog_to_home.so: tests/arcade/syslog_to_home.c
	@mkdir -p $(@D)
	$(Q)$(CC) $(SOURCE_FLAGS) -shared -fPIC -o $@ $<

$(patsubst %.c,$(OUT)/%,$(wildcard tests/arcade/test_*.c)): | $(OUT)/tests/arcade/syslog_to_home.so
