/* What holds one visitor to a public arcade in check. */
#include "app/cpu_limit.h"
#include "arcade/login_slots.h"
#include "base/numbers.h"
#include "support/check.h"
#include "support/piped.h"
#include "support/playing.h"
#include "term/display.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

enum { SECOND = 1000000 };

/* As sshd would start it, for a visitor who got in by these methods. */
static struct terminal *log_in(const struct sandbox *home, const char *methods, const char *const *command)
{
    char variable[300];
    sandbox_write(home, "methods", methods);
    snprintf(variable, sizeof variable, "SSH_USER_AUTH=%s", sandbox_path(home, "methods").text);
    struct terminal *terminal = terminal_open(
        (struct terminal_options){.command = command, .environment = WORDS(variable), .sandbox = home});
    TERMINAL_AWAIT(terminal, terminal_traffic(terminal).frames > 0 || terminal_has_exited(terminal));
    return terminal;
}

TEST(a_killed_process_gives_up_its_place_and_a_guest_needs_no_name)
{
    const struct sandbox home = sandbox_create();
    const char *const *command = WORDS(PROGRAM, "--kiosk", "--max-players=1");
    struct terminal *first = log_in(&home, "password\n", command),
                    *second = log_in(&home, "password\n", command);
    terminal_await(second, "the arcade is full");
    terminal_signal(first, SIGKILL);
    terminal_await_exit(first);
    struct terminal *third = log_in(&home, "password\n", command);
    terminal_await(third, "You are a guest");
    terminal_tap(third, K_ENTER);
    menu_click(third, "Settings");
    terminal_await(third, "Guest");
    playing_quit(third);
    terminal_close(second);
    terminal_close(first);
}

TEST(one_key_cannot_take_every_place)
{
    const struct sandbox home = sandbox_create();
    struct terminal *logins[LOGINS_PER_KEY + 2];
    for (size_t i = 0; i < COUNT_OF(logins); i++) {
        logins[i] = log_in(&home, i <= LOGINS_PER_KEY ? "publickey ssh-rsa A\n" : "publickey ssh-rsa B\n",
                           WORDS(PROGRAM, "--kiosk"));
        terminal_await(logins[i], i == LOGINS_PER_KEY ? "logged in 4 times already" : "for your SSH key");
    }
    for (size_t i = 0; i < COUNT_OF(logins); i++)
        terminal_close(logins[i]);
}

TEST(the_hosts_settings_are_where_a_visitor_starts)
{
    const struct sandbox home = sandbox_create();
    sandbox_write(&home, SANDBOX_CONFIG, "[controls]\nmovement = step\n");
    struct terminal *terminal = log_in(&home, "publickey ssh-rsa A\n", CLASSIC_WORDS("--kiosk"));
    terminal_send(terminal, "Ann\r", 4);
    terminal_await(terminal, "◄ step");
    playing_quit(terminal);
}

TEST(the_picture_stops_at_240_by_70)
{
    enum { COLUMNS = 300, ROWS = 90 };
    struct terminal *terminal = terminal_open(
        (struct terminal_options){.command = WORDS(PROGRAM, "--kiosk"), .columns = COLUMNS, .rows = ROWS});
    terminal_await(terminal, "Enter selects");
    assert_int_equal(terminal_find_text(terminal, "Enter selects").row, (ROWS + LIMITED_ROWS) / 2 - 1);
    for (int32_t row = 0; row < ROWS; row++)
        for (int32_t column = 0; column < (COLUMNS - LIMITED_COLUMNS) / 2; column++)
            assert_in_range(terminal_cell(terminal, column, row).character, 0, ' ');
    playing_quit(terminal);
}

/* The CPU time that a process gets in a while, by a simulated clock, if each of its turns costs so much. */
static int64_t spent_in(int64_t seconds, int64_t turn)
{
    struct cpu_limit cpu_limit = {.at = 0};
    int64_t spent = 0;
    for (int64_t now = SECOND; now < (seconds + 1) * SECOND;) {
        const int64_t clear = cpu_limit_settle(&cpu_limit, spent, now);
        spent += clear == now ? turn : 0;
        now = clear == now ? now + turn : clear + 1;
    }
    return spent;
}

TEST(the_cpu_limit_is_a_tenth_of_a_core_but_one_long_job_freezes_nothing)
{
    assert_in_range(spent_in(10, 100), 8 * SECOND / 10, SECOND);
    assert_in_range(spent_in(10, 20000), 8 * SECOND / 10, SECOND);
    assert_in_range(spent_in(600, SECOND / 2), 48 * SECOND, 60 * SECOND);
    assert_int_equal(cpu_limit_settle(&(struct cpu_limit){.at = 0}, SECOND, SECOND), SECOND);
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

TEST(a_bad_limit_is_named)
{
    static const char *const cases[][3] = {{"--max-players=5", NULL, "needs --kiosk"},
                                           {"--max-players=0", "--kiosk", "'0' is not a number from 1 to"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct piped_result result =
            piped_run((struct piped_options){.command = WORDS(PROGRAM, cases[i][0], cases[i][1])});
        assert_int_equal(result.status, 2);
        assert_non_null(strstr(result.err, cases[i][2]));
        piped_free(&result);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_killed_process_gives_up_its_place_and_a_guest_needs_no_name),
        cmocka_unit_test(one_key_cannot_take_every_place),
        cmocka_unit_test(the_hosts_settings_are_where_a_visitor_starts),
        cmocka_unit_test(the_picture_stops_at_240_by_70),
        cmocka_unit_test(the_cpu_limit_is_a_tenth_of_a_core_but_one_long_job_freezes_nothing),
        cmocka_unit_test(it_neither_suspends_nor_starts_sound),
        cmocka_unit_test(a_bad_limit_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
