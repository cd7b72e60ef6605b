/* --kiosk, behind a real sshd that is set up with the example file. */
#include "base/numbers.h"
#include "support/check.h"
#include "support/piped.h"
#include "support/playing.h"
#include "support/public_arcade.h"

#include <string.h>

#define TITLE "Space Invaders-style Game"

static struct sshd sshd;

static int stop_sshd(void **state)
{
    (void)state;
    if (sshd.listener.process > 0)
        sshd_stop(&sshd);
    sshd.listener.process = 0;
    return 0;
}

/* With no tty. */
static void expect_answer(const char *command, int status, const char *text)
{
    struct piped_result result =
        piped_run((struct piped_options){.command = SSH_WORDS(&sshd, SSH_HOST, command)});
    if (result.status != status || !strstr(status == 0 ? result.out : result.err, text) ||
        strchr(result.err, '\033'))
        fail_msg("'%s' gave %d, and not %d with '%s':\n%s%s", command, result.status, status, text,
                 result.out, result.err);
    piped_free(&result);
}

/* From classic's menu. Returns the score. */
static int32_t score_and_quit(struct terminal *terminal)
{
    terminal_await(terminal, "New game");
    playing_start(terminal);
    PLAYING_AWAIT(terminal, K_NONE, terminal_score(terminal) > 0);
    playing_pause(terminal);
    const int32_t score = terminal_score(terminal);
    playing_quit(terminal);
    return score;
}

static void expect_row(const char *name, int32_t score)
{
    char row[64];
    snprintf(row, sizeof row, "\t%s\t%d\t", name, score);
    expect_answer("scores", 0, row);
}

TEST(two_keys_are_two_players_whose_names_settings_and_runs_come_back)
{
    sshd = public_arcade_start("", "");
    struct terminal *ann = public_arcade_visit(&sshd, "ann", "classic");
    struct terminal *bo = public_arcade_visit(&sshd, "bo", NULL);
    public_arcade_give_name(ann, "Ann");
    terminal_await(ann, "nudge");
    for (const keycode *key = (const keycode[]){K_DOWN, K_DOWN, K_RIGHT, K_UP, K_UP, K_NONE}; *key != K_NONE;
         key++)
        terminal_tap(ann, *key);
    terminal_await(ann, "glide");
    public_arcade_give_name(bo, "a N n");
    terminal_await(bo, "is taken");
    terminal_send(bo, "\177\177\177\177\177", 5);
    public_arcade_give_name(bo, "Bo");
    terminal_await(bo, TITLE);
    playing_quit(bo);
    expect_row("Ann", score_and_quit(ann));

    ann = public_arcade_visit(&sshd, "ann", NULL);
    bo = public_arcade_visit(&sshd, "bo", NULL);
    terminal_await(ann, " Ann ");
    terminal_await(bo, " Bo ");
    terminal_tap(ann, K_ENTER);
    terminal_tap(bo, K_ENTER);
    terminal_await(ann, "Continue");
    terminal_await(ann, "glide");
    terminal_await(bo, "nudge");
    TERMINAL_ASSERT(bo, !terminal_shows(bo, "Continue"));
    playing_quit(ann);
    playing_quit(bo);
    assert_false(sandbox_has(&sshd.sandbox, SANDBOX_CONFIG));
}

/* A password would need an account, so this guest's key is hidden from the game instead. */
TEST(a_guest_plays_and_leaves_only_a_score)
{
    sshd = public_arcade_start("", "ExposeAuthInfo no");
    expect_row("player", score_and_quit(public_arcade_visit(&sshd, "ann", "classic")));
    assert_false(sandbox_has(&sshd.sandbox, ".local/share/megamania/visitors.ini"));
    assert_false(sandbox_has(&sshd.sandbox, ".local/share/megamania/career.ini"));
}

