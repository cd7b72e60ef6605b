/* Canvases go through curses and the filter into libvterm, which must then show exactly them. */
#include "base/random.h"
#include "gfx/art.h"
#include "support/check.h"
#include "term/screen.h"
#include "term/shading.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <vterm.h>

enum { COLUMNS = 50, ROWS = 12 };

static int32_t index_of(const VTermColor *colour)
{
    const bool is_default = VTERM_COLOR_IS_DEFAULT_FG(colour) || VTERM_COLOR_IS_DEFAULT_BG(colour);
    return is_default ? COLOUR_DEFAULT : colour->indexed.idx;
}

static void assert_cell(VTerm *terminal, const struct canvas *canvas, int32_t column, int32_t row)
{
    const struct cell cell = canvas_resolve(canvas, column, row);
    const enum depth depth = canvas->look.depth;
    VTermScreenCell seen;
    vterm_screen_get_cell(vterm_obtain_screen(terminal), (VTermPos){row, column}, &seen);
    const uint32_t glyph = seen.chars[0] ? seen.chars[0] : ' ';
    if (cell.glyph != GLYPH_PIXELS || depth == DEPTH_MONO) {
        const struct shade shade = shade_cell(depth, cell);
        assert_int_equal(glyph, shade.glyph);
        assert_int_equal(seen.attrs.reverse, shade.pen.reverse);
        assert_int_equal(index_of(&seen.fg), shade.pen.foreground);
        assert_int_equal(index_of(&seen.bg), shade.pen.background);
        return;
    }
    assert_int_equal(index_of(glyph == U'▀' || glyph == U'█' ? &seen.fg : &seen.bg),
                     shade_colour(depth, cell.ink));
    assert_int_equal(index_of(glyph == U'▄' || glyph == U'█' ? &seen.fg : &seen.bg),
                     shade_colour(depth, cell.paper));
}

static void scribble(struct canvas *canvas, struct random *random)
{
    for (int32_t i = random_between(random, 1, 30); i > 0; i--) {
        struct rect box = {0};
        box.x = random_between(random, -5, COLUMNS);
        box.y = random_between(random, -3, 2 * ROWS);
        box.width = random_between(random, 1, i % 5 ? 4 : 40);
        box.height = random_between(random, 1, 6);
        const enum ink ink = i % 3 ? (enum ink)random_between(random, INK_BLACK, INK_COUNT - 1) : INK_BLACK;
        if (i % 4 == 0)
            canvas_glyph(canvas, box.x, box.y / 2, 'x', ink, INK_NONE);
        else
            canvas_fill(canvas, box, ink);
    }
}

/* curses scrolls the terminal for this, and the new lines take whatever background is set. */
static void shift_rows(struct canvas *canvas, int32_t by)
{
    const size_t size = (size_t)(ROWS - 2 - magnitude(by)) * COLUMNS * sizeof(struct cell);
    memmove(canvas_cell(canvas, 0, 1 + max_of(0, by)), canvas_cell(canvas, 0, 1 + max_of(0, -by)), size);
    uint8_t *inks = canvas->inks;
    const ptrdiff_t dots = 2 * canvas_dots_across(canvas) << canvas->split;
    memmove(inks + (1 + max_of(0, by)) * dots, inks + (1 + max_of(0, -by)) * dots,
            (size_t)((ROWS - 2 - magnitude(by)) * dots));
    canvas_erase(canvas, (struct rect){0, by > 0 ? 1 : ROWS - 1 + by, COLUMNS, magnitude(by)}, INK_BLACK);
}

