/* Each of the host's commands, against real processes of --kiosk. */
#include "arcade/host.h"
#include "base/numbers.h"
#include "support/check.h"
#include "support/public_arcade.h"

#include <signal.h>
#include <string.h>

static struct sandbox home;

static struct terminal *visit(const char *key, const char *name)
{
    struct terminal *terminal = visitor_log_in(&home, key, CLASSIC_WORDS("--kiosk"));
    if (name)
        public_arcade_give_name(terminal, name);
    return terminal;
}

/* Leaves them paused, with a row and its replay on the disk. */
static struct terminal *visit_and_score(const char *key, const char *name)
{
    char member[64];
    struct terminal *terminal = visit(key, name);
    visitor_score(terminal);
    snprintf(member, sizeof member, "\"%s\"\n", name);
    TERMINAL_AWAIT(terminal, host_run_of(&home, name).text[0] != '\0' &&
                                 strstr(sandbox_read(&home, DATA "runs.ini").text, member));
    return terminal;
}

static void play_on(struct terminal *terminal)
{
    const int32_t score = terminal_score(terminal);
    terminal_tap(terminal, 'p');
    terminal_await_gone(terminal, "PAUSED");
    PLAYING_AWAIT(terminal, K_NONE, terminal_score(terminal) > score);
}

static void expect_refusal(const char *key, const char *name, const char *cause)
{
    struct terminal *terminal = visit(key, name);
    terminal_await(terminal, cause);
    terminal_close(terminal);
}

TEST(who_lists_those_who_are_on_and_what_they_play)
{
    home = sandbox_create();
    assert_string_equal(ADMIN(&home, 0, "who", "--json"), "[]\n");
    assert_false(sandbox_has(&home, DATA));
    struct terminal *ann = visit_and_score("A", "Ann"), *guest = visit(NULL, "=Gus");
    TERMINAL_AWAIT(ann, strstr(ADMIN(&home, 0, "who"), "\nAnn\tpaused\tclassic\t"));
    TERMINAL_AWAIT(guest, strstr(ADMIN(&home, 0, "who"), "\n'=Gus\tmenus\t\t"));
    assert_has(ADMIN(&home, 0, "who", "--json"), "{\"name\":\"=Gus\",\"doing\":\"menus\",\"game\":null,");
    terminal_signal(guest, SIGKILL);
    terminal_await_exit(guest);
    assert_has_no(ADMIN(&home, 0, "who"), "Gus");
    terminal_close(guest);
    playing_quit(ann);
}

TEST(a_new_name_shows_everywhere_and_the_old_cannot_come_back)
{
    home = sandbox_create();
    struct terminal *rude = visit_and_score("A", "Rude"), *spectator = visit("B", "Bo");
    menu_click(spectator, "All games");
    menu_click(spectator, "Together");
    terminal_await(spectator, "Rude");
    assert_has(ADMIN(&home, 1, "rename", "Rude", "B0"), "is taken");
    assert_has(ADMIN(&home, 1, "rename", "Rude", "Far too long a name"), "at most 12 columns");
    assert_has(ADMIN(&home, 0, "rename", "rude", "Kind"), "Rude is now Kind");

    const struct path_text replays = sandbox_path(&home, DATA "replays");
    const char *const *verify = WORDS("sh", "-c", "\"$0\" --verify \"$1\"/*", PROGRAM, replays.text);
    assert_has(host_run(&home, 0, verify), "\"names\":[\"Kind\"]");
    terminal_await(spectator, "Kind");
    play_on(rude);
    playing_quit(rude);
    playing_quit(spectator);
    assert_has(SCORES(&home, NULL), "\tKind\t");
    assert_has_no(host_run(&home, 0, verify), "Rude");
    assert_has_no(sandbox_read(&home, SANDBOX_SCORES).text, "Rude");
    assert_has_no(sandbox_read(&home, DATA "visitors.ini").text, "Rude");
    expect_refusal("C", "R u d e", "not allowed here");
    expect_refusal(NULL, "Rude", "not allowed here");
}