TEST(a_pair_has_one_row_and_a_spectator_sees_their_names)
{
    sshd = public_arcade_start("", "");
    struct terminal *ann = public_arcade_visit(&sshd, "ann", NULL),
                    *bo = public_arcade_visit(&sshd, "bo", "join"),
                    *cy = public_arcade_visit(&sshd, "cy", "watch");
    public_arcade_give_name(ann, "Ann");
    public_arcade_give_name(bo, "Bo");
    public_arcade_give_name(cy, "Cy");
    menu_click(ann, "Together");
    menu_click(ann, "Host Overdrive");
    terminal_await(cy, "Ann & Bo");
    TERMINAL_AWAIT(cy, terminal_score(cy) > 0);
    playing_quit(ann);
    playing_quit(bo);
    playing_quit(cy);
    expect_answer("scores", 0, "overdrive\tnormal\t2\t1\tAnn & Bo\t");
    const struct file_text scores = sandbox_read(&sshd.sandbox, SANDBOX_SCORES);
    const char *owners = strstr(scores.text, "owners = ");
    assert_non_null(owners);
    assert_true(strchr(owners + strlen("owners = "), ' ') < strchr(owners, '\n'));
    assert_null(strstr(strstr(scores.text, "entry = ") + 1, "entry = "));
}

TEST(commands_are_compared_and_never_run)
{
    static const char *const refused[] = {"sh", "scores --json", "--help", "Classic", "classic "};
    sshd = public_arcade_start("", "");
    char touch[300];
    snprintf(touch, sizeof touch, "scores; touch %s", sandbox_path(&sshd.sandbox, "ran").text);
    expect_answer(touch, 2, "does not know 'scores; touch /");
    assert_false(sandbox_has(&sshd.sandbox, "ran"));
    expect_answer("\033[2J$(id)%s", 2, "'?[2J$(id)%s'");
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        struct piped_result result =
            piped_run((struct piped_options){.command = SSH_WORDS(&sshd, "--", SSH_HOST, refused[i])});
        assert_int_equal(result.status, 2);
        assert_non_null(strstr(result.err, "daily, join, watch or scores"));
        piped_free(&result);
    }
    expect_answer("scores", 0, "mode\tdifficulty\t");
    expect_answer("reef", 1, "give ssh the option -t");
    assert_false(sandbox_has(&sshd.sandbox, ".local/share/megamania/visitors.ini"));

    struct terminal *terminal = public_arcade_visit(&sshd, "ann", "daily");
    public_arcade_give_name(terminal, "Ann");
    terminal_await(terminal, "Play today's run");
    playing_quit(terminal);
}

TEST(the_visitor_over_the_limit_is_told_so)
{
    sshd = public_arcade_start("--max-players 1", "");
    struct terminal *ann = public_arcade_visit(&sshd, "ann", NULL);
    terminal_await(ann, "Your name:");
    struct terminal *bo = public_arcade_visit(&sshd, "bo", NULL);
    terminal_await(bo, "Sorry, the arcade is full");
    assert_int_equal(terminal_await_exit(bo), 1);
    terminal_close(bo);
    expect_answer("scores", 0, "mode\t");
    playing_quit(ann);
    bo = public_arcade_visit(&sshd, "bo", NULL);
    terminal_await(bo, "Your name:");
    playing_quit(bo);
}

TEST(forwarding_is_refused)
{
    char own_port[32];
    sshd = public_arcade_start("", "");
    snprintf(own_port, sizeof own_port, "%s:%s", SSH_HOST, sshd.port);
    struct piped_result result =
        piped_run((struct piped_options){.command = SSH_WORDS(&sshd, "-v", "-W", own_port, SSH_HOST)});
    assert_int_not_equal(result.status, 0);
    assert_non_null(strstr(result.err, "administratively prohibited"));
    piped_free(&result);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(two_keys_are_two_players_whose_names_settings_and_runs_come_back,
                                  stop_sshd),
        cmocka_unit_test_teardown(a_guest_plays_and_leaves_only_a_score, stop_sshd),
        cmocka_unit_test_teardown(a_pair_has_one_row_and_a_spectator_sees_their_names, stop_sshd),
        cmocka_unit_test_teardown(commands_are_compared_and_never_run, stop_sshd),
        cmocka_unit_test_teardown(the_visitor_over_the_limit_is_told_so, stop_sshd),
        cmocka_unit_test_teardown(forwarding_is_refused, stop_sshd),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
