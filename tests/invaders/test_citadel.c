/* Level 3. */
#include "invaders/scenario.h"

TEST(four_guards_move_in_opposite_directions)
{
    begin_quietly(3);
    assert_int_equal(invaders_alien_count(state), 4);
    for (int32_t second = 0; second < 30; second++) {
        wait_ticks(60);
        for (size_t i = 0; i < 4; i += 2) {
            assert_near(magnitude(state->aliens[i].velocity.x), 2, 0);
            assert_int_equal(state->aliens[i].velocity.x, -state->aliens[i + 1].velocity.x);
            assert_int_equal(state->aliens[i].at.y, state->aliens[i + 1].at.y);
        }
    }
}

TEST(a_guard_throws_only_when_close_and_its_dynamite_fizzes_first)
{
    begin_quietly(3);
    state->aliens[0].timer = 1;
    await_event(EVENT_DYNAMITE);
    assert_near(state->aliens[0].at.x, 640 - 240, 3);
    state->aliens[0].timer = AN_AGE;
    const struct actor *dynamite = find_weapon(KIND_DYNAMITE);
    state->ship.at.x = FIXED(740);
    wait_ticks(63);
    assert_near(dynamite->at.x, 640, 1);
    assert_near(dynamite->at.y, 670, 1);
    assert_int_equal(await_event(EVENT_BLAST), 30);
    assert_near(dynamite->size.x, 130, 0);
    wait_ticks(20);
    assert_int_equal(dynamite->id, 0);
    assert_int_equal(state->lives, 3);
}

TEST(the_boss_warns_of_a_giant_bomb_when_it_senses_the_ship)
{
    begin_quietly(3);
    state->leader.timer = 1;
    state->leader.velocity.x = FIXED(1);
    state->ship.at.x = FIXED(1100);
    await_event(EVENT_GIANT_WARNING);
    assert_near(state->leader.at.x, 1100 - 190, 2);
    assert_int_equal(await_event(EVENT_GIANT_BOMB), 50);
    assert_near(find_weapon(KIND_GIANT_BOMB)->at.x, 1100 - 190, 2);
    assert_int_equal(await_event(EVENT_SHIP_LOST), 59);
}

TEST(a_giant_bomb_can_be_outrun_from_a_corner_after_half_a_second)
{
    begin_quietly(3);
    state->leader.timer = 1;
    state->ship.at.x = FIXED(32);
    await_event(EVENT_GIANT_WARNING);
    wait_ticks(30);
    assert_int_equal(game_hold(&run, HOLD(ACTION_RIGHT), 110).of[EVENT_GIANT_BLAST], 1);
    assert_int_equal(state->lives, 3);
}

static void await_homing_missile(int32_t ship_x)
{
    begin_quietly(3);
    state->ship.at.x = FIXED(ship_x);
    state->homing_timer = 1;
    await_event(EVENT_HOMING);
    state->homing_timer = AN_AGE;
}

TEST(a_homing_missile_finds_the_ship_on_either_side)
{
    for (int32_t x = 240; x <= 1040; x += 400) {
        await_homing_missile(x);
        assert_in_range(await_event(EVENT_SHIP_LOST), 60, 240);
    }
}

TEST(a_homing_missile_can_be_shot_down_for_no_points)
{
    await_homing_missile(640);
    wait_ticks(30);
    assert_int_equal(shoot(find_weapon(KIND_HOMING)).of[EVENT_SHOT_DOWN], 1);
    wait_ticks(300);
    assert_int_equal(state->lives, 3);
    assert_int_equal(state->game.score, 0);
}

TEST(a_player_who_stands_still_anywhere_is_hit_by_guards_and_by_the_boss)
{
    for (int32_t x = 32; x <= 1248; x += 152) {
        begin(3, (uint64_t)x);
        state->ship.at.x = FIXED(x);
        state->leader.timer = state->homing_timer = AN_AGE;
        assert_in_range(await_event(EVENT_SHIP_LOST), 180, SECONDS(20));

        begin(3, (uint64_t)x);
        state->ship.at.x = FIXED(x);
        state->homing_timer = AN_AGE;
        pool_clear(POOL(state->aliens));
        assert_in_range(await_event(EVENT_SHIP_LOST), 180, SECONDS(20));
    }
}

TEST(the_boss_speeds_up_without_its_shield_and_again_when_wounded)
{
    begin_quietly(3);
    wait_ticks(1);
    assert_int_equal(magnitude(state->leader.velocity.x), FIXED_RATIO(3, 2));
    pool_clear(POOL(state->aliens));
    wait_ticks(1);
    assert_int_equal(magnitude(state->leader.velocity.x), FIXED_RATIO(5, 2));
    state->leader.hp = 11;
    assert_int_equal(shoot(&state->leader).of[EVENT_CRACK], 1);
    assert_int_equal(magnitude(state->leader.velocity.x), FIXED(4));
}

TEST(a_homing_missile_outruns_the_ship_for_a_moment_on_every_difficulty)
{
    for (enum difficulty difficulty = DIFFICULTY_EASY; difficulty <= DIFFICULTY_HARD; difficulty++) {
        await_homing_missile(640);
        state->game.difficulty = difficulty;
        const struct actor *missile = find_weapon(KIND_HOMING);
        int32_t faster = 0;
        for (; missile->id != 0; wait_ticks(1))
            faster += vec_length(missile->velocity) > FIXED(8);
        assert_in_range(faster, 10, 30);
    }
}

TEST(running_from_a_homing_missile_fails_and_a_late_side_step_works)
{
    for (int32_t way = -1; way <= 1; way += 2) {
        for (int32_t delay = 0; delay <= 60; delay += 10) {
            await_homing_missile(640);
            wait_ticks(delay);
            assert_int_equal(game_hold(&run, command_towards(way, 0), 150).of[EVENT_SHIP_LOST], 1);
        }
        /* From the end of its sprint, for a third of a second. */
        for (int32_t delay = 16; delay <= 36; delay += 5) {
            await_homing_missile(640);
            await_event(EVENT_HOMING_SPRINT);
            wait_ticks(delay);
            game_hold(&run, command_towards(way, 0), 12);
            wait_ticks(90);
            assert_int_equal(state->lives, 3);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(four_guards_move_in_opposite_directions),
        cmocka_unit_test(a_guard_throws_only_when_close_and_its_dynamite_fizzes_first),
        cmocka_unit_test(the_boss_warns_of_a_giant_bomb_when_it_senses_the_ship),
        cmocka_unit_test(a_giant_bomb_can_be_outrun_from_a_corner_after_half_a_second),
        cmocka_unit_test(a_homing_missile_finds_the_ship_on_either_side),
        cmocka_unit_test(a_homing_missile_can_be_shot_down_for_no_points),
        cmocka_unit_test(a_player_who_stands_still_anywhere_is_hit_by_guards_and_by_the_boss),
        cmocka_unit_test(the_boss_speeds_up_without_its_shield_and_again_when_wounded),
        cmocka_unit_test(a_homing_missile_outruns_the_ship_for_a_moment_on_every_difficulty),
        cmocka_unit_test(running_from_a_homing_missile_fails_and_a_late_side_step_works),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
