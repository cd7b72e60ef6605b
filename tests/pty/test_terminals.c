/* Each kind of terminal and locale is playable, and is sent only what it can show. */
#include "base/numbers.h"
#include "support/check.h"
#include "support/piped.h"
#include "support/playing.h"

#include <string.h>

/* No frame waits for an answer, but the pacer lets few go before one. */
enum { FRAMES_TO_HEAR = 8 };

static const struct kind {
    const char *variable;
    int32_t colours; /* 0: none */
    enum { BLOCKS, ASCII, EITHER } glyphs;
} kinds[] = {
    {"TERM=xterm-256color", 256, BLOCKS},
    {"TERM=xterm-kitty", 256, BLOCKS},
    {"TERM=tmux-256color", 256, BLOCKS},
    {"TERM=never-heard-of", 256, BLOCKS},
    {"TERM=xterm", 256, BLOCKS},
    {"TERM=mlterm", 256, BLOCKS},
    {"TERM=screen", 256, BLOCKS},
    {"TERM=linux", 8, BLOCKS},
    {"TERM=vt100", 0, EITHER},
    {"NO_COLOR=1", 0, BLOCKS},
    {"LANG=C", 256, ASCII},
    {"LANG", 256, BLOCKS},
    {"LANG=xx_YY.UTF-8", 256, EITHER},
};

/* Nothing of the terminal's own background may show where there are colours: it may be white. */
static void assert_clean(struct terminal *terminal, struct kind kind)
{
    int32_t highest = DEFAULT_COLOUR, unpainted = 0, blocks = 0, beyond_ascii = 0;
    for (int32_t i = 0; i < 80 * 24; i++) {
        const struct terminal_cell cell = terminal_cell(terminal, i % 80, i / 80);
        highest = max_of(highest, max_of(cell.foreground, cell.background));
        unpainted += cell.background == DEFAULT_COLOUR;
        blocks += cell.character == U'▀' || cell.character == U'▄';
        beyond_ascii += cell.character > '~';
    }
    const bool colours_suit = kind.colours == 0
                                  ? highest == DEFAULT_COLOUR
                                  : unpainted == 0 && highest < kind.colours && highest >= kind.colours / 4;
    const bool glyphs_suit = (kind.glyphs != ASCII && blocks > 0) || (kind.glyphs != BLOCKS && !beyond_ascii);
    const bool garbled = terminal_shows(terminal, "M-") || terminal_shows(terminal, "$<") ||
                         terminal_shows(terminal, "\uFFFD") || terminal_traffic(terminal).repeats > 0;
    if (!colours_suit || !glyphs_suit || garbled)
        terminal_fail(terminal, "%s: highest colour %d, %d cells unpainted, %d beyond ASCII, %zu uses of REP",
                      kind.variable, highest, unpainted, beyond_ascii, terminal_traffic(terminal).repeats);
}

/* In any look: something has stayed in the field's bottom left corner for longer than a bee takes to pass. */
static bool ship_rests_at_wall(const struct terminal *terminal, double *empty_at)
{
    const struct terminal_area field = playing_field(terminal);
    const struct terminal_cell cell = terminal_cell(terminal, field.left + 2, field.bottom);
    const struct terminal_cell blank = terminal_cell(terminal, 0, field.bottom);
    const bool empty = cell.character == ' ' && cell.background == blank.background && !cell.reverse;
    if (empty || cell.character == '.' || cell.character == U'·')
        *empty_at = stopwatch_now();
    return stopwatch_now() - *empty_at > 0.4;
}

static void play_side_by_side(const struct kind *first, size_t count)
{
    struct terminal *terminals[COUNT_OF(kinds)];
    for (size_t i = 0; i < count; i++) {
        terminals[i] = menu_open((struct terminal_options){.environment = WORDS(first[i].variable)});
        terminal_await_frames(terminals[i], FRAMES_TO_HEAR);
        assert_clean(terminals[i], first[i]);
    }
    for (size_t i = 0; i < count; i++) {
        playing_start(terminals[i]);
        terminal_press(terminals[i], K_LEFT);
    }
    for (size_t i = 0; i < count; i++) {
        double empty_at = stopwatch_now();
        PLAYING_AWAIT(terminals[i], K_LEFT, ship_rests_at_wall(terminals[i], &empty_at));
        PLAYING_AWAIT(terminals[i], K_LEFT, terminal_score(terminals[i]) >= 100);
        terminal_release(terminals[i], K_LEFT);
        assert_clean(terminals[i], first[i]);
        playing_quit(terminals[i]);
    }
}

TEST(each_kind_is_playable_and_clean)
{
    enum { AT_ONCE = 3 };
    for (size_t i = 0; i < COUNT_OF(kinds); i += AT_ONCE)
        play_side_by_side(kinds + i, (size_t)min_of(AT_ONCE, (int32_t)(COUNT_OF(kinds) - i)));
}

TEST(flags_choose_the_look)
{
    static const char *const flags[] = {"--color=16", "--color=8", "--color=mono", "--glyphs=ascii"};
    static const struct kind looks[] = {{"", 16, BLOCKS}, {"", 8, BLOCKS}, {"", 0, BLOCKS}, {"", 256, ASCII}};
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        struct terminal *terminal =
            playing_open((struct terminal_options){.command = CLASSIC_WORDS(flags[i])});
        assert_clean(terminal, (struct kind){flags[i], looks[i].colours, looks[i].glyphs});
        playing_quit(terminal);
    }
}

static void assert_one_line_naming(const char *text, size_t length, const char *cause)
{
    assert_non_null(strstr(text, cause));
    assert_ptr_equal(strchr(text, '\n'), text + length - 1);
    assert_null(strchr(text, '\033'));
}

TEST(only_an_unset_or_dumb_term_is_refused)
{
    static const char *const refused[][2] = {{"TERM", "TERM"}, {"TERM=", "TERM"}, {"TERM=dumb", "dumb"}};
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        struct terminal *terminal = terminal_open(
            (struct terminal_options){.command = WORDS(PROGRAM), .environment = WORDS(refused[i][0])});
        assert_int_equal(terminal_await_exit(terminal), 1);
        const struct terminal_traffic said = terminal_traffic(terminal);
        assert_one_line_naming(said.bytes, said.length, refused[i][1]);
        assert_restored(terminal);
        terminal_close(terminal);
    }
}

TEST(a_pipe_is_not_a_terminal)
{
    struct piped_result result = piped_run((struct piped_options){.command = WORDS(PROGRAM)});
    assert_int_equal(result.status, 1);
    assert_string_equal(result.out, "");
    assert_one_line_naming(result.err, strlen(result.err), "terminal");
    piped_free(&result);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_is_playable_and_clean),
        cmocka_unit_test(flags_choose_the_look),
        cmocka_unit_test(only_an_unset_or_dumb_term_is_refused),
        cmocka_unit_test(a_pipe_is_not_a_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
