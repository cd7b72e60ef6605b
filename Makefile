# make deps run    install what is missing, build and play (ARGS= passes options)
# make deps test   install what is missing and run the tests (ONLY=word picks some)
# make lint, sanitize, compilers, portability, balance, fuzz, bench    `deps` goes before any of these too
# make install, uninstall, dist, deb        PREFIX and DESTDIR are honoured
# V=1 shows each command.

VERSION := 0.3.0
CFLAGS ?= -O2 -g
MAKEFLAGS += --no-print-directory
PKG_CONFIG ?= pkg-config
GCC ?= gcc
CLANG ?= clang

# Other builds of the same source (sanitizers, another compiler) set OUT, and share GEN and TOOLS.
OUT ?= build
GEN := build/gen
TOOLS := build/tools
PROGRAM := $(OUT)/megamania
LIBRARY := $(OUT)/libmegamania.a

Q := $(if $(V),,@)
SAY := @printf '  %-6s %s\n'
CORES := $(shell getconf _NPROCESSORS_ONLN || echo 1)
ON_EVERY_CORE = $(if $(filter -j% --jobserver%,$(MAKEFLAGS)),,-j$(CORES))
only = $(if $(ONLY),$(foreach path,$(1),$(if $(findstring $(ONLY),$(path)),$(path))),$(1))

# Asked for when first used, since `make deps` may only just have installed the libraries.
PACKAGES := ncursesw sndfile portaudio-2.0 libutf8proc zlib
SYSTEM := $(shell uname)
# Homebrew keeps its ncurses out of pkg-config's sight, which would then find Apple's old one.
KEG := $(if $(filter Darwin,$(SYSTEM)),$(shell brew --prefix ncurses 2>/dev/null))
KEG_FIRST := $(if $(KEG),PKG_CONFIG_PATH="$$PKG_CONFIG_PATH:$(KEG)/lib/pkgconfig")
ask_pkg_config = $(shell $(KEG_FIRST) $(PKG_CONFIG) $(1))$(if $(filter-out 0,$(.SHELLSTATUS)),$(error \
    A library is missing: run `make deps`))
PACKAGE_CFLAGS = $(eval PACKAGE_CFLAGS := $(patsubst -I%,-isystem %,$(filter-out -D_XOPEN_SOURCE%,\
    $(call ask_pkg_config,--cflags $(PACKAGES)))))$(PACKAGE_CFLAGS)
SYSTEM_LIBS := -lm $(if $(filter Darwin,$(SYSTEM)),-liconv)
# FreeBSD's iconv is in libc, but GNU's header may stand before its own.
SYSTEM_FLAGS := $(if $(filter FreeBSD,$(SYSTEM)),-DLIBICONV_PLUG)
# Each frame starts with cold caches, in which even a library call's stub counts.
SYSTEM_FLAGS += $(if $(filter Linux,$(SYSTEM)),-fno-plt)
PACKAGE_LIBS = $(eval PACKAGE_LIBS := $(call ask_pkg_config,--libs $(PACKAGES)) $(SYSTEM_LIBS))$(PACKAGE_LIBS)

WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wvla
# Linux shows POSIX only if asked. macOS and the BSDs, if asked, hide SIGWINCH and O_NOFOLLOW.
features_of = $(if $(filter Linux,$(1)),-D_XOPEN_SOURCE=700,-DNCURSES_WIDECHAR=1)
SOURCE_FLAGS = -std=c11 $(call features_of,$(SYSTEM)) -DVERSION='"$(VERSION)"' -Isrc -Ibuild $(SYSTEM_FLAGS) \
    $(PACKAGE_CFLAGS) $(WARNINGS)
COMPILE = $(CC) $(SOURCE_FLAGS) $(CPPFLAGS) $(CFLAGS) $(VARIANT_FLAGS)
LINK = $(CC) $(CFLAGS) $(VARIANT_FLAGS) $(LDFLAGS) -pthread

# A recipe for a build-time program made of its .c prerequisites. TOOL_LIBS adds libraries.
define BUILD_TOOL
$(SAY) TOOL $@
@mkdir -p $(@D)
$(Q)$(CC) $(SOURCE_FLAGS) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) -o $@ $(filter %.c,$^) $(TOOL_LIBS)
endef

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SECONDARY:
.SUFFIXES:
.PHONY: all run clean deps after-deps

# With `deps`, the other goals go to a second make, which starts once everything is installed.
ifneq ($(filter deps,$(MAKECMDGOALS)),)
LATER_GOALS := $(filter-out deps,$(MAKECMDGOALS))

deps:
	$(Q)sh src/packaging/deps.sh $(LATER_GOALS)

after-deps: deps
	$(Q)$(MAKE) $(LATER_GOALS)

.PHONY: $(LATER_GOALS)
$(LATER_GOALS): after-deps
	@:
else

# Each tool adds to GENERATED_HEADERS and GENERATED_SOURCES.
include $(wildcard src/tools/*/*.mk)

SOURCES := $(filter-out src/tools/% src/app/main.c,$(sort $(shell find src -name '*.c')))
OBJECTS := $(SOURCES:%.c=$(OUT)/obj/%.o) $(GENERATED_SOURCES:%.c=$(OUT)/obj/%.o)

all: $(PROGRAM)
	@:

# Alone, `run` builds on every core, in a make of its own so that the game still gets the terminal.
ifeq ($(MAKECMDGOALS),run)
run:
	$(Q)$(MAKE) $(ON_EVERY_CORE) all
	$(Q)$(PROGRAM) $(ARGS)
else
run: $(PROGRAM)
	$(Q)$(PROGRAM) $(ARGS)
endif

$(PROGRAM): $(OUT)/obj/src/app/main.o $(LIBRARY)
	$(SAY) LINK $@
	$(Q)$(LINK) -o $@ $^ $(PACKAGE_LIBS) $(LDLIBS)

# Appended by path, since folders share file names.
$(LIBRARY): $(OBJECTS)
	$(Q)rm -f $@ && $(AR) qcs $@ $^

$(OUT)/obj/%.o: %.c | $(GENERATED_HEADERS)
	$(SAY) CC $<
	@mkdir -p $(@D)
	$(Q)$(COMPILE) -MMD -MP -c -o $@ $<

$(GEN):
	@mkdir -p $@

clean:
	rm -rf build

include $(sort $(wildcard tests/*.mk)) $(sort $(wildcard tests/*/*.mk src/*.mk src/*/*.mk))
-include $(shell find $(OUT)/obj -name '*.d' 2>/dev/null)

endif
