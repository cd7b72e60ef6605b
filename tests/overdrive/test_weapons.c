/* What each upgrade and fusion of version 2 does. test_upgrades.c has the trials of version 1's. */
#define RULES 2
#include "overdrive/scenario.h"

#define KINDS overdrive_upgrades_2
#define WEAPONS overdrive_weapons_2

enum { TOUGH = 100000 };

static void fit(enum upgrade upgrade, int32_t level)
{
    empty_sky();
    for (int32_t card = 0; upgrade >= FIRST_FUSION && upgrade < UPGRADE_COUNT && !ship->build[upgrade];
         card++)
        overdrive_give(state, ship, KINDS[upgrade].of[card % 2]);
    while (upgrade < UPGRADE_COUNT && ship->build[upgrade] < level)
        overdrive_give(state, ship, upgrade);
}

/* What half a minute of everything comes to: grazes, sparks caught and missed, overdrive and a rank to hit.
 */
static int64_t trial(void)
{
    int64_t damage = 0;
    for (int32_t i = 0; i < 14; i++) {
        struct actor *body = &dummy(BEE, 180 + 180 * (i % 7), 400 + 300 * (i / 7))->body;
        body->hp = TOUGH;
        body->size.x = FIXED(170);
    }
    for (int32_t tick = 0; tick < SECONDS(30); tick++) {
        if (tick % 30 == 0) {
            bomb_beside(tick % 60 ? 110 : -110);
            overdrive_drop_bomb(state, BOMB_BALL, VEC(100, 0), FIXED(100));
            overdrive_drop_sparks(state, VEC(tick % 60 ? 720 : 1260, 1500), 1);
        }
        if (state->overdrive == 0)
            state->energy = tick % SECONDS(15) == SECONDS(8) ? FULL_ENERGY : FULL_ENERGY * 3 / 4;
        game_hold(&run, HOLD_BOTH(ACTION_FIRE, ACTION_SKILL1), 1);
    }
    assert_false(state->wave.hit);
    EACH (const struct alien, alien, state->aliens)
        damage += alien_is_solid(alien) ? TOUGH - alien->body.hp : 0;
    return damage;
}

static void take_off(enum upgrade upgrade)
{
    for (int32_t i = 0; i < ship->weapon_count; i++)
        if (ship->weapons[i].upgrade == upgrade)
            ship->weapons[i] = ship->weapons[--ship->weapon_count];
}

TEST(every_weapon_adds_damage_and_more_at_its_second_level)
{
    for (enum upgrade upgrade = 0; upgrade < UPGRADE_COUNT; upgrade++) {
        const enum weapon_effect effect = WEAPONS[upgrade].effect;
        if (WEAPONS[upgrade].trigger == TRIGGER_NONE || effect == EFFECT_SPARKS || upgrade == UPGRADE_ORBITER)
            continue;
        fit(upgrade, 1);
        take_off(upgrade);
        const int64_t without = trial();
        fit(upgrade, 1);
        const int64_t first = trial();
        fit(upgrade, KINDS[upgrade].levels);
        if (first <= without || (KINDS[upgrade].levels > 1 && trial() <= first))
            fail_msg("%s adds nothing: %d, then %d", KINDS[upgrade].id, (int)without, (int)first);
    }
}

TEST(every_upgrade_of_the_gun_adds_damage_and_more_at_its_second_level)
{
    static const enum upgrade guns[] = {UPGRADE_TWIN, UPGRADE_SPREAD, UPGRADE_RAPID,   UPGRADE_RICOCHET,
                                        UPGRADE_BEAM, UPGRADE_SIEGE,  UPGRADE_FURNACE, UPGRADE_DRONE};
    for (size_t i = 0; i < COUNT_OF(guns); i++) {
        int64_t before = 0;
        for (int32_t level = 0; level <= KINDS[guns[i]].levels; level++) {
            fit(guns[i], level);
            memset(ship->family_levels, 0, sizeof ship->family_levels);
            const int64_t damage = trial();
            if (damage <= before)
                fail_msg("level %d of %s adds nothing", level, KINDS[guns[i]].id);
            before = damage;
        }
    }
}

TEST(every_fusion_has_a_sound_of_its_own)
{
    bool used[SOUND_COUNT] = {[SOUND_NONE] = true};
    for (enum upgrade upgrade = 0; upgrade < UPGRADE_COUNT; upgrade++) {
        const enum sound_id sound = overdrive_event_kinds[WEAPONS[upgrade].event].sound;
        assert_false(upgrade >= FIRST_FUSION && used[sound]);
        used[sound] = true;
    }
}

