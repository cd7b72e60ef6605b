/* The pages, driven without a terminal, where time can be skipped. */
#include "gfx/resolve.h"
#include "modes/registry.h"
#include "support/check.h"
#include "support/sandbox.h"
#include "ui/dispatcher.h"
#include "ui/runs.h"
#include "ui/widgets/preview.h"

#include <string.h>

static struct ui *ui;
static struct canvas canvas;
static struct sandbox sandbox;
static int64_t now;

static void open_arcade(struct launch launch, int32_t columns, int32_t rows)
{
    if (ui)
        ui_destroy(ui);
    sandbox = sandbox_create();
    launch.modes = all_modes;
    launch.login = name_from_text("player");
    launch.setup.difficulty = DIFFICULTY_NORMAL;
    snprintf(launch.paths.config, PATH_SIZE, "%s", sandbox_path(&sandbox, "files/config.ini").text);
    snprintf(launch.paths.scores, PATH_SIZE, "%s", sandbox_path(&sandbox, "files/scores.ini").text);
    snprintf(launch.paths.saves, PATH_SIZE, "%s", sandbox_path(&sandbox, "files").text);
    ui = ui_create(&launch);
    ui->profile.today = (struct date){"2000-01-31"};
    ui_open(ui, false, now);
    assert_true(canvas_resize(&canvas, columns, rows));
    ui_set_size(ui, columns, rows);
}

static void pass(int32_t ticks)
{
    for (; ticks > 0; ticks--) {
        now += 16667;
        ui_wake(ui, now);
        ui_tick(ui, now);
        ui->cues.count = 0;
    }
}

static void press(keycode key)
{
    ui_input(
        ui, &(struct input_event){INPUT_KEY, .key = {.key = key, .text = key >= ' ' && key <= '~' ? key : 0}},
        now);
}

static bool shows(const char *text)
{
    static char screen[200 * 50 + 1];
    canvas_clear(&canvas);
    ui_draw(ui, &canvas);
    const int32_t cells = canvas.columns * canvas.rows;
    for (int32_t i = 0; i < cells; i++)
        screen[i] =
            (char)(canvas.cells[i].glyph > ' ' && canvas.cells[i].glyph <= '~' ? canvas.cells[i].glyph : ' ');
    screen[cells] = '\0';
    return strstr(screen, text) != NULL;
}

static bool is_on(const struct page *page)
{
    return page_top(ui)->page == page;
}

static void start_game(struct launch launch)
{
    launch.mode = launch.mode ? launch.mode : all_modes.list[0];
    open_arcade(launch, 80, 24);
    while (!is_on(&play_page))
        press(K_ENTER);
}

static void lose_game(int32_t score)
{
    ui->view.opening_ticks = ui->view.countdown_ticks = 0;
    ui->session.play.run.state.game.score = score;
    ui->session.play.run.state.game.phase = PHASE_LOST;
    pass(1);
    profile_flush(&ui->profile);
}

TEST(the_title_plays_demos_after_twenty_seconds_until_a_key)
{
    open_arcade((struct launch){.mode = NULL}, 80, 24);
    pass(SECONDS(20) - 2);
    assert_true(shows("Space Invaders-style Game"));
    pass(2);
    assert_true(shows("DEMO"));
    pass(SECONDS(25));
    assert_ptr_equal(((const struct preview *)page_state(ui))->play.run.mode, all_modes.list[1]);
    press(K_ENTER);
    pass(1);
    assert_true(is_on(&title_page));
    assert_false(sandbox_has(&sandbox, "files"));
}

TEST(a_kiosk_leaves_after_ten_idle_minutes_and_writes_only_scores)
{
    start_game((struct launch){.kiosk = true});
    ui->session.play.run.state.game.score = 300;
    press('m');
    press(K_ESC);
    profile_flush(&ui->profile);
    assert_int_equal(ui_deadline(ui), now + 600000000);
    ui_wake(ui, now + 599999999);
    assert_false(ui_wants_exit(ui));
    ui_wake(ui, now + 600000000);
    assert_true(ui_wants_exit(ui));
    ui_close(ui);
    assert_non_null(strstr(sandbox_read(&sandbox, "files/scores.ini").text, "300"));
    assert_false(sandbox_has(&sandbox, "files/config.ini"));
}

