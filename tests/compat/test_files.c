/* What release 0.1.0 wrote opens whole in the real program, and outlasts its writing. */
#include "base/numbers.h"
#include "support/check.h"
#include "support/piped.h"
#include "support/playing.h"

#include <stdlib.h>
#include <string.h>

static const struct sandbox fixture = {"tests/compat/0.1.0"};

static struct sandbox old_home(void)
{
    const struct sandbox home = sandbox_create();
    sandbox_write(&home, SANDBOX_CONFIG, sandbox_read(&fixture, "config.ini").text);
    sandbox_write(&home, SANDBOX_SCORES, sandbox_read(&fixture, "scores.ini").text);
    sandbox_write(&home, SANDBOX_SAVE, sandbox_read(&fixture, "wasteland.ini").text);
    return home;
}

static struct file_text printed(const struct sandbox *home, const char *const *command)
{
    struct file_text out;
    struct piped_result result = piped_run((struct piped_options){.command = command, .sandbox = home});
    assert_string_equal(result.err, "");
    assert_int_equal(result.status, 0);
    snprintf(out.text, sizeof out.text, "%s", result.out);
    piped_free(&result);
    return out;
}

/* Each line but the comments and `except` is in `now`, in the same order. Returns how many that is. */
static size_t assert_lines_kept(struct file_text then, const char *now, const char *except)
{
    size_t count = 0;
    char *rest = NULL;
    for (const char *line = strtok_r(then.text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        char whole[256];
        snprintf(whole, sizeof whole, "%s\n", line);
        if (line[0] == '#' || strcmp(line, except) == 0)
            continue;
        now = strstr(now, whole);
        if (!now) {
            fail_msg("no longer printed: %s", line);
            break;
        }
        count++;
    }
    return count;
}

static void assert_scores_kept(const struct sandbox *home)
{
    struct file_text now = printed(home, WORDS(PROGRAM, "--scores"));
    /* A name that a spreadsheet would run now has an apostrophe before it. */
    size_t guarded = 0;
    for (char *mark; (mark = strstr(now.text, "\t'")) != NULL; guarded++)
        memmove(mark + 1, mark + 2, strlen(mark + 1));
    assert_int_equal(guarded, 2);
    assert_int_equal(assert_lines_kept(sandbox_read(&fixture, "scores.txt"), now.text, ""), 7);
}

/* The default for movement has changed. A file that names one keeps it: see settings.txt. */
TEST(its_settings_and_rebound_keys_are_in_force)
{
    const struct sandbox home = old_home();
    const struct file_text now = printed(&home, WORDS(PROGRAM, "--print-config"));
    assert_true(assert_lines_kept(sandbox_read(&fixture, "print-config.txt"), now.text, "movement = glide") >
                60);
}

TEST(its_printed_settings_serve_as_a_file)
{
    const struct sandbox home = sandbox_create();
    const struct file_text then = sandbox_read(&fixture, "print-config.txt");
    sandbox_write(&home, SANDBOX_CONFIG, then.text);
    assert_true(assert_lines_kept(then, printed(&home, WORDS(PROGRAM, "--print-config")).text, "") > 60);
}

static int32_t saved(const char *key)
{
    const struct file_text save = sandbox_read(&fixture, "wasteland.ini");
    const char *line = strstr(save.text, key);
    return line ? (int32_t)strtol(line + strlen(key), NULL, 10) : -1;
}

TEST(its_save_is_continued)
{
    const struct sandbox home = old_home();
    struct terminal *terminal =
        menu_open((struct terminal_options){.command = WORDS(PROGRAM, "wasteland"), .sandbox = &home});
    menu_click(terminal, "Continue");
    TERMINAL_AWAIT(terminal, !terminal_shows(terminal, "New game") && terminal_shows(terminal, "AMMO"));
    TERMINAL_ASSERT(terminal, terminal_number(terminal, "ROOM") == 2);
    TERMINAL_ASSERT(terminal, terminal_number(terminal, "LIFE") == max_of(30, saved("\nlife = ")));
    TERMINAL_ASSERT(terminal, terminal_number(terminal, "AMMO") == saved("\nammo = "));
    TERMINAL_ASSERT(terminal, terminal_score(terminal) == saved("\nscore = "));
    playing_quit(terminal);
}

TEST(its_scores_are_listed_and_outlast_a_new_one)
{
    const struct sandbox home = old_home();
    assert_scores_kept(&home);
    struct terminal *terminal = playing_open((struct terminal_options){.sandbox = &home});
    PLAYING_AWAIT(terminal, K_NONE, terminal_score(terminal) >= 100);
    playing_quit(terminal);
    assert_non_null(
        strstr(printed(&home, WORDS(PROGRAM, "--scores")).text, "classic\tnormal\t1\t1\ta\\b & c\t"));
    assert_scores_kept(&home);
    const struct file_text json = printed(&home, WORDS(PROGRAM, "--scores", "--json"));
    assert_true(strstr(json.text, "\"name\":\"=1+1\"") && strstr(json.text, "\"name\":\"\\\"Ace\"") &&
                strstr(json.text, "\"name\":\"a\\\\b & c\""));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_settings_and_rebound_keys_are_in_force),
        cmocka_unit_test(its_printed_settings_serve_as_a_file),
        cmocka_unit_test(its_save_is_continued),
        cmocka_unit_test(its_scores_are_listed_and_outlast_a_new_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