static void check_terminal(const char *name, struct look look)
{
    static struct screen screen;
    struct terminfo terminfo;
    char why[PROBLEM_LINE_SIZE];
    setenv("TERM", name, 1);
    assert_true(terminfo_find(&terminfo, why));
    terminfo = terminfo_with_depth(&terminfo, look.depth);
    assert_true(terminfo.depth <= look.depth);
    struct canvas canvas = {.look = look};
    const struct tty_size size = {COLUMNS, ROWS};
    assert_true(screen_open(&screen, &terminfo, look) && screen_resize(&screen, size, size) &&
                canvas_resize(&canvas, COLUMNS, ROWS));

    VTerm *terminal = vterm_new(ROWS, COLUMNS);
    vterm_set_utf8(terminal, 1);
    vterm_screen_reset(vterm_obtain_screen(terminal), 1);
    struct random random = {7};
    struct buffer out = {.bytes = NULL};
    for (int32_t frame = 0; frame < 150; frame++) {
        if (frame % 10 == 0)
            canvas_clear(&canvas);
        if (frame % 50 == 25)
            assert_true(screen_resize(&screen, size, size));
        if (frame % 10 > 5 && frame % 2 == 1)
            shift_rows(&canvas, frame % 4 == 1 ? 1 : -1);
        else
            scribble(&canvas, &random);
        screen_put(&screen, &canvas);
        out.length = 0;
        screen_update(&screen, 1 + frame % 8, frame % 32, &out);
        vterm_input_write(terminal, out.bytes, out.length);
        /* A terminal that cannot stop wrapping may have its last cell left alone. */
        for (int32_t at = 0; at < COLUMNS * ROWS - 1; at++)
            assert_cell(terminal, &canvas, at % COLUMNS, at / COLUMNS);
        assert_false(screen_put(&screen, &canvas));
    }
    vterm_free(terminal);
    buffer_free(&out);
    canvas_free(&canvas);
    screen_close(&screen);
}

TEST(every_terminal_and_depth_shows_exactly_the_canvas)
{
    assert_non_null(setlocale(LC_CTYPE, "C.UTF-8"));
    check_terminal("xterm-256color", (struct look){.depth = DEPTH_256});
    check_terminal("xterm-256color", (struct look){.depth = DEPTH_16});
    check_terminal("xterm-256color", (struct look){.depth = DEPTH_MONO});
    check_terminal("tmux-256color", (struct look){.depth = DEPTH_256});
    check_terminal("xterm", (struct look){.depth = DEPTH_8});
    check_terminal("xterm", (struct look){.depth = DEPTH_256});
    check_terminal("screen", (struct look){.depth = DEPTH_8});
    check_terminal("linux", (struct look){.depth = DEPTH_8});
    check_terminal("vt100", (struct look){.depth = DEPTH_MONO, .ascii = true});
    assert_non_null(setlocale(LC_CTYPE, "C"));
    check_terminal("xterm-256color", (struct look){.depth = DEPTH_256, .ascii = true});
}

static void assert_filtered(const char *from_curses, const char *expected)
{
    struct filter filter;
    struct buffer out = {.bytes = NULL};
    filter_init(&filter, 231, 16);
    filter_run(&filter, from_curses, strlen(from_curses), &out);
    buffer_add(&out, "", 1);
    assert_string_equal(out.bytes, expected);
    buffer_free(&out);
}

TEST(colours_are_sent_only_when_a_glyph_needs_them)
{
    assert_filtered("\033[38;5;20m\033[48;5;30m▀\033[38;5;30m\033[48;5;20m▀", "\033[38;5;20;48;5;30m▀▄");
    assert_filtered("\033[38;5;20m\033[48;5;16m▀\033[38;5;231m\033[48;5;20m \033[48;5;16m ",
                    "\033[38;5;20;48;5;16m▀\033[48;5;20m \033[48;5;16m ");
    assert_filtered("\033(B\033[m\033[31m\033[44m\033[K\033[5;6H", "\033[44m\033[K\033[5;6H");
}

TEST(repeats_are_spelled_out)
{
    assert_filtered("-\033[4b|", "\033[38;5;231;48;5;16m-----|");
}

TEST(only_enemy_fire_has_its_colour_at_any_depth)
{
    for (enum depth depth = DEPTH_256; depth < DEPTH_MONO; depth++)
        for (enum ink ink = INK_BLACK; ink < INK_COUNT; ink++)
            assert_int_equal(shade_colour(depth, ink) == shade_colour(depth, INK_DANGER), ink == INK_DANGER);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_terminal_and_depth_shows_exactly_the_canvas),
        cmocka_unit_test(colours_are_sent_only_when_a_glyph_needs_them),
        cmocka_unit_test(repeats_are_spelled_out),
        cmocka_unit_test(only_enemy_fire_has_its_colour_at_any_depth),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
