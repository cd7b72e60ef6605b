/* Slower play: what it changes, and what it leaves alone. */
#include "profile/achievements.h"
#include "profile/history.h"
#include "profile/replay_store.h"
#include "profile/rig.h"
#include "profile/unlocks.h"
#include "ui/racing.h"
#include "ui/runs.h"

static struct play loaded;

static struct ui *start_at(const char *mode, int32_t speed)
{
    struct ui *ui =
        rig_open((struct launch){.mode = mode_find(mode), .has_seed = true, .setup.seed = 1}, RIG_TODAY);
    ui->settings.values[SETTING_SPEED] = speed;
    ui_start_game(ui);
    return ui;
}

static void load_latest(struct ui *ui)
{
    const struct replay_path path = replay_store_find(&ui->profile, &ui->profile.runs.list[0]);
    assert_true(replay_load(&loaded, path.text, all_modes, REPLAY_WHOLE, &(struct problem){""}));
}

TEST(a_slowed_run_is_the_same_game_but_takes_no_row_and_no_metal)
{
    const struct mode *mode = mode_find("classic");
    const medal_set metals = medals_metals(mode);
    medal_set won[2];
    uint32_t digests[2];
    int32_t levels[2];
    for (int32_t slowed = 0; slowed < 2; slowed++) {
        rig_new_home();
        struct ui *ui = start_at(mode->id, slowed ? 50 : 100);
        rig_play(ui, SECONDS(360));
        rig_idle_to_the_brink(ui);
        rig_lose(ui);
        load_latest(ui);
        digests[slowed] = play_digest(&loaded);
        won[slowed] = achievements_medals(&ui->profile, mode);
        levels[slowed] = achievements_level_reached(&ui->profile, mode);
        assert_int_equal(loaded.info.slowed_to, slowed ? 50 : 0);
        assert_int_equal(loaded.progress.medals, won[slowed]);
        assert_int_equal(rig_table(ui, ui->session.table)->count, !slowed);
        rig_expect(ui, "Slowed", slowed, __FILE__, __LINE__);
        rig_close(ui);
    }
    assert_true(digests[1] == digests[0] && levels[1] == levels[0]);
    assert_true((won[0] & metals) != 0 && won[1] != 0);
    assert_int_equal(won[1], won[0] & ~metals);
}

TEST(a_slowed_win_opens_the_same_ships_and_heat)
{
    struct unlocks opened[2];
    for (int32_t slowed = 0; slowed < 2; slowed++) {
        rig_new_home();
        struct ui *ui = start_at("overdrive", slowed ? 50 : 100);
        rig_play(ui, SECONDS(1800));
        opened[slowed] = unlocks_of(&ui->profile, ui_mode(ui));
        rig_close(ui);
    }
    assert_true((opened[1].heats >> 1 & 1) && opened[1].ships == opened[0].ships);
}

TEST(only_play_is_slowed_and_not_its_opening_or_a_menu)
{
    rig_new_home();
    struct ui *ui = start_at("classic", 70);
    assert_int_equal(ui_speed(ui), 100);
    rig_pass(ui, OPENING_TICKS);
    assert_int_equal(ui_speed(ui), 70);
    ui_pause(ui);
    assert_int_equal(ui_speed(ui), 100);
    rig_close(ui);
}

TEST(a_run_that_is_slowed_part_way_stays_marked_and_its_row_gains_nothing)
{
    rig_new_home();
    struct ui *ui = start_at("classic", 100);
    rig_play(ui, SECONDS(10));
    const int32_t earned = ui->session.play.run.state.game.score;
    ui_pause(ui);
    ui->settings.values[SETTING_SPEED] = 60;
    ui_resume(ui);
    rig_play(ui, SECONDS(20));
    rig_crash(ui);

    ui = rig_open((struct launch){.mode = mode_find("classic")}, RIG_TODAY);
    rig_choose(ui, "Continue");
    rig_choose(ui, "Continue");
    rig_play(ui, SECONDS(10));
    rig_lose(ui);
    load_latest(ui);
    assert_true(loaded.info.slowed_to == 60 && loaded.run.state.game.score > earned);
    assert_int_equal(rig_table(ui, ui->session.table)->entries[0].score, earned);
    rig_close(ui);
}

