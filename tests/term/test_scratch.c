/* Frames need no room on a disk where writes are caught. Elsewhere, a lack of it is told. */
#define _GNU_SOURCE /* NOLINT: for RTLD_NEXT */
#include "support/check.h"
#include "term/scratch.h"

#include <dlfcn.h>
#include <errno.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

static bool disk_is_full;
static struct scratch scratch;

/* Stands before the system's own. */
FILE *tmpfile(void)
{
    FILE *(*own)(void) = NULL;
    *(void **)&own = dlsym(RTLD_NEXT, "tmpfile");
    errno = ENOSPC;
    return disk_is_full ? NULL : own();
}

/* What collecting four bytes fails with, or 0. stdio gets round our write, as curses does on other systems.
 */
static int outcome(bool full, rlim_t most_bytes, bool by_stdio)
{
    struct rlimit before;
    disk_is_full = full;
    assert_true(scratch_open(&scratch) && getrlimit(RLIMIT_FSIZE, &before) == 0);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){most_bytes, before.rlim_max}), 0);
    const bool written = by_stdio ? fputs("ship", scratch.file) >= 0 && fflush(scratch.file) == 0
                                  : write(fileno(scratch.file), "ship", 4) == 4;
    const int cause = scratch_collect(&scratch) ? 0 : errno;
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &before), 0);
    if (cause == 0) {
        assert_true(written && scratch.written.length == 4);
        assert_memory_equal(scratch.written.bytes, "ship", 4);
    }
    scratch_close(&scratch);
    return cause;
}

TEST(bytes_that_reach_the_file_are_read_back_or_their_loss_has_a_cause)
{
    assert_int_equal(outcome(false, 100, true), 0);
    assert_int_equal(outcome(false, 2, true), EFBIG);
    assert_int_equal(outcome(true, 100, true), ENOSPC);
}

TEST(bytes_that_are_caught_need_no_room)
{
#ifndef __linux__
    skip();
#endif
    assert_int_equal(outcome(false, 0, false), 0);
    assert_int_equal(outcome(true, 0, false), 0);
}

TEST(other_descriptors_are_written_to_and_so_is_its_own_number_once_it_is_closed)
{
    int ends[2] = {0};
    char got[4] = "";
    assert_true(pipe(ends) == 0 && scratch_open(&scratch));
    const int number = fileno(scratch.file);
    assert_int_equal(write(ends[1], "a", 1), 1);
    scratch_close(&scratch);
    assert_true(write(-1, "x", 1) == -1 && errno == EBADF);
    assert_true(dup2(ends[1], number) == number && write(number, "b", 1) == 1);
    assert_int_equal(read(ends[0], got, sizeof got - 1), 2);
    assert_string_equal(got, "ab");
}

int main(void)
{
    signal(SIGXFSZ, SIG_IGN);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bytes_that_reach_the_file_are_read_back_or_their_loss_has_a_cause),
        cmocka_unit_test(bytes_that_are_caught_need_no_room),
        cmocka_unit_test(other_descriptors_are_written_to_and_so_is_its_own_number_once_it_is_closed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
