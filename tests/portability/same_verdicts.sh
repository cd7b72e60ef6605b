#!/bin/sh
# same_verdicts.sh CORPUS PROGRAM VERIFIER...: the other verifier finds every replay valid, and prints what PROGRAM does.
set -eu
corpus=$1 program=$2
shift 2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
fail() { echo "$*" >&2; exit 1; }

for mode in $("$program" --help | sed -n '/^Modes:/,/^$/s/^  \([a-z]*\) .*/\1/p'); do
    ls "$corpus/$mode"-*/*.txt >/dev/null 2>&1 || fail "$corpus has no replay of $mode: \`make replays\` records them"
done
"$program" --verify "$corpus"/*/*.txt >"$work/here" || fail "Invalid here: $(grep '"valid":false' "$work/here")"
"$@" "$corpus"/*/*.txt >"$work/there" || fail "Invalid under $1: $(grep '"valid":false' "$work/there")"
diff "$work/here" "$work/there" >&2
echo "$(grep -c '"valid":true' "$work/there") replays play the same under $1"
