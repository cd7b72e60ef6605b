/* Training on a boss, and trying a loss again. */
#include "profile/rig.h"
#include "support/recorded.h"
#include "ui/runs.h"

#include <string.h>
#include <strings.h>

#define RUNS ".local/share/megamania/runs.ini"

static struct run met, earlier;

static const struct run *run_of(const struct ui *ui)
{
    return &ui->session.play.run;
}

/* Returns its name, or NULL if the run ends first. */
static const char *play_to_next_boss(struct ui *ui)
{
    while (ui->session.active && run_status(run_of(ui)).boss_name)
        rig_play(ui, 1);
    while (ui->session.active && !run_status(run_of(ui)).boss_name)
        rig_play(ui, 1);
    return ui->session.active ? run_status(run_of(ui)).boss_name : NULL;
}

static struct ui *start_easy(const struct mode *mode, uint64_t seed, bool as_guest)
{
    struct ui *ui = rig_open(
        (struct launch){.mode = mode, .has_seed = true, .setup.seed = seed, .kiosk = as_guest}, RIG_TODAY);
    ui->choices[ui->mode].difficulty = DIFFICULTY_EASY;
    ui_start_game(ui);
    return ui;
}

static void train_on(struct ui *ui, const char *boss)
{
    struct menu menu;
    page_go(ui, &game_menu_page);
    rig_select(ui, "Practice");
    for (int32_t tries = 0;; tries++) {
        page_fill(ui, &menu);
        if (strcasecmp(menu_selected(&menu, &page_top(ui)->cursor)->value, boss) == 0)
            break;
        if (tries > 2 * MAX_BOSSES)
            fail_msg("Practice does not offer %s", boss);
        rig_press(ui, K_RIGHT);
    }
    rig_press(ui, K_ENTER);
    assert_true(ui->session.active && ui->session.play.info.practice);
}

TEST(every_boss_of_every_game_is_offered_exactly_as_it_was_met)
{
    enum { MOST = 6 };
    static struct run meetings[MOST];
    for (size_t i = 0; i < all_modes.count; i++) {
        const struct mode *mode = all_modes.list[i];
        const char *names[MOST];
        size_t count = 0;
        if (strcmp(mode->id, "classic") == 0)
            continue;
        rig_new_home();
        struct ui *ui = start_easy(mode, 1, false);
        while (count < MOST && (names[count] = play_to_next_boss(ui)) != NULL)
            meetings[count++] = *run_of(ui);
        rig_close(ui);
        assert_true(count > 0);

        ui = rig_open((struct launch){.mode = mode}, RIG_TODAY);
        assert_int_equal(bosses_met(&ui->profile, mode, 1).count, count);
        assert_int_equal(bosses_met(&ui->profile, mode, 2).count, 0);
        for (size_t boss = 0; boss < count; boss++) {
            train_on(ui, names[boss]);
            assert_same_state(run_of(ui), &meetings[boss]);
        }
        rig_close(ui);
    }
}

TEST(it_has_the_last_meeting_restarts_in_one_key_and_keeps_nothing)
{
    const struct mode *mode = mode_find("overdrive");
    const char *boss = NULL;
    rig_new_home();
    for (uint64_t seed = 1; seed <= 2; seed++) {
        struct ui *ui = start_easy(mode, seed, false);
        boss = play_to_next_boss(ui);
        met = *run_of(ui);
        session_give_up(&ui->session);
        rig_close(ui);
    }
    const struct file_text before = sandbox_read(rig_home(), RUNS);
    struct ui *ui = rig_open((struct launch){.mode = mode}, RIG_TODAY);
    train_on(ui, boss);
    assert_shows(ui, "Backspace");
    rig_play(ui, SECONDS(5));
    rig_press(ui, K_BACKSPACE);
    assert_same_state(run_of(ui), &met);

    rig_lose(ui);
    rig_choose(ui, "Practise the last 10 s");
    rig_play(ui, SECONDS(1));
    rig_press(ui, K_BACKSPACE);
    assert_same_state(run_of(ui), &met);
    rig_lose(ui);
    rig_choose(ui, "Play again");
    assert_same_state(run_of(ui), &met);
    rig_close(ui);
    assert_string_equal(sandbox_read(rig_home(), RUNS).text, before.text);
}

TEST(a_guest_trains_without_a_file)
{
    rig_new_home();
    struct ui *ui = start_easy(mode_find("mothership"), 1, true);
    const char *boss = play_to_next_boss(ui);
    met = *run_of(ui);
    rig_play(ui, SECONDS(2));
    ui_pause(ui);
    train_on(ui, boss);
    assert_same_state(run_of(ui), &met);
    rig_close(ui);
    assert_false(sandbox_has(rig_home(), ".local/share/megamania/bosses"));
}

