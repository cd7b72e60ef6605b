/* The five ships, the heats, survival's climb, and the daily's twists. */
#define RULES 2
#include "overdrive/scenario.h"
#include "util/date.h"

#define HEAT (&overdrive_heat_2)

static void fly(enum hull_kind hull)
{
    empty_sky_with((struct setup){.ships = {(int32_t)hull}});
}

TEST(a_lance_fires_seldom_and_kills_a_whole_column)
{
    int32_t shots[HULL_COUNT];
    for (enum hull_kind hull = HULL_COMET; hull <= HULL_LANCE; hull++) {
        fly(hull);
        for (int32_t i = 0; i < 4; i++)
            dummy(BEE, 720, 300 + 200 * i);
        const struct tally tally = one_volley();
        assert_int_equal(tally.of[EVENT_KILL + MINE], hull == HULL_LANCE ? 4 : 1);
        assert_int_equal(tally.of[EVENT_GOLD], hull == HULL_LANCE ? 3 : 0);
        shots[hull] = game_hold(&run, FIRE, SECONDS(5)).of[EVENT_SHOT];
    }
    assert_true(2 * shots[HULL_LANCE] < shots[HULL_COMET]);
}

TEST(a_moth_slips_past_what_hits_a_comet_and_that_charges_its_gun)
{
    fly(HULL_COMET);
    bomb_beside(32);
    assert_int_equal(idle(60).of[EVENT_SHIP_HIT], 1);
    fly(HULL_MOTH);
    const struct alien *carrier = dummy(CARRIER, 720, 300);
    one_volley();
    assert_int_equal(carrier->full_hp - carrier->body.hp, 1);
    bomb_beside(32);
    assert_int_equal(idle(60).of[EVENT_GRAZE], 1);
    one_volley();
    assert_int_equal(carrier->full_hp - carrier->body.hp, 1 + overdrive_hulls_2[HULL_MOTH].stings.damage);
}

TEST(a_shepherd_fires_only_from_behind_where_it_has_flown)
{
    fly(HULL_SHEPHERD);
    game_hold(&run, HOLD(ACTION_RIGHT), 40);
    game_hold(&run, FIRE, 1);
    assert_int_equal(LIVING(state->shots), 3);
    fixed ahead = ship->body.at.x;
    EACH (const struct shot, shot, state->shots) {
        assert_true(shot->body.at.x < ahead);
        ahead = shot->body.at.x;
    }
    overdrive_give(state, ship, UPGRADE_TWIN);
    overdrive_give(state, ship, UPGRADE_TWIN);
    assert_in_range(overdrive_flock_size(state, ship), 4, MAX_FLOCK);
}

TEST(a_tortoise_is_slow_hits_wide_and_throws_back_one_bomb_in_a_while)
{
    fly(HULL_TORTOISE);
    game_hold(&run, HOLD(ACTION_RIGHT), 1);
    assert_true(ship->body.velocity.x < TUNING->ship.speed);
    dummy(BEE, 850, 300);
    assert_int_equal(one_volley().of[EVENT_KILL + MINE], 1);
    dummy(CRAB, 730, 300);
    bomb_beside(0);
    const struct tally tally = idle(90);
    assert_true(tally.of[EVENT_PARRY] == 1 && tally.of[EVENT_KILL + MINE] == 1 && !state->wave.hit);
    bomb_beside(0);
    assert_int_equal(idle(60).of[EVENT_SHIP_HIT], 1);
}

TEST(two_players_fly_a_ship_each)
{
    empty_sky_with((struct setup){.players = 2, .ships = {HULL_LANCE, HULL_SHEPHERD}});
    game_hold_both(&run, FIRE, FIRE, 1);
    assert_int_equal(LIVING(state->shots), 1 + 3);
}

/* Each of these plays a scene at a heat, and says whether its rule showed. */
static bool aliens_fire_as_they_die(int32_t heat)
{
    empty_sky_with((struct setup){.heat = heat});
    overdrive_kill_alien(state, dummy(BEE, 300, 300), 0, &scratch);
    return LIVING(state->bombs) > 0;
}

