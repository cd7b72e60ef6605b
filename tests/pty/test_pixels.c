/* Real pixels in the real binary: who gets them, and that no image is lost or left behind. */
#include "base/numbers.h"
#include "support/check.h"
#include "support/playing.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>

#define NAMED(name) ((struct graphics_kind){name, {10, 20}, false})

enum { FRAMES_TO_HEAR = 12 };

static void say(struct terminal *terminal, const char *text)
{
    terminal_send(terminal, text, strlen(text));
}

/* It may have left the screen again by the time that a busy machine looks. */
static void await_notice(struct terminal *terminal, const char *words)
{
    TERMINAL_AWAIT(terminal, strstr(terminal_traffic(terminal).bytes, words) != NULL);
}

static int32_t count_blocks(const struct terminal *terminal)
{
    const struct terminal_area whole = terminal_whole(terminal);
    int32_t count = 0;
    for (int32_t row = 0; row <= whole.bottom; row++)
        for (int32_t column = 0; column <= whole.right; column++)
            count += terminal_cell(terminal, column, row).character == U'▀' ||
                     terminal_cell(terminal, column, row).character == U'▄';
    return count;
}

/* The lowest image covers the whole terminal, and there are others on it. */
static bool is_in_pixels(struct terminal *terminal)
{
    const struct graphics_model *model = terminal_graphics(terminal);
    const struct terminal_area whole = terminal_whole(terminal);
    TERMINAL_ASSERT(terminal, model->fault[0] == '\0');
    return model->placement_count > 5 && count_blocks(terminal) == 0 &&
           model->placements[0].place.width == (whole.right + 1) * model->kind.cell.width &&
           model->placements[0].place.height == (whole.bottom + 1) * model->kind.cell.height;
}

static bool is_in_cells(struct terminal *terminal)
{
    return terminal_graphics(terminal)->placement_count == 0 && count_blocks(terminal) > 0;
}

/* The game judges a terminal's speed by its cursor reports. Without them, a busy machine is not found slow.
 */
static void without_cursor_reports(struct terminal *terminal, const char *answer)
{
    if (answer[strlen(answer) - 1] != 'R')
        say(terminal, answer);
}

static struct terminal *open_in_pixels(struct graphics_kind kind)
{
    struct terminal *terminal = playing_open((struct terminal_options){.command = CLASSIC_WORDS("--fps=10"),
                                                                       .graphics = kind,
                                                                       .answers = without_cursor_reports,
                                                                       .job_control = true});
    TERMINAL_AWAIT(terminal, is_in_pixels(terminal));
    return terminal;
}

static void go_through_the_trials(struct graphics_kind kind)
{
    struct terminal *terminal = open_in_pixels(kind);
    struct graphics_model *model = terminal_graphics(terminal);
    playing_pause(terminal);
    await_stillness(terminal, 0.4);
    assert_true(is_in_pixels(terminal));

    terminal_resize(terminal, 100, 30);
    TERMINAL_AWAIT(terminal, is_in_pixels(terminal));

    model->kind.cell = (struct extent){13, 27};
    terminal_signal(terminal, SIGWINCH);
    TERMINAL_AWAIT(terminal, is_in_pixels(terminal));

    await_stillness(terminal, 0.4);
    graphics_model_drop_all(model);
    terminal_tap_with_ctrl(terminal, 'l');
    TERMINAL_AWAIT(terminal, is_in_pixels(terminal));

    terminal_tap_with_ctrl(terminal, 'z');
    TERMINAL_AWAIT(terminal, terminal_is_stopped(terminal));
    assert_restored(terminal);
    terminal_foreground(terminal);
    TERMINAL_AWAIT(terminal, is_in_pixels(terminal));
    playing_quit(terminal);
}

TEST(the_picture_outlasts_a_pause_a_resize_a_zoom_a_reset_and_a_suspend)
{
    go_through_the_trials(AS_KITTY);
    go_through_the_trials(AS_KONSOLE);
}

static bool covers_the_background(struct graphics_kind kind)
{
    const struct sandbox sandbox = sandbox_create();
    sandbox_write(&sandbox, SANDBOX_CONFIG, "[display]\nbackground = terminal\n");
    struct terminal *terminal = playing_open((struct terminal_options){.command = CLASSIC_WORDS("--fps=10"),
                                                                       .graphics = kind,
                                                                       .answers = without_cursor_reports,
                                                                       .sandbox = &sandbox});
    TERMINAL_AWAIT(terminal, terminal_graphics(terminal)->placement_count > 5);
    const bool covers = is_in_pixels(terminal);
    playing_quit(terminal);
    return covers;
}

