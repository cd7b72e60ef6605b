/* What takes a long time to come: the end of a game, and the title screen's demos. They wait together. */
#include "support/check.h"
#include "support/piped.h"
#include "support/playing.h"

#include <string.h>

static struct terminal *title;
static double title_opened;

static int open_title(void **state)
{
    (void)state;
    title_opened = stopwatch_now();
    title = terminal_open((struct terminal_options){.command = WORDS(PROGRAM)});
    return 0;
}

TEST(a_lost_game_takes_a_name_and_starts_again)
{
    const struct sandbox sandbox = sandbox_create();
    struct terminal *terminal = playing_open((struct terminal_options){
        .command = CLASSIC_WORDS("--difficulty=hard"), .sandbox = &sandbox, .kitty = true});
    terminal_press(terminal, K_SPACE);
    PLAYING_AWAIT(terminal, K_SPACE, terminal_score(terminal) >= 100);
    terminal_release(terminal, K_SPACE);
    PLAYING_AWAIT(terminal, K_NONE, terminal_shows(terminal, "GAME OVER"));
    const int32_t score = terminal_score(terminal);
    terminal_await(terminal, "Your name: player");
    /* In any other place, these letters would quit, pause or mute. */
    terminal_type(terminal, "Qp;mn ë山x");
    terminal_tap(terminal, K_BACKSPACE);
    terminal_await(terminal, "Your name: Qp;mn ë山_");
    terminal_tap(terminal, K_ENTER);
    menu_click(terminal, "Play again");
    terminal_await_gone(terminal, "GAME OVER");
    PLAYING_AWAIT(terminal, K_NONE, terminal_score(terminal) == 0 && ship_is_between(terminal, 45, 55));
    TERMINAL_ASSERT(terminal, terminal_number(terminal, "BEST") == score);
    playing_quit(terminal);
    assert_false(sandbox_has(&sandbox, SANDBOX_CONFIG));

    char row[64];
    snprintf(row, sizeof row, "classic\thard\t1\t1\tQp;mn ë山\t%d\t", score);
    struct piped_result piped =
        piped_run((struct piped_options){.command = WORDS(PROGRAM, "--scores"), .sandbox = &sandbox});
    assert_non_null(strstr(piped.out, row));
    piped_free(&piped);
    terminal =
        terminal_open((struct terminal_options){.command = WORDS(PROGRAM, "--scores"), .sandbox = &sandbox});
    assert_int_equal(terminal_await_exit(terminal), 0);
    TERMINAL_ASSERT(terminal, terminal_shows(terminal, " 1  Qp;mn ë山 "));
    terminal_close(terminal);
}

TEST(the_title_left_alone_plays_demos_until_a_key)
{
    TERMINAL_AWAIT(title, terminal_shows(title, "DEMO") && terminal_score(title) > 0);
    assert_true(stopwatch_now() - title_opened >= 20);
    terminal_tap(title, 'x');
    terminal_await(title, "Space Invaders-style Game");
    const struct sandbox sandbox = *terminal_sandbox(title);
    playing_quit(title);
    assert_false(sandbox_has(&sandbox, SANDBOX_SCORES));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lost_game_takes_a_name_and_starts_again),
        cmocka_unit_test(the_title_left_alone_plays_demos_until_a_key),
    };
    return cmocka_run_group_tests(tests, open_title, NULL);
}
