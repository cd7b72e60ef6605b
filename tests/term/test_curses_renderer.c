/* Canvases go through curses and the filter into libvterm, which must then show exactly them. */
#define _GNU_SOURCE /* NOLINT: for RTLD_NEXT */
#include "base/random.h"
#include "gfx/art.h"
#include "gfx/lettering.h"
#include "support/check.h"
#include "term/curses_renderer.h"
#include "term/filter.h"
#include "term/shading.h"

#include <dlfcn.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <vterm.h>

enum { COLUMNS = 50, ROWS = 12 };

static bool has_few_pairs;
static int32_t spare_rows; /* of the terminal, under those that the renderer knows of */

/* Stands before curses' own function, to give it the limit of an older build. */
int init_pair(short pair, short foreground, short background);

int init_pair(short pair, short foreground, short background)
{
    int (*own)(short, short, short) = NULL;
    *(void **)&own = dlsym(RTLD_NEXT, "init_pair");
    return has_few_pairs && pair > 255 ? -1 : own(pair, foreground, background);
}

static int32_t exact(struct rgb rgb)
{
    return 1 << 24 | rgb.red << 16 | rgb.green << 8 | rgb.blue;
}

static int32_t index_of(const VTermColor *colour)
{
    const bool is_default = VTERM_COLOR_IS_DEFAULT_FG(colour) || VTERM_COLOR_IS_DEFAULT_BG(colour);
    if (is_default)
        return COLOUR_DEFAULT;
    return VTERM_COLOR_IS_RGB(colour)
               ? exact((struct rgb){colour->rgb.red, colour->rgb.green, colour->rgb.blue})
               : colour->indexed.idx;
}

/* What a terminal should have been sent for a pen's colour, as index_of gives it. */
static int32_t sent_for(struct look look, int16_t colour)
{
    if (!look.exact_colours || colour == COLOUR_DEFAULT)
        return colour;
    const struct ink_colours *ink = &art_palette[colour - FIRST_INK_COLOUR];
    return ink->exact ? exact(ink->rgb) : ink->of_256;
}

/* What a terminal makes of a character: the dots that take its foreground. -1 if it is text. */
static int32_t pattern_of(uint32_t glyph)
{
    static const uint32_t quadrants[] = U" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
    static const int32_t rare[] = {1, 2, 3, 20, 40, 63, 64, 128};
    uint32_t octant = 0x1cd00;
    for (int32_t pattern = 0; pattern <= PATTERN_FULL; pattern++) {
        uint32_t own = pattern == 0xc0 ? U'▂' : pattern == 0xfc ? U'▆' : 0;
        if ((pattern & 0x33) == (pattern >> 2 & 0x33))
            own = quadrants[(pattern & 3) | (pattern >> 2 & 12)];
        for (size_t i = 0; i < COUNT_OF(rare); i++)
            own = rare[i] == pattern ? UINT32_MAX : own;
        if (glyph == (own != 0 ? own : octant++))
            return pattern;
    }
    return -1;
}

static void assert_cell(VTerm *terminal, const struct canvas *canvas, int32_t column, int32_t row)
{
    const struct cell cell = canvas_resolve(canvas, column, row);
    const struct look look = canvas->look;
    VTermScreenCell seen;
    vterm_screen_get_cell(vterm_obtain_screen(terminal), (VTermPos){row, column}, &seen);
    const uint32_t glyph = seen.chars[0] ? seen.chars[0] : ' ';
    if (cell.glyph == GLYPH_CONTINUED) {
        assert_int_equal(glyph, UINT32_MAX);
        return;
    }
    assert_false(seen.attrs.underline);
    if (cell.glyph != GLYPH_PIXELS) {
        const struct shade shade = shade_cell(look, cell);
        assert_int_equal(glyph, shade.glyph);
        assert_int_equal(seen.chars[1], cell.mark);
        assert_int_equal(seen.attrs.reverse, shade.pen.reverse);
        assert_int_equal(seen.attrs.bold, shade.pen.bold);
        assert_int_equal(index_of(&seen.fg), sent_for(look, shade.pen.foreground));
        assert_int_equal(index_of(&seen.bg), sent_for(look, shade.pen.background));
        return;
    }
    const int32_t pattern = pattern_of(glyph);
    assert_in_range(pattern, 0, PATTERN_FULL);
    assert_true(canvas->split > 0 || pattern % PATTERN_UPPER_HALF == 0);
    for (int32_t dot = 0; dot < CELL_DOTS; dot++) {
        const bool inked = (pattern >> dot & 1) != seen.attrs.reverse;
        const enum ink ink = cell_dot_ink(cell, dot);
        if (look.depth == DEPTH_MONO)
            assert_int_equal(inked, art_palette[ink].lit_in_mono);
        else
            assert_int_equal(index_of(inked ? &seen.fg : &seen.bg), sent_for(look, shade_paper(look, ink)));
        /* The default foreground is not the default background. */
        assert_true(look.depth == DEPTH_MONO || !inked || index_of(&seen.fg) != COLOUR_DEFAULT);
    }
}

