/* The weapons that upgrades fit. Each counts one kind of trigger, and at its number has one effect. */
#include "modes/overdrive/rules/rules.h"

/* One use of a weapon. */
struct firing {
    struct ship *ship;
    int32_t player;
    enum upgrade upgrade;
    const struct weapon *weapon;
    int32_t count;
    struct vec at;
};

int32_t overdrive_weapon_damage(struct overdrive *state, int32_t player, enum upgrade upgrade)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    const struct upgrade_kind *kind = &tuning->upgrades[upgrade];
    struct ship *ship = &state->ships[player];
    enum family family = kind->family;
    /* A fusion belongs to the families of both its parts. */
    for (size_t i = 0; overdrive_is_fusion(kind) && i < COUNT_OF(kind->of); i++)
        if (ship->family_levels[tuning->upgrades[kind->of[i]].family] > ship->family_levels[family])
            family = tuning->upgrades[kind->of[i]].family;
    return overdrive_damage(state, ship, family, tuning->weapons[upgrade].damage);
}

struct shot *overdrive_launch(struct overdrive *state, int32_t player, enum upgrade upgrade, struct vec from,
                              struct vec velocity)
{
    const struct weapon *weapon = &overdrive_tuning(state)->weapons[upgrade];
    struct shot *shot = VACANCY_IN(state->shots, overdrive_tuning(state)->pools.shots);
    if (!shot)
        return NULL;
    const struct actor body = {.kind = SHOT_WEAPON,
                               .at = from,
                               .velocity = velocity,
                               .size = weapon->shot.size,
                               .hp = overdrive_weapon_damage(state, player, upgrade)};
    *shot = (struct shot){.body = actor_born(&state->game, body),
                          .weapon = upgrade,
                          .player = (int8_t)player,
                          .pierces = (int8_t)weapon->shot.pierces};
    return shot;
}

static struct arc *show_arc(struct overdrive *state, enum upgrade weapon, struct vec from, struct vec to)
{
    struct arc *arc = &state->arcs[state->arcs_made++ % MAX_ARCS];
    *arc = (struct arc){from, to, weapon, state->game.tick, SPECIES_COUNT};
    return arc;
}

/* From the middle of a fan, in half steps. */
static int32_t place_in_fan(int32_t index, int32_t count)
{
    return 2 * index - count + 1;
}

/* A long run of sparks or bombs sets off no more than the screen can show. */
static bool sky_is_full(const struct overdrive *state, const struct firing *firing)
{
    int32_t flying = 0;
    EACH (const struct shot, shot, state->shots)
        if (shot->body.kind >= SHOT_WEAPON && shot->weapon == firing->upgrade)
            flying += shot->body.kind == SHOT_WEAPON ? max_of(1, firing->weapon->shot.stars) : 1;
    return flying >= overdrive_tuning(state)->gun.most_of_a_weapon;
}

static bool fire_shots(struct overdrive *state, const struct firing *firing)
{
    const struct vec from = {firing->at.x, min_of(firing->at.y, FIXED(SHIP_Y))};
    if (sky_is_full(state, firing))
        return false;
    /* A cloud has depth. */
    for (int32_t i = 0; i < firing->count; i++)
        overdrive_launch(state, firing->player, firing->upgrade, from,
                         (struct vec){place_in_fan(i, firing->count) * firing->weapon->shot.fan / 2,
                                      -percent_of(firing->weapon->shot.speed,
                                                  100 + i * 2 % 3 * firing->weapon->shot.stagger)});
    return true;
}

static void strike_in_turn(struct overdrive *state, const struct firing *firing, struct targets *targets,
                           struct vec from, struct events *events)
{
    for (int32_t i = 0; i < firing->count; i++) {
        const struct target *nearest = overdrive_nearest_target(targets, from, 0);
        if (!nearest)
            return;
        const struct target target = *nearest;
        const struct vec to = target.body->at;
        const bool pays = target.alien && !target.alien->worthless;
        targets->list[nearest - targets->list] = targets->list[--targets->count];
        const enum species species = (enum species)target.body->kind;
        const uint32_t id = target.body->id;
        struct arc *arc = show_arc(state, firing->upgrade, from, to);
        overdrive_hurt_target(state, &target, overdrive_weapon_damage(state, firing->player, firing->upgrade),
                              firing->player, events);
        if (firing->weapon->effect == EFFECT_GOLD && pays && target.body->id != id) {
            arc->statue = species;
            overdrive_drop_sparks(state, to, overdrive_tuning(state)->sparks.big_worth);
            events_add_points(
                events, EVENT_GOLD, to,
                overdrive_earn_from(state, SOURCE_GRAZES, overdrive_tuning(state)->points.gold));
        }
        from = to;
    }
}

