#include "reef/scenario.h"

#include <stdio.h>
#include <string.h>

static void hit(int32_t times)
{
    struct events events = {.count = 0};
    while (times-- > 0)
        reef_kraken_hit(state, 100, KRAKEN->at, &events);
}

TEST(every_tenth_quick_hit_raises_the_multiplier_up_to_5)
{
    begin_fight(1);
    hit(9);
    assert_int_equal(KRAKEN->hp, 999999 - 900);
    hit(1);
    assert_int_equal(KRAKEN->hp, 999999 - 1100);
    hit(90);
    const int32_t before = KRAKEN->hp;
    hit(1);
    assert_int_equal(before - KRAKEN->hp, 500);
}

TEST(a_pause_or_a_lost_life_ends_the_combo)
{
    begin_fight(1);
    actor_remove(&state->shooters[REEF_SPARK]);
    pool_clear(POOL(state->bullets));
    hit(12);
    game_hold(&run, IDLE, 90);
    assert_int_equal(state->kraken.combo, 12);
    game_hold(&run, IDLE, 1);
    assert_int_equal(state->kraken.combo, 0);
    hit(12);
    PLACE(whirlpools, 200, 330);
    assert_int_equal(game_hold(&run, IDLE, 1).of[EVENT_WHIRLPOOL_BURST], 1);
    assert_true(EMBER->hp == 2 && state->kraken.combo == 0);
}

TEST(touching_the_kraken_costs_a_life)
{
    begin_fight(1);
    EMBER->at = KRAKEN->at;
    game_hold(&run, IDLE, 1);
    assert_int_equal(EMBER->hp, 2);
}

TEST(each_pattern_follows_over_a_second_of_warning)
{
    static const int32_t whirlpools[REEF_PATTERNS][2] = {{6, 6}, {4, 6}, {7, 7}, {0, 0}};
    for (enum reef_pattern pattern = REEF_FAN; pattern < REEF_PATTERNS; pattern++) {
        begin_fight(1);
        actor_remove(&state->shooters[REEF_SPARK]);
        EMBER->grace = INT32_MAX;
        state->kraken.pattern = pattern;
        assert_int_equal(game_hold(&run, IDLE, 141).of[EVENT_KRAKEN_WARNS], 1);
        const uint32_t last_id = state->game.last_id;
        game_hold(&run, IDLE, 80);
        assert_true(state->game.last_id == last_id && KRAKEN->at.x == FIXED(1060));
        for (int32_t tick = 0; tick < 300 && state->kraken.pattern == pattern; tick++)
            game_hold(&run, IDLE, 1);
        assert_in_range(state->game.last_id - last_id, whirlpools[pattern][0], whirlpools[pattern][1]);
        assert_int_equal(KRAKEN->at.x < FIXED(200), pattern == REEF_LUNGE);
    }
}

TEST(its_death_wins_and_nothing_hurts_meanwhile)
{
    begin_fight(1);
    KRAKEN->hp = 1;
    hit(1);
    EMBER->at = KRAKEN->at;
    assert_int_equal(game_hold(&run, IDLE, 330).of[EVENT_KRAKEN_DIED], 1);
    assert_true(state->game.phase == PHASE_WON && EMBER->hp == 3);
}

static struct report report;
static char words[1024];

static void note(const char *word)
{
    char spaced[40];
    snprintf(spaced, sizeof spaced, " %s ", word);
    if (!strstr(words, spaced))
        strncat(words, spaced, sizeof words - strlen(words) - 1);
}

TEST(a_fight_reports_every_kind_and_field)
{
    static const char *const wanted[] = {" player ",  " player2 ", " helper ", " bullet ",    " urchin ",
                                         " pearl ",   " mine ",    " boss ",   " whirlpool ", " flare ",
                                         " serpent ", " nova ",    " lives ",  " combo "};
    run_start(&run, &reef_mode, (struct setup){.difficulty = DIFFICULTY_NORMAL, .level = 3, .players = 2});
    for (int32_t step = 0; step < 240; step++) {
        game_autopilot(&run, 3, 15);
        run_report(&run, &report);
        for (size_t i = 0; i < report.entity_count; i++)
            note(report.entities[i].kind);
        for (size_t i = 0; i < report.facts.count; i++)
            note(report.facts.list[i].name);
    }
    for (size_t i = 0; i < COUNT_OF(wanted); i++)
        assert_non_null(strstr(words, wanted[i]));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_tenth_quick_hit_raises_the_multiplier_up_to_5),
        cmocka_unit_test(a_pause_or_a_lost_life_ends_the_combo),
        cmocka_unit_test(touching_the_kraken_costs_a_life),
        cmocka_unit_test(each_pattern_follows_over_a_second_of_warning),
        cmocka_unit_test(its_death_wins_and_nothing_hurts_meanwhile),
        cmocka_unit_test(a_fight_reports_every_kind_and_field),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
