/* A run in progress: it is appended to, has one future, and outlasts its process. */
#include "profile/rig.h"

#include <glob.h>
#include <sys/stat.h>

#define DATA ".local/share/megamania/"

TEST(a_killed_runs_score_is_in_its_table_by_the_next_start)
{
    for (int32_t paused = 0; paused <= 1; paused++) {
        rig_new_home();
        struct ui *ui = rig_start("classic");
        const struct table_id table = ui->session.table;
        rig_play(ui, SECONDS(17));
        if (paused)
            rig_press(ui, K_ESC);
        rig_crash(ui);
        rig_assert_rows_are_proved(table, 1);
        assert_int_equal(rig_loaded.run.state.game.tick, SECONDS(paused ? 17 : 15));
    }
}

TEST(a_run_has_one_future)
{
    enum { FIRST_IS_PAUSED, FIRST_PLAYS_ON, SECOND_IS_ONLY_PAUSED, CASES };
    for (int32_t which = 0; which < CASES; which++) {
        rig_new_home();
        struct ui *first = rig_start_daily(RIG_TODAY);
        const struct table_id table = first->session.table;
        if (which != FIRST_PLAYS_ON)
            rig_press(first, K_ESC);
        profile_flush(&first->profile);

        struct ui *second = rig_open_daily_page(RIG_TODAY);
        rig_choose(second, "Continue");
        rig_press(second, K_ENTER);
        if (which == SECOND_IS_ONLY_PAUSED)
            rig_play(second, SECONDS(1));
        else
            rig_lose(second);
        const uint32_t ticks = second->session.play.run.state.game.tick;
        rig_close(second);

        if (which != FIRST_PLAYS_ON)
            rig_press(first, K_ENTER);
        rig_play(first, SECONDS(90));
        rig_close(first);
        rig_assert_rows_are_proved(table, 1);
        assert_int_equal(rig_loaded.run.state.game.tick, ticks);
    }
}

TEST(another_start_takes_nothing_from_a_run_that_is_being_played)
{
    rig_new_home();
    struct ui *ui = rig_start("classic");
    const struct table_id table = ui->session.table;
    for (int32_t step = 0; step < 5; step++) {
        rig_play(ui, SECONDS(5));
        profile_flush(&ui->profile);
        if (step == 0)
            rig_close(rig_open_menu("classic", RIG_TODAY));
    }
    rig_crash(ui);
    rig_assert_rows_are_proved(table, 1);
    assert_in_range(rig_loaded.run.state.game.tick, SECONDS(20), SECONDS(25));
}

static struct stat status_of_only(const char *pattern)
{
    struct stat status;
    glob_t found;
    assert_int_equal(glob(sandbox_path(rig_home(), pattern).text, 0, NULL, &found), 0);
    assert_int_equal(found.gl_pathc, 1);
    assert_int_equal(stat(found.gl_pathv[0], &status), 0);
    globfree(&found);
    return status;
}

TEST(a_run_in_progress_is_appended_to)
{
    struct stat replays[2];
    struct file_text lists[2];
    rig_new_home();
    struct ui *ui = rig_start("classic");
    for (size_t i = 0; i < COUNT_OF(replays); i++) {
        rig_play(ui, SECONDS(5));
        profile_flush(&ui->profile);
        replays[i] = status_of_only(DATA "replays/*");
        lists[i] = sandbox_read(rig_home(), DATA "runs.ini");
    }
    assert_true(replays[1].st_ino == replays[0].st_ino && replays[1].st_size > replays[0].st_size);
    assert_string_equal(lists[1].text, lists[0].text);
    rig_close(ui);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_killed_runs_score_is_in_its_table_by_the_next_start),
        cmocka_unit_test(a_run_has_one_future),
        cmocka_unit_test(another_start_takes_nothing_from_a_run_that_is_being_played),
        cmocka_unit_test(a_run_in_progress_is_appended_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
