/* How the real binary starts ssh, what it says when that fails, and what it leaves behind. */
#include "base/numbers.h"
#include "base/random.h"
#include "link/link.h"
#include "support/check.h"
#include "support/far_end.h"
#include "support/piped.h"
#include "support/playing.h"
#include "support/public_arcade.h"

#include <signal.h>
#include <string.h>

#define STAND_IN "MEGAMANIA_SSH=sh \"$HOME/ssh\""

static struct sandbox home;

/* A new home, in which a script stands in for ssh. */
static void stand_in(const char *script)
{
    home = sandbox_create();
    sandbox_write(&home, "ssh", script);
}

static void assert_fails(const char *variable, const char *destination, const char *words)
{
    struct piped_result result =
        piped_run((struct piped_options){.command = WORDS(PROGRAM, "--join", "--via", destination),
                                         .environment = WORDS(variable),
                                         .sandbox = &home});
    const char *said = strstr(result.err, "megamania: cannot reach '");
    if (result.status != 1 || !said || !strstr(said, words) || strchr(result.err, '\033'))
        fail_msg("status %d, and not '%s' in: %s", result.status, words, result.err);
    piped_free(&result);
}

TEST(each_failure_names_its_cause)
{
    static const char *const cases[][2] = {
        {"echo 'ssh: connect to host far port 22: No route to host' >&2; exit 255", "No route to host"},
        {"shift $(($# - 2)); PATH=/nonexistent; \"$@\"", "the game is not installed there"},
        {"printf '\\nYou have \\033[1mmail\\n'; cat", "printed \"You have ?[1mmail\" before the game began"},
        {"echo 'megamania-link 99 7.1.0'; cat", "the versions differ: it has 7.1.0, and this is " VERSION},
        {"echo \"megamania: unknown option '--serve'; the options are\" >&2; exit 2", "the versions differ"},
        {"printf '" LINK_GREETING "\\377\\377\\0'; cat", "it sent data that is not valid"},
        {"printf '\\033]0;title' >&2; exit 3", "?]0;title"},
        {"exit 7", "ssh ended with status 7"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        stand_in(cases[i][0]);
        assert_fails(STAND_IN, "far", cases[i][1]);
    }
    assert_fails("MEGAMANIA_SSH=/nonexistent/ssh", "far", "/nonexistent/ssh");
    assert_fails("PATH=/nonexistent", "far", "cannot run ssh");
}

TEST(a_destination_is_only_ever_a_name)
{
    static const char *const names[] = {"-oProxyCommand=touch $HOME/ran", "a; touch $HOME/ran",
                                        "$(touch $HOME/ran)`touch $HOME/ran`", "\"a' * b\\"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        char expected[128];
        stand_in("shift $(($# - 4)); printf '[%s]' \"$@\" >&2; exit 255");
        snprintf(expected, sizeof expected, "[--][%s][megamania][--serve]", names[i]);
        assert_fails(STAND_IN, names[i], expected);
        assert_false(sandbox_has(&home, "ran"));
    }
}

TEST(with_the_flag_ssh_can_ask_before_the_game_takes_the_terminal)
{
    stand_in("printf 'Password: ' >/dev/tty; read -r word </dev/tty\n"
             "[ \"$word\" = sesame ] && exec " PROGRAM " --serve");
    struct terminal *terminal = terminal_open(
        (struct terminal_options){.command = WORDS(PROGRAM, "--watch", "--via=far", "--sound=off"),
                                  .environment = WORDS(STAND_IN),
                                  .sandbox = &home});
    terminal_await(terminal, "Password:");
    terminal_send(terminal, "sesame\r", 7);
    terminal_await(terminal, "Nobody is playing");
    playing_quit(terminal);
}

static struct terminal *open_with_setting(const char *flag)
{
    sandbox_write(&home, SANDBOX_CONFIG, "[online]\nvia = far\n");
    return terminal_open((struct terminal_options){
        .command = WORDS(PROGRAM, "--sound=off", flag), .environment = WORDS(STAND_IN), .sandbox = &home});
}

TEST(from_the_setting_ssh_asks_nothing_delays_nothing_and_is_not_left_running)
{
    static const int signals[] = {SIGTERM, SIGHUP, SIGKILL};
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        stand_in("(: </dev/tty) 2>/dev/null && echo terminal >\"$HOME/asked\"\n"
                 "echo \"$@\" >\"$HOME/words\"; exec tail -f \"$HOME/ssh\" 3>&1 >/dev/null");
        struct terminal *terminal = open_with_setting(NULL);
        terminal_await(terminal, "Settings");
        TERMINAL_AWAIT(terminal, strstr(sandbox_read(&home, "words").text, "BatchMode=yes -- far"));
        assert_false(sandbox_has(&home, "asked"));
        /* A process has no command line while it is in exec, so wait until that is over. */
        char last_command[sizeof home.home + 16];
        snprintf(last_command, sizeof last_command, "tail -f %s", home.home);
        TERMINAL_AWAIT(terminal, processes_with(last_command, NULL, 0) > 0);
        terminal_signal(terminal, signals[i]);
        terminal_await_exit(terminal);
        TERMINAL_AWAIT(terminal, processes_with(home.home, NULL, 0) == 0);
        terminal_close(terminal);
    }
}

TEST(a_failure_in_the_background_is_shown)
{
    stand_in("echo 'far: Permission denied (publickey).' >&2; exit 255");
    struct terminal *terminal = open_with_setting(NULL);
    terminal_await(terminal, "Permission denied");
    playing_quit(terminal);
}

