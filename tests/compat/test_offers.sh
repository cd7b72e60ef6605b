#!/bin/sh
# Whatever a release offered, this version still does. Each list is what offers.sh printed for its release.
set -eu
now=$(mktemp)
trap 'rm -f "$now"' EXIT
sh tests/compat/offers.sh "$PROGRAM" . >"$now"
for offers in tests/compat/*/offers.txt; do
    lost=$(LC_ALL=C comm -23 "$offers" "$now")
    [ -z "$lost" ] || { printf 'No longer true of %s:\n%s\n' "$offers" "$lost"; exit 1; }
    echo "$(grep -c '' "$offers") lines of $offers hold"
done
