/* --kiosk, behind a real sshd that is set up with the man page's own lines. */
#include "support/check.h"
#include "support/piped.h"
#include "support/playing.h"
#include "support/sshd.h"

#include <pwd.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#define MAN_PAGE "man/megamania-hosting.7"

static struct sshd sshd;

static void drop_roff_escapes(char *line)
{
    char *out = line;
    for (const char *at = line; *at != '\0'; at++) {
        if (at[0] == '\\' && at[1] == '&')
            at++;
        else if (at[0] != '\\')
            *out++ = *at;
    }
    *out = '\0';
}

/* From the Match line to the next macro, with the account and the program's path changed to the test's. */
static void copy_man_page_lines(FILE *out)
{
    FILE *page = fopen(MAN_PAGE, "r");
    assert_non_null(page);
    const struct passwd *account = getpwuid(getuid());
    const struct path_text program = full_path(PROGRAM);
    bool inside = false, forced = false;
    for (char line[256]; fgets(line, sizeof line, page) && !(inside && line[0] == '.');) {
        drop_roff_escapes(line);
        const char *flags = strstr(line, "megamania --kiosk");
        if (strncmp(line, "Match User ", strlen("Match User ")) == 0) {
            fprintf(out, "Match User %s\n", account->pw_name);
            inside = true;
        } else if (inside && flags && strstr(line, "ForceCommand")) {
            fprintf(out, "ForceCommand '%s'%s", program.text, flags + strlen("megamania"));
            forced = true;
        } else if (inside) {
            fputs(line, out);
        }
    }
    fclose(page);
    if (!forced)
        fail_msg("%s has no \"Match User\" block that forces megamania --kiosk", MAN_PAGE);
}

static int start_server(void **state)
{
    (void)state;
    char settings[4096] = "";
    FILE *out = fmemopen(settings, sizeof settings, "w");
    copy_man_page_lines(out);
    fclose(out);
    const struct sandbox sandbox = sandbox_create();
    sshd = sshd_start(&sandbox, settings);
    return 0;
}

static int stop_sshd(void **state)
{
    (void)state;
    if (sshd.listener.process > 0)
        sshd_stop(&sshd);
    return 0;
}

/* The command that it asks for is not what it gets. */
static struct terminal *visit(void)
{
    struct terminal *terminal = terminal_open(
        (struct terminal_options){.command = SSH_WORDS(&sshd, "-Ct", SSH_HOST, "echo a shell")});
    terminal_await(terminal, "Space Invaders-style Game");
    terminal_tap(terminal, K_ENTER);
    terminal_await(terminal, "New game");
    return terminal;
}

TEST(two_players_share_the_scores_and_nothing_else)
{
    struct terminal *players[] = {visit(), visit()};
    for (size_t i = 0; i < 2; i++)
        playing_start(players[i]);
    terminal_tap_with_ctrl(players[0], 'z');
    terminal_tap(players[0], 'm');
    char rows[2][64];
    for (size_t i = 0; i < 2; i++) {
        PLAYING_AWAIT(players[i], K_NONE, terminal_score(players[i]) >= 100);
        playing_pause(players[i]);
        snprintf(rows[i], sizeof rows[i], "\t%d\t", terminal_score(players[i]));
    }
    for (size_t i = 0; i < 2; i++)
        playing_quit(players[i]);

    struct piped_result scores =
        piped_run((struct piped_options){.command = WORDS(PROGRAM, "--scores"), .sandbox = &sshd.sandbox});
    assert_true(strstr(scores.out, rows[0]) && strstr(scores.out, rows[1]));
    assert_non_null(strstr(scores.out, "classic\tnormal\t1\t2\t"));
    piped_free(&scores);
    assert_false(sandbox_has(&sshd.sandbox, SANDBOX_CONFIG));
}

TEST(forwarding_is_refused)
{
    char own_port[32];
    snprintf(own_port, sizeof own_port, "%s:%s", SSH_HOST, sshd.port);
    struct piped_result result =
        piped_run((struct piped_options){.command = SSH_WORDS(&sshd, "-v", "-W", own_port, SSH_HOST)});
    assert_int_not_equal(result.status, 0);
    assert_non_null(strstr(result.err, "administratively prohibited"));
    piped_free(&result);
}

TEST(it_neither_suspends_nor_starts_sound)
{
    struct terminal *terminal =
        playing_open((struct terminal_options){.command = CLASSIC_WORDS("--kiosk"), .job_control = true});
    terminal_tap_with_ctrl(terminal, 'z');
    terminal_signal(terminal, SIGTSTP);
    terminal_await_frames(terminal, 30);
    assert_false(terminal_is_stopped(terminal));
    assert_int_equal(session_size(getsid(terminal_pid(terminal))), 2); /* the shell and the game */
    playing_quit(terminal);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_players_share_the_scores_and_nothing_else),
        cmocka_unit_test(forwarding_is_refused),
        cmocka_unit_test(it_neither_suspends_nor_starts_sound),
    };
    return cmocka_run_group_tests(tests, start_server, stop_sshd);
}
