#include "gfx/effects.h"
#include "gfx/lettering.h"
#include "support/check.h"

#include <locale.h>

static const struct vec portrait = UNITS(1440, 1960), landscape = UNITS(1280, 720);

static void assert_view(struct vec field, int32_t columns, int32_t rows, struct rect area, struct zoom zoom)
{
    const struct viewport viewport = viewport_fit(field, (struct rect){0, 0, columns, rows});
    assert_memory_equal(&viewport.area, &area, sizeof area);
    assert_int_equal(viewport.zoom.tier, zoom.tier);
    assert_int_equal(viewport.zoom.times, zoom.times);
}

TEST(fields_fit_the_usual_terminals_with_the_drawings_meant_for_them)
{
    assert_view(portrait, 80, 24, (struct rect){13, 0, 53, 48}, (struct zoom){TIER_SMALL, 1});
    assert_view(portrait, 120, 40, (struct rect){16, 0, 88, 80}, (struct zoom){TIER_MEDIUM, 1});
    assert_view(portrait, 200, 50, (struct rect){45, 0, 110, 100}, (struct zoom){TIER_LARGE, 1});
    assert_view(landscape, 80, 23, (struct rect){0, 0, 80, 46}, (struct zoom){TIER_SMALL, 1});
    assert_view(landscape, 632, 159, (struct rect){33, 0, 565, 318}, (struct zoom){TIER_LARGE, 3});
}

TEST(a_cell_outside_the_field_points_at_its_nearest_edge)
{
    const struct viewport viewport = viewport_fit(landscape, (struct rect){0, 1, 80, 23});
    assert_int_equal(viewport_point(&viewport, 40, 12).x, FIXED(648));
    assert_int_equal(viewport_point(&viewport, 40, 12).y, FIXED(360));
    assert_int_equal(viewport_point(&viewport, 500, 0).x, FIXED(1272));
}

TEST(text_is_never_a_control_and_wide_characters_take_two_cells)
{
    struct canvas canvas = {.cells = NULL};
    assert_non_null(setlocale(LC_CTYPE, "C.UTF-8"));
    assert_true(canvas_resize(&canvas, 5, 1));
    text_draw(&canvas, 0, 0, INK_WHITE, INK_BLACK, "\033日e\xcc\x81本");
    const uint32_t expected[] = {'?', U'日', GLYPH_CONTINUED, 'e', GLYPH_PIXELS};
    for (size_t i = 0; i < COUNT_OF(expected); i++)
        assert_int_equal(canvas.cells[i].glyph, expected[i]);
    assert_int_equal(canvas.cells[3].mark, 0x301);
    canvas_free(&canvas);
}

static bool shakes_or_flashes(struct look look)
{
    static struct effects effects;
    static const struct event_kind kind = {.shake = 8, .flash = INK_SCARLET};
    struct canvas canvas = {.look = look};
    assert_true(canvas_resize(&canvas, 80, 23));
    const struct viewport viewport = viewport_fit(landscape, (struct rect){0, 0, 80, 23});
    struct painter painter = {.canvas = &canvas, .viewport = &viewport};
    effects_add(&effects, &kind, &(struct event){.kind = 0});
    effects_shake(&effects, &painter);
    effects_draw(&effects, &painter);
    const bool flashes = canvas_dot(&canvas, 0, 0).ink == INK_SCARLET;
    canvas_free(&canvas);
    assert_int_equal(flashes, painter.shake_x != 0);
    return flashes;
}

TEST(reduced_motion_and_slow_links_get_no_shake_or_flash)
{
    assert_true(shakes_or_flashes((struct look){.depth = DEPTH_256}));
    assert_false(shakes_or_flashes((struct look){.calm = true}));
    assert_false(shakes_or_flashes((struct look){.lite = true}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fields_fit_the_usual_terminals_with_the_drawings_meant_for_them),
        cmocka_unit_test(a_cell_outside_the_field_points_at_its_nearest_edge),
        cmocka_unit_test(text_is_never_a_control_and_wide_characters_take_two_cells),
        cmocka_unit_test(reduced_motion_and_slow_links_get_no_shake_or_flash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
