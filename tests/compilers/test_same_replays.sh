#!/bin/sh
# Runs recorded here, by keys, mouse, pairs and from saves, verify alike under gcc -O0 and clang -O2.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

"${PROGRAM%/*}/record-replays" "$work"
set -- "$work"/*/*.txt
for released in tests/replays/*/*.txt; do
    [ ! -f "$released" ] || set -- "$@" "$released"
done
for build in gcc-O0 clang-O2; do
    "build/$build/megamania" --verify "$@" >"$work/$build" || { grep '"valid":false' "$work/$build"; exit 1; }
done
cmp "$work/gcc-O0" "$work/clang-O2"
[ "$(grep -c '"valid":true' "$work/gcc-O0")" -eq $# ]
echo "$# replays were the same"