TEST(a_slowed_run_is_still_marked_when_it_goes_on_from_its_save_point_much_later)
{
    rig_new_home();
    struct ui *ui = start_at("wasteland", 50);
    while (!ui->profile.has_save)
        rig_play(ui, 1);
    play_command(&ui->session.play, 0, (struct command){.held = {[ACTION_RIGHT] = true}});
    for (int32_t ticks = 0; ticks < SECONDS(600) && ui->session.active; ticks++)
        ui_advance(ui);
    assert_false(ui->session.active);
    rig_close(ui);
    ui = rig_start("classic");
    for (int32_t i = 0; i <= RECENT_RUNS; i++) {
        rig_play(ui, 10);
        session_give_up(&ui->session);
        ui_start_game(ui);
    }
    rig_close(ui);
    ui = rig_open((struct launch){.mode = mode_find("wasteland")}, RIG_TODAY);
    rig_choose(ui, "Continue");
    assert_int_equal(ui->session.play.run.state.game.level, 2);
    assert_int_equal(ui->session.play.info.slowed_to, 50);
    rig_close(ui);
}

TEST(one_who_always_plays_slowly_still_has_a_rival)
{
    rig_new_home();
    struct ui *ui = start_at("classic", 50);
    rig_play(ui, SECONDS(20));
    rig_lose(ui);
    const int32_t best = ui->session.play.run.state.game.score;
    rig_choose(ui, "Play again");
    assert_int_equal(ui_rival(ui)->challenge.score, best);
    rig_close(ui);
}

/* A slowed run must be able to open every ship. */
TEST(no_ship_is_opened_by_a_metal)
{
    for (size_t i = 0; i < all_modes.count; i++) {
        const struct mode *mode = all_modes.list[i];
        const struct variants variants = mode_variants(mode, 0);
        for (int32_t ship = 0; ship < variants.ship_count; ship++)
            for (size_t medal = 0; variants.ships[ship].medal && medal < mode->medals->count; medal++)
                if (medals_metals(mode) >> medal & 1)
                    assert_string_not_equal(variants.ships[ship].medal, mode->medals->list[medal].id);
    }
}

/* The ticks in which a tap of Left moves the ship, when they come at that speed. */
static int32_t ticks_of_a_tap(enum key_scheme scheme, int32_t speed)
{
    const struct mode *mode = mode_find("classic");
    const struct keymap keymap = keymap_defaults(mode);
    struct controller controller;
    int32_t ticks = 0;
    controller_init(&controller);
    controller_configure(&controller, &mode->controls, &keymap, 1,
                         (struct controller_options){.scheme = scheme});
    controller_set_speed(&controller, speed);
    controller_key(&controller, &(struct key_event){.key = K_LEFT}, 0);
    for (int32_t tick = 1; tick < SECONDS(3); tick++) {
        struct command commands[MAX_PLAYERS];
        controller_tick(&controller, tick * MILLISECONDS(100000) / TICKS_PER_SECOND / speed - 1000, commands);
        ticks += commands[0].held[ACTION_LEFT];
    }
    return ticks;
}

TEST(a_nudge_goes_as_far_at_every_speed)
{
    for (enum key_scheme scheme = SCHEME_NUDGE; scheme <= SCHEME_STEP; scheme++)
        for (int32_t speed = 50; speed < 100; speed++)
            assert_int_equal(ticks_of_a_tap(scheme, speed), ticks_of_a_tap(scheme, 100));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slowed_run_is_the_same_game_but_takes_no_row_and_no_metal),
        cmocka_unit_test(a_slowed_win_opens_the_same_ships_and_heat),
        cmocka_unit_test(only_play_is_slowed_and_not_its_opening_or_a_menu),
        cmocka_unit_test(a_run_that_is_slowed_part_way_stays_marked_and_its_row_gains_nothing),
        cmocka_unit_test(a_slowed_run_is_still_marked_when_it_goes_on_from_its_save_point_much_later),
        cmocka_unit_test(one_who_always_plays_slowly_still_has_a_rival),
        cmocka_unit_test(no_ship_is_opened_by_a_metal),
        cmocka_unit_test(a_nudge_goes_as_far_at_every_speed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
