/* The host's commands while twenty visitors play, behind a real sshd. */
#include "arcade/host.h"
#include "support/check.h"
#include "support/public_arcade.h"

#include <string.h>

enum { VISITORS = 20, RENAMED = 1, BANNED = 2, FORGOTTEN = 3 };

static struct sshd sshd;
static struct terminal *visitors[VISITORS];

static int stop_sshd(void **state)
{
    (void)state;
    sshd_stop(&sshd);
    return 0;
}

static struct path_text name_of(int32_t visitor)
{
    struct path_text name;
    snprintf(name.text, sizeof name.text, "Player %c%d", 'A' + visitor, visitor);
    return name;
}

static struct path_text key_of(int32_t visitor)
{
    struct path_text key;
    snprintf(key.text, sizeof key.text, "key%d", visitor);
    return key;
}

/* Every pause enters the run, so they all write while the host's next command runs. */
static void all_pause_and_resume(void)
{
    for (int32_t i = 0; i < VISITORS; i++)
        if (!terminal_has_exited(visitors[i]))
            terminal_send(visitors[i], "pp", 2);
    terminals_step();
}

static void assert_fingerprint_is_listed(int32_t visitor)
{
    const struct path_text key = sshd_make_key(&sshd, key_of(visitor).text);
    char fingerprint[64];
    const char *printed = strstr(host_run(&sshd.sandbox, 0, WORDS("ssh-keygen", "-lf", key.text)), "SHA256:");
    snprintf(fingerprint, sizeof fingerprint, "%.*s", (int)strcspn(printed, " "), printed);
    char *row = strstr(ADMIN(&sshd.sandbox, 0, "visitors"), name_of(visitor).text);
    row[strcspn(row, "\n")] = '\0';
    assert_has(row, "\ton\t");
    assert_has(row, fingerprint);
}

TEST(what_is_removed_stays_removed_and_nothing_else_is_lost)
{
    const struct sandbox *home = &sshd.sandbox;
    sshd = public_arcade_start("--difficulty easy --fps 5", "");
    for (int32_t i = 0; i < VISITORS; i++) {
        visitors[i] = public_arcade_visit(&sshd, key_of(i).text, "classic");
        public_arcade_give_name(visitors[i], name_of(i).text);
        terminal_await(visitors[i], "New game");
    }
    for (int32_t i = 0; i < VISITORS; i++)
        terminal_tap(visitors[i], K_ENTER);
    for (int32_t i = 0; i < VISITORS; i++)
        PLAYING_AWAIT(visitors[i], K_NONE, terminal_score(visitors[i]) > 0);
    all_pause_and_resume();
    TERMINAL_AWAIT(visitors[0], count_in(ADMIN(home, 0, "rows"), "\tclassic.") == 10);
    assert_int_equal(count_in(ADMIN(home, 0, "who"), "\tlogin\t"), VISITORS);
    assert_fingerprint_is_listed(VISITORS - 1);

    struct path_text run;
    const char *first_row = strchr(ADMIN(home, 0, "rows"), '\n') + 1;
    snprintf(run.text, sizeof run.text, "%.*s", (int)strcspn(first_row, "\t"), first_row);
    ADMIN(home, 0, "remove", run.text);
    all_pause_and_resume();
    ADMIN(home, 0, "rename", name_of(RENAMED).text, "Robin");
    all_pause_and_resume();
    ADMIN(home, 0, "ban", name_of(BANNED).text);
    all_pause_and_resume();
    ADMIN(home, 0, "forget", name_of(FORGOTTEN).text);
    terminal_await(visitors[BANNED], "has ended your visit");
    terminal_await(visitors[FORGOTTEN], "has ended your visit");
    assert_int_equal(count_in(ADMIN(home, 0, "who"), "\tlogin\t"), VISITORS - 2);
    for (int32_t i = 0; i < VISITORS; i++)
        terminal_tap_with_ctrl(visitors[i], 'c');
    for (int32_t i = 0; i < VISITORS; i++) {
        const int status = terminal_await_exit(visitors[i]);
        TERMINAL_ASSERT(visitors[i], (status == 0) == (i != BANNED && i != FORGOTTEN));
        TERMINAL_ASSERT(visitors[i], !terminal_shows(visitors[i], "host has been told"));
        terminal_close(visitors[i]);
    }

    const struct file_text scores = sandbox_read(home, SANDBOX_SCORES);
    assert_int_equal(count_in(scores.text, "entry = "), 10);
    assert_has_no(scores.text, run.text);
    assert_has_no(scores.text, name_of(RENAMED).text);
    assert_has_no(SCORES(home, "--json"), "\"replay\":null");
    assert_false(host_keeps(home, name_of(FORGOTTEN).text));
    const char *const *own_runs =
        WORDS("sh", "-c", "grep -lE ' (unfinished|lost) ' ~/" DATA "visitors/*/runs.ini");
    assert_int_equal(count_in(host_run(home, 0, own_runs), "\n"), VISITORS - 1);
    const struct path_text key = sshd_make_key(&sshd, key_of(BANNED).text);
    assert_has(host_run(home, 1, SSH_WORDS(&sshd, "-i", key.text, SSH_HOST, "scores")), "is banned");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(what_is_removed_stays_removed_and_nothing_else_is_lost, stop_sshd),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
