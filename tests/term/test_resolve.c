/* Cells of octants that hold more inks than a terminal can show. */
#include "base/random.h"
#include "gfx/resolve.h"
#include "support/check.h"

static struct canvas canvas;

static struct canvas open_cell(void)
{
    canvas.look.octants = OCTANTS_ALWAYS;
    assert_true(canvas_resize(&canvas, 1, 1));
    return canvas_in_dots(&canvas);
}

/* Each ink belongs to one rank here, so that a cell tells which rank it shows. */
static enum rank rank_of(uint8_t ink)
{
    return ink == INK_DANGER ? RANK_DANGER : (enum rank)(ink % RANK_DANGER);
}

static void with_random_cells(bool with_fire, void (*check)(uint8_t drawn, uint8_t shown))
{
    struct random random = {1};
    struct canvas dots = open_cell();
    for (int32_t i = 0; i < 20000; i++) {
        for (int32_t dot = 0; dot < CELL_DOTS; dot++) {
            const bool fire = with_fire && random_chance(&random, 15);
            const uint8_t ink =
                fire ? INK_DANGER : (uint8_t)random_between(&random, INK_BLACK, INK_DANGER - 1);
            dots.rank = rank_of(ink);
            canvas_pixel(&dots, dot % 2, dot / 2, ink);
        }
        const struct cell cell = canvas_resolve(&canvas, 0, 0);
        for (int32_t dot = 0; dot < CELL_DOTS; dot++)
            check(canvas_dot(&canvas, dot % 2, dot / 2).ink, cell_dot_ink(cell, dot));
    }
    canvas_free(&canvas);
}

static void check_fire_and_player(uint8_t drawn, uint8_t shown)
{
    assert_int_equal(shown == INK_DANGER, drawn == INK_DANGER);
    assert_false(rank_of(drawn) == RANK_PLAYER && rank_of(shown) == RANK_SCENERY);
}

TEST(enemy_fire_is_never_lost_or_feigned_and_the_player_never_fades_into_scenery)
{
    with_random_cells(true, check_fire_and_player);
}

static void check_outline(uint8_t drawn, uint8_t shown)
{
    assert_int_equal(rank_of(shown) == RANK_SCENERY, rank_of(drawn) == RANK_SCENERY);
}

TEST(an_outline_is_exact_wherever_it_falls_in_a_cell)
{
    with_random_cells(false, check_outline);
}

TEST(an_ink_that_must_go_takes_the_nearest_that_stays)
{
    static const enum ink inks[CELL_DOTS] = {INK_NAVY,  INK_NAVY,   INK_NAVY,   INK_INDIGO,
                                             INK_LEMON, INK_YELLOW, INK_YELLOW, INK_YELLOW};
    struct canvas dots = open_cell();
    for (int32_t dot = 0; dot < CELL_DOTS; dot++)
        canvas_pixel(&dots, dot % 2, dot / 2, inks[dot]);
    for (int32_t dot = 0; dot < CELL_DOTS; dot++)
        assert_int_equal(cell_dot_ink(canvas_resolve(&canvas, 0, 0), dot), dot < 4 ? INK_NAVY : INK_YELLOW);
    canvas_free(&canvas);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(enemy_fire_is_never_lost_or_feigned_and_the_player_never_fades_into_scenery),
        cmocka_unit_test(an_outline_is_exact_wherever_it_falls_in_a_cell),
        cmocka_unit_test(an_ink_that_must_go_takes_the_nearest_that_stays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