TEST(the_terminals_background_shows_only_where_that_leaves_no_ghosts_of_text)
{
    assert_false(covers_the_background(AS_KONSOLE));
    assert_true(covers_the_background(AS_KITTY));
}

static void end_by_signal(struct graphics_kind kind, int number)
{
    struct terminal *terminal = open_in_pixels(kind);
    terminal_signal(terminal, number);
    assert_int_equal(terminal_await_exit(terminal), 128 + number);
    assert_restored(terminal);
    terminal_close(terminal);
}

TEST(a_signal_leaves_no_image_behind)
{
    end_by_signal(AS_KONSOLE, SIGTERM);
    end_by_signal(AS_KONSOLE, SIGHUP);
    end_by_signal(AS_KITTY, SIGABRT);
}

TEST(an_untried_terminal_gets_a_sample_and_can_choose_pixels_in_settings)
{
    struct terminal *terminal = menu_open((struct terminal_options){.command = CLASSIC_WORDS("--fps=10"),
                                                                    .graphics = NAMED("iTerm2 3.5.0"),
                                                                    .answers = without_cursor_reports});
    const struct graphics_model *model = terminal_graphics(terminal);
    menu_click(terminal, "Settings");
    terminal_await(terminal, "Glyphs");
    assert_int_equal(model->uploads, 0);
    const struct sighting row = terminal_find_text(terminal, "Glyphs");
    terminal_mouse_move(terminal, row.column, row.row);
    TERMINAL_AWAIT(terminal, model->placement_count == 1 && model->placements[0].z > 0);
    const struct sighting label = terminal_find_text(terminal, "pixels");
    assert_true(rect_contains(model->placements[0].place, label.column * 10, (label.row - 2) * 20));

    terminal_tap(terminal, K_LEFT);
    TERMINAL_AWAIT(terminal, model->placement_count > 1 && model->placements[0].z < 0);
    terminal_tap(terminal, K_RIGHT);
    TERMINAL_AWAIT(terminal, model->placement_count == 1);
    terminal_tap(terminal, K_DOWN);
    TERMINAL_AWAIT(terminal, model->placement_count == 0);
    playing_quit(terminal);
}

/* With Left held. */
static void score_in_cells(struct terminal *terminal)
{
    PLAYING_AWAIT(terminal, K_LEFT, terminal_score(terminal) >= 100);
    terminal_release(terminal, K_LEFT);
    assert_true(is_in_cells(terminal));
}

static void refusing(struct terminal *terminal, const char *answer)
{
    say(terminal, answer[1] == '_' ? "\033_Gi=31;EINVAL:no\033\\" : answer);
}

static void with_no_cell_size(struct terminal *terminal, const char *answer)
{
    say(terminal, answer[strlen(answer) - 1] == 't' ? "\033[6;0;0t\033[6t\033[6;;9t" : answer);
}

static void with_a_vast_cell(struct terminal *terminal, const char *answer)
{
    say(terminal, answer[strlen(answer) - 1] == 't' ? "\033[6;65535;40000t" : answer);
}

TEST(a_terminal_that_answers_wrongly_or_never_gets_a_game_in_cells_and_the_reason)
{
    const struct {
        struct terminal_options options;
        const char *reason;
    } cases[] = {
        {{.graphics = AS_KITTY, .answers = refusing}, "lacks a feature"},
        {{.graphics = NAMED("WezTerm 20240203")}, "lacks a feature"},
        {{.graphics = AS_KITTY, .answers = with_a_vast_cell}, "has a size"},
        {{.graphics = AS_KITTY, .answers = with_no_cell_size}, "does not say"},
        {{.graphics = AS_KITTY, .never_answers = true}, "does not say"},
    };
    struct terminal *terminals[COUNT_OF(cases)];
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct terminal_options options = cases[i].options;
        options.command = CLASSIC_WORDS("--glyphs=pixels");
        terminals[i] = menu_open(options);
    }
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        await_notice(terminals[i], cases[i].reason);
        playing_start(terminals[i]);
        terminal_press(terminals[i], K_LEFT);
    }
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        score_in_cells(terminals[i]);
        assert_int_equal(terminal_graphics(terminals[i])->uploads, 0);
        playing_quit(terminals[i]);
    }
}

