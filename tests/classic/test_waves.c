/* The later waves: their patterns, bombs and cycles. */
#include "classic/rig.h"

#include "gfx/art.h"

/* How far an alien goes in some ticks. */
static struct vec travel(size_t place, int32_t ticks)
{
    const struct vec before = classic->aliens[place].at;
    watch(ticks);
    return vec_sub(classic->aliens[place].at, before);
}

static void attack(int32_t wave)
{
    start(wave);
    watch(120);
}

static void expect_travel(size_t place, int32_t ticks, int32_t across, int32_t down)
{
    const struct vec gone = travel(place, ticks);
    assert_units(gone, across, down);
}

/* The first sprite that the wave shows in a layer. */
static enum sprite_id first_drawn(int32_t wave, enum layer layer)
{
    static struct scene scene;
    start(wave);
    run_draw(&run, &scene);
    for (size_t i = 0; i < scene.count; i++)
        if (scene.items[i].layer == layer)
            return scene.items[i].sprite;
    return SPRITE_NONE;
}

TEST(each_of_eight_waves_has_its_own_living_enemy)
{
    for (int32_t wave = 1; wave <= 8; wave++) {
        const enum sprite_id alien = first_drawn(wave, LAYER_ACTORS);
        assert_true(art_sprites[alien].pixels[TIER_SMALL].frames >= 2);
        for (int32_t other = 1; other < wave; other++) {
            assert_int_not_equal(art_sprites[first_drawn(other, LAYER_ACTORS)].ink, art_sprites[alien].ink);
            assert_int_not_equal(first_drawn(other, LAYER_BACKDROP), first_drawn(wave, LAYER_BACKDROP));
        }
        assert_int_equal(first_drawn(wave + 96, LAYER_ACTORS), alien);
    }
}

TEST(saucers_cross_in_rows)
{
    attack(2);
    expect_travel(0, 50, 300, 0);
    expect_travel(6, 50, 300, 0);
}

TEST(crabs_sidestep_dip_and_reverse)
{
    attack(3);
    expect_travel(0, 40, 240, 0);
    expect_travel(0, 20, 0, 140);
    expect_travel(0, 80, -480, 0);
}

TEST(jellies_weave)
{
    attack(4);
    expect_travel(9, 90, -360, 480);
    expect_travel(9, 180, -720, -960);
}

TEST(stompers_march_in_alternating_rows_halt_and_step_down)
{
    attack(5);
    expect_travel(5, 45, -225, 0);
    expect_travel(9, 45, 225, 0);
    expect_travel(5, 30, 0, 0);
    expect_travel(5, 55, 0, 440);
}

TEST(watchers_fall_in_columns)
{
    attack(6);
    assert_int_equal(classic->aliens[0].at.x, classic->aliens[3].at.x);
    expect_travel(0, 100, 0, 600);
}

TEST(bats_swoop_low_and_loop_back_to_where_they_began)
{
    attack(7);
    const struct vec first = classic->aliens[4].at;
    expect_travel(4, 360, 0, 1400);
    watch(360);
    assert_memory_equal(&classic->aliens[4].at, &first, sizeof first);
}

TEST(cinders_rain_fast_and_never_twice_in_one_place)
{
    attack(8);
    expect_travel(0, 40, 0, 600);
    const struct vec lap = travel(0, 240);
    assert_int_equal(lap.y, 0);
    assert_true(magnitude(lap.x) > FIXED(200));
}

TEST(each_cycle_to_wave_99_is_faster_and_the_pace_has_a_ceiling)
{
    for (enum difficulty difficulty = DIFFICULTY_NORMAL; difficulty <= DIFFICULTY_HARD; difficulty++) {
        start_seeded(1, difficulty, 1);
        int32_t before = 0;
        for (; classic->game.level <= 99; classic->game.level += 8) {
            assert_true(classic_pace(classic) > before);
            before = classic_pace(classic);
        }
        classic->game.level = INT32_MAX;
        assert_in_range(classic_pace(classic), before, 180);
    }
}

/* Hard's first cycle has the pace of normal's second, so any difference between them is the twist. */
TEST(the_second_cycle_twists_every_pattern)
{
    for (int32_t wave = 1; wave <= 8; wave++) {
        start_seeded(wave, DIFFICULTY_HARD, 1);
        watch(390);
        const struct classic plain = *classic;
        start(wave + 8);
        watch(390);
        int32_t elsewhere = 0;
        EACH_CONST_ACTOR (alien, classic->aliens)
            elsewhere += vec_distance(alien->at, plain.aliens[alien - classic->aliens].at) > FIXED(40);
        assert_true(elsewhere >= 6);
    }
}

