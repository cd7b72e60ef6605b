# `make portability` compiles every source for other systems, with zig's clang and its copies of their headers.
# It then verifies the replays in CORPUS on a 32-bit big-endian processor, under qemu.
# The libraries' headers are this machine's. zig comes from conda-forge, by micromamba, unless ZIG names one.
PORTABILITY := build/portability
ZIG_VERSION := 0.15
ZIG ?= $(PORTABILITY)/zig/bin/zig
OTHER_SYSTEMS := aarch64-macos x86_64-freebsd x86_64-netbsd x86_64-linux-musl
LIBRARY_HEADERS := curses.h ncurses_dll.h unctrl.h term.h sndfile.h portaudio.h utf8proc.h zlib.h zconf.h
ZIG_CC = ZIG_GLOBAL_CACHE_DIR=$(PORTABILITY)/cache ZIG_LOCAL_CACHE_DIR=$(PORTABILITY)/cache $(ZIG) cc
FOREIGN_FLAGS = -std=c11 $(call features_of,$(if $(findstring linux,$(1)),Linux)) -DVERSION='"$(VERSION)"' \
    -Isrc -Ibuild -isystem $(PORTABILITY)/include $(WARNINGS) -Werror -target $(1)
PORTABLE_SOURCES := $(sort $(shell find src -name '*.c'))

CORPUS ?= tests/replays
BIG_ENDIAN := powerpc-linux-musleabihf
EMULATOR ?= qemu-ppc
VERIFIER := $(PORTABILITY)/$(BIG_ENDIAN)/verify
VERIFIER_SOURCES := $(filter src/base/% src/sim/% src/modes/% src/play/% src/util/%,$(PORTABLE_SOURCES)) \
    $(GEN)/art_data.c src/app/verify.c tests/portability/verify.c

.PHONY: portability other-systems big-endian

$(PORTABILITY)/zig/bin/zig:
	@command -v micromamba >/dev/null || { echo 'make portability needs micromamba, or ZIG=path/to/zig' >&2; exit 1; }
	$(Q)micromamba create -q -y -p $(CURDIR)/$(PORTABILITY)/zig --override-channels -c conda-forge zig=$(ZIG_VERSION)

$(PORTABILITY)/include/%.h:
	@mkdir -p $(@D)
	$(Q)cp "$$(echo '#include <$*.h>' | $(CC) $(PACKAGE_CFLAGS) -M -xc - | tr ' ' '\n' | grep -m 1 '/$*\.h$$')" $@

define COMPILE_FOR
$(PORTABILITY)/$(1)/%.o: %.c | $(filter $(PORTABILITY)/%,$(ZIG)) $(GENERATED_HEADERS) $(LIBRARY_HEADERS:%=$(PORTABILITY)/include/%)
	@mkdir -p $$(@D)
	$$(Q)$$(ZIG_CC) $$(call FOREIGN_FLAGS,$(1)) $(2) -fno-sanitize=undefined -MMD -MP -c -o $$@ $$<
endef
$(foreach system,$(OTHER_SYSTEMS),$(eval $(call COMPILE_FOR,$(system),-O0)))
$(eval $(call COMPILE_FOR,$(BIG_ENDIAN),-O2 -ffunction-sections))

# Unused functions are dropped, among them the one that calls utf8proc, which is not built for this processor.
$(VERIFIER): $(VERIFIER_SOURCES:%.c=$(PORTABILITY)/$(BIG_ENDIAN)/%.o)
	$(SAY) LINK $@
	$(Q)$(ZIG_CC) -target $(BIG_ENDIAN) -static -Wl,--gc-sections -o $@ $^

portability: other-systems big-endian

other-systems: $(foreach system,$(OTHER_SYSTEMS),$(PORTABLE_SOURCES:%.c=$(PORTABILITY)/$(system)/%.o))
	@echo 'Compiled $(words $(PORTABLE_SOURCES)) sources for each of $(OTHER_SYSTEMS)'

big-endian: $(VERIFIER) $(PROGRAM)
	$(Q)sh tests/portability/same_verdicts.sh $(CORPUS) $(PROGRAM) $(EMULATOR) $(VERIFIER)

-include $(shell find $(addprefix $(PORTABILITY)/,$(OTHER_SYSTEMS) $(BIG_ENDIAN)) -name '*.d' 2>/dev/null)
