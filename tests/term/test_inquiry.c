/* What the look becomes, for each thing that a terminal may say of itself. */
#include "support/check.h"
#include "term/display_options.h"

#include <stdlib.h>
#include <string.h>

enum { LETTER_ROW = 1, BLOCK_ROW = 2, START = 33 };

static struct look look_of(const char *term, const struct inquiry *inquiry, struct display_options wanted)
{
    struct terminfo terminfo;
    char why[PROBLEM_LINE_SIZE];
    unsetenv("NO_COLOR");
    setenv("TERM", term, 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    terminfo_set_locale();
    assert_true(terminfo_find(&terminfo, why));
    return display_options_resolve(wanted, inquiry, &terminfo);
}

TEST(octants_are_for_the_versions_known_to_draw_them)
{
    static const char *const drawing[] = {"kitty(0.40.0)", "kitty(1.0.0)",
                                          "foot(1.20.0)",  "foot(1.21.0-3-gabc)",
                                          "ghostty 1.2.0", "ghostty 2.0.0-main+5cb2fa6f",
                                          "VTE(7800)",     "VTE(8001)"};
    static const char *const others[] = {"kitty(0.39.1)",
                                         "kitty(0.5.0)",
                                         "foot(1.19.0)",
                                         "foot(1.9.2)",
                                         "ghostty 1.1.3",
                                         "VTE(7600)",
                                         "XTerm(379)",
                                         "tmux 3.5a",
                                         "Konsole 25.04.2",
                                         "kitty(",
                                         "kitty(-1.99)",
                                         "not kitty(0.41.1)",
                                         ""};
    struct inquiry inquiry = {.identified = false};
    for (size_t i = 0; i < COUNT_OF(drawing); i++) {
        inquiry_name(&inquiry, drawing[i]);
        assert_int_equal(look_of("xterm-256color", &inquiry, (struct display_options){0}).octants,
                         OCTANTS_WHERE_FINER);
    }
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        inquiry_name(&inquiry, others[i]);
        assert_int_equal(look_of("xterm-256color", &inquiry, (struct display_options){0}).octants,
                         OCTANTS_NEVER);
    }
}

TEST(an_answer_gives_256_colours_but_not_to_an_old_screen_or_a_console)
{
    struct inquiry inquiry = {.identified = false};
    assert_int_equal(look_of("xterm", &inquiry, (struct display_options){0}).depth, DEPTH_8);
    setenv("COLORTERM", "truecolor", 1);
    inquiry_attributes(&inquiry, 'S', 40003);
    assert_int_equal(look_of("screen", &inquiry, (struct display_options){0}).depth, DEPTH_8);
    inquiry_attributes(&inquiry, 'S', 40900);
    assert_int_equal(look_of("screen", &inquiry, (struct display_options){0}).depth, DEPTH_256);
    assert_int_equal(look_of("xterm", &inquiry, (struct display_options){0}).depth, DEPTH_256);
    assert_int_equal(look_of("tmux", &inquiry, (struct display_options){0}).depth, DEPTH_256);
    assert_int_equal(look_of("linux", &inquiry, (struct display_options){0}).depth, DEPTH_8);
    assert_int_equal(look_of("vt100", &inquiry, (struct display_options){0}).depth, DEPTH_MONO);
}

static enum depth depth_of(const char *term, const struct inquiry *inquiry)
{
    return look_of(term, inquiry, (struct display_options){0}).depth;
}

/* Where the system lacks an entry, xterm-256color is taken. Those of the last few are everywhere. */
TEST(any_emulator_that_answers_gets_256_colours_whatever_its_name)
{
    static const char *const names[] = {"mlterm", "mrxvt",       "teraterm",   "screen.mlterm", "Eterm",
                                        "rxvt",   "xterm-color", "screen-bce", "cygwin"};
    struct inquiry inquiry = {.identified = false};
    assert_int_equal(depth_of("rxvt", &inquiry), DEPTH_8);
    inquiry_attributes(&inquiry, 24, 279);
    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_int_equal(depth_of(names[i], &inquiry), DEPTH_256);
}

