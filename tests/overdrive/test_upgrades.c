/* Offers, and each upgrade against a ship without it. */
#include "overdrive/scenario.h"

static void await_offers(int32_t players)
{
    start((struct setup){.difficulty = DIFFICULTY_NORMAL, .players = players});
    idle(TUNING->course.arrival_ticks + TUNING->offers.fall_ticks);
    assert_int_equal(LIVING(state->offers), OFFER_COUNT);
}

static struct command heading_for(int32_t offer)
{
    return (struct command){.aiming = true, .aim = state->offers[offer].body.at};
}

TEST(each_player_takes_the_offer_that_it_stays_under_and_nothing_drains)
{
    await_offers(2);
    const enum upgrade left = state->offers[0].upgrade, right = state->offers[2].upgrade;
    assert_int_equal(game_hold_both(&run, heading_for(0), heading_for(2), 150).of[EVENT_UPGRADE], 2);
    assert_int_equal(ship->upgrades[left], 1);
    assert_int_equal(ship->upgrades[right] + ship->upgrades[state->offers[1].upgrade], 0);
    assert_int_equal(state->ships[1].upgrades[right], 1);
    assert_int_equal(state->energy, TUNING->energy.start);
    assert_string_equal(overdrive_inventory(state, 0).list[0].name, TUNING->upgrades[left].name);
}

TEST(a_ship_that_never_moves_chooses_nothing_until_time_is_up)
{
    await_offers(1);
    assert_int_equal(idle(TUNING->offers.ticks - state->act_ticks - 1).of[EVENT_UPGRADE], 0);
    assert_int_equal(idle(60).of[EVENT_UPGRADE], 1);
    assert_int_equal(state->act, ACT_WAVE);
}

TEST(cards_fit_their_words_and_a_later_sector_comes_with_upgrades)
{
    start((struct setup){.level = 4});
    int32_t levels = 0;
    for (enum upgrade upgrade = 0; upgrade < overdrive_version_1.upgrade_count; upgrade++) {
        assert_in_range(strlen(TUNING->upgrades[upgrade].name), 1, 10);
        assert_in_range(strlen(TUNING->upgrades[upgrade].lines[0]), 1, 15);
        assert_in_range(strlen(TUNING->upgrades[upgrade].lines[1]), 1, 15);
        levels += ship->upgrades[upgrade];
    }
    assert_int_equal(levels, 6);
}

static int32_t kills(void)
{
    return state->chain.best;
}

static int32_t shots_in_the_air(void)
{
    game_hold(&run, FIRE, 38);
    return LIVING(state->shots);
}

static int32_t kills_in_a_column(void)
{
    for (int32_t y = 300; y <= 1100; y += 400)
        dummy(BEE, 720, y);
    one_volley();
    return kills();
}

static int32_t kills_off_the_line(void)
{
    dummy(BEE, 900, 500);
    dummy(BEE, 1050, 300);
    one_volley();
    one_volley();
    return kills();
}

static int32_t kills_in_a_row(void)
{
    for (int32_t x = 720; x <= 980; x += 260)
        dummy(BEE, x, 900);
    dummy(BEE, 540, 900);
    one_volley();
    return kills();
}

static int32_t damage_to_a_hulk(void)
{
    struct alien *hulk = dummy(CARRIER, 720, 900);
    hulk->body.hp = 1000;
    game_hold(&run, FIRE, SECONDS(10));
    return 1000 - hulk->body.hp;
}

static int32_t lives_after_a_bomb(void)
{
    bomb_beside(0);
    idle(30);
    return ship->lives;
}

static int32_t lives_after_shooting_at_a_bomb(void)
{
    bomb_beside(0);
    one_volley();
    return ship->lives;
}

static int32_t energy_from_a_wide_spark(void)
{
    overdrive_drop_sparks(state, VEC(1000, 900), 1);
    idle(120);
    return state->energy;
}

static int32_t kills_by_a_wide_graze(void)
{
    dummy(BEE, 200, 900);
    bomb_beside(190);
    idle(90);
    return kills();
}

