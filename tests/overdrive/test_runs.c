/* Whole runs: the same waves for everyone, no stalling, no overflow, and the daily. */
#include "overdrive/scenario.h"
#include "support/medal_run.h"

struct journey {
    int32_t waves[SECTORS_PER_RUN * STAGES_PER_SECTOR], offers[64];
    int32_t wave_count, offer_count;
};

/* Always takes the left offer, and in a fight is the autopilot or sweeps from wall to wall. */
static void travel(struct setup setup, bool skilfully, struct journey *journey)
{
    memset(journey, 0, sizeof *journey);
    start(setup);
    while (!game_is_over(&state->game)) {
        struct command command = command_towards(state->game.tick / 120 % 2 ? 1 : -1, 0);
        command.held[ACTION_FIRE] = true;
        if (state->act == ACT_OFFER)
            command =
                (struct command){.aiming = true, .aim = {FIXED(200 + state->act_ticks / 40 % 2 * 90), 0}};
        else if (skilfully)
            command = overdrive_autopilot(state, 0);
        const struct tally tally = safely(command);
        if (tally.of[EVENT_WAVE_START] + tally.of[EVENT_BONUS_START] > 0)
            journey->waves[journey->wave_count++] = 2 * state->wave.plan + state->wave.mirrored;
        for (int32_t i = 0; i < tally.of[EVENT_OFFER] * OFFER_COUNT; i++)
            journey->offers[journey->offer_count++] = (int32_t)state->offers[i].upgrade;
    }
}

TEST(two_ways_of_playing_a_seed_meet_the_same_waves_and_offers_and_another_seed_does_not)
{
    struct journey careful, wild;
    travel((struct setup){.daily = 20270314}, true, &careful);
    const int32_t score = state->game.score;
    assert_int_equal(careful.wave_count, 20);
    assert_int_equal(overdrive_daily.grades(state).count, 24);
    travel((struct setup){.seed = 9, .daily = 20270314}, false, &wild);
    assert_int_not_equal(state->game.score, score);
    assert_memory_equal(&careful, &wild, sizeof careful);
    travel((struct setup){.daily = 20270315}, true, &wild);
    assert_memory_not_equal(careful.waves, wild.waves, sizeof careful.waves);
}

TEST(every_wave_ends_by_itself_and_a_bonus_stage_never_shoots)
{
    int32_t fighting_waves = 0;
    for (int32_t plan = 0; plan < overdrive_version_1.waves->wave_count; plan++) {
        int32_t totals[MAX_PLAYERS];
        for (int32_t players = 1; players <= MAX_PLAYERS; players++) {
            start_wave(plan, players);
            totals[players - 1] = state->wave.total;
            for (; state->act == ACT_WAVE; safely(IDLE)) {
                if (state->act_ticks > SECONDS(120))
                    fail_msg("%s goes on, at line %d", overdrive_wave(state)->name, state->wave.launched);
                assert_true(LIVING(state->aliens) < MAX_ALIENS);
                assert_true(!overdrive_in_bonus(state) || LIVING(state->bombs) + LIVING(state->rays) == 0);
            }
        }
        assert_true(totals[1] > totals[0]);
        fighting_waves += overdrive_version_1.waves->waves[plan].stage != STAGE_BONUS;
    }
    assert_true(fighting_waves >= 40);
}

/* The best that a staller can do: it dodges, grazes and gathers, and kills all that the boss lets out. */
TEST(a_boss_cannot_be_kept_alive_for_points_or_for_ever)
{
    for (int32_t sector = 0; sector < SECTORS_PER_RUN; sector++) {
        start_boss(sector);
        ship->lives = TUNING->ship.most_lives;
        while (!game_is_over(&state->game)) {
            struct command command = overdrive_autopilot(state, 0);
            command.held[ACTION_FIRE] = false;
            EACH (struct alien, alien, state->aliens) {
                alien->body.kind = BEE;
                overdrive_kill_alien(state, alien, 0, &scratch);
            }
            game_hold(&run, command, 1);
            assert_true(state->boss.fought < SECONDS(360));
        }
        assert_true(state->game.score <
                    TUNING->points.boss_second * TUNING->boss.patience_ticks / TICKS_PER_SECOND);
    }
}

