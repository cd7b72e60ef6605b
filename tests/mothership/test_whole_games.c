/* Whole games over many seeds: the autopilot, the player model, and a player who never moves. */
#include "mothership/scenario.h"

#include "support/player_model.h"

enum { SEEDS = 50, LONGEST_GAME = SECONDS(20 * 60) };

static int32_t autopilot_wins(enum difficulty difficulty)
{
    int32_t wins = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        begin(difficulty, seed);
        game_autopilot(&run, INT32_MAX, LONGEST_GAME);
        wins += state->game.phase == PHASE_WON;
    }
    return wins;
}

TEST(the_autopilot_wins_easy_and_normal_nine_times_in_ten_and_hard_less_often)
{
    assert_in_range(autopilot_wins(DIFFICULTY_EASY), 45, 50);
    assert_in_range(autopilot_wins(DIFFICULTY_NORMAL), 45, 50);
    assert_in_range(autopilot_wins(DIFFICULTY_HARD), 5, 44);
}

TEST(in_survival_the_autopilot_meets_a_second_mothership_and_never_wins)
{
    int32_t met_second = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        begin(DIFFICULTY_SURVIVAL, seed);
        game_autopilot(&run, INT32_MAX, LONGEST_GAME);
        assert_int_equal(state->game.phase, PHASE_LOST);
        met_second += state->game.level >= 2;
    }
    assert_in_range(met_second, 16, 20);
}

TEST(a_player_who_sits_still_and_fires_loses_on_normal_at_any_height)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        begin(DIFFICULTY_NORMAL, seed);
        const struct command sitting = {
            .held[ACTION_FIRE] = true, .aiming = true, .aim = VEC(0, 15 * (int32_t)seed)};
        game_hold(&run, sitting, SECONDS(5 * 60));
        assert_int_equal(state->game.phase, PHASE_LOST);
    }
}

TEST(the_player_model_wins_normal_without_key_releases_and_with_lag)
{
    int32_t wins = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        begin(DIFFICULTY_NORMAL, seed);
        player_model_play(&run, (struct player_model_options){MODEL_NUDGE, 160, seed}, 1, LONGEST_GAME);
        wins += state->game.phase == PHASE_WON;
    }
    assert_in_range(wins, 16, 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_autopilot_wins_easy_and_normal_nine_times_in_ten_and_hard_less_often),
        cmocka_unit_test(in_survival_the_autopilot_meets_a_second_mothership_and_never_wins),
        cmocka_unit_test(a_player_who_sits_still_and_fires_loses_on_normal_at_any_height),
        cmocka_unit_test(the_player_model_wins_normal_without_key_releases_and_with_lag),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
