/* The forks of the course: their gates and boons, and the boss that follows the last. */
#define RULES 2
#include "overdrive/scenario.h"
#include "support/novice_eyes.h"

#include <stdio.h>

static struct gate *const gates = ((struct overdrive *)&run.state)->route.gates;

static void arrive_at_gates(struct setup setup)
{
    setup.level = max_of(setup.level, 2);
    start(setup);
    state->offers_due = 0;
    idle(TUNING->offers.fall_ticks + 1);
}

static struct command under(int32_t gate)
{
    return (struct command){.aiming = true, .aim = gates[gate].body.at};
}

static void pass_through(int32_t gate)
{
    while (state->act == ACT_GATE)
        game_hold(&run, under(gate), 1);
}

static void beat_the_boss(void)
{
    state->stage = BOSS_STAGE;
    state->offers_due = 0;
    while (state->act != ACT_BOSS)
        safely(IDLE);
    state->boss.core.hp = 0;
    while (state->act != ACT_TALLY)
        idle(1);
    while (state->act == ACT_TALLY && !game_is_over(&state->game))
        idle(1);
}

TEST(each_of_the_first_three_bosses_is_followed_by_two_gates_and_every_route_ends_in_a_win)
{
    static const enum sector ways[][GATE_COUNT] = {
        {SECTOR_RINGS, SECTOR_GLACIER}, {SECTOR_NEBULA, SECTOR_GARDEN}, {SECTOR_FORGE, SECTOR_ECLIPSE}};
    for (int32_t route = 0; route < 1 << COUNT_OF(ways); route++) {
        start((struct setup){.difficulty = DIFFICULTY_NORMAL, .seed = (uint64_t)route});
        for (size_t fork = 0; fork < COUNT_OF(ways); fork++) {
            const int32_t gate = route >> fork & 1;
            beat_the_boss();
            assert_int_equal(state->act, ACT_GATE);
            pass_through(gate);
            assert_int_equal(state->sector, ways[fork][gate]);
            assert_int_equal(state->route.sectors[fork + 1], state->sector);
            assert_int_equal(overdrive_wave(state)->sector, state->sector);
        }
        beat_the_boss();
        assert_int_equal(state->game.phase, PHASE_WON);
        assert_int_equal(state->route.count, SECTORS_PER_RUN);
        assert_non_null(run_status(&run).ending);
    }
}

TEST(staying_under_a_gate_takes_it_but_not_before_there_has_been_time_to_read)
{
    arrive_at_gates((struct setup){.difficulty = DIFFICULTY_NORMAL});
    assert_int_equal(
        game_hold(&run, under(1), TUNING->offers.reading_ticks - state->act_ticks - 1).of[EVENT_GATE], 0);
    assert_int_equal(game_hold(&run, under(1), 2).of[EVENT_GATE], 1);
    assert_int_equal(state->route.taken.sector, SECTOR_GLACIER);
}

TEST(the_button_takes_the_gate_above_at_once_and_nothing_between_the_two)
{
    arrive_at_gates((struct setup){.difficulty = DIFFICULTY_NORMAL});
    idle(SECONDS(1));
    assert_int_equal(game_hold(&run, HOLD(ACTION_SKILL1), 2).of[EVENT_GATE], 0);
    game_hold(&run, under(0), 20);
    assert_int_equal(game_hold(&run, HOLD(ACTION_SKILL1), 2).of[EVENT_GATE], 1);
    assert_int_equal(state->route.taken.sector, SECTOR_RINGS);
}

