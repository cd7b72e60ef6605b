/* Questions about a game that both the rules and the views ask. */
#ifndef OVERDRIVE_QUERIES_H
#define OVERDRIVE_QUERIES_H

#include "modes/overdrive/content/tuning.h"

/* The wave on now, or the last one. */
static inline const struct wave_plan *overdrive_wave(const struct overdrive *state)
{
    return &overdrive_tuning(state)->waves->waves[state->wave.plan];
}

static inline const struct route_figures *overdrive_routes(const struct overdrive *state)
{
    return overdrive_tuning(state)->routes;
}

static inline int32_t overdrive_patch_count(const struct overdrive *state, enum patch_kind kind)
{
    int32_t count = 0;
    EACH (const struct patch, patch, state->patches)
        count += patch->body.kind == (int32_t)kind;
    return count;
}

/* Between cards, or between gates. */
static inline bool overdrive_is_choosing(const struct overdrive *state)
{
    return state->act == ACT_OFFER || state->act == ACT_GATE;
}

/* From 0. Survival goes round, and counts laps. */
static inline int32_t overdrive_lap(const struct overdrive *state)
{
    return (state->game.level - 1) / SECTORS_PER_RUN;
}

static inline bool overdrive_in_bonus(const struct overdrive *state)
{
    return state->act == ACT_WAVE && state->stage == BONUS_STAGE;
}

/* The pause before a wave, in which its title is read. */
static inline bool overdrive_in_intro(const struct overdrive *state)
{
    return state->act == ACT_WAVE && state->act_ticks < overdrive_tuning(state)->course.intro_ticks;
}

/* Outside it, energy, overdrive and the chain all hold. */
static inline bool overdrive_in_combat(const struct overdrive *state)
{
    return (state->act == ACT_WAVE && !overdrive_in_intro(state)) || state->act == ACT_BOSS;
}

static inline bool overdrive_has_twist(const struct overdrive *state, enum twist_kind twist)
{
    return state->game.daily != 0 && (state->twists[0] == twist || state->twists[1] == twist);
}

/* Survival climbs by sectors, and goes on beyond the last heat. */
static inline int32_t overdrive_climb(const struct overdrive *state)
{
    const struct heat_figures *heat = overdrive_tuning(state)->heat;
    return heat && state->game.difficulty == DIFFICULTY_SURVIVAL ? (state->game.level - 1) * heat->climb
                                                                 : state->game.heat;
}

static inline int32_t overdrive_heat(const struct overdrive *state)
{
    return min_of(overdrive_climb(state), MAX_HEAT);
}

static inline bool overdrive_has_rule(const struct overdrive *state, enum heat_rule rule)
{
    const struct heat_figures *heat = overdrive_tuning(state)->heat;
    return heat && overdrive_heat(state) >= heat->from[rule];
}

static inline enum hull_kind overdrive_hull_kind(const struct overdrive *state, const struct ship *ship)
{
    return (enum hull_kind)state->game.ships[ship - state->ships];
}

static inline const struct hull *overdrive_hull(const struct overdrive *state, const struct ship *ship)
{
    return &overdrive_tuning(state)->hulls[overdrive_hull_kind(state, ship)];
}

static inline fixed overdrive_ship_speed(const struct overdrive *state, const struct ship *ship)
{
    return scale(overdrive_tuning(state)->ship.speed, overdrive_hull(state, ship)->speed_percent, 100);
}

static inline struct vec overdrive_ship_size(const struct overdrive *state, const struct ship *ship)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    const struct vec hull = vec_scale(tuning->ship.size, overdrive_hull(state, ship)->size_percent, 100);
    return (struct vec){hull.x + ship->upgrades[UPGRADE_WHISKERS] * tuning->ship.whiskers_width, hull.y};
}

static inline int32_t overdrive_flock_size(const struct overdrive *state, const struct ship *ship)
{
    const struct hull *hull = overdrive_hull(state, ship);
    return hull->flock.drones + hull->flock.per_twin * ship->upgrades[UPGRADE_TWIN];
}

static inline bool overdrive_shell_is_up(const struct overdrive *state, const struct ship *ship)
{
    return overdrive_hull(state, ship)->shell.ticks > 0 && ship->shell_wait == 0;
}

static inline bool overdrive_is_dug_in(const struct overdrive *state, const struct ship *ship)
{
    return ship->still >= overdrive_tuning(state)->ship.dug_in_ticks;
}

static inline int32_t overdrive_fusion_count(const struct ship *ship)
{
    int32_t count = 0;
    for (enum upgrade fusion = FIRST_FUSION; fusion < UPGRADE_COUNT; fusion++)
        count += ship->build[fusion] > 0;
    return count;
}