static bool has_elites(int32_t heat)
{
    start((struct setup){.difficulty = DIFFICULTY_NORMAL, .heat = heat});
    state->offers_due = 0;
    state->stage = WAVES_PER_SECTOR - 1;
    while (state->act != ACT_TALLY) {
        safely(IDLE);
        EACH (const struct alien, alien, state->aliens)
            if (alien->elite)
                return alien->full_hp > TUNING->species[alien->body.kind].hp;
    }
    return false;
}

static void meet_boss(enum sector sector, int32_t heat)
{
    start_in(sector, (struct setup){.difficulty = DIFFICULTY_NORMAL, .heat = heat});
    disarm();
    state->stage = BOSS_STAGE;
    state->offers_due = 0;
    while (state->act != ACT_BOSS)
        idle(1);
}

static bool every_boss_has_an_encore(int32_t heat)
{
    int32_t played = 0;
    for (enum sector sector = 0; sector < SECTOR_COUNT; sector++) {
        meet_boss(sector, heat);
        const enum pattern encore = TUNING->bosses[state->boss.kind].encore;
        assert_false(overdrive_patterns[encore].needs_parts);
        while (state->boss.fought < SECONDS(40) &&
               (state->boss.pattern != encore || state->boss.stance != BOSS_ATTACKING))
            safely(IDLE);
        played += state->boss.fought < SECONDS(40);
    }
    assert_true(played == 0 || played == SECTOR_COUNT);
    return played > 0;
}

static bool bombs_reach_a_burning_ship(int32_t heat)
{
    empty_sky_with((struct setup){.heat = heat});
    overdrive_ignite(state, &scratch);
    idle(TUNING->overdrive.grace_ticks);
    bomb_beside(0);
    return idle(60).of[EVENT_SHIP_HIT] > 0;
}

static bool bosses_give_no_ship(int32_t heat)
{
    meet_boss(SECTOR_ORBIT, heat);
    state->boss.core.hp = 0;
    return idle(TUNING->boss.death_ticks + 5).of[EVENT_EXTRA_LIFE] == 0;
}

static bool stillness_draws_a_ray(int32_t heat)
{
    empty_sky_with((struct setup){.heat = heat});
    dummy(BEE, 300, 300);
    assert_int_equal(game_hold(&run, HOLD(ACTION_LEFT), 50).of[EVENT_RAY_WARNING], 0);
    return idle(HEAT->sniper_ticks + 20).of[EVENT_RAY_WARNING] > 0;
}

static void drop_many(int32_t heat)
{
    empty_sky_with((struct setup){.heat = heat});
    for (int32_t i = 0; i < 10; i++)
        overdrive_drop_bomb(state, BOMB_BALL, VEC(200, 100), FIXED(200));
    idle(10);
}

static bool bombs_steer(int32_t heat)
{
    drop_many(heat);
    EACH (const struct bomb, bomb, state->bombs)
        if (bomb->body.velocity.x > 0)
            return true;
    return false;
}

static bool missed_sparks_cost(int32_t heat)
{
    empty_sky_with((struct setup){.heat = heat});
    overdrive_drop_sparks(state, VEC(100, FIELD_HEIGHT + 100), 1);
    idle(1);
    return state->energy < TUNING->energy.start - HEAT->lost_spark;
}

static bool bombs_burst(int32_t heat)
{
    drop_many(heat);
    return idle(130).of[EVENT_BURST] > 0;
}

static bool bosses_begin_enraged(int32_t heat)
{
    meet_boss(SECTOR_ORBIT, heat);
    return idle(10).of[EVENT_BOSS_RAGE] > 0;
}

TEST(each_heat_brings_its_rule_and_keeps_those_before_and_pays_more)
{
    static bool (*const shows[MAX_HEAT])(int32_t heat) = {aliens_fire_as_they_die,
                                                          has_elites,
                                                          every_boss_has_an_encore,
                                                          bombs_steer,
                                                          bosses_give_no_ship,
                                                          stillness_draws_a_ray,
                                                          bombs_reach_a_burning_ship,
                                                          missed_sparks_cost,
                                                          bombs_burst,
                                                          bosses_begin_enraged};
    int32_t paid = 100;
    for (int32_t heat = 1; heat <= MAX_HEAT; heat++) {
        if (shows[heat - 1](heat - 1) || !shows[heat - 1](heat) || !shows[heat - 1](MAX_HEAT))
            fail_msg("%s does not begin at heat %d", overdrive_heats_2[heat].name, heat);
        empty_sky_with((struct setup){.heat = heat});
        assert_true(overdrive_earn(state, 100) > paid);
        paid = state->game.score;
    }
}

