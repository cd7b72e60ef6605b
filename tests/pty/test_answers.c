/* Terminals that say more of themselves than TERM does, and those that answer late, wrongly or never. */
#include "base/numbers.h"
#include "support/check.h"
#include "support/playing.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>

enum { FRAMES_TO_HEAR = 8 };

static void say(struct terminal *terminal, const char *text)
{
    terminal_send(terminal, text, strlen(text));
}

static bool is_kind(const char *answer)
{
    return strncmp(answer, "\033[>", 3) == 0;
}

static bool is_cursor(const char *answer)
{
    return answer[strlen(answer) - 1] == 'R';
}

static void as_kitty(struct terminal *terminal, const char *answer)
{
    if (is_kind(answer))
        say(terminal, "\033P>|kitty(0.41.1)\033\\");
    say(terminal, answer);
}

static void as_st(struct terminal *terminal, const char *answer)
{
    if (!is_kind(answer) && strcmp(answer, "\033[0n") != 0)
        say(terminal, answer);
}

static void as_tmux(struct terminal *terminal, const char *answer)
{
    say(terminal, is_kind(answer) ? "\033P>|tmux 3.7\033\\\033[>84;0;0c" : answer);
}

static void with_wide_blocks(struct terminal *terminal, const char *answer)
{
    say(terminal, strcmp(answer, "\033[3;35R") == 0 ? "\033[3;36R" : answer);
}

static void in_latin_1(struct terminal *terminal, const char *answer)
{
    say(terminal, strcmp(answer, "\033[2;35R") == 0 ? "\033[2;36R" : answer);
}

static void with_nonsense(struct terminal *terminal, const char *answer)
{
    say(terminal, is_cursor(answer) ? "\033[999;0R\033[3;34R\033[2;9999R\033[;R"
                                    : "\033P>|kitty(\xff\033\\\033[>c\033[>99999999999;1c");
}

static char withheld[4096];
static bool withholding;

static void as_late_kitty(struct terminal *terminal, const char *answer)
{
    const size_t used = strlen(withheld);
    if (withholding)
        snprintf(withheld + used, sizeof withheld - used, "%s%s",
                 is_kind(answer) ? "\033P>|kitty(0.41.1)\033\\" : "", answer);
    else
        say(terminal, answer);
}

struct seen {
    int32_t highest_colour, blocks, octants, beyond_ascii, unpainted;
};

static struct seen look_at(const struct terminal *terminal)
{
    const struct terminal_area whole = terminal_whole(terminal);
    struct seen seen = {0};
    for (int32_t row = 0; row <= whole.bottom; row++) {
        for (int32_t column = 0; column <= whole.right; column++) {
            const struct terminal_cell cell = terminal_cell(terminal, column, row);
            seen.highest_colour = max_of(seen.highest_colour, max_of(cell.foreground, cell.background));
            seen.blocks += cell.character == U'▀' || cell.character == U'▄';
            seen.octants += cell.character >= 0x1cd00 && cell.character <= 0x1cde5;
            seen.beyond_ascii += cell.character > '~';
            seen.unpainted += cell.background == DEFAULT_COLOUR;
            assert_false(cell.character == U'ñ' || (cell.character >= U'⠀' && cell.character <= U'⣿'));
        }
    }
    return seen;
}

static struct seen settled_look(struct terminal_options options)
{
    struct terminal *terminal = playing_open(options);
    terminal_await_frames(terminal, FRAMES_TO_HEAR);
    const struct seen seen = look_at(terminal);
    playing_quit(terminal);
    return seen;
}

static void play_and_quit(struct terminal *terminal)
{
    playing_start(terminal);
    terminal_press(terminal, K_LEFT);
    PLAYING_AWAIT(terminal, K_LEFT, terminal_score(terminal) >= 100);
    terminal_release(terminal, K_LEFT);
    playing_quit(terminal);
}

TEST(a_terminal_that_draws_octants_gets_them_where_they_gain_something)
{
    assert_true(settled_look((struct terminal_options){.answers = as_kitty}).octants > 0);
    const struct seen large =
        settled_look((struct terminal_options){.answers = as_kitty, .columns = 200, .rows = 50});
    const struct seen declined = settled_look(
        (struct terminal_options){.answers = as_kitty, .command = CLASSIC_WORDS("--glyphs=blocks")});
    assert_true(large.octants == 0 && large.blocks > 0);
    assert_true(declined.octants == 0 && declined.blocks > 0);
    assert_int_equal(settled_look((struct terminal_options){0}).octants, 0);
}

