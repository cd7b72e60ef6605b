/* What each kind of alien does, and the bosses. */
#include "overdrive/scenario.h"

static int32_t count_of(enum species species)
{
    int32_t count = 0;
    EACH (const struct alien, alien, state->aliens)
        count += alien->body.kind == (int32_t)species;
    return count;
}

TEST(bees_form_up_and_dive_and_bats_throw_fans)
{
    await_alien("first_contact", BEE, ALIEN_FORMED);
    await_alien(NULL, BEE, ALIEN_DIVING);
    const struct alien *bat = await_alien("belfry", BAT, ALIEN_DIVING);
    while (bat->state == ALIEN_DIVING) {
        overdrive_clear_fire(state);
        safely(IDLE);
    }
    assert_true(LIVING(state->bombs) >= 3);
}

TEST(a_shield_stops_shots_but_not_piercing_ones_and_a_crab_drops_it_to_fire)
{
    for (int32_t piercing = 0; piercing <= 1; piercing++) {
        armed_with(piercing ? UPGRADE_PIERCE : UPGRADE_COUNT);
        dummy(CRAB, 720, 900)->guarded = true;
        assert_int_equal(one_volley().of[piercing ? EVENT_HIT : EVENT_BLOCKED], 1);
    }
    assert_true(await_alien("shield_wall", CRAB, ALIEN_JOINING)->guarded);
    assert_false(await_alien(NULL, CRAB, ALIEN_WINDING_UP)->guarded);
}

TEST(a_cinder_takes_its_neighbours_and_a_jelly_splits)
{
    empty_sky();
    dummy(BEE, 300, 500);
    dummy(BEE, 1100, 500);
    overdrive_kill_alien(state, overdrive_spawn(state, CINDER, VEC(480, 500)), 0, &scratch);
    assert_int_equal(idle(TUNING->gun.blast_ticks).of[EVENT_KILL + (int32_t)MINE], 1);
    overdrive_kill_alien(state, overdrive_spawn(state, JELLY, VEC(480, 500)), 0, &scratch);
    assert_int_equal(count_of(BLOB), 2);
}

TEST(a_serpents_head_takes_its_train)
{
    overdrive_kill_alien(state, await_alien("head_hunt", SERPENT, ALIEN_ENTERING), 0, &scratch);
    const int32_t train = count_of(SEGMENT);
    assert_true(train > 5);
    assert_int_equal(idle(60).of[EVENT_KILL + (int32_t)SEGMENT], train);
}

TEST(a_stomper_shows_its_lane_and_slams_down_it)
{
    const struct alien *stomper = await_alien("heavy_boots", STOMPER, ALIEN_WINDING_UP);
    const fixed lane = state->rays[0].body.at.x;
    assert_int_equal(LIVING(state->rays), 1);
    int32_t ticks = 0;
    while (safely(IDLE).of[EVENT_SLAM] == 0)
        ticks++;
    assert_true(ticks >= SECONDS(1));
    assert_int_equal(stomper->body.at.x, lane);
    assert_false(stomper->guarded);
}

TEST(a_ray_is_harmless_until_it_burns_and_dies_with_its_source)
{
    for (int32_t killed = 0; killed <= 1; killed++) {
        empty_sky();
        struct alien *source = dummy(WATCHER, 200, 300);
        idle(overdrive_cast_ray(state, &source->body, ship->body.at.x, &scratch)->warning);
        assert_int_equal(ship->lives, 3);
        if (killed)
            actor_remove(&source->body);
        idle(1);
        assert_int_equal(ship->lives, 2 + killed);
    }
    await_alien("eyes_open", WATCHER, ALIEN_WINDING_UP);
    assert_int_equal(LIVING(state->rays), 1);
}

TEST(miners_lay_mines_that_burst_and_carriers_launch_bees)
{
    await_alien("minefield", MINE, ALIEN_SINKING);
    await_alien(NULL, MINE, ALIEN_WINDING_UP);
    ship->body.grace = SECONDS(1);
    assert_true(idle(TUNING->aliens.wind_up_ticks).of[EVENT_BURST] > 0);
    await_alien("flight_deck", CARRIER, ALIEN_WINDING_UP);
    assert_int_equal(idle(TUNING->aliens.wind_up_ticks).of[EVENT_LAUNCH], 1);
}

