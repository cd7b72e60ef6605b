/* Level 1. */
#include "invaders/scenario.h"

TEST(at_each_edge_all_five_drop_thirty_and_turn)
{
    begin_quietly(1);
    assert_int_equal(invaders_alien_count(state), 5);
    wait_ticks(100);
    assert_near(state->aliens[0].at.y, 104, 0);
    for (int32_t drop = 1; drop <= 4; drop++) {
        const bool at_right = drop % 2 == 1;
        await_event(EVENT_DROP);
        assert_near(state->aliens[at_right ? 4 : 0].at.x, at_right ? 1226 : 54, 2);
        EACH_ACTOR (marcher, state->aliens) {
            assert_int_equal(marcher->kind, KIND_MARCHER);
            assert_int_equal(marcher->at.y, FIXED(104 + 30 * drop));
            assert_int_equal(sign_of(marcher->velocity.x), at_right ? -1 : 1);
        }
    }
}

TEST(the_last_marcher_is_twice_as_fast_and_goes_to_the_edge_itself)
{
    begin_quietly(1);
    assert_int_equal(state->aliens[0].velocity.x, FIXED(1));
    pool_clear(state->aliens + 1, 4);
    await_event(EVENT_DROP);
    assert_int_equal(state->aliens[0].velocity.x, -FIXED(2));
    assert_near(state->aliens[0].at.x, 1226, 3);
}

TEST(landing_costs_a_life_and_sends_them_back_up)
{
    begin_quietly(1);
    for (int32_t lives = 2; lives >= 0; lives--) {
        await_event(EVENT_LANDING);
        assert_int_equal(state->lives, lives);
        assert_int_equal(invaders_alien_count(state), 5);
        EACH_ACTOR (marcher, state->aliens)
            assert_near(marcher->at.y, 104, 0);
    }
    wait_ticks(60);
    assert_int_equal(state->game.phase, PHASE_LOST);
    assert_int_equal(run_status(&run).ending_picture, SPRITE_INVADERS_OVERRUN);
}

TEST(missiles_come_at_random_and_fall_straight_ever_faster)
{
    int32_t earliest = AN_AGE;
    int32_t latest = 0;
    for (uint64_t seed = 0; seed < 10; seed++) {
        begin(1, seed);
        const int32_t ticks = await_event(EVENT_MISSILE);
        earliest = min_of(earliest, ticks);
        latest = max_of(latest, ticks);
        const struct actor *missile = find_weapon(KIND_MISSILE);
        const struct actor before = *missile;
        wait_ticks(30);
        assert_int_equal(missile->at.x, before.at.x);
        assert_true(before.velocity.y > 0 && missile->velocity.y > before.velocity.y);
    }
    assert_in_range(earliest, 240, latest - 10);
}

TEST(each_scores_one_and_the_level_ends_with_the_fifth)
{
    begin_quietly(1);
    for (int32_t dead = 0; dead < 5; dead++) {
        wait_ticks(120);
        assert_int_equal(state->game.level, 1);
        assert_int_equal(shoot_dead(&state->aliens[dead]), 6);
        assert_int_equal(state->game.score, dead + 1);
    }
    assert_int_equal(wait_ticks(180).of[EVENT_LEVEL_CLEAR], 1);
    assert_int_equal(state->game.level, 2);
    assert_int_equal(state->lives, 3);
    assert_non_null(run_status(&run).banner);
}

TEST(marchers_hold_fire_when_too_low_for_it_to_be_dodged)
{
    for (int32_t y = 374; y <= 404; y += 30) {
        begin_quietly(1);
        state->aliens[0].at.y = FIXED(y);
        state->aliens[0].timer = 1;
        assert_int_equal(wait_ticks(10).of[EVENT_MISSILE], y == 374);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(at_each_edge_all_five_drop_thirty_and_turn),
        cmocka_unit_test(the_last_marcher_is_twice_as_fast_and_goes_to_the_edge_itself),
        cmocka_unit_test(landing_costs_a_life_and_sends_them_back_up),
        cmocka_unit_test(missiles_come_at_random_and_fall_straight_ever_faster),
        cmocka_unit_test(each_scores_one_and_the_level_ends_with_the_fifth),
        cmocka_unit_test(marchers_hold_fire_when_too_low_for_it_to_be_dodged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
