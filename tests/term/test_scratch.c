/* The file that curses writes to: what reaches it is read back, and a lack of room is explained. */
#define _GNU_SOURCE /* NOLINT: for RTLD_NEXT */
#include "support/check.h"
#include "term/scratch.h"

#include <dlfcn.h>
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

static bool disk_is_full;
static struct scratch scratch;
static char why[PROBLEM_LINE_SIZE];

/* Stands before the system's own. */
/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): libc's are reserved */
int mkstemp(char *pattern)
{
    int (*own)(char *) = NULL;
    *(void **)&own = dlsym(RTLD_NEXT, "mkstemp");
    errno = ENOSPC;
    return disk_is_full ? -1 : own(pattern);
}

static int with_room(void **state __attribute__((unused)))
{
    disk_is_full = false;
    return unsetenv("TMPDIR");
}

static void assert_read_back(const char *text)
{
    assert_int_equal(write(fileno(scratch.file), text, strlen(text)), strlen(text));
    assert_true(scratch_collect(&scratch, why));
    assert_int_equal(scratch.written.length, strlen(text));
    assert_memory_equal(scratch.written.bytes, text, strlen(text));
}

TEST(each_frame_is_read_back_without_the_one_before)
{
    assert_true(scratch_open(&scratch, why));
    assert_read_back("mothership");
    assert_read_back("bee");
    assert_read_back("");
    scratch_close(&scratch);
}

TEST(a_frame_that_is_cut_short_is_refused_with_the_cause)
{
    struct rlimit before;
    assert_true(scratch_open(&scratch, why) && getrlimit(RLIMIT_FSIZE, &before) == 0);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){2, before.rlim_max}), 0);
    const ssize_t written = write(fileno(scratch.file), "ship", 4);
    const bool collected = scratch_collect(&scratch, why);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &before), 0);
    assert_true(written < 4 && !collected);
    assert_non_null(strstr(why, "ulimit -f"));
    scratch_close(&scratch);
}

TEST(a_full_disk_is_named_with_the_folder_and_a_way_out)
{
    disk_is_full = true;
    assert_false(scratch_open(&scratch, why));
    assert_true(strstr(why, "/tmp") && strstr(why, strerror(ENOSPC)) && strstr(why, "TMPDIR"));
}

TEST(tmpdir_is_used_while_it_exists_and_nothing_is_left_in_it)
{
    char folder[] = "/tmp/megamania-test-XXXXXX";
    assert_true(mkdtemp(folder) && setenv("TMPDIR", folder, 1) == 0 && scratch_open(&scratch, why));
    assert_string_equal(scratch.folder, folder);
    assert_int_equal(rmdir(folder), 0);
    assert_read_back("ship");
    scratch_close(&scratch);
    assert_true(scratch_open(&scratch, why));
    assert_string_equal(scratch.folder, access("/dev/shm", W_OK) == 0 ? "/dev/shm" : "/tmp");
    scratch_close(&scratch);
}

int main(void)
{
    signal(SIGXFSZ, SIG_IGN);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(each_frame_is_read_back_without_the_one_before, with_room),
        cmocka_unit_test_setup(a_frame_that_is_cut_short_is_refused_with_the_cause, with_room),
        cmocka_unit_test_setup(a_full_disk_is_named_with_the_folder_and_a_way_out, with_room),
        cmocka_unit_test_setup(tmpdir_is_used_while_it_exists_and_nothing_is_left_in_it, with_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
