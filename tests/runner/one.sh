#!/bin/sh
# one.sh OUT SECONDS TEST: runs the test at that source path, as built in OUT, into its log.
out=$1 seconds=$2 test=$3
case $test in
*.sh) set -- nice sh "$test" ;;
*)
    set -- "$out/${test%.c}"
    # One that never waits on the clock gives way to those that do.
    grep -q stopwatch "$out/obj/${test%.c}.d" || set -- nice "$@"
    ;;
esac
exec sh "$(dirname "$0")/run.sh" "$out/logs/$test.log" "$seconds" "$test" "$@"
