/* Overdrive's choices and its ignition, as they come out on screens of many sizes. */
#include "gfx/lettering.h"
#include "gfx/painter_text.h"
#include "gfx/scene_view.h"
#include "modes/overdrive/draw/draw.h"
#include "modes/overdrive/rules/rules.h"
#include "support/check.h"
#include "ui/hud/hud.h"
#include "ui/hud/inventory.h"

#include <string.h>

static struct run run;
static struct overdrive *const state = (struct overdrive *)&run.state;
static struct canvas canvas;
static struct scene_view scene_view;

static void tick(bool flown)
{
    struct command commands[MAX_PLAYERS] = {0};
    struct events events;
    if (flown)
        run_autopilot(&run, commands);
    run_tick(&run, commands, &events);
    scene_view_tick(&scene_view, run.mode, &events);
    assert_false(game_is_over(&state->game));
}

static void start(struct setup setup)
{
    setup.difficulty = DIFFICULTY_NORMAL;
    run_start(&run, &overdrive_mode, setup);
    scene_view_reset(&scene_view);
}

/* The ships wait until the next cards or gates have come down. */
static void fly_to(enum act act)
{
    while (state->act == act)
        tick(true);
    while (state->act != act)
        tick(true);
    while (state->act_ticks <= overdrive_tuning(state)->offers.fall_ticks)
        tick(false);
}

static struct layout clear_screen(int32_t columns, int32_t rows)
{
    assert_true(canvas_resize(&canvas, columns, rows));
    canvas_clear(&canvas);
    return hud_layout(&overdrive_mode, columns, rows);
}

static int32_t count_letters(void)
{
    int32_t count = 0;
    for (int32_t i = 0; i < canvas.columns * canvas.rows; i++)
        count += canvas.cells[i].glyph > ' ';
    return count;
}

static int32_t letters_in(const char *text)
{
    int32_t count = 0;
    for (; *text != '\0'; text++)
        count += *text != ' ';
    return count;
}

static void print_screen(void)
{
    for (int32_t i = 0; i < canvas.columns * canvas.rows; i++)
        print_error("%c%s", clamp((int32_t)canvas.cells[i].glyph, ' ', '~'),
                    (i + 1) % canvas.columns == 0 ? "\n" : "");
}

/* Frames are painted as actors here, so that words over one count as having no room. */
static void assert_readable_at(int32_t columns, int32_t rows)
{
    static struct scene scene;
    const struct layout layout = clear_screen(columns, rows);
    const struct painter painter = {.canvas = &canvas, .viewport = &layout.viewport};
    run_draw(&run, &scene);
    canvas_clip(&canvas, layout.viewport.area);
    for (struct item *item = scene.items; item < scene.items + scene.count; item++)
        if (item->frame != SPRITE_NONE)
            item->layer = LAYER_ACTORS;
    painter_layer(&painter, &scene, LAYER_ACTORS, 0);
    int32_t letters = count_letters();
    for (const struct item *item = scene.items; item < scene.items + scene.count; item++) {
        const char *text = item->words ? item->words : item->text;
        if (item->shape < SHAPE_TEXT || !painter_shows(&painter, item))
            continue;
        const bool has_room = painter_has_room(&painter, item, 0);
        painter_item(&painter, item);
        letters += letters_in(text);
        if (has_room && count_letters() == letters)
            continue;
        print_screen();
        fail_msg("%dx%d: '%s' is %s", columns, rows, text,
                 has_room ? "cut" : "on a picture, or on other words");
    }
}

/* Every height of a wide terminal, and every third width of a tall one. */
static void assert_readable(void)
{
    for (int32_t ascii = 0; ascii <= 1; ascii++) {
        canvas.look.ascii = ascii;
        for (int32_t rows = 16; rows <= 50; rows++)
            assert_readable_at(max_of(40, rows * 7 / 2), rows);
        for (int32_t columns = 40; columns <= 110; columns += 3)
            assert_readable_at(columns, columns < 80 ? 24 : 50);
        assert_readable_at(40, 16);
    }
    canvas.look.ascii = false;
}

TEST(the_words_of_cards_are_whole_and_clear_of_pictures_at_every_size)
{
    static const struct setup setups[] = {
        {.seed = 1, .players = 1}, {.seed = 2, .players = 2}, {.seed = 3, .players = 1, .daily = 20260101}};
    for (const struct setup *setup = setups; setup < setups + COUNT_OF(setups); setup++) {
        start(*setup);
        for (int32_t offer = 0; offer < (setup->daily ? 1 : 7); offer++) {
            fly_to(ACT_OFFER);
            assert_readable();
        }
    }
}

