#include "reef/scenario.h"

TEST(both_players_move_every_way_and_shoot_to_the_right)
{
    begin(1, 2);
    game_hold_both(&run, HOLD_BOTH(ACTION_RIGHT, ACTION_UP), HOLD_BOTH(ACTION_LEFT, ACTION_DOWN), 10);
    assert_true(EMBER->at.x == FIXED(260) && EMBER->at.y == FIXED(270));
    assert_true(FROST->at.x == FIXED(140) && FROST->at.y == FIXED(550));
    const struct tally tally = game_hold_both(&run, HOLD(ACTION_FIRE), HOLD(ACTION_FIRE), 1);
    assert_true(tally.of[EVENT_EMBER_SHOT] == 1 && tally.of[EVENT_FROST_SHOT] == 1);
    assert_int_equal(pool_count(POOL(state->bullets)), 2);
    EACH_CONST_ACTOR (bullet, state->bullets)
        assert_true(bullet->velocity.x > 0 && bullet->velocity.y == 0);
}

TEST(a_shot_urchin_gives_10_to_the_shared_score_and_the_shot_bursts)
{
    begin(1, 2);
    PLACE(urchins, 500, 330);
    PLACE(urchins, 500, 490);
    const struct tally tally = game_hold_both(&run, HOLD(ACTION_FIRE), HOLD(ACTION_FIRE), 20);
    assert_int_equal(state->game.score, 20);
    assert_true(tally.of[EVENT_EMBER_IMPACT] == 1 && tally.of[EVENT_FROST_IMPACT] == 1);
}

TEST(three_touches_with_grace_between_end_the_game_for_both)
{
    begin(1, 2);
    for (int32_t lives = 2; lives > 0; lives--) {
        PLACE(urchins, 200, 330);
        PLACE(urchins, 200, 330);
        game_hold(&run, IDLE, 151);
        assert_int_equal(EMBER->hp, lives);
        pool_clear(POOL(state->mines));
    }
    PLACE(urchins, 200, 330);
    game_hold(&run, IDLE, 1);
    assert_int_equal(state->game.phase, PHASE_DYING);
    game_hold(&run, IDLE, 100);
    assert_int_equal(state->game.phase, PHASE_LOST);
    assert_int_equal(state->game.score, 0);
}

TEST(frost_cannot_be_hurt_and_only_shoots)
{
    begin(1, 2);
    PLACE(urchins, 200, 490);
    PLACE(pearls, 200, 490);
    game_hold_both(&run, IDLE, HOLD_BOTH(ACTION_SKILL1, ACTION_SKILL3), 5);
    assert_true(FROST->id != 0 && EMBER->hp == 3 && state->game.score == 0);
    assert_int_equal(pool_count(POOL(state->skills)), 0);
}

TEST(a_pearl_gives_20)
{
    begin(1, 1);
    PLACE(pearls, 200, 330);
    game_hold(&run, IDLE, 5);
    assert_int_equal(state->game.score, 20);
}

TEST(a_mine_outlasts_every_weapon_and_kills_an_urchin_for_50)
{
    begin(1, 1);
    state->mines[0].at = VEC(600, 330);
    PLACE(urchins, 600, 330);
    assert_int_equal(game_hold(&run, IDLE, 1).of[EVENT_MINE_KILL], 1);
    assert_int_equal(state->game.score, 50);
    const struct command everything = {.held = {[ACTION_FIRE] = true, true, true, true}};
    assert_true(game_hold(&run, everything, 100).of[EVENT_EMBER_IMPACT] > 0);
    assert_int_equal(pool_count(POOL(state->mines)), 1);
}

TEST(in_level_1_either_player_knocks_the_mine_away)
{
    for (size_t player = 0; player < 2; player++) {
        begin(1, 2);
        state->mines[0].at = vec_add(state->shooters[player].at, VEC(60, 0));
        assert_int_equal(game_hold(&run, IDLE, 30).of[EVENT_MINE_KNOCKED], 1);
        assert_true(state->mines[0].at.x > FIXED(600));
        assert_int_equal(EMBER->hp, 3);
    }
}

