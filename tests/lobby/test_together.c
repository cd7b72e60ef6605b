/* Hosts, joiners and spectators, coming and going. */
#include "lobby/crowd.h"
#include "support/check.h"
#include "support/games.h"

static struct person *ada, *bob;

static void start_pair(void)
{
    ada = person_host("Ada", true);
    crowd_pass(30);
    assert_int_equal(ada->play.progress.at, 0);
    bob = person_seek("Bob", SEARCH_SEAT);
    ada->command = bob->command = HOLD(ACTION_FIRE);
    crowd_pass(OPENING_TICKS + SECONDS(8));
    assert_int_equal(bob->together.role, ROLE_JOINER);
    assert_true(ada->play.run.state.game.score > 0);
}

static int32_t ticks_held(const struct log *log, int32_t player, enum action action)
{
    int32_t count = 0;
    for (uint32_t at = 0; at < log->ticks; at++) {
        struct command commands[MAX_PLAYERS];
        log_commands(log, at, commands);
        count += commands[player].held[action];
    }
    return count;
}

TEST(each_steers_their_own_seat_and_both_see_one_game)
{
    start_pair();
    ada->command = HOLD(ACTION_UP);
    bob->command = HOLD(ACTION_DOWN);
    crowd_pass(20);
    ada->command = bob->command = IDLE;
    crowd_pass(5);
    assert_in_step(ada, bob);
    assert_int_equal(ticks_held(&bob->play.log, 0, ACTION_UP), 20);
    assert_int_equal(ticks_held(&bob->play.log, 1, ACTION_DOWN), 20);
    assert_int_equal(ticks_held(&bob->play.log, 1, ACTION_UP), 0);
    assert_false(ada->play.progress.aided);
    for (size_t seat = 0; seat < MAX_PLAYERS; seat++) {
        assert_string_equal(ada->play.info.names[seat].text, seat == 0 ? "Ada" : "Bob");
        assert_string_equal(bob->play.info.names[seat].text, seat == 0 ? "Ada" : "Bob");
    }
}

TEST(a_press_and_a_release_between_two_ticks_still_count)
{
    start_pair();
    together_beat(&bob->together, HOLD(ACTION_LEFT));
    together_beat(&bob->together, IDLE);
    crowd_pass(5);
    assert_int_equal(ticks_held(&ada->play.log, 1, ACTION_LEFT), 1);
}

TEST(the_seat_that_has_waited_longest_goes_to_one_of_two)
{
    struct person *first = person_host("First", true);
    crowd_pass(SECONDS(2));
    struct person *second = person_host("Second", true);
    const struct person *one = person_seek("One", SEARCH_SEAT);
    const struct person *two = person_seek("Two", SEARCH_SEAT);
    const struct person *three = person_seek("Three", SEARCH_SEAT);
    crowd_pass(10);
    assert_string_equal(together_listing(&first->together)->names[1].text, "One");
    assert_int_equal(together_listing(&second->together)->state, LISTING_WAITING);
    crowd_pass(SECONDS(2));
    assert_int_equal(one->play.info.id, first->play.info.id);
    const struct person *unlucky = two->together.role == ROLE_NONE ? two : three;
    assert_int_equal((unlucky == two ? three : two)->play.info.id, second->play.info.id);
    assert_int_equal(unlucky->together.role, ROLE_NONE);
    assert_int_equal(unlucky->together.search.goal, SEARCH_SEAT);
    assert_false(unlucky->news & NEWS_ERROR);
}

TEST(a_late_spectator_sees_the_same_and_is_counted)
{
    start_pair();
    const struct person *spectator = person_seek("Cy", SEARCH_WATCH);
    crowd_pass(SECONDS(2));
    assert_in_step(ada, spectator);
    assert_int_equal(together_listing(&ada->together)->spectators, 1);
    assert_int_equal(together_listing(&bob->together)->spectators, 1);
}

TEST(a_spectators_picture_moves_at_every_tick)
{
    start_pair();
    const struct person *spectator = person_seek("Cy", SEARCH_WATCH);
    crowd_pass(SECONDS(2));
    for (int32_t tick = 0; tick < SECONDS(3); tick++) {
        const uint32_t before = spectator->play.progress.at;
        crowd_pass(1);
        assert_int_equal(spectator->play.progress.at, before + 1);
    }
}

TEST(a_spectator_takes_the_leading_game_and_can_go_round_the_others)
{
    const struct person *hosts[] = {person_host("Idle", false), person_host("Busy", false),
                                    person_host("Still", false)};
    for (size_t i = 0; i < COUNT_OF(hosts); i++)
        together_pause(&crowd.people[i]->together);
    together_resume(&crowd.people[1]->together, crowd.now);
    crowd_pass(SECONDS(2));
    struct person *spectator = person_seek("Cy", SEARCH_WATCH);
    const enum search_goal steps[] = {SEARCH_WATCH_NEXT, SEARCH_WATCH_NEXT, SEARCH_WATCH_PREVIOUS,
                                      SEARCH_NONE};
    const size_t seen[] = {1, 2, 0, 2};
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        crowd_pass(10);
        assert_int_equal(spectator->play.info.id, hosts[seen[i]]->play.info.id);
        together_seek(&spectator->together, (struct search){.goal = steps[i]});
    }
}

