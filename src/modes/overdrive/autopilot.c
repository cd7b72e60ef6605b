/* Plays from what a player can see: dodges first, then goes for a pod, sparks, or something to shoot. */
#include "modes/overdrive/rules/rules.h"
#include "modes/overdrive/views.h"
#include "sim/pilot.h"

enum { HORIZON = 56, MARGIN = 34, THREAT_Y = 900 };

struct wish {
    fixed x;
    int32_t cost; /* roughly, ticks until it pays */
};

static void consider(struct wish *best, fixed x, int32_t cost)
{
    if (cost < best->cost)
        *best = (struct wish){x, cost};
}

/* A ray is to the pilot a tall thing that falls, and is on the ships' row for as long as the ray burns. */
static void avoid_ray(struct pilot *pilot, const struct ray *ray)
{
    enum { FALL = 20, LANE_TICKS = 24, EARLY = 8 };
    const int32_t wait = max_of(0, ray->warning - EARLY);
    const int32_t lasts = max_of(ray->burning, LANE_TICKS) + EARLY;
    const struct box box = {
        {ray->body.at.x - ray->sweep * ray->warning, FIXED(SHIP_Y - FALL * (wait + lasts / 2))},
        {ray->body.size.x, FIXED(FALL * lasts)}};
    pilot_avoid(pilot, box, (struct vec){ray->sweep, FIXED(FALL)});
}

/* A patch is as a ray that stands still. */
static void avoid_patch(struct pilot *pilot, const struct patch *patch)
{
    avoid_ray(pilot,
              &(struct ray){.body = patch->body, .warning = patch->warning, .burning = patch->lasting});
}

static void avoid_body(struct pilot *pilot, const struct actor *body)
{
    if (body->id != 0 && body->at.y > FIXED(THREAT_Y))
        pilot_avoid(pilot, actor_box(body), body->velocity);
}

static void avoid_threats(const struct overdrive *state, struct pilot *pilot)
{
    EACH (const struct bomb, bomb, state->bombs)
        pilot_avoid(pilot, actor_box(&bomb->body), bomb->body.velocity);
    EACH (const struct ray, ray, state->rays)
        avoid_ray(pilot, ray);
    EACH (const struct patch, patch, state->patches)
        avoid_patch(pilot, patch);
    EACH (const struct part, part, state->boss.parts)
        avoid_body(pilot, &part->body);
    avoid_body(pilot, &state->boss.core);
    EACH (const struct alien, alien, state->aliens)
        avoid_body(pilot, &alien->body);
}

static int32_t ticks_to(const struct ship *ship, fixed x, fixed speed)
{
    return magnitude(x - ship->body.at.x) / speed;
}

static void consider_shooting(const struct overdrive *state, const struct ship *ship,
                              const struct actor *prey, int32_t reluctance, struct wish *best)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    const int32_t flight =
        (ship->body.at.y - prey->at.y) / max_of(FIXED(1), tuning->gun.speed + prey->velocity.y);
    const fixed x = prey->at.x + prey->velocity.x * flight;
    if (flight > 0 && x > 0 && x < FIXED(FIELD_WIDTH))
        consider(best, x, ticks_to(ship, x, overdrive_ship_speed(state, ship)) + flight / 4 + reluctance);
}

static void consider_prey(const struct overdrive *state, const struct ship *ship, struct wish *best)
{
    enum { PLAIN = 24, URGENT = 8, GUARDED = 70, CORE = 40 };
    EACH (const struct alien, alien, state->aliens) {
        const int32_t kind = alien->body.kind;
        const bool urgent =
            kind == MENDER || kind == PRIZE || kind == MINE || kind == SERPENT || kind == PRISM;
        if (alien_is_solid(alien) && alien->body.at.y < FIXED(SHIP_Y - 400))
            consider_shooting(state, ship, &alien->body,
                              alien->guarded ? GUARDED
                              : urgent       ? URGENT
                                             : PLAIN,
                              best);
    }
    EACH (const struct part, part, state->boss.parts)
        consider_shooting(state, ship, &part->body, part->body.kind == PART_MOON ? CORE : PLAIN, best);
    if (state->boss.core.id != 0)
        consider_shooting(state, ship, &state->boss.core, CORE, best);
}

