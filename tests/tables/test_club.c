/* Shared tables from end to end: real games, each in a home of its own, through a real sshd. */
#include "support/public_arcade.h"
#include "support/relay.h"
#include "tables/club.h"
#include "ui/runs.h"

#include <stdlib.h>
#include <string.h>

static struct sshd sshd;
static struct play play;

static int stop_sshd(void **state)
{
    (void)state;
    sshd_stop(&sshd);
    play_free(&play);
    return 0;
}

static int32_t today(void)
{
    return day_from_time(time(NULL));
}

/* Puts a run of that game in the member's outbox. Returns its score. */
static int32_t post_run(const struct member *member, const char *mode, uint64_t seed, int32_t day,
                        int32_t seconds)
{
    take_play_daily(
        &play, (struct take){mode_find(mode), MANNER_EXPERT, DIFFICULTY_NORMAL, seed, SECONDS(seconds)}, day);
    char *text = replay_text(&play);
    member_post(member, play.info.id, text);
    free(text);
    return play_standing(&play).score;
}

/* In the rig's home: a run of classic that is lost within a second of being continued. */
static void leave_on_the_brink(void)
{
    struct ui *ui = rig_open((struct launch){.mode = mode_find("classic")}, today());
    ui_start_game(ui);
    rig_play(ui, SECONDS(20));
    rig_idle_to_the_brink(ui);
    rig_close(ui);
}

static struct terminal *finish_run(const struct member *member)
{
    struct terminal *terminal = member_open(member, 0, 0, "classic", NULL);
    menu_click(terminal, "Continue");
    terminal_await(terminal, "PAUSED");
    terminal_tap(terminal, 'p');
    terminal_await_gone(terminal, "PAUSED");
    PLAYING_AWAIT(terminal, K_NONE, terminal_shows(terminal, "Play again"));
    return terminal;
}

static int32_t rows_in(const char *json)
{
    return count_in(json, "\"rank\":");
}

TEST(a_run_that_ends_takes_a_marked_row_under_the_name_of_its_key)
{
    sshd = club_start();
    const struct member ann = club_member(&sshd, "Ann");
    leave_on_the_brink();
    struct terminal *terminal = finish_run(&ann);
    terminal_await(terminal, "Place 1 at " SSH_HOST);
    playing_quit(terminal);

    const char *verify = "\"$0\" --verify ~/" DATA "replays/*";
    char *json = SCORES(&sshd.sandbox, "--json");
    assert_int_equal(rows_in(json), 1);
    assert_has(json, "\"name\":\"Ann\"");
    assert_has(json, "\"outcome\":\"lost\"");
    assert_has(json, "\"guest\":false,\"sent\":true");
    assert_has(host_run(&sshd.sandbox, 0, WORDS("sh", "-c", verify, full_path(PROGRAM).text)),
               "\"ranked\":true");
    assert_false(member_has_post(&ann));
}

TEST(a_run_made_offline_arrives_later_and_once)
{
    sshd = club_start();
    const struct member ann = club_member(&sshd, "Ann"), offline = club_offline(ann);
    leave_on_the_brink();
    struct terminal *terminal = finish_run(&offline);
    terminal_await(terminal, "Waiting to send to " SSH_HOST);
    playing_quit(terminal);
    assert_has(member_scores(&offline, 1), "Network is unreachable");
    assert_true(member_has_post(&ann));

    /* The copy stands for an answer that was lost on its way back. */
    host_run(&ann.home, 0, WORDS("sh", "-c", "cp -R ~/" DATA "via ~/copy"));
    terminal = member_open(&ann, 0, 0, NULL, NULL);
    TERMINAL_AWAIT(terminal, !member_has_post(&ann));
    playing_quit(terminal);
    host_run(&ann.home, 0, WORDS("sh", "-c", "cp -R ~/copy/* ~/" DATA "via"));
    assert_true(member_has_post(&ann));
    assert_int_equal(rows_in(member_scores(&ann, 0)), 1);
    assert_false(member_has_post(&ann));

    const char *last_copy = member_scores(&offline, 1);
    assert_has(last_copy, "as they were last fetched");
    assert_int_equal(rows_in(last_copy), 1);
}

/* dd passes on so many bytes, towards the far end or back. Then comes the end, or nonsense that ends the
 * link. */