TEST(the_flag_gives_octants_to_any_terminal)
{
    assert_true(
        settled_look((struct terminal_options){.command = CLASSIC_WORDS("--glyphs=octants")}).octants > 0);
}

TEST(settings_shows_octants_only_as_a_sample_and_can_let_the_background_through)
{
    struct terminal *terminal = menu_open((struct terminal_options){0});
    menu_click(terminal, "Settings");
    terminal_await(terminal, "Glyphs");
    assert_true(look_at(terminal).octants == 0 && look_at(terminal).unpainted == 0);
    const struct sighting row = terminal_find_text(terminal, "Glyphs");
    terminal_mouse_move(terminal, row.column, row.row);
    terminal_await(terminal, "SAMPLES");
    assert_true(look_at(terminal).octants > 0 && look_at(terminal).blocks > 0);
    terminal_tap(terminal, K_DOWN);
    terminal_tap(terminal, K_RIGHT);
    TERMINAL_AWAIT(terminal, look_at(terminal).unpainted > 80 * 24 * 9 / 10);
    assert_int_equal(look_at(terminal).octants, 0);
    assert_non_null(
        strstr(sandbox_read(terminal_sandbox(terminal), SANDBOX_CONFIG).text, "background = terminal"));
    playing_quit(terminal);
}

TEST(wide_blocks_and_other_encodings_get_ascii_in_colour)
{
    answer_editor *const kinds[] = {with_wide_blocks, in_latin_1};
    for (size_t i = 0; i < 2 * COUNT_OF(kinds); i++) {
        const struct seen seen = settled_look(
            (struct terminal_options){.answers = kinds[i / 2], .environment = i % 2 ? WORDS("LANG") : NULL});
        assert_true(seen.beyond_ascii == 0 && seen.highest_colour > 16);
    }
    const struct seen chosen = settled_look(
        (struct terminal_options){.answers = with_wide_blocks, .command = CLASSIC_WORDS("--glyphs=blocks")});
    assert_true(chosen.blocks > 0);
}

TEST(the_console_and_an_explicit_c_locale_are_not_measured)
{
    static const char *const settings[][2] = {
        {"TERM=linux", "LANG"}, {"TERM=vt100", "LANG"}, {"TERM=xterm", "LANG=C"}};
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        struct terminal *terminal = menu_open((struct terminal_options){
            .answers = as_kitty, .environment = WORDS(settings[i][0], settings[i][1])});
        terminal_await_frames(terminal, FRAMES_TO_HEAR);
        const struct terminal_traffic sent = terminal_traffic(terminal);
        for (size_t at = 0; at < sent.length; at++)
            assert_in_range(sent.bytes[at], 0, '~');
        playing_quit(terminal);
    }
}

/* st ignores CSI 5n, and the wait for that would swallow what is typed for the shell. */
TEST(leaving_asks_only_what_the_terminal_is_known_to_answer)
{
    struct terminal *terminal = menu_open((struct terminal_options){.answers = as_st});
    terminal_await_frames(terminal, FRAMES_TO_HEAR);
    terminal_tap_with_ctrl(terminal, 'c');
    TERMINAL_AWAIT(terminal, !terminal_mode(terminal, 1049));
    assert_null(strstr(terminal_traffic(terminal).bytes, "\033[5n"));
    assert_non_null(strstr(terminal_traffic(terminal).bytes, "\033[H\033[6n"));
    assert_int_equal(terminal_await_exit(terminal), 0);
    assert_restored(terminal);
    terminal_close(terminal);
}

TEST(late_answers_hold_nothing_up_and_still_count)
{
    withholding = true;
    struct terminal *terminal = playing_open(
        (struct terminal_options){.answers = as_late_kitty, .environment = WORDS("TERM=xterm", "LANG")});
    const struct seen before = look_at(terminal);
    assert_true(before.highest_colour < 8 && before.beyond_ascii == 0);
    withholding = false;
    say(terminal, withheld);
    PLAYING_AWAIT(terminal, K_NONE, look_at(terminal).octants > 0 && look_at(terminal).highest_colour > 16);
    terminal_press(terminal, K_LEFT);
    PLAYING_AWAIT(terminal, K_LEFT, terminal_score(terminal) >= 100);
    terminal_release(terminal, K_LEFT);
    playing_quit(terminal);
}

