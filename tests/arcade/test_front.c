/* What a visitor is told by an arcade, and what they are not. */
#include "arcade/host.h"
#include "support/check.h"
#include "support/public_arcade.h"

#include <signal.h>
#include <string.h>

static struct terminal *visit(const struct sandbox *home, const char *name, const char *const *command)
{
    struct terminal *terminal = visitor_log_in(home, name, command);
    public_arcade_give_name(terminal, name);
    return terminal;
}

TEST(the_title_screen_has_the_message_how_many_are_on_and_who_waits)
{
    const struct sandbox home = sandbox_create();
    sandbox_write(&home, SANDBOX_CONFIG,
                  "[arcade]\nmessage = \"Cup #3 is on Friday\"\naddress = ssh://play@games.example:2222\n");
    struct terminal *ann = visit(&home, "Ann", WORDS(PROGRAM, "--kiosk"));
    terminal_await(ann, "Cup #3 is on Friday");
    terminal_await(ann, "1 online");
    struct terminal *bo = visit(&home, "Bo", WORDS(PROGRAM, "reef", "--host", "--kiosk"));
    terminal_await(bo, "ssh -t ssh://play@games.example:2222 join");
    terminal_await(ann, "2 online");
    terminal_await(ann, "Bo waits for a partner in ");
    terminal_resize(ann, 40, 16);
    terminal_await_gone(ann, "partner in ");
    terminal_await(ann, "Bo waits for a partner");
    terminal_await(ann, "Cup #3 is on Friday");
    playing_quit(bo);
    terminal_await(ann, "1 online");
    terminal_await_gone(ann, "waits");
    playing_quit(ann);

    struct terminal *host =
        terminal_open((struct terminal_options){.command = WORDS(PROGRAM), .sandbox = &home});
    terminal_await(host, TITLE);
    TERMINAL_ASSERT(host, !terminal_shows(host, "Cup") && !terminal_shows(host, "online"));
    playing_quit(host);
}

TEST(errors_in_the_hosts_files_go_to_syslog_and_not_to_the_visitor)
{
    const struct sandbox home = sandbox_create();
    sandbox_write(&home, SANDBOX_CONFIG, "[display]\nfps = many\n");
    sandbox_write(&home, SANDBOX_SCORES, "nonsense\n");
    sandbox_write(&home, ".local/state", "a file where the lobby's folder belongs");
    struct terminal *ann = visit(&home, "Ann", CLASSIC_WORDS("--kiosk"));
    terminal_await(ann, "The host has been told");
    visitor_score(ann);
    terminal_tap_with_ctrl(ann, 'c');
    terminal_await_exit(ann);
    const struct terminal_traffic traffic = terminal_traffic(ann);
    for (size_t at = 0; at + strlen(".ini") < traffic.length; at++)
        assert_true(memcmp(traffic.bytes + at, ".ini", strlen(".ini")) != 0);
    assert_has_no(terminal_text(ann), home.home);
    terminal_close(ann);
    const struct file_text log = sandbox_read(&home, "syslog");
    assert_has(log.text, "config.ini:2: 'many' is not");
    assert_has(log.text, "cannot be listed");
    assert_has(log.text, "scores.ini:1: damaged");
    assert_has_no(strstr(log.text, "scores.ini:1") + 1, "scores.ini:1");

    struct terminal *reader = visitor_log_in(&home, "Ann", WORDS(PROGRAM, "--kiosk", "--scores"));
    assert_int_equal(terminal_await_exit(reader), 1);
    terminal_await(reader, "host has been told");
    assert_has_no(terminal_text(reader), ".ini");
    terminal_close(reader);
}

TEST(sigterm_says_that_the_arcade_restarts_and_the_run_is_kept)
{
    const struct sandbox home = sandbox_create();
    struct terminal *ann = visit(&home, "Ann", CLASSIC_WORDS("--kiosk"));
    terminal_await(ann, "New game");
    playing_start(ann);
    PLAYING_AWAIT(ann, K_NONE, terminal_score(ann) > 0);
    const int32_t score = terminal_score(ann);
    terminal_signal(ann, SIGTERM);
    assert_int_equal(terminal_await_exit(ann), 128 + SIGTERM);
    terminal_await(ann, "The arcade is restarting. Your run is saved");
    terminal_close(ann);

    ann = visitor_log_in(&home, "Ann", CLASSIC_WORDS("--kiosk"));
    menu_click(ann, "Continue");
    terminal_await(ann, "PAUSED");
    TERMINAL_ASSERT(ann, terminal_score(ann) >= score);
    playing_quit(ann);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_title_screen_has_the_message_how_many_are_on_and_who_waits),
        cmocka_unit_test(errors_in_the_hosts_files_go_to_syslog_and_not_to_the_visitor),
        cmocka_unit_test(sigterm_says_that_the_arcade_restarts_and_the_run_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
