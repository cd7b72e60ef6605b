#!/bin/sh
# The same seed and commands give the same game from gcc -O0 and clang -O2.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

repeat() {
    count=$1
    shift
    while [ $((count -= 1)) -ge 0 ]; do printf '%s\n' "$@"; done
}

repeat 12 '600 auto' >"$work/autopilot"
repeat 10 '70 left fire p2.up p2.fire' '45 right up fire skill1 p2.left p2.skill1' '20' \
    '90 right down skill2 p2.down p2.skill2' '30 aim=200,300 fire skill3 p2.right p2.skill3' >"$work/keys"

play() {
    build=$1 commands=$2
    shift 2
    "build/$build/megamania" --headless "$@" <"$work/$commands" >"$work/$build"
    replies=$(grep -c '"tick":' "$work/$build" || :)
    [ "$replies" -eq $(($(wc -l <"$work/$commands") + 1)) ] || { echo "$build: $replies replies in: $*"; exit 1; }
}

games=0
compare() {
    for commands in autopilot keys; do
        games=$((games + 1))
        play gcc-O0 "$commands" "$@" --seed "$games"
        play clang-O2 "$commands" "$@" --seed "$games"
        cmp "$work/gcc-O0" "$work/clang-O2" || { echo "Differs with $commands: $* --seed $games"; exit 1; }
    done
}

# For options that only some modes have: anything but a usage error means that this one does.
compare_if_offered() {
    status=0
    build/gcc-O0/megamania --headless "$@" </dev/null >/dev/null 2>&1 || status=$?
    [ "$status" -eq 2 ] || compare "$@"
}

for folder in src/modes/*/; do
    mode=$(basename "$folder")
    for difficulty in easy normal hard; do compare "$mode" --difficulty "$difficulty"; done
    compare_if_offered "$mode" --difficulty survival
    compare_if_offered "$mode" --players 2
    compare_if_offered "$mode" --level 3
done
echo "$games games were the same"
