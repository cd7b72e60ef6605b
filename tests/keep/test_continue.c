/* Continuing any run, in one instance after another and in two at once. */
#include "keep/rig.h"
#include "keep/sitting.h"
#include "play/replay.h"
#include "ui/arcade_runs.h"

#include <dirent.h>
#include <string.h>

static struct arcade *open_menu(const char *mode_id)
{
    return rig_open((struct launch){.mode = mode_find(mode_id)}, RIG_TODAY);
}

static struct arcade *continued(const char *mode_id)
{
    struct arcade *arcade = open_menu(mode_id);
    rig_press(arcade, K_ENTER);
    assert_shows(arcade, "PAUSED");
    return arcade;
}

static uint32_t tick_of(const struct arcade *arcade)
{
    return arcade->session.play.run.state.game.tick;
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

static void assert_replay_bears_out(struct arcade *arcade, struct table_id id,
                                    const struct score_entry *entry)
{
    static struct play play;
    struct problem why = {""};
    const struct replay_path path = records_replay_path(&arcade->records, &(struct run_note){id, *entry});
    if (!replay_load(&play, path.text, all_modes, REPLAY_WHOLE, &why))
        fail_msg("%s", why.text);
    assert_int_equal(play.run.state.game.score, entry->score);
    assert_int_equal(play.run.state.game.tick, entry->ticks_played);
    assert_string_equal(play.ticket.names[0].text, entry->name.text);
    play_free(&play);
}

TEST(every_game_goes_on_at_its_very_tick_with_one_entry_and_one_replay)
{
    static struct run before;
    for (size_t i = 0; i < all_modes.count; i++) {
        const char *id = all_modes.list[i]->id;
        rig_new_home();
        struct arcade *arcade = rig_start(id);
        for (int32_t sitting = 0; sitting < 3; sitting++) {
            rig_play(arcade, SECONDS(8) + 7);
            before = arcade->session.play.run;
            rig_close(arcade);
            arcade = continued(id);
            assert_int_equal(tick_of(arcade), (sitting + 1) * (SECONDS(8) + 7));
            assert_int_equal(arcade->session.play.run.state.game.score, before.state.game.score);
            assert_true(arcade->session.play.run.state.game.random.state == before.state.game.random.state);
        }
        const struct table_id table = arcade->session.table;
        rig_close(arcade);
        arcade = open_menu(id);
        assert_int_equal(rig_table(arcade, table)->count, 1);
        assert_replay_bears_out(arcade, table, &rig_table(arcade, table)->entries[0]);
        assert_int_equal(replays_in_folder(), 1);
        rig_close(arcade);
    }
}

TEST(a_crash_costs_at_most_five_seconds_and_none_once_paused)
{
    for (int32_t paused = 0; paused <= 1; paused++) {
        rig_new_home();
        struct arcade *arcade = rig_start("classic");
        rig_play(arcade, SECONDS(15) - 1);
        if (paused)
            rig_press(arcade, K_ESC);
        rig_crash(arcade);
        arcade = continued("classic");
        assert_int_equal(tick_of(arcade), paused ? SECONDS(15) - 1 : SECONDS(10));
        rig_close(arcade);
    }
}

TEST(a_finished_run_is_not_offered_and_its_replay_has_the_typed_name)
{
    rig_new_home();
    struct arcade *arcade = rig_start("classic");
    rig_play(arcade, SECONDS(10));
    rig_close(arcade);
    arcade = continued("classic");
    rig_press(arcade, K_ENTER);
    rig_lose(arcade);
    rig_press(arcade, 'Z');
    const struct table_id table = arcade->session.table;
    rig_close(arcade);

    arcade = open_menu("classic");
    assert_lacks(arcade, "Continue");
    const struct score_entry entry = rig_table(arcade, table)->entries[0];
    assert_true(rig_table(arcade, table)->count == 1 && entry.outcome == OUTCOME_LOST);
    assert_string_equal(entry.name.text, "Z");
    assert_replay_bears_out(arcade, table, &entry);
    rig_close(arcade);
}

TEST(a_new_game_asks_before_it_gives_up_a_run_whose_score_then_counts)
{
    rig_new_home();
    struct arcade *arcade = rig_start("classic");
    rig_play(arcade, SECONDS(10));
    const struct table_id table = arcade->session.table;
    const int32_t score = arcade->session.play.run.state.game.score;
    rig_crash(arcade);

    arcade = open_menu("classic");
    rig_choose(arcade, "New game");
    rig_press(arcade, K_ENTER);
    rig_select(arcade, "Continue");
    assert_shows(arcade, "Where you left off: wave");
    rig_choose(arcade, "New game");
    rig_choose(arcade, "Yes, start again");
    rig_close(arcade);
    arcade = open_menu("classic");
    assert_lacks(arcade, "Continue");
    assert_int_equal(rig_table(arcade, table)->entries[0].score, score);
    assert_replay_bears_out(arcade, table, &rig_table(arcade, table)->entries[0]);
    rig_close(arcade);
}

TEST(two_instances_each_keep_their_own_unfinished_run)
{
    rig_new_home();
    struct arcade *first = rig_start("classic"), *second = rig_start("classic");
    rig_play(first, SECONDS(7));
    rig_play(second, SECONDS(9));
    rig_close(first);
    rig_close(second);
    for (uint32_t seconds = 9; seconds >= 7; seconds -= 2) {
        struct arcade *arcade = continued("classic");
        assert_int_equal(tick_of(arcade), SECONDS(seconds));
        rig_choose(arcade, "New game");
        rig_close(arcade);
    }
}

/* After a dropped connection the old process may live on, paused, until sshd notices. */
TEST(an_instance_left_behind_undoes_nothing_when_it_ends)
{
    rig_new_home();
    struct arcade *old = rig_start("classic");
    rig_play(old, SECONDS(7));
    arcade_interrupt(old);
    scribe_flush(&old->records.scribe, &old->notices.incoming);
    struct arcade *arcade = continued("classic");
    rig_press(arcade, K_ENTER);
    rig_lose(arcade);
    const struct table_id table = arcade->session.table;
    rig_close(arcade);
    rig_close(old);

    arcade = open_menu("classic");
    assert_lacks(arcade, "Continue");
    assert_true(rig_table(arcade, table)->count == 1 &&
                rig_table(arcade, table)->entries[0].outcome == OUTCOME_LOST);
    assert_replay_bears_out(arcade, table, &rig_table(arcade, table)->entries[0]);
    rig_close(arcade);
}

TEST(playing_another_game_puts_a_run_aside)
{
    rig_new_home();
    struct arcade *arcade = rig_start("classic");
    rig_play(arcade, 100);
    rig_press(arcade, K_ESC);
    rig_choose(arcade, "All games");
    rig_choose(arcade, "Mothership");
    arcade_start_game(arcade);
    rig_press(arcade, K_ESC);
    rig_choose(arcade, "All games");
    rig_choose(arcade, "Classic");
    rig_choose(arcade, "Continue");
    assert_shows(arcade, "PAUSED");
    assert_int_equal(tick_of(arcade), 100);
    rig_close(arcade);
}

TEST(a_run_whose_replay_is_damaged_is_named_and_left)
{
    rig_new_home();
    struct arcade *arcade = rig_start("classic");
    rig_play(arcade, 100);
    rig_close(arcade);
    arcade = open_menu("classic");
    const struct replay_path path = records_replay_path(&arcade->records, arcade_unfinished(arcade));
    const char *name = path.text + strlen(rig_home()->home) + 1;
    sandbox_write(rig_home(), name, "oops\n");
    rig_press(arcade, K_ENTER);
    assert_non_null(strstr(arcade->notices.incoming.list[0].text, "cannot be continued: "));
    assert_false(arcade_is_paused(arcade));
    rig_close(arcade);
    assert_string_equal(sandbox_read(rig_home(), name).text, "oops\n");
}

TEST(a_death_goes_back_to_the_save_point_within_the_same_entry_and_replay)
{
    rig_new_home();
    struct arcade *arcade = rig_start("wasteland");
    const struct game *game = &arcade->session.play.run.state.game;
    while (game->level == 1 && !game_is_over(game))
        rig_play(arcade, 1);
    for (int32_t deaths = 0; deaths < 2; deaths++) {
        /* Walking on without a shot or a jump. */
        for (int32_t ticks = 0; !game_is_over(game); ticks++) {
            assert_true(ticks < SECONDS(600));
            rig_press(arcade, K_RIGHT);
            rig_pass(arcade, 1);
        }
        rig_lose(arcade);
        if (arcade->ending.naming)
            rig_press(arcade, K_ENTER);
        if (deaths > 0) {
            rig_close(arcade);
            arcade = open_menu("wasteland");
            game = &arcade->session.play.run.state.game;
        }
        rig_choose(arcade, "Continue");
        assert_true(game->level == 2 && arcade->session.play.progress.continues == deaths + 1);
    }
    const struct table_id table = arcade->session.table;
    rig_play(arcade, SECONDS(1));
    rig_close(arcade);
    arcade = continued("wasteland");
    assert_int_equal(arcade->session.play.progress.continues, 2);
    assert_int_equal(rig_table(arcade, table)->count, 1);
    assert_replay_bears_out(arcade, table, &rig_table(arcade, table)->entries[0]);
    rig_close(arcade);
}

TEST(a_guest_leaves_a_ranked_replay_and_nothing_to_continue)
{
    rig_new_home();
    struct arcade *arcade = rig_open((struct launch){.mode = mode_find("classic"), .kiosk = true}, RIG_TODAY);
    rig_press(arcade, K_ENTER);
    rig_play(arcade, SECONDS(40));
    const struct table_id table = arcade->session.table;
    rig_close(arcade);
    assert_false(sandbox_has(rig_home(), ".local/share/megamania/career.ini"));
    arcade = open_menu("classic");
    assert_lacks(arcade, "Continue");
    assert_replay_bears_out(arcade, table, &rig_table(arcade, table)->entries[0]);
    rig_close(arcade);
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