static void scribble(struct canvas *canvas, struct random *random)
{
    /* Braille stands in for dots, but as text it must stay what it is. */
    static const uint32_t letters[] = {'x', '$', '.', U'·', FIRST_BRAILLE + 0x37, U'▀'};
    const int32_t grain = 1 << canvas->split;
    struct canvas dots = canvas_in_dots(canvas);
    for (int32_t i = random_between(random, 1, 30); i > 0; i--) {
        struct rect box = {0};
        box.x = random_between(random, -5, COLUMNS);
        box.y = random_between(random, -3, 2 * ROWS);
        box.width = random_between(random, 1, i % 5 ? 4 : 40);
        box.height = random_between(random, 1, 6);
        const enum ink ink = i % 3 ? (enum ink)random_between(random, INK_BLACK, INK_COUNT - 1) : INK_BLACK;
        if (i % 4 == 0)
            canvas_glyph(canvas, box.x, box.y / 2, letters[i / 4 % (canvas->look.ascii ? 3 : 6)], ink,
                         INK_NONE);
        else
            canvas_fill(&dots,
                        (struct rect){box.x * grain + i % grain, box.y * grain + i / 2 % grain, box.width,
                                      box.height},
                        ink);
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

static void *renderer_state;
static char why[PROBLEM_LINE_SIZE];

static void resize(struct tty_size size)
{
    assert_true(curses_renderer.resize(renderer_state, size, size, why));
}

static VTerm *open_terminal(const char *name, struct canvas *canvas)
{
    struct terminfo terminfo;
    setenv("TERM", name, 1);
    assert_true(terminfo_find(&terminfo, why));
    terminfo = terminfo_with_depth(&terminfo, canvas->look.depth);
    assert_true(terminfo.depth <= canvas->look.depth);
    const enum depth expected = has_few_pairs ? DEPTH_16 : canvas->look.depth;
    renderer_state = curses_renderer.open(&terminfo, &canvas->look, why);
    assert_non_null(renderer_state);
    assert_int_equal(canvas->look.depth, expected);
    resize((struct tty_size){COLUMNS, ROWS});
    assert_true(canvas_resize(canvas, COLUMNS, ROWS));

    VTerm *terminal = vterm_new(ROWS + spare_rows, COLUMNS);
    vterm_set_utf8(terminal, 1);
    vterm_screen_reset(vterm_obtain_screen(terminal), 1);
    return terminal;
}

static void assert_shown(VTerm *terminal, struct frame frame)
{
    const struct canvas *canvas = frame.canvas;
    struct buffer out = {.bytes = NULL};
    const enum frame_result result = curses_renderer.frame(renderer_state, &frame, &out, why);
    assert_int_equal(result, out.length > 0 ? FRAME_ADDED : FRAME_UNCHANGED);
    vterm_input_write(terminal, out.bytes, out.length);
    /* Saving the cursor would replace the shell's, in libvterm. */
    for (size_t i = 1; i < out.length; i++)
        assert_false(out.bytes[i - 1] == '\033' && out.bytes[i] == '7');
    /* A terminal that cannot stop wrapping may have its last cell left alone. */
    for (int32_t at = 0; at < canvas->columns * canvas->rows - 1; at++)
        assert_cell(terminal, canvas, at % canvas->columns, at / canvas->columns);
    VTermPos left_at;
    vterm_state_get_cursorpos(vterm_obtain_state(terminal), &left_at);
    if (result == FRAME_ADDED)
        assert_int_equal(vterm_pos_cmp(left_at, (VTermPos){frame.cursor_row, frame.cursor_column}), 0);
    frame.repaint = false;
    assert_int_equal(curses_renderer.frame(renderer_state, &frame, &out, why), FRAME_UNCHANGED);
    buffer_free(&out);
}

static void close_terminal(VTerm *terminal, struct canvas *canvas)
{
    vterm_free(terminal);
    canvas_free(canvas);
    curses_renderer.close(renderer_state);
}

static void check_terminal(const char *name, struct look look)
{
    struct canvas canvas = {.look = look};
    VTerm *terminal = open_terminal(name, &canvas);
    const struct tty_size size = {COLUMNS, ROWS};
    struct random random = {7};
    for (int32_t frame = 0; frame < 100; frame++) {
        /* As when a link slows down, and recovers. */
        canvas.look.octants = frame / 10 == 6 ? OCTANTS_NEVER : look.octants;
        if (frame % 10 == 0)
            canvas_clear(&canvas);
        if (frame % 50 == 25) {
            static const char stray[] = "\033[H\033[1;7mstray text\033[5;5H";
            vterm_input_write(terminal, stray, strlen(stray));
            resize(size);
        }
        if (frame % 10 > 5 && frame % 2 == 1)
            shift_rows(&canvas, frame % 4 == 1 ? 1 : -1);
        else
            scribble(&canvas, &random);
        assert_shown(terminal, (struct frame){.canvas = &canvas,
                                              .cursor_row = frame % 8,
                                              .cursor_column = frame % 24,
                                              .blocks_spill = frame % 40 < 20});
    }
    close_terminal(terminal, &canvas);
}

static int as_built(void **state __attribute__((unused)))
{
    has_few_pairs = false;
    spare_rows = 0;
    return setlocale(LC_CTYPE, "C.UTF-8") == NULL;
}

TEST(every_terminal_and_depth_shows_exactly_the_canvas)
{
    check_terminal("xterm-256color", (struct look){.depth = DEPTH_256});
    check_terminal("xterm-256color", (struct look){.exact_colours = true, .octants = OCTANTS_ALWAYS});
    check_terminal("tmux-256color", (struct look){.exact_colours = true, .see_through = true});
    check_terminal("xterm-256color", (struct look){.depth = DEPTH_16});
    check_terminal("xterm-256color", (struct look){.depth = DEPTH_MONO});
    check_terminal("xterm-256color", (struct look){.see_through = true});
    check_terminal("xterm-256color", (struct look){.octants = OCTANTS_ALWAYS});
    check_terminal("xterm-256color", (struct look){.octants = OCTANTS_ALWAYS, .see_through = true});
    check_terminal("xterm-256color", (struct look){.depth = DEPTH_MONO, .octants = OCTANTS_ALWAYS});
    check_terminal("tmux-256color", (struct look){.depth = DEPTH_256});
    check_terminal("tmux-256color", (struct look){.see_through = true});
    check_terminal("xterm", (struct look){.depth = DEPTH_8});
    check_terminal("xterm", (struct look){.depth = DEPTH_256});
    check_terminal("screen", (struct look){.depth = DEPTH_8});
    check_terminal("linux", (struct look){.depth = DEPTH_8});
    check_terminal("linux", (struct look){.depth = DEPTH_8, .octants = OCTANTS_ALWAYS});
    check_terminal("rxvt-unicode-256color", (struct look){.octants = OCTANTS_ALWAYS});
    check_terminal("vt100", (struct look){.depth = DEPTH_MONO, .ascii = true});
    assert_non_null(setlocale(LC_CTYPE, "C"));
    check_terminal("xterm-256color", (struct look){.depth = DEPTH_256, .ascii = true});
}

TEST(a_curses_with_256_pairs_gets_sixteen_colours_and_gets_them_right)
{
    has_few_pairs = true;
    check_terminal("xterm-256color", (struct look){.depth = DEPTH_256});
}

/* As when a cast is played in a larger window. */
TEST(a_picture_that_scrolls_whole_is_right_in_a_taller_terminal)
{
    spare_rows = 5;
    struct canvas canvas = {.look = {.depth = DEPTH_256}};
    VTerm *terminal = open_terminal("xterm-256color", &canvas);
    for (int32_t frame = 0; frame < 4; frame++) {
        for (int32_t row = 0; row < ROWS; row++)
            for (int32_t column = 0; column < COLUMNS - 1; column++)
                canvas_glyph(&canvas, column, row, (uint32_t)('a' + row + frame), INK_SKY, INK_BLACK);
        assert_shown(terminal, (struct frame){.canvas = &canvas});
    }
    close_terminal(terminal, &canvas);
}

static void check_patterns(struct look look, enum ink ink, enum ink paper)
{
    struct canvas canvas = {.look = look};
    VTerm *terminal = open_terminal("xterm-256color", &canvas);
    struct canvas dots = canvas_in_dots(&canvas);
    for (int32_t pattern = 0; pattern <= PATTERN_FULL; pattern++) {
        const int32_t column = pattern % COLUMNS, row = pattern / COLUMNS;
        for (int32_t dot = 0; dot < CELL_DOTS; dot++)
            canvas_pixel(&dots, 2 * column + dot % 2, 4 * row + dot / 2, pattern >> dot & 1 ? ink : paper);
        for (int32_t dot = 0; dot < CELL_DOTS; dot++)
            assert_int_equal(cell_dot_ink(canvas_resolve(&canvas, column, row), dot),
                             pattern >> dot & 1 ? ink : paper);
    }
    assert_shown(terminal, (struct frame){.canvas = &canvas});
    close_terminal(terminal, &canvas);
}

TEST(all_256_patterns_of_two_inks_come_out_exactly)
{
    for (int32_t i = 0; i < 2; i++) {
        const struct look look = {.octants = OCTANTS_ALWAYS, .see_through = i == 1};
        check_patterns(look, INK_YELLOW, INK_BLACK);
        check_patterns(look, INK_NAVY, INK_DANGER);
    }
}

TEST(every_cell_is_reached_in_tiny_and_in_large_windows)
{
    static const struct tty_size sizes[] = {{254, 128}, {257, 128}, {257, 64}, {100, 40},
                                            {2, 2},     {7, 3},     {8, 3},    {9, 3}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        struct canvas canvas = {.look = {.depth = DEPTH_256}};
        VTerm *terminal = open_terminal("xterm-256color", &canvas);
        const struct tty_size size = sizes[i];
        vterm_set_size(terminal, size.rows, size.columns);
        resize(size);
        assert_true(canvas_resize(&canvas, size.columns, size.rows));
        for (int32_t frame = 0; frame < 8; frame++) {
            for (int32_t at = frame; at < size.columns * size.rows; at += 8)
                canvas_pixel(&canvas, at % size.columns, at / size.columns * 2,
                             frame % 2 ? INK_RED : INK_SKY);
            assert_shown(terminal, (struct frame){.canvas = &canvas,
                                                  .cursor_row = ('$' - frame % 2) % size.rows,
                                                  .cursor_column = ('<' - frame % 2) % size.columns});
        }
        close_terminal(terminal, &canvas);
    }
}

TEST(wide_and_combining_characters_are_whole_in_every_column)
{
    static const char *const names[] = {"xterm-256color", "tmux-256color"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        struct canvas canvas = {.look = {.depth = DEPTH_256}};
        VTerm *terminal = open_terminal(names[i], &canvas);
        for (int32_t frame = 0; frame < 3 * COLUMNS; frame++) {
            canvas_clear(&canvas);
            text_draw(&canvas, frame / 3, 2, frame % 3 == 1 ? INK_RED : INK_SKY, INK_BLACK,
                      "日本e\xcc\x81 x⠷\xcc\x80");
            assert_shown(terminal, (struct frame){.canvas = &canvas,
                                                  .cursor_row = 2,
                                                  .cursor_column = frame % COLUMNS,
                                                  .repaint = frame % 3 == 2});
        }
        close_terminal(terminal, &canvas);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(every_terminal_and_depth_shows_exactly_the_canvas, as_built),
        cmocka_unit_test_setup(a_curses_with_256_pairs_gets_sixteen_colours_and_gets_them_right, as_built),
        cmocka_unit_test_setup(a_picture_that_scrolls_whole_is_right_in_a_taller_terminal, as_built),
        cmocka_unit_test_setup(all_256_patterns_of_two_inks_come_out_exactly, as_built),
        cmocka_unit_test_setup(every_cell_is_reached_in_tiny_and_in_large_windows, as_built),
        cmocka_unit_test_setup(wide_and_combining_characters_are_whole_in_every_column, as_built),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