/* Neither a player who has left, nor a bot that knows nothing of gates and sweeps from wall to wall. */
TEST(nobody_waits_at_the_gates_for_ever_and_waiting_earns_and_costs_nothing)
{
    for (int32_t sweeps = 0; sweeps <= 1; sweeps++) {
        arrive_at_gates((struct setup){.difficulty = DIFFICULTY_NORMAL});
        const int32_t energy = state->energy;
        ship->body.at.x = ship->offered_at = FIXED(900);
        while (state->route.taken.body.id == 0) {
            struct command command = command_towards(sweeps * (state->act_ticks / 40 % 2 ? 1 : -1), 0);
            command.held[ACTION_FIRE] = true;
            game_hold(&run, command, 1);
        }
        assert_int_equal(state->act_ticks, TUNING->offers.ticks);
        assert_int_equal(state->route.taken.sector,
                         ship->body.at.x > FIELD.centre.x ? SECTOR_GLACIER : SECTOR_RINGS);
        idle(TUNING->routes->gates.passing_ticks);
        assert_int_equal(state->act, ACT_ARRIVAL);
        assert_int_equal(state->game.score, 0);
        assert_int_equal(state->energy, energy);
    }
}

TEST(the_first_of_a_pair_to_choose_decides_for_both)
{
    arrive_at_gates((struct setup){.difficulty = DIFFICULTY_NORMAL, .players = 2});
    idle(SECONDS(1));
    assert_int_equal(game_hold_both(&run, IDLE, HOLD(ACTION_SKILL1), 1).of[EVENT_GATE], 1);
    const int32_t longest = TUNING->routes->gates.passing_ticks + TUNING->routes->gates.fusing_ticks;
    assert_int_equal(game_hold(&run, HOLD(ACTION_SKILL1), longest).of[EVENT_GATE], 0);
    assert_int_equal(state->sector, SECTOR_RINGS);
}

TEST(the_two_gates_give_different_things_and_either_may_give_any)
{
    bool seen[GATE_COUNT][BOON_UPGRADE + 1] = {{false}};
    for (uint64_t seed = 0; seed < 40; seed++) {
        start((struct setup){.difficulty = DIFFICULTY_NORMAL, .level = 2, .seed = seed});
        assert_int_not_equal(gates[0].boon, gates[1].boon);
        seen[0][gates[0].boon] = seen[1][gates[1].boon] = true;
    }
    for (enum boon boon = BOON_NONE; boon <= BOON_UPGRADE; boon++)
        assert_true(seen[0][boon] == (boon != BOON_NONE) && seen[1][boon] == (boon != BOON_NONE));
}

TEST(no_gate_gives_a_ship_on_a_later_lap_or_on_a_day_of_one_ship)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        start((struct setup){.difficulty = DIFFICULTY_SURVIVAL, .level = SECTORS_PER_RUN + 2, .seed = seed});
        assert_true(state->act == ACT_GATE && gates[0].boon != BOON_SHIP && gates[1].boon != BOON_SHIP);
        start((struct setup){.daily = 20270101 + (int32_t)seed});
        state->twists[0] = TWIST_ONE_SHIP;
        beat_the_boss();
        assert_true(state->act == ACT_GATE && gates[0].boon != BOON_SHIP && gates[1].boon != BOON_SHIP);
    }
}

static void take_boon(enum boon boon)
{
    uint64_t seed = 0;
    do
        arrive_at_gates((struct setup){.difficulty = DIFFICULTY_NORMAL, .seed = seed++});
    while (gates[1].boon != boon);
    ship->lives = 3;
    pass_through(1);
}

TEST(a_gates_ship_is_paid_for_with_more_attacks_until_its_sector_ends)
{
    take_boon(BOON_BOUNTY);
    const int32_t fury = overdrive_fury(state);
    assert_int_equal(ship->lives, 3);
    take_boon(BOON_SHIP);
    assert_int_equal(ship->lives, 4);
    assert_true(overdrive_fury(state) > fury * 5 / 4);
    beat_the_boss();
    assert_int_equal(state->route.taken.boon, BOON_NONE);
}

TEST(a_bounty_adds_half_to_all_points_until_its_sector_ends)
{
    take_boon(BOON_BOUNTY);
    assert_int_equal(overdrive_award(state, 1000), 1500);
    assert_int_equal(state->game.score, 1500);
    beat_the_boss();
    assert_int_equal(overdrive_award(state, 1000), 1000);
}

/* At the first fork, with so many picks taken from the top of the list. NULL if neither gate gives an
 * upgrade. */
