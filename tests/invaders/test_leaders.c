/* What the saucer and the boss have in common: a shield, a kill order and a warning. */
#include "invaders/scenario.h"

static void kill_the_escort(int32_t count, int32_t bullets_each, enum sprite_id shield)
{
    const int32_t whole = state->leader.hp;
    /* In a row and at rest, so that no bullet meets the wrong one. */
    for (int32_t i = 0; i < count; i++) {
        state->aliens[i].at = VEC(200 + 250 * i, 450);
        state->aliens[i].velocity = VEC(0, 0);
    }
    for (int32_t dead = 0; dead < count; dead++) {
        assert_true(game_draws(&run, shield));
        assert_int_equal(shoot(&state->leader).of[EVENT_DEFLECT], 1);
        assert_int_equal(state->leader.hp, whole);
        assert_int_equal(shoot_dead(&state->aliens[dead]), bullets_each);
        assert_int_equal(state->game.score, dead + 1);
    }
    assert_false(game_draws(&run, shield));
}

TEST(the_divers_die_first_and_the_saucer_scores_ten_and_ends_the_level)
{
    begin_quietly(2);
    assert_int_equal(run_status(&run).music, SOUND_INVADERS_THEME);
    kill_the_escort(3, 6, SPRITE_INVADERS_SAUCER_SHIELD);
    wait_ticks(300);
    assert_int_equal(state->game.level, 2);
    assert_int_equal(shoot_dead(&state->leader), 16);
    assert_int_equal(state->game.score, 13);
    wait_ticks(180);
    assert_int_equal(state->game.level, 3);
    assert_int_equal(run_status(&run).music, SOUND_INVADERS_BOSS);
}

TEST(the_guards_die_first_and_the_boss_scores_a_hundred_and_wins_the_game)
{
    begin_quietly(3);
    kill_the_escort(4, 5, SPRITE_INVADERS_BOSS_SHIELD);
    assert_int_equal(run_status(&run).boss.value, 20);
    assert_int_equal(shoot_dead(&state->leader), 20);
    assert_int_equal(state->game.score, 104);
    assert_int_equal(wait_ticks(219).of[EVENT_LAST_BLAST], 3);
    assert_int_equal(state->game.phase, PHASE_PLAYING);
    wait_ticks(1);
    assert_int_equal(state->game.phase, PHASE_WON);
    assert_int_equal(run_status(&run).ending_picture, SPRITE_INVADERS_VICTORY);
}

TEST(fire_still_in_the_air_cannot_take_a_victory_away)
{
    begin_quietly(3);
    pool_clear(POOL(state->aliens));
    state->lives = state->leader.hp = 1;
    pool_spawn(POOL(state->weapons), &state->game,
               invaders_actor(state, KIND_BOMB, state->ship.at, VEC(0, 0)));
    shoot(&state->leader);
    wait_ticks(220);
    assert_int_equal(state->game.phase, PHASE_WON);
}

TEST(the_ground_is_marked_from_the_moment_of_the_warning)
{
    for (int32_t level = 2; level <= 3; level++) {
        begin_quietly(level);
        state->leader.timer = 2;
        wait_ticks(1);
        assert_false(game_draws(&run, SPRITE_INVADERS_MARK));
        wait_ticks(1);
        assert_true(game_draws(&run, SPRITE_INVADERS_MARK) && game_draws(&run, SPRITE_INVADERS_CHARGE));
        assert_int_equal(pool_count(POOL(state->weapons)), 0);
    }
}

TEST(no_other_alien_takes_over_six_hits_on_any_difficulty)
{
    for (int32_t level = 1; level <= 3; level++) {
        for (enum difficulty difficulty = DIFFICULTY_EASY; difficulty <= DIFFICULTY_HARD; difficulty++) {
            begin_with(level, 1, difficulty);
            pool_clear(state->aliens + 1, MARCHERS - 1);
            assert_in_range(shoot_dead(&state->aliens[0]), 2, 6);
        }
    }
}

TEST(a_hit_alien_bolts_out_of_the_line_of_fire_and_then_calms_down)
{
    for (int32_t level = 1; level <= 3; level++) {
        begin_quietly(level);
        pool_clear(state->aliens + 1, MARCHERS - 1);
        struct actor *alien = &state->aliens[0];
        alien->at.x = FIXED(640);
        wait_ticks(1);
        const fixed speed = alien->velocity.x;
        shoot(alien);
        wait_ticks(40);
        assert_true(magnitude(alien->at.x - FIXED(640)) > magnitude(41 * speed) + alien->size.x);
        assert_int_equal(alien->velocity.x, speed);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_divers_die_first_and_the_saucer_scores_ten_and_ends_the_level),
        cmocka_unit_test(the_guards_die_first_and_the_boss_scores_a_hundred_and_wins_the_game),
        cmocka_unit_test(fire_still_in_the_air_cannot_take_a_victory_away),
        cmocka_unit_test(the_ground_is_marked_from_the_moment_of_the_warning),
        cmocka_unit_test(no_other_alien_takes_over_six_hits_on_any_difficulty),
        cmocka_unit_test(a_hit_alien_bolts_out_of_the_line_of_fire_and_then_calms_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
