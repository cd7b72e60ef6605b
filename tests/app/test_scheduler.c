#include "app/scheduler.h"
#include "base/random.h"
#include "support/check.h"

TEST(an_hour_has_its_ticks_however_unevenly_the_loop_wakes)
{
    struct scheduler scheduler = {.running = false};
    struct random random = {3};
    int64_t ticks = 0;
    const int64_t end = 3600 * (int64_t)1000000;
    scheduler_run(&scheduler, true, 100, 0);
    for (int64_t now = 0; now < end - 200000; now += random_between(&random, 1, 200000)) {
        assert_false(scheduler_stalled(&scheduler, now));
        for (bool eager = random_chance(&random, 30); scheduler_take(&scheduler, eager, now); eager = false)
            ticks++;
    }
    while (scheduler_take(&scheduler, false, end - 1))
        ticks++;
    assert_int_equal(ticks, 216000);
}

TEST(eagerness_borrows_one_tick_at_most)
{
    struct scheduler scheduler = {.running = false};
    scheduler_run(&scheduler, true, 100, 0);
    assert_true(scheduler_take(&scheduler, false, 0));
    assert_false(scheduler_take(&scheduler, false, 5000));
    assert_true(scheduler_take(&scheduler, true, 5000));
    assert_false(scheduler_take(&scheduler, true, 6000));
    assert_int_equal(scheduler_next(&scheduler), 33333);
}

TEST(after_a_stall_it_does_not_race_to_catch_up)
{
    struct scheduler scheduler = {.running = false};
    assert_false(scheduler_take(&scheduler, true, 0));
    scheduler_run(&scheduler, true, 100, 0);
    assert_false(scheduler_stalled(&scheduler, 250000));
    assert_true(scheduler_stalled(&scheduler, 250001));
    assert_true(scheduler_take(&scheduler, false, 250001));
    assert_false(scheduler_take(&scheduler, false, 250001));
}

TEST(a_slowed_game_has_its_share_of_the_ticks_from_the_next_one_on)
{
    struct scheduler scheduler = {.running = false};
    int32_t ticks = 0;
    scheduler_run(&scheduler, true, 100, 0);
    assert_true(scheduler_take(&scheduler, false, 0));
    scheduler_run(&scheduler, true, 70, 5000);
    assert_int_equal(scheduler_next(&scheduler), 16666);
    while (scheduler_take(&scheduler, false, 10000000))
        ticks++;
    assert_int_equal(ticks, 420);
}

TEST(loading_a_replay_is_no_stall_but_a_quick_key_costs_no_tick)
{
    struct scheduler scheduler = {.running = false};
    scheduler_run(&scheduler, true, 100, 0);
    scheduler_excuse(&scheduler, 2000);
    assert_int_equal(scheduler_next(&scheduler), 0);
    scheduler_excuse(&scheduler, 600000);
    assert_false(scheduler_stalled(&scheduler, 601000));
    assert_true(scheduler_take(&scheduler, false, 601000));
    assert_false(scheduler_take(&scheduler, false, 601000));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_hour_has_its_ticks_however_unevenly_the_loop_wakes),
        cmocka_unit_test(eagerness_borrows_one_tick_at_most),
        cmocka_unit_test(after_a_stall_it_does_not_race_to_catch_up),
        cmocka_unit_test(a_slowed_game_has_its_share_of_the_ticks_from_the_next_one_on),
        cmocka_unit_test(loading_a_replay_is_no_stall_but_a_quick_key_costs_no_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
