/* A vigil hears what wait_for_descriptors would. */
#include "app/vigil.h"
#include "base/clock.h"
#include "support/check.h"

#include <unistd.h>

TEST(it_tells_which_descriptor_is_ready_or_waits_until_the_deadline)
{
    struct vigil vigil = {.open = false};
    int quiet[2] = {0}, loud[2] = {0};
    assert_true(pipe(quiet) == 0 && pipe(loud) == 0);
    struct pollfd watched[] = {{quiet[0], POLLIN, 0}, {-1, POLLIN, 0}, {loud[0], POLLIN, 0}};
    assert_int_equal(write(loud[1], "x", 1), 1);
    assert_int_equal(vigil_wait(&vigil, 0, watched, 3, INT64_MAX), 1);
    assert_true(!watched[0].revents && !watched[1].revents && watched[2].revents);

    assert_int_equal(read(loud[0], (char[1]){0}, 1), 1);
    const int64_t deadline = clock_now() + 1500;
    assert_int_equal(vigil_wait(&vigil, 0, watched, 3, deadline), 0);
    assert_true(clock_now() >= deadline && !watched[2].revents);

    close(quiet[1]);
    assert_int_equal(vigil_wait(&vigil, 0, watched, 3, 0), 1);
    assert_true(watched[0].revents);
    vigil_close(&vigil);
}

TEST(in_a_new_era_it_hears_another_file_under_the_same_number)
{
    struct vigil vigil = {.open = false};
    int first[2] = {0}, second[2] = {0};
    assert_true(pipe(first) == 0 && pipe(second) == 0);
    struct pollfd watched = {first[0], POLLIN, 0};
    assert_int_equal(vigil_wait(&vigil, 1, &watched, 1, 0), 0);
    assert_int_equal(dup2(second[0], first[0]), first[0]);
    assert_int_equal(write(second[1], "x", 1), 1);
    assert_int_equal(vigil_wait(&vigil, 2, &watched, 1, 0), 1);
    vigil_close(&vigil);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_tells_which_descriptor_is_ready_or_waits_until_the_deadline),
        cmocka_unit_test(in_a_new_era_it_hears_another_file_under_the_same_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