static struct tally graze(int32_t times, int32_t away)
{
    struct tally tally = {{0}};
    for (; times > 0; times--) {
        bomb_beside(away);
        state->energy = FULL_ENERGY / 2;
        tally = idle(60);
    }
    return tally;
}

TEST(siege_needs_stillness_whiskers_widen_grazes_and_hits_and_taunt_doubles_grazes_and_adds_fire)
{
    fit(UPGRADE_SIEGE, 1);
    const int32_t moving = game_hold(&run, HOLD_BOTH(ACTION_FIRE, ACTION_LEFT), 50).of[EVENT_SHOT];
    idle(30);
    assert_true(game_hold(&run, FIRE, 50).of[EVENT_SHOT] > moving);
    for (int32_t level = 0; level <= 1; level++) {
        fit(UPGRADE_WHISKERS, level);
        assert_int_equal(graze(1, 310).of[EVENT_GRAZE], level);
        assert_int_equal(graze(1, 38).of[EVENT_SHIP_HIT], level);
    }
    empty_sky();
    const int32_t fury = overdrive_fury(state);
    fit(UPGRADE_TAUNT, 1);
    graze(1, 110);
    assert_int_equal(state->points[SOURCE_GRAZES], 2 * TUNING->points.graze);
    assert_true(overdrive_fury(state) > fury);
}

TEST(slow_field_slows_bombs_and_alchemy_makes_sparks_and_chain_of_grazes)
{
    fit(UPGRADE_SLOW_FIELD, 1);
    bomb_beside(500);
    assert_true(state->bombs[0].body.velocity.y < TUNING->bombs.speeds[BOMB_BALL]);
    fit(UPGRADE_ALCHEMY, 1);
    graze(2, 110);
    assert_true(state->chain.kills == 2 && state->sparks_caught >= 2);
}

TEST(a_shield_takes_a_hit_and_is_mended_by_sparks_sooner_in_a_strong_family)
{
    fit(UPGRADE_SHIELD, 1);
    const int32_t alone = overdrive_mending(state, ship);
    overdrive_give(state, ship, UPGRADE_BATTERY);
    const int32_t needed = overdrive_mending(state, ship);
    assert_true(needed < alone);
    assert_int_equal(graze(1, 0).of[EVENT_SHIELD_HIT], 1);
    for (int32_t spark = 0; spark < needed; spark++) {
        assert_false(ship->shielded);
        overdrive_drop_sparks(state, ship->body.at, 1);
        idle(1);
    }
    assert_true(ship->shielded);
}

TEST(spark_levels_make_sparks_pay_more)
{
    for (int32_t level = 0; level < LEVELS; level++) {
        fit(UPGRADE_BATTERY, level);
        overdrive_drop_sparks(state, ship->body.at, 1);
        idle(1);
        assert_int_equal(
            state->game.score,
            percent_of(TUNING->points.spark, 100 + level * TUNING->build.level_bonus[FAMILY_SPARK]));
    }
}

TEST(an_orbiter_eats_one_bomb_and_then_rests_and_its_second_level_is_another)
{
    fit(UPGRADE_ORBITER, 1);
    idle(1);
    for (int32_t i = 0; i < 2; i++)
        overdrive_drop_bomb(state, BOMB_BALL, state->helpers[0].body.at, state->helpers[0].body.at.x);
    assert_int_equal(idle(5).of[EVENT_FLAK], 1);
    overdrive_give(state, ship, UPGRADE_ORBITER);
    idle(1);
    assert_int_equal(LIVING(state->helpers), 2);
}

TEST(a_black_hole_and_a_tsunami_clear_bombs_that_their_parts_would_not)
{
    static const enum upgrade senders[] = {FUSION_BLACK_HOLE, FUSION_TSUNAMI, UPGRADE_SHOCKWAVE};
    for (size_t i = 0; i < COUNT_OF(senders); i++) {
        fit(senders[i], 1);
        overdrive_send_helper(state, 0, senders[i]);
        overdrive_drop_bomb(state, BOMB_BALL, VEC(300, 0), FIXED(300));
        assert_int_equal(idle(120).of[EVENT_FLAK], senders[i] >= FIRST_FUSION);
    }
}