/* Only one that must be started for now, and more readily the emptier the bar is. */
static void consider_sparks(const struct overdrive *state, const struct ship *ship, struct wish *best)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    const fixed reach = tuning->ship.catch_size.x / 3;
    const int32_t plenty = scale(state->energy, 24, FULL_ENERGY);
    EACH (const struct spark, spark, state->sparks) {
        const struct actor *body = &spark->body;
        const fixed x = approach(body->at.x, ship->body.at.x, reach);
        const int32_t lands = (ship->body.at.y - body->at.y) / max_of(tuning->sparks.fall, body->velocity.y);
        const int32_t away = ticks_to(ship, x, overdrive_ship_speed(state, ship));
        if (!spark->drawn && away <= lands + 4 && overdrive_nearest_ship(state, x) == ship)
            consider(best, x, lands - away / 2 + plenty - (body->kind == SPARK_BIG ? 30 : 0));
    }
}

/* Standing still chooses nothing, so it goes a little past what it is already under. */
static fixed with_a_stir(const struct ship *ship, fixed x)
{
    enum { STIR = 60 };
    if (ship->stirred || magnitude(x - ship->offered_at) > FIXED(STIR))
        return x;
    return x + (x < ship->offered_at ? -FIXED(STIR) : FIXED(STIR));
}

/* A ship if it is short of them, or else an upgrade, or else points. */
static fixed favourite_gate(const struct overdrive *state, const struct ship *ship)
{
    enum { FEW_SHIPS = 2 };
    struct wish best = {ship->body.at.x, INT32_MAX};
    EACH (const struct gate, gate, state->route.gates)
        consider(
            &best, gate->body.at.x,
            gate->boon == BOON_SHIP && ship->lives <= FEW_SHIPS ? 0 : BOON_UPGRADE + 1 - (int32_t)gate->boon);
    return with_a_stir(ship, best.x);
}

/* It does not make for a place where the floor is marked, nor past one, but for its nearer edge. */
static fixed short_of_patches(const struct overdrive *state, const struct ship *ship, fixed x)
{
    enum { CLEARANCE = 90, CROSSING_TICKS = 60 };
    EACH (const struct patch, patch, state->patches) {
        const struct actor *body = &patch->body;
        const fixed reach = body->size.x / 2 + FIXED(CLEARANCE);
        const bool at_wall = magnitude(body->at.x - FIELD.centre.x) + reach > FIELD.centre.x;
        const int32_t side = (at_wall ? FIELD.centre.x : ship->body.at.x) < body->at.x ? -1 : 1;
        if ((at_wall || patch->warning < CROSSING_TICKS) && side * (x - body->at.x) < reach)
            x = body->at.x + side * reach;
    }
    return x;
}

int32_t overdrive_liking(const struct overdrive *state, const struct ship *ship, enum upgrade upgrade)
{
    enum { FUSES = 40, GUARDS = 12, ATTACKS = 8, BEGUN = 5, CAN_FUSE = 3, ANY = 1 };
    const struct upgrade_kind *kind = &overdrive_tuning(state)->upgrades[upgrade];
    const enum upgrade fusion = overdrive_fusion_of(state, upgrade);
    if (overdrive_completes(state, ship, upgrade) != NO_UPGRADE)
        return FUSES;
    const int32_t use = upgrade == UPGRADE_SHIELD || upgrade == UPGRADE_SPARE ? GUARDS
                        : kind->traits & CARD_ATTACKS                         ? ATTACKS
                                                                              : ANY;
    return use + ship->family_levels[kind->family] + (ship->upgrades[upgrade] > 0 ? BEGUN : 0) +
           (fusion != NO_UPGRADE ? CAN_FUSE : 0);
}

