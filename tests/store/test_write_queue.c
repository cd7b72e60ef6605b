#include "store/write_queue.h"
#include "support/check.h"

#include <sched.h>
#include <string.h>

enum { SECOND = 1000000 };

static struct write_queue writes;
static struct problems problems;
static char written[16];
static atomic_bool disk_is_full, disk_is_stuck;

static bool write_anywhere(const char *path, void *payload, struct problems *unused)
{
    (void)path;
    (void)unused;
    while (disk_is_stuck)
        sched_yield();
    written[strlen(written)] = *(char *)payload;
    return true;
}

/* Only the capitals are too large for a full disk. */
static bool write_to_disk(const char *path, void *payload, struct problems *told)
{
    if (!disk_is_full || *(char *)payload >= 'a')
        return write_anywhere(path, payload, told);
    problems_add(told, NULL, 0, "full");
    return false;
}

static void add(write_work *work, uint64_t subject, char letter)
{
    *(char *)write_queue_add(&writes, work, "file", subject, 1, &problems) = letter;
}

static void run_at(int64_t now)
{
    for (write_queue_poll(&writes, now, &problems); writes.busy; write_queue_poll(&writes, now, &problems))
        sched_yield();
}

static void start(void)
{
    writes = (struct write_queue){.busy = false};
    problems = (struct problems){.count = 0};
    memset(written, 0, sizeof written);
}

TEST(a_stuck_disk_holds_up_no_call_and_the_latest_of_a_subject_wins)
{
    start();
    disk_is_stuck = true;
    add(write_to_disk, 1, 'a');
    for (const char *letter = "bcd"; *letter != '\0'; letter++) {
        write_queue_poll(&writes, 0, &problems);
        add(write_to_disk, 1, *letter);
    }
    disk_is_stuck = false;
    run_at(0);
    assert_string_equal(written, "ad");
    assert_true(write_queue_deadline(&writes) == INT64_MAX);
}

TEST(a_failed_write_is_tried_again_in_its_order_and_holds_back_no_other_file)
{
    start();
    disk_is_full = true;
    add(write_to_disk, 1, 'A');
    add(write_to_disk, 2, 'b');
    add(write_anywhere, 1, 'c');
    *(char *)write_queue_add(&writes, write_to_disk, "other", 1, 1, &problems) = 'd';
    run_at(0);
    assert_string_equal(problems.list[0].text, "full");
    assert_int_equal(write_queue_deadline(&writes), SECOND);
    disk_is_full = false;
    run_at(SECOND - 1);
    assert_string_equal(written, "cd");
    run_at(SECOND);
    assert_string_equal(written, "cdAb");
    assert_non_null(strstr(problems.list[1].text, "has been written now"));
}

TEST(leaving_tries_again_at_once_and_then_gives_up)
{
    for (int32_t still_full = 0; still_full <= 1; still_full++) {
        start();
        disk_is_full = true;
        add(write_to_disk, 1, 'A');
        run_at(0);
        disk_is_full = still_full;
        write_queue_close(&writes, &problems);
        assert_string_equal(written, still_full ? "" : "A");
        assert_false(write_queue_has_work(&writes));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stuck_disk_holds_up_no_call_and_the_latest_of_a_subject_wins),
        cmocka_unit_test(a_failed_write_is_tried_again_in_its_order_and_holds_back_no_other_file),
        cmocka_unit_test(leaving_tries_again_at_once_and_then_gives_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
