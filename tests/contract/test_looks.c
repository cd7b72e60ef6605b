/* What every mode's picture must do, checked on moments from whole games of the autopilot. */
#include "contract/each_mode.h"

#include "gfx/art.h"
#include "gfx/resolve.h"
#include "gfx/scene_view.h"
#include "support/games.h"
#include "ui/hud/hud.h"

#include <string.h>

static struct run run;
static struct scene scene;
static struct scene_view scene_view;

static void at_moments(int32_t ticks_apart, void (*check)(void))
{
    const struct mode *mode = mode_under_test;
    const enum difficulty hardest = (enum difficulty)(mode_difficulty_count(mode) - 1);
    for (int32_t game = 0; game < 2; game++) {
        run_start(&run, mode,
                  (struct setup){.difficulty = game ? hardest : DIFFICULTY_NORMAL,
                                 .players = game ? mode->max_players : 1});
        for (int32_t tick = 0; tick < SECONDS(game ? 120 : 360) && !game_is_over(&run.state.game); tick++) {
            struct command commands[MAX_PLAYERS];
            struct events events;
            run_autopilot(&run, commands);
            run_tick(&run, commands, &events);
            scene_view_tick(&scene_view, mode, &events);
            if (tick % ticks_apart == 0) {
                run_draw(&run, &scene);
                check();
            }
        }
    }
}

static void assert_covered(const struct viewport *viewport)
{
    const struct canvas canvas = {.cells = NULL};
    for (const struct item *item = scene.items; item < scene.items + scene.count; item++) {
        if (item->shape != SHAPE_SPRITE || item->layer < LAYER_ACTORS || item->frame != SPRITE_NONE)
            continue;
        const struct rect drawn = stamp_size(&canvas, &(struct stamp){.sprite = item->sprite,
                                                                      .zoom = viewport->zoom,
                                                                      .stretch = viewport_stretch(viewport)});
        /* Within half a pixel, which is as near as anything can be placed. */
        if (2 * drawn.width < viewport_across(viewport, 2 * (int64_t)item->size.x) ||
            2 * drawn.height < viewport_down(viewport, 2 * (int64_t)item->size.y))
            fail_msg("sprite %d is %dx%d in a view of %dx%d, under its hitbox of %dx%d", item->sprite,
                     drawn.width, drawn.height, viewport->area.width, viewport->area.height,
                     fixed_round(item->size.x), fixed_round(item->size.y));
    }
}

static void check_cover(void)
{
    /* The widest and the tallest view that each size of drawing serves, and some beyond. */
    static const int32_t sizes[][2] = {{40, 16},  {56, 17},  {80, 24},  {89, 26},   {95, 28},
                                       {100, 29}, {120, 30}, {124, 37}, {136, 40},  {191, 55},
                                       {200, 50}, {300, 57}, {272, 77}, {1000, 500}};
    for (size_t s = 0; s < COUNT_OF(sizes); s++) {
        const struct viewport viewport = hud_layout(run.mode, sizes[s][0], sizes[s][1]).viewport;
        const struct viewport in_dots = viewport_in_dots(&viewport);
        assert_covered(&viewport);
        if (viewport_gains_by_octants(&viewport))
            assert_covered(&in_dots);
    }
}

TEST(what_is_drawn_covers_its_hitbox)
{
    at_moments(13, check_cover);
}

static bool uses_danger_ink(const struct item *item)
{
    const struct drawing *drawing = &art_sprites[item->sprite].pixels[TIER_SMALL];
    const size_t count = (size_t)drawing->width * (size_t)drawing->height * (size_t)drawing->frames;
    return item->ink == INK_DANGER || memchr(drawing->cells, INK_DANGER, count) != NULL;
}

static void check_inks(void)
{
    for (const struct item *item = scene.items; item < scene.items + scene.count; item++) {
        if (uses_danger_ink(item) != (item->layer == LAYER_DANGER))
            fail_msg("sprite %d, shape %d: the danger ink and the danger layer go together", item->sprite,
                     item->shape);
        if (item->shape == SHAPE_SPRITE && item->layer >= LAYER_ACTORS)
            assert_true(art_sprites[item->sprite].ascii[TIER_SMALL].frames > 0);
    }
}

TEST(enemy_fire_alone_has_its_colour_and_every_actor_shows_in_ascii)
{
    at_moments(13, check_inks);
}

static void draw_field(struct canvas *canvas, enum octants octants, int32_t columns, int32_t rows)
{
    canvas->look.octants = octants;
    assert_true(canvas_resize(canvas, columns, rows));
    const struct layout layout = hud_layout(run.mode, columns, rows);
    scene_view_draw(&scene_view, canvas, &layout.viewport, &run);
}

static int32_t player_dots;