TEST(a_guests_row_is_marked_and_can_be_renamed_and_forgotten)
{
    home = sandbox_create();
    struct terminal *guest = visit_and_score(NULL, "Gus");
    assert_has(SCORES(&home, "--json"), "\"guest\":true,\"sent\":false}");
    assert_has(ADMIN(&home, 1, "ban", "Gus"), "no key has the name");
    ADMIN(&home, 0, "rename", "Gus", "Gail");
    play_on(guest);
    playing_quit(guest);

    struct terminal *ann = visit("A", "Ann");
    menu_click(ann, "All games");
    menu_click(ann, "Scores");
    terminal_await(ann, "Gail (guest)");
    playing_quit(ann);
    ADMIN(&home, 0, "forget", "Gail");
    assert_false(host_keeps(&home, "Gail"));
}

TEST(blocked_text_is_refused_in_any_disguise)
{
    home = sandbox_create();
    struct terminal *early = visit("A", "Spammer");
    terminal_await(early, "New game");
    assert_has(ADMIN(&home, 0, "block", "spam"), "stays until you rename it: Spammer");
    expect_refusal("B", "My S.P.A.M", "not allowed here");
    assert_has(ADMIN(&home, 1, "rename", "Spammer", "Spamless"), "it is blocked");
    assert_has(ADMIN(&home, 1, "block", "..."), "with a letter or a digit");
    ADMIN(&home, 0, "unblock", "SPAM");
    struct terminal *late = visit("B", "My spam");
    terminal_await(late, "New game");
    playing_quit(late);
    playing_quit(early);
}

TEST(a_removed_row_does_not_return_by_playing_on_by_continue_or_from_a_backup)
{
    home = sandbox_create();
    struct terminal *ann = visit_and_score("A", "Ann");
    const struct file_text backup = sandbox_read(&home, SANDBOX_SCORES);
    assert_has(ADMIN(&home, 0, "remove", host_run_of(&home, "Ann").text), "by Ann from classic.normal.1");
    play_on(ann);
    playing_quit(ann);
    ann = visit("A", NULL);
    menu_click(ann, "Continue");
    terminal_await(ann, "PAUSED");
    play_on(ann);
    playing_quit(ann);
    assert_has_no(sandbox_read(&home, SANDBOX_SCORES).text, "Ann");
    assert_string_equal(host_run(&home, 0, WORDS("ls", sandbox_path(&home, DATA "replays").text)), "");
    sandbox_write(&home, SANDBOX_SCORES, backup.text);
    assert_has_no(SCORES(&home, NULL), "Ann");
}

TEST(a_ban_ends_every_session_even_a_frozen_one_and_lasts_until_it_is_lifted)
{
    home = sandbox_create();
    struct terminal *first = visit_and_score("A", "Ann"), *second = visit("A", NULL);
    terminal_await(second, "New game");
    terminal_signal(second, SIGSTOP);
    assert_has(ADMIN(&home, 0, "ban", "Ann"), "Ended 2 sessions.\nAnn is banned.");
    terminal_await(first, "has ended your visit");
    terminal_await_exit(second);
    terminal_close(second);
    terminal_close(first);
    expect_refusal("A", NULL, "this key is banned");

    ADMIN(&home, 0, "forget", "Ann");
    expect_refusal("A", NULL, "this key is banned");
    assert_has(ADMIN(&home, 0, "visitors"), "\nAnn\tbanned\t\t\t");
    ADMIN(&home, 0, "unban", "Ann");
    assert_false(host_keeps(&home, "Ann"));
    expect_refusal("A", NULL, "Your name:");
}

TEST(nothing_is_left_of_a_visitor_who_is_forgotten_while_playing)
{
    home = sandbox_create();
    struct terminal *ann = visit_and_score("AnnsKey", "Ann"), *bo = visit_and_score("B", "Bo");
    play_on(ann);
    assert_true(host_keeps(&home, "AnnsKey"));
    assert_has(ADMIN(&home, 0, "forget", "Ann"), "Ann is forgotten");
    terminal_await(ann, "has ended your visit");
    terminal_close(ann);
    play_on(bo);
    playing_quit(bo);
    assert_false(host_keeps(&home, "Ann"));
    assert_has(SCORES(&home, "--json"), "\"rank\":1,\"name\":\"Bo\"");
}

