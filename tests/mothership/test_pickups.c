#include "mothership/scenario.h"

TEST(each_difficulty_has_its_price_and_lost_points_do_not_count_against_it)
{
    static const int32_t prices[] = {60, 100, 150, 150};
    for (enum difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        begin_quiet(difficulty);
        for (int32_t pickups = 0; pickups < 2; pickups++) {
            let_one_escape();
            for (int32_t points = 0; points < prices[difficulty]; points += 10) {
                pass(1);
                assert_int_equal(pool_count(POOL(state->pickups)), pickups);
                kill_one();
            }
        }
        pass(1);
        assert_int_equal(pool_count(POOL(state->pickups)), 2);
    }
}

TEST(the_odds_follow_the_difficulty_with_no_mega_kill_on_easy_or_normal)
{
    static const int32_t percent[][PICKUP_TYPES] = {{75, 25, 0}, {45, 55, 0}, {18, 72, 10}, {18, 72, 10}};
    for (enum difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        int32_t seen[PICKUP_TYPES] = {0};
        for (uint64_t seed = 0; seed < 5000; seed++) {
            begin(difficulty, seed);
            state->earned = 150;
            pass(1);
            seen[state->pickups[0].kind]++;
        }
        for (size_t type = 0; type < PICKUP_TYPES; type++) {
            const int32_t expected = 50 * percent[difficulty][type];
            assert_true(magnitude(seen[type] - expected) <= (expected == 0 ? 0 : 125));
        }
    }
}

TEST(a_pickup_drifts_in_from_the_right_and_is_lost_for_nothing_on_the_left)
{
    begin_quiet(DIFFICULTY_NORMAL);
    state->earned = 100;
    pass(1);
    assert_true(state->pickups[0].at.x > FIXED(1280));
    const struct command away = state->pickups[0].at.y < FIXED(360) ? HOLD(ACTION_DOWN) : HOLD(ACTION_UP);
    game_hold(&run, away, SECONDS(5));
    assert_int_equal(pool_count(POOL(state->pickups)), 1);
    pass(SECONDS(2));
    assert_int_equal(pool_count(POOL(state->pickups)), 0);
    assert_true(state->game.score == 0 && state->escaped == 0);
}

TEST(health_restores_all_hit_points)
{
    begin_quiet(DIFFICULTY_HARD);
    state->ship.hp = 1;
    give(PICKUP_HEALTH);
    assert_int_equal(state->ship.hp, 100);
}

TEST(a_power_up_halves_damage_for_ten_seconds_shown_on_the_hud)
{
    begin_quiet(DIFFICULTY_NORMAL);
    give(PICKUP_POWER);
    assert_string_equal(run_status(&run).gauges[3].label, "POWER");
    assert_int_equal(run_status(&run).gauges[3].value, 10);
    assert_int_equal(harm_of_shot(), 6);
    pass(597);
    assert_int_equal(harm_of_ram(KAMIKAZE_BRUTE), 12);
    assert_int_equal(harm_of_ram(KAMIKAZE_BRUTE), 24);
    assert_null(run_status(&run).gauges[3].label);
}

TEST(a_power_up_doubles_damage_to_the_mothership_alone)
{
    begin_quiet(DIFFICULTY_NORMAL);
    summon();
    shoot(&state->boss.body);
    assert_int_equal(state->boss.body.hp, 179);
    give(PICKUP_POWER);
    shoot(&state->boss.body);
    assert_int_equal(state->boss.body.hp, 177);
    const struct actor *brute = place(KAMIKAZE_BRUTE, VEC(600, 100), VEC(0, 0));
    shoot(brute);
    assert_int_equal(brute->hp, 4);
}

TEST(a_mega_kill_scores_every_kamikaze_as_a_kill)
{
    begin_quiet(DIFFICULTY_HARD);
    for (enum kamikaze_type type = 0; type < KAMIKAZE_TYPES; type++)
        place(type, VEC(600, 100), VEC(0, 0));
    give(PICKUP_MEGAKILL);
    assert_int_equal(pool_count(POOL(state->kamikazes)), 0);
    assert_true(state->game.score == 30 && state->kills == 3);
}

TEST(the_mothership_is_immune_to_a_mega_kill)
{
    begin_quiet(DIFFICULTY_HARD);
    summon();
    assert_int_equal(give(PICKUP_MEGAKILL).of[EVENT_PICKUP_MEGAKILL], 1);
    assert_int_equal(state->boss.body.hp, state->boss.full_hp);
}

TEST(each_pickup_has_its_own_sound)
{
    static const enum sound_id sounds[] = {SOUND_MOTHERSHIP_HEALTH, SOUND_MOTHERSHIP_POWER,
                                           SOUND_MOTHERSHIP_MEGAKILL};
    begin_quiet(DIFFICULTY_HARD);
    for (int32_t type = 0; type < PICKUP_TYPES; type++) {
        assert_int_equal(give((enum pickup_type)type).of[EVENT_PICKUP + type], 1);
        assert_int_equal(run.mode->event_kinds[EVENT_PICKUP + type].sound, sounds[type]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_difficulty_has_its_price_and_lost_points_do_not_count_against_it),
        cmocka_unit_test(the_odds_follow_the_difficulty_with_no_mega_kill_on_easy_or_normal),
        cmocka_unit_test(a_pickup_drifts_in_from_the_right_and_is_lost_for_nothing_on_the_left),
        cmocka_unit_test(health_restores_all_hit_points),
        cmocka_unit_test(a_power_up_halves_damage_for_ten_seconds_shown_on_the_hud),
        cmocka_unit_test(a_power_up_doubles_damage_to_the_mothership_alone),
        cmocka_unit_test(a_mega_kill_scores_every_kamikaze_as_a_kill),
        cmocka_unit_test(the_mothership_is_immune_to_a_mega_kill),
        cmocka_unit_test(each_pickup_has_its_own_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
