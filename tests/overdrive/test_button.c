/* The button, the overcharge, and what the screen says of a hit. */
#define RULES 2
#include "overdrive/scenario.h"

#define IGNITE HOLD(ACTION_SKILL1)

static void ready_under(int32_t bombs)
{
    empty_sky();
    dummy(CARRIER, 100, 200);
    state->energy = FULL_ENERGY;
    for (int32_t i = 0; i < bombs; i++)
        overdrive_drop_bomb(state, BOMB_BALL, VEC(100 + 30 * i, 0), FIXED(100 + 30 * i));
}

TEST(a_full_bar_waits_without_draining_and_only_a_full_one_ignites)
{
    ready_under(0);
    assert_int_equal(idle(SECONDS(10)).of[EVENT_READY], 1);
    assert_true(overdrive_is_ready(state));
    state->energy--;
    assert_int_equal(game_hold(&run, IGNITE, 5).of[EVENT_OVERDRIVE], 0);
    state->energy = FULL_ENERGY;
    assert_int_equal(game_hold(&run, IGNITE, 1).of[EVENT_OVERDRIVE], 1);
}

TEST(each_ignited_bomb_becomes_a_spark_and_pays_more_than_the_last_as_the_gauge_promised)
{
    int32_t paid = 0, step = 0;
    for (int32_t bombs = 1; bombs <= TUNING->points.dearest_bomb; bombs++) {
        ready_under(bombs);
        const int32_t promised = overdrive_worth(state, overdrive_haul_points(state), true);
        const struct tally tally = game_hold(&run, IGNITE, 1);
        assert_int_equal(LIVING(state->bombs), 0);
        assert_int_equal(LIVING(state->sparks), bombs);
        assert_int_equal(tally.of[EVENT_JACKPOT], bombs >= TUNING->overdrive.jackpot);
        assert_int_equal(state->points[SOURCE_IGNITION], promised);
        assert_true(promised - paid > step);
        step = promised - paid;
        paid = promised;
    }
}

TEST(an_overcharge_lengthens_the_burn_and_doubles_its_damage)
{
    int32_t lengths[2];
    for (int32_t charged = 0; charged <= 1; charged++) {
        ready_under(0);
        overdrive_gain(state, charged * (TUNING->overdrive.white_heat + 1));
        game_hold(&run, IGNITE, 1);
        lengths[charged] = state->overdrive;
        assert_int_equal(overdrive_damage(state, ship, FAMILY_GUN, 1), 1 + charged);
    }
    assert_true(lengths[1] > lengths[0]);
}

TEST(a_full_overcharge_ignites_after_a_wait_or_at_once_in_place_of_a_hit)
{
    for (int32_t short_by = 0; short_by <= 1; short_by++) {
        ready_under(0);
        overdrive_gain(state, TUNING->overdrive.full_overcharge - short_by);
        bomb_beside(0);
        const struct tally tally = idle(40);
        assert_int_equal(tally.of[EVENT_OVERDRIVE], !short_by);
        assert_int_equal(tally.of[EVENT_SHIP_HIT], short_by);
    }
    ready_under(0);
    overdrive_gain(state, TUNING->overdrive.full_overcharge);
    assert_int_equal(idle(TUNING->overdrive.armed_ticks).of[EVENT_OVERDRIVE], 0);
    assert_int_equal(idle(1).of[EVENT_OVERDRIVE], 1);
}

TEST(sparks_between_fights_fill_the_bar_and_no_more)
{
    ready_under(0);
    state->act = ACT_TALLY;
    overdrive_gain(state, FULL_ENERGY);
    assert_int_equal(state->overcharge, 0);
}

TEST(a_hit_loses_the_charge_and_the_freeze_shows_its_cause_and_the_other_bombs)
{
    static struct scene scene;
    ready_under(3);
    overdrive_gain(state, 1000);
    bomb_beside(0);
    while (state->game.phase == PHASE_PLAYING)
        idle(1);
    assert_false(overdrive_is_ready(state));
    assert_int_equal(state->overcharge, 0);
    assert_int_equal(run_status(&run).captions[SIDE_RIGHT].action, ACTION_SKILL1);
    for (; state->game.phase == PHASE_DYING; idle(1)) {
        int32_t bright = 0, dim = 0;
        run_draw(&run, &scene);
        for (const struct item *item = scene.items; item < scene.items + scene.count; item++) {
            bright += item->sprite == SPRITE_OVERDRIVE_BALL && item->layer == LAYER_DANGER;
            dim += item->sprite == SPRITE_OVERDRIVE_BALL && item->layer != LAYER_DANGER;
        }
        assert_true(bright == 1 && dim >= 3);
    }
}

TEST(either_of_two_players_ignites)
{
    empty_sky_with((struct setup){.players = 2});
    state->energy = FULL_ENERGY;
    assert_int_equal(game_hold_both(&run, IDLE, IGNITE, 1).of[EVENT_OVERDRIVE], 1);
}

TEST(a_ship_that_keeps_wounding_a_boss_is_never_drained)
{
    start_boss(SECTOR_ORBIT);
    state->energy = 1000;
    for (int32_t tick = 0; tick < SECONDS(120); tick++) {
        if (tick % SECONDS(1) == 0)
            overdrive_hurt_boss(state, &state->boss.core, 1, VEC(0, 0), &scratch);
        memset(state->sparks, 0, sizeof state->sparks);
        ship->body.grace = 2;
        idle(1);
        assert_int_equal(state->energy, 1000);
    }
}

TEST(a_boss_ends_its_rage_with_a_flood_worth_igniting)
{
    start_boss(SECTOR_ORBIT);
    state->boss.core.hp /= 2;
    while (state->boss.stance != BOSS_RAGING)
        safely(IDLE);
    while (state->boss.stance == BOSS_RAGING)
        safely(IDLE);
    assert_true(LIVING(state->bombs) >= TUNING->overdrive.jackpot);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_full_bar_waits_without_draining_and_only_a_full_one_ignites),
        cmocka_unit_test(each_ignited_bomb_becomes_a_spark_and_pays_more_than_the_last_as_the_gauge_promised),
        cmocka_unit_test(an_overcharge_lengthens_the_burn_and_doubles_its_damage),
        cmocka_unit_test(a_full_overcharge_ignites_after_a_wait_or_at_once_in_place_of_a_hit),
        cmocka_unit_test(sparks_between_fights_fill_the_bar_and_no_more),
        cmocka_unit_test(a_hit_loses_the_charge_and_the_freeze_shows_its_cause_and_the_other_bombs),
        cmocka_unit_test(either_of_two_players_ignites),
        cmocka_unit_test(a_ship_that_keeps_wounding_a_boss_is_never_drained),
        cmocka_unit_test(a_boss_ends_its_rage_with_a_flood_worth_igniting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