static void check_octants(void)
{
    struct canvas canvas = {.cells = NULL};
    draw_field(&canvas, OCTANTS_WHERE_FINER, 80, 24);
    for (int32_t at = 0; at < canvas.columns * canvas.rows; at++) {
        const int32_t column = at % canvas.columns, row = at / canvas.columns;
        const struct cell cell = canvas_resolve(&canvas, column, row);
        for (int32_t i = 0; cell.glyph == GLYPH_PIXELS && i < CELL_DOTS; i++) {
            const struct dot dot = canvas_dot(&canvas, 2 * column + i % 2, 4 * row + i / 2);
            player_dots += dot.rank == RANK_PLAYER;
            if (dot.ink == INK_DANGER || dot.rank != RANK_DANGER)
                assert_int_equal(cell_dot_ink(cell, i) == INK_DANGER, dot.ink == INK_DANGER);
        }
    }
    canvas_free(&canvas);
}

TEST(in_octants_enemy_fire_is_exact_and_the_player_is_marked)
{
    player_dots = 0;
    at_moments(97, check_octants);
    assert_true(player_dots > 0);
}

static void check_half_blocks_are_kept(void)
{
    struct canvas halves = {.cells = NULL}, octants = {.cells = NULL};
    draw_field(&halves, OCTANTS_NEVER, 150, 50);
    draw_field(&octants, OCTANTS_WHERE_FINER, 150, 50);
    for (int32_t at = 0; at < halves.columns * halves.rows; at++) {
        const struct cell expected = canvas_resolve(&halves, at % halves.columns, at / halves.columns);
        const struct cell cell = canvas_resolve(&octants, at % halves.columns, at / halves.columns);
        assert_memory_equal(&cell, &expected, sizeof cell);
    }
    canvas_free(&halves);
    canvas_free(&octants);
}

TEST(a_view_that_gains_nothing_by_octants_is_the_same_as_in_half_blocks)
{
    at_moments(1801, check_half_blocks_are_kept);
}

static bool canvas_has(const struct canvas *canvas, const char *word)
{
    const size_t length = strlen(word);
    for (size_t at = 0; at + length <= (size_t)canvas->columns * (size_t)canvas->rows; at++) {
        size_t same = 0;
        while (same < length && canvas->cells[at + same].glyph == (uint8_t)word[same])
            same++;
        if (same == length)
            return true;
    }
    return false;
}

static void check_screens(void)
{
    static const int32_t sizes[][2] = {{40, 16}, {61, 47}, {80, 24}, {200, 50}, {300, 90}};
    static const struct look looks[] = {
        {.depth = DEPTH_256}, {.depth = DEPTH_8, .lite = true}, {.depth = DEPTH_MONO, .ascii = true}};
    const struct keymap keymap = keymap_defaults(run.mode);
    struct canvas canvas = {.cells = NULL};
    for (size_t i = 0; i < COUNT_OF(sizes) * COUNT_OF(looks); i++) {
        assert_true(canvas_resize(&canvas, sizes[i / COUNT_OF(looks)][0], sizes[i / COUNT_OF(looks)][1]));
        canvas.look = looks[i % COUNT_OF(looks)];
        const struct layout layout = hud_layout(run.mode, canvas.columns, canvas.rows);
        scene_view_draw(&scene_view, &canvas, &layout.viewport, &run);
        hud_draw(&canvas, &layout, &(struct hud){.run = &run, .keymap = &keymap});
        assert_true(canvas_has(&canvas, "SCORE"));
        assert_true(canvas.columns < 80 || canvas_has(&canvas, "BEST"));
        for (int32_t at = 0; canvas.look.ascii && at < canvas.columns * canvas.rows; at++) {
            const struct cell cell = canvas_resolve(&canvas, at % canvas.columns, at / canvas.columns);
            if (cell.glyph > '~' || cell.paper != INK_BLACK ||
                (cell.glyph == GLYPH_PIXELS && cell.ink != INK_BLACK))
                fail_msg("a cell of the ASCII picture is not ASCII on black");
        }
    }
    canvas_free(&canvas);
}

TEST(every_size_and_look_shows_the_score_and_ascii_is_ascii)
{
    at_moments(601, check_screens);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_drawn_covers_its_hitbox),
        cmocka_unit_test(enemy_fire_alone_has_its_colour_and_every_actor_shows_in_ascii),
        cmocka_unit_test(in_octants_enemy_fire_is_exact_and_the_player_is_marked),
        cmocka_unit_test(a_view_that_gains_nothing_by_octants_is_the_same_as_in_half_blocks),
        cmocka_unit_test(every_size_and_look_shows_the_score_and_ascii_is_ascii),
    };
    const int failed = run_for_each_mode(tests, COUNT_OF(tests));
    scene_view_free(&scene_view);
    return failed;
}