static char withheld[256];

static void late_about_graphics(struct terminal *terminal, const char *answer)
{
    const size_t used = strlen(withheld);
    if (answer[1] == '_')
        snprintf(withheld + used, sizeof withheld - used, "%s", answer);
    else
        without_cursor_reports(terminal, answer);
}

TEST(a_late_answer_brings_pixels_to_a_game_that_began_in_cells)
{
    struct terminal *terminal = playing_open((struct terminal_options){
        .command = CLASSIC_WORDS("--fps=10"), .graphics = AS_KITTY, .answers = late_about_graphics});
    terminal_press(terminal, K_LEFT);
    score_in_cells(terminal);
    say(terminal, withheld);
    TERMINAL_AWAIT(terminal, is_in_pixels(terminal));
    playing_quit(terminal);
}

TEST(tmux_and_a_terminal_with_no_name_are_never_asked_about_graphics)
{
    static const char *const names[] = {"tmux 3.3a", NULL};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        struct terminal *terminal = menu_open((struct terminal_options){
            .command = CLASSIC_WORDS("--glyphs=pixels"), .graphics = NAMED(names[i])});
        await_notice(terminal, "no real pixels");
        assert_null(strstr(terminal_traffic(terminal).bytes, "\033_"));
        playing_quit(terminal);
    }
}

/* The terminal reads only now and then, and so confirms few frames. */
static bool is_in_cells_after_a_lag(struct terminal *terminal)
{
    terminal_set_reading(terminal, false);
    terminals_run(0.8);
    terminal_set_reading(terminal, true);
    terminals_run(0.05);
    return is_in_cells(terminal);
}

TEST(a_slow_terminal_falls_back_to_cells_and_says_so)
{
    struct terminal *terminal = terminal_open((struct terminal_options){
        .command = CLASSIC_WORDS("--demo", "--glyphs=pixels", "--fps=10"), .graphics = AS_KONSOLE});
    TERMINAL_AWAIT(terminal, is_in_pixels(terminal));
    TERMINAL_AWAIT(terminal, is_in_cells_after_a_lag(terminal));
    await_notice(terminal, "too slow");
    assert_int_equal(graphics_model_bytes_held(terminal_graphics(terminal)), 0);
    playing_quit(terminal);
}

TEST(a_visitor_who_claims_a_larger_screen_than_the_limit_plays_in_cells)
{
    struct graphics_kind kind = AS_KITTY;
    kind.cell = (struct extent){40, 80};
    struct terminal *terminal = open_in_pixels(kind);
    playing_quit(terminal);

    terminal = playing_open((struct terminal_options){.command = CLASSIC_WORDS("--kiosk", "--fps=10"),
                                                      .graphics = kind,
                                                      .answers = without_cursor_reports});
    terminal_await_frames(terminal, FRAMES_TO_HEAR);
    assert_true(is_in_cells(terminal) && terminal_graphics(terminal)->uploads == 0);
    terminal_graphics(terminal)->kind.cell = AS_KITTY.cell;
    terminal_signal(terminal, SIGWINCH);
    TERMINAL_AWAIT(terminal, is_in_pixels(terminal));
    playing_quit(terminal);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_picture_outlasts_a_pause_a_resize_a_zoom_a_reset_and_a_suspend),
        cmocka_unit_test(the_terminals_background_shows_only_where_that_leaves_no_ghosts_of_text),
        cmocka_unit_test(a_signal_leaves_no_image_behind),
        cmocka_unit_test(an_untried_terminal_gets_a_sample_and_can_choose_pixels_in_settings),
        cmocka_unit_test(a_terminal_that_answers_wrongly_or_never_gets_a_game_in_cells_and_the_reason),
        cmocka_unit_test(a_late_answer_brings_pixels_to_a_game_that_began_in_cells),
        cmocka_unit_test(tmux_and_a_terminal_with_no_name_are_never_asked_about_graphics),
        cmocka_unit_test(a_slow_terminal_falls_back_to_cells_and_says_so),
        cmocka_unit_test(a_visitor_who_claims_a_larger_screen_than_the_limit_plays_in_cells),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
