/* Nothing that a player has made is lost or leaked, whatever happens to the files, the clock or the process.
 */
#include "play/replay.h"
#include "profile/achievements.h"
#include "profile/daily.h"
#include "profile/history.h"
#include "profile/replay_store.h"
#include "profile/rig.h"
#include "ui/runs.h"

#include <string.h>
#include <unistd.h>

#define DATA ".local/share/megamania/"

/* Each is given up for the next. Returns their table. */
static struct table_id play_classic(int32_t runs, int32_t seconds)
{
    struct ui *ui = rig_start("classic");
    const struct table_id table = ui->session.table;
    for (int32_t i = 0; i < runs; i++) {
        rig_play(ui, SECONDS(seconds));
        session_give_up(&ui->session);
        ui_start_game(ui);
    }
    rig_close(ui);
    return table;
}

static void move(const char *from, const char *to)
{
    assert_int_equal(rename(sandbox_path(rig_home(), from).text, sandbox_path(rig_home(), to).text), 0);
}

TEST(replays_outlast_an_index_that_is_missing_empty_or_damaged_for_a_while)
{
    static const char *const indexes[] = {DATA "scores.ini", DATA "runs.ini"};
    static const char *const stand_ins[] = {NULL, "", "[megamania]\nformat"};
    for (size_t i = 0; i < COUNT_OF(indexes) * COUNT_OF(stand_ins); i++) {
        const char *index = indexes[i / COUNT_OF(stand_ins)], *stand_in = stand_ins[i % COUNT_OF(stand_ins)];
        rig_new_home();
        const struct table_id table = play_classic(TABLE_SIZE, 6);
        move(index, "away");
        if (stand_in)
            sandbox_write(rig_home(), index, stand_in);
        play_classic(RECENT_RUNS + 2, 12);
        move("away", index);
        play_classic(1, 1);
        rig_assert_rows_are_proved(table, TABLE_SIZE);
    }
}

TEST(a_list_that_is_cut_short_costs_no_row_its_replay)
{
    rig_new_home();
    sandbox_write(rig_home(), DATA "runs.ini", "[megamania]\nformat = runs\nversion = 1\n[runs]\ncla");
    rig_assert_rows_are_proved(play_classic(3, 6), 3);
}

TEST(a_name_is_in_a_replay_only_once_it_is_typed_or_accepted)
{
    static const keycode answers[] = {K_NONE, K_ESC, K_ENTER};
    for (size_t i = 0; i < COUNT_OF(answers); i++) {
        rig_new_home();
        const struct table_id table = play_classic(1, 6);
        const struct path_text path = sandbox_path(rig_home(), "shared.replay");
        struct ui *ui =
            rig_open((struct launch){.mode = mode_find("classic"), .record = path.text}, RIG_TODAY);
        ui_start_game(ui);
        rig_play(ui, SECONDS(20));
        rig_lose(ui);
        assert_shows(ui, "Your name: player");
        rig_press(ui, answers[i]);
        const struct run_record record = ui->profile.runs.list[0];
        const struct replay_path kept = replay_store_find(&ui->profile, &record);
        rig_close(ui);
        for (size_t file = 0; file < 2; file++) {
            rig_load_whole(file == 0 ? path.text : kept.text);
            assert_string_equal(rig_loaded.info.names[0].text, answers[i] == K_ENTER ? "player" : "");
        }
        assert_string_equal(record.entry.name.text, "player");
        rig_assert_rows_are_proved(table, 2);
    }
}

TEST(no_row_of_the_pause_menu_gives_up_a_run_unasked)
{
    static const char *const rows[] = {"New game", "Daily run again"};
    for (size_t daily = 0; daily < COUNT_OF(rows); daily++) {
        rig_new_home();
        struct ui *ui = daily ? rig_start_daily(RIG_TODAY) : rig_start("classic");
        rig_play(ui, SECONDS(6));
        const uint64_t run = ui->session.play.info.id;
        rig_press(ui, K_ESC);
        rig_choose(ui, rows[daily]);
        assert_shows(ui, "Give up the unfinished run?");
        rig_press(ui, K_ENTER);
        assert_true(ui_is_paused(ui) && ui->session.play.info.id == run);
        rig_choose(ui, rows[daily]);
        rig_choose(ui, "Yes, start again");
        assert_true(ui->session.play.info.id != run);
        assert_int_equal(ui->session.play.info.setup.daily, daily ? RIG_TODAY : 0);
        rig_close(ui);
    }
}

