#include "support/player_model.h"

#include <string.h>

void player_model_init(struct player_model *model, const struct run *run, struct player_model_options options)
{
    static const enum key_scheme schemes[] = {[MODEL_RELEASES] = SCHEME_NUDGE,
                                              [MODEL_NUDGE] = SCHEME_NUDGE,
                                              [MODEL_GLIDE] = SCHEME_GLIDE,
                                              [MODEL_STEP] = SCHEME_STEP};
    memset(model, 0, sizeof *model);
    model->options = options;
    /* Tests give the game and the model one seed, which must not make their numbers alike. */
    model->random.state = ~options.seed;
    player_hands_init(&model->hands, run->mode, run->state.game.players, options.terminal == MODEL_RELEASES,
                      schemes[options.terminal]);
}

static int32_t lag_ticks(const struct player_model *model)
{
    return clamp(scale(model->options.lag_ms, TICKS_PER_SECOND, 1000), 0, MAX_LAG_TICKS);
}

static struct command *arriving_at(struct player_model *model, int32_t tick)
{
    return model->sent[(size_t)tick % COUNT_OF(model->sent)];
}

static void copy_run(struct run *to, const struct run *from)
{
    to->mode = from->mode;
    memcpy(&to->state, &from->state, from->mode->state_size);
}

/* The plan begins at the tick at which a key pressed now arrives. */
static void make_plan(struct player_model *model, const struct run *sight)
{
    struct run *forecast = &model->forecast;
    struct events events;
    copy_run(forecast, sight);
    forecast->state.game.random.state = random_next(&model->random);
    for (int32_t tick = model->tick - REACTION_TICKS; tick < model->tick + lag_ticks(model); tick++)
        run_tick(forecast, arriving_at(model, tick), &events);
    for (size_t step = 0; step < COUNT_OF(model->plan.commands); step++) {
        if (step > 0)
            run_tick(forecast, model->plan.commands[step - 1], &events);
        run_autopilot(forecast, model->plan.commands[step]);
    }
    model->plan.slip = random_between(&model->random, -1, 1);
}

void player_model_commands(struct player_model *model, const struct run *run,
                           struct command commands[MAX_PLAYERS])
{
    const int32_t step = model->tick % PLAN_TICKS;
    if (step == 0) {
        struct run *oldest = &model->sights[(size_t)(model->tick / PLAN_TICKS) % COUNT_OF(model->sights)];
        if (model->tick >= REACTION_TICKS)
            make_plan(model, oldest);
        copy_run(oldest, run);
    }
    if (run->mode->status != NULL) {
        const struct status status = run_status(run);
        controller_observe(&model->hands.controller, &status);
    }
    player_hands_follow(&model->hands, &model->plan, step,
                        arriving_at(model, model->tick + lag_ticks(model)));
    memcpy(commands, arriving_at(model, model->tick), sizeof model->sent[0]);
    model->tick++;
}

void player_model_play(struct run *run, struct player_model_options options, int32_t last_level,
                       int32_t ticks)
{
    struct player_model model;
    const struct game *game = &run->state.game;
    player_model_init(&model, run, options);
    while (model.tick < ticks && !game_is_over(game) && game->level <= last_level) {
        struct command commands[MAX_PLAYERS];
        struct events events;
        player_model_commands(&model, run, commands);
        run_tick(run, commands, &events);
    }
}
