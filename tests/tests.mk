# Every tests/*/test_*.c is a cmocka program, and every test_*.sh a script that passes by exiting 0.
# `make test ONLY=classic` runs those whose path has that word. Most of them wait, so several run on each core.
TEST_JOBS ?= $(shell echo $$((8 * $(CORES))))
TEST_TIMEOUT ?= 600
TEST_PACKAGES := cmocka vterm
TEST_PROGRAMS := $(call only,$(sort $(wildcard tests/*/test_*.c)))
# The scripts make builds of their own, so a variant has nothing to add to them. Those that need a second
# compiler run only when asked for.
TEST_SCRIPTS := $(if $(VARIANT_FLAGS),,$(call only,$(sort $(wildcard tests/*/test_*.sh))))
TEST_SCRIPTS := $(filter-out $(if $(ONLY),,tests/compilers/%),$(TEST_SCRIPTS))
TESTS := $(TEST_PROGRAMS) $(TEST_SCRIPTS)
# The longest start first, so that none is left running alone at the end.
LONG_TESTS := %/test_balance.c tests/link/% tests/lobby/% tests/pty/% tests/tables/% tests/arcade/% \
    tests/profile/test_binary.c %/test_in_terminal.c %/test_two_players.c
TESTS := $(filter $(LONG_TESTS),$(TESTS)) $(filter-out $(LONG_TESTS),$(TESTS))
SANITIZER_FLAGS := -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
SUPPORT_LIBRARY := $(OUT)/libsupport.a
TEST_FLAGS = -Itests -DPROGRAM='"$(PROGRAM)"' $(patsubst -I%,-isystem %,$(call ask_pkg_config,--cflags $(TEST_PACKAGES)))
TEST_LIBS = $(call ask_pkg_config,--libs $(TEST_PACKAGES)) $(PACKAGE_LIBS)

# Where the system has no sshd or pulseaudio, `make deps` unpacks them here.
ifneq ($(wildcard build/deps/bin),)
export PATH := $(CURDIR)/build/deps/bin:$(PATH)
endif
SSHD ?= $(if $(wildcard build/deps/bin/sshd),$(CURDIR)/build/deps/bin/sshd,/usr/sbin/sshd)
export SSHD

.PHONY: test test-programs compilers sanitize generated

$(OUT)/obj/tests/%.o: SOURCE_FLAGS += $(TEST_FLAGS)

$(SUPPORT_LIBRARY): $(patsubst %.c,$(OUT)/obj/%.o,$(wildcard tests/support/*.c))
	$(Q)rm -f $@ && $(AR) qcs $@ $^

$(OUT)/tests/%: $(OUT)/obj/tests/%.o $(SUPPORT_LIBRARY) $(LIBRARY)
	@mkdir -p $(@D)
	$(Q)$(LINK) -o $@ $^ $(TEST_LIBS)

test-programs: $(PROGRAM) $(TEST_PROGRAMS:%.c=$(OUT)/%) $(if $(filter tests/compilers/%,$(TESTS)),gcc-O0 clang-O2)
	@:

test:
	$(if $(strip $(TESTS)),,$(error No test has "$(ONLY)" in its path))
	$(Q)$(MAKE) $(ON_EVERY_CORE) test-programs
	$(Q)printf '%s\n' $(TESTS) | PROGRAM=$(PROGRAM) CLANG='$(CLANG)' \
	    xargs -n 1 -P $(TEST_JOBS) sh tests/runner/one.sh $(OUT) $(TEST_TIMEOUT)
	$(Q)sh tests/runner/summary.sh $(TESTS:%=$(OUT)/logs/%.log)

compilers:
	$(Q)$(MAKE) test ONLY=tests/compilers/

# Made before a second make starts, since all builds share them.
generated: $(GENERATED_HEADERS) $(GENERATED_SOURCES)

sanitize: generated
	$(Q)UBSAN_OPTIONS=$${UBSAN_OPTIONS-print_stacktrace=1} \
	    $(MAKE) OUT=build/sanitize CC='$(CLANG)' CFLAGS='-O1 -g' VARIANT_FLAGS='$(SANITIZER_FLAGS)' test

.PHONY: gcc-O0 clang-O2
gcc-O0: generated
	$(Q)$(MAKE) OUT=build/$@ CC='$(GCC)' CFLAGS=-O0 LDFLAGS= SAY=@: all
clang-O2: generated
	$(Q)$(MAKE) OUT=build/$@ CC='$(CLANG)' CFLAGS=-O2 LDFLAGS= SAY=@: all
