/* Continuing any run, in one instance after another and in two at once. */
#include "play/replay.h"
#include "profile/replay_store.h"
#include "profile/rig.h"
#include "profile/unfinished.h"
#include "ui/runs.h"

#include <dirent.h>
#include <string.h>

static struct ui *open_menu(const char *mode_id)
{
    return rig_open((struct launch){.mode = mode_find(mode_id)}, RIG_TODAY);
}

static struct ui *continued(const char *mode_id)
{
    struct ui *ui = open_menu(mode_id);
    rig_press(ui, K_ENTER);
    assert_shows(ui, "PAUSED");
    return ui;
}

static uint32_t tick_of(const struct ui *ui)
{
    return ui->session.play.run.state.game.tick;
}

static int32_t replays_in_folder(void)
{
    int32_t count = 0;
    DIR *folder = opendir(sandbox_path(rig_home(), ".local/share/megamania/replays").text);
    assert_non_null(folder);
    for (const struct dirent *file; (file = readdir(folder)) != NULL;)
        count += file->d_name[0] != '.';
    closedir(folder);
    return count;
}

static void assert_replay_bears_out(struct ui *ui, struct table_id id, const struct score_entry *entry)
{
    static struct play play;
    struct problem why = {""};
    const struct replay_path path =
        replay_store_find(&ui->profile, &(struct run_record){.table = id, .entry = *entry});
    if (!replay_load(&play, path.text, all_modes, REPLAY_WHOLE, &why))
        fail_msg("%s", why.text);
    assert_int_equal(play.run.state.game.score, entry->score);
    assert_int_equal(play.run.state.game.tick, entry->ticks_played);
    assert_string_equal(play.info.names[0].text[0] != '\0' ? play.info.names[0].text : "player",
                        entry->name.text);
    play_free(&play);
}

TEST(every_game_goes_on_at_its_very_tick_with_one_entry_and_one_replay)
{
    static struct run before;
    for (size_t i = 0; i < all_modes.count; i++) {
        const char *id = all_modes.list[i]->id;
        rig_new_home();
        struct ui *ui = rig_start(id);
        for (int32_t recording = 0; recording < 3; recording++) {
            rig_play(ui, SECONDS(8) + 7);
            before = ui->session.play.run;
            rig_close(ui);
            ui = continued(id);
            assert_int_equal(tick_of(ui), (recording + 1) * (SECONDS(8) + 7));
            assert_int_equal(ui->session.play.run.state.game.score, before.state.game.score);
            assert_true(ui->session.play.run.state.game.random.state == before.state.game.random.state);
        }
        const struct table_id table = ui->session.table;
        rig_close(ui);
        ui = open_menu(id);
        assert_int_equal(rig_table(ui, table)->count, 1);
        assert_replay_bears_out(ui, table, &rig_table(ui, table)->entries[0]);
        assert_int_equal(replays_in_folder(), 1);
        rig_close(ui);
    }
}

TEST(a_crash_costs_at_most_five_seconds_and_none_once_paused)
{
    for (int32_t paused = 0; paused <= 1; paused++) {
        rig_new_home();
        struct ui *ui = rig_start("classic");
        rig_play(ui, SECONDS(15) - 1);
        if (paused)
            rig_press(ui, K_ESC);
        rig_crash(ui);
        ui = continued("classic");
        assert_int_equal(tick_of(ui), paused ? SECONDS(15) - 1 : SECONDS(10));
        rig_close(ui);
    }
}

TEST(a_finished_run_is_not_offered_and_its_replay_has_the_typed_name)
{
    rig_new_home();
    struct ui *ui = rig_start("classic");
    rig_play(ui, SECONDS(10));
    rig_close(ui);
    ui = continued("classic");
    rig_press(ui, K_ENTER);
    rig_lose(ui);
    rig_press(ui, 'Z');
    const struct table_id table = ui->session.table;
    rig_close(ui);

    ui = open_menu("classic");
    assert_lacks(ui, "Continue");
    const struct score_entry entry = rig_table(ui, table)->entries[0];
    assert_true(rig_table(ui, table)->count == 1 && entry.outcome == OUTCOME_LOST);
    assert_string_equal(entry.name.text, "Z");
    assert_replay_bears_out(ui, table, &entry);
    rig_close(ui);
}

TEST(a_new_game_asks_before_it_gives_up_a_run_whose_score_then_counts)
{
    rig_new_home();
    struct ui *ui = rig_start("classic");
    rig_play(ui, SECONDS(10));
    const struct table_id table = ui->session.table;
    const int32_t score = ui->session.play.run.state.game.score;
    rig_crash(ui);

    ui = open_menu("classic");
    rig_choose(ui, "New game");
    rig_press(ui, K_ENTER);
    rig_select(ui, "Continue");
    assert_shows(ui, "Where you stopped: wave");
    rig_choose(ui, "New game");
    rig_choose(ui, "Yes, start again");
    rig_close(ui);
    ui = open_menu("classic");
    assert_lacks(ui, "Continue");
    assert_int_equal(rig_table(ui, table)->entries[0].score, score);
    assert_replay_bears_out(ui, table, &rig_table(ui, table)->entries[0]);
    rig_close(ui);
}

TEST(two_instances_each_keep_their_own_unfinished_run)
{
    rig_new_home();
    struct ui *first = rig_start("classic"), *second = rig_start("classic");
    rig_play(first, SECONDS(7));
    rig_play(second, SECONDS(9));
    rig_close(first);
    rig_close(second);
    for (uint32_t seconds = 9; seconds >= 7; seconds -= 2) {
        struct ui *ui = continued("classic");
        assert_int_equal(tick_of(ui), SECONDS(seconds));
        rig_choose(ui, "New game");
        rig_choose(ui, "Yes, start again");
        rig_close(ui);
    }
}

