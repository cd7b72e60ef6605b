/* The replay viewer, and --record, in simulated time. */
#include "profile/rig.h"
#include "support/recorded.h"
#include "ui/pages/playback.h"
#include "ui/pages/viewer.h"

#include <string.h>

static struct play play;
static struct ui *ui;

static void watch(void)
{
    rig_new_home();
    take_play(&play, (struct take){mode_find("classic"), MANNER_EXPERT, DIFFICULTY_NORMAL, 1, SECONDS(100)});
    ui = rig_open((struct launch){.replay = &play}, RIG_TODAY);
}

static int close_arcade(void **state)
{
    (void)state;
    rig_close(ui);
    return 0;
}

static const struct playback *playback(void)
{
    return page_state(ui);
}

static uint32_t place(void)
{
    return playback()->timeline.play.progress.at;
}

static void mouse(enum mouse_change change, int32_t column, int32_t row, bool down)
{
    ui_input(ui, &(struct input_event){INPUT_MOUSE, .mouse = {change, column, row, down}}, ui->now);
}

static void click_on(const char *text)
{
    const char *screen = rig_screen(ui);
    const char *at = strstr(screen, text);
    assert_non_null(at);
    const int32_t offset = (int32_t)(at - screen);
    mouse(MOUSE_PRESS, offset % (ui->columns + 1), offset / (ui->columns + 1), true);
    if (page_top(ui)->page->kind == PAGE_WATCHING)
        mouse(MOUSE_RELEASE, 0, 0, false);
}

TEST(it_plays_at_every_speed_from_a_quarter_to_eight)
{
    static const uint32_t ticks_in_eight[] = {2, 4, 8, 16, 32, 64, 64};
    watch();
    for (int32_t i = 0; i < 4; i++)
        rig_press(ui, K_DOWN);
    for (size_t i = 0; i < COUNT_OF(ticks_in_eight); i++) {
        const uint32_t before = place();
        rig_pass(ui, 8);
        assert_int_equal(place() - before, ticks_in_eight[i]);
        rig_press(ui, K_UP);
    }
}

TEST(keys_pause_step_and_jump)
{
    watch();
    rig_pass(ui, 10);
    rig_press(ui, K_SPACE);
    assert_false(ui_is_moving(ui));
    assert_shows(ui, "Space Play");
    static const struct {
        keycode key;
        uint32_t place;
    } steps[] = {{'.', 11}, {K_RIGHT, 311}, {',', 310},  {K_LEFT, 10}, {K_LEFT, 0},
                 {',', 0},  {K_END, 6000},  {'.', 6000}, {K_HOME, 0}};
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        rig_press(ui, steps[i].key);
        rig_pass(ui, 1);
        assert_int_equal(place(), steps[i].place);
    }
    rig_press(ui, ']');
    rig_press(ui, ']');
    assert_shows(ui, "WAVE 3");
    rig_press(ui, '[');
    assert_shows(ui, "WAVE 2");
}

TEST(it_has_the_games_sound_and_stops_at_the_end)
{
    watch();
    size_t effects = 0;
    while (ui_is_moving(ui)) {
        ui_tick(ui, 0);
        const struct cues cues = ui_take_cues(ui);
        assert_int_equal(cues.music, run_status(&playback()->timeline.play.run).music);
        effects += cues.count;
    }
    assert_true(effects > 100);
    assert_same_state(&playback()->timeline.play.run, &play.run);
    assert_shows(ui, "END OF THE REPLAY");
    rig_press(ui, K_SPACE);
    rig_pass(ui, 1);
    assert_int_equal(place(), 1);
    rig_press(ui, K_ESC);
    assert_true(ui_wants_exit(ui));
}

