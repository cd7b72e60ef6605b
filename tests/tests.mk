# Every tests/*/test_*.c is a cmocka program, and every test_*.sh a script that passes by exiting 0.
# `make test ONLY=classic` runs those whose path has that word; with -j they run side by side.
TEST_TIMEOUT ?= 600
TEST_PACKAGES := cmocka vterm
TEST_PROGRAMS := $(call only,$(sort $(wildcard tests/*/test_*.c)))
# The scripts make builds of their own, so a variant has nothing to add to them.
TEST_SCRIPTS := $(if $(VARIANT_FLAGS),,$(call only,$(sort $(wildcard tests/*/test_*.sh))))
TEST_LOGS := $(patsubst %,$(OUT)/logs/%.log,$(TEST_PROGRAMS) $(TEST_SCRIPTS))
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

.PHONY: test sanitize generated always

$(OUT)/obj/tests/%.o: SOURCE_FLAGS += $(TEST_FLAGS)

$(SUPPORT_LIBRARY): $(patsubst %.c,$(OUT)/obj/%.o,$(wildcard tests/support/*.c))
	$(Q)rm -f $@ && $(AR) qcs $@ $^

$(OUT)/tests/%: $(OUT)/obj/tests/%.o $(SUPPORT_LIBRARY) $(LIBRARY)
	@mkdir -p $(@D)
	$(Q)$(LINK) -o $@ $^ $(TEST_LIBS)

$(OUT)/logs/%.c.log: $(OUT)/% $(PROGRAM) always
	$(Q)sh tests/runner/run.sh $@ $(TEST_TIMEOUT) $*.c $<

$(OUT)/logs/%.sh.log: %.sh $(PROGRAM) always
	$(Q)PROGRAM=$(PROGRAM) CLANG='$(CLANG)' sh tests/runner/run.sh $@ $(TEST_TIMEOUT) $< sh $<

test: $(TEST_LOGS)
	$(if $(TEST_LOGS),,$(error No test has "$(ONLY)" in its path))
	$(Q)sh tests/runner/summary.sh $(TEST_LOGS)

# Made before a second make starts, since all builds share them.
generated: $(GENERATED_HEADERS) $(GENERATED_SOURCES)

sanitize: generated
	$(Q)UBSAN_OPTIONS=$${UBSAN_OPTIONS-print_stacktrace=1} \
	    $(MAKE) OUT=build/sanitize CC='$(CLANG)' CFLAGS='-O1 -g' VARIANT_FLAGS='$(SANITIZER_FLAGS)' test

$(OUT)/logs/tests/compilers/test_same_game.sh.log: gcc-O0 clang-O2

.PHONY: gcc-O0 clang-O2
gcc-O0: generated
	$(Q)$(MAKE) OUT=build/$@ CC='$(GCC)' CFLAGS=-O0 LDFLAGS= SAY=@: all
clang-O2: generated
	$(Q)$(MAKE) OUT=build/$@ CC='$(CLANG)' CFLAGS=-O2 LDFLAGS= SAY=@: all