TEST(a_thief_steals_flees_and_gives_back_double)
{
    struct alien *thief = await_alien("pickpockets", THIEF, ALIEN_STALKING);
    overdrive_drop_sparks(state, thief->body.at, TUNING->sparks.big_worth);
    assert_int_equal(idle(1).of[EVENT_STEAL], 1);
    assert_int_equal(thief->state, ALIEN_FLEEING);
    overdrive_kill_alien(state, thief, 0, &scratch);
    assert_int_equal(LIVING(state->sparks), 3); /* two big ones, and its own */
}

TEST(a_faded_phantom_cannot_be_hurt_and_a_menders_bubble_takes_a_hit)
{
    const struct alien *phantom = await_alien("seance", PHANTOM, ALIEN_FADED);
    overdrive_hurt_all(state, FIELD, 100, 0, &scratch);
    assert_int_equal(phantom->body.hp, phantom->full_hp);
    start_named_wave("field_hospital");
    while (safely(IDLE).of[EVENT_MEND] == 0)
        assert_true(state->act_ticks < SECONDS(10));
    overdrive_hurt_all(state, FIELD, 100, 0, &scratch);
    int32_t spared = 0;
    EACH (const struct alien, alien, state->aliens)
        spared += alien_is_solid(alien) && !alien->bubble;
    assert_true(spared > 0);
}

TEST(every_boss_signals_three_patterns_rages_loses_parts_and_dies_slowly)
{
    for (int32_t sector = 0; sector < SECTORS_PER_RUN; sector++) {
        start_boss(sector);
        struct boss *boss = &state->boss;
        bool seen[PATTERN_COUNT] = {false};
        int32_t patterns = 0, signalled = 0;
        for (int32_t tick = 0; tick < SECONDS(30); tick++, safely(IDLE)) {
            signalled = boss->stance == BOSS_RESTING ? 0 : signalled + (boss->stance == BOSS_SIGNALLING);
            if (boss->stance != BOSS_ATTACKING)
                continue;
            assert_true(signalled >= 45);
            patterns += !seen[boss->pattern];
            seen[boss->pattern] = true;
        }
        assert_true(patterns >= 3);
        EACH (struct part, part, boss->parts)
            overdrive_hurt_boss(state, &part->body, part->body.hp, part->body.at, &scratch);
        overdrive_hurt_boss(state, &boss->core, boss->full_hp * 2 / 3, boss->core.at, &scratch);
        for (int32_t tick = 0; tick < SECONDS(30); tick++, safely(IDLE))
            assert_false(boss->enraged && boss->stance == BOSS_ATTACKING &&
                         overdrive_patterns[boss->pattern].needs_parts);
        assert_true(boss->enraged);
        overdrive_hurt_boss(state, &boss->core, boss->full_hp, boss->core.at, &scratch);
        assert_int_equal(idle(SECONDS(3)).of[EVENT_BOSS_DEAD], 0);
        assert_int_equal(idle(SECONDS(4)).of[EVENT_BOSS_DEAD], 1);
        assert_true(sector == SECTORS_PER_RUN - 1 ? state->game.phase == PHASE_WON
                                                  : state->game.level == sector + 2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bees_form_up_and_dive_and_bats_throw_fans),
        cmocka_unit_test(a_shield_stops_shots_but_not_piercing_ones_and_a_crab_drops_it_to_fire),
        cmocka_unit_test(a_cinder_takes_its_neighbours_and_a_jelly_splits),
        cmocka_unit_test(a_serpents_head_takes_its_train),
        cmocka_unit_test(a_stomper_shows_its_lane_and_slams_down_it),
        cmocka_unit_test(a_ray_is_harmless_until_it_burns_and_dies_with_its_source),
        cmocka_unit_test(miners_lay_mines_that_burst_and_carriers_launch_bees),
        cmocka_unit_test(a_thief_steals_flees_and_gives_back_double),
        cmocka_unit_test(a_faded_phantom_cannot_be_hurt_and_a_menders_bubble_takes_a_hit),
        cmocka_unit_test(every_boss_signals_three_patterns_rages_loses_parts_and_dies_slowly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
