#!/bin/sh
# offers.sh PROGRAM TREE: prints what a build offers to users, scripts and bots, one sorted fact a line.
# TREE is its source. A later version keeps the promises of an earlier one if it prints all of that one's lines.
set -eu
program=$1 tree=$2
here=$(dirname "$0")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export HOME="$work" LC_ALL=C
unset XDG_CONFIG_HOME XDG_DATA_HOME MAKEFLAGS MFLAGS PREFIX DESTDIR
modes='classic mothership invaders wasteland reef'

cases() { grep -v -e '^#' -e '^$' "$here/$1"; }

status_of() {
    status=0
    "$program" "$@" >"$work/out" 2>"$work/err" || status=$?
    printf 'status %s' "$status"
    [ ! -s "$work/out" ] || printf ', output'
    [ ! -s "$work/err" ] || printf ', error'
}

commands() {
    cases commands.txt | while read -r words; do
        # shellcheck disable=SC2086 # a list of words
        echo "command $words: $(status_of $words </dev/null)"
    done
}

# Given a value that none takes, the error names the flag.
flags() {
    "$program" --help | sed -n 's/^  \(--[a-z-]*\).*/\1/p' | while read -r flag; do
        "$program" --print-config "$flag=" </dev/null 2>&1 | sed -n "s/^megamania: \(--[a-z-]*\).*/flag $flag is \1/p"
    done
}

protocol() {
    cases protocol.txt | while read -r input; do
        verdict=$(printf '%b' "$input" | status_of reef --players 2 --headless --seed 1)
        printf 'protocol %s: %s; ticks %s; %s\n' "$input" "$verdict" \
            "$(sed 's/^{"tick":\([0-9]*\),.*/\1/' "$work/out" | paste -s -d ' ' -)" "$(cut -d : -f 1 "$work/err")"
    done
    for length in 4096 4097; do
        echo "protocol line of $length bytes: $(printf "1%$((length - 1))s\n" '' | status_of --headless)"
    done
}

headless_names() {
    cases games.txt | while IFS=: read -r words count lines; do
        # shellcheck disable=SC2086 # a list of words
        awk -v count="$count" -v lines="$lines" 'BEGIN { gsub(/;/, "\n", lines); while (count-- > 0) print lines }' |
            "$program" --headless $words
    done | awk -f "$here/names.awk"
    # It takes a player who dodges for 35 seconds and never finishes the wave.
    if grep -qr '"low_energy"' "$tree/src/modes/classic"; then echo 'headless classic event low_energy number'; fi
}

# Each line of settings.txt is a section and a setting, which --print-config must give back.
settings() {
    "$program" --print-config | awk '/^\[/ { section = $1 } /^[a-z]/ { print "setting", section, $1 }'
    cases settings.txt | while read -r section key _ value; do
        printf '%s\n%s = %s\n' "$section" "$key" "$value" >"$work/config.ini"
        verdict=$(status_of --config "$work/config.ini" --print-config)
        case $verdict in
        'status 0'*) shown=$(awk -v section="$section" -v key="$key" \
            '/^\[/ { inside = $1 == section } inside && $1 == key { sub(/^[^=]*= */, ""); print }' "$work/out") ;;
        *) shown='' ;;
        esac
        printf 'setting %s %s = %s: %s; %s\n' "$section" "$key" "$value" "$verdict" "$shown"
    done
}

make_targets() {
    "${MAKE:-make}" -C "$tree" -npr clean | sed -n 's/^\.PHONY: //p' | tr ' ' '\n' |
        grep -vx -e always -e 'run-fuzzer-.*' | sed 's/^/target /'
    "${MAKE:-make}" -s -C "$tree" -o "$program" install PROGRAM="$program" DESTDIR="$work/root" >/dev/null
    (cd "$work/root" && find . -type f | sed 's/^\./installs /')
}

case $program in /*) ;; *) program=$PWD/$program ;; esac
{
    commands
    flags
    protocol
    headless_names
    settings
    for mode in $modes; do echo "scores $mode: $("$program" "$mode" --scores | tr '\t' ' ')"; done
    make_targets
} >"$work/offers"
sort -u "$work/offers"