/* Its cost is less the more it is liked. */
static struct wish favourite_offer(const struct overdrive *state, const struct ship *ship,
                                   struct habits habits)
{
    struct wish best = {ship->body.at.x, INT32_MAX};
    EACH (const struct offer, offer, state->offers)
        if (overdrive_can_take_offer(state, ship, offer))
            consider(&best, offer->body.at.x, -habits.liking(state, ship, offer->upgrade));
    return best;
}

static fixed goal_of(const struct overdrive *state, const struct ship *ship, struct habits habits)
{
    enum { POD_Y = 1200 };
    if (state->act == ACT_OFFER)
        return with_a_stir(ship, favourite_offer(state, ship, habits).x);
    if (state->act == ACT_GATE)
        return favourite_gate(state, ship);
    if (state->pod.id != 0 && state->pod.at.y > FIXED(POD_Y))
        return state->pod.at.x;
    struct wish best = {FIELD.centre.x, INT32_MAX};
    consider_prey(state, ship, &best);
    consider_sparks(state, ship, &best);
    return short_of_patches(state, ship, best.x);
}

/* With many bombs to turn, to escape one, or before a full overcharge does it at a worse moment. */
static bool wants_to_ignite(const struct overdrive *state, const struct ship *ship)
{
    enum { MANY_BOMBS = 7, TOO_LATE_TICKS = 8 };
    if (!overdrive_is_ready(state) || overdrive_in_bonus(state))
        return false;
    EACH (const struct bomb, bomb, state->bombs) {
        const struct vec soon = vec_add(bomb->body.at, vec_scale(bomb->body.velocity, TOO_LATE_TICKS, 1));
        if (box_overlaps((struct box){soon, bomb->body.size}, actor_box(&ship->body)))
            return true;
    }
    const int32_t full = overdrive_tuning(state)->overdrive.full_overcharge;
    return overdrive_has_prey(state) &&
           overdrive_bomb_count(state) >= scale(MANY_BOMBS, full - state->overcharge, full);
}

/* It leaves a watcher time to see the cards. */
static bool wants_card_above(const struct overdrive *state, const struct ship *ship, fixed goal)
{
    enum { LOOKING_TICKS = 140, PRESS_TICKS = 10, NEAR = 150 };
    return overdrive_tuning(state)->offers.by_button && state->act_ticks > LOOKING_TICKS &&
           state->act_ticks / PRESS_TICKS % 2 == 0 && magnitude(goal - ship->body.at.x) < FIXED(NEAR);
}

struct command overdrive_pilot(const struct overdrive *state, int32_t player, struct habits habits)
{
    const struct ship *ship = &state->ships[player];
    struct pilot pilot;
    pilot_begin(&pilot, (struct pilot_view){.self = actor_box(&ship->body),
                                            .speed = {overdrive_ship_speed(state, ship), 0},
                                            .bounds = overdrive_ship_lane(state),
                                            .margin = FIXED(MARGIN),
                                            .horizon = HORIZON});
    if (!overdrive_in_bonus(state))
        avoid_threats(state, &pilot);
    const fixed goal = goal_of(state, ship, habits);
    struct command command = pilot_steer(&pilot, (struct vec){goal, ship->body.at.y});
    command.held[ACTION_FIRE] = true;
    command.held[ACTION_SKILL1] = overdrive_is_choosing(state)
                                      ? wants_card_above(state, ship, goal)
                                      : !habits.never_ignites && wants_to_ignite(state, ship);
    command.held[ACTION_SKILL2] = overdrive_can_reroll(state) && state->act_ticks > SECONDS(1) &&
                                  favourite_offer(state, ship, habits).cost >= 0;
    return command;
}

struct command overdrive_autopilot(const void *memory, int32_t player)
{
    return overdrive_pilot(memory, player, (struct habits){.liking = overdrive_liking});
}