TEST(from_level_2_a_mine_costs_a_life_after_a_warning)
{
    begin(1, 1);
    state->game.score = 1010;
    assert_int_equal(game_hold(&run, IDLE, 2).of[EVENT_MINE_WARNS], 1);
    for (int32_t tick = 0; tick < 179; tick++) {
        state->mines[0].at = EMBER->at;
        game_hold(&run, IDLE, 1);
    }
    assert_int_equal(EMBER->hp, 3);
    game_hold(&run, IDLE, 1);
    assert_int_equal(EMBER->hp, 2);
}

TEST(levels_begin_over_1000_and_3000_and_7000_wins)
{
    static const int32_t steps[][2] = {{1000, 1}, {1001, 2}, {3000, 2}, {3001, 3}, {6999, 3}};
    begin(1, 1);
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        state->game.score = steps[i][0];
        game_hold(&run, IDLE, 2);
        assert_int_equal(state->game.level, steps[i][1]);
        assert_int_equal(state->game.phase, PHASE_PLAYING);
        assert_int_equal(KRAKEN->hp, steps[i][1] == 3 ? 999999 : 0);
        assert_int_equal(state->shooters[REEF_SPARK].id != 0, steps[i][1] == 3);
        assert_int_equal(run_status(&run).music, steps[i][1] == 3 ? SOUND_REEF_BOSS : SOUND_REEF_THEME);
    }
    state->game.score = 7000;
    game_hold(&run, IDLE, 1);
    assert_int_equal(state->game.phase, PHASE_WON);
    begin(2, 1);
    assert_int_equal(state->game.score, 1010);
    begin(3, 1);
    assert_int_equal(state->game.score, 3010);
}

TEST(each_skill_kills_urchins_and_then_recharges)
{
    static const int32_t cooldowns[] = {300, 660, 1200};
    for (int32_t skill = 0; skill < 3; skill++) {
        struct command use = IDLE;
        use.held[ACTION_SKILL1 + skill] = true;
        begin(1, 1);
        pool_clear(POOL(state->mines));
        PLACE(urchins, 700, 330);
        assert_int_equal(game_hold(&run, use, cooldowns[skill]).of[EVENT_FLARE_CAST + skill], 1);
        assert_int_equal(state->game.score, 10);
        assert_int_equal(game_hold(&run, use, 1).of[EVENT_FLARE_CAST + skill], 1);
        assert_int_equal(run_status(&run).gauges[3 - skill].value, 0);
    }
}

TEST(spark_finds_ember_and_shoots_the_nearest_enemy)
{
    begin_fight(1);
    game_hold(&run, IDLE, 105);
    assert_true(vec_distance(state->shooters[REEF_SPARK].at, EMBER->at) < FIXED(160));
    PLACE(urchins, 400, 60);
    const struct tally tally = game_hold(&run, IDLE, 50);
    assert_int_equal(tally.of[EVENT_URCHIN_KILLED], 1);
}

TEST(shooters_skills_and_the_magnet_have_sounds_of_their_own)
{
    static const enum reef_event own[] = {EVENT_EMBER_SHOT, EVENT_FROST_SHOT,   EVENT_SPARK_SHOT,
                                          EVENT_FLARE_CAST, EVENT_SERPENT_CAST, EVENT_NOVA_CAST,
                                          EVENT_MINE_KILL};
    for (size_t i = 0; i < COUNT_OF(own); i++)
        for (size_t other = 0; other < EVENT_COUNT; other++)
            assert_true(other == own[i] || reef_event_kinds[other].sound != reef_event_kinds[own[i]].sound);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_players_move_every_way_and_shoot_to_the_right),
        cmocka_unit_test(a_shot_urchin_gives_10_to_the_shared_score_and_the_shot_bursts),
        cmocka_unit_test(three_touches_with_grace_between_end_the_game_for_both),
        cmocka_unit_test(frost_cannot_be_hurt_and_only_shoots),
        cmocka_unit_test(a_pearl_gives_20),
        cmocka_unit_test(a_mine_outlasts_every_weapon_and_kills_an_urchin_for_50),
        cmocka_unit_test(in_level_1_either_player_knocks_the_mine_away),
        cmocka_unit_test(from_level_2_a_mine_costs_a_life_after_a_warning),
        cmocka_unit_test(levels_begin_over_1000_and_3000_and_7000_wins),
        cmocka_unit_test(each_skill_kills_urchins_and_then_recharges),
        cmocka_unit_test(spark_finds_ember_and_shoots_the_nearest_enemy),
        cmocka_unit_test(shooters_skills_and_the_magnet_have_sounds_of_their_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
