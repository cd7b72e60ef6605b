/* The Mammoth, Snapdragon, the Phoenix and Nemesis, and each of their patterns. */
#define RULES 2
#include "overdrive/scenario.h"
#include "support/player_model.h"

#define EACH_BOSS(sector) for (enum sector sector = SECTOR_GLACIER; (sector) < SECTOR_COUNT; (sector)++)

static struct boss *const boss = &((struct overdrive *)&run.state)->boss;

static enum sector home_of(enum pattern pattern)
{
    return pattern < PATTERN_PETALS     ? SECTOR_GLACIER
           : pattern < PATTERN_WINGBEAT ? SECTOR_GARDEN
           : pattern < PATTERN_STRAFE   ? SECTOR_ECLIPSE
                                        : SECTOR_RIFT;
}

static void meet_unarmed(enum sector sector)
{
    start_boss((int32_t)sector);
    disarm();
}

static void signal_pattern(enum pattern pattern, int32_t x, bool enraged)
{
    meet_unarmed(home_of(pattern));
    ship->body.at.x = FIXED(x);
    boss->pattern = pattern;
    boss->stance = BOSS_SIGNALLING;
    boss->stance_ticks = 0;
    boss->side = x % 2 ? 1 : -1;
    boss->enraged = enraged;
    boss->reeling = SECONDS(60);
}

static bool threatens(void)
{
    return boss->stance != BOSS_RESTING ||
           LIVING(state->bombs) + LIVING(state->rays) + LIVING(state->patches) > 0;
}

enum dodger { STANDS_STILL, AUTOPILOT, NUDGES };

/* Until all that it sent has gone. The ship neither fires nor ignites. */
static bool is_hit_by_pattern(enum dodger dodger)
{
    static struct player_model model;
    player_model_init(
        &model, &run,
        (struct player_model_options){.terminal = MODEL_NUDGE, .seed = (uint64_t)ship->body.at.x});
    for (int32_t tick = 0; threatens() && !state->wave.hit; tick++) {
        struct command commands[MAX_PLAYERS] = {IDLE, IDLE};
        assert_true(tick < SECONDS(12));
        if (dodger == NUDGES)
            player_model_commands(&model, &run, commands);
        else if (dodger == AUTOPILOT)
            run_autopilot(&run, commands);
        commands[0].held[ACTION_FIRE] = commands[0].held[ACTION_SKILL1] = false;
        state->energy = FULL_ENERGY / 2;
        game_hold(&run, commands[0], 1);
    }
    return state->wave.hit;
}

enum { STARTS = 24 };

/* From places all across the floor, calm and enraged by turns. */
static int32_t hits_by(enum pattern pattern, enum dodger dodger)
{
    int32_t hits = 0;
    for (int32_t i = 0; i < STARTS; i++) {
        signal_pattern(pattern, 50 + i * 1340 / (STARTS - 1), i % 2);
        hits += is_hit_by_pattern(dodger);
    }
    return hits;
}

TEST(every_pattern_ends_and_can_hit_a_still_ship_but_always_leaves_a_way_out)
{
    for (enum pattern pattern = PATTERN_RIBBONS; pattern <= PATTERN_FLYBY; pattern++)
        if (hits_by(pattern, STANDS_STILL) == 0 || hits_by(pattern, AUTOPILOT) > 0)
            fail_msg("%s is harmless, or cannot be dodged", overdrive_patterns[pattern].name);
}

/* The model's fingers slip now and then, as a person's do. */
TEST(nudges_a_quarter_of_a_second_late_dodge_each_pattern_five_times_in_six_and_all_nineteen_in_twenty)
{
    int32_t hits = 0, tries = 0;
    for (enum pattern pattern = PATTERN_RIBBONS; pattern <= PATTERN_FLYBY; pattern++, tries += STARTS) {
        const int32_t own = hits_by(pattern, NUDGES);
        if (6 * own > STARTS)
            fail_msg("%s hits %d times in %d", overdrive_patterns[pattern].name, own, STARTS);
        hits += own;
    }
    assert_true(20 * hits <= tries);
}

static void break_parts(void)
{
    EACH (struct part, part, boss->parts)
        overdrive_hurt_boss(state, &part->body, part->body.hp, part->body.at, &scratch);
}

static void enrage(void)
{
    boss->core.hp = boss->full_hp / 2;
    while (boss->stance != BOSS_RAGING)
        safely(IDLE);
}

static int32_t patterns_in_a_minute(void)
{
    bool seen[PATTERN_COUNT] = {false};
    int32_t count = 0, signalled = 0;
    for (int32_t tick = 0; tick < SECONDS(60); tick++, safely(IDLE)) {
        signalled = boss->stance == BOSS_RESTING ? 0 : signalled + (boss->stance == BOSS_SIGNALLING);
        assert_true(LIVING(state->bombs) < MAX_BOMBS && LIVING(state->patches) < MAX_PATCHES);
        if (boss->stance != BOSS_ATTACKING || signalled < TUNING->boss.signal_ticks)
            continue;
        assert_true(LIVING(boss->parts) > 0 || !overdrive_patterns[boss->pattern].needs_parts);
        count += !seen[boss->pattern];
        seen[boss->pattern] = true;
    }
    return count;
}

