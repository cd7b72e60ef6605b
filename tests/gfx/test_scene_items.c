/* Wrapped text, and items that only some views show. */
#include "gfx/painter_text.h"
#include "support/check.h"

#include <string.h>

static struct canvas canvas;
static struct scene scene;

static void paint(int32_t columns, int32_t rows, struct look look, struct item item)
{
    canvas.look = look;
    assert_true(canvas_resize(&canvas, columns, rows));
    canvas_clear(&canvas);
    const struct viewport viewport = viewport_fit(VEC(1280, 720), (struct rect){0, 0, columns, rows});
    item.layer = LAYER_LABELS;
    item.ink = INK_WHITE;
    item.at = VEC(640, 0);
    scene_clear(&scene);
    scene_add(&scene, item);
    painter_words(&(struct painter){.canvas = &canvas, .viewport = &viewport}, &scene);
}

/* Its characters, without the gaps on either side. */
static const char *row_text(int32_t row)
{
    static char text[100];
    size_t length = 0;
    for (int32_t column = 0; column < canvas.columns; column++) {
        const uint32_t glyph = canvas_cell(&canvas, column, row)->glyph;
        text[column] = (char)(glyph == GLYPH_PIXELS ? ' ' : glyph);
        length = text[column] == ' ' ? length : (size_t)column + 1;
    }
    text[length] = '\0';
    return text + strspn(text, " ");
}

TEST(a_paragraph_breaks_between_words_and_cuts_only_one_that_cannot_fit)
{
    /* Ten columns wide. */
    paint(80, 23, (struct look){0},
          (struct item){.shape = SHAPE_PARAGRAPH,
                        .size = VEC(160, 0),
                        .rows_down = 2,
                        .words = "Sparks fly to you unmistakably"});
    static const char *const rows[] = {"", "", "Sparks fly", "to you", "unmistakab", "ly", ""};
    for (int32_t row = 0; row < (int32_t)COUNT_OF(rows); row++)
        assert_string_equal(row_text(row), rows[row]);
}

static bool is_drawn(enum shown_in shown, int32_t columns, int32_t rows, struct look look)
{
    paint(columns, rows, look, (struct item){.shape = SHAPE_TEXT, .shown = shown, .text = "x"});
    return row_text(0)[0] == 'x';
}

TEST(lively_items_go_with_reduced_motion_and_on_a_slow_link)
{
    assert_true(is_drawn(SHOWN_LIVELY, 80, 23, (struct look){0}));
    assert_false(is_drawn(SHOWN_LIVELY, 80, 23, (struct look){.calm = true}));
    assert_false(is_drawn(SHOWN_LIVELY, 80, 23, (struct look){.lite = true}));
    assert_true(is_drawn(SHOWN_ALWAYS, 80, 23, (struct look){.calm = true, .lite = true}));
}

TEST(roomy_and_cramped_items_take_turns)
{
    assert_true(is_drawn(SHOWN_ROOMY, 80, 23, (struct look){0}));
    assert_false(is_drawn(SHOWN_CRAMPED, 80, 23, (struct look){0}));
    assert_false(is_drawn(SHOWN_ROOMY, 40, 11, (struct look){0}));
    assert_true(is_drawn(SHOWN_CRAMPED, 40, 11, (struct look){0}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_paragraph_breaks_between_words_and_cuts_only_one_that_cannot_fit),
        cmocka_unit_test(lively_items_go_with_reduced_motion_and_on_a_slow_link),
        cmocka_unit_test(roomy_and_cramped_items_take_turns),
    };
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    canvas_free(&canvas);
    return failed;
}
