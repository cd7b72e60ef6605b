#!/bin/sh
# However a test program goes wrong, the summary counts it and fails.
set -eu
log=$(mktemp)
trap 'rm -f "$log"' EXIT
passing='echo "[ RUN      ] a"; echo "[       OK ] a"'
failing='echo "[ RUN      ] b"; echo "[  FAILED  ] b"; echo "[  FAILED  ] 1 test(s)"'

# expect STATUS TOTALS SECONDS PROGRAM
expect() {
    sh tests/runner/run.sh "$log" "$3" test_sample.c sh -c "$4" >/dev/null
    status=0
    summary=$(sh tests/runner/summary.sh "$log") || status=$?
    [ "$status $(echo "$summary" | tail -n 1)" = "$1 $2" ] || { echo "$4: got $status, $summary"; exit 1; }
}

expect 0 '2 passed, 0 failed' 60 "$passing; $passing"
expect 1 '1 passed, 1 failed' 60 "$passing; $failing; exit 1"
expect 1 '1 passed, 1 failed' 60 "$passing; $failing; exit 0"
expect 1 '1 passed, 1 failed' 60 "$passing; printf leak; exit 23"
expect 1 '0 passed, 1 failed' 60 true
expect 1 '0 passed, 1 failed' 0.1 'sleep 600'
