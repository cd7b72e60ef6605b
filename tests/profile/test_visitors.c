/* What a public arcade keeps for those who come with a key, and for how long it waits. */
#include "play/replay.h"
#include "profile/achievements.h"
#include "profile/history.h"
#include "profile/replay_store.h"
#include "profile/rig.h"
#include "profile/unfinished.h"
#include "store/visitors.h"
#include "ui/runs.h"

#include <string.h>
#include <unistd.h>

#define MINUTES(count) MILLISECONDS((count)*60000)

static const struct table_id classic = {0, DIFFICULTY_NORMAL, 1, 0, 1};

static bool is_nobody(uint64_t number)
{
    return number == 0;
}

static void type(struct ui *ui, const char *text)
{
    for (; *text != '\0'; text++)
        rig_press(ui, (keycode)*text);
    rig_press(ui, K_ENTER);
}

/* At classic's menu. The name serves as the key too. */
static struct ui *visit(const char *name)
{
    static struct paths host;
    static struct public_key key;
    struct problems problems = {.count = 0};
    struct launch launch = {.mode = mode_find("classic"), .kiosk = true, .has_seed = true, .setup.seed = 1};
    snprintf(key.text, sizeof key.text, "ssh-rsa %s", name);
    assert_true(paths_find(&host, &problems));
    assert_true(visitors_admit(&launch.visitor, &host, &key, RIG_TODAY, is_nobody, &problems));
    launch.asks_name = launch.visitor.name.text[0] == '\0';
    struct ui *ui = rig_open(launch, RIG_TODAY);
    if (launch.asks_name)
        type(ui, name);
    return ui;
}

static int32_t play_for(struct ui *ui, int32_t seconds)
{
    ui_start_game(ui);
    rig_play(ui, SECONDS(seconds));
    return ui->session.play.run.state.game.score;
}

static void assert_can_watch(struct ui *ui, size_t row)
{
    static struct play play;
    const struct run_record record = {.table = classic, .entry = rig_table(ui, classic)->entries[row]};
    struct problem why = {""};
    if (!replay_load(&play, replay_store_find(&ui->profile, &record).text, all_modes, REPLAY_WHOLE, &why))
        fail_msg("%s", why.text);
    assert_int_equal(play.run.state.game.score, record.entry.score);
    play_free(&play);
}

TEST(two_logins_with_one_key_keep_both_runs_and_one_row_that_anyone_can_watch)
{
    rig_new_home();
    struct ui *first = visit("Ann"), *second = visit("Ann");
    const int32_t best = play_for(first, 200);
    const medal_set medals = first->session.play.progress.medals;
    assert_true(play_for(second, 20) < best && medals != 0);
    rig_close(first);
    rig_close(second);

    struct ui *again = visit("Ann"), *other = visit("Bo");
    assert_int_equal(again->profile.runs.count, 2);
    assert_int_equal(achievements_medals(&again->profile, mode_find("classic")), medals);
    assert_shows(again, "Continue");
    assert_lacks(other, "Continue");
    assert_int_equal(achievements_medals(&other->profile, mode_find("classic")), 0);
    assert_int_equal(rig_table(other, classic)->count, 1);
    assert_int_equal(rig_table(other, classic)->entries[0].score, best);
    assert_can_watch(other, 0);
    rig_close(again);
    rig_close(other);
}

TEST(a_run_that_was_killed_and_then_given_up_has_its_row_and_replay)
{
    rig_new_home();
    struct ui *ui = visit("Ann");
    play_for(ui, 20);
    rig_crash(ui);
    ui = visit("Ann");
    unfinished_give_up(&ui->profile, *unfinished_run(&ui->profile, 0));
    rig_close(ui);
    ui = visit("Bo");
    assert_can_watch(ui, 0);
    rig_close(ui);
}

TEST(a_new_name_gives_no_second_row_and_the_old_is_safe_while_it_is_on_one)
{
    rig_new_home();
    struct ui *ann = visit("Ann");
    play_for(ann, 10);
    rig_lose(ann);
    assert_lacks(ann, "Your name");
    rig_choose(ann, "Menu");
    rig_choose(ann, "Settings");
    rig_choose(ann, "Name");
    type(ann, "ika");
    assert_shows(ann, "Annika");
    rig_close(ann);
    struct ui *other = visit("ANN");
    assert_shows(other, "is taken");
    rig_close(other);

    ann = visit("Ann");
    play_for(ann, 120);
    rig_close(ann);
    other = visit("player");
    assert_shows(other, "is taken");
    assert_int_equal(rig_table(other, classic)->count, 1);
    assert_string_equal(rig_table(other, classic)->entries[0].name.text, "Annika");
    rig_close(other);
}

