#include "support/overdrive_trial.h"

#include "modes/overdrive/rules/rules.h"
#include "modes/overdrive/views.h"
#include "support/player_model.h"

#include <string.h>

enum { LONGEST_TRIAL = SECONDS(60 * 60) };

static struct run run;
static struct overdrive *const state = (struct overdrive *)&run.state;

static bool is_under_fire(void)
{
    EACH (const struct ray, ray, state->rays)
        return true;
    EACH (const struct patch, patch, state->patches)
        return true;
    return overdrive_bomb_count(state) > 0;
}

static void tick(const struct command commands[MAX_PLAYERS], struct findings *out)
{
    const int32_t score = state->game.score, stage = state->stage;
    struct events events;
    run_tick(&run, commands, &events);
    const int32_t points = state->game.score - score;
    out->points += points;
    out->bonus_points += stage == BONUS_STAGE ? points : 0;
    out->boss_points += stage >= BOSS_STAGE ? points : 0;
    if (state->game.level > 1 && stage < BONUS_STAGE && overdrive_in_combat(state)) {
        out->wave_ticks++;
        out->ticks_under_fire += is_under_fire();
    }
    if (state->act == ACT_BOSS_DEATH && state->act_ticks == 1 && overdrive_lap(state) == 0)
        figures_add(&out->fights[state->boss.kind], state->boss.fought / TICKS_PER_SECOND);
    for (size_t i = 0; i < events.count; i++) {
        out->hits += events.list[i].kind == EVENT_SHIP_HIT;
        out->drains += events.list[i].kind == EVENT_SHIP_DRAINED;
    }
}

/* It flies there, and presses the button once it is under it. */
static struct command through_gate(bool right)
{
    const fixed x = state->route.gates[right].body.at.x;
    struct command command = {.aiming = true, .aim = {x, 0}};
    command.held[ACTION_SKILL1] =
        state->act_ticks % 2 == 0 && magnitude(x - state->ships[0].body.at.x) < FIXED(100);
    return command;
}

static void play(struct trial trial, struct findings *out)
{
    static struct player_model model;
    const uint64_t seed = trial.setup.seed;
    run_start(&run, &overdrive_mode, trial.setup);
    struct novice *novice = novice_begin(&run, (struct novice_options){.seed = seed});
    player_model_init(&model, &run, (struct player_model_options){.terminal = MODEL_RELEASES, .seed = seed});
    while (!game_is_over(&state->game) && state->game.tick < LONGEST_TRIAL) {
        struct command commands[MAX_PLAYERS];
        if (trial.kind == PLAYER_NOVICE)
            novice_commands(novice, &run, commands);
        else if (trial.kind == PLAYER_SKILLED)
            player_model_commands(&model, &run, commands);
        else
            run_autopilot(&run, commands);
        if (trial.never_ignites && !overdrive_is_choosing(state))
            commands[0].held[ACTION_SKILL1] = false;
        if (trial.route && state->act == ACT_GATE)
            commands[0] = through_gate(trial.route[(state->game.level - 2) % SECTORS_PER_RUN] == 'R');
        tick(commands, out);
    }
    novice_end(novice);
    sample_add(&out->sample, &state->game);
}

void trial_run(const struct balance *balance, struct trial trial, struct findings *out)
{
    memset(out, 0, sizeof *out);
    for (int32_t game = 0; game < balance->seeds; game++) {
        trial.setup.seed = balance->first_seed + (uint64_t)game;
        play(trial, out);
    }
}
