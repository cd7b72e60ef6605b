/* What every mode's rules must do. SOAK_TICKS in the environment lengthens the run of random commands. */
#include "contract/each_mode.h"

#include "app/reply.h"
#include "base/text.h"
#include "support/games.h"

#include <string.h>

enum { LONGEST_GAME = SECONDS(20 * 60), SEEDS = 20 };

/* A game without an end is counted as won once it has gone through this many levels. */
enum { ENDLESS_GOAL = 8 };

static struct run run, twin;
static struct scene scene;
static struct report report;

static struct setup varied_setup(uint64_t seed)
{
    const struct mode *mode = mode_under_test;
    struct random random = {seed};
    struct setup setup = {.seed = seed};
    setup.difficulty = (enum difficulty)random_between(&random, 0, mode_difficulty_count(mode) - 1);
    setup.players = random_between(&random, 1, mode->max_players);
    setup.level = random_between(&random, 1, mode->last_level);
    return setup;
}

TEST(the_table_fits_the_engine)
{
    const struct mode *mode = mode_under_test;
    assert_in_range(mode->state_size, sizeof(struct game), MAX_STATE_SIZE);
    assert_in_range(mode->event_kind_count, 1, MAX_EVENT_KINDS);
    assert_in_range(mode->max_players, 1, MAX_PLAYERS);
    assert_in_range(mode->controls.count, 1, MAX_CONTROLS - (ACTION_COUNT - ACTION_AUTOFIRE));
    assert_in_range(strlen(mode->guide.tagline), 1, 38);
    assert_true(mode->guide.cast_count > 0);
    for (size_t i = 0; i < mode->guide.cast_count; i++)
        assert_in_range(strlen(mode->guide.cast[i].note), 1, 44);
    for (size_t i = 0; i < mode->event_kind_count; i++)
        for (size_t age = 0; age < 3 && mode->event_kinds[i].burst.count > 0; age++)
            assert_in_range(mode->event_kinds[i].burst.inks[age], INK_BLACK, INK_DANGER - 1);
}

TEST(no_key_has_two_uses)
{
    const struct keymap keymap = keymap_defaults(mode_under_test);
    for (const struct control *control = keymap.controls; control < keymap.controls + keymap.count; control++)
        for (size_t k = 0; k < KEYS_PER_CONTROL && control->keys[k] != K_NONE; k++)
            assert_ptr_equal(keymap_owner(&keymap, control->keys[k]), control);
}

TEST(the_same_commands_give_the_same_game_whether_or_not_it_is_looked_at)
{
    static struct run unseen;
    for (uint64_t seed = 0; seed < 6; seed++) {
        run_start(&run, mode_under_test, varied_setup(seed));
        run_start(&twin, mode_under_test, varied_setup(seed));
        for (int32_t tick = 0; tick < SECONDS(40); tick++) {
            struct command commands[MAX_PLAYERS];
            memcpy(&unseen.state, &run.state, mode_under_test->state_size);
            run_autopilot(&run, commands);
            run_draw(&run, &scene);
            run_report(&run, &report);
            run_status(&run);
            assert_int_equal(memcmp(unseen.state.bytes, run.state.bytes, mode_under_test->state_size), 0);
            game_hold_both(&run, commands[0], commands[1], 1);
            game_hold_both(&twin, commands[0], commands[1], 1);
            if (tick % 10 == 9)
                assert_same_game(&run, &twin);
        }
    }
}

static void check_entities(void)
{
    run_report(&run, &report);
    assert_true(report.entity_count < MAX_ENTITIES);
    for (size_t i = 0; i < report.entity_count; i++) {
        const struct entity *entity = &report.entities[i];
        assert_in_range(entity->id, 1, run.state.game.last_id);
        assert_true(entity->box.size.x > 0 && entity->box.size.y > 0);
        assert_true(magnitude(entity->box.centre.x) < FIXED(20000) &&
                    magnitude(entity->box.centre.y) < FIXED(20000));
        for (size_t other = 0; other < i; other++)
            assert_int_not_equal(report.entities[other].id, entity->id);
    }
    run_draw(&run, &scene);
    assert_in_range(scene.count, 1, MAX_ITEMS - 1);
}

static void check_tick(const struct game *before, const struct events *events)
{
    const struct game *game = &run.state.game;
    assert_int_equal(game->tick, before->tick + 1);
    assert_true(game->level >= before->level && game->last_id >= before->last_id);
    assert_true(events->count < MAX_EVENTS);
    for (size_t i = 0; i < events->count; i++)
        assert_in_range(events->list[i].kind, 0, mode_under_test->event_kind_count - 1);
    if (game->tick % 16 == 0 || game_is_over(game))
        check_entities();
    if (game_is_over(game)) {
        const struct status status = run_status(&run);
        assert_non_null(status.ending);
        assert_int_not_equal(status.ending_picture, SPRITE_NONE);
    }
}

TEST(random_commands_keep_the_invariants)
{
    uint64_t ticks = 150000;
    const char *soak = getenv("SOAK_TICKS");
    assert_true(!soak || text_to_unsigned(soak, UINT64_MAX, &ticks));
    struct random random = {1};
    struct command commands[MAX_PLAYERS] = {IDLE, IDLE};
    for (uint64_t seed = 0; ticks > 0; seed++) {
        run_start(&run, mode_under_test, varied_setup(seed));
        /* Random play seldom gets far by itself, so the autopilot sometimes takes it there first. */
        if (seed % 3 == 0)
            game_autopilot(&run, INT32_MAX, random_between(&random, 0, SECONDS(120)));
        for (int32_t left = SECONDS(180); left > 0 && ticks > 0 && !game_is_over(&run.state.game);
             left--, ticks--) {
            const struct game before = run.state.game;
            struct events events;
            commands_at_random(&random, commands);
            run_tick(&run, commands, &events);
            check_tick(&before, &events);
        }
    }
}

TEST(the_autopilot_reaches_the_goal_for_nine_seeds_in_ten)
{
    for (int32_t players = 1; players <= mode_under_test->max_players; players++) {
        int32_t wins = 0;
        for (uint64_t seed = 0; seed < SEEDS; seed++) {
            run_start(&run, mode_under_test,
                      (struct setup){.seed = seed, .difficulty = DIFFICULTY_NORMAL, .players = players});
            game_autopilot(&run, ENDLESS_GOAL, LONGEST_GAME);
            wins += run.state.game.phase == PHASE_WON || run.state.game.level > ENDLESS_GOAL;
        }
        assert_in_range(wins, SEEDS * 9 / 10, SEEDS);
    }
}

TEST(a_player_who_never_moves_loses_firing_or_not)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        for (int32_t firing = 0; firing <= 1; firing++) {
            run_start(&run, mode_under_test, (struct setup){.seed = seed, .difficulty = DIFFICULTY_NORMAL});
            game_hold(&run, firing ? HOLD(ACTION_FIRE) : IDLE, LONGEST_GAME);
            assert_int_equal(run.state.game.phase, PHASE_LOST);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_table_fits_the_engine),
        cmocka_unit_test(no_key_has_two_uses),
        cmocka_unit_test(the_same_commands_give_the_same_game_whether_or_not_it_is_looked_at),
        cmocka_unit_test(random_commands_keep_the_invariants),
        cmocka_unit_test(the_autopilot_reaches_the_goal_for_nine_seeds_in_ten),
        cmocka_unit_test(a_player_who_never_moves_loses_firing_or_not),
    };
    return run_for_each_mode(tests, COUNT_OF(tests));
}