static bool has_entry(const char *term)
{
    struct terminfo terminfo;
    char why[PROBLEM_LINE_SIZE];
    setenv("TERM", term, 1);
    return terminfo_find(&terminfo, why) && strcmp(terminfo.name, term) == 0;
}

TEST(a_term_that_says_less_is_believed)
{
    static const struct {
        const char *name;
        enum depth depth;
    } terms[] = {{"xterm-mono", DEPTH_MONO},  {"rxvt-m", DEPTH_MONO},      {"vt220", DEPTH_MONO},
                 {"xterm-16color", DEPTH_16}, {"xterm-88color", DEPTH_16}, {"rxvt-unicode", DEPTH_16},
                 {"screen.linux", DEPTH_8},   {"wsvt25", DEPTH_8},         {"vt525", DEPTH_MONO}};
    struct inquiry inquiry = {.identified = false};
    inquiry_name(&inquiry, "XTerm(379)");
    assert_true(has_entry("xterm-mono"));
    for (size_t i = 0; i < COUNT_OF(terms); i++)
        if (has_entry(terms[i].name))
            assert_int_equal(depth_of(terms[i].name, &inquiry), terms[i].depth);
}

TEST(an_entry_with_more_colours_erases_in_colour_only_if_the_terminals_own_does)
{
    static const char *const names[] = {"mlterm", "screen.xterm-new", "ansi",
                                        "cygwin", "xterm-color",      "rxvt"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        struct terminfo own;
        char why[PROBLEM_LINE_SIZE];
        setenv("TERM", names[i], 1);
        assert_true(terminfo_find(&own, why));
        const struct terminfo richer = terminfo_with_depth(&own, DEPTH_256);
        assert_int_equal(richer.depth, DEPTH_256);
        assert_true(own.erases_in_colour || !richer.erases_in_colour);
    }
}

TEST(gnu_screen_is_not_sent_colours_that_it_would_cut_down)
{
    struct inquiry inquiry = {.identified = false};
    unsetenv("COLORTERM");
    inquiry_attributes(&inquiry, 'S', 40900);
    assert_int_equal(look_of("screen", &inquiry, (struct display_options){0}).depth, DEPTH_8);
    assert_int_equal(look_of("screen.xterm-256color", &inquiry, (struct display_options){0}).depth,
                     DEPTH_256);
    inquiry_attributes(&inquiry, 'T', 0);
    assert_int_equal(look_of("screen", &inquiry, (struct display_options){0}).depth, DEPTH_256);
}

static bool gets_exact_colours(const char *term, const struct inquiry *inquiry)
{
    return look_of(term, inquiry, (struct display_options){0}).exact_colours;
}

TEST(exact_colours_follow_colorterm_terminfo_or_the_name_but_never_reach_gnu_screen)
{
    struct inquiry inquiry = {.identified = false};
    unsetenv("COLORTERM");
    unsetenv("TMUX");
    assert_false(gets_exact_colours("xterm-256color", &inquiry));
    assert_true(gets_exact_colours("xterm-direct", &inquiry));
    inquiry_name(&inquiry, "tmux 3.3a");
    assert_false(gets_exact_colours("tmux-256color", &inquiry));
    inquiry_name(&inquiry, "VTE(7006)");
    assert_true(gets_exact_colours("xterm", &inquiry));
    assert_false(look_of("xterm", &inquiry, (struct display_options){.has_depth = true}).exact_colours);

    inquiry = (struct inquiry){.identified = false};
    setenv("COLORTERM", "truecolor", 1);
    assert_true(gets_exact_colours("xterm-256color", &inquiry));
    assert_false(gets_exact_colours("linux", &inquiry) || gets_exact_colours("screen-256color", &inquiry));
    inquiry_attributes(&inquiry, 'S', 40900);
    assert_false(gets_exact_colours("xterm-256color", &inquiry));
    const struct display_options asked = {.has_depth = true, .exact_colours = true};
    assert_true(look_of("xterm", &inquiry, asked).exact_colours);
}

