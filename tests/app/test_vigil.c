/* A vigil hears what wait_for_descriptors would. */
#define _GNU_SOURCE /* NOLINT: for RTLD_NEXT */
#include "app/vigil.h"
#include "base/clock.h"
#include "support/check.h"

#include <dlfcn.h>
#include <errno.h>
#include <unistd.h>

static bool kernel_is_old;

/* Stands before the system's own, where there is one. */
int epoll_pwait2(int queue, void *events, int most, const void *timeout, const void *mask);

int epoll_pwait2(int queue, void *events, int most, const void *timeout, const void *mask)
{
    int (*own)(int, void *, int, const void *, const void *) = NULL;
    *(void **)&own = dlsym(RTLD_NEXT, "epoll_pwait2");
    errno = ENOSYS;
    return kernel_is_old ? -1 : own(queue, events, most, timeout, mask);
}

static void check_waiting(void)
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

TEST(it_tells_which_descriptor_is_ready_or_waits_until_the_deadline)
{
    check_waiting();
}

TEST(so_it_does_where_the_kernel_refuses_its_call)
{
    kernel_is_old = true;
    check_waiting();
    kernel_is_old = false;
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
        cmocka_unit_test(so_it_does_where_the_kernel_refuses_its_call),
        cmocka_unit_test(in_a_new_era_it_hears_another_file_under_the_same_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