TEST(so_are_those_of_gates)
{
    for (int32_t players = 1; players <= MAX_PLAYERS; players++) {
        start((struct setup){.seed = 1, .players = players});
        for (int32_t gates = 1; gates < SECTORS_PER_RUN; gates++) {
            fly_to(ACT_GATE);
            assert_readable();
        }
    }
}

TEST(the_widest_headline_fits_the_field_at_every_size)
{
    static struct scene scene;
    start((struct setup){.seed = 1, .players = 1});
    state->act = ACT_TALLY;
    state->tally = (struct stage_tally){.kind = TALLY_BOSS};
    run_draw(&run, &scene);
    for (int32_t rows = 16; rows <= 50; rows++) {
        const struct layout layout = clear_screen(4 * rows, rows);
        const struct rect field = layout.viewport.area;
        int32_t inked = 0;
        painter_words(&(struct painter){.canvas = &canvas, .viewport = &layout.viewport}, &scene);
        for (int32_t at = 0; at < 2 * rows * canvas.columns; at++) {
            const int32_t x = at % canvas.columns, y = at / canvas.columns;
            if (canvas_dot(&canvas, x, y).ink == INK_BLACK && canvas_cell(&canvas, x, y / 2)->glyph <= ' ')
                continue;
            assert_true(rect_contains(field, x, y));
            inked++;
        }
        assert_true(inked > 0);
    }
}

/* The column at which it starts, or -1. */
static int32_t column_of(const char *text, struct rect cells)
{
    for (int32_t row = cells.y; row < cells.y + cells.height; row++) {
        char line[256] = "";
        for (int32_t i = 0; i < cells.width; i++)
            line[i] = (char)clamp((int32_t)canvas_cell(&canvas, cells.x + i, row)->glyph, ' ', '~');
        if (strstr(line, text))
            return cells.x + (int32_t)(strstr(line, text) - line);
    }
    return -1;
}

static const enum upgrade held[] = {UPGRADE_RAPID,  UPGRADE_PIERCE,     UPGRADE_HAWK,
                                    UPGRADE_SHIELD, UPGRADE_ADRENALINE, UPGRADE_BATTERY};

TEST(a_short_margin_lists_the_upgrades_that_fit_and_counts_the_rest)
{
    static const struct {
        int32_t rows;
        size_t owned, listed;
        const char *rest;
    } cases[] = {{24, 6, 6, NULL}, {23, 6, 6, NULL}, {22, 5, 5, NULL}, {22, 6, 4, "and 2 more"}};
    const struct keymap keymap = keymap_defaults(&overdrive_mode);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        start((struct setup){.seed = 1, .players = 1});
        for (size_t k = 0; k < cases[i].owned; k++)
            overdrive_give(state, state->ships, held[k]);
        const struct layout layout = clear_screen(80, cases[i].rows);
        const struct rect margin = {0, 0, pixels_to_cells(layout.viewport.area).x, canvas.rows};
        hud_draw(&canvas, &layout, &(struct hud){.run = &run, .keymap = &keymap});
        const struct inventory build = overdrive_inventory(state, 0);
        assert_int_equal(build.count, cases[i].owned);
        for (size_t k = 0; k < build.count; k++)
            assert_int_equal(column_of(build.list[k].name, margin) >= 0, k < cases[i].listed);
        assert_int_equal(column_of(cases[i].rest ? cases[i].rest : "more", margin) >= 0,
                         cases[i].rest != NULL);
    }
}

TEST(the_list_beside_a_menu_leaves_no_half_of_a_word_at_the_edge)
{
    const struct rect menu = {20, 1, 30, 16}, foot = {50, 16, 20, 1};
    start((struct setup){.seed = 1, .players = 1});
    overdrive_give(state, state->ships, UPGRADE_RAPID);
    clear_screen(70, 20);
    text_draw(&canvas, 59, foot.y, INK_WHITE, INK_BLACK, "Backspace");
    inventory_draw(&canvas, &run, menu);
    assert_int_not_equal(column_of("RAPID", foot), -1);
    assert_int_equal(column_of("pace", foot), -1);
}