TEST(a_run_and_a_daily_are_each_continued_from_their_own_page)
{
    for (int32_t days = 0; days <= 8; days += days < 2 ? 1 : 6) {
        rig_new_home();
        struct ui *ui = rig_start("overdrive");
        rig_play(ui, SECONDS(7));
        rig_close(ui);
        rig_close(rig_start_daily(RIG_TODAY));

        ui = rig_open_menu("overdrive", RIG_TODAY + days);
        rig_choose(ui, "Continue");
        assert_true(ui->session.table.day == 0 && ui->session.play.progress.at == SECONDS(7));
        rig_close(ui);

        const struct file_text before = sandbox_read(rig_home(), SANDBOX_SCORES);
        ui = rig_open_daily_page(RIG_TODAY + days);
        rig_choose(ui, days == 0 ? "Continue" : days == 1 ? "Continue 2031-05-04" : "Practise 2031-05-04");
        assert_true(ui->session.table.day == RIG_TODAY && ui->session.play.progress.at == SECONDS(20));
        rig_press(ui, K_ENTER);
        rig_play(ui, SECONDS(20));
        rig_close(ui);
        assert_int_equal(strcmp(sandbox_read(rig_home(), SANDBOX_SCORES).text, before.text) == 0, days > 1);
    }
}

TEST(a_daily_that_stays_paused_until_its_table_has_closed_is_practice)
{
    rig_new_home();
    struct ui *ui = rig_start_daily(RIG_TODAY);
    rig_press(ui, K_ESC);
    ui_set_clock(ui, day_end(RIG_TODAY + 1));
    rig_press(ui, K_ENTER);
    assert_true(ui->session.play.info.practice);
    rig_close(ui);
}

TEST(playing_one_game_never_costs_anothers_run)
{
    rig_new_home();
    static const char *const modes[] = {"wasteland", "overdrive"};
    for (size_t i = 0; i < COUNT_OF(modes); i++) {
        struct ui *ui = rig_start(modes[i]);
        rig_play(ui, 5);
        rig_close(ui);
    }
    for (int32_t i = 0; i < RECENT_RUNS + 2; i++)
        rig_close(rig_start_daily(RIG_TODAY));
    for (size_t i = 0; i < COUNT_OF(modes); i++) {
        struct ui *ui = rig_open_menu(modes[i], RIG_TODAY);
        rig_choose(ui, "Continue");
        assert_int_equal(ui->session.play.progress.at, 5);
        rig_close(ui);
    }
}

TEST(a_wrong_clock_does_not_hold_up_a_streak)
{
    static const int32_t wrong_days[] = {RIG_TODAY + 10000, 19700101};
    for (size_t i = 0; i < COUNT_OF(wrong_days); i++) {
        rig_new_home();
        rig_close(rig_start_daily(RIG_TODAY));
        rig_close(rig_start_daily(wrong_days[i]));
        rig_close(rig_start_daily(RIG_TODAY + 1));
        struct ui *ui = rig_start_daily(RIG_TODAY + 2);
        assert_int_equal(daily_streak(&ui->profile, ui_mode(ui)).days, 3);
        rig_close(ui);
    }
}

static struct ui *join_lobby(enum lobby_request request)
{
    return rig_open((struct launch){.mode = mode_find("reef"),
                                    .lobby_request = request,
                                    .has_seed = true,
                                    .lobby = lobby_of_home(rig_home()->home)},
                    RIG_TODAY);
}

static void play_on(struct ui *host, struct ui *guest, int32_t ticks)
{
    for (; ticks > 0; ticks--) {
        ui_serve_lobby(host, true, host->now);
        rig_pass(host, 1);
        ui_serve_lobby(host, false, host->now);
        if (guest) {
            ui_serve_lobby(guest, true, host->now);
            rig_pass(guest, 1);
        }
    }
}

