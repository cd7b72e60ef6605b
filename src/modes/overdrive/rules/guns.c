/* What a ship fires, by its upgrades. */
#include "modes/overdrive/rules/rules.h"

#include "sim/motion.h"

enum { MUZZLE_TICKS = 3 };

static int32_t damage_of(const struct overdrive *state, struct ship *ship, int32_t plain)
{
    return overdrive_damage(state, ship, FAMILY_GUN, plain * (1 + ship->upgrades[UPGRADE_FURNACE]));
}

static bool fires_flak(const struct overdrive *state, const struct ship *ship)
{
    const int32_t level = ship->upgrades[UPGRADE_FLAK];
    return overdrive_has_twist(state, TWIST_CLAY_PIGEONS) ||
           (level > 0 && ship->volleys % overdrive_tuning(state)->gun.flak_every[level] == 0);
}

static void shoot(struct overdrive *state, struct ship *ship, enum shot_kind kind, fixed x, fixed drift)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    const struct hull *hull = overdrive_hull(state, ship);
    struct shot *shot = VACANCY_IN(state->shots, tuning->pools.shots);
    if (!shot)
        return;
    const int32_t furnace = 1 + ship->upgrades[UPGRADE_FURNACE];
    const int32_t damage =
        kind == SHOT_DRONE
            ? overdrive_damage(state, ship, FAMILY_HELPER, tuning->gun.drone_damage * hull->damage * furnace)
            : damage_of(state, ship, kind == SHOT_STING ? hull->stings.damage : hull->damage);
    const fixed swerve = overdrive_has_twist(state, TWIST_SWERVE)
                             ? percent_of(ship->body.velocity.x, tuning->twists.swerve_percent)
                             : 0;
    const struct actor body = {.kind = (int32_t)kind,
                               .at = {x, ship->body.at.y - ship->body.size.y},
                               .velocity = {drift + swerve, -tuning->gun.speed},
                               .size = tuning->gun.size,
                               .hp = damage};
    *shot = (struct shot){
        .body = actor_born(&state->game, body),
        .player = (int8_t)(ship - state->ships),
        .pierces = (int8_t)(hull->pierces + ship->upgrades[UPGRADE_PIERCE] + (state->overdrive > 0)),
        .ricochets = (int8_t)ship->upgrades[UPGRADE_RICOCHET],
        .flak = (kind == SHOT_BOLT || kind == SHOT_STING) && fires_flak(state, ship),
        .guided = (int8_t)ship->upgrades[UPGRADE_GUIDED]};
}

/* A flock fires in place of the barrels. Drones and wing guns join only some volleys. */
static void fire_volley(struct overdrive *state, struct ship *ship)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    const int32_t flock = overdrive_flock_size(state, ship);
    const int32_t barrels = flock > 0 ? 0 : 1 + ship->upgrades[UPGRADE_TWIN];
    const enum shot_kind kind = ship->stings > 0 ? SHOT_STING : SHOT_BOLT;
    const fixed x = ship->body.at.x;
    const bool drones_fire = (ship->volleys + 1) % tuning->gun.drone_every == 0;
    ship->stings -= ship->stings > 0;
    for (int32_t barrel = 0; barrel < barrels; barrel++)
        shoot(state, ship, kind, x + (2 * barrel - barrels + 1) * tuning->gun.barrel_gap / 2, 0);
    for (int32_t drone = 0; drone < flock; drone++)
        shoot(state, ship, kind, ship->flock[drone], 0);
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
        if (ship->beam_ticks-- % tuning->gun.beam_pulse != 0 ||
            game_guesses(&state->game, (int32_t)(ship - state->ships)))
            return;
        overdrive_hurt_all(state, overdrive_beam_box(state, ship),
                           damage_of(state, ship, tuning->gun.beam_damage), (int32_t)(ship - state->ships),
                           events);
        overdrive_trigger(state, ship, TRIGGER_BEAM, 1, ship->body.at, events);
        return;
    }
    ship->beam_charge = min_of(ship->beam_charge + overdrive_weapon_ticks(state, ship), period);
    if (ship->beam_charge == period && wanted && overdrive_in_combat(state)) {
        ship->beam_charge = 0;
        ship->beam_ticks = tuning->gun.beam_ticks;
        events_add(events, EVENT_BEAM, ship->body.at);
    }
}

static int32_t period_of(const struct overdrive *state, const struct ship *ship)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    int32_t percent = ship->stings > 0 ? 100 : overdrive_hull(state, ship)->period_percent;
    percent = percent_of(percent, tuning->gun.twin_percent[ship->upgrades[UPGRADE_TWIN]]);
    if (overdrive_is_dug_in(state, ship))
        percent = percent_of(percent, tuning->gun.siege_percent[ship->upgrades[UPGRADE_SIEGE]]);
    if (overdrive_has_twist(state, TWIST_RUN_AND_GUN))
        percent = percent_of(percent, tuning->twists.running_period);
    const int32_t period = percent_of(tuning->gun.rapid_period[ship->upgrades[UPGRADE_RAPID]], percent);
    const int32_t rate = overdrive_weapon_ticks(state, ship);
    /* Each drone of a flock counts as half a barrel. */
    const int32_t least = tuning->gun.least_period * (overdrive_flock_size(state, ship) > 0 ? 2 : 1);
    return max_of(least, (period + rate - 1) / rate);
}

void overdrive_fire(struct overdrive *state, struct ship *ship, bool wanted, struct events *events)
{
    if (overdrive_has_twist(state, TWIST_RUN_AND_GUN))
        wanted &= ship->still < overdrive_tuning(state)->twists.running_ticks;
    if (ship->upgrades[UPGRADE_BEAM] > 0)
        run_beam(state, ship, wanted, events);
    if (!cooldown_use(&ship->cooldown, wanted, period_of(state, ship)))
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
    struct shot *shot = VACANCY_IN(state->shots, tuning->pools.shots);
    if (!prey || !shot || shards >= tuning->gun.most_shards)
        return;
    const struct actor body = {.kind = SHOT_SHARD,
                               .at = from,
                               .velocity = motion_lead(from, prey, tuning->gun.shard_speed),
                               .size = tuning->gun.shard_size,
                               .hp = damage_of(state, &state->ships[player], 1)};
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
                     : (shots + tuning->boss.beam_power * has[UPGRADE_BEAM]) * (1 + has[UPGRADE_FURNACE]);
    }
    return total;
}