/* After a dropped connection the old process may live on, paused, until sshd notices. */
TEST(an_instance_left_behind_undoes_nothing_when_it_ends)
{
    rig_new_home();
    struct ui *old = rig_start("classic");
    rig_play(old, SECONDS(7));
    ui_interrupt(old);
    profile_flush(&old->profile);
    struct ui *ui = continued("classic");
    rig_press(ui, K_ENTER);
    rig_lose(ui);
    const struct table_id table = ui->session.table;
    rig_close(ui);
    rig_close(old);

    ui = open_menu("classic");
    assert_lacks(ui, "Continue");
    assert_true(rig_table(ui, table)->count == 1 && rig_table(ui, table)->entries[0].outcome == OUTCOME_LOST);
    assert_replay_bears_out(ui, table, &rig_table(ui, table)->entries[0]);
    rig_close(ui);
}

TEST(playing_another_game_puts_a_run_aside)
{
    rig_new_home();
    struct ui *ui = rig_start("classic");
    rig_play(ui, 100);
    rig_press(ui, K_ESC);
    rig_choose(ui, "All games");
    rig_choose(ui, "Mothership");
    ui_start_game(ui);
    rig_press(ui, K_ESC);
    rig_choose(ui, "All games");
    rig_choose(ui, "Classic");
    rig_choose(ui, "Continue");
    assert_shows(ui, "PAUSED");
    assert_int_equal(tick_of(ui), 100);
    rig_close(ui);
}

TEST(a_run_whose_replay_is_damaged_is_named_and_left)
{
    rig_new_home();
    struct ui *ui = rig_start("classic");
    rig_play(ui, 100);
    rig_close(ui);
    ui = open_menu("classic");
    const struct replay_path path = replay_store_find(&ui->profile, unfinished_run(&ui->profile, ui->mode));
    const char *name = path.text + strlen(rig_home()->home) + 1;
    sandbox_write(rig_home(), name, "oops\n");
    rig_press(ui, K_ENTER);
    assert_non_null(strstr(ui->notices.incoming.list[0].text, "cannot be continued: "));
    assert_false(ui_is_paused(ui));
    rig_close(ui);
    assert_string_equal(sandbox_read(rig_home(), name).text, "oops\n");
}

TEST(a_death_goes_back_to_the_save_point_within_the_same_entry_and_replay)
{
    rig_new_home();
    struct ui *ui = rig_start("wasteland");
    const struct game *game = &ui->session.play.run.state.game;
    while (game->level == 1 && !game_is_over(game))
        rig_play(ui, 1);
    for (int32_t deaths = 0; deaths < 2; deaths++) {
        /* Walking on without a shot or a jump. */
        for (int32_t ticks = 0; !game_is_over(game); ticks++) {
            assert_true(ticks < SECONDS(600));
            rig_press(ui, K_RIGHT);
            rig_pass(ui, 1);
        }
        rig_lose(ui);
        rig_accept_name(ui);
        if (deaths > 0) {
            rig_close(ui);
            ui = open_menu("wasteland");
            game = &ui->session.play.run.state.game;
        }
        rig_choose(ui, "Continue");
        assert_true(game->level == 2 && ui->session.play.progress.continues == deaths + 1);
    }
    const struct table_id table = ui->session.table;
    rig_play(ui, SECONDS(1));
    rig_close(ui);
    ui = continued("wasteland");
    assert_int_equal(ui->session.play.progress.continues, 2);
    assert_int_equal(rig_table(ui, table)->count, 1);
    assert_replay_bears_out(ui, table, &rig_table(ui, table)->entries[0]);
    rig_close(ui);
}

TEST(a_guest_leaves_a_ranked_replay_and_nothing_to_continue)
{
    rig_new_home();
    struct ui *ui = rig_open((struct launch){.mode = mode_find("classic"), .kiosk = true}, RIG_TODAY);
    rig_press(ui, K_ENTER);
    rig_play(ui, SECONDS(40));
    const struct table_id table = ui->session.table;
    rig_close(ui);
    assert_false(sandbox_has(rig_home(), ".local/share/megamania/career.ini"));
    ui = open_menu("classic");
    assert_lacks(ui, "Continue");
    assert_replay_bears_out(ui, table, &rig_table(ui, table)->entries[0]);
    rig_close(ui);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_goes_on_at_its_very_tick_with_one_entry_and_one_replay),
        cmocka_unit_test(a_crash_costs_at_most_five_seconds_and_none_once_paused),
        cmocka_unit_test(a_finished_run_is_not_offered_and_its_replay_has_the_typed_name),
        cmocka_unit_test(a_new_game_asks_before_it_gives_up_a_run_whose_score_then_counts),
        cmocka_unit_test(two_instances_each_keep_their_own_unfinished_run),
        cmocka_unit_test(an_instance_left_behind_undoes_nothing_when_it_ends),
        cmocka_unit_test(playing_another_game_puts_a_run_aside),
        cmocka_unit_test(a_run_whose_replay_is_damaged_is_named_and_left),
        cmocka_unit_test(a_death_goes_back_to_the_save_point_within_the_same_entry_and_replay),
        cmocka_unit_test(a_guest_leaves_a_ranked_replay_and_nothing_to_continue),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