TEST(survival_climbs_through_the_heats_and_then_drains_ever_faster)
{
    int32_t drained = 0;
    for (int32_t level = 1; level <= 12; level++) {
        empty_sky();
        state->game.difficulty = DIFFICULTY_SURVIVAL;
        state->game.level = level;
        assert_int_equal(overdrive_heat(state), min_of(2 * (level - 1), MAX_HEAT));
        idle(1);
        assert_true(TUNING->energy.start - state->energy > drained);
        drained = TUNING->energy.start - state->energy;
    }
}

TEST(no_twist_or_ship_comes_again_within_three_days_in_ten_years)
{
    int32_t twists[TWIST_COUNT] = {0}, ships[HULL_COUNT] = {0};
    for (int32_t day = 20361231, number = 4; day >= 20270101; day = day_before(day), number++) {
        start((struct setup){.daily = day});
        for (size_t i = 0; i < TWISTS_PER_DAY; i++) {
            assert_true(number - twists[state->twists[i]] > 3);
            assert_in_range(strlen(TUNING->twists.list[state->twists[i]].line), 1, 34);
            twists[state->twists[i]] = number;
        }
        assert_true(number - ships[state->game.ships[0]] > 3);
        ships[state->game.ships[0]] = number;
    }
}

static void twisted(enum twist_kind twist)
{
    empty_sky();
    state->game.daily = 20270101;
    state->twists[0] = state->twists[1] = twist;
}

static void on_a_day_of(enum twist_kind twist)
{
    int32_t day = 20270131;
    do
        start((struct setup){.daily = day--});
    while (!overdrive_has_twist(state, twist));
}

TEST(only_with_one_ship_does_a_cleared_wave_give_a_shield)
{
    for (int32_t alone = 0; alone <= 1; alone++) {
        twisted(alone ? TWIST_ONE_SHIP : TWIST_SWERVE);
        assert_false(ship->shielded);
        state->act = ACT_TALLY;
        state->act_ticks = 0;
        idle(1);
        assert_int_equal(ship->shielded, alone);
    }
}

TEST(the_twists_of_the_ship_change_its_build)
{
    on_a_day_of(TWIST_HEIRLOOM);
    assert_int_equal(overdrive_fusion_count(ship), 1);
    on_a_day_of(TWIST_HEAD_START);
    assert_int_equal(state->offers_due, 4);
    on_a_day_of(TWIST_ONE_SHIP);
    assert_true(ship->lives == 1 && ship->shielded);
    on_a_day_of(TWIST_PURIST);
    overdrive_deal_offers(state);
    EACH (const struct offer, offer, state->offers)
        assert_int_equal(TUNING->upgrades[offer->upgrade].family,
                         TUNING->upgrades[state->offers[0].upgrade].family);
    const enum upgrade part =
        TUNING->upgrades[state->offers[0].upgrade].family == FAMILY_SPARK ? UPGRADE_BEAM : UPGRADE_NOVA;
    const enum upgrade other = overdrive_other_part(state, overdrive_fusion_of(state, part), part);
    int32_t partners = 0;
    overdrive_give(state, ship, part);
    for (state->stage = 1; state->act_ticks < 50; state->act_ticks++) {
        overdrive_deal_offers(state);
        EACH (const struct offer, offer, state->offers)
            partners += offer->upgrade == other;
    }
    assert_true(partners > 0);
    on_a_day_of(TWIST_SMALL_HOLD);
    overdrive_give(state, ship, UPGRADE_RAPID);
    assert_true(ship->build[UPGRADE_RAPID] == 2 && overdrive_slots(state) == 3);
}

