#!/bin/sh
# run.sh LOG SECONDS NAME COMMAND...: runs one test program and prints its output in one piece.
# The verdict is LOG's last line, not the exit status, so that a failure does not stop the other tests.
set -u
log=$1 seconds=$2 name=$3
shift 3
mkdir -p "$(dirname "$log")"
echo "== $name" >"$log"

# timeout ends the test's children too, by giving them a process group; that hides them from Ctrl-C.
"$(command -v timeout || echo gtimeout)" -k 5 "$seconds" "$@" >>"$log" 2>&1 </dev/null &
test_process=$!
trap 'kill "$test_process"; exit 130' HUP INT TERM
wait "$test_process"
status=$?

case $status in
0) verdict=passed ;;
124) verdict="failed: still running after $seconds s" ;;
*) verdict="failed: exit status $status" ;;
esac
[ -z "$(tail -c 1 "$log")" ] || echo >>"$log"
echo "== $name $verdict" >>"$log"
cat "$log"
