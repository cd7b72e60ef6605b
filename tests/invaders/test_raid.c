/* Level 2. */
#include "invaders/scenario.h"

TEST(three_divers_bounce_diagonally_above_the_ship)
{
    begin_quietly(2);
    assert_int_equal(invaders_alien_count(state), 3);
    EACH_ACTOR (diver, state->aliens) {
        bool headings[2][2] = {{false}};
        for (int32_t tick = 0; tick < SECONDS(60); tick++) {
            wait_ticks(1);
            assert_true(diver->velocity.x != 0 && diver->velocity.y != 0);
            assert_near(diver->at.x, 640, 575);
            assert_near(diver->at.y, 365, 150);
            headings[diver->velocity.x > 0][diver->velocity.y > 0] = true;
        }
        assert_true(headings[0][0] && headings[0][1] && headings[1][0] && headings[1][1]);
    }
}

static struct vec bomb_velocity_from(int32_t x)
{
    begin_quietly(2);
    state->aliens[0].at = VEC(x, 260);
    state->aliens[0].timer = 1;
    wait_ticks(1);
    return find_weapon(KIND_BOMB)->velocity;
}

TEST(bombs_are_aimed_at_one_speed_within_thirty_five_degrees)
{
    assert_near(10 * vec_length(bomb_velocity_from(450)), 55, 0);
    assert_in_range(await_event(EVENT_SHIP_LOST), 50, 70);
    for (int32_t side = -1; side <= 1; side += 2) {
        const struct vec velocity = bomb_velocity_from(640 - side * 540);
        assert_near(100 * velocity.x, side * 315, 3);
        assert_near(100 * velocity.y, 450, 3);
        assert_int_equal(wait_ticks(90).of[EVENT_SHIP_LOST], 0);
    }
}

TEST(the_saucer_follows_the_ship)
{
    begin_quietly(2);
    game_hold(&run, HOLD(ACTION_LEFT), 50);
    wait_ticks(240);
    assert_near(state->leader.at.x, 240, 4);
    game_hold(&run, HOLD(ACTION_RIGHT), 100);
    wait_ticks(420);
    assert_near(state->leader.at.x, 1040, 4);
}

TEST(the_spray_is_signalled_and_fast)
{
    begin_quietly(2);
    state->leader.timer = 1;
    await_event(EVENT_SPRAY_WARNING);
    assert_int_equal(await_event(EVENT_MARTIAN), 67);
    assert_near(vec_length(find_weapon(KIND_MARTIAN)->velocity), 13, 0);
    assert_int_equal(wait_ticks(30).of[EVENT_MARTIAN], 4);
}

TEST(the_spray_hits_all_of_the_marked_ground_and_nothing_beside_it)
{
    for (int32_t offset = -240; offset <= 240; offset += 10) {
        begin_quietly(2);
        state->leader.timer = 1;
        await_event(EVENT_SPRAY_WARNING);
        struct warning warning;
        assert_true(invaders_leader_warning(state, &warning));
        assert_near(warning.width, 300, 0);
        state->ship.at.x = warning.x + FIXED(offset);
        wait_ticks(140);
        if (magnitude(offset) <= 150)
            assert_int_equal(state->lives, 2);
        else if (magnitude(offset) >= 150 + 32)
            assert_int_equal(state->lives, 3);
    }
}

TEST(martians_score_nothing)
{
    begin_quietly(2);
    pool_spawn(POOL(state->weapons), &state->game,
               invaders_actor(state, KIND_MARTIAN, VEC(60, 600), VEC(0, 1)));
    shoot(find_weapon(KIND_MARTIAN));
    wait_ticks(120);
    assert_int_equal(state->game.score, 0);
}

TEST(a_player_who_stands_still_anywhere_is_hit_by_divers_and_by_the_saucer)
{
    for (int32_t x = 32; x <= 1248; x += 152) {
        begin(2, (uint64_t)x);
        state->ship.at.x = FIXED(x);
        state->leader.timer = AN_AGE;
        assert_in_range(await_event(EVENT_SHIP_LOST), 180, SECONDS(20));

        begin(2, (uint64_t)x);
        state->ship.at.x = FIXED(x);
        pool_clear(POOL(state->aliens));
        assert_in_range(await_event(EVENT_SHIP_LOST), 180, SECONDS(20));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(three_divers_bounce_diagonally_above_the_ship),
        cmocka_unit_test(bombs_are_aimed_at_one_speed_within_thirty_five_degrees),
        cmocka_unit_test(the_saucer_follows_the_ship),
        cmocka_unit_test(the_spray_is_signalled_and_fast),
        cmocka_unit_test(the_spray_hits_all_of_the_marked_ground_and_nothing_beside_it),
        cmocka_unit_test(martians_score_nothing),
        cmocka_unit_test(a_player_who_stands_still_anywhere_is_hit_by_divers_and_by_the_saucer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
