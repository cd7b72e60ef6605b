/* Enemy fire: bombs and rays. */
#include "modes/overdrive/rules/rules.h"

enum { MOST_TURNS_SHOWN = 16 };

static int32_t bomb_pace(const struct overdrive *state)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    int32_t pace = overdrive_pace(state);
    if (overdrive_shared_level(state, UPGRADE_SLOW_FIELD))
        pace = percent_of(pace, tuning->bombs.slow_percent);
    if (overdrive_shared_level(state, UPGRADE_GREED))
        pace = percent_of(pace, tuning->bombs.greed_pace);
    return overdrive_has_twist(state, TWIST_FAST_BOMBS) ? percent_of(pace, tuning->twists.bomb_pace) : pace;
}

struct bomb *overdrive_drop_bomb(struct overdrive *state, enum bomb_kind kind, struct vec from, fixed x)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    const int32_t pace = bomb_pace(state);
    const fixed speed = tuning->bombs.speeds[kind];
    const fixed drift = scale(x - from.x, speed, max_of(FIXED(SHIP_Y) - from.y, speed));
    struct bomb *bomb = VACANCY_IN(state->bombs, tuning->pools.bombs);
    if (!bomb)
        return NULL;
    /* One that came in flat could not be dodged along the floor. */
    const struct vec velocity = {clamp(drift, -tuning->bombs.most_drift, tuning->bombs.most_drift), speed};
    const struct actor body = {.kind = (int32_t)kind,
                               .at = from,
                               .velocity = vec_scale(velocity, pace, 100),
                               .size = tuning->bombs.sizes[kind]};
    *bomb = (struct bomb){.body = actor_born(&state->game, body)};
    overdrive_heat_bomb(state, bomb);
    return bomb;
}

void overdrive_drop_fan(struct overdrive *state, struct vec from, fixed x, int32_t count)
{
    overdrive_drop_spread(state, from, x, count, overdrive_tuning(state)->bombs.fan_gap);
}

void overdrive_drop_spread(struct overdrive *state, struct vec from, fixed x, int32_t count, fixed gap)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    /* Those that could not slant so far are left out, or they would close the gaps. */
    const fixed widest =
        scale(FIXED(SHIP_Y) - from.y, tuning->bombs.most_drift, tuning->bombs.speeds[BOMB_BALL]);
    for (int32_t i = 0; i < count; i++) {
        const fixed landing = x + (2 * i - count + 1) * gap / 2;
        if (magnitude(landing - from.x) <= widest)
            overdrive_drop_bomb(state, BOMB_BALL, from, landing);
    }
}

void overdrive_turn_bomb(struct overdrive *state, struct bomb *bomb)
{
    actor_kill(&bomb->body, &state->game, POOL(state->struck.bombs));
    if (!overdrive_boss_is_weary(state))
        overdrive_drop_sparks(state, bomb->body.at, 1);
}

/* By a ship in overdrive, or by its beam. */
static bool is_burnt(const struct overdrive *state, const struct actor *bomb)
{
    EACH_SHIP (const struct ship, ship, state)
        if (ship->state == SHIP_FLYING &&
            ((state->overdrive > 0 && !overdrive_has_rule(state, HEAT_NO_AURA) &&
              rough_length(vec_sub(bomb->at, ship->body.at)) < overdrive_tuning(state)->overdrive.aura) ||
             (ship->beam_ticks > 0 && box_overlaps(actor_box(bomb), overdrive_beam_box(state, ship)))))
            return true;
    return false;
}

void overdrive_move_bombs(struct overdrive *state, struct events *events)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    EACH (struct bomb, bomb, state->bombs) {
        struct actor *body = &bomb->body;
        if (body->timer > 0) {
            body->timer--;
            continue;
        }
        if (bomb->seeks)
            overdrive_seek(state, bomb);

        actor_move(body);
        if (body->kind == BOMB_SHELL && body->at.y >= tuning->bombs.shell_y) {
            const struct vec at = body->at;
            if (actor_kill(body, &state->game, POOL(state->struck.bombs)))
                events_add(events, EVENT_BURST, at);
            overdrive_drop_fan(state, at, at.x, tuning->bombs.shell_fragments);
        } else if (!box_overlaps(actor_box(body), FIELD)) {
            actor_remove(body);
        } else if (is_burnt(state, body)) {
            overdrive_turn_bomb(state, bomb);
            events_add(events, EVENT_BOMB_TURNED, body->at);
        } else if (!overdrive_throw_back(state, bomb, events) &&
                   body->at.y > FIXED(SHIP_Y) - 2 * body->size.y) {
            bomb->grazed = overdrive_meet_ships(state, (struct culprit){.body = *body, .salvo = bomb->salvo},
                                                bomb->grazed, HARM_BOMB, events);
        }
    }
}