TEST(a_pairs_replay_proves_their_row_though_one_plays_on)
{
    rig_new_home();
    struct ui *host = join_lobby(LOBBY_REQUEST_HOST), *guest = join_lobby(LOBBY_REQUEST_JOIN);
    const struct table_id table = host->session.table;
    play_on(host, guest, SECONDS(20));
    ui_ask_exit(guest);
    rig_close(guest);
    play_on(host, NULL, SECONDS(20));
    assert_true(host->session.play.progress.aided);
    rig_close(host);
    rig_assert_rows_are_proved(table, 1);
}

TEST(the_lobby_gets_a_name_only_once_it_is_typed_or_accepted)
{
    rig_new_home();
    struct ui *ui =
        rig_open((struct launch){.lobby = lobby_of_home(rig_home()->home), .lists_games = true}, RIG_TODAY);
    ui_start_game(ui);
    assert_string_equal(together_listing(&ui->session.together)->names[0].text, "Player");
    rig_press(ui, K_ESC);
    rig_choose(ui, "All games");
    rig_choose(ui, "Together");
    rig_choose(ui, "Host Reef");
    assert_shows(ui, "Your name: player");
    rig_press(ui, 'Z');
    rig_press(ui, K_ENTER);
    assert_shows(ui, "WAITING");
    assert_string_equal(together_listing(&ui->session.together)->names[0].text, "Z");
    rig_close(ui);
}

/* Classic has no second version, so its first stands in for it. */
static void start_as_first_version(void *state)
{
    ((struct game *)state)->rules = 1;
    mode_find("classic")->start(state);
}

static struct ui *open_with_rules(int32_t version)
{
    static struct mode mode;
    static const struct mode *const modes[] = {&mode};
    mode = *mode_find("classic");
    mode.rules_version = version;
    mode.start = start_as_first_version;
    return rig_open((struct launch){.modes = {modes, 1}, .mode = &mode}, RIG_TODAY);
}

TEST(new_rules_leave_the_old_tables_and_unfinished_runs_as_they_were)
{
    rig_new_home();
    struct ui *ui = open_with_rules(1);
    ui_start_game(ui);
    rig_play(ui, SECONDS(10));
    rig_close(ui);

    ui = open_with_rules(2);
    assert_shows(ui, "on normal, rules 1");
    rig_choose(ui, "Continue");
    assert_true(ui->session.play.run.state.game.rules == 1 && ui->session.table.rules == 1);
    rig_choose(ui, "All games");
    rig_choose(ui, "Scores");
    assert_shows(ui, "No scores yet");
    rig_select(ui, "Rules");
    rig_press(ui, K_LEFT);
    assert_shows(ui, "1, earlier");
    assert_shows(ui, " 1 player ");
    rig_close(ui);
    for (size_t i = 0; i < all_modes.count; i++)
        assert_in_range(all_modes.list[i]->rules_version, 1, MAX_RULES_VERSIONS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(replays_outlast_an_index_that_is_missing_empty_or_damaged_for_a_while),
        cmocka_unit_test(a_list_that_is_cut_short_costs_no_row_its_replay),
        cmocka_unit_test(a_name_is_in_a_replay_only_once_it_is_typed_or_accepted),
        cmocka_unit_test(no_row_of_the_pause_menu_gives_up_a_run_unasked),
        cmocka_unit_test(a_run_and_a_daily_are_each_continued_from_their_own_page),
        cmocka_unit_test(a_daily_that_stays_paused_until_its_table_has_closed_is_practice),
        cmocka_unit_test(playing_one_game_never_costs_anothers_run),
        cmocka_unit_test(a_wrong_clock_does_not_hold_up_a_streak),
        cmocka_unit_test(a_pairs_replay_proves_their_row_though_one_plays_on),
        cmocka_unit_test(the_lobby_gets_a_name_only_once_it_is_typed_or_accepted),
        cmocka_unit_test(new_rules_leave_the_old_tables_and_unfinished_runs_as_they_were),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