TEST(the_twists_of_the_fight_change_how_it_is_flown)
{
    twisted(TWIST_NO_WALLS);
    game_hold(&run, HOLD(ACTION_LEFT), 70);
    assert_true(ship->body.at.x > FIELD.centre.x);
    twisted(TWIST_RUN_AND_GUN);
    assert_true(game_hold(&run, HOLD_BOTH(ACTION_FIRE, ACTION_LEFT), 48).of[EVENT_SHOT] > 4);
    idle(TUNING->twists.running_ticks);
    assert_int_equal(game_hold(&run, FIRE, 48).of[EVENT_SHOT], 0);
    twisted(TWIST_GRAZE_DIET);
    overdrive_drop_sparks(state, ship->body.at, 1);
    idle(1);
    assert_true(state->sparks_caught == 1 && state->energy < TUNING->energy.start + TUNING->energy.spark / 2);
    bomb_beside(110);
    idle(40);
    assert_true(state->energy > TUNING->energy.start + 2 * TUNING->energy.graze);
    twisted(TWIST_POWDER_KEG);
    overdrive_kill_alien(state, dummy(BEE, 300, 300), 0, &scratch);
    assert_int_equal(LIVING(state->blasts), 1);
}

TEST(under_slow_time_bombs_fall_at_half_speed_while_the_ship_stands_still_and_energy_drains_as_ever)
{
    fixed fallen[2];
    int32_t energy[2];
    for (int32_t moves = 0; moves <= 1; moves++) {
        twisted(TWIST_SLOW_TIME);
        idle(10);
        const struct bomb *bomb = overdrive_drop_bomb(state, BOMB_BALL, VEC(100, 0), FIXED(100));
        game_hold(&run, moves ? HOLD(ACTION_RIGHT) : IDLE, 40);
        fallen[moves] = bomb->body.at.y;
        energy[moves] = state->energy;
    }
    assert_true(fallen[0] > 0 && fallen[1] == 2 * fallen[0] && energy[0] == energy[1]);
}

TEST(under_wildfire_a_kill_lengthens_the_burn_but_not_past_a_full_bar)
{
    twisted(TWIST_WILDFIRE);
    overdrive_ignite(state, &scratch);
    overdrive_kill_alien(state, dummy(BEE, 300, 300), 0, &scratch);
    assert_int_equal(state->overdrive, state->overdrive_length);
    idle(60);
    overdrive_kill_alien(state, dummy(BEE, 300, 300), 0, &scratch);
    assert_int_equal(state->overdrive, state->overdrive_length - 60 + TUNING->twists.wildfire_ticks);
}

TEST(clay_pigeons_are_more_bombs_that_any_shot_destroys_and_swerve_leans_the_shots)
{
    empty_sky();
    const int32_t fury = overdrive_fury(state);
    twisted(TWIST_CLAY_PIGEONS);
    assert_true(overdrive_fury(state) > fury && !overdrive_suits_the_day(state, UPGRADE_FLAK));
    bomb_beside(0);
    assert_int_equal(one_volley().of[EVENT_FLAK], 1);
    for (int32_t way = -1; way <= 1; way++) {
        struct command command = command_towards(way, 0);
        command.held[ACTION_FIRE] = true;
        twisted(TWIST_SWERVE);
        game_hold(&run, command, 1);
        assert_int_equal(sign_of(state->shots[0].body.velocity.x), way);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lance_fires_seldom_and_kills_a_whole_column),
        cmocka_unit_test(a_moth_slips_past_what_hits_a_comet_and_that_charges_its_gun),
        cmocka_unit_test(a_shepherd_fires_only_from_behind_where_it_has_flown),
        cmocka_unit_test(a_tortoise_is_slow_hits_wide_and_throws_back_one_bomb_in_a_while),
        cmocka_unit_test(two_players_fly_a_ship_each),
        cmocka_unit_test(each_heat_brings_its_rule_and_keeps_those_before_and_pays_more),
        cmocka_unit_test(survival_climbs_through_the_heats_and_then_drains_ever_faster),
        cmocka_unit_test(no_twist_or_ship_comes_again_within_three_days_in_ten_years),
        cmocka_unit_test(only_with_one_ship_does_a_cleared_wave_give_a_shield),
        cmocka_unit_test(the_twists_of_the_ship_change_its_build),
        cmocka_unit_test(the_twists_of_the_fight_change_how_it_is_flown),
        cmocka_unit_test(
            under_slow_time_bombs_fall_at_half_speed_while_the_ship_stands_still_and_energy_drains_as_ever),
        cmocka_unit_test(under_wildfire_a_kill_lengthens_the_burn_but_not_past_a_full_bar),
        cmocka_unit_test(clay_pigeons_are_more_bombs_that_any_shot_destroys_and_swerve_leans_the_shots),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