TEST(a_guest_cannot_sign_with_a_visitors_name)
{
    rig_new_home();
    rig_close(visit("Ann"));
    struct ui *guest = rig_open((struct launch){.mode = mode_find("classic"), .kiosk = true}, RIG_TODAY);
    play_for(guest, 10);
    rig_lose(guest);
    type(guest, "ann");
    assert_shows(guest, "That name is taken");
    type(guest, "Bo");
    profile_close(&guest->profile);
    assert_string_equal(rig_table(guest, classic)->entries[0].name.text, "Bo");
    rig_close(guest);
}

TEST(a_visitors_replays_keep_to_their_room_and_the_unfinished_go_last)
{
    enum { FIT = VISITORS_REPLAY_BYTES / PUBLIC_REPLAY_BYTES, MADE = FIT + 3 };
    static char text[PUBLIC_REPLAY_BYTES];
    rig_new_home();
    struct ui *ui = visit("Ann");
    const struct paths *own = ui->profile.own;
    for (uint64_t replay = 1; replay <= MADE; replay++) {
        const struct run_record record = {
            .table = classic,
            .entry = {.date = date_from_day(RIG_TODAY),
                      .run = replay,
                      .replay = replay,
                      .outcome = replay == 1 ? OUTCOME_UNFINISHED : OUTCOME_LOST}};
        assert_true(file_replace(paths_replay(own, "classic", replay).text, (struct bytes){text, sizeof text},
                                 ui->profile.problems));
        assert_true(history_record(own, all_modes, &record, RETAIN_BY_SIZE, ui->profile.problems));
    }
    for (uint64_t replay = 1; replay <= MADE; replay++)
        assert_int_equal(access(paths_replay(own, "classic", replay).text, F_OK) == 0,
                         replay == 1 || replay > MADE - FIT + 1);
    rig_close(ui);
}

TEST(a_run_too_long_to_keep_still_has_its_score)
{
    rig_new_home();
    struct ui *ui = visit("Ann");
    const int32_t score = play_for(ui, 11);
    while (log_bytes(&ui->session.play.log) <= PUBLIC_REPLAY_BYTES)
        log_add_tick(&ui->session.play.log, (struct command[MAX_PLAYERS]){{.aiming = false}});
    session_put_aside(&ui->session);
    assert_non_null(strstr(ui->notices.incoming.list[0].text, "too long to keep"));
    profile_close(&ui->profile);
    assert_int_equal(rig_table(ui, classic)->entries[0].score, score);
    assert_int_equal(rig_table(ui, classic)->entries[0].replay, 0);
    rig_close(ui);
}

static bool leaves_after(struct ui *ui, int64_t wait, enum mouse_change change)
{
    const int64_t start = ui->now;
    ui_input(ui, &(struct input_event){INPUT_MOUSE, .mouse = {change, 0, 0, false}}, start + wait - 1);
    ui_wake(ui, start + wait);
    const bool left = ui_wants_exit(ui);
    rig_close(ui);
    return left;
}

TEST(hovering_keeps_nobody_in_unless_it_steers_and_spectators_leave_too)
{
    const struct launch spectator = {.kiosk = true, .lobby_request = LOBBY_REQUEST_WATCH};
    rig_new_home();
    assert_true(leaves_after(visit("Ann"), MINUTES(10), MOUSE_MOVE));
    assert_false(leaves_after(visit("Ann"), MINUTES(10), MOUSE_PRESS));
    struct ui *playing = visit("Ann");
    ui_start_game(playing);
    assert_false(leaves_after(playing, MINUTES(10), MOUSE_MOVE));
    assert_false(leaves_after(rig_open(spectator, RIG_TODAY), MINUTES(29), MOUSE_MOVE));
    assert_true(leaves_after(rig_open(spectator, RIG_TODAY), MINUTES(30), MOUSE_MOVE));
}

TEST(the_title_screen_has_todays_table)
{
    rig_new_home();
    struct ui *ann = visit("Ann"), *other = rig_open((struct launch){.kiosk = true}, RIG_TODAY);
    assert_shows(other, "Nobody has scored yet");
    while (!ui_mode(ann)->daily)
        ann->mode++;
    ui_start_daily(ann);
    rig_play(ann, SECONDS(20));
    rig_close(ann);
    rig_pass(other, SECONDS(5));
    assert_shows(other, "1. Ann ");
    rig_resize(other, 200, 50);
    assert_shows(other, "1 Ann ");
    rig_close(other);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_logins_with_one_key_keep_both_runs_and_one_row_that_anyone_can_watch),
        cmocka_unit_test(a_run_that_was_killed_and_then_given_up_has_its_row_and_replay),
        cmocka_unit_test(a_new_name_gives_no_second_row_and_the_old_is_safe_while_it_is_on_one),
        cmocka_unit_test(a_guest_cannot_sign_with_a_visitors_name),
        cmocka_unit_test(a_visitors_replays_keep_to_their_room_and_the_unfinished_go_last),
        cmocka_unit_test(a_run_too_long_to_keep_still_has_its_score),
        cmocka_unit_test(hovering_keeps_nobody_in_unless_it_steers_and_spectators_leave_too),
        cmocka_unit_test(the_title_screen_has_todays_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
