# `make bench` prints a Markdown table. ROWS='output ssh' picks rows, and DURATION=5 shortens each play.
BENCH := $(OUT)/bench
DURATION ?= 20

.PHONY: bench

$(BENCH): $(patsubst %.c,$(OUT)/obj/%.o,$(wildcard tests/bench/*.c)) $(OUT)/libsupport.a $(LIBRARY)
	$(Q)$(LINK) -o $@ $^ $(TEST_LIBS)

bench: $(BENCH) $(PROGRAM)
	$(Q)$(BENCH) $(DURATION) $(ROWS)
