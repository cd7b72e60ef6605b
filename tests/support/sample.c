#include "support/sample.h"

#include "support/novice_brain.h"
#include "support/player_model.h"

#include <assert.h>

const char *player_kind_name(enum player_kind kind)
{
    static const char *const names[PLAYER_KINDS] = {
        "novice",        "holder",       "tapper",   "hammerer", "holder behind 100 ms",
        "skilled model", "autopilot",    "standing", "top left", "bottom left",
        "top right",     "bottom right", "sweeping"};
    return names[kind];
}

static struct command blind_command(enum player_kind kind, const struct mode *mode, int32_t crossing,
                                    int32_t tick)
{
    const int32_t sweep = (tick + crossing / 2) / crossing % 2 == 0 ? 1 : -1;
    const bool upright =
        mode->controls.steering == STEERING_VERTICAL || mode->controls.steering == STEERING_FREE;
    struct command command = {.aiming = false};
    if (kind == PLAYER_SWEEPING)
        command = upright ? command_towards(0, sweep) : command_towards(sweep, 0);
    else if (kind != PLAYER_STANDING)
        command = command_towards(kind < PLAYER_TOP_RIGHT ? -1 : 1,
                                  kind == PLAYER_TOP_LEFT || kind == PLAYER_TOP_RIGHT ? -1 : 1);
    command.held[ACTION_FIRE] = true;
    return command;
}

/* The ticks that a sweep takes from edge to edge. */
static int32_t crossing_of(const struct mode *mode)
{
    const bool upright =
        mode->controls.steering == STEERING_VERTICAL || mode->controls.steering == STEERING_FREE;
    return (int32_t)(fixed_round(upright ? mode->field.y : mode->field.x) * 0.9 / brain_for(mode)->speed);
}

static void play_without_keys(enum player_kind kind, struct run *run, int32_t ticks)
{
    const int32_t crossing = crossing_of(run->mode);
    for (int32_t tick = 0; tick < ticks && !game_is_over(&run->state.game); tick++) {
        struct command commands[MAX_PLAYERS] = {{.aiming = false}};
        struct events events;
        if (kind == PLAYER_AUTOPILOT)
            run_autopilot(run, commands);
        else
            commands[0] = blind_command(kind, run->mode, crossing, tick);
        run_tick(run, commands, &events);
    }
}

struct novice_options novice_of_kind(enum player_kind kind, uint64_t seed)
{
    static const enum novice_manner manners[] = {[PLAYER_NOVICE] = NOVICE_RELEASES,
                                                 [PLAYER_HOLDER] = NOVICE_HOLDER,
                                                 [PLAYER_TAPPER] = NOVICE_TAPPER,
                                                 [PLAYER_HAMMERER] = NOVICE_HAMMERER,
                                                 [PLAYER_LAGGED] = NOVICE_HOLDER};
    return (struct novice_options){manners[kind], kind == PLAYER_LAGGED ? 100 : 0, seed};
}

void player_kind_play(enum player_kind kind, struct run *run, uint64_t seed, int32_t ticks)
{
    if (kind < PLAYER_SKILLED)
        novice_play(run, novice_of_kind(kind, seed), ticks);
    else if (kind == PLAYER_SKILLED)
        player_model_play(run, (struct player_model_options){.terminal = MODEL_RELEASES, .seed = seed},
                          INT32_MAX, ticks);
    else
        play_without_keys(kind, run, ticks);
}

void figures_add(struct figures *figures, int32_t value)
{
    assert(figures->count < MAX_SAMPLE);
    int32_t place = figures->count++;
    for (; place > 0 && figures->list[place - 1] > value; place--)
        figures->list[place] = figures->list[place - 1];
    figures->list[place] = value;
}

int32_t figures_percentile(const struct figures *figures, int32_t percent)
{
    return figures->count > 0 ? figures->list[min_of(figures->count * percent / 100, figures->count - 1)] : 0;
}

void sample_add(struct sample *sample, const struct game *game)
{
    const int32_t seconds = (int32_t)(game->tick / TICKS_PER_SECOND);
    figures_add(&sample->scores, game->score);
    figures_add(&sample->levels, game->level);
    figures_add(&sample->seconds, seconds);
    if (game->phase == PHASE_WON)
        figures_add(&sample->winning_seconds, seconds);
}

void sample_take(struct sample *sample, const struct mode *mode, struct setup setup, enum player_kind kind,
                 int32_t count)
{
    static struct run run;
    *sample = (struct sample){.scores.count = 0};
    for (int32_t i = 0; i < count; i++, setup.seed++) {
        run_start(&run, mode, setup);
        player_kind_play(kind, &run, setup.seed, LONGEST_SAMPLED_GAME);
        sample_add(sample, &run.state.game);
    }
}
