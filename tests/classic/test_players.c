/* How whole games go for players of each kind. */
#include "classic/rig.h"

#include "support/player_model.h"

TEST(a_ship_that_stands_still_and_fires_is_out_of_lives_by_the_end_of_wave_3)
{
    for (uint64_t seed = 0; seed < 300; seed++) {
        start_seeded(1, DIFFICULTY_NORMAL, seed);
        game_hold(&run, HOLD(ACTION_FIRE), SECONDS(600));
        assert_int_equal(classic->game.phase, PHASE_LOST);
        assert_in_range(classic->game.level, 1, 3);
    }
}

TEST(nor_is_there_a_safe_place_to_park)
{
    for (int32_t x = 60; x <= 1380; x += 20) {
        start_seeded(1, DIFFICULTY_NORMAL, (uint64_t)x);
        const struct command park = {.held[ACTION_FIRE] = true, .aiming = true, .aim = UNITS(x, 0)};
        game_hold(&run, park, SECONDS(600));
        assert_int_equal(classic->game.phase, PHASE_LOST);
        assert_in_range(classic->game.level, 1, 3);
    }
}

TEST(the_player_model_clears_wave_1_in_most_games_even_with_lag)
{
    for (int32_t lag_ms = 0; lag_ms <= 160; lag_ms += 160) {
        int32_t cleared = 0;
        for (uint64_t seed = 0; seed < 40; seed++) {
            start_seeded(1, DIFFICULTY_NORMAL, seed);
            player_model_play(&run, (struct player_model_options){MODEL_NUDGE, lag_ms, seed}, 1,
                              SECONDS(120));
            cleared += classic->game.level == 2;
        }
        assert_in_range(cleared, 36, 40);
    }
}

/* In ticks: a player who sweeps to and fro, firing, and looks at nothing. */
static int32_t sweeper_lasts(enum difficulty difficulty)
{
    int32_t total = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        struct random random = {seed};
        start_seeded(1, difficulty, seed);
        for (int32_t turn = 0; !game_is_over(&classic->game); turn++)
            game_hold(&run,
                      turn % 2 ? HOLD_BOTH(ACTION_FIRE, ACTION_LEFT) : HOLD_BOTH(ACTION_FIRE, ACTION_RIGHT),
                      random_between(&random, 30, 130));
        total += (int32_t)classic->game.tick;
    }
    return total / 100;
}

TEST(the_difficulties_are_in_order)
{
    const int32_t easy = sweeper_lasts(DIFFICULTY_EASY);
    const int32_t normal = sweeper_lasts(DIFFICULTY_NORMAL);
    const int32_t hard = sweeper_lasts(DIFFICULTY_HARD);

    assert_true(easy > normal && normal > hard);
}

TEST(a_still_ship_is_safe_for_the_first_five_seconds_firing_or_not)
{
    for (enum difficulty difficulty = DIFFICULTY_EASY; difficulty <= DIFFICULTY_HARD; difficulty++) {
        /* What it has shot changes when the swarm turns, so it opens fire at any moment, or never. */
        for (int32_t silence = 0; silence <= SECONDS(5); silence++) {
            start_seeded(1, difficulty, (uint64_t)silence);
            idle(silence);
            game_hold(&run, HOLD(ACTION_FIRE), SECONDS(5) - silence);
            assert_int_equal(classic->lives, 3);
        }
    }
}

/* The first key that a newcomer tries must not be the one that kills. */
TEST(so_is_one_that_has_moved_anywhere)
{
    for (enum difficulty difficulty = DIFFICULTY_EASY; difficulty <= DIFFICULTY_HARD; difficulty++) {
        for (int32_t x = 60; x <= 1380; x += 30) {
            start_seeded(1, difficulty, 1);
            game_hold(&run, (struct command){.aiming = true, .aim = UNITS(x, 0)}, SECONDS(5) - 1);
            assert_int_equal(classic->lives, 3);
            assert_int_equal(classic->game.score, 0);
        }
    }
}

static void ram(void)
{
    put_on(POOL(classic->aliens), classic->ship.at);
    classic->act = ACT_WAIT; /* in which it stays where it is put */
    classic->act_ticks = 0;
    idle(1);
}

TEST(the_shield_lasts_five_seconds_and_is_only_for_wave_1)
{
    start(1);
    keep_only_alien(0);
    watch(SECONDS(5) - 2);
    ram();
    assert_int_equal(aliens_left(), 1);
    assert_int_equal(classic->lives, 3);
    ram();
    assert_int_equal(classic->lives, 2);
    start(9);
    keep_only_alien(0);
    ram();
    assert_int_equal(classic->lives, 2);
}

TEST(but_on_normal_a_later_dive_of_the_bees_finds_it)
{
    start(1);
    while (classic->lives == 3 && classic->game.level == 1)
        game_hold(&run, HOLD(ACTION_FIRE), 1);
    assert_int_equal(classic->game.level, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ship_that_stands_still_and_fires_is_out_of_lives_by_the_end_of_wave_3),
        cmocka_unit_test(nor_is_there_a_safe_place_to_park),
        cmocka_unit_test(the_player_model_clears_wave_1_in_most_games_even_with_lag),
        cmocka_unit_test(the_difficulties_are_in_order),
        cmocka_unit_test(a_still_ship_is_safe_for_the_first_five_seconds_firing_or_not),
        cmocka_unit_test(so_is_one_that_has_moved_anywhere),
        cmocka_unit_test(the_shield_lasts_five_seconds_and_is_only_for_wave_1),
        cmocka_unit_test(but_on_normal_a_later_dive_of_the_bees_finds_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