TEST(nothing_is_sent_by_an_arcade_a_demo_or_with_an_empty_destination)
{
    static const char *const flags[] = {"--kiosk", "--demo", "--via="};
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        stand_in(": >\"$HOME/ran\"");
        struct terminal *terminal = open_with_setting(flags[i]);
        terminal_await_frames(terminal, 10);
        playing_quit(terminal);
        assert_false(sandbox_has(&home, "ran"));
    }
}

TEST(random_bytes_to_the_far_end_give_a_message)
{
    struct random random = {1};
    for (int32_t round = 0; round < 20; round++) {
        char input[4096] = "";
        for (size_t at = (size_t)snprintf(input, sizeof input, "%s", round % 2 ? LINK_GREETING : "");
             at < sizeof input - 1; at++)
            input[at] = (char)(1 + random_next(&random) % 255);
        struct piped_result result =
            piped_run((struct piped_options){.command = WORDS(PROGRAM, "--serve"), .input = input});
        assert_int_equal(result.status, 1);
        assert_non_null(strstr(result.err, "data that is not valid"));
        piped_free(&result);
    }
}

TEST(random_bytes_from_the_far_end_give_a_message_and_the_game_goes_on)
{
    stand_in("printf '" LINK_GREETING "\\5\\0\\0'; head -c 9999 /dev/urandom; cat >/dev/null");
    struct terminal *terminal = open_with_setting("--watch");
    terminal_await(terminal, "it sent data that is not valid");
    playing_quit(terminal);
}

static struct terminal *open_through(const struct sshd *sshd, const char *key, const char *flag)
{
    home = sandbox_create();
    return terminal_open(
        (struct terminal_options){.command = WORDS(PROGRAM, flag, "--via", SSH_HOST, "--sound=off"),
                                  .environment = WORDS(far_end_ssh(sshd, key).text),
                                  .sandbox = &home});
}

static void let_in_as_the_manual_says(const struct sshd *sshd, const char *key)
{
    char line[256] = "", entry[1024];
    FILE *manual = fopen("man/megamania-online.7", "r");
    assert_non_null(manual);
    while (strncmp(line, "restrict,", strlen("restrict,")) != 0)
        assert_non_null(fgets(line, sizeof line, manual));
    fclose(manual);
    const char *path = strchr(line, '/'), *flags = strchr(path, ' '), *placeholder = strstr(line, "KEY");
    snprintf(entry, sizeof entry, "%s.pub", key);
    sshd_make_key(sshd, key);
    const struct file_text public_half = sandbox_read(&sshd->sandbox, entry);
    snprintf(entry, sizeof entry, "%.*s%s%.*s%.200s", (int)(path - line), line, full_path(PROGRAM).text,
             (int)(placeholder - flags), flags, public_half.text);
    sandbox_write(&sshd->sandbox, "more_keys", entry);
}

TEST(the_manuals_line_lets_a_friend_play_and_gives_no_shell)
{
    const struct sandbox adas = sandbox_create();
    struct sshd sshd = sshd_start(&adas, "");
    let_in_as_the_manual_says(&sshd, "bob");
    const struct path_text key = sshd_make_key(&sshd, "bob");
    const char *const *const tries[] = {SSH_WORDS(&sshd, "-i", key.text, SSH_HOST, "touch $HOME/ran"),
                                        SSH_WORDS(&sshd, "-i", key.text, SSH_HOST)};
    for (size_t i = 0; i < COUNT_OF(tries); i++) {
        struct piped_result result =
            piped_run((struct piped_options){.command = tries[i], .input = "touch $HOME/ran\n"});
        assert_non_null(strstr(result.err, "works only with megamania --via"));
        assert_false(sandbox_has(&adas, "ran"));
        piped_free(&result);
    }
    struct terminal *ada = playing_accept_name(terminal_open(
        (struct terminal_options){.command = WORDS(PROGRAM, "--host", "--sound=off"), .sandbox = &adas}));
    struct terminal *bob = playing_accept_name(open_through(&sshd, "bob", "--join"));
    terminal_await(ada, "joined");
    terminal_await(bob, "SCORE");
    playing_quit(bob);
    assert_int_equal(processes_with(sshd.client_config.text, NULL, 0), 0);
    playing_quit(ada);
    sshd_stop(&sshd);
}

TEST(sshs_own_words_and_an_arcades_are_passed_on)
{
    struct sshd sshd = public_arcade_start("--max-players 1", "");
    struct terminal *first = open_through(&sshd, "ada", "--watch");
    terminal_await(first, "Nobody is playing");
    assert_fails(far_end_ssh(&sshd, "bob").text, SSH_HOST, "the arcade is full");
    playing_quit(first);
    sandbox_write(&sshd.sandbox, "known_hosts", "");
    assert_fails(far_end_ssh(&sshd, "bob").text, SSH_HOST, "Host key verification failed");
    sshd_stop(&sshd);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_failure_names_its_cause),
        cmocka_unit_test(a_destination_is_only_ever_a_name),
        cmocka_unit_test(with_the_flag_ssh_can_ask_before_the_game_takes_the_terminal),
        cmocka_unit_test(from_the_setting_ssh_asks_nothing_delays_nothing_and_is_not_left_running),
        cmocka_unit_test(a_failure_in_the_background_is_shown),
        cmocka_unit_test(nothing_is_sent_by_an_arcade_a_demo_or_with_an_empty_destination),
        cmocka_unit_test(random_bytes_to_the_far_end_give_a_message),
        cmocka_unit_test(random_bytes_from_the_far_end_give_a_message_and_the_game_goes_on),
        cmocka_unit_test(the_manuals_line_lets_a_friend_play_and_gives_no_shell),
        cmocka_unit_test(sshs_own_words_and_an_arcades_are_passed_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
