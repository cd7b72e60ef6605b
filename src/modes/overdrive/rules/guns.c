/* What a ship fires, by its upgrades. */
#include "modes/overdrive/rules/rules.h"

#include "sim/motion.h"

enum { MUZZLE_TICKS = 3 };

static int32_t damage_of(const struct overdrive *state, const struct ship *ship)
{
    return 1 + ship->upgrades[UPGRADE_FURNACE] + (state->overdrive > 0 && state->white_hot);
}

static void shoot(struct overdrive *state, const struct ship *ship, enum shot_kind kind, fixed x, fixed drift)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    struct shot *shot = VACANCY(state->shots);
    if (!shot)
        return;
    const struct actor body = {.kind = (int32_t)kind,
                               .at = {x, ship->body.at.y - ship->body.size.y},
                               .velocity = {drift, -tuning->gun.speed},
                               .size = tuning->gun.size,
                               .hp = damage_of(state, ship)};
    *shot = (struct shot){.body = actor_born(&state->game, body),
                          .player = (int8_t)(ship - state->ships),
                          .pierces = (int8_t)(ship->upgrades[UPGRADE_PIERCE] + (state->overdrive > 0)),
                          .ricochets = (int8_t)ship->upgrades[UPGRADE_RICOCHET],
                          .flak = ship->upgrades[UPGRADE_FLAK] && kind == SHOT_BOLT &&
                                  ship->volleys % tuning->gun.flak_every == 0,
                          .guided = (int8_t)ship->upgrades[UPGRADE_GUIDED]};
}

/* Drones and wing guns join only some volleys. */
static void fire_volley(struct overdrive *state, struct ship *ship)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    const int32_t barrels = 1 + ship->upgrades[UPGRADE_TWIN];
    const fixed x = ship->body.at.x;
    const bool drones_fire = (ship->volleys + 1) % tuning->gun.drone_every == 0;
    for (int32_t barrel = 0; barrel < barrels; barrel++)
        shoot(state, ship, SHOT_BOLT, x + (2 * barrel - barrels + 1) * tuning->gun.barrel_gap / 2, 0);
    if (ship->upgrades[UPGRADE_SPREAD] > ship->volleys % tuning->gun.spread_every)
        for (int32_t side = -1; side <= 1; side += 2)
            shoot(state, ship, SHOT_SIDE, x + side * tuning->gun.barrel_gap, side * tuning->gun.side_drift);
    for (int32_t drone = 0; drones_fire && drone < ship->upgrades[UPGRADE_DRONE]; drone++)
        shoot(state, ship, SHOT_DRONE, ship->drones[drone].x, 0);
}

static void run_beam(struct overdrive *state, struct ship *ship, bool wanted, struct events *events)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    const int32_t period = tuning->gun.beam_period[ship->upgrades[UPGRADE_BEAM]];
    if (ship->beam_ticks > 0) {
        if (ship->beam_ticks-- % tuning->gun.beam_pulse == 0 &&
            !game_guesses(&state->game, (int32_t)(ship - state->ships)))
            overdrive_hurt_all(state, overdrive_beam_box(state, ship),
                               tuning->gun.beam_damage * damage_of(state, ship),
                               (int32_t)(ship - state->ships), events);
        return;
    }
    ship->beam_charge = min_of(ship->beam_charge + (state->overdrive > 0 ? 2 : 1), period);
    if (ship->beam_charge == period && wanted && overdrive_in_combat(state)) {
        ship->beam_charge = 0;
        ship->beam_ticks = tuning->gun.beam_ticks;
        events_add(events, EVENT_BEAM, ship->body.at);
    }
}

void overdrive_fire(struct overdrive *state, struct ship *ship, bool wanted, struct events *events)
{
    const int32_t period = overdrive_tuning(state)->gun.rapid_period[ship->upgrades[UPGRADE_RAPID]];
    if (ship->upgrades[UPGRADE_BEAM] > 0)
        run_beam(state, ship, wanted, events);
    if (!cooldown_use(&ship->cooldown, wanted, state->overdrive > 0 ? (period + 1) / 2 : period))
        return;
    fire_volley(state, ship);
    ship->volleys++;
    ship->muzzle = MUZZLE_TICKS;
    events_add(events, EVENT_SHOT, ship->body.at);
}

static void prefer_nearer(const struct actor **best, const struct actor *other, struct vec from,
                          uint32_t spared)
{
    if (other->id != 0 && other->id != spared &&
        (!*best || rough_length(vec_sub(other->at, from)) < rough_length(vec_sub((*best)->at, from))))
        *best = other;
}

void overdrive_throw_shard(struct overdrive *state, int32_t player, struct vec from, uint32_t spared,
                           int32_t ricochets)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    const struct actor *prey = NULL;
    EACH (const struct alien, alien, state->aliens)
        if (alien_is_solid(alien))
            prefer_nearer(&prey, &alien->body, from, spared);
    EACH (const struct part, part, state->boss.parts)
        prefer_nearer(&prey, &part->body, from, spared);
    prefer_nearer(&prey, &state->boss.core, from, spared);
    int32_t shards = 0;
    EACH (const struct shot, other, state->shots)
        shards += other->body.kind == SHOT_SHARD;
    struct shot *shot = VACANCY(state->shots);
    if (!prey || !shot || shards >= tuning->gun.most_shards)
        return;
    const struct actor body = {.kind = SHOT_SHARD,
                               .at = from,
                               .velocity = motion_lead(from, prey, tuning->gun.shard_speed),
                               .size = tuning->gun.shard_size,
                               .hp = damage_of(state, &state->ships[player])};
    *shot = (struct shot){.body = actor_born(&state->game, body),
                          .last_hit = spared,
                          .player = (int8_t)player,
                          .ricochets = (int8_t)ricochets};
}

int32_t overdrive_firepower(const struct overdrive *state)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);

    int32_t total = 0;
    EACH_SHIP (const struct ship, ship, state) {
        const int32_t *has = ship->upgrades;
        const int32_t guns = 100 * (1 + has[UPGRADE_TWIN]) + tuning->boss.spread_power * has[UPGRADE_SPREAD] +
                             tuning->boss.drone_power * has[UPGRADE_DRONE];
        const int32_t shots = percent_of(guns, 100 + tuning->boss.rapid_power * has[UPGRADE_RAPID]);
        total += ship->state == SHIP_OUT
                     ? 0
                     : (shots + tuning->boss.beam_power * has[UPGRADE_BEAM]) * damage_of(state, ship);
    }
    return total;
}
