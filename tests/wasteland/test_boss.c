/* The Warlord. */
#include "wasteland/scenario.h"

static struct actor *const boss = &((struct wasteland *)&run.state)->boss.body;

static int32_t harm_to_boss(uint64_t seed)
{
    start_boss_fight(seed);
    put_hero((struct vec){boss->at.x - FIXED(300), feet_of(boss)});
    hold_until(HOLD(ACTION_FIRE), EVENT_HIT);
    return 150 - boss->hp;
}

TEST(a_shot_takes_5_to_15_from_the_boss_and_touching_it_hurts)
{
    assert_range_over_seeds(harm_to_boss, (struct range){5, 15});
    start_boss_fight(0);
    put_hero(foothold_of(boss));
    game_hold(&run, IDLE, 1);
    assert_in_range(hero->hp, 88, 92);
}

static int32_t harm_from_grenade_after(uint64_t seed, struct command command)
{
    start_boss_fight(seed);
    while (game_hold(&run, IDLE, 1).of[EVENT_THROW] == 0) {
        hero->hp = 100;
        hero->grace = 2;
        pool_clear(POOL(state->enemy_bullets));
    }
    hero->grace = 80;
    hold_until(command, EVENT_BLAST);
    return 100 - hero->hp;
}

static int32_t harm_from_grenade(uint64_t seed)
{
    return harm_from_grenade_after(seed, IDLE);
}

TEST(a_grenade_does_15_to_20_unless_the_player_runs)
{
    assert_range_over_seeds(harm_from_grenade, (struct range){15, 20});
    assert_int_equal(harm_from_grenade_after(0, HOLD(ACTION_RIGHT)), 0);
}

TEST(the_boss_signals_and_then_shoots_or_throws_at_random)
{
    int32_t throws = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        start_boss_fight(seed);
        hold_until(IDLE, EVENT_BOSS_AIMS);
        const struct tally signal = game_hold(&run, IDLE, 44);
        const struct tally attack = game_hold(&run, IDLE, 2);
        assert_int_equal(signal.of[EVENT_THROW] + signal.of[EVENT_ENEMY_SHOT], 0);
        assert_int_equal(attack.of[EVENT_THROW] + attack.of[EVENT_ENEMY_SHOT], 1);
        throws += attack.of[EVENT_THROW];
    }
    assert_in_range(throws, 35, 65);
}

TEST(the_boss_covers_after_two_hits_and_leaps_away)
{
    start_boss_fight(0);
    const fixed post = boss->at.x;
    put_hero((struct vec){post - FIXED(300), feet_of(boss)});
    const struct tally covered = game_hold(&run, HOLD(ACTION_FIRE), 100);
    assert_true(covered.of[EVENT_BLOCKED] > 0 && boss->hp == 150);
    int32_t hits = 0;
    while (state->boss.stance != BOSS_LEAPS)
        hits += game_hold(&run, HOLD(ACTION_FIRE), 1).of[EVENT_HIT];
    assert_int_equal(hits, 2);
    hold_until(IDLE, EVENT_BOSS_LANDS);
    assert_true(boss->at.x < post - FIXED(400));
    assert_int_equal(feet_of(boss), state->boss.floor);
}

TEST(the_arena_is_shut_both_ways_while_the_boss_lives)
{
    for (int32_t side = -1; side <= 1; side += 2) {
        start_boss_fight(0);
        hero->grace = SECONDS(20);
        game_hold(&run, command_towards(side, -1), SECONDS(15));
        assert_in_range(hero->at.x, state->boss.left, state->boss.right);
        assert_int_equal(state->game.phase, PHASE_PLAYING);
    }
}

TEST(the_boss_is_worth_1000_and_the_win_comes_at_the_exit_with_a_bonus)
{
    start_boss_fight(0);
    assert_int_equal(run_status(&run).boss.value, 150);
    boss->hp = 1;
    put_hero((struct vec){boss->at.x - FIXED(300), feet_of(boss)});
    hold_until(HOLD(ACTION_FIRE), EVENT_BOSS_KILLED);
    game_hold(&run, IDLE, SECONDS(5));
    assert_int_equal(state->game.score, 1000);
    assert_int_equal(state->game.phase, PHASE_PLAYING);
    assert_true(state->exit.centre.x - hero->at.x < FIXED(4 * 300));
    hero->hp = 40;
    game_hold(&run, HOLD(ACTION_RIGHT), (state->exit.centre.x - hero->at.x) / FIXED(4) - 30);
    state->game.tick = SECONDS(400);
    hold_until(HOLD(ACTION_RIGHT), EVENT_ESCAPED);
    assert_int_equal(state->game.phase, PHASE_WON);
    assert_int_equal(state->game.score, 1000 + 400 + 400);
    assert_int_equal(run_status(&run).ending_picture, SPRITE_WASTELAND_WON);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shot_takes_5_to_15_from_the_boss_and_touching_it_hurts),
        cmocka_unit_test(a_grenade_does_15_to_20_unless_the_player_runs),
        cmocka_unit_test(the_boss_signals_and_then_shoots_or_throws_at_random),
        cmocka_unit_test(the_boss_covers_after_two_hits_and_leaps_away),
        cmocka_unit_test(the_arena_is_shut_both_ways_while_the_boss_lives),
        cmocka_unit_test(the_boss_is_worth_1000_and_the_win_comes_at_the_exit_with_a_bonus),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
