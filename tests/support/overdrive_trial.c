#include "support/overdrive_trial.h"

#include "modes/overdrive/rules/rules.h"
#include "modes/overdrive/views.h"
#include "support/player_model.h"
#include "util/date.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { LONGEST_TRIAL = SECONDS(60 * 60), MOST_TRIALS = 64, MOST_WHIM = 1000, LAST_DAY = 20271231 };

static struct run run;
static struct overdrive *const state = (struct overdrive *)&run.state;
static struct trial on_trial;

/* The same for a card for as long as it is on offer. */
static int32_t whim_for(const struct overdrive *game, enum upgrade upgrade)
{
    struct random whim = {game->offer_random.state + upgrade};
    return random_between(&whim, 1, MOST_WHIM);
}

/* 2 if it makes one, 1 if it goes on with one, 0 if it begins one, and otherwise -1. */
static int32_t steps_to_fusion(const struct overdrive *game, const struct ship *ship, enum upgrade upgrade)
{
    const enum upgrade fusion = overdrive_fusion_of(game, upgrade);
    if (fusion == NO_UPGRADE)
        return -1;
    if (overdrive_completes(game, ship, upgrade) != NO_UPGRADE)
        return 2;
    return ship->build[upgrade] > 0 || ship->build[overdrive_other_part(game, fusion, upgrade)] > 0;
}

static int32_t liking(const struct overdrive *game, const struct ship *ship, enum upgrade upgrade)
{
    enum { DISLOYAL = 100 };
    const int32_t family = (int32_t)overdrive_tuning(game)->upgrades[upgrade].family;
    switch (on_trial.picking) {
    case PICKS_AS_USUAL:
        return overdrive_liking(game, ship, upgrade);
    case PICKS_AT_RANDOM:
        return whim_for(game, upgrade);
    case PICKS_FOR_FUSIONS:
        return whim_for(game, upgrade) + MOST_WHIM * steps_to_fusion(game, ship, upgrade);
    default:
        return overdrive_liking(game, ship, upgrade) -
               (family == on_trial.picking - PICKS_LOYALLY ? 0 : DISLOYAL);
    }
}

/* It stands in for the autopilot, so that the skilled model's forecasts have its habits too. */
static struct command pilot(const void *memory, int32_t player)
{
    return overdrive_pilot(memory, player, (struct habits){on_trial.never_ignites, liking});
}

static bool is_under_fire(void)
{
    EACH (const struct ray, ray, state->rays)
        return true;
    EACH (const struct patch, patch, state->patches)
        return true;
    return overdrive_bomb_count(state) > 0;
}

static void tick(const struct command commands[MAX_PLAYERS], struct outcome *out)
{
    const int32_t score = state->game.score, stage = state->stage;
    struct visit *visit = &out->sectors[state->sector];
    struct events events;
    visit->entered |= overdrive_in_combat(state);
    run_tick(&run, commands, &events);
    const int32_t points = state->game.score - score;
    visit->points += points;
    out->bonus_points += stage == BONUS_STAGE ? points : 0;
    out->boss_points += stage >= BOSS_STAGE ? points : 0;
    if (state->game.level > 1 && stage < BONUS_STAGE && overdrive_in_combat(state)) {
        out->wave_ticks++;
        out->ticks_under_fire += is_under_fire();
    }
    if (state->act == ACT_BOSS_DEATH) {
        visit->survived = true;
        visit->boss_seconds = state->boss.fought / TICKS_PER_SECOND;
    }
    for (size_t i = 0; i < events.count; i++) {
        out->hits += events.list[i].kind == EVENT_SHIP_HIT;
        out->drains += events.list[i].kind == EVENT_SHIP_DRAINED;
    }
}

static void ask_novice(struct novice *novice, struct command commands[MAX_PLAYERS])
{
    novice_commands(novice, &run, commands);
    if (state->act == ACT_OFFER && on_trial.picking != PICKS_AS_USUAL)
        run_autopilot(&run, commands);
    else if (on_trial.never_ignites && !overdrive_is_choosing(state))
        commands[0].held[ACTION_SKILL1] = false;
}

