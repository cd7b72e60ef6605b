# `make lint` checks each file once, and again when it changes. ONLY=word picks the paths with that word.
CLANG_FORMAT ?= clang-format
CLANG_TIDY ?= clang-tidy

LINT := build/lint
LINT_FILES := $(strip $(call only,$(sort $(shell find src tests -name '*.[ch]' -o -name '*.sh') $(wildcard man/*.[1-9]))))
LINT_FLAGS = $(SOURCE_FLAGS) $(if $(filter tests/%,$<),$(TEST_FLAGS)) $(CPPFLAGS)

# base/ is held to the same rule as sim/ and modes/, since they call it.
PURE_SOURCES := $(wildcard src/base/*.c src/sim/*.c src/modes/*.c src/modes/*/*.c src/modes/*/*/*.c)
PURE_OBJECTS := $(PURE_SOURCES:%.c=$(LINT)/%.o)

.PHONY: lint

lint: $(LINT_FILES:%=$(LINT)/%.ok) $(patsubst %.c,$(LINT)/%.pure,$(filter $(PURE_SOURCES),$(LINT_FILES)))
	$(if $(LINT_FILES),,$(error No file to lint has "$(ONLY)" in its path))
	@echo 'Lint: $(words $(LINT_FILES)) files are clean'

define CHECK_TEXT
$(SAY) LINT $<
@mkdir -p $(@D)
$(Q)$(CLANG_FORMAT) --dry-run --Werror $<
$(Q)sh tests/lint/layers.sh $<
endef

$(LINT)/%.h.ok: %.h .clang-format tests/lint/layers.sh
	$(CHECK_TEXT)
	@touch $@

# gcc finds some faults only while it optimises.
$(LINT)/%.c.ok: %.c .clang-format .clang-tidy tests/lint/layers.sh | $(GENERATED_HEADERS)
	$(CHECK_TEXT)
	$(Q)$(GCC) $(LINT_FLAGS) -Werror -O2 -MMD -MP -MT $@ -MF $@.d -S -o /dev/null $<
	$(Q)$(CLANG) $(LINT_FLAGS) -Werror -fsyntax-only $<
	$(Q)$(CLANG_TIDY) --quiet $< -- $(LINT_FLAGS) -fno-caret-diagnostics
	@touch $@

$(LINT)/%.sh.ok: %.sh
	$(SAY) LINT $<
	$(Q)shellcheck --shell=sh $<
	@mkdir -p $(@D) && touch $@

# Whether a page that is referred to can be found depends on the machine.
$(LINT)/man/%.ok: man/%
	$(SAY) LINT $<
	$(Q)! mandoc -Tlint $< 2>&1 | grep -v -e 'referenced manual not found' -e 'outdated mandoc.db'
	@mkdir -p $(@D) && touch $@

# Unoptimised, so that nothing is dropped; not position-independent, so that constant tables are read-only.
$(LINT)/%.o: %.c | $(GENERATED_HEADERS)
	@mkdir -p $(@D)
	$(Q)$(CLANG) $(SOURCE_FLAGS) -w -O0 -fno-pic -fno-stack-protector -MMD -MP -MT $@ -S -emit-llvm -o $(@:.o=.ll) $<
	$(Q)$(CLANG) -fno-pic -c -o $@ $(@:.o=.ll)

$(LINT)/pure-symbols: $(PURE_OBJECTS) $(GENERATED_SOURCES:%.c=$(OUT)/obj/%.o)
	$(Q)nm -P -g $^ | awk 'NF > 1 && $$2 != "U" { print $$1 }' >$@

$(LINT)/%.pure: $(LINT)/%.o tests/lint/purity.sh | $(LINT)/pure-symbols
	$(Q)sh tests/lint/purity.sh $*.c $< $(<:.o=.ll) $(LINT)/pure-symbols
	@touch $@

# Only for lint, since another make may run beside it while these files are being written.
-include $(if $(filter lint $(LINT)/%,$(MAKECMDGOALS)),$(shell find $(LINT) -name '*.d' 2>/dev/null))
