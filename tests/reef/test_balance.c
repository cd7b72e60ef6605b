#include "reef/scenario.h"
#include "support/balance.h"
#include "support/player_model.h"

enum { SEEDS = 20 };

TEST(the_autopilot_usually_kills_the_kraken_first_in_60_to_90_seconds)
{
    for (int32_t players = 1; players <= 2; players++) {
        int32_t in_time = 0;
        for (uint64_t seed = 0; seed < SEEDS; seed++) {
            run_start(&run, &reef_mode,
                      (struct setup){.seed = seed, .difficulty = DIFFICULTY_NORMAL, .players = players});
            game_autopilot(&run, 3, SECONDS(600));
            const int32_t fight = state->level_ticks - state->kraken.stance_ticks;
            in_time += state->kraken.stance == REEF_SINKING && fight >= SECONDS(60) && fight <= SECONDS(90);
        }
        assert_in_range(in_time, SEEDS * 3 / 4, SEEDS);
    }
}

TEST(a_player_without_key_releases_gets_through_level_1)
{
    int32_t passed = 0;
    for (uint64_t seed = 0; seed < 10; seed++) {
        run_start(&run, &reef_mode, (struct setup){.seed = seed, .difficulty = DIFFICULTY_NORMAL});
        player_model_play(&run, (struct player_model_options){.terminal = MODEL_NUDGE, .seed = seed}, 1,
                          SECONDS(300));
        passed += state->game.level > 1;
    }
    assert_in_range(passed, 8, 10);
}

TEST(an_idle_player_lasts_longest_on_easy_and_shortest_on_hard)
{
    uint32_t lasted[3] = {0};
    for (enum difficulty difficulty = DIFFICULTY_EASY; difficulty <= DIFFICULTY_HARD; difficulty++) {
        for (uint64_t seed = 0; seed < SEEDS; seed++) {
            run_start(&run, &reef_mode, (struct setup){.seed = seed, .difficulty = difficulty});
            game_hold(&run, IDLE, SECONDS(600));
            lasted[difficulty] += state->game.tick;
        }
    }
    assert_true(lasted[DIFFICULTY_EASY] > lasted[DIFFICULTY_NORMAL] &&
                lasted[DIFFICULTY_NORMAL] > lasted[DIFFICULTY_HARD]);
}

TEST(every_kind_of_player_wins_as_often_as_it_should)
{
    balance_assert(&reef_mode, "novice hands skilled blind");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_autopilot_usually_kills_the_kraken_first_in_60_to_90_seconds),
        cmocka_unit_test(a_player_without_key_releases_gets_through_level_1),
        cmocka_unit_test(an_idle_player_lasts_longest_on_easy_and_shortest_on_hard),
        cmocka_unit_test(every_kind_of_player_wins_as_often_as_it_should),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
