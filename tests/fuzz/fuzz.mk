# `make fuzz` runs each tests/fuzz/fuzz_NAME.c under libFuzzer for FUZZ_SECONDS. ONLY=word picks some.
# It starts from tests/fuzz/seeds/NAME/, tests/fixtures/NAME/ and tests/NAME/fixtures/, where they exist.
# The corpus, and any input that fails, stay in build/fuzz/.
FUZZ_SECONDS ?= 30
FUZZ_NAMES := $(patsubst tests/fuzz/fuzz_%.c,%,$(call only,$(sort $(wildcard tests/fuzz/fuzz_*.c))))
FUZZ_RUNS := $(FUZZ_NAMES:%=run-fuzzer-%)

.PHONY: fuzz $(FUZZ_RUNS)

fuzz: generated
	$(if $(FUZZ_RUNS),,$(error No fuzzer has "$(ONLY)" in its path))
	$(Q)$(MAKE) OUT=build/fuzz CC='$(CLANG)' CFLAGS='-O1 -g' \
	    VARIANT_FLAGS='$(SANITIZER_FLAGS) -fsanitize=fuzzer-no-link' $(FUZZ_RUNS)

$(OUT)/fuzz_%: $(OUT)/obj/tests/fuzz/fuzz_%.o $(SUPPORT_LIBRARY) $(LIBRARY)
	$(Q)$(LINK) -fsanitize=fuzzer -o $@ $^ $(TEST_LIBS)

$(FUZZ_RUNS): run-fuzzer-%: $(OUT)/fuzz_%
	$(SAY) FUZZ $*
	@mkdir -p $(OUT)/corpus/$*
	$(Q)$< -max_total_time=$(FUZZ_SECONDS) -timeout=25 -artifact_prefix=$(OUT)/$*- $(OUT)/corpus/$* \
	    $(wildcard tests/fuzz/seeds/$*/ tests/fixtures/$*/ tests/$*/fixtures/) >$<.log 2>&1 || \
	    { tail -n 80 $<.log; exit 1; }
	@echo "$*: $$(tail -n 1 $<.log)"
