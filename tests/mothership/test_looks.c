/* What flies across the mothership must stand out from it. */
#include "mothership/scenario.h"

#include "gfx/scene_view.h"
#include "ui/hud/hud.h"

/* Every dot of scenery that borders on an actor in the right half of the picture must be black. */
static void expect_outline(int32_t columns, int32_t rows)
{
    static struct scene_view scene_view;
    struct canvas canvas = {.cells = NULL};
    assert_true(canvas_resize(&canvas, columns, rows));
    const struct layout layout = hud_layout(run.mode, columns, rows);
    scene_view_draw(&scene_view, &canvas, &layout.viewport, &run);
    int32_t border = 0;
    for (int32_t y = 1; y < 2 * rows - 1; y++) {
        for (int32_t x = columns / 2; x < columns - 1; x++) {
            const bool borders = canvas_dot(&canvas, x - 1, y).rank == RANK_ACTOR ||
                                 canvas_dot(&canvas, x + 1, y).rank == RANK_ACTOR ||
                                 canvas_dot(&canvas, x, y - 1).rank == RANK_ACTOR ||
                                 canvas_dot(&canvas, x, y + 1).rank == RANK_ACTOR;
            if (!borders || canvas_dot(&canvas, x, y).rank != RANK_SCENERY)
                continue;
            assert_int_equal(canvas_dot(&canvas, x, y).ink, INK_BLACK);
            border++;
        }
    }
    assert_true(border >= 10);
    canvas_free(&canvas);
    scene_view_free(&scene_view);
}

TEST(every_kamikaze_has_a_black_outline_all_over_the_hull)
{
    for (enum kamikaze_type type = 0; type < KAMIKAZE_TYPES; type++) {
        begin_quiet(DIFFICULTY_NORMAL);
        summon();
        state->boss.body.hp = 20;
        struct actor *kamikaze = place(type, VEC(0, 0), VEC(-4, 1));
        for (int32_t step = 0; step < 20; step++) {
            kamikaze->at = VEC(860 + 17 * step, 120 + 197 * step % 480);
            expect_outline(80, 24);
            expect_outline(120, 40);
            expect_outline(200, 50);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kamikaze_has_a_black_outline_all_over_the_hull),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