TEST(no_pool_fills_with_every_upgrade_for_two_players_deep_into_survival)
{
    for (int32_t first = 1; first <= 41; first += 20) {
        start((struct setup){.difficulty = DIFFICULTY_SURVIVAL, .players = 2, .level = first});
        EACH_SHIP (struct ship, each, state)
            for (enum upgrade upgrade = 0; upgrade < overdrive_version_1.upgrade_count; upgrade++)
                while (overdrive_can_take(state, each, upgrade))
                    overdrive_give(state, each, upgrade);
        while (state->game.level < first + 2 * SECTORS_PER_RUN) {
            struct command commands[MAX_PLAYERS];
            state->energy = max_of(state->energy, FULL_ENERGY * 9 / 10);
            state->ships[0].body.grace = state->ships[1].body.grace = 2;
            run_autopilot(&run, commands);
            run_tick(&run, commands, &scratch);
            assert_true(state->game.tick < SECONDS(3600));
            assert_in_range(scratch.count, 0, MAX_EVENTS - 1);
            assert_in_range(LIVING(state->shots), 0, MAX_SHOTS - 1);
            assert_in_range(LIVING(state->aliens), 0, MAX_ALIENS - 1);
            assert_in_range(LIVING(state->bombs), 0, MAX_BOMBS - 1);
            assert_in_range(LIVING(state->sparks), 0, MAX_SPARKS - 1);
            assert_in_range(LIVING(state->rays), 0, MAX_RAYS - 1);
            assert_in_range(LIVING(state->blasts), 0, MAX_BLASTS - 1);
        }
    }
}

/* Two minutes of play under one twist, or none for TWIST_COUNT, as one number. */
static int64_t fingerprint(int32_t day, enum twist_kind twist)
{
    start((struct setup){.daily = day});
    state->twists[0] = state->twists[1] = twist;
    game_autopilot(&run, 1, SECONDS(120));
    return (int64_t)state->game.score * FULL_ENERGY + state->energy;
}

TEST(every_day_has_two_twists_and_every_twist_changes_the_game)
{
    int32_t days[TWIST_COUNT] = {0};
    for (int32_t day = 20270101; day <= 20270131; day++) {
        assert_ptr_not_equal(overdrive_daily.twist(1, day, 0), overdrive_daily.twist(1, day, 1));
        days[overdrive_twist_of(&overdrive_version_1, day, 0)] =
            days[overdrive_twist_of(&overdrive_version_1, day, 1)] = day;
    }
    for (enum twist_kind twist = 0; (int32_t)twist < overdrive_version_1.twists.count; twist++) {
        assert_int_not_equal(days[twist], 0);
        assert_in_range(strlen(overdrive_version_1.twists.list[twist].name), 1, 14);
        assert_in_range(strlen(overdrive_version_1.twists.list[twist].line), 1, 34);
        if (twist == TWIST_ONE_SHIP || twist == TWIST_HEAD_START) {
            start((struct setup){.daily = days[twist]});
            assert_true(twist == TWIST_ONE_SHIP ? ship->lives == 1 && ship->shielded
                                                : state->offers_due == 3);
        } else {
            assert_true(fingerprint(days[twist], twist) != fingerprint(days[twist], TWIST_COUNT));
        }
    }
}

TEST(every_medal_can_be_won_and_none_by_idling)
{
    medal_set won = 0;
    for (int32_t heat = 0; heat <= MAX_HEAT; heat += MAX_HEAT)
        won |= medal_runs(&overdrive_mode, (struct setup){.difficulty = DIFFICULTY_NORMAL, .heat = heat},
                          overdrive_autopilot, 12);
    assert_every_medal(&overdrive_mode, won);
    assert_no_medal_for_idling(&overdrive_mode);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_ways_of_playing_a_seed_meet_the_same_waves_and_offers_and_another_seed_does_not),
        cmocka_unit_test(every_wave_ends_by_itself_and_a_bonus_stage_never_shoots),
        cmocka_unit_test(a_boss_cannot_be_kept_alive_for_points_or_for_ever),
        cmocka_unit_test(no_pool_fills_with_every_upgrade_for_two_players_deep_into_survival),
        cmocka_unit_test(every_day_has_two_twists_and_every_twist_changes_the_game),
        cmocka_unit_test(every_medal_can_be_won_and_none_by_idling),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