static struct outcome play(struct setup setup)
{
    static struct player_model model;
    static struct mode mode;
    const enum player_kind kind = on_trial.kind;
    struct outcome outcome = {.won = false};
    mode = overdrive_mode;
    mode.autopilot = pilot;
    run_start(&run, &mode, setup);
    struct novice *novice =
        kind < PLAYER_SKILLED ? novice_begin(&run, novice_of_kind(kind, setup.seed)) : NULL;
    player_model_init(&model, &run,
                      (struct player_model_options){.terminal = MODEL_RELEASES, .seed = setup.seed});
    while (!game_is_over(&state->game) && state->game.tick < LONGEST_TRIAL) {
        struct command commands[MAX_PLAYERS];
        if (novice)
            ask_novice(novice, commands);
        else if (kind == PLAYER_SKILLED)
            player_model_commands(&model, &run, commands);
        else
            run_autopilot(&run, commands);
        tick(commands, &outcome);
    }
    novice_end(novice);
    outcome.won = state->game.phase == PHASE_WON;
    outcome.score = state->game.score;
    outcome.seconds = (int32_t)(state->game.tick / TICKS_PER_SECOND);
    outcome.level = state->game.level;
    outcome.fusions = overdrive_fusion_count(state->ships);
    return outcome;
}

static struct setup setup_of(const struct balance *balance, int32_t game)
{
    int32_t day = on_trial.daily ? LAST_DAY : 0;
    for (int32_t i = 0; on_trial.daily && i < game; i++)
        day = day_before(day);
    return (struct setup){.seed = balance->first_seed + (uint64_t)game,
                          .difficulty = on_trial.difficulty,
                          .ships = {on_trial.ship},
                          .heat = on_trial.heat,
                          .daily = day};
}

/* Processes and not threads, since the models keep their state in statics. */
static void play_on_every_core(const struct balance *balance, struct outcome *list, int32_t from, int32_t to)
{
    const int32_t cores = max_of(1, (int32_t)sysconf(_SC_NPROCESSORS_ONLN));
    for (int32_t core = 0; core < cores; core++) {
        const pid_t child = fork();
        if (child < 0)
            abort();
        if (child > 0)
            continue;
        for (int32_t game = from + core; game < to; game += cores)
            list[game] = play(setup_of(balance, game));
        _exit(0);
    }
    for (int32_t core = 0; core < cores; core++) {
        int status = 0;
        if (wait(&status) < 0 || status != 0)
            abort();
    }
}

static bool is_same(struct trial a, struct trial b)
{
    return a.kind == b.kind && a.difficulty == b.difficulty && a.ship == b.ship && a.heat == b.heat &&
           a.picking == b.picking && a.never_ignites == b.never_ignites && a.daily == b.daily;
}

struct outcomes trial_play(const struct balance *balance, struct trial trial, int32_t count)
{
    static struct record {
        struct trial trial;
        uint64_t first_seed;
        struct outcome *list;
        int32_t count;
    } records[MOST_TRIALS];
    struct record *record = records;
    while (record->list && !(is_same(record->trial, trial) && record->first_seed == balance->first_seed))
        if (++record == records + MOST_TRIALS)
            abort();
    if (!record->list)
        *record = (struct record){trial, balance->first_seed,
                                  mmap(NULL, MAX_SAMPLE * sizeof *record->list, PROT_READ | PROT_WRITE,
                                       MAP_SHARED | MAP_ANON, -1, 0),
                                  0};
    if (record->list == MAP_FAILED)
        abort();
    on_trial = trial;
    count = clamp(count, 1, MAX_SAMPLE);
    if (count > record->count)
        play_on_every_core(balance, record->list, record->count, count);
    record->count = max_of(record->count, count);
    return (struct outcomes){record->list, count};
}

static int32_t member_of(const struct outcome *outcome, size_t member)
{
    int32_t value = 0;
    memcpy(&value, (const char *)outcome + member, sizeof value);
    return value;
}

int64_t outcomes_total(struct outcomes outcomes, size_t member)
{
    int64_t total = 0;
    for (int32_t i = 0; i < outcomes.count; i++)
        total += member_of(&outcomes.list[i], member);
    return total;
}

int32_t outcomes_median(struct outcomes outcomes, size_t member)
{
    struct figures figures = {.count = 0};
    for (int32_t i = 0; i < outcomes.count; i++)
        if (member_of(&outcomes.list[i], member) != 0)
            figures_add(&figures, member_of(&outcomes.list[i], member));
    return figures_median(&figures);
}

int32_t outcomes_wins(struct outcomes outcomes)
{
    int32_t wins = 0;
    for (int32_t i = 0; i < outcomes.count; i++)
        wins += outcomes.list[i].won;
    return wins;
}
