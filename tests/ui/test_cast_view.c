/* The cast that floats beside a game's menu. */
#include "gfx/resolve.h"
#include "modes/registry.h"
#include "support/check.h"
#include "ui/widgets/cast_view.h"

/* The cells that a game's lead takes beside the shortest menu of 80x24, or only those that need octants. */
static int32_t cells_of_lead(const struct mode *mode, enum octants octants, bool only_fine)
{
    struct canvas canvas = {.look = {.octants = octants}};
    struct guide guide = mode->guide;
    guide.cast_count = 1;
    assert_true(canvas_resize(&canvas, 80, 24));
    cast_view_draw(&canvas, &guide, (struct rect){24, 6, 31, 13}, 5, 0);
    int32_t count = 0;
    for (int32_t at = 0; at < canvas.columns * canvas.rows; at++) {
        const struct cell cell = canvas_resolve(&canvas, at % canvas.columns, at / canvas.columns);
        count += only_fine ? cell.pattern != 0 && cell.pattern != PATTERN_UPPER_HALF
                           : cell.ink != INK_BLACK || cell.paper != INK_BLACK;
    }
    canvas_free(&canvas);
    return count;
}

TEST(every_games_lead_is_shown_and_in_octants_where_there_are_any)
{
    for (size_t i = 0; i < all_modes.count; i++) {
        assert_true(cells_of_lead(all_modes.list[i], OCTANTS_NEVER, false) > 0);
        assert_true(cells_of_lead(all_modes.list[i], OCTANTS_WHERE_FINER, true) > 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_games_lead_is_shown_and_in_octants_where_there_are_any),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