static void assert_goes_on_alone(struct person *survivor, int32_t empty_seat, int32_t score_before)
{
    crowd_pass(SECONDS(3) / 2);
    const uint32_t at = survivor->play.progress.at;
    crowd_pass(10);
    assert_int_equal(survivor->play.progress.at, at + 10);
    assert_true(survivor->news & NEWS_PARTNER_LEFT);
    assert_int_equal(survivor->play.progress.autopilots, 1 << empty_seat);
    assert_true(play_standing(&survivor->play).score >= score_before);

    const struct person *next = person_seek("Next", SEARCH_SEAT);
    crowd_pass(SECONDS(2));
    assert_int_equal(together_seat(&next->together), empty_seat);
    assert_int_equal(survivor->play.progress.autopilots, 0);
    assert_in_step(survivor, next);
    assert_string_equal(survivor->play.info.names[empty_seat].text, empty_seat == 0 ? "Ada" : "Bob");
    assert_string_equal(next->play.info.names[empty_seat].text, empty_seat == 0 ? "Ada" : "Bob");
    assert_string_equal(together_listing(&next->together)->names[empty_seat].text, "Next");
}

TEST(whoever_leaves_the_other_goes_on_at_once_and_the_seat_is_open)
{
    for (int32_t how = 0; how < 2; how++) {
        start_pair();
        const struct person *spectator = person_seek("Cy", SEARCH_WATCH);
        crowd_pass(SECONDS(1));
        struct person *lost = how % 2 == 0 ? ada : bob;
        struct person *survivor = lost == ada ? bob : ada;
        const int32_t score = bob->play.run.state.game.score;
        together_leave(&lost->together);
        assert_goes_on_alone(survivor, lost == bob, score);
        assert_in_step(survivor, spectator);
        assert_false((lost->news | survivor->news | spectator->news) & NEWS_ERROR);
        crowd_reset();
    }
}

TEST(a_spectator_that_freezes_is_dropped_and_holds_up_nobody)
{
    start_pair();
    struct person *spectator = person_seek("Cy", SEARCH_WATCH);
    crowd_pass(SECONDS(1));
    spectator->frozen = true;
    const uint32_t at = bob->together.client.forecast.next;
    crowd_pass(SECONDS(7));
    assert_int_equal(bob->together.client.forecast.next, at + SECONDS(7));
    assert_int_equal(together_listing(&ada->together)->spectators, 0);
    spectator->frozen = false;
    crowd_pass(SECONDS(1));
    assert_in_step(ada, spectator);
}

TEST(the_other_must_wait_thirty_seconds_to_end_a_pause)
{
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        start_pair();
        struct person *pauser = seat == 0 ? ada : bob;
        struct person *other = seat == 0 ? bob : ada;
        together_pause(&pauser->together);
        crowd_pass(5);
        const uint32_t at = other->play.progress.at;
        crowd_pass(SECONDS(29));
        together_resume(&other->together, crowd.now);
        assert_int_equal(together_seconds_to_wait(&other->together, crowd.now), 1);
        assert_int_equal(together_seconds_to_wait(&pauser->together, crowd.now), 0);
        crowd_pass(SECONDS(1));
        assert_int_equal(other->play.progress.at, at);
        together_resume(&other->together, crowd.now);
        assert_goes_on_alone(other, seat, other->play.run.state.game.score);
        assert_true(pauser->news & NEWS_LEFT_BEHIND);
        crowd_reset();
    }
}

TEST(the_autopilot_plays_with_a_host_until_a_friend_comes)
{
    ada = person_host("Ada", true);
    together_resume(&ada->together, crowd.now);
    crowd_pass(OPENING_TICKS + 1);
    assert_int_equal(ada->play.progress.autopilots, 2);
    bob = person_seek("Bob", SEARCH_SEAT);
    crowd_pass(SECONDS(2));
    assert_int_equal(ada->play.progress.autopilots, 0);
    assert_in_step(ada, bob);
}

TEST(at_the_end_of_the_game_nobody_takes_it_over)
{
    start_pair();
    ada->command = bob->command = IDLE;
    for (int32_t second = 0; second < 900 && !game_is_over(&ada->play.run.state.game); second++)
        crowd_pass(SECONDS(1));
    together_leave(&ada->together);
    crowd_pass(5);
    assert_int_equal(bob->play.run.state.game.phase, PHASE_LOST);
    assert_int_equal(bob->together.role, ROLE_NONE);
    assert_false(bob->news & (NEWS_PARTNER_LEFT | NEWS_ERROR));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CROWD_TEST(each_steers_their_own_seat_and_both_see_one_game),
        CROWD_TEST(a_press_and_a_release_between_two_ticks_still_count),
        CROWD_TEST(the_seat_that_has_waited_longest_goes_to_one_of_two),
        CROWD_TEST(a_late_spectator_sees_the_same_and_is_counted),
        CROWD_TEST(a_spectators_picture_moves_at_every_tick),
        CROWD_TEST(a_spectator_takes_the_leading_game_and_can_go_round_the_others),
        CROWD_TEST(whoever_leaves_the_other_goes_on_at_once_and_the_seat_is_open),
        CROWD_TEST(a_spectator_that_freezes_is_dropped_and_holds_up_nobody),
        CROWD_TEST(the_other_must_wait_thirty_seconds_to_end_a_pause),
        CROWD_TEST(the_autopilot_plays_with_a_host_until_a_friend_comes),
        CROWD_TEST(at_the_end_of_the_game_nobody_takes_it_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
