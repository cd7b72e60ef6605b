/* What release 0.3.0 wrote for overdrive's version 2: rows, a career, a boss to train on, a journal and an
 * outbox. */
#include "play/replay.h"
#include "profile/outbox.h"
#include "profile/rig.h"

#include <stdlib.h>
#include <string.h>

#define DATA ".local/share/megamania/"

enum { BEST_SCORE = 576154, JOURNAL_TICKS = SECONDS(30) };

static struct ui *open_released_home(void)
{
    rig_new_home();
    sandbox_copy(rig_home(), DATA, "tests/compat/0.3.0/player");
    return rig_open_menu("overdrive", RIG_TODAY);
}

TEST(its_rows_and_medals_are_kept)
{
    struct ui *ui = open_released_home();
    rig_choose(ui, "Medals");
    assert_shows(ui, "576,154/");
    assert_shows(ui, " won");
    rig_close(ui);
    rig_assert_says(WORDS(PROGRAM, "overdrive", "--scores", "--json"), 0,
                    "\"score\":576154,\"ticks\":12966,");
    assert_non_null(strstr(sandbox_read(rig_home(), DATA "career.ini").text, "fusions.swarm = 20310504\n"));
}

TEST(the_run_that_was_killed_is_continued_from_its_journal)
{
    struct ui *ui = open_released_home();
    rig_choose(ui, "Continue");
    const struct table_id table = ui->session.table;
    assert_int_equal(ui->session.play.run.state.game.rules, 2);
    assert_int_equal(ui->session.play.run.state.game.tick, JOURNAL_TICKS);
    rig_close(ui);
    rig_assert_rows_are_proved(table, 2);
}

TEST(the_boss_that_was_met_can_be_trained_on)
{
    struct ui *ui = open_released_home();
    struct menu menu;
    rig_select(ui, "Practice");
    for (int32_t tries = 0; page_fill(ui, &menu), tries < MAX_BOSSES; tries++)
        if (!strstr(menu_selected(&menu, &page_top(ui)->cursor)->value, "Queen"))
            rig_press(ui, K_RIGHT);
    rig_press(ui, K_ENTER);
    assert_true(ui->session.active);
    assert_string_equal(run_status(&ui->session.play.run).boss_name, "HIVE QUEEN");
    rig_close(ui);
}

TEST(the_run_in_its_outbox_still_waits_for_the_same_destination)
{
    struct ui *ui = open_released_home();
    struct problem why = {""};
    profile_set_destination(&ui->profile, "club.example");
    const struct bytes text = outbox_read(&ui->profile, outbox_next(&ui->profile, 0));
    assert_true(replay_read(&rig_loaded, text.data, text.size, all_modes, REPLAY_WHOLE, &why));
    assert_int_equal(rig_loaded.run.state.game.score, BEST_SCORE);
    free(text.data);
    rig_close(ui);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_rows_and_medals_are_kept),
        cmocka_unit_test(the_run_that_was_killed_is_continued_from_its_journal),
        cmocka_unit_test(the_boss_that_was_met_can_be_trained_on),
        cmocka_unit_test(the_run_in_its_outbox_still_waits_for_the_same_destination),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
