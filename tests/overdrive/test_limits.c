/* Nothing in version 2 overflows, hangs, or pays for waiting. */
#define RULES 2
#include "overdrive/scenario.h"

enum { SLOTS = 6 };

/* Those that fill each pool the most: shots, then helpers and blasts, then all that the gun can do. */
static const enum upgrade heaviest[][SLOTS] = {
    {FUSION_LEGION, FUSION_SWARM, FUSION_FIREWORKS, FUSION_CITADEL, FUSION_RAINBOW, UPGRADE_RAPID},
    {FUSION_CITADEL, FUSION_LEGION, FUSION_SUPERNOVA, FUSION_BLACK_HOLE, FUSION_DRAGON, FUSION_PINBALL},
    {FUSION_LEGION, FUSION_CITADEL, UPGRADE_RAPID, UPGRADE_ADRENALINE, UPGRADE_DAREDEVIL, UPGRADE_BACKDRAFT},
    {FUSION_TSUNAMI, FUSION_MIDAS, FUSION_STORM, FUSION_GRIFFIN, FUSION_STASIS, UPGRADE_TAUNT}};

static void fit(struct ship *each, const enum upgrade build[SLOTS])
{
    for (size_t slot = 0; slot < SLOTS; slot++) {
        const struct upgrade_kind *kind = &TUNING->upgrades[build[slot]];
        for (int32_t card = 0; overdrive_is_fusion(kind) && each->build[build[slot]] == 0; card++)
            overdrive_give(state, each, kind->of[card % 2]);
        while (overdrive_can_take(state, each, build[slot]))
            overdrive_give(state, each, build[slot]);
    }
    assert_int_equal(overdrive_slots_used(each), SLOTS);
}

#define HAS_ROOM(pool) assert_in_range(LIVING(state->pool), 0, COUNT_OF(state->pool) - 1)

static void assert_room_in_every_pool(void)
{
    static struct scene scene;
    static struct report report;
    assert_in_range(scratch.count, 0, MAX_EVENTS - 1);
    HAS_ROOM(shots);
    HAS_ROOM(helpers);
    HAS_ROOM(aliens);
    HAS_ROOM(bombs);
    HAS_ROOM(sparks);
    HAS_ROOM(rays);
    HAS_ROOM(patches);
    HAS_ROOM(blasts);
    if (state->game.tick % 16 != 0)
        return;
    run_draw(&run, &scene);
    run_report(&run, &report);
    assert_true(scene.count < MAX_ITEMS && report.entity_count < MAX_ENTITIES);
}

TEST(no_pool_fills_with_the_heaviest_builds_for_two_players_at_heat_10)
{
    for (size_t i = 0; i < COUNT_OF(heaviest); i++) {
        start((struct setup){.seed = i,
                             .difficulty = DIFFICULTY_NORMAL,
                             .players = 2,
                             .heat = MAX_HEAT,
                             .ships = {HULL_SHEPHERD, HULL_COMET}});
        EACH_SHIP (struct ship, each, state)
            fit(each, heaviest[i]);
        while (!game_is_over(&state->game)) {
            struct command commands[MAX_PLAYERS];
            state->energy = max_of(state->energy, FULL_ENERGY * 9 / 10);
            state->ships[0].lives = state->ships[1].lives = 3;
            run_autopilot(&run, commands);
            run_tick(&run, commands, &scratch);
            assert_true(state->game.tick < SECONDS(1800));
            assert_room_in_every_pool();
        }
    }
}

TEST(every_wave_ends_by_itself_unshot_for_two_players_at_heat_10)
{
    for (int32_t plan = 0; plan < WAVES->wave_count; plan++) {
        start_wave(plan, 2);
        disarm();
        state->ships[1].weapon_count = 0;
        state->game.heat = MAX_HEAT;
        for (; state->act == ACT_WAVE; safely(IDLE)) {
            if (state->act_ticks > SECONDS(120))
                fail_msg("%s goes on", overdrive_wave(state)->name);
            assert_room_in_every_pool();
            assert_true(!overdrive_in_bonus(state) || LIVING(state->bombs) + LIVING(state->rays) == 0);
        }
    }
}

/* Every key but those that steer is hammered, and the ship never moves. */
TEST(an_offer_ends_by_itself_and_pays_nothing_however_it_is_rerolled)
{
    start((struct setup){.seed = 1, .players = 2});
    while (state->act != ACT_WAVE) {
        game_hold_both(&run, IDLE, state->game.tick % SECONDS(19) ? FIRE : HOLD(ACTION_SKILL2), 1);
        assert_true(state->game.tick < 2 * (uint32_t)TUNING->offers.ticks + SECONDS(5));
    }
    assert_int_equal(state->game.score, 0);
    assert_true(overdrive_slots_used(&state->ships[0]) == 1 && overdrive_slots_used(&state->ships[1]) == 1);
}

TEST(a_ship_that_can_take_nothing_is_offered_nothing)
{
    start((struct setup){.seed = 1});
    fit(ship, heaviest[1]);
    while (overdrive_can_take(state, ship, UPGRADE_SPARE))
        overdrive_give(state, ship, UPGRADE_SPARE);
    assert_int_equal(idle(SECONDS(3)).of[EVENT_OFFER], 0);
    assert_int_equal(state->act, ACT_WAVE);
}

/* The staller has all that pays without a kill, and its weapons are made harmless. */
TEST(a_weary_boss_pays_nothing_to_a_build_that_lives_on_grazes)
{
    static const enum upgrade build[SLOTS] = {FUSION_MIDAS,       FUSION_STASIS,   UPGRADE_TAUNT,
                                              UPGRADE_ADRENALINE, UPGRADE_ORBITER, UPGRADE_BATTERY};
    start_boss(SECTOR_ORBIT);
    fit(ship, build);
    state->boss.full_hp = state->boss.core.hp = 100000000;
    state->boss.fought = TUNING->boss.patience_ticks;
    for (int32_t tick = 0; tick < SECONDS(60); tick++) {
        EACH (struct part, part, state->boss.parts)
            part->body.hp = 1000;
        struct command command = overdrive_autopilot(state, 0);
        command.held[ACTION_FIRE] = false;
        game_hold(&run, command, 1);
    }
    assert_int_equal(state->game.score, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_pool_fills_with_the_heaviest_builds_for_two_players_at_heat_10),
        cmocka_unit_test(every_wave_ends_by_itself_unshot_for_two_players_at_heat_10),
        cmocka_unit_test(an_offer_ends_by_itself_and_pays_nothing_however_it_is_rerolled),
        cmocka_unit_test(a_ship_that_can_take_nothing_is_offered_nothing),
        cmocka_unit_test(a_weary_boss_pays_nothing_to_a_build_that_lives_on_grazes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
