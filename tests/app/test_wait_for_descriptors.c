/* The main loop's one way of waiting. */
#include "app/waiting.h"
#include "base/clock.h"
#include "support/check.h"

#include <unistd.h>

TEST(it_tells_which_descriptor_is_ready_or_waits_until_the_deadline)
{
    int quiet[2] = {0}, loud[2] = {0};
    assert_true(pipe(quiet) == 0 && pipe(loud) == 0);
    struct pollfd watched[] = {{quiet[0], POLLIN, 0}, {-1, POLLIN, 0}, {loud[0], POLLIN, 0}};
    assert_int_equal(write(loud[1], "x", 1), 1);
    assert_int_equal(wait_for_descriptors(watched, 3, INT64_MAX), 1);
    assert_true(!watched[0].revents && !watched[1].revents && watched[2].revents);

    assert_int_equal(read(loud[0], (char[1]){0}, 1), 1);
    const int64_t deadline = clock_now() + 1500;
    assert_int_equal(wait_for_descriptors(watched, 3, deadline), 0);
    assert_true(clock_now() >= deadline && !watched[2].revents);

    close(quiet[1]);
    assert_int_equal(wait_for_descriptors(watched, 3, 0), 1);
    assert_true(watched[0].revents);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_tells_which_descriptor_is_ready_or_waits_until_the_deadline),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