TEST(practice_and_demos_write_nothing)
{
    for (int32_t demo = 0; demo <= 1; demo++) {
        start_game((struct launch){.demo = demo, .setup.level = demo ? 0 : 2});
        press('m');
        lose_game(500);
        assert_true(is_on(demo ? &play_page : &ending_page));
        ui_close(ui);
        assert_false(sandbox_has(&sandbox, "files"));
    }
}

TEST(the_ending_is_deaf_to_keys_still_held_and_then_takes_letters_as_letters)
{
    start_game((struct launch){.mode = NULL});
    press(K_SPACE);
    lose_game(700);
    assert_non_null(strstr(sandbox_read(&sandbox, "files/scores.ini").text, "player"));
    for (int32_t repeats = 0; repeats < 100; repeats++) {
        press(K_SPACE);
        pass(2);
    }
    assert_true(shows("GAME OVER") && !shows("Your name"));
    pass(SECONDS(1));
    for (const char *letter = "mnqp f"; *letter != '\0'; letter++)
        press((keycode)*letter);
    press(K_ENTER);
    const struct score_table *table = scores_table(&ui->profile.scores, ui->session.table);
    assert_int_equal(table->count, 1);
    assert_string_equal(table->entries[0].name.text, "mnqp f");
    assert_true(ui->settings.values[SETTING_MUSIC] && shows("Play again"));
}

/* Whether the results' left side, below the heading, has more drawn on it than stars and words. */
static bool shows_ending_picture(int32_t columns, int32_t rows, enum octants octants)
{
    canvas.look.octants = octants;
    assert_true(canvas_resize(&canvas, columns, rows));
    ui_draw(ui, &canvas);
    int32_t drawn = 0;
    for (int32_t row = 6; row < rows; row++) {
        for (int32_t column = 0; column < 40; column++) {
            const struct cell cell = canvas_resolve(&canvas, column, row);
            drawn += cell_is_dots(cell) && cell.ink != INK_BLACK;
        }
    }
    canvas.look.octants = OCTANTS_NEVER;
    return drawn > 40;
}

TEST(octants_never_cost_the_results_their_picture)
{
    start_game((struct launch){.mode = NULL});
    lose_game(0);
    assert_true(shows_ending_picture(80, 24, OCTANTS_NEVER));
    for (int32_t rows = 22; rows <= 30; rows++)
        for (int32_t columns = 78; columns <= 90; columns++)
            if (shows_ending_picture(columns, rows, OCTANTS_NEVER) &&
                !shows_ending_picture(columns, rows, OCTANTS_ALWAYS))
                fail_msg("no picture at %dx%d", columns, rows);
}

TEST(a_pause_freezes_the_game_and_resuming_counts_down)
{
    start_game((struct launch){.mode = NULL});
    press(K_LEFT);
    pass(10);
    press('p');
    assert_true(shows("PAUSED") && !ui_is_moving(ui));
    press('p');
    pass(SECONDS(1));
    assert_int_equal(ui->session.play.run.state.game.tick, 10);
    pass(SECONDS(1));
    assert_true(ui->session.play.run.state.game.tick > 10);
}

TEST(moving_the_selection_ticks_and_staying_does_not)
{
    open_arcade((struct launch){.mode = NULL}, 80, 24);
    assert_true(shows("Scores"));

    const struct rect area = page_top(ui)->cursor.area;
    for (size_t move = 0; move < 2; move++) {
        ui_input(ui, &(struct input_event){INPUT_MOUSE, .mouse = {MOUSE_MOVE, area.x + 3, area.y + 1, false}},
                 now);
        assert_int_equal(ui->cues.count, move == 0);
        assert_int_equal(ui->cues.list[0].sound, SOUND_MENU_MOVE);
        pass(1);
    }
    assert_ptr_equal(((const struct preview *)page_state(ui))->play.run.mode, all_modes.list[1]);
}

TEST(how_to_play_shows_the_whole_cast_at_every_size)
{
    static const int32_t sizes[][2] = {{40, 16}, {80, 24}, {120, 40}, {200, 50}};
    for (size_t i = 0; i < all_modes.count * COUNT_OF(sizes); i++) {
        const struct mode *mode = all_modes.list[i / COUNT_OF(sizes)];
        open_arcade((struct launch){.mode = mode}, sizes[i % COUNT_OF(sizes)][0],
                    sizes[i % COUNT_OF(sizes)][1]);
        ui_show_guide(ui, NULL);
        const struct page *guide = page_top(ui)->page;
        for (size_t member = 0; member < mode->guide.cast_count; member++) {
            while (!shows(mode->guide.cast[member].name) && is_on(guide))
                press(K_ENTER);
            if (!is_on(guide))
                fail_msg("no %s at %dx%d", mode->guide.cast[member].name, canvas.columns, canvas.rows);
        }
    }
}

