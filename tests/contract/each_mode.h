/* Runs a set of checks over every registered mode. MODE=id in the environment picks one. */
#ifndef CONTRACT_EACH_MODE_H
#define CONTRACT_EACH_MODE_H

#include "modes/registry.h"
#include "support/check.h"

#include <stdlib.h>

static const struct mode *mode_under_test;

static inline int run_for_each_mode(const struct CMUnitTest *tests, size_t count)
{
    const char *only = getenv("MODE");
    int failed = 0;
    for (size_t i = 0; i < all_modes.count; i++) {
        mode_under_test = all_modes.list[i];
        if (only && mode_find(only) != mode_under_test)
            continue;
        print_message("%s\n", mode_under_test->id);
        failed += _cmocka_run_group_tests(mode_under_test->id, tests, count, NULL, NULL);
    }
    return failed;
}

#endif