static const struct gate *gate_of_upgrade(uint64_t seed, enum upgrade first, int32_t picks)
{
    start((struct setup){.difficulty = DIFFICULTY_NORMAL, .seed = seed});
    for (int32_t i = 0; picks > 0 && i < SECTORS_PER_RUN * MAX_UPGRADES; i++) {
        const enum upgrade upgrade =
            (enum upgrade)(((int32_t)first + i / 2) % (int32_t)TUNING->upgrade_count);
        if (overdrive_can_take(state, ship, upgrade) && picks-- > 0)
            overdrive_give(state, ship, upgrade);
    }
    beat_the_boss();
    return gates[0].boon == BOON_UPGRADE ? &gates[0] : gates[1].boon == BOON_UPGRADE ? &gates[1] : NULL;
}

TEST(a_gate_gives_the_missing_half_of_a_fusion_and_shows_what_it_made)
{
    const struct gate *gate = NULL;
    for (uint64_t seed = 0; !gate; seed++)
        gate = gate_of_upgrade(seed, UPGRADE_BEAM, 2);
    const enum upgrade fusion = overdrive_fusion_of(state, UPGRADE_BEAM);
    bool shown = false;
    assert_int_equal(gate->fusion, fusion);
    while (state->act == ACT_GATE) {
        game_hold(&run, under((int32_t)(gate - gates)), 1);
        shown |= game_draws(&run, TUNING->upgrades[fusion].icon);
    }
    assert_true(shown && ship->build[fusion] > 0);
}

TEST(a_gate_names_only_an_upgrade_that_the_ship_has_room_for)
{
    int32_t given = 0;
    for (int32_t picks = 0; picks < 24; picks++) {
        const struct gate *gate = gate_of_upgrade((uint64_t)picks, 0, picks);
        if (!gate)
            continue;
        const int32_t level = ship->upgrades[gate->upgrade];
        pass_through((int32_t)(gate - gates));
        assert_int_equal(ship->upgrades[gate->upgrade], level + 1);
        given++;
    }
    assert_true(given > 0);
    for (uint64_t seed = 0; seed < 8; seed++)
        assert_null(gate_of_upgrade(seed, 0, MAX_UPGRADES));
}

TEST(a_seed_has_the_same_gates_and_waves_whichever_way_they_are_reached)
{
    int32_t found[GATE_COUNT][BONUS_STAGE + 1 + GATE_COUNT];
    for (int32_t way = 0; way < GATE_COUNT; way++) {
        arrive_at_gates((struct setup){.difficulty = DIFFICULTY_NORMAL, .seed = 5});
        pass_through(way);
        beat_the_boss();
        for (int32_t i = 0; i < GATE_COUNT; i++)
            found[way][BONUS_STAGE + 1 + i] = (int32_t)gates[i].boon;
        pass_through(1);
        memcpy(found[way], state->plans, sizeof state->plans);
    }
    assert_memory_equal(found[0], found[1], sizeof found[0]);
}

static int32_t times_said(const struct scene *scene, const char *text, enum shown_in view)
{
    int32_t times = 0;
    for (const struct item *item = scene->items; item < scene->items + scene->count; item++)
        times += strcmp(item->text, text) == 0 && (item->shown == SHOWN_ALWAYS || item->shown == view);
    return times;
}