static struct ray *add_ray(struct overdrive *state, enum ray_kind kind, const struct actor *source, fixed x,
                           fixed width)
{
    struct ray *ray = VACANCY(state->rays);
    if (!ray)
        return NULL;
    const struct actor body = {.kind = (int32_t)kind,
                               .at = {x, FIXED(SHIP_Y)},
                               .size = {width, overdrive_tuning(state)->ship.size.y}};
    *ray = (struct ray){.body = actor_born(&state->game, body), .from = source->at, .source = source->id};
    return ray;
}

struct ray *overdrive_cast_ray(struct overdrive *state, const struct actor *source, fixed x,
                               struct events *events)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    struct ray *ray = add_ray(state, RAY_BEAM, source, x, tuning->bombs.ray_width);
    if (ray) {
        ray->warning =
            max_of(tuning->bombs.least_warning, scale(tuning->bombs.ray_warning, 100, overdrive_pace(state)));
        ray->burning = tuning->bombs.ray_burning;
        events_add(events, EVENT_RAY_WARNING, ray->body.at);
    }
    return ray;
}

struct ray *overdrive_show_lane(struct overdrive *state, const struct actor *source, fixed x, int32_t ticks,
                                struct events *events)
{
    struct ray *ray = add_ray(state, RAY_LANE, source, x, source->size.x);
    if (ray) {
        ray->warning = ticks;
        events_add(events, EVENT_RAY_WARNING, ray->body.at);
    }
    return ray;
}

static const struct actor *source_of(const struct overdrive *state, const struct ray *ray)
{
    EACH (const struct part, part, state->boss.parts)
        if (part->body.id == ray->source)
            return &part->body;
    EACH (const struct alien, alien, state->aliens)
        if (alien->body.id == ray->source)
            return &alien->body;
    return state->boss.core.id == ray->source ? &state->boss.core : NULL;
}

void overdrive_move_rays(struct overdrive *state, struct events *events)
{
    EACH (struct ray, ray, state->rays) {
        const struct actor *source = source_of(state, ray);
        if (!source || (ray->warning == 0 && (ray->body.kind == RAY_LANE || ray->burning == 0))) {
            actor_remove(&ray->body);
            continue;
        }
        ray->from = source->at;
        ray->body.velocity.x = ray->warning > 0 ? 0 : ray->sweep;
        actor_move(&ray->body);
        if (ray->warning == 0) {
            ray->burning--;
            ray->grazed = overdrive_meet_ships(state, (struct culprit){.body = ray->body, .from = ray->from},
                                               ray->grazed, HARM_RAY, events);
        } else if (--ray->warning == 0 && ray->body.kind == RAY_BEAM) {
            events_add(events, EVENT_RAY, ray->body.at);
        }
    }
}

int32_t overdrive_bomb_count(const struct overdrive *state)
{
    int32_t count = 0;
    EACH (const struct bomb, bomb, state->bombs)
        count++;
    return count;
}

/* Lanes stay, since what they warn of is still coming. */
void overdrive_clear_fire(struct overdrive *state)
{
    struct cleared_sky *cleared = &state->cleared;
    cleared->count = 0;
    EACH (struct bomb, bomb, state->bombs) {
        if (cleared->count < MAX_FROZEN)
            cleared->bombs[cleared->count++] = bomb->body.at;
        actor_kill(&bomb->body, &state->game, POOL(state->struck.bombs));
    }
    EACH (struct ray, ray, state->rays)
        if (ray->body.kind == RAY_BEAM)
            actor_remove(&ray->body);
    EACH (struct patch, patch, state->patches)
        actor_remove(&patch->body);
}

void overdrive_turn_bombs(struct overdrive *state, struct events *events)
{
    int32_t turned = 0;
    EACH (const struct bomb, bomb, state->bombs) {
        overdrive_drop_sparks(state, bomb->body.at, 1);
        if (turned++ < MOST_TURNS_SHOWN)
            events_add(events, EVENT_BOMB_TURNED, bomb->body.at);
    }
    overdrive_clear_fire(state);
}