static struct member cut_off_after(struct member member, bool outwards, size_t bytes)
{
    const struct ssh_variable whole = member.ssh;
    const char *ssh = strchr(whole.text, '=') + 1;
    char *cut = member.ssh.text;
    if (outwards)
        snprintf(cut, sizeof whole.text, "MEGAMANIA_SSH=dd bs=1 count=%zu | %.400s", bytes, ssh);
    else
        snprintf(cut, sizeof whole.text,
                 "MEGAMANIA_SSH=f() { %.380s \"$@\" | { dd bs=1 count=%zu; yes | tr y\\\\n zz; }; }; f", ssh,
                 bytes);
    return member;
}

TEST(a_link_that_is_cut_at_any_moment_loses_no_run_and_enters_none_twice)
{
    static const size_t lengths[] = {10, 40, 70, 150, 400};
    sshd = club_start();
    const struct member ann = club_member(&sshd, "Ann");
    post_run(&ann, "classic", 1, 0, 20);
    for (size_t i = 0; i < COUNT_OF(lengths); i++) {
        const struct member cut = cut_off_after(ann, true, lengths[i]);
        member_scores(&cut, 1);
        assert_true(member_has_post(&ann));
    }
    assert_int_equal(rows_in(SCORES(&sshd.sandbox, "--json")), 0);
    /* Some of these fall after the run has been entered, and before its answer. */
    bool was_entered_unheard = false;
    for (size_t length = 20; member_has_post(&ann); length += 6) {
        const struct member cut = cut_off_after(ann, false, length);
        member_scores(&cut, 1);
        was_entered_unheard |= member_has_post(&ann) && rows_in(SCORES(&sshd.sandbox, "--json")) == 1;
    }
    assert_true(was_entered_unheard);
    assert_int_equal(rows_in(member_scores(&ann, 0)), 1);
}

TEST(a_refusal_names_its_cause_and_holds_up_no_other_run)
{
    sshd = club_start();
    const struct member ann = club_member(&sshd, "Ann"), bo = club_member(&sshd, "Bo");
    post_run(&ann, "classic", 1, 0, 20);
    member_scores(&ann, 0);
    post_run(&bo, "classic", 1, 0, 20);
    post_run(&bo, "overdrive", 2, day_before(day_before(day_before(today()))), 20);
    post_run(&bo, "reef", 8, 0, 20);
    char *forged = replay_text(&play);
    strstr(forged, "\nscore ")[strlen("\nscore ")] ^= 1;
    member_post(&bo, 4, forged);
    free(forged);

    const char *answer = member_scores(&bo, 1);
    assert_has(answer, "refused a run: another player has sent it already");
    assert_has(answer, "has closed");
    assert_has(answer, "refused a run: it does not verify: line ");
    assert_has(answer, "{\"mode\":\"reef\"");
    assert_int_equal(rows_in(answer), 2);
    assert_false(member_has_post(&bo));
}

TEST(runs_wait_until_the_host_takes_them_and_the_hosts_commands_reach_a_member)
{
    sshd = public_arcade_start("", "");
    const struct member ann = club_member(&sshd, "Ann");
    post_run(&ann, "classic", 1, 0, 20);
    const char *answer = member_scores(&ann, 1);
    assert_has(answer, "accept_runs = on");
    assert_int_equal(rows_in(answer), 0);
    leave_on_the_brink();
    struct terminal *terminal = finish_run(&ann);
    terminal_await(terminal, "will be sent later");
    terminal_await(terminal, "Waiting to send to");
    playing_quit(terminal);
    sandbox_write(&sshd.sandbox, SANDBOX_CONFIG, "[arcade]\naccept_runs = on\n");
    assert_int_equal(rows_in(member_scores(&ann, 0)), 1);

    terminal = member_open(&ann, 0, 0, NULL, NULL);
    terminal_await(terminal, "1 online");
    menu_click(terminal, "Classic");
    menu_click(terminal, "New game");
    PLAYING_AWAIT(terminal, K_NONE, strstr(ADMIN(&sshd.sandbox, 0, "who"), "\nAnn\tplaying\tclassic\t"));
    assert_has(ADMIN(&sshd.sandbox, 0, "who", "--json"), "\"how\":\"via\"");
    struct terminal *spectator = public_arcade_visit(&sshd, "Bo", "watch");
    public_arcade_give_name(spectator, "Bo");
    terminal_await(spectator, "Ann");
    ADMIN(&sshd.sandbox, 0, "rename", "Ann", "Zed");
    terminal_await(spectator, "Zed");
    playing_quit(spectator);
    playing_pause(terminal);
    menu_click(terminal, "All games");
    terminal_await(terminal, TITLE);
    assert_has(ADMIN(&sshd.sandbox, 0, "ban", "Zed"), "Ended 1 session");
    terminal_await(terminal, "has ended your visit");
    playing_quit(terminal);
    assert_has(member_scores(&ann, 1), "this key is banned");
}

