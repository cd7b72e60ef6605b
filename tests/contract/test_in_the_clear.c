/*
 * Once play runs, at any size, no word, bar or banner hides a sprite, and no sprite cuts a word. Only the
 * players' own shots pass behind words.
 */
#include "contract/each_mode.h"
#include "gfx/painter_text.h"
#include "support/sandbox.h"
#include "ui/hud/opening.h"
#include "ui/state.h"
#include "ui/widgets/preview.h"

#include <string.h>

static struct ui *ui;
static struct canvas whole, bare, alone;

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
    assert_true(canvas_resize(&whole, columns, rows) && canvas_resize(&bare, columns, rows) &&
                canvas_resize(&alone, columns, rows));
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
    static struct scene_view scene_view;
    const struct layout layout = hud_layout(mode_under_test, whole.columns, whole.rows);
    canvas_clear(&whole);
    canvas_clear(&bare);
    ui_draw(ui, &whole);
    scene_view.effects = ui->view.scene_view.effects;
    scene_view.wordless = true;
    scene_view_draw(&scene_view, &bare, &layout.viewport, &ui->session.play.run);
    int32_t seen = 0;
    for (int32_t y = 0; y < 2 * bare.rows; y++) {
        for (int32_t x = 0; x < bare.columns; x++) {
            const struct dot dot = canvas_dot(&bare, x, y);
            if (dot.rank <= RANK_SHOT)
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

static bool same_dot(const struct canvas *a, const struct canvas *b, int32_t x, int32_t y)
{
    const struct cell *first = canvas_cell(a, x, y / 2), *second = canvas_cell(b, x, y / 2);
    return first->glyph == second->glyph &&
           (first->glyph != GLYPH_PIXELS || canvas_dot(a, x, y).ink == canvas_dot(b, x, y).ink);
}

/* Each of the scene's words is on the screen as it would be by itself, or a sprite is where it would be. */
static void assert_field_words_are_whole(const struct layout *layout)
{
    static struct scene scene, one;
    run_draw(&ui->session.play.run, &scene);
    struct painter painter = {.canvas = &alone, .viewport = &layout->viewport, .camera = scene.camera};
    effects_shake(&ui->view.scene_view.effects, &painter);
    for (const struct item *item = scene.items; item < scene.items + scene.count; item++) {
        int32_t dots = 0, shown = 0, changed = 0;
        if (item->shape < SHAPE_TEXT || item->layer == LAYER_BACKDROP)
            continue;
        one.items[0] = *item;
        one.count = 1;
        canvas_clear(&alone);
        canvas_clip(&alone, layout->viewport.area);
        painter_words(&painter, &one);
        for (int32_t at = 0; at < 2 * alone.rows * alone.columns; at++) {
            const int32_t x = at % alone.columns, y = at / alone.columns;
            if (canvas_dot(&alone, x, y).ink == INK_BLACK && canvas_cell(&alone, x, y / 2)->glyph <= ' ')
                continue;
            dots++;
            shown += same_dot(&whole, &alone, x, y);
            changed += same_dot(&whole, &alone, x, y) && !same_dot(&whole, &bare, x, y);
        }
        if (shown < dots && changed > 0)
            fail_msg("%dx%d, tick %u: '%s' is cut", whole.columns, whole.rows,
                     ui->session.play.run.state.game.tick, item->words ? item->words : item->text);
    }
}

/* The letters that are outside the field, without blanks: the left margin's first, and then all the rest. */
static const char *letters_round_field(const struct layout *layout)
{
    static char letters[200 * 50 + 1];
    const struct rect field = pixels_to_cells(layout->viewport.area);
    size_t count = 0;
    for (int32_t pass = 0; pass < 2; pass++) {
        for (int32_t at = 0; at < whole.rows * whole.columns; at++) {
            const int32_t column = at % whole.columns, row = at / whole.columns;
            const uint32_t glyph = canvas_cell(&whole, column, row)->glyph;
            const bool left = layout->in_margins && column < field.x;
            if (left == (pass == 0) && !rect_contains(field, column, row) && glyph > ' ' && glyph <= '~')
                letters[count++] = (char)glyph;
        }
    }
    letters[count] = '\0';
    return letters;
}

static bool has_words(const char *letters, const char *words)
{
    char wanted[128] = "";
    for (const char *at = words; *at != '\0'; at++)
        if (*at != ' ')
            wanted[strlen(wanted)] = *at;
    return strstr(letters, wanted) != NULL;
}

/* The margins have room for all of them, and the line at least for the most pressing. */
static void assert_captions_are_beside_field(const struct layout *layout)
{
    const struct status status = run_status(&ui->session.play.run);
    const char *const all[] = {status.captions[SIDE_LEFT].words,
                               ui->view.opening_banner ? NULL : status.banner, status.notice,
                               status.captions[SIDE_RIGHT].words, status.boss.label};
    const char *letters = letters_round_field(layout);
    if (!layout->in_margins && (ui->view.message_ticks > 0 || ui->notices.first < ui->notices.end))
        return;
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        if (all[i] && !has_words(letters, all[i]))
            fail_msg("%dx%d: '%s' is not beside the field", whole.columns, whole.rows, all[i]);
        if (all[i] && !layout->in_margins)
            return;
    }
}

TEST(words_hide_no_sprite_and_are_cut_by_none)
{
    static const int32_t sizes[][2] = {{40, 16}, {60, 20}, {80, 24}, {120, 40}, {200, 50}};
    for (size_t i = 0; i < 2 * COUNT_OF(sizes); i++) {
        whole.look.ascii = bare.look.ascii = alone.look.ascii = i / 2 == 1;
        open_game(i % 2 == 0 ? 1 : min_of(mode_under_test->last_level, 3), sizes[i / 2][0], sizes[i / 2][1]);
        play_seat(&ui->session.play, 0, SEAT_AUTOPILOT);
        pass(OPENING_TICKS + 1);
        ui_tell(ui, "A problem, told at such length that it needs more than one line of a small screen");
        ui_input(ui, &(struct input_event){INPUT_KEY, .key.key = 'f'}, ui->now);
        int32_t seen = 0;
        for (int32_t look = 0; look < 150 && page_top(ui)->page == &play_page; look++) {
            const struct layout layout = hud_layout(mode_under_test, whole.columns, whole.rows);
            seen += assert_nothing_is_hidden();
            assert_field_words_are_whole(&layout);
            assert_captions_are_beside_field(&layout);
            pass(look < 30 ? 7 : 61);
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

TEST(a_small_preview_always_shows_the_player_and_never_cards)
{
    static struct preview preview;
    struct random random = {1};
    const struct rect window = {30, 10, 44, 11};
    int32_t missing = 0;
    assert_true(canvas_resize(&bare, 80, 24));
    preview_start(&preview, mode_under_test, &random);
    for (int32_t tick = 0; tick < SECONDS(10); tick++) {
        bool shown = false;
        assert_false(run_status(&preview.play.run).shows_cards);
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

TEST(a_player_who_starts_at_once_still_sees_the_keys)
{
    bool seen = false;
    open_game(0, 80, 24);
    const struct layout layout = hud_layout(mode_under_test, 80, 24);
    ui_input(ui, &(struct input_event){INPUT_KEY, .key.key = mode_under_test->controls.list[0].keys[0]}, 0);
    for (int32_t second = 0; second < 5; second++) {
        pass(SECONDS(1));
        canvas_clear(&whole);
        ui_draw(ui, &whole);
        seen |= has_words(letters_round_field(&layout), "Move");
    }
    assert_true(seen);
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
        cmocka_unit_test(words_hide_no_sprite_and_are_cut_by_none),
        cmocka_unit_test(floating_points_never_run_together),
        cmocka_unit_test(a_small_preview_always_shows_the_player_and_never_cards),
        cmocka_unit_test(a_game_is_still_for_three_seconds),
        cmocka_unit_test(a_player_who_starts_at_once_still_sees_the_keys),
        cmocka_unit_test(the_first_game_key_starts_it_and_counts),
        cmocka_unit_test(so_does_a_pointer_that_steers_but_not_one_that_is_only_let_go_of),
    };
    return run_for_each_mode(tests, COUNT_OF(tests));
}