TEST(a_partner_keeps_nothing_of_one_who_is_renamed_or_forgotten)
{
    home = sandbox_create();
    struct terminal *ann = visitor_log_in(&home, "A", WORDS(PROGRAM, "reef", "--host", "--kiosk"));
    struct terminal *bo = visitor_log_in(&home, "B", WORDS(PROGRAM, "--join", "--kiosk"));
    public_arcade_give_name(ann, "Ann");
    public_arcade_give_name(bo, "Bo");
    TERMINAL_AWAIT(bo, terminal_score(bo) > 0);
    playing_quit(ann);
    playing_quit(bo);
    /* The pair's row keeps the name that Bo gives up. */
    bo = visitor_log_in(&home, "B", WORDS(PROGRAM, "--kiosk"));
    menu_click(bo, "Settings");
    menu_click(bo, "Name");
    public_arcade_give_name(bo, "b");
    terminal_await(bo, "Left and Right change");
    playing_quit(bo);
    expect_refusal("C", "Bo", "is taken");

    ADMIN(&home, 0, "rename", "Ann", "Zed");
    assert_has(SCORES(&home, NULL), "\tZed & Bo\t");
    assert_int_equal(remove(sandbox_path(&home, DATA "moderation.ini").text), 0);
    assert_false(host_keeps(&home, "Ann"));
    ADMIN(&home, 0, "forget", "Zed");
    assert_false(host_keeps(&home, "Zed"));
}

TEST(a_slip_is_named_and_changes_nothing)
{
    static const char *const usage[][4] = {
        {"kick", NULL, NULL, "'kick' is not who, visitors,"},
        {"rename", "Ann", NULL, "usage: megamania --admin rename NAME NEW"},
        {"who", "Ann", NULL, "usage: megamania --admin who"},
        {"ban", "Ann", "--json", "takes no --json"},
        {"who", "--kiosk", NULL, "cannot be used together"}};
    static const char *const failures[][3] = {{"ban", "Zed", "nobody is called 'Zed'"},
                                              {"forget", "", "nobody is called ''"},
                                              {"unban", "Ann", "nobody called 'Ann' is banned"},
                                              {"unblock", "x", "is not blocked"},
                                              {"remove", "1; x", "no row has the run '1; x'"}};
    home = sandbox_create();
    playing_quit(visit_and_score("A", "Ann"));
    const struct file_text scores = sandbox_read(&home, SANDBOX_SCORES);
    for (size_t i = 0; i < COUNT_OF(usage); i++)
        assert_has(ADMIN(&home, 2, usage[i][0], usage[i][1], usage[i][2]), usage[i][3]);
    for (size_t i = 0; i < COUNT_OF(failures); i++)
        assert_has(ADMIN(&home, 1, failures[i][0], failures[i][1]), failures[i][2]);
    assert_false(sandbox_has(&home, DATA "moderation.ini"));

    sandbox_write(&home, DATA "moderation.ini", "nonsense\n");
    assert_has(ADMIN(&home, 1, "forget", "Ann"), "moderation.ini:1: damaged");
    assert_string_equal(sandbox_read(&home, SANDBOX_SCORES).text, scores.text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(who_lists_those_who_are_on_and_what_they_play),
        cmocka_unit_test(a_new_name_shows_everywhere_and_the_old_cannot_come_back),
        cmocka_unit_test(a_guests_row_is_marked_and_can_be_renamed_and_forgotten),
        cmocka_unit_test(blocked_text_is_refused_in_any_disguise),
        cmocka_unit_test(a_removed_row_does_not_return_by_playing_on_by_continue_or_from_a_backup),
        cmocka_unit_test(a_ban_ends_every_session_even_a_frozen_one_and_lasts_until_it_is_lifted),
        cmocka_unit_test(nothing_is_left_of_a_visitor_who_is_forgotten_while_playing),
        cmocka_unit_test(a_partner_keeps_nothing_of_one_who_is_renamed_or_forgotten),
        cmocka_unit_test(a_slip_is_named_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