TEST(a_trade_says_what_it_costs_at_every_size)
{
    start((struct setup){.seed = 1, .players = 1});
    fly_to(ACT_OFFER);
    for (size_t i = 0; i < COUNT_OF(held); i++)
        overdrive_give(state, state->ships, held[i]);
    state->offers[1] = (struct offer){state->offers[1].body, UPGRADE_SHOCKWAVE, true, UPGRADE_ADRENALINE};
    state->ships[0].hovered = 1;
    assert_readable();
    for (int32_t halves = 1; halves <= 2; halves++) {
        const struct layout layout = clear_screen(40 * halves, 8 + 8 * halves);
        const struct rect field = pixels_to_cells(layout.viewport.area);
        scene_view_draw(&scene_view, &canvas, &layout.viewport, &run);
        assert_true(column_of("TRADE", field) >= 0 && column_of("Lose ADRENALINE", field) >= 0);
    }
}

TEST(each_of_a_pair_sees_their_tag_their_build_and_their_keys_at_an_offer)
{
    const struct keymap keymap = keymap_defaults(&overdrive_mode);
    start((struct setup){.seed = 1, .players = 2});
    for (int32_t offer = 0; offer < 8; offer++)
        fly_to(ACT_OFFER);
    state->ships[0].body.at.x = FIXED(300);
    state->ships[1].body.at.x = FIXED(1100);
    const struct layout layout = clear_screen(80, 24);
    const struct rect field = pixels_to_cells(layout.viewport.area);
    const struct rect margins[] = {{0, 0, field.x, 24}, {field.x + field.width, 0, field.x, 24}};
    scene_view_draw(&scene_view, &canvas, &layout.viewport, &run);
    hud_draw(&canvas, &layout, &(struct hud){.run = &run, .keymap = &keymap, .shares_keyboard = true});
    assert_in_range(column_of("P1", field), field.x, field.x + field.width / 3);
    assert_in_range(column_of("P2", field), field.x + field.width / 2, field.x + field.width);
    assert_int_not_equal(column_of("P1 Up, P2 E:", margins[0]), -1);
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        const struct inventory build = overdrive_inventory(state, player);
        assert_true(build.count > 2);
        for (size_t i = 0; i < build.count; i++)
            assert_int_not_equal(column_of(build.list[i].name, margins[player]), -1);
    }
}

/* Of the large figure alone, in pixels. */
static struct extent size_of_sum(void)
{
    const struct layout layout = clear_screen(80, 24);
    struct pixel first = {INT32_MAX, INT32_MAX}, last = {-1, -1};
    effects_draw_grand(&scene_view.effects,
                       &(struct painter){.canvas = &canvas, .viewport = &layout.viewport});
    for (int32_t at = 0; at < 80 * 48; at++) {
        if (canvas_dot(&canvas, at % 80, at / 80).ink == INK_BLACK)
            continue;
        first = (struct pixel){min_of(first.x, at % 80), min_of(first.y, at / 80)};
        last = (struct pixel){max_of(last.x, at % 80), at / 80};
    }
    return last.x < 0 ? (struct extent){0, 0} : (struct extent){last.x - first.x + 1, last.y - first.y + 1};
}

TEST(an_ignition_shows_what_it_paid_large_and_with_reduced_motion_that_holds_still)
{
    static uint8_t first[80 * 48];
    start((struct setup){.seed = 1, .players = 1});
    while (state->points[SOURCE_IGNITION] == 0) {
        assert_int_equal(scene_view.effects.grand.ticks_left, 0);
        tick(true);
    }
    assert_int_equal(scene_view.effects.grand.points, state->points[SOURCE_IGNITION]);
    canvas.look.calm = true;
    assert_true(size_of_sum().width >= 20 && size_of_sum().height >= 7);
    memcpy(first, canvas.inks, sizeof first);
    for (int32_t age = 1; age < SECONDS(1); age++) {
        tick(true);
        size_of_sum();
        assert_memory_equal(first, canvas.inks, sizeof first);
    }
    for (int32_t age = 0; age < SECONDS(1) / 2; age++)
        tick(true);
    assert_int_equal(size_of_sum().width, 0);
    canvas.look.calm = false;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_words_of_cards_are_whole_and_clear_of_pictures_at_every_size),
        cmocka_unit_test(so_are_those_of_gates),
        cmocka_unit_test(a_short_margin_lists_the_upgrades_that_fit_and_counts_the_rest),
        cmocka_unit_test(the_list_beside_a_menu_leaves_no_half_of_a_word_at_the_edge),
        cmocka_unit_test(a_trade_says_what_it_costs_at_every_size),
        cmocka_unit_test(the_widest_headline_fits_the_field_at_every_size),
        cmocka_unit_test(each_of_a_pair_sees_their_tag_their_build_and_their_keys_at_an_offer),
        cmocka_unit_test(an_ignition_shows_what_it_paid_large_and_with_reduced_motion_that_holds_still),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    canvas_free(&canvas);
    scene_view_free(&scene_view);
    return failures;
}
