/* The formats that 0.2.0 added, as it wrote them for the real games, open in the real program. */
#include "base/numbers.h"
#include "support/check.h"
#include "support/piped.h"
#include "support/playing.h"

#include <string.h>

#define DATA ".local/share/megamania/"
#define LOST_RUN "replays/classic-6986602311304968851.replay"

static struct sandbox released_home(void)
{
    const struct sandbox home = sandbox_create();
    sandbox_copy(&home, DATA, "tests/compat/0.2.0/player");
    return home;
}

static void assert_prints(const struct sandbox *home, const char *const *command, const char *const *phrases)
{
    struct piped_result result = piped_run((struct piped_options){.command = command, .sandbox = home});
    assert_int_equal(result.status, 0);
    for (; *phrases; phrases++)
        if (!strstr(result.out, *phrases))
            fail_msg("'%s' is not in: %s", *phrases, result.out);
    piped_free(&result);
}

TEST(an_entry_is_listed_and_its_replay_bears_it_out)
{
    const struct sandbox home = released_home();
    assert_prints(
        &home, WORDS(PROGRAM, "classic", "--scores", "--json"),
        WORDS("\"name\":\"=1+1;ë\"", "\"score\":300,\"ticks\":1716,", "\"outcome\":\"lost\"", LOST_RUN));
    const struct path_text replay = sandbox_path(&home, DATA LOST_RUN);
    assert_prints(&home, WORDS(PROGRAM, "--verify", replay.text),
                  WORDS("\"ticks\":1716,\"score\":300,\"status\":\"lost\"", "\"names\":[\"=1+1;ë\"]"));
}

TEST(an_unfinished_run_is_continued_and_the_career_is_kept)
{
    const struct sandbox home = released_home();
    struct terminal *terminal =
        menu_open((struct terminal_options){.command = WORDS(PROGRAM, "reef"), .sandbox = &home});
    menu_click(terminal, "Continue");
    terminal_await(terminal, "PAUSED");
    TERMINAL_ASSERT(terminal, terminal_score(terminal) == 30);
    terminal_tap(terminal, K_ENTER);
    terminal_await_gone(terminal, "PAUSED");
    PLAYING_AWAIT(terminal, K_NONE, terminal_score(terminal) > 30);
    playing_quit(terminal);
    const struct file_text career = sandbox_read(&home, DATA "career.ini");
    assert_non_null(strstr(career.text, "classic.best.gold = 300\n"));
    assert_null(strstr(career.text, "reef.best.gold = 30\n"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_entry_is_listed_and_its_replay_bears_it_out),
        cmocka_unit_test(an_unfinished_run_is_continued_and_the_career_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
