/* Recording, watching and casting, in the real program under a terminal. */
#include "support/check.h"
#include "support/piped.h"
#include "support/terminal.h"

#include <signal.h>
#include <string.h>

static struct sandbox sandbox;
static struct path_text run;

static void run_piped(const char *const *command, const char *input, const char *phrase)
{
    struct piped_result result = piped_run((struct piped_options){.command = command, .input = input});
    if (result.status != 0 || !strstr(result.out, phrase))
        fail_msg("status %d, and '%s' is wanted in: %s%s", result.status, phrase, result.out, result.err);
    piped_free(&result);
}

static int make_sandbox(void **state)
{
    (void)state;
    sandbox = sandbox_create();
    run = sandbox_path(&sandbox, "run.txt");
    return 0;
}

static struct terminal *start(const char *const *command)
{
    return terminal_open((struct terminal_options){.command = command, .sandbox = &sandbox});
}

TEST(a_game_is_recorded_and_watched_to_the_same_score)
{
    struct terminal *terminal =
        start(WORDS(PROGRAM, "classic", "--seed=1", "--sound=off", "--record", run.text));
    terminal_await(terminal, "New game");
    terminal_tap(terminal, K_ENTER);
    TERMINAL_AWAIT(terminal, terminal_score(terminal) > 0);
    terminal_tap(terminal, 'p');
    terminal_await(terminal, "PAUSED");
    const int32_t score = terminal_score(terminal);
    terminal_signal(terminal, SIGTERM);
    terminal_await_exit(terminal);
    terminal_close(terminal);

    char phrase[32];
    snprintf(phrase, sizeof phrase, "\"score\":%d,", score);
    run_piped(WORDS(PROGRAM, "--verify", run.text), NULL, phrase);
    terminal = start(WORDS(PROGRAM, "--sound=off", "--replay", run.text));
    TERMINAL_AWAIT(terminal, terminal_shows(terminal, "REPLAY") && terminal_shows(terminal, "Player"));
    terminal_tap(terminal, ',');
    terminal_await(terminal, "Space Play");
    const struct sighting speed = terminal_find_text(terminal, "1×");
    const struct sighting head = terminal_find_text(terminal, " 0:0");
    terminal_mouse_move(terminal, head.column + 8, head.row);
    terminal_mouse_button(terminal, true);
    terminal_mouse_move(terminal, speed.column, speed.row);
    terminal_mouse_button(terminal, false);
    terminal_await(terminal, "END OF THE REPLAY");
    assert_int_equal(terminal_score(terminal), score);
    terminal_tap(terminal, 'q');
    assert_int_equal(terminal_await_exit(terminal), 0);
    assert_string_equal(terminal_left_behind(terminal), "");
    terminal_close(terminal);
}

static void assert_cast_plays(const char *cast, int32_t columns, int32_t rows)
{
    struct terminal *terminal =
        terminal_open((struct terminal_options){.command = WORDS("asciinema", "play", "--speed", "100", cast),
                                                .sandbox = &sandbox,
                                                .columns = columns,
                                                .rows = rows});
    assert_int_equal(terminal_await_exit(terminal), 0);
    TERMINAL_ASSERT(terminal, terminal_find_text(terminal, "END OF THE REPLAY").column == 39 &&
                                  terminal_score(terminal) > 0);
    assert_string_equal(terminal_left_behind(terminal), "");
    /* Each sequence moves, scrolls, erases, colours, or shows or hides the cursor: none is a question. */
    const struct terminal_traffic sent = terminal_traffic(terminal);
    for (const char *at = sent.bytes;
         (at = memchr(at, '\033', (size_t)(sent.bytes + sent.length - at))) != NULL; at++)
        if (at[1] != 'M' &&
            (at[1] != '[' || !strchr("mHABCDGdJKXhlrSTLM", at[2 + strspn(at + 2, "0123456789;?")])))
            fail_msg("the cast sends ESC %.12s", at + 1);
    /* The whole terminal scrolls again. */
    const char *reset = strstr(sent.bytes, "\033[r");
    assert_true(reset && !strchr(reset + strlen("\033[r"), 'r'));
    terminal_close(terminal);
}

TEST(a_cast_plays_in_asciinema_and_leaves_the_prompt_clean)
{
    const struct path_text cast = sandbox_path(&sandbox, "run.cast");
    run_piped(WORDS(PROGRAM, "--headless", "--seed=1", "--record", run.text), "240 auto\n", "");
    run_piped(WORDS(PROGRAM, "--replay", run.text, "--cast", cast.text), NULL, "");
    assert_cast_plays(cast.text, 80, 26);
    assert_cast_plays(cast.text, 130, 40);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_game_is_recorded_and_watched_to_the_same_score, make_sandbox),
        cmocka_unit_test_setup(a_cast_plays_in_asciinema_and_leaves_the_prompt_clean, make_sandbox),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