TEST(a_gate_tells_its_sector_and_its_boon_on_the_screen_and_to_a_bot)
{
    static struct scene scene;
    static struct report report;
    for (int32_t level = 2; level <= SECTORS_PER_RUN; level++) {
        arrive_at_gates((struct setup){.difficulty = DIFFICULTY_NORMAL, .level = level});
        gates[0].boon = BOON_SHIP;
        gates[1].boon = BOON_BOUNTY;
        run_draw(&run, &scene);
        run_report(&run, &report);
        assert_true(fact_is(&report.facts, "act", "gate"));
        assert_int_equal(report.entity_count, 1 + GATE_COUNT);
        for (int32_t i = 0; i < GATE_COUNT; i++) {
            const struct overdrive_sector *sector = &TUNING->sectors[gates[i].sector];
            const struct entity *told = &report.entities[1 + i];
            assert_string_equal(told->kind, "gate");
            assert_true(fact_is(&told->facts, "sector", sector->id) &&
                        fact_is(&told->facts, "gives", i ? "points" : "ship"));
            assert_int_equal(times_said(&scene, sector->name, SHOWN_ROOMY), 1);
            assert_int_equal(times_said(&scene, sector->trait, SHOWN_ROOMY), 1);
            char boss[sizeof scene.items[0].text];
            snprintf(boss, sizeof boss, "Boss: %s", TUNING->bosses[sector->boss].name);
            assert_int_equal(times_said(&scene, boss, SHOWN_ROOMY), 1);
            assert_int_equal(times_said(&scene, sector->label, SHOWN_CRAMPED), 1);
            for (enum shown_in view = SHOWN_ROOMY; view <= SHOWN_CRAMPED; view++)
                assert_int_equal(times_said(&scene, i ? "+50% points" : "+1 ship", view), 1);
        }
    }
}

TEST(from_heat_5_nemesis_follows_either_last_boss_after_one_more_offer)
{
    for (int32_t i = 0; i < 2 * GATE_COUNT; i++) {
        const int32_t heat = 4 + i / GATE_COUNT;
        start_in(i % 2 ? SECTOR_ECLIPSE : SECTOR_FORGE, (struct setup){.difficulty = DIFFICULTY_NORMAL});
        state->game.heat = heat;
        beat_the_boss();
        assert_int_equal(state->game.phase, heat < 5 ? PHASE_WON : PHASE_PLAYING);
        if (heat < 5)
            continue;
        assert_int_equal(idle(TUNING->course.arrival_ticks).of[EVENT_OFFER], 1);
        beat_the_boss();
        assert_int_equal(state->boss.kind, BOSS_NEMESIS);
        assert_int_equal(state->game.phase, PHASE_WON);
        assert_int_equal(state->game.level, SECTORS_PER_RUN);
    }
}

TEST(survival_comes_home_without_a_gate_and_begins_a_new_route)
{
    start_in(SECTOR_ECLIPSE, (struct setup){.difficulty = DIFFICULTY_SURVIVAL});
    while (state->game.level == SECTORS_PER_RUN)
        beat_the_boss();
    assert_true(state->act == ACT_ARRIVAL && state->sector == SECTOR_ORBIT && state->route.count == 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            each_of_the_first_three_bosses_is_followed_by_two_gates_and_every_route_ends_in_a_win),
        cmocka_unit_test(staying_under_a_gate_takes_it_but_not_before_there_has_been_time_to_read),
        cmocka_unit_test(the_button_takes_the_gate_above_at_once_and_nothing_between_the_two),
        cmocka_unit_test(nobody_waits_at_the_gates_for_ever_and_waiting_earns_and_costs_nothing),
        cmocka_unit_test(the_first_of_a_pair_to_choose_decides_for_both),
        cmocka_unit_test(the_two_gates_give_different_things_and_either_may_give_any),
        cmocka_unit_test(no_gate_gives_a_ship_on_a_later_lap_or_on_a_day_of_one_ship),
        cmocka_unit_test(a_gates_ship_is_paid_for_with_more_attacks_until_its_sector_ends),
        cmocka_unit_test(a_bounty_adds_half_to_all_points_until_its_sector_ends),
        cmocka_unit_test(a_gate_gives_the_missing_half_of_a_fusion_and_shows_what_it_made),
        cmocka_unit_test(a_gate_names_only_an_upgrade_that_the_ship_has_room_for),
        cmocka_unit_test(a_seed_has_the_same_gates_and_waves_whichever_way_they_are_reached),
        cmocka_unit_test(a_gate_tells_its_sector_and_its_boon_on_the_screen_and_to_a_bot),
        cmocka_unit_test(from_heat_5_nemesis_follows_either_last_boss_after_one_more_offer),
        cmocka_unit_test(survival_comes_home_without_a_gate_and_begins_a_new_route),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
