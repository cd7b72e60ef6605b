#!/bin/sh
# The project's own lint rules pass good samples, and fail bad ones for the right reason.
set -eu
lint=$PWD/tests/lint
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
mkdir -p src/modes/reef src/gfx
touch src/gfx/shape.h src/gfx/canvas.h src/gfx/canvas.c
echo sine >symbols

# expect MESSAGE COMMAND...: an empty MESSAGE stands for success.
expect() {
    message=$1
    shift
    if "$@" 2>errors; then [ -z "$message" ]; else [ -n "$message" ] && grep -qF "$message" errors; fi ||
        { echo "Expected \"$message\" from: $sample"; cat errors; exit 1; }
}

layers() {
    sample=$3
    mkdir -p "src/${2%/*}"
    echo "$sample" >"src/$2"
    expect "$1" sh "$lint/layers.sh" "src/$2"
}

purity() {
    sample=$2
    echo "$sample" >sample.c
    "${CLANG:-clang}" -w -fno-pic -fno-stack-protector -S -emit-llvm sample.c
    "${CLANG:-clang}" -fno-pic -c sample.ll
    expect "$1" sh "$lint/purity.sh" sample.c sample.o sample.ll symbols
}

layers '' ui/a.c '#include "store/scores.h"'
layers '' modes/reef/a.c '#include "modes/reef/rules.h"'
layers '' tools/art/a.c '#include "gfx/shape.h"'
layers '' modes/reef/a.c 'const char *id = "reef";'
layers 'a.c:1: ui/ may not include term/tty.h' ui/a.c '#include "term/tty.h"'
layers '' app/a.c '#include "ui/ui.h"'
layers 'may not include' app/a.c '#include "ui/state.h"'
layers 'may not include' ui/hud/a.c '#include "ui/state.h"'
layers 'may not include' ui/pages/a.c '#include "ui/dispatcher.h"'
layers 'may not include' store/a.c '#include "play/play.h"'
layers 'may not include' play/a.c '#include "store/file.h"'
layers 'may not include' lobby/a.c '#include "store/file.h"'
layers 'may not include' play/a.c '#include "gfx/canvas.h"'
layers 'may not include' term/a.c '#include "sim/mode.h"'
layers 'may not include' base/a.c '#include "gen/art_ids.h"'
layers 'may not include' modes/reef/a.c '#include "modes/classic/rules.h"'
layers 'may not include' sim/a.c '#include "base/../gfx/canvas.h"'
layers 'may not include' sim/a.c '#include <gfx/canvas.h>'
layers 'may not include' tools/art/a.c '#include "gfx/canvas.h"'
layers 'no row' extra/a.c ''
layers 'only modes/ may name reef' app/a.c 'if (strcmp(mode->id, "reef") == 0)'

purity '' 'int sine(int); const char *const names[] = {"a double jump"}; int f(int x) { return sine(x); }'
purity 'uses puts' 'int puts(const char *); void f(void) { puts("x"); }'
purity 'uses time' 'long time(long *); long f(void) { return time(0); }'
purity 'uses malloc' 'void *malloc(unsigned long); void *f(void) { return malloc(1); }'
purity 'count is writable' 'int f(void) { static int count; return count++; }'
purity 'names is writable' 'const char *names[] = {"x"};'
purity 'floating point' 'int f(int x) { return (int)(x * 1.5); }'
purity 'floating point' 'const float speeds[] = {1, 2};'