TEST(play_goes_on_past_wave_99)
{
    start(99);
    game_autopilot(&run, 100, SECONDS(120));
    assert_int_equal(classic->game.level, 101);
}

TEST(aliens_never_jump_in_plain_sight)
{
    for (int32_t wave = 1; wave <= 24; wave++) {
        attack(wave);
        for (int32_t tick = 0; tick < SECONDS(44); tick++) {
            const struct classic before = *classic;
            watch(1);
            EACH_CONST_ACTOR (alien, classic->aliens) {
                const struct actor *was = &before.aliens[alien - classic->aliens];
                const struct box view = {UNITS(720, 980), UNITS(1440 - 96, 1960 - 80)};
                if (box_overlaps(actor_box(was), view) || box_overlaps(actor_box(alien), view))
                    assert_true(vec_distance(was->at, alien->at) < FIXED(30));
            }
        }
    }
}

TEST(six_waves_bomb_and_show_each_bomb_for_24_ticks_first)
{
    for (int32_t wave = 1; wave <= 8; wave++) {
        int32_t shown[MAX_ALIENS] = {0}, bombs = 0;
        attack(wave);
        for (int32_t tick = 0; tick < SECONDS(20); tick++) {
            const int32_t dropped = watch(1).of[EVENT_BOMB];
            int32_t ripe = 0;
            for (size_t i = 0; i < MAX_ALIENS; i++) {
                ripe += shown[i] == 24;
                shown[i] = classic->aliens[i].timer > 0 ? shown[i] % 24 + 1 : 0;
            }
            assert_true(dropped <= ripe);
            bombs += dropped;
        }

        if (wave == 1 || wave == 8)
            assert_int_equal(bombs, 0);
        else
            assert_true(bombs >=
                        (wave == 5 || wave == 6 ? 3 : 10)); /* these two pass the ship, and hold fire */
    }
}

TEST(from_wave_2_a_barrier_stops_lasers_until_the_attack)
{
    start(1);
    assert_int_equal(game_hold(&run, HOLD(ACTION_FIRE), 119).of[EVENT_BLOCKED], 0);
    assert_int_equal(classic->game.score, 200);
    start(2);
    assert_int_equal(game_hold(&run, HOLD(ACTION_FIRE), 119).of[EVENT_BLOCKED], 11);
    assert_int_equal(classic->game.score, 0);
    assert_int_equal(game_hold(&run, HOLD(ACTION_FIRE), 90).of[EVENT_BLOCKED], 0);
    assert_true(classic->game.score > 0);
}

static int32_t bombs_in_half_a_minute(int32_t wave, enum difficulty difficulty)
{
    start_seeded(wave, difficulty, 1);
    return watch(SECONDS(30)).of[EVENT_BOMB];
}

TEST(bombs_come_over_twice_as_often_in_the_second_cycle_and_from_the_start_on_hard)
{
    const int32_t first = bombs_in_half_a_minute(2, DIFFICULTY_NORMAL);
    assert_true(bombs_in_half_a_minute(10, DIFFICULTY_NORMAL) > 2 * first);
    assert_true(bombs_in_half_a_minute(2, DIFFICULTY_HARD) > 2 * first);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_of_eight_waves_has_its_own_living_enemy),
        cmocka_unit_test(saucers_cross_in_rows),
        cmocka_unit_test(crabs_sidestep_dip_and_reverse),
        cmocka_unit_test(jellies_weave),
        cmocka_unit_test(stompers_march_in_alternating_rows_halt_and_step_down),
        cmocka_unit_test(watchers_fall_in_columns),
        cmocka_unit_test(bats_swoop_low_and_loop_back_to_where_they_began),
        cmocka_unit_test(cinders_rain_fast_and_never_twice_in_one_place),
        cmocka_unit_test(each_cycle_to_wave_99_is_faster_and_the_pace_has_a_ceiling),
        cmocka_unit_test(the_second_cycle_twists_every_pattern),
        cmocka_unit_test(play_goes_on_past_wave_99),
        cmocka_unit_test(aliens_never_jump_in_plain_sight),
        cmocka_unit_test(six_waves_bomb_and_show_each_bomb_for_24_ticks_first),
        cmocka_unit_test(from_wave_2_a_barrier_stops_lasers_until_the_attack),
        cmocka_unit_test(bombs_come_over_twice_as_often_in_the_second_cycle_and_from_the_start_on_hard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
