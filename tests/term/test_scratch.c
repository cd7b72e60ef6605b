/* Shared memory that is full from the start, or fills up, costs no part of the picture. */
#define _GNU_SOURCE /* NOLINT: for RTLD_NEXT */
#include "support/check.h"
#include "term/screen.h"

#include <dlfcn.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>

static void limit_files(rlim_t bytes)
{
    struct rlimit limit;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &limit), 0);
    limit.rlim_cur = bytes < limit.rlim_max ? bytes : limit.rlim_max;
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
}

/* Stands before the system's own, so that the limit holds for shared memory alone. */
FILE *tmpfile(void)
{
    FILE *(*own)(void) = NULL;
    *(void **)&own = dlsym(RTLD_NEXT, "tmpfile");
    limit_files(RLIM_INFINITY);
    return own();
}

static void check_room(rlim_t bytes)
{
    static struct screen screen;
    const struct tty_size size = {200, 50};
    struct terminfo terminfo;
    struct canvas canvas = {.look = {.ascii = true}};
    struct buffer out = {.bytes = NULL};
    char why[PROBLEM_LINE_SIZE];
    limit_files(bytes);
    setenv("TERM", "xterm-256color", 1);
    assert_true(terminfo_find(&terminfo, why) && screen_open(&screen, &terminfo, canvas.look));
    assert_true(screen_resize(&screen, size, size) && canvas_resize(&canvas, size.columns, size.rows));
    canvas_fill(&canvas, canvas.clip, INK_RED);
    screen_put(&screen, &canvas);
    assert_true(screen_update(&screen, 0, 0, &out));
    assert_false(screen.scratch.in_memory);
    int32_t shown = 0;
    for (size_t i = 0; i < out.length; i++)
        shown += out.bytes[i] == canvas.pen;
    assert_int_equal(shown, size.columns * size.rows);
    buffer_free(&out);
    canvas_free(&canvas);
    screen_close(&screen);
}

TEST(a_frame_that_shared_memory_cannot_hold_is_made_again_on_disk)
{
    signal(SIGXFSZ, SIG_IGN);
    check_room(0);
    check_room(4096);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_frame_that_shared_memory_cannot_hold_is_made_again_on_disk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
