/* Files that are damaged, hostile or out of reach leave the game playable, and are left as they are. */
#include "base/numbers.h"
#include "support/check.h"
#include "support/playing.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define SCORES_HEAD "[megamania]\nformat = scores\nversion = 1\n"

/* Scores, so that there is something to write, and quits. The message is then on the shell's screen. */
static void play_and_be_told(struct terminal *terminal, const char *message)
{
    PLAYING_AWAIT(terminal, K_NONE, terminal_score(terminal) >= 100);
    terminal_resize(terminal, 200, 24); /* so that no message is wrapped */
    terminal_tap_with_ctrl(terminal, 'c');
    assert_int_equal(terminal_await_exit(terminal), 0);
    assert_restored(terminal);
    terminal_await(terminal, message);
    terminal_close(terminal);
}

TEST(a_bad_file_is_reported_and_kept)
{
    static const struct {
        const char *name, *text, *message;
    } files[] = {
        {SANDBOX_SCORES, SCORES_HEAD "[classic.normal.1]\nentry = 12", "damaged"},
        {SANDBOX_SCORES, "[megamania]\nformat = scores\nversion = 99\n[end]\n", "newer"},
        {SANDBOX_CONFIG, "[display]\ncolor = pink\n", "config.ini:2:"},
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        const struct sandbox sandbox = sandbox_create();
        sandbox_write(&sandbox, files[i].name, files[i].text);
        struct terminal *terminal = menu_open((struct terminal_options){.sandbox = &sandbox});
        terminal_await(terminal, files[i].message);
        playing_start(terminal);
        play_and_be_told(terminal, files[i].message);
        const struct file_text kept = sandbox_read(&sandbox, files[i].name);
        assert_string_equal(kept.text, files[i].text);
    }
}

TEST(a_read_only_home_is_playable)
{
    const struct sandbox sandbox = sandbox_create();
    const struct path_text home = sandbox_path(&sandbox, "read-only");
    assert_int_equal(mkdir(home.text, 0500), 0);
    char variable[sizeof home + 8];
    snprintf(variable, sizeof variable, "HOME=%s", home.text);
    /* Root writes anywhere, until it gives up the right to. */
    const char *const *command = WORDS("setpriv", "--bounding-set=-dac_override", PROGRAM, "classic");
    struct terminal *terminal =
        playing_open((struct terminal_options){.command = geteuid() == 0 ? command : command + 2,
                                               .environment = WORDS(variable),
                                               .sandbox = &sandbox});
    terminal_tap(terminal, 'm');
    terminal_await(terminal, "config.ini");
    play_and_be_told(terminal, "scores.ini: cannot be written");
    assert_int_equal(rmdir(home.text), 0);
}

TEST(an_unset_home_is_playable)
{
    struct terminal *terminal = menu_open((struct terminal_options){.environment = WORDS("HOME")});
    terminal_await(terminal, "HOME is");
    playing_start(terminal);
    play_and_be_told(terminal, "HOME is");
}

TEST(escape_sequences_in_files_show_as_text)
{
    const struct sandbox sandbox = sandbox_create();
    sandbox_write(&sandbox, SANDBOX_SCORES,
                  SCORES_HEAD "[classic.normal.1]\nentry = 900 60 2031-05-04 1 \"%1B]2;owned%07\"\n"
                              "entry = 800 60 2031-05-04 2 \"%1B[?5h%C2%9B2J\"\n[end]\n");
    sandbox_write(&sandbox, SANDBOX_CONFIG, "[display]\ncolor = \033[?5h\n");
    for (int listing = 0; listing < 2; listing++) {
        struct terminal *terminal = terminal_open((struct terminal_options){
            .command = WORDS(PROGRAM, listing ? "--scores" : NULL), .sandbox = &sandbox});
        if (!listing)
            menu_click(terminal, "Scores");
        terminal_await(terminal, "]2;owned");
        terminal_await(terminal, "[?5h");
        if (!listing)
            terminal_tap_with_ctrl(terminal, 'c');
        assert_int_equal(terminal_await_exit(terminal), 0);
        const char *output = terminal_traffic(terminal).bytes;
        TERMINAL_ASSERT(terminal, !strstr(output, "\033]2;owned") && !strstr(output, "\033[?5h") &&
                                      !strstr(output, "\xc2\x9b"));
        terminal_close(terminal);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_file_is_reported_and_kept),
        cmocka_unit_test(a_read_only_home_is_playable),
        cmocka_unit_test(an_unset_home_is_playable),
        cmocka_unit_test(escape_sequences_in_files_show_as_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
