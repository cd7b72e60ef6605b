/* Once play runs, no word, bar or banner hides an actor or a shot, at any size. */
#include "contract/each_mode.h"
#include "support/sandbox.h"
#include "ui/hud/opening.h"
#include "ui/page.h"
#include "ui/widgets/preview.h"

#include <string.h>

static struct ui *ui;
static struct canvas whole, bare;

static void open_game(int32_t level, int32_t columns, int32_t rows)
{
    const struct sandbox sandbox = sandbox_create();
    struct launch launch = {.modes = all_modes,
                            .mode = mode_under_test,
                            .setup = {.difficulty = DIFFICULTY_NORMAL, .level = level},
                            .has_seed = true};
    snprintf(launch.paths.scores, PATH_SIZE, "%s", sandbox_path(&sandbox, "scores.ini").text);
    ui = ui_create(&launch);
    ui_open(ui, true, 0);
    ui_set_size(ui, columns, rows);
    assert_true(canvas_resize(&whole, columns, rows) && canvas_resize(&bare, columns, rows));
    while (page_top(ui)->page != &play_page)
        ui_input(ui, &(struct input_event){INPUT_KEY, .key.key = K_ENTER}, 0);
}

static void close_game(void)
{
    ui_close(ui);
    ui_destroy(ui);
}

static void pass(int32_t ticks)
{
    for (; ticks > 0; ticks--) {
        ui_tick(ui, ui->now + 16667);
        ui_wake(ui, ui->now);
        ui_take_cues(ui);
    }
}

/* Returns how many dots of actors there were to be hidden. */
static int32_t assert_nothing_is_hidden(void)
{
    static struct stage stage;
    const struct layout layout = hud_layout(mode_under_test, whole.columns, whole.rows);
    canvas_clear(&whole);
    canvas_clear(&bare);
    ui_draw(ui, &whole);
    stage.effects = ui->view.stage.effects;
    for (size_t i = 0; i < MAX_FLOATERS; i++)
        stage.effects.floaters[i].ticks_left = 0;
    stage_draw(&stage, &bare, &layout.viewport, &ui->session.play.run);
    int32_t seen = 0;
    for (int32_t y = 0; y < 2 * bare.rows; y++) {
        for (int32_t x = 0; x < bare.columns; x++) {
            const struct dot dot = canvas_dot(&bare, x, y);
            if (dot.rank == RANK_SCENERY)
                continue;
            seen++;
            if (canvas_dot(&whole, x, y).ink != dot.ink ||
                canvas_cell(&whole, x, y / 2)->glyph != canvas_cell(&bare, x, y / 2)->glyph)
                fail_msg("%dx%d, tick %u: column %d, row %d", whole.columns, whole.rows,
                         ui->session.play.run.state.game.tick, x, y / 2);
        }
    }
    return seen;
}

TEST(nothing_hides_an_actor_or_a_shot)
{
    static const int32_t sizes[][2] = {{40, 16}, {60, 20}, {80, 24}, {120, 40}, {200, 50}};
    for (size_t i = 0; i < 2 * COUNT_OF(sizes); i++) {
        open_game(i % 2 == 0 ? 1 : min_of(mode_under_test->last_level, 3), sizes[i / 2][0], sizes[i / 2][1]);
        play_seat(&ui->session.play, 0, SEAT_AUTOPILOT);
        pass(OPENING_TICKS + 1);
        ui_tell(ui, "A problem, told at such length that it needs more than one line of a small screen");
        ui_input(ui, &(struct input_event){INPUT_KEY, .key.key = 'f'}, ui->now);
        int32_t seen = 0;
        for (int32_t look = 0; look < 150 && page_top(ui)->page == &play_page; look++) {
            seen += assert_nothing_is_hidden();
            pass(look < 30 ? 7 : 31);
        }
        assert_true(seen > 0);
        close_game();
    }
}

