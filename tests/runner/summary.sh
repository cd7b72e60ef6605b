#!/bin/sh
# summary.sh LOG...: totals the logs of run.sh, and fails unless every test in them passed.
# A script is one test, and so is a program's failure outside its cases, such as a crash or a leak.
LC_ALL=C exec awk '
function close_log() {
    if (last !~ /^== .* passed$/ && case_failures == 0)
        case_failures = 1
    if (case_failures > 0)
        print "FAILED " name (last ~ / failed: / ? " (" substr(last, index(last, " failed: ") + 9) ")" : "")
    else if (cases == 0 && name ~ /\.sh$/)
        passed++
    else if (cases == 0) {
        print "FAILED " name " (ran no test)"
        case_failures = 1
    }
    failed += case_failures
}
FNR == 1 { if (NR > 1) close_log(); name = $2; cases = case_failures = running = 0 }
/\[ RUN      \]/ { cases++; running = 1 }
running && /\[       OK \]/ { passed++; running = 0 }
running && /\[  SKIPPED \]/ { skipped++; running = 0 }
running && /\[  FAILED  \]/ { case_failures++; running = 0 }
{ last = $0 }
END {
    close_log()
    printf "%d passed, %d failed%s\n", passed, failed, skipped ? ", " skipped " skipped" : ""
    exit failed > 0
}' "$@"