TEST(a_damaged_meeting_is_named_and_starts_nothing)
{
    static const char file[] = ".local/share/megamania/bosses/mothership-mothership-1.replay";
    rig_new_home();
    struct ui *ui = start_easy(mode_find("mothership"), 1, false);
    play_to_next_boss(ui);
    rig_close(ui);
    struct file_text text = sandbox_read(rig_home(), file);
    text.text[strlen(text.text) / 2] = '\0';
    sandbox_write(rig_home(), file, text.text);
    ui = rig_open((struct launch){.mode = mode_find("mothership")}, RIG_TODAY);
    rig_choose(ui, "Practice");
    assert_false(ui->session.active);
    assert_non_null(strstr(ui->notices.incoming.list[0].text, "is damaged"));
    rig_close(ui);
}

/* Loses with no key held. Returns the tick of the last hit. */
static uint32_t idle_to_a_loss(struct ui *ui)
{
    uint32_t last_hit = 0;
    play_command(&ui->session.play, 0, (struct command){.aiming = false});
    while (ui->session.active) {
        const bool playing = run_of(ui)->state.game.phase == PHASE_PLAYING;
        ui_advance(ui);
        last_hit = playing ? ui->session.play.progress.at : last_hit;
    }
    rig_lose(ui);
    rig_accept_name(ui);
    return last_hit;
}

static void play_again_until(const struct play *play, uint32_t at, struct run *out)
{
    static struct play again;
    struct log log = log_copy(&play->log, at, play->log.marker_count);
    play_follow(&again, &play->info, &log);
    for (struct events events; play_advance(&again, &events);)
        continue;
    *out = again.run;
    play_free(&again);
}

TEST(try_that_again_goes_back_ten_seconds_before_the_last_hit_in_every_game)
{
    for (size_t i = 0; i < all_modes.count; i++) {
        rig_new_home();
        struct ui *ui = rig_start(all_modes.list[i]->id);
        rig_play(ui, SECONDS(20));
        const uint32_t last_hit = idle_to_a_loss(ui);
        const struct table_id table = ui->session.table;
        play_again_until(&ui->session.play, last_hit - SECONDS(10), &earlier);
        profile_flush(&ui->profile);
        const struct score_table before = *rig_table(ui, table);

        rig_choose(ui, "Practise the last 10 s");
        assert_shows(ui, "PRACTICE");
        assert_same_state(run_of(ui), &earlier);
        rig_play(ui, SECONDS(5));
        rig_press(ui, K_BACKSPACE);
        assert_same_state(run_of(ui), &earlier);
        assert_int_equal(idle_to_a_loss(ui), last_hit);
        assert_shows(ui, "Practice: nothing is saved");
        assert_shows(ui, "before the last hit");

        rig_choose(ui, "Play again");
        assert_true(play_counts(&ui->session.play) && ui->session.play.progress.at == 0);
        profile_flush(&ui->profile);
        assert_int_equal(rig_table(ui, table)->count, before.count);
        assert_int_equal(rig_table(ui, table)->entries[0].replay, before.entries[0].replay);
        rig_close(ui);
    }
}

TEST(the_key_restarts_no_run_that_counts_and_a_win_has_nothing_to_try_again)
{
    rig_new_home();
    struct ui *ui = start_easy(mode_find("invaders"), 1, false);
    rig_play(ui, SECONDS(5));
    rig_press(ui, K_BACKSPACE);
    assert_int_equal(ui->session.play.progress.at, SECONDS(5));
    rig_play(ui, SECONDS(600));
    rig_lose(ui);
    rig_accept_name(ui);
    assert_shows(ui, "VICTORY");
    assert_shows(ui, "Play again");
    assert_lacks(ui, "Practise the last 10 s");
    rig_close(ui);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_boss_of_every_game_is_offered_exactly_as_it_was_met),
        cmocka_unit_test(it_has_the_last_meeting_restarts_in_one_key_and_keeps_nothing),
        cmocka_unit_test(a_guest_trains_without_a_file),
        cmocka_unit_test(a_damaged_meeting_is_named_and_starts_nothing),
        cmocka_unit_test(try_that_again_goes_back_ten_seconds_before_the_last_hit_in_every_game),
        cmocka_unit_test(the_key_restarts_no_run_that_counts_and_a_win_has_nothing_to_try_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
