/* Whole games: how long and how hard they are, and what a bot is told of them. */
#include "invaders/scenario.h"

#include "support/piped.h"
#include "support/player_model.h"

#include <stdio.h>
#include <string.h>

enum { SEEDS = 20, LONGEST = SECONDS(300) };

static void play_by_autopilot(int32_t level, uint64_t seed)
{
    (void)seed;
    game_autopilot(&run, level, LONGEST);
}

static void play_by_model(int32_t level, uint64_t seed)
{
    player_model_play(&run, (struct player_model_options){.terminal = MODEL_NUDGE, .seed = seed}, level,
                      LONGEST);
}

/* Checks the length of every level that is finished. */
static int32_t count_wins(void (*play)(int32_t level, uint64_t seed))
{
    int32_t wins = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        begin(1, seed);
        for (int32_t level = 1; level <= 3 && state->game.phase != PHASE_LOST; level++) {
            const uint32_t start = state->game.tick;
            play(level, seed);
            if (state->game.phase != PHASE_LOST)
                assert_in_range(state->game.tick - start, SECONDS(20), SECONDS(70));
        }
        wins += state->game.phase == PHASE_WON;
    }
    return wins;
}

TEST(the_autopilot_wins_nine_in_ten_with_levels_of_twenty_to_seventy_seconds)
{
    assert_in_range(count_wins(play_by_autopilot), 18, 20);
}

TEST(so_does_the_player_model_without_key_releases_in_most_games)
{
    assert_in_range(count_wins(play_by_model), 15, 20);
}

TEST(each_difficulty_is_faster_and_fires_more_than_the_last)
{
    for (int32_t level = 1; level <= 3; level++) {
        fixed last_speed = 0;
        uint32_t last_made = 0;
        for (enum difficulty difficulty = DIFFICULTY_EASY; difficulty <= DIFFICULTY_HARD; difficulty++) {
            begin_with(level, 1, difficulty);
            const fixed speed = magnitude(state->aliens[0].velocity.x);
            state->ship.grace = AN_AGE;
            wait_ticks(SECONDS(50));
            assert_true(speed > last_speed && 10 * state->game.last_id > 11 * last_made);
            last_speed = speed;
            last_made = state->game.last_id;
        }
    }
}

TEST(the_headless_protocol_tells_of_all_fifteen_kinds_and_every_field)
{
    static const char *const kinds[] = {"ship",     "bullet",     "marcher", "diver", "saucer",
                                        "guard",    "boss",       "missile", "bomb",  "martian",
                                        "dynamite", "giant_bomb", "homing",  "life",  "bonus"};
    static const char *const facts[] = {"\"lives\":3",        "\"field\":[1280,720]", "\"shielded\":true",
                                        "\"shielded\":false", "\"charging\":true",    "\"exploding\":true",
                                        "\"target_w\":380",   "\"target_x\":",        "\"grace\":0",
                                        "\"hp\":20",          "\"shield_down\":1",    "\"status\":\"won\""};
    static const char line[] = "20 auto\n";
    static char script[800 * sizeof line];
    for (size_t i = 0; i < 800; i++)
        memcpy(script + i * strlen(line), line, sizeof line);
    struct piped_result result = piped_run((struct piped_options){
        .command = WORDS(PROGRAM, "invaders", "--headless", "--seed", "1"), .input = script});
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        char wanted[40];
        snprintf(wanted, sizeof wanted, "\"kind\":\"%s\"", kinds[i]);
        if (!strstr(result.out, wanted))
            fail_msg("no %s", wanted);
    }
    for (size_t i = 0; i < COUNT_OF(facts); i++)
        if (!strstr(result.out, facts[i]))
            fail_msg("no %s", facts[i]);
    piped_free(&result);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_autopilot_wins_nine_in_ten_with_levels_of_twenty_to_seventy_seconds),
        cmocka_unit_test(so_does_the_player_model_without_key_releases_in_most_games),
        cmocka_unit_test(each_difficulty_is_faster_and_fires_more_than_the_last),
        cmocka_unit_test(the_headless_protocol_tells_of_all_fifteen_kinds_and_every_field),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