TEST(floating_points_never_run_together)
{
    open_game(0, 80, 24);
    const struct layout layout = hud_layout(mode_under_test, 80, 24);
    const struct painter painter = {.canvas = &bare, .viewport = &layout.viewport};
    for (int32_t apart = 0; apart < 400; apart += 8) {
        static struct effects effects;
        char row[81] = "";
        effects = (struct effects){.shake = 0};
        effects_add(&effects, &(struct event_kind){.name = NULL}, &(struct event){0, VEC(300, 400), 100});
        effects_add(&effects, &(struct event_kind){.name = NULL}, &(struct event){0, VEC(500, 400), 100});
        effects.floaters[0].at.x += FIXED(apart);
        canvas_clear(&bare);
        effects_draw_points(&effects, &painter);
        for (int32_t i = 0; i < 80 * 24; i++)
            if (bare.cells[i].glyph != 0 || (i % 80 > 0 && bare.cells[i - 1].glyph != 0))
                row[strlen(row)] = (char)(bare.cells[i].glyph != 0 ? bare.cells[i].glyph : ' ');
        assert_true(strcmp(row, "+100 ") == 0 || strcmp(row, "+100 +100 ") == 0);
    }
    close_game();
}

TEST(a_small_preview_always_shows_the_player)
{
    static struct preview preview;
    struct random random = {1};
    const struct rect window = {30, 10, 44, 11};
    int32_t missing = 0;
    assert_true(canvas_resize(&bare, 80, 24));
    preview_start(&preview, mode_under_test, &random);
    for (int32_t tick = 0; tick < SECONDS(10); tick++) {
        bool shown = false;
        preview_tick(&preview, &random);
        canvas_clear(&bare);
        preview_draw(&preview, &bare, window);
        for (int32_t i = 0; i < 80 * 48; i++)
            shown |= canvas_dot(&bare, i % 80, i / 80).rank == RANK_PLAYER;
        missing += !shown;
    }
    /* It blinks after a hit. */
    assert_in_range(missing, 0, SECONDS(2));
}

static uint32_t tick_of_game(void)
{
    return ui->session.play.run.state.game.tick;
}

TEST(a_game_is_still_for_three_seconds)
{
    open_game(0, 80, 24);
    ui_input(ui, &(struct input_event){INPUT_KEY, .key.key = 'f'}, 0);
    ui_input(ui, &(struct input_event){INPUT_KEY, .key.key = 'y'}, 0);
    pass(SECONDS(3));
    assert_int_equal(tick_of_game(), 0);
    pass(1);
    assert_int_equal(tick_of_game(), 1);
    close_game();
}

TEST(the_first_game_key_starts_it_and_counts)
{
    open_game(0, 80, 24);
    pass(30);
    const struct control *control = &mode_under_test->controls.list[0];
    ui_input(ui, &(struct input_event){INPUT_KEY, .key.key = control->keys[0]}, ui->now);
    pass(1);
    assert_int_equal(tick_of_game(), 1);
    assert_true(ui->session.play.commands[0].held[control->action]);
    close_game();
}

static void move_pointer(int32_t row)
{
    ui_input(ui, &(struct input_event){INPUT_MOUSE, .mouse = {MOUSE_MOVE, 20, row, false}}, ui->now);
    pass(12);
}

TEST(so_does_a_pointer_that_steers_but_not_one_that_is_only_let_go_of)
{
    const bool steers = mode_under_test->controls.pointer == POINTER_ON_SWEEP;
    open_game(0, 80, 24);
    move_pointer(12);
    move_pointer(13);
    assert_int_equal(tick_of_game(), 0);
    move_pointer(14);
    assert_int_equal(tick_of_game(), steers ? 12 : 0);
    assert_int_equal(ui->session.play.commands[0].aiming, steers);
    close_game();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_hides_an_actor_or_a_shot),
        cmocka_unit_test(floating_points_never_run_together),
        cmocka_unit_test(a_small_preview_always_shows_the_player),
        cmocka_unit_test(a_game_is_still_for_three_seconds),
        cmocka_unit_test(the_first_game_key_starts_it_and_counts),
        cmocka_unit_test(so_does_a_pointer_that_steers_but_not_one_that_is_only_let_go_of),
    };
    return run_for_each_mode(tests, COUNT_OF(tests));
}