/* They close like a fan while the beam lasts. */
static void fire_rays(struct overdrive *state, const struct firing *firing, const struct targets *targets,
                      struct events *events)
{
    const int32_t beam_ticks = overdrive_tuning(state)->gun.beam_ticks;
    const fixed fan = scale(firing->weapon->shot.fan, beam_ticks + firing->ship->beam_ticks, 2 * beam_ticks);
    const struct vec from = firing->at;
    for (int32_t i = 0; i < firing->count; i++) {
        const int32_t place = place_in_fan(i, firing->count);
        const fixed slant = (place + sign_of(place)) * fan / 2;
        show_arc(state, firing->upgrade, from, (struct vec){from.x + slant, 0});
        EACH_TARGET(target, targets)
        {
            const fixed x = from.x + scale(slant, from.y - target->body->at.y, from.y);
            if (magnitude(x - target->body->at.x) < (firing->weapon->shot.size.x + target->body->size.x) / 2)
                overdrive_hurt_target(state, target,
                                      overdrive_weapon_damage(state, firing->player, firing->upgrade),
                                      firing->player, events);
        }
    }
}

/* False, with nothing spent, when there is nothing to hit. */
static bool fire_at_targets(struct overdrive *state, struct firing *firing, struct events *events)
{
    enum { METEOR_SLANT = 300 };
    struct targets targets;
    overdrive_gather(state, &targets);
    if (firing->weapon->effect == EFFECT_RAYS) {
        fire_rays(state, firing, &targets, events);
        return true;
    }
    if (targets.count == 0)
        return false;
    const struct vec any =
        targets.list[random_between(&state->game.random, 0, (int32_t)targets.count - 1)].body->at;
    switch (firing->weapon->effect) {
    case EFFECT_METEOR:
        firing->at =
            (struct vec){approach(any.x, FIELD.size.x * (any.x < FIELD.centre.x), FIXED(METEOR_SLANT)), 0};
        overdrive_launch(state, firing->player, firing->upgrade, firing->at,
                         step_towards(firing->at, any, firing->weapon->shot.speed));
        break;
    case EFFECT_SUN:
        firing->at = any;
        overdrive_weapon_blast(state, firing->player, firing->upgrade, any, events);
        break;
    case EFFECT_THUNDER:
        firing->at = (struct vec){any.x, 0};
        strike_in_turn(state, firing, &targets, firing->at, events);
        break;
    default:
        strike_in_turn(state, firing, &targets, firing->at, events);
    }
    return true;
}

static bool fire(struct overdrive *state, struct firing *firing, struct events *events)
{
    switch (firing->weapon->effect) {
    case EFFECT_SHOTS:
        return fire_shots(state, firing);
    case EFFECT_HELPER:
        return overdrive_send_helper(state, firing->player, firing->upgrade);
    case EFFECT_SPARKS:
        if (overdrive_boss_is_weary(state))
            return false;
        overdrive_drop_sparks(state, vec_add(firing->ship->body.at, VEC(0, -300)), firing->count);
        overdrive_extend_chain(state, 1, firing->at, events);
        return true;
    case EFFECT_HASTE:
        firing->ship->haste = firing->count;
        return true;
    case EFFECT_STASIS:
        state->stasis = firing->count;
        return true;
    default:
        return fire_at_targets(state, firing, events);
    }
}

void overdrive_trigger(struct overdrive *state, struct ship *ship, enum trigger trigger, int32_t times,
                       struct vec at, struct events *events)
{
    const struct weapon *weapons = overdrive_tuning(state)->weapons;
    for (int32_t i = 0; i < ship->weapon_count; i++) {
        struct fitted_weapon *fitted = &ship->weapons[i];
        const struct weapon *weapon = &weapons[fitted->upgrade];
        if (weapon->trigger != trigger || !overdrive_in_combat(state) ||
            game_guesses(&state->game, (int32_t)(ship - state->ships)))
            continue;
        const int32_t level = ship->upgrades[fitted->upgrade];
        const int32_t every = weapon->every[level];
        bool heard = false;
        for (fitted->charge += times; fitted->charge >= every;) {
            struct firing firing = {ship,   (int32_t)(ship - state->ships), fitted->upgrade,
                                    weapon, weapon->count[level],           at};
            fitted->charge -= every;
            if (fire(state, &firing, events) && !heard) {
                events_add(events, weapon->event, firing.at);
                heard = true;
            }
        }
    }
}

void overdrive_run_weapons(struct overdrive *state, struct ship *ship, struct events *events)
{
    const int32_t ticks = overdrive_weapon_ticks(state, ship);
    const struct vec nose = {ship->body.at.x, ship->body.at.y - ship->body.size.y};
    overdrive_trigger(state, ship, TRIGGER_TICK, ticks, nose, events);
    if (overdrive_is_dug_in(state, ship))
        overdrive_trigger(state, ship, TRIGGER_STILL, ticks, nose, events);
    if (state->energy >= overdrive_tuning(state)->energy.high && state->overdrive == 0)
        overdrive_trigger(state, ship, TRIGGER_CHARGED, ticks, nose, events);
    if (state->overdrive > 0)
        overdrive_trigger(state, ship, TRIGGER_BURNING, ticks, nose, events);
}

void overdrive_weapon_blast(struct overdrive *state, int32_t player, enum upgrade upgrade, struct vec at,
                            struct events *events)
{
    const fixed width = overdrive_tuning(state)->weapons[upgrade].blast;
    if (width == 0)
        return;
    const struct actor body = {.kind = BLAST_WEAPON,
                               .at = at,
                               .size = {width, width},
                               .hp = overdrive_weapon_damage(state, player, upgrade)};
    overdrive_set_off(state, (struct blast){body, player, upgrade}, events);
}