TEST(a_pinball_comes_back_only_from_the_bat)
{
    for (int32_t away = 0; away <= 1; away++) {
        fit(FUSION_PINBALL, 1);
        overdrive_send_helper(state, 0, FUSION_PINBALL);
        struct helper *ball = &state->helpers[0];
        const uint32_t id = ball->body.id;
        ball->body.at = vec_add(ship->body.at, VEC(500 * away, -400));
        ball->body.velocity = VEC(0, 22);
        idle(30);
        assert_int_equal(ball->body.id == id && ball->returns == 1 && ball->body.velocity.y < 0, !away);
    }
}

TEST(a_griffin_turns_a_hit_on_a_ready_bar_into_an_ignition)
{
    for (int32_t ready = 0; ready <= 1; ready++) {
        fit(FUSION_GRIFFIN, 1);
        state->energy = ready ? FULL_ENERGY : FULL_ENERGY / 2;
        bomb_beside(0);
        const struct tally tally = idle(50);
        assert_int_equal(tally.of[EVENT_OVERDRIVE], ready);
        assert_int_equal(tally.of[EVENT_SHIP_HIT], !ready);
    }
}

TEST(stasis_stops_the_enemy_and_not_the_ship_and_then_turns_the_bombs)
{
    fit(FUSION_STASIS, 1);
    dummy(CARRIER, 100, 200);
    overdrive_trigger(state, ship, TRIGGER_GRAZE, WEAPONS[FUSION_STASIS].every[1], ship->body.at, &scratch);
    const struct actor *bomb = &overdrive_drop_bomb(state, BOMB_BALL, VEC(100, 500), FIXED(100))->body;
    game_hold(&run, HOLD(ACTION_RIGHT), WEAPONS[FUSION_STASIS].count[1]);
    assert_true(bomb->at.y == FIXED(500) && ship->body.at.x > FIELD.centre.x);
    assert_true(bomb->id == 0 && LIVING(state->shots) == 1 && state->stasis == 0);
}

TEST(midas_pays_for_an_alien_but_not_for_one_of_a_bosss)
{
    for (int32_t worthless = 0; worthless <= 1; worthless++) {
        fit(FUSION_MIDAS, 1);
        dummy(BEE, 100, 200)->worthless = worthless;
        assert_int_equal(graze(1, 110).of[EVENT_GOLD], !worthless);
    }
}

TEST(a_battery_leaves_more_after_the_burn_and_afterburn_lengthens_it)
{
    static const enum upgrade tried[] = {UPGRADE_COUNT, UPGRADE_BATTERY, UPGRADE_AFTERBURN};
    int32_t left[COUNT_OF(tried)], lengths[COUNT_OF(tried)];
    for (size_t i = 0; i < COUNT_OF(tried); i++) {
        fit(tried[i], 1);
        overdrive_ignite(state, &scratch);
        lengths[i] = state->overdrive;
        idle(lengths[i]);
        left[i] = state->energy;
    }
    assert_true(left[1] > left[0]);
    assert_int_equal(lengths[2] - lengths[0], SECONDS(3));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_weapon_adds_damage_and_more_at_its_second_level),
        cmocka_unit_test(every_upgrade_of_the_gun_adds_damage_and_more_at_its_second_level),
        cmocka_unit_test(every_fusion_has_a_sound_of_its_own),
        cmocka_unit_test(
            siege_needs_stillness_whiskers_widen_grazes_and_hits_and_taunt_doubles_grazes_and_adds_fire),
        cmocka_unit_test(slow_field_slows_bombs_and_alchemy_makes_sparks_and_chain_of_grazes),
        cmocka_unit_test(a_shield_takes_a_hit_and_is_mended_by_sparks_sooner_in_a_strong_family),
        cmocka_unit_test(spark_levels_make_sparks_pay_more),
        cmocka_unit_test(an_orbiter_eats_one_bomb_and_then_rests_and_its_second_level_is_another),
        cmocka_unit_test(a_black_hole_and_a_tsunami_clear_bombs_that_their_parts_would_not),
        cmocka_unit_test(a_pinball_comes_back_only_from_the_bat),
        cmocka_unit_test(a_griffin_turns_a_hit_on_a_ready_bar_into_an_ignition),
        cmocka_unit_test(stasis_stops_the_enemy_and_not_the_ship_and_then_turns_the_bombs),
        cmocka_unit_test(midas_pays_for_an_alien_but_not_for_one_of_a_bosss),
        cmocka_unit_test(a_battery_leaves_more_after_the_burn_and_afterburn_lengthens_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
