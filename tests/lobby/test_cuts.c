/* A partner who is cut off, frozen or killed, on one machine and through --via. */
#include "lobby/crowd.h"
#include "support/check.h"

static struct person *ada, *bob;

enum { ROUND_TRIP = 150, JITTER = 20 };

static struct person *arrive(const char *name, bool is_distant)
{
    struct person *person =
        is_distant ? person_arrive_by_wire(name, ROUND_TRIP, JITTER) : person_arrive(name);
    person->decides_every = 6;
    return person;
}

static void meet(bool host_is_distant, bool joiner_is_distant)
{
    ada = person_open_game(arrive("Ada", host_is_distant), "reef", true);
    bob = arrive("Bob", joiner_is_distant);
    together_seek(&bob->together, (struct search){.goal = SEARCH_SEAT});
}

static void start_pair(void)
{
    meet(false, false);
    CROWD_AWAIT(30, bob->play.run.state.game.score > 0);
}

static bool are_together(const struct person *one, const struct person *other)
{
    const enum role first = one->together.role, second = other->together.role;
    return ((first == ROLE_HOST && second == ROLE_JOINER) || (first == ROLE_JOINER && second == ROLE_HOST)) &&
           person_state(one) == person_state(other) && person_state(one) != LISTING_HOLDING;
}

static void assert_run_goes_on(struct person *one, struct person *other)
{
    const uint32_t at =
        one->play.progress.at > other->play.progress.at ? one->play.progress.at : other->play.progress.at;
    CROWD_AWAIT(15, are_together(one, other));
    assert_true(one->play.log.ticks >= at);
    together_resume(&other->together, crowd.now);
    CROWD_AWAIT(5, one->play.progress.at > at + 10 && other->play.progress.at > at + 10);
    assert_in_step(one, other);
    assert_false(one->play.progress.aided || other->play.progress.aided);
    assert_false((one->news | other->news) & (NEWS_PARTNER_LEFT | NEWS_LEFT_BEHIND));
    for (size_t seat = 0; seat < MAX_PLAYERS; seat++) {
        assert_string_equal(one->play.info.names[seat].text, seat == 0 ? "Ada" : "Bob");
        assert_string_equal(other->play.info.names[seat].text, seat == 0 ? "Ada" : "Bob");
    }
}

TEST(whoever_is_killed_can_join_again_and_nobody_else_can)
{
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++, crowd_reset()) {
        start_pair();
        struct person *survivor = seat == 0 ? bob : ada;
        const struct person *spectator = person_seek("Cy", SEARCH_WATCH);
        crowd_pass(SECONDS(1));
        person_die(seat == 0 ? ada : bob);
        crowd_pass(2);
        const struct person *stranger = person_seek("Di", SEARCH_SEAT);
        const uint32_t at = survivor->play.progress.at;
        crowd_pass(SECONDS(HOLD_SECONDS - 2));
        assert_int_equal(together_seconds_held(&survivor->together, crowd.now), 2);
        assert_int_equal(survivor->play.progress.at, at);
        assert_run_goes_on(survivor, person_seek(seat == 0 ? "Ada" : "Bob", SEARCH_SEAT));
        assert_in_step(survivor, spectator);
        assert_int_equal(stranger->together.role, ROLE_NONE);
    }
}

TEST(a_host_who_comes_back_by_hosting_again_gets_the_held_seat)
{
    start_pair();
    person_die(ada);
    crowd_pass(SECONDS(5));
    assert_run_goes_on(bob, person_host("Ada", true));
}

TEST(under_one_account_either_name_gets_the_seat_back_but_not_in_an_arcade)
{
    start_pair();
    person_die(bob);
    struct person *visitor = person_seek("Ada", SEARCH_SEAT);
    visitor->together.is_public = true;
    crowd_pass(SECONDS(2));
    assert_run_goes_on(ada, person_seek("Ada", SEARCH_SEAT));
    assert_int_equal(visitor->together.role, ROLE_NONE);
}

TEST(one_or_both_may_be_stopped_and_wake_in_any_order)
{
    static const int32_t sleeps[][MAX_PLAYERS] = {{0, 90},    {90, 0},    {45, 0},    {0, 3000},
                                                  {240, 241}, {241, 240}, {240, 420}, {9000, 8000}};
    for (size_t i = 0; i < COUNT_OF(sleeps); i++, crowd_reset()) {
        start_pair();
        for (int32_t tick = 0; tick <= max_of(sleeps[i][0], sleeps[i][1]); tick++, crowd_pass(1)) {
            ada->frozen = tick < sleeps[i][0];
            bob->frozen = tick < sleeps[i][1];
        }
        CROWD_AWAIT(3, are_together(ada, bob) && person_state(ada) == LISTING_PAUSED);
        assert_run_goes_on(ada, bob);
        assert_false((ada->news | bob->news) & NEWS_ERROR);
    }
}

