/* Energy, its bonus, and what a bot is told. */
#include "classic/rig.h"

#include <string.h>

TEST(energy_lasts_45_seconds_of_attack_and_running_out_costs_a_life)
{
    start(2);
    watch(120);
    assert_int_equal(classic->energy, 2700);
    assert_int_equal(watch(2099).of[EVENT_LOW_ENERGY], 0);
    assert_false(run_status(&run).gauges[1].alarm);
    assert_int_equal(watch(600).of[EVENT_LOW_ENERGY], 5);
    assert_true(run_status(&run).gauges[1].alarm);
    assert_int_equal(classic->lives, 3);
    watch(1);
    assert_int_equal(classic->game.phase, PHASE_DYING);
    assert_int_equal(classic->lives, 2);
    watch(90);
    assert_int_equal(classic->energy, 2700);
}

TEST(running_out_on_the_last_ship_has_its_own_ending)
{
    start(2);
    watch(3 * (120 + 2700 + 90));
    assert_int_equal(classic->game.phase, PHASE_LOST);
    assert_int_equal(run_status(&run).ending_picture, SPRITE_CLASSIC_ADRIFT);
}

TEST(wave_1_has_no_bar_no_drain_and_no_bonus_but_wave_9_drains)
{
    start(1);
    watch(SECONDS(60));
    assert_null(run_status(&run).gauges[1].label);
    assert_int_equal(classic->energy, 2700);
    keep_only_alien(0);
    shoot_alien(0);
    idle(120);
    assert_int_equal(classic->game.level, 2);
    assert_int_equal(classic->game.score, 100);
    start(9);
    watch(120 + 7);
    assert_int_equal(classic->energy, 2693);
}

TEST(what_is_left_is_counted_up_at_fifty_a_second)
{
    start(2);
    watch(120 + 630);
    keep_only_alien(0);
    pool_clear(POOL(classic->bombs));
    put_on(POOL(classic->bombs), VEC(720, 100));
    assert_int_equal(shoot_alien(0).of[EVENT_WAVE_CLEAR], 1);
    assert_int_equal(pool_count(POOL(classic->bombs)), 0);
    int32_t steps = 0;
    for (int32_t tick = 0; tick < 600 && classic->game.level == 2; tick++) {
        const int32_t before = classic->game.score;
        const int32_t counted = idle(1).of[EVENT_BONUS];
        assert_int_equal(classic->game.score - before, 50 * counted);
        assert_in_range(counted, 0, 1);
        steps += counted;
    }
    assert_int_equal(steps, 34);
    assert_int_equal(classic->game.score, 100 + 1700);
    assert_int_equal(classic->game.level, 3);
    assert_int_equal(classic->energy, 2700);
    assert_string_equal(run_status(&run).banner, "Crab walk");
}

TEST(ramming_the_last_alien_ends_the_wave_without_refilling_the_bonus)
{
    start(2);
    keep_only_alien(0);
    classic->energy = 600;
    classic->aliens[0].at = classic->ship.at;
    idle(300);
    assert_int_equal(classic->lives, 2);
    assert_int_equal(classic->game.level, 3);
    assert_int_equal(classic->game.score, 500);
}

static struct report report;

static int32_t count_kind(const char *kind)
{
    int32_t count = 0;
    for (size_t i = 0; i < report.entity_count; i++)
        count += strcmp(report.entities[i].kind, kind) == 0;
    return count;
}

static void expect_fact(const struct fact *fact, const char *name, int32_t number)
{
    assert_string_equal(fact->name, name);
    assert_int_equal(fact->number, number);
}

TEST(a_bot_is_told_the_kinds_and_fields)
{
    start(2);
    idle(120 + 29);
    game_hold(&run, HOLD(ACTION_FIRE), 1);
    run_report(&run, &report);
    assert_string_equal(report.entities[0].kind, "ship");
    assert_int_equal(count_kind("laser"), 1);
    assert_int_equal(count_kind("alien"), 18);
    assert_int_equal(count_kind("bomb"), 1);
    assert_int_equal(report.entity_count, 21);
    expect_fact(&report.facts.list[0], "lives", 3);
    expect_fact(&report.facts.list[1], "energy", 2670);
    expect_fact(&report.facts.list[2], "barrier", false);
    assert_string_equal(report.entities[2].facts.list[0].word, "saucer");
    expect_fact(&report.entities[2].facts.list[1], "bombing", false);
    assert_string_equal(classic_mode.event_kinds[EVENT_SHOT].name, "shot");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(energy_lasts_45_seconds_of_attack_and_running_out_costs_a_life),
        cmocka_unit_test(running_out_on_the_last_ship_has_its_own_ending),
        cmocka_unit_test(wave_1_has_no_bar_no_drain_and_no_bonus_but_wave_9_drains),
        cmocka_unit_test(what_is_left_is_counted_up_at_fifty_a_second),
        cmocka_unit_test(ramming_the_last_alien_ends_the_wave_without_refilling_the_bonus),
        cmocka_unit_test(a_bot_is_told_the_kinds_and_fields),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