TEST(hints_show_the_keys_in_force_and_only_what_the_terminal_can_do)
{
    start_game((struct launch){.mode = NULL});
    assert_true(shows("fires by itself") && shows("Autofire on") && !shows("Space") && !shows("Stop"));
    press('f');
    ui->settings.values[SETTING_MOVEMENT] = CHOICE_MOVEMENT_GLIDE;
    assert_true(shows("Stop") && shows("Space Fire") && !shows("by itself") && !shows("Left Ctrl"));
    ui_input(ui, &(struct input_event){INPUT_KEYBOARD_FLAGS, .keyboard_flags = 31}, now);
    assert_true(shows("Stop"));
    ui_input(ui, &(struct input_event){INPUT_KEY, .key = {.key = 'f', .stroke = STROKE_RELEASE}}, now);
    ui->settings.keymaps[0].controls[0].keys[0] = 'j';
    assert_true(!shows("Stop") && shows("Autofire off") && shows("Space Fire") && shows("J/Right"));
}

TEST(a_menu_promises_no_autofire_that_the_first_release_would_switch_off)
{
    open_arcade((struct launch){.mode = mode_find("invaders")}, 80, 24);
    assert_true(shows("New game") && shows("fires by itself"));
    ui_input(ui, &(struct input_event){INPUT_KEYBOARD_FLAGS, .keyboard_flags = 31}, now);
    assert_true(shows("Space Fire") && !shows("by itself"));
}

/* Under the sanitizers this finds what a page does at an odd size or in an odd order. */
TEST(random_input_at_random_sizes_always_leaves_a_way_out)
{
    static const keycode keys[] = {K_UP,    K_DOWN, K_DOWN,      K_LEFT, K_RIGHT, K_ENTER,
                                   K_ENTER, K_ESC,  K_BACKSPACE, 'p',    'x'};
    struct random random = {5};
    open_arcade((struct launch){.kiosk = true}, 80, 24);
    for (int32_t step = 0; step < 6000; step++) {
        if (step % 40 == 0) {
            const int32_t columns = random_between(&random, 30, 200);
            assert_true(canvas_resize(&canvas, columns, random_between(&random, 12, 50)));
            canvas.look.ascii = random_chance(&random, 30);
            ui_set_size(ui, canvas.columns, canvas.rows);
        }
        struct input_event click = {
            INPUT_MOUSE, .mouse.change = (enum mouse_change)random_between(&random, 0, MOUSE_WHEEL_DOWN)};
        click.mouse.column = random_between(&random, 0, canvas.columns);
        click.mouse.row = random_between(&random, 0, canvas.rows);
        ui_input(ui, &click, now);
        press(keys[random_between(&random, 0, COUNT_OF(keys) - 1)]);
        if (is_on(&play_page) && random_chance(&random, 10))
            lose_game(0);
        pass(3);
        assert_int_equal(shows("Too small"), canvas.columns < 40 || canvas.rows < 16);
        ui->dispatcher->wants_exit = false;
    }
    ui_set_size(ui, 80, 24);
    for (int32_t presses = 0; presses < 8 && !ui_wants_exit(ui); presses++) {
        pass(SECONDS(1));
        press(K_ESC);
    }
    assert_true(ui_wants_exit(ui));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_title_plays_demos_after_twenty_seconds_until_a_key),
        cmocka_unit_test(a_kiosk_leaves_after_ten_idle_minutes_and_writes_only_scores),
        cmocka_unit_test(practice_and_demos_write_nothing),
        cmocka_unit_test(the_ending_is_deaf_to_keys_still_held_and_then_takes_letters_as_letters),
        cmocka_unit_test(octants_never_cost_the_results_their_picture),
        cmocka_unit_test(a_pause_freezes_the_game_and_resuming_counts_down),
        cmocka_unit_test(moving_the_selection_ticks_and_staying_does_not),
        cmocka_unit_test(how_to_play_shows_the_whole_cast_at_every_size),
        cmocka_unit_test(hints_show_the_keys_in_force_and_only_what_the_terminal_can_do),
        cmocka_unit_test(a_menu_promises_no_autofire_that_the_first_release_would_switch_off),
        cmocka_unit_test(random_input_at_random_sizes_always_leaves_a_way_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
