#include "mothership/scenario.h"

TEST(each_difficulty_has_its_gap_between_kamikazes)
{
    static const int32_t gaps[] = {100, 70, 45, 45};
    for (uint64_t seed = 0; seed < 20; seed++) {
        for (enum difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
            begin(difficulty, seed);
            assert_int_equal(next_kamikaze().timer, 180);
            for (int32_t i = 0; i < 5; i++)
                assert_int_equal(next_kamikaze().timer, gaps[difficulty]);
        }
    }
}

static int32_t gap_after(enum difficulty difficulty, uint32_t minutes)
{
    begin(difficulty, 1);
    state->game.tick = SECONDS(60) * minutes;
    next_kamikaze();
    return next_kamikaze().timer;
}

TEST(only_in_survival_does_the_gap_shorten)
{
    assert_int_equal(gap_after(DIFFICULTY_HARD, 3), 45);
    assert_int_equal(gap_after(DIFFICULTY_SURVIVAL, 1), 40);
    assert_int_equal(gap_after(DIFFICULTY_SURVIVAL, 3), 30);
    assert_int_equal(gap_after(DIFFICULTY_SURVIVAL, 600), 15);
}

TEST(they_enter_by_three_edges_and_each_type_has_its_rate_and_speed)
{
    static const int32_t percent[] = {56, 27, 17}, tenths[] = {45, 73, 31};
    int32_t types[KAMIKAZE_TYPES] = {0}, right = 0, top = 0, bottom = 0;
    begin(DIFFICULTY_NORMAL, 1);
    for (int32_t i = 0; i < 3000; i++) {
        const struct actor kamikaze = next_kamikaze();
        types[kamikaze.kind]++;
        right += kamikaze.at.x > FIXED(1280);
        top += kamikaze.at.y < 0;
        bottom += kamikaze.at.y > FIXED(720);
        assert_true(magnitude(fixed_round(10 * vec_length(kamikaze.velocity)) - tenths[kamikaze.kind]) <= 1);
    }
    assert_int_equal(right + top + bottom, 3000);
    assert_true(right > 600 && top > 600 && bottom > 600);
    for (size_t type = 0; type < KAMIKAZE_TYPES; type++)
        assert_in_range(types[type] / 30, percent[type] - 3, percent[type] + 3);
}

/* Stops further kamikazes once the first has entered. */
static const struct actor *begin_with_one(uint64_t seed)
{
    begin(DIFFICULTY_NORMAL, seed);
    pass(180);
    state->incoming.timer = INT32_MAX;
    assert_int_equal(pool_count(POOL(state->kamikazes)), 1);
    return &state->kamikazes[0];
}

TEST(each_aims_at_the_ship_once_and_never_turns)
{
    for (uint64_t seed = 0; seed < 50; seed++) {
        begin_with_one(seed);
        assert_int_equal(pass(SECONDS(8)).of[EVENT_RAM], 1);

        const struct actor *kamikaze = begin_with_one(seed);
        const struct vec end = vec_add(kamikaze->at, vec_scale(kamikaze->velocity, 40, 1));
        game_hold(&run, HOLD(ACTION_UP), 40);
        assert_memory_equal(&kamikaze->at, &end, sizeof end);
    }
}

TEST(many_are_too_steep_for_a_ship_that_sits_still_and_fires)
{
    int32_t rams = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        begin_with_one(seed);
        rams += game_hold(&run, HOLD(ACTION_FIRE), SECONDS(8)).of[EVENT_RAM];
    }
    assert_in_range(rams, 60, 140);
}

TEST(an_entry_is_signalled_for_half_a_second_at_its_place)
{
    begin(DIFFICULTY_NORMAL, 1);
    pass(149);
    assert_false(mothership_entry_is_signalled(state));
    pass(1);
    assert_true(mothership_entry_is_signalled(state));
    const struct vec signalled = state->incoming.at;
    const struct actor kamikaze = next_kamikaze();
    assert_int_equal(kamikaze.timer, 30);
    assert_memory_equal(&kamikaze.at, &signalled, sizeof signalled);
}

TEST(each_type_has_its_toughness_and_is_worth_10)
{
    static const int32_t hits[] = {[KAMIKAZE_SCOUT] = 2, [KAMIKAZE_DART] = 1, [KAMIKAZE_BRUTE] = 5};
    for (enum kamikaze_type type = 0; type < KAMIKAZE_TYPES; type++) {
        begin_quiet(DIFFICULTY_NORMAL);
        const struct actor *kamikaze = place(type, VEC(600, 100), VEC(0, 0));
        for (int32_t hit = 1; hit < hits[type]; hit++)
            assert_int_equal(shoot(kamikaze).of[EVENT_HIT], 1);
        assert_int_equal(state->game.score, 0);
        shoot(kamikaze);
        assert_true(kamikaze->id == 0 && state->game.score == 10 && state->kills == 1);
    }
}

TEST(a_ram_hurts_by_type_destroys_the_alien_and_is_neither_kill_nor_escape)
{
    begin_quiet(DIFFICULTY_NORMAL);
    assert_int_equal(harm_of_ram(KAMIKAZE_SCOUT), 12);
    assert_int_equal(harm_of_ram(KAMIKAZE_DART), 8);
    assert_int_equal(harm_of_ram(KAMIKAZE_BRUTE), 24);
    assert_int_equal(pool_count(POOL(state->kamikazes)), 0);
    assert_true(state->game.score == 0 && state->kills == 0 && state->escaped == 0);
}

TEST(only_the_left_edge_is_an_escape_and_costs_10)
{
    begin_quiet(DIFFICULTY_NORMAL);
    place(KAMIKAZE_SCOUT, VEC(500, 100), VEC(-2, -4));
    place(KAMIKAZE_SCOUT, VEC(500, 620), VEC(-2, 4));
    pass(SECONDS(1));
    assert_int_equal(pool_count(POOL(state->kamikazes)), 0);
    assert_true(state->game.score == 0 && state->escaped == 0);
    let_one_escape();
    assert_int_equal(pool_count(POOL(state->kamikazes)), 0);
    assert_true(state->game.score == -10 && state->escaped == 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_difficulty_has_its_gap_between_kamikazes),
        cmocka_unit_test(only_in_survival_does_the_gap_shorten),
        cmocka_unit_test(they_enter_by_three_edges_and_each_type_has_its_rate_and_speed),
        cmocka_unit_test(each_aims_at_the_ship_once_and_never_turns),
        cmocka_unit_test(many_are_too_steep_for_a_ship_that_sits_still_and_fires),
        cmocka_unit_test(an_entry_is_signalled_for_half_a_second_at_its_place),
        cmocka_unit_test(each_type_has_its_toughness_and_is_worth_10),
        cmocka_unit_test(a_ram_hurts_by_type_destroys_the_alien_and_is_neither_kill_nor_escape),
        cmocka_unit_test(only_the_left_edge_is_an_escape_and_costs_10),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