static void open_far_row(struct terminal *terminal, keycode key)
{
    menu_click(terminal, "Daily scores");
    terminal_await(terminal, "Ann (sent)");
    const struct sighting row = terminal_find_text(terminal, "Ann (sent)");
    terminal_mouse_move(terminal, row.column, row.row);
    terminal_await(terminal, "► 1 Ann");
    terminal_tap(terminal, key);
}

TEST(the_dailys_leader_is_the_rival_and_can_be_watched_and_raced_even_offline)
{
    sshd = club_start();
    struct listener relay = relay_start(sshd.listener.port, (struct slow_link){10e6, 0.075});
    sshd_route_through(&sshd, relay.port);
    const struct member ann = club_member(&sshd, "Ann"), bo = club_member(&sshd, "Bo"),
                        offline = club_offline(bo);
    char leader[64];
    const int32_t score = post_run(&ann, "overdrive", 1, today(), 40);
    snprintf(leader, sizeof leader, "1. Ann %d^", score);
    member_scores(&ann, 0);

    struct terminal *terminal = member_open(&bo, 0, 0, NULL, NULL);
    terminal_await(terminal, "Welcome to the club");
    terminal_await(terminal, leader);
    menu_click(terminal, "Daily");
    terminal_await(terminal, "BEST AT " SSH_HOST);
    open_far_row(terminal, K_ENTER);
    terminal_await(terminal, "REPLAY");
    playing_quit(terminal);
    listener_stop(&relay);

    terminal = member_open(&offline, 0, 0, "--daily", NULL);
    terminal_await(terminal, "SAVED COPY OF " SSH_HOST);
    menu_click(terminal, "Play today's run");
    PLAYING_AWAIT(terminal, K_NONE, terminal_number(terminal, "BEAT") == score);
    playing_quit(terminal);

    const struct member cy = club_offline(club_member(&sshd, "Cy"));
    host_run(&bo.home, 0,
             WORDS("cp", "-R", sandbox_path(&bo.home, DATA "via").text, sandbox_path(&cy.home, DATA).text));
    terminal = member_open(&cy, 40, 16, "--daily", NULL);
    open_far_row(terminal, 'r');
    PLAYING_AWAIT(terminal, K_NONE,
                  !terminal_shows(terminal, "SCORES") && !terminal_shows(terminal, "Fetching"));
    terminal_resize(terminal, 80, 24);
    PLAYING_AWAIT(terminal, K_NONE, terminal_number(terminal, "BEAT") == score);
    playing_quit(terminal);
}

TEST(a_friends_account_takes_runs_and_they_do_not_become_its_own)
{
    sshd = far_end_start();
    struct member bo = club_member(&sshd, "Bo");
    bo.ssh = far_end_ssh(&sshd, NULL);
    post_run(&bo, "classic", 1, 0, 20);
    assert_has(member_scores(&bo, 0), "\"name\":\"Ember\"");
    assert_has(sandbox_read(&sshd.sandbox, SANDBOX_SCORES).text, "last_name = \"\"");

    struct terminal *owner =
        terminal_open((struct terminal_options){.command = WORDS(PROGRAM), .sandbox = &sshd.sandbox});
    menu_click(owner, "Scores");
    terminal_await(owner, "Ember (sent)");
    menu_click(owner, "Recent runs");
    terminal_await(owner, "No runs yet");
    playing_quit(owner);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_run_that_ends_takes_a_marked_row_under_the_name_of_its_key, stop_sshd),
        cmocka_unit_test_teardown(a_run_made_offline_arrives_later_and_once, stop_sshd),
        cmocka_unit_test_teardown(a_link_that_is_cut_at_any_moment_loses_no_run_and_enters_none_twice,
                                  stop_sshd),
        cmocka_unit_test_teardown(a_refusal_names_its_cause_and_holds_up_no_other_run, stop_sshd),
        cmocka_unit_test_teardown(runs_wait_until_the_host_takes_them_and_the_hosts_commands_reach_a_member,
                                  stop_sshd),
        cmocka_unit_test_teardown(the_dailys_leader_is_the_rival_and_can_be_watched_and_raced_even_offline,
                                  stop_sshd),
        cmocka_unit_test_teardown(a_friends_account_takes_runs_and_they_do_not_become_its_own, stop_sshd),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