TEST(the_mouse_drags_the_bar_and_presses_the_buttons_at_any_size)
{
    static const int32_t sizes[][2] = {{80, 24}, {40, 16}, {200, 50}};
    watch();
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        rig_resize(ui, sizes[i][0], sizes[i][1]);
        assert_shows(ui, " Back");
        const struct rect bar = playback()->bar;
        mouse(MOUSE_PRESS, bar.x + bar.width - 1, bar.y, true);
        assert_int_equal(place(), SECONDS(100));
        mouse(MOUSE_MOVE, bar.x + bar.width / 2, 3, true);
        assert_in_range(place(), SECONDS(49), SECONDS(53));
        mouse(MOUSE_MOVE, 0, 3, true);
        rig_pass(ui, 5);
        mouse(MOUSE_RELEASE, 0, 3, false);
        mouse(MOUSE_MOVE, bar.x + 9, bar.y, false);
        rig_pass(ui, 5);
        assert_int_equal(place(), 5);
        click_on("Pause");
        assert_false(ui_is_moving(ui));
        click_on("Play ");
        assert_true(ui_is_moving(ui));
    }
    click_on("5 s");
    mouse(MOUSE_WHEEL_UP, 0, 0, false);
    assert_int_equal(place(), 5 + SECONDS(4));
}

TEST(taking_over_is_practice_from_that_very_tick)
{
    watch();
    rig_press(ui, ']');
    rig_press(ui, K_RIGHT);
    static struct run then;
    then = playback()->timeline.play.run;
    click_on("Take over");
    rig_pass(ui, SECONDS(1));
    assert_ptr_equal(page_top(ui)->page, &play_page);
    assert_same_state(&ui->session.play.run, &then);
    rig_lose(ui);
    assert_true(ui->session.play.run.state.game.score > 0);
    assert_int_equal(rig_table(ui, ui->session.table)->count, 0);
    assert_int_equal(ui->session.play.progress.medals, 0);
}

TEST(a_page_opens_a_file_and_gets_its_turn_back)
{
    rig_new_home();
    const struct path_text path = sandbox_path(rig_home(), "run.txt");
    struct problem why = {""};
    take_play(&play, (struct take){mode_find("reef"), MANNER_PAIR, DIFFICULTY_NORMAL, 1, 100});
    ui = rig_open((struct launch){.mode = NULL}, RIG_TODAY);
    assert_false(viewer_open_file(ui, path.text));
    rig_pass(ui, 1);
    assert_shows(ui, "cannot be read");
    assert_true(replay_save(&play, path.text, &why) && viewer_open_file(ui, path.text));
    rig_press(ui, K_END);
    assert_shows(ui, "Ember & Frost");
    rig_press(ui, K_ESC);
    assert_ptr_equal(page_top(ui)->page, &title_page);
    assert_int_equal(ui_take_cues(ui).music, SOUND_TITLE);
}

TEST(a_demo_records_its_first_game_only)
{
    static struct path_text path;
    struct problem why = {""};
    rig_new_home();
    path = sandbox_path(rig_home(), "run.txt");
    ui = rig_open((struct launch){.mode = mode_find("mothership"),
                                  .demo = true,
                                  .has_seed = true,
                                  .setup.seed = 5,
                                  .record = path.text},
                  RIG_TODAY);
    while (ui->session.play.info.setup.seed == 5)
        rig_pass(ui, 1);
    rig_pass(ui, 100);
    rig_close(ui);
    ui = rig_open((struct launch){.mode = NULL}, RIG_TODAY);
    assert_true(replay_load(&play, path.text, all_modes, REPLAY_WHOLE, &why));
    assert_int_equal(play.info.setup.seed, 5);
    assert_true(game_is_over(&play.run.state.game) && play.progress.aided);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(it_plays_at_every_speed_from_a_quarter_to_eight, close_arcade),
        cmocka_unit_test_teardown(keys_pause_step_and_jump, close_arcade),
        cmocka_unit_test_teardown(it_has_the_games_sound_and_stops_at_the_end, close_arcade),
        cmocka_unit_test_teardown(the_mouse_drags_the_bar_and_presses_the_buttons_at_any_size, close_arcade),
        cmocka_unit_test_teardown(taking_over_is_practice_from_that_very_tick, close_arcade),
        cmocka_unit_test_teardown(a_page_opens_a_file_and_gets_its_turn_back, close_arcade),
        cmocka_unit_test_teardown(a_demo_records_its_first_game_only, close_arcade),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