/* Upgrades to what the players share count at the higher of their levels. */
static inline int32_t overdrive_shared_level(const struct overdrive *state, enum upgrade upgrade)
{
    return max_of(state->ships[0].upgrades[upgrade], state->ships[1].upgrades[upgrade]);
}

static inline int32_t overdrive_chain_step(const struct overdrive *state)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    return overdrive_has_twist(state, TWIST_SHORT_FUSE) ? tuning->twists.fuse_step
                                                        : tuning->chain.kills_per_step;
}

/* What fusions add to both multipliers. No hit takes it away. */
static inline int32_t overdrive_fusion_bonus(const struct overdrive *state)
{
    return overdrive_tuning(state)->chain.fusion_multiplier *
           max_of(overdrive_fusion_count(&state->ships[0]), overdrive_fusion_count(&state->ships[1]));
}

static inline int32_t overdrive_most_multiplier(const struct overdrive *state)
{
    return overdrive_tuning(state)->chain.most_multiplier + overdrive_fusion_bonus(state);
}

/* What the kills alone give, from 1. */
static inline int32_t overdrive_chain_level(const struct overdrive *state)
{
    return min_of(1 + state->chain.kills / overdrive_chain_step(state),
                  overdrive_tuning(state)->chain.most_multiplier);
}

/* Outside overdrive. */
static inline int32_t overdrive_multiplier(const struct overdrive *state)
{
    return overdrive_chain_level(state) + overdrive_fusion_bonus(state);
}

/* By which overdrive multiplies that. */
static inline int32_t overdrive_burn_multiplier(const struct overdrive *state)
{
    return overdrive_tuning(state)->overdrive.multiplier + overdrive_shared_level(state, UPGRADE_REDLINE) +
           overdrive_fusion_bonus(state);
}

static inline bool overdrive_energy_is_low(const struct overdrive *state)
{
    return overdrive_in_combat(state) && !overdrive_in_bonus(state) &&
           state->energy < overdrive_tuning(state)->energy.low;
}

/* The bar is full, and waits for the button. */
static inline bool overdrive_is_ready(const struct overdrive *state)
{
    return state->energy == FULL_ENERGY && state->overdrive == 0 &&
           overdrive_tuning(state)->overdrive.ignition == IGNITION_BY_BUTTON;
}

static inline int32_t overdrive_rage_ticks(const struct overdrive *state)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    return state->boss.hatched ? tuning->routes->hatching_ticks : tuning->boss.rage_ticks;
}

/* The bar will soon ignite by itself, and does so at once if a ship is hit. */
static inline bool overdrive_is_overcharged(const struct overdrive *state)
{
    return state->overcharge >= overdrive_tuning(state)->overdrive.full_overcharge;
}

static inline bool overdrive_would_be_white_hot(const struct overdrive *state)
{
    return state->overcharge > overdrive_tuning(state)->overdrive.white_heat;
}

/* A fight that drags on: from here only wounding the boss gives energy or points. */
static inline bool overdrive_boss_is_weary(const struct overdrive *state)
{
    return state->act == ACT_BOSS && state->boss.fought >= overdrive_tuning(state)->boss.patience_ticks;
}

/* Whether the attack that it winds up for is fire, and not its own body. */
static inline bool overdrive_will_bomb(const struct alien *alien)
{
    const int32_t kind = alien->body.kind;
    return kind == SAUCER || kind == CRAB || kind == SERPENT || kind == JELLY || kind == PHANTOM ||
           kind == CARRIER || kind == MINE || kind == PRISM || kind == BUD || kind == DRAKE ||
           (kind == GEMINI && !alien->widowed) ||
           (alien->on_path && (kind == BAT || kind == PENGUIN || kind == FROG));
}

/* Gemini pair off in the order in which their squadron flies. */
static inline bool alien_is_twin(const struct alien *gemini, const struct alien *other)
{
    return other->body.kind == GEMINI && other->squad == gemini->squad && other->member != gemini->member &&
           other->member / 2 == gemini->member / 2;
}

static inline struct box overdrive_beam_box(const struct overdrive *state, const struct ship *ship)
{
    const fixed nose = ship->body.at.y - ship->body.size.y;
    return (struct box){{ship->body.at.x, nose / 2}, {overdrive_tuning(state)->gun.beam_width, nose}};
}

/* From the edge of a ship's hitbox. */
static inline fixed overdrive_graze_reach(const struct overdrive *state, const struct ship *ship)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    if (ship->upgrades[UPGRADE_DAREDEVIL] && tuning->gun.daredevil_shards)
        return tuning->energy.daredevil_reach;
    return tuning->energy.graze_reach[ship->upgrades[UPGRADE_WHISKERS]] +
           overdrive_hull(state, ship)->graze_reach;
}

#endif