TEST(after_a_minute_or_at_once_if_the_other_prefers_the_autopilot_has_the_seat)
{
    for (int32_t how = 0; how < 4; how++, crowd_reset()) {
        start_pair();
        struct person *lost = how % 2 == 0 ? ada : bob, *survivor = lost == ada ? bob : ada;
        lost->frozen = true;
        CROWD_AWAIT(2, survivor->news & NEWS_PARTNER_CUT_OFF);
        const int32_t score = survivor->play.run.state.game.score;
        if (how >= 2) {
            crowd_pass(SECONDS(HOLD_SECONDS) - 5);
            assert_false(survivor->news & NEWS_PARTNER_LEFT);
            crowd_pass(10);
            assert_true(survivor->news & NEWS_PARTNER_LEFT);
            assert_int_equal(person_state(survivor), LISTING_PAUSED);
        }
        together_resume(&survivor->together, crowd.now);
        crowd_pass(COUNTDOWN_TICKS + 2);
        assert_int_equal(survivor->play.progress.autopilots, lost == ada ? 1 : 2);
        assert_int_equal(play_standing(&survivor->play).score, score);
        lost->frozen = false;
        CROWD_AWAIT(3, lost->news & NEWS_LEFT_BEHIND);
        assert_int_equal(lost->together.role, ROLE_NONE);
    }
}

/* From before they have met, through the opening, into play; and again while they are finding each other. */
TEST(a_link_that_is_cut_or_frozen_at_any_moment_costs_nothing)
{
    enum { ROUNDS = 48 };
    struct random random = {1};
    for (int32_t round = 0; round < ROUNDS; round++, crowd_reset()) {
        meet(round % 3 != 0, round % 3 != 1);
        CROWD_AWAIT(1, (!ada->wire || ada->wire->via.state == VIA_UP) &&
                           (!bob->wire || bob->wire->via.state == VIA_UP));
        crowd_pass(round * 8);
        for (int32_t times = 1 + round % 4 / 2; times > 0; times--) {
            struct person *victim = !bob->wire || (ada->wire && round % 2 == 0) ? ada : bob;
            const bool cuts = random_between(&random, 0, 1);
            person_lose_link(victim, cuts,
                             random_between(&random, 1, round % 8 == 7 ? SECONDS(12) : SECONDS(2)));
            crowd_pass(random_between(&random, 0, SECONDS(3)));
        }
        crowd_pass(SECONDS(2));
        assert_run_goes_on(ada, bob);
    }
}

TEST(a_link_that_is_down_for_most_of_the_minute_comes_back_in_time)
{
    meet(true, true);
    CROWD_AWAIT(30, bob->play.run.state.game.score > 0);
    person_lose_link(ada, true, SECONDS(HOLD_SECONDS - 10));
    assert_run_goes_on(ada, bob);
}

TEST(a_player_whose_terminal_is_lost_gets_the_seat_back_there_or_in_a_new_login)
{
    for (int32_t how = 0; how < 4; how++, crowd_reset()) {
        start_pair();
        struct person *lost = how % 2 == 0 ? ada : bob, *survivor = lost == ada ? bob : ada;
        lost->together.away = true;
        crowd_pass(SECONDS(10));
        assert_int_equal(person_state(survivor), LISTING_HOLDING);
        lost->together.away = how >= 2;
        assert_run_goes_on(survivor, how < 2 ? lost : person_seek(lost == ada ? "Ada" : "Bob", SEARCH_SEAT));
    }
}

TEST(a_player_who_was_suspended_keeps_the_same_link)
{
    meet(false, true);
    CROWD_AWAIT(30, bob->play.run.state.game.score > 0);
    bob->frozen = bob->wire->frozen = bob->wire->down = true;
    crowd_pass(SECONDS(20));
    bob->frozen = false;
    crowd_pass(5);
    bob->wire->frozen = false;
    assert_run_goes_on(ada, bob);
}

TEST(a_distant_spectator_finds_a_distant_game_among_many_and_outlasts_a_cut)
{
    for (int32_t i = 0; i < 20; i++)
        together_pause(&person_host("Idle", false)->together);
    ada = person_open_game(person_arrive_by_wire("Ada", 400, JITTER), "reef", false);
    struct person *spectator = person_arrive_by_wire("Cy", 400, JITTER);
    together_seek(&spectator->together, (struct search){.goal = SEARCH_LIST});
    CROWD_AWAIT(6, spectator->together.survey.count == 21);
    for (int32_t tick = 0; tick < SECONDS(4); tick++, crowd_pass(1))
        assert_int_equal(spectator->together.survey.count, 21);
    together_seek(&spectator->together, (struct search){.goal = SEARCH_WATCH});
    CROWD_AWAIT(6, spectator->play.info.id == ada->play.info.id);
    person_lose_link(spectator, true, SECONDS(1));
    CROWD_AWAIT(10, spectator->together.client.channel.open && spectator->together.client.started);
    together_pause(&ada->together);
    crowd_pass(SECONDS(2));
    assert_in_step(ada, spectator);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CROWD_TEST(whoever_is_killed_can_join_again_and_nobody_else_can),
        CROWD_TEST(a_host_who_comes_back_by_hosting_again_gets_the_held_seat),
        CROWD_TEST(under_one_account_either_name_gets_the_seat_back_but_not_in_an_arcade),
        CROWD_TEST(one_or_both_may_be_stopped_and_wake_in_any_order),
        CROWD_TEST(after_a_minute_or_at_once_if_the_other_prefers_the_autopilot_has_the_seat),
        CROWD_TEST(a_link_that_is_cut_or_frozen_at_any_moment_costs_nothing),
        CROWD_TEST(a_player_whose_terminal_is_lost_gets_the_seat_back_there_or_in_a_new_login),
        CROWD_TEST(a_player_who_was_suspended_keeps_the_same_link),
        CROWD_TEST(a_distant_spectator_finds_a_distant_game_among_many_and_outlasts_a_cut),
        CROWD_TEST(a_link_that_is_down_for_most_of_the_minute_comes_back_in_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