static int32_t length_of_overdrive(void)
{
    dummy(BEE, 100, 300);
    state->energy = FULL_ENERGY;
    idle(1);
    return state->overdrive;
}

static int32_t kills_by_overdrive(void)
{
    length_of_overdrive();
    return kills();
}

static int32_t points_in_overdrive(void)
{
    length_of_overdrive();
    return overdrive_earn(state, 100);
}

static int32_t chain_after_a_hit(void)
{
    overdrive_extend_chain(state, 200, FIELD.centre, &scratch);
    lives_after_a_bomb();
    return overdrive_multiplier(state);
}

TEST(every_upgrade_does_what_its_card_says)
{
    static int32_t (*const trials[UPGRADE_COUNT])(void) = {
        [UPGRADE_TWIN] = shots_in_the_air,           [UPGRADE_SPREAD] = shots_in_the_air,
        [UPGRADE_RAPID] = damage_to_a_hulk,          [UPGRADE_PIERCE] = kills_in_a_column,
        [UPGRADE_GUIDED] = kills_off_the_line,       [UPGRADE_RICOCHET] = kills_in_a_row,
        [UPGRADE_BEAM] = damage_to_a_hulk,           [UPGRADE_BLAST] = kills_in_a_row,
        [UPGRADE_DRONE] = shots_in_the_air,          [UPGRADE_SHIELD] = lives_after_a_bomb,
        [UPGRADE_MAGNET] = energy_from_a_wide_spark, [UPGRADE_FLAK] = lives_after_shooting_at_a_bomb,
        [UPGRADE_SPARE] = lives_after_a_bomb,        [UPGRADE_BATTERY] = energy_from_a_wide_spark,
        [UPGRADE_DAREDEVIL] = kills_by_a_wide_graze, [UPGRADE_AFTERBURN] = length_of_overdrive,
        [UPGRADE_NOVA] = kills_by_overdrive,         [UPGRADE_FUSE] = chain_after_a_hit,
        [UPGRADE_FURNACE] = damage_to_a_hulk,        [UPGRADE_GREED] = points_in_overdrive,
        [UPGRADE_REDLINE] = points_in_overdrive};
    for (enum upgrade upgrade = 0; upgrade < overdrive_version_1.upgrade_count; upgrade++) {
        empty_sky();
        const int32_t without = trials[upgrade]();
        armed_with(upgrade);
        if (trials[upgrade]() <= without)
            fail_msg("%s does nothing", TUNING->upgrades[upgrade].id);
    }
}

TEST(every_bargain_has_its_cost)
{
    armed_with(UPGRADE_FURNACE);
    idle(100);
    assert_true(state->energy < TUNING->energy.start - 100 * NORMAL_DRAIN);
    armed_with(UPGRADE_GREED);
    bomb_beside(300);
    assert_true(state->bombs[0].body.velocity.y > TUNING->bombs.speeds[BOMB_BALL]);
    armed_with(UPGRADE_REDLINE);
    idle(length_of_overdrive());
    assert_true(state->energy < FULL_ENERGY / 2);
}

TEST(sparks_mend_a_shield)
{
    armed_with(UPGRADE_SHIELD);
    lives_after_a_bomb();
    for (int32_t spark = 0; spark < TUNING->ship.shield_sparks[1]; spark++) {
        assert_false(ship->shielded);
        overdrive_drop_sparks(state, ship->body.at, 1);
        idle(1);
    }
    assert_true(ship->shielded);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_player_takes_the_offer_that_it_stays_under_and_nothing_drains),
        cmocka_unit_test(a_ship_that_never_moves_chooses_nothing_until_time_is_up),
        cmocka_unit_test(cards_fit_their_words_and_a_later_sector_comes_with_upgrades),
        cmocka_unit_test(every_upgrade_does_what_its_card_says),
        cmocka_unit_test(every_bargain_has_its_cost),
        cmocka_unit_test(sparks_mend_a_shield),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
