# Every tests/*/test_*.c is a cmocka program. `make test ONLY=classic` runs those whose path has that word.
TEST_PACKAGES := cmocka vterm
TEST_SOURCES := $(sort $(wildcard tests/*/test_*.c))
TEST_NAMES := $(patsubst %.c,%,$(if $(ONLY),$(foreach s,$(TEST_SOURCES),$(if $(findstring $(ONLY),$s),$s)),$(TEST_SOURCES)))
SUPPORT_LIBRARY := $(OUT)/libsupport.a
TEST_FLAGS = -Itests -DPROGRAM='"$(PROGRAM)"' $(patsubst -I%,-isystem %,$(call ask_pkg_config,--cflags $(TEST_PACKAGES)))
TEST_LIBS = $(call ask_pkg_config,--libs $(TEST_PACKAGES)) $(PACKAGE_LIBS)

.PHONY: test

$(OUT)/obj/tests/%.o: SOURCE_FLAGS += $(TEST_FLAGS)

$(SUPPORT_LIBRARY): $(patsubst %.c,$(OUT)/obj/%.o,$(wildcard tests/support/*.c))
	$(Q)rm -f $@ && $(AR) qcs $@ $^

$(OUT)/tests/%: $(OUT)/obj/tests/%.o $(SUPPORT_LIBRARY) $(LIBRARY)
	@mkdir -p $(@D)
	$(Q)$(LINK) -o $@ $^ $(TEST_LIBS)

test: $(PROGRAM) $(TEST_NAMES:%=$(OUT)/%)
	$(Q)failed=; for name in $(TEST_NAMES); do echo "$$name"; $(OUT)/$$name || failed="$$failed $$name"; done; \
	[ -z "$$failed" ] || { echo "Failed:$$failed"; exit 1; }
