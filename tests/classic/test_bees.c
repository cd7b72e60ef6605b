/* Wave 1. */
#include "classic/rig.h"

TEST(twenty_bees_stand_in_four_staggered_rows)
{
    static const int32_t across[2][5] = {{120, 520, 920, 1320, 1720}, {320, 720, 1120, 1520, 1920}};
    static const int32_t down[4] = {50, 486, 921, 1357};
    start(1);
    assert_int_equal(aliens_left(), 20);
    for (size_t i = 0; i < 20; i++) {
        assert_units(classic->aliens[i].at, across[i / 5 % 2][i % 5], down[i / 5]);
        assert_units(classic->aliens[i].size, 96, 80);
    }
}

static const struct vec still = {0, 0}, dive = {FIXED(6), FIXED_RATIO(55, 4)}, crossing = UNITS(15, 0);

static void expect_steps(int32_t ticks, struct vec expected)
{
    for (int32_t tick = 0; tick < ticks; tick++) {
        const struct classic before = *classic;
        watch(1);
        EACH_CONST_ACTOR (bee, classic->aliens) {
            const struct vec step = vec_sub(bee->at, before.aliens[bee - classic->aliens].at);
            assert_int_equal(wrap(step.x, FIXED(2000)), wrap(expected.x, FIXED(2000)));
            assert_int_equal(wrap(step.y, FIXED(2040)), expected.y);
        }
    }
}

TEST(they_wait_then_dive_and_cross_by_turns_for_about_two_seconds_each)
{
    start(1);
    keep_only_alien(10);
    assert_units(((struct vec){vec_length(dive), vec_length(crossing)}), 15, 15);
    expect_steps(120, still);
    expect_steps(130, dive);
    expect_steps(110, crossing);
    expect_steps(130, dive);
}

/* After 130 ticks the top row is at 1837.5, and 12 more take it off the bottom. */
TEST(a_dive_goes_on_while_a_living_bee_is_low)
{
    start(1);
    expect_steps(120, still);
    expect_steps(142, dive);
    expect_steps(110, crossing);
    expect_steps(1, dive);
}

TEST(low_means_below_1660)
{
    for (int32_t extra = 0; extra <= 1; extra++) {
        start(1);
        keep_only_alien(0);
        watch(250);
        classic->aliens[0].at.y = FIXED(1660 + extra);
        expect_steps(1, extra ? dive : crossing);
    }
}

TEST(they_come_back_at_the_top_and_the_left_and_never_cross_low)
{
    int32_t from_the_top = 0, from_the_left = 0;
    start(1);
    for (int32_t tick = 0; tick < SECONDS(120); tick++) {
        const struct vec before = classic->aliens[0].at;
        assert_int_equal(watch(1).of[EVENT_BOMB], 0);
        const struct vec now = classic->aliens[0].at;
        from_the_top += now.y < before.y;
        from_the_left += now.x < before.x;
        assert_true(now.y >= before.y || (before.y > FIXED(1980) && now.y < FIXED(-20)));
        assert_true(now.x >= before.x || (before.x > FIXED(1488) && now.x < FIXED(-48)));
        EACH_CONST_ACTOR (bee, classic->aliens)
            assert_true(bee->velocity.y > 0 || bee->at.y <= FIXED(1660));
    }
    assert_true(from_the_top > 10 && from_the_left > 10);
    assert_int_equal(classic->lives, 3);
}

static void expect_dive(int32_t wave, enum difficulty difficulty, int32_t across, int32_t down)
{
    start_seeded(wave, difficulty, 1);
    const struct vec before = classic->aliens[1].at;
    watch(120 + 20);
    assert_units(vec_sub(classic->aliens[1].at, before), across, down);
}

TEST(easy_is_three_quarters_as_fast_and_hard_has_the_second_cycles_pace)
{
    expect_dive(1, DIFFICULTY_NORMAL, 120, 275);
    expect_dive(1, DIFFICULTY_EASY, 90, 206);
    expect_dive(9, DIFFICULTY_NORMAL, 144, 330);
    expect_dive(1, DIFFICULTY_HARD, 144, 330);
}

TEST(in_the_second_cycle_they_turn_back_after_each_dive)
{
    start(9);
    keep_only_alien(0);
    watch(120 + 145);
    assert_units(classic->aliens[0].velocity, -18, 0);
    watch(120);
    assert_units(classic->aliens[0].velocity, -7, 17);
    watch(140);
    assert_units(classic->aliens[0].velocity, 18, 0);
}

TEST(after_the_second_cycle_only_the_crossings_get_faster)
{
    expect_dive(25, DIFFICULTY_NORMAL, 144, 330);
    keep_only_alien(0);
    watch(125);
    assert_units(classic->aliens[0].velocity, -21, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(twenty_bees_stand_in_four_staggered_rows),
        cmocka_unit_test(they_wait_then_dive_and_cross_by_turns_for_about_two_seconds_each),
        cmocka_unit_test(a_dive_goes_on_while_a_living_bee_is_low),
        cmocka_unit_test(low_means_below_1660),
        cmocka_unit_test(they_come_back_at_the_top_and_the_left_and_never_cross_low),
        cmocka_unit_test(easy_is_three_quarters_as_fast_and_hard_has_the_second_cycles_pace),
        cmocka_unit_test(in_the_second_cycle_they_turn_back_after_each_dive),
        cmocka_unit_test(after_the_second_cycle_only_the_crossings_get_faster),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