TEST(auto_wishes_for_pixels_only_in_the_versions_that_were_tried)
{
    static const struct {
        const char *name;
        bool tried;
    } terminals[] = {{"kitty(0.26.5)", true},  {"kitty(0.41.1)", true},  {"Konsole 22.12.3", true},
                     {"kitty(0.19.3)", false}, {"ghostty 1.2.0", false}, {"Konsole 22.04.0", false}};
    for (size_t i = 0; i < COUNT_OF(terminals); i++) {
        struct inquiry inquiry = {.identified = false};
        inquiry_name(&inquiry, terminals[i].name);
        assert_int_equal(look_of("xterm", &inquiry, (struct display_options){0}).pixels, terminals[i].tried);
        assert_true(look_of("xterm", &inquiry, (struct display_options){.glyphs = GLYPHS_PIXELS}).pixels);
        assert_false(look_of("xterm", &inquiry, (struct display_options){.glyphs = GLYPHS_BLOCKS}).pixels);
    }
}

TEST(the_users_choice_wins_over_any_answer)
{
    struct inquiry inquiry = {.identified = false};
    assert_int_equal(look_of("xterm", &inquiry, (struct display_options){.glyphs = GLYPHS_OCTANTS}).octants,
                     OCTANTS_ALWAYS);
    inquiry_name(&inquiry, "kitty(0.41.1)");
    inquiry.widths[PROBE_BLOCK] = WIDTH_MORE;
    assert_true(look_of("xterm", &inquiry, (struct display_options){0}).ascii);
    const struct look look =
        look_of("xterm", &inquiry,
                (struct display_options){.has_depth = true, .depth = DEPTH_8, .glyphs = GLYPHS_BLOCKS});
    assert_int_equal(look.depth, DEPTH_8);
    assert_int_equal(look.octants, OCTANTS_NEVER);
    assert_false(look.ascii);
}

static bool asks_about(struct inquiry *inquiry, const char *character)
{
    struct buffer out = {.bytes = NULL};
    inquiry_measure(inquiry, false, &out);
    buffer_add(&out, "", 1);
    const bool asks = strstr(out.bytes, character) != NULL;
    buffer_free(&out);
    return asks;
}

TEST(with_no_locale_a_block_is_printed_only_once_utf8_is_certain)
{
    for (int32_t letter = 1; letter <= 2; letter++) {
        struct inquiry inquiry = {.identified = false};
        assert_false(asks_about(&inquiry, "▀"));
        assert_false(inquiry_cursor(&inquiry, BLOCK_ROW, START + 1));
        assert_true(inquiry_cursor(&inquiry, LETTER_ROW, START + letter));
        assert_false(inquiry_allows_blocks(&inquiry, false));
        assert_int_equal(asks_about(&inquiry, "▀"), letter == 1);
        inquiry_cursor(&inquiry, BLOCK_ROW, START + 1);
        assert_int_equal(inquiry_allows_blocks(&inquiry, false), letter == 1);
        assert_false(asks_about(&inquiry, "\033"));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(octants_are_for_the_versions_known_to_draw_them),
        cmocka_unit_test(an_answer_gives_256_colours_but_not_to_an_old_screen_or_a_console),
        cmocka_unit_test(any_emulator_that_answers_gets_256_colours_whatever_its_name),
        cmocka_unit_test(a_term_that_says_less_is_believed),
        cmocka_unit_test(an_entry_with_more_colours_erases_in_colour_only_if_the_terminals_own_does),
        cmocka_unit_test(gnu_screen_is_not_sent_colours_that_it_would_cut_down),
        cmocka_unit_test(exact_colours_follow_colorterm_terminfo_or_the_name_but_never_reach_gnu_screen),
        cmocka_unit_test(auto_wishes_for_pixels_only_in_the_versions_that_were_tried),
        cmocka_unit_test(the_users_choice_wins_over_any_answer),
        cmocka_unit_test(with_no_locale_a_block_is_printed_only_once_utf8_is_certain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
