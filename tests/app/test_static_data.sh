#!/bin/sh
# Profiles, tables and lists of rulings take megabytes each, so they belong on the heap.
set -eu
[ "$(uname)" = Linux ] || { echo 'Skipped: size prints another layout here'; exit 0; }
zeroed=$(size "$PROGRAM" | awk 'NR == 2 { print $3 }')
[ "$zeroed" -lt 2097152 ] || { echo "The program has $zeroed bytes of zeroed static data"; exit 1; }