TEST(wrong_answers_or_none_leave_what_term_and_the_locale_say)
{
    struct terminal *const terminals[] = {
        menu_open((struct terminal_options){.answers = with_nonsense}),
        menu_open((struct terminal_options){.never_answers = true, .environment = WORDS("TERM=xterm")})};
    for (size_t i = 0; i < COUNT_OF(terminals); i++) {
        terminal_await_frames(terminals[i], FRAMES_TO_HEAR);
        const struct seen seen = look_at(terminals[i]);
        assert_true(seen.blocks > 0 && seen.octants == 0 && (seen.highest_colour < 8) == (i == 1));
        play_and_quit(terminals[i]);
    }
}

/* How often it turns synchronised output on or off, from its start to its end. */
static size_t uses_of_synchronised_output(struct terminal_options options)
{
    options.command = WORDS(PROGRAM, "classic", "--demo");
    struct terminal *terminal = terminal_open(options);
    TERMINAL_AWAIT(terminal, terminal_score(terminal) > 0);
    terminal_signal(terminal, SIGTERM);
    terminal_await_exit(terminal);
    assert_restored(terminal);
    size_t uses = 0;
    for (const char *at = terminal_traffic(terminal).bytes; (at = strstr(at + 1, "\033[?2026")) != NULL;)
        uses++;
    terminal_close(terminal);
    return uses;
}

/* tmux 3.7 redraws the whole pane at the end of each synchronised frame. */
TEST(tmux_is_sent_no_synchronised_output)
{
    static const char *const signs[] = {"TERM=tmux-256color", "TERM=screen-256color", "TMUX=/nowhere,1,0"};
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        assert_int_equal(uses_of_synchronised_output(
                             (struct terminal_options){.answers = as_tmux, .environment = WORDS(signs[i])}),
                         0);
}

TEST(the_answer_decides_on_synchronised_output_where_the_environment_misleads)
{
    /* Only the frames before the answer, with a start and an end each. */
    assert_in_range(uses_of_synchronised_output((struct terminal_options){.answers = as_tmux}), 0,
                    2 * FRAMES_TO_HEAR);
    /* A window that was opened from within tmux inherits the variable. */
    assert_true(uses_of_synchronised_output((struct terminal_options){
                    .answers = as_kitty, .environment = WORDS("TMUX=/nowhere,1,0")}) >
                2 * (size_t)FRAMES_TO_HEAR);
}

TEST(an_emulator_that_only_reports_its_cursor_gets_256_colours)
{
    assert_true(settled_look((struct terminal_options){.answers = as_st, .environment = WORDS("TERM=xterm")})
                    .highest_colour > 16);
}

TEST(a_file_size_limit_that_leaves_no_room_for_a_frame_is_named)
{
    struct terminal *terminal = terminal_open((struct terminal_options){
        .command = WORDS("/bin/sh", "-c", "ulimit -f 1; exec \"$0\"", PROGRAM), .columns = 120});
    assert_int_equal(terminal_await_exit(terminal), 1);
    TERMINAL_ASSERT(terminal, terminal_shows(terminal, "ulimit -f is too low"));
    assert_restored(terminal);
    terminal_close(terminal);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_terminal_that_draws_octants_gets_them_where_they_gain_something),
        cmocka_unit_test(the_flag_gives_octants_to_any_terminal),
        cmocka_unit_test(settings_shows_octants_only_as_a_sample_and_can_let_the_background_through),
        cmocka_unit_test(wide_blocks_and_other_encodings_get_ascii_in_colour),
        cmocka_unit_test(the_console_and_an_explicit_c_locale_are_not_measured),
        cmocka_unit_test(leaving_asks_only_what_the_terminal_is_known_to_answer),
        cmocka_unit_test(late_answers_hold_nothing_up_and_still_count),
        cmocka_unit_test(wrong_answers_or_none_leave_what_term_and_the_locale_say),
        cmocka_unit_test(tmux_is_sent_no_synchronised_output),
        cmocka_unit_test(the_answer_decides_on_synchronised_output_where_the_environment_misleads),
        cmocka_unit_test(an_emulator_that_only_reports_its_cursor_gets_256_colours),
        cmocka_unit_test(a_file_size_limit_that_leaves_no_room_for_a_frame_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
