#include "sim/run.h"

#include <string.h>

static void settle_variants(struct game *game, const struct mode *mode, const struct setup *setup)
{
    const struct variants variants = mode_variants(mode, game->rules);
    const bool daily = setup->daily != 0 && mode->daily;
    for (int32_t player = 0; player < game->players && variants.ship_count > 0; player++)
        game->ships[player] = daily ? mode->daily->ship(game->rules, setup->daily)
                                    : clamp(setup->ships[player], 0, variants.ship_count - 1);
    if (daily || variants.most_heat == 0 || !difficulty_has_heat(game->difficulty))
        return;
    game->heat =
        clamp(setup->heat, game->difficulty == DIFFICULTY_HARD ? variants.hard_heat : 0, variants.most_heat);
    game->difficulty = difficulty_of_heat(variants, game->heat);
}

void run_start(struct run *run, const struct mode *mode, struct setup setup)
{
    if (setup.daily != 0 && mode->daily) {
        setup.seed = mode->daily->seed(setup.daily);
        setup.difficulty = DIFFICULTY_NORMAL;
        setup.level = 1;
    }
    setup.players = max_of(1, setup.players);
    setup.level = setup.resume.level > 0 ? setup.resume.level : max_of(1, setup.level);
    run->mode = mode;
    memset(&run->state, 0, sizeof run->state);

    struct game *game = &run->state.game;
    game->random.state = setup.seed;
    game->cosmetic.state = ~setup.seed;
    game->rules = setup.rules > 0 ? setup.rules : mode->rules_version;
    game->daily = setup.daily;
    game->difficulty = setup.difficulty;
    game->players = setup.players;
    game->level = setup.level;
    game->score = setup.resume.score;
    game->tick = setup.resume.ticks_played;
    game->checkpoint = setup.resume;
    settle_variants(game, mode, &setup);
    mode->start(&run->state);
}

void run_tick(struct run *run, const struct command commands[MAX_PLAYERS], struct events *events)
{
    events->count = 0;
    if (game_is_over(&run->state.game))
        return;
    run->state.game.tick++;
    run->state.game.dying_ticks += run->state.game.phase == PHASE_DYING;
    run->mode->tick(&run->state, commands, events);
}

void run_autopilot(const struct run *run, struct command commands[MAX_PLAYERS])
{
    for (int32_t player = 0; player < MAX_PLAYERS; player++)
        commands[player] = player < run->state.game.players ? run->mode->autopilot(&run->state, player)
                                                            : (struct command){.aiming = false};
}

void run_draw(const struct run *run, struct scene *scene)
{
    scene_clear(scene);
    run->mode->draw(&run->state, scene);
    /* While play is frozen, a hit's flash would stay lit. */
    for (size_t i = 0; run->state.game.phase == PHASE_DYING && i < scene->count; i++)
        scene->items[i].flash = false;
}

struct status run_status(const struct run *run)
{
    struct status status = {.music = SOUND_NONE};
    run->mode->status(&run->state, &status);
    return status;
}

void run_report(const struct run *run, struct report *report)
{
    report_clear(report);
    run->mode->report(&run->state, report);
}