TEST(each_signals_four_patterns_and_five_when_enraged_and_fights_on_without_its_parts)
{
    EACH_BOSS(sector)
    {
        meet_unarmed(sector);
        assert_true(patterns_in_a_minute() >= 4);
        enrage();
        assert_true(patterns_in_a_minute() >= 5);
        meet_unarmed(sector);
        break_parts();
        assert_true(patterns_in_a_minute() >= 2);
    }
}

TEST(only_the_phoenix_hatches_with_new_parts_and_stripping_it_pays_once)
{
    EACH_BOSS(sector)
    {
        meet_unarmed(sector);
        break_parts();
        enrage();
        assert_int_equal(game_draws(&run, SPRITE_OVERDRIVE_EGG), sector == SECTOR_ECLIPSE);
        assert_int_equal(LIVING(boss->parts), sector == SECTOR_ECLIPSE ? 2 : 0);
        while (boss->stance == BOSS_RAGING)
            safely(IDLE);
        scratch.count = 0;
        break_parts();
        for (size_t i = 0; i < scratch.count; i++)
            assert_int_not_equal(scratch.list[i].kind, EVENT_STRIPPED);
    }
}

TEST(a_phoenix_that_the_heat_enrages_from_the_start_still_hatches_at_half_health)
{
    start_in(SECTOR_ECLIPSE, (struct setup){.difficulty = DIFFICULTY_HARD, .heat = MAX_HEAT});
    state->stage = BOSS_STAGE;
    state->offers_due = 0;
    while (state->act != ACT_BOSS || boss->stance != BOSS_ATTACKING)
        safely(IDLE);
    assert_true(boss->enraged && !boss->hatched);
    break_parts();
    enrage();
    assert_true(game_draws(&run, SPRITE_OVERDRIVE_EGG) && LIVING(boss->parts) == 2);
}

TEST(nemesis_goes_the_other_way_and_meets_the_ship_in_the_middle)
{
    meet_unarmed(SECTOR_RIFT);
    boss->reeling = SECONDS(60);
    for (int32_t side = -1; side <= 1; side++) {
        ship->body.at.x = FIELD.centre.x + side * FIXED(400);
        for (int32_t tick = 0; tick < SECONDS(4); tick++)
            safely(IDLE);
        assert_int_equal(boss->core.at.x, FIELD.centre.x - side * FIXED(200));
    }
}

/* The staller dodges, grazes and ignites, and never fires. */
TEST(none_can_be_kept_alive_for_points_or_for_ever)
{
    EACH_BOSS(sector)
    {
        meet_unarmed(sector);
        ship->lives = TUNING->ship.most_lives;
        int32_t score_when_weary = 0;
        while (!game_is_over(&state->game)) {
            struct command command = overdrive_autopilot(state, 0);
            command.held[ACTION_FIRE] = false;
            game_hold(&run, command, 1);
            if (boss->fought <= TUNING->boss.patience_ticks + SECONDS(10))
                score_when_weary = state->game.score;
            assert_true(boss->fought < SECONDS(360));
        }
        assert_int_equal(state->game.score, score_when_weary);
    }
}

TEST(a_boss_takes_double_damage_after_a_minute)
{
    for (int32_t late = 0; late <= 1; late++) {
        start_boss(SECTOR_GLACIER);
        boss->fought = SECONDS(60) - 1 + late;
        overdrive_hurt_boss(state, &boss->core, 10, boss->core.at, &scratch);
        assert_int_equal(boss->full_hp - boss->core.hp, late ? 20 : 10);
    }
}

TEST(the_autopilot_beats_each_unhurt_before_it_is_weary)
{
    EACH_BOSS(sector)
    {
        /* It brings the build that the sector's own offers give. */
        start_in(sector == SECTOR_RIFT ? SECTOR_ECLIPSE : sector,
                 (struct setup){.difficulty = DIFFICULTY_NORMAL,
                                .heat = sector == SECTOR_RIFT ? overdrive_routes_2.finale_heat : 0});
        while (state->act != ACT_BOSS || state->sector != sector) {
            ship->lives = TUNING->ship.most_lives;
            game_hold(&run, overdrive_autopilot(state, 0), 1);
        }
        while (state->act == ACT_BOSS && !state->wave.hit && !overdrive_boss_is_weary(state))
            game_hold(&run, overdrive_autopilot(state, 0), 1);
        assert_int_equal(state->act, ACT_BOSS_DEATH);
        assert_int_equal(LIVING(state->patches), 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pattern_ends_and_can_hit_a_still_ship_but_always_leaves_a_way_out),
        cmocka_unit_test(
            nudges_a_quarter_of_a_second_late_dodge_each_pattern_five_times_in_six_and_all_nineteen_in_twenty),
        cmocka_unit_test(each_signals_four_patterns_and_five_when_enraged_and_fights_on_without_its_parts),
        cmocka_unit_test(only_the_phoenix_hatches_with_new_parts_and_stripping_it_pays_once),
        cmocka_unit_test(a_phoenix_that_the_heat_enrages_from_the_start_still_hatches_at_half_health),
        cmocka_unit_test(nemesis_goes_the_other_way_and_meets_the_ship_in_the_middle),
        cmocka_unit_test(none_can_be_kept_alive_for_points_or_for_ever),
        cmocka_unit_test(a_boss_takes_double_damage_after_a_minute),
        cmocka_unit_test(the_autopilot_beats_each_unhurt_before_it_is_weary),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
