/* Prisms and penguins, buds and frogs, gemini and drakes. */
#include "modes/overdrive/rules/rules.h"

static struct vec beneath(const struct alien *alien)
{
    return (struct vec){alien->body.at.x, alien->body.at.y + alien->body.size.y / 2};
}

static void drop(struct overdrive *state, const struct alien *alien, int32_t count, fixed gap,
                 struct events *events)
{
    const struct vec from = beneath(alien);
    if (!alien_is_solid(alien) || from.y > overdrive_tuning(state)->aliens.thief_y)
        return;
    overdrive_drop_spread(state, from, from.x, count, gap);
    events_add(events, EVENT_BOMB, from);
}

/* A drake holds its fire while the floor is crowded, or the shade is needed. */
bool overdrive_native_is_ready(const struct overdrive *state, const struct alien *alien)
{
    if (alien->body.kind == DRAKE)
        return overdrive_patch_count(state, PATCH_FLARE) == 0 &&
               overdrive_patch_count(state, PATCH_BONFIRE) < overdrive_routes(state)->natives.most_bonfires;
    return alien->body.kind != BUD || alien->bloomed;
}

/* It leaves a bomb where it sat, and goes towards the middle or back to its place. */
static void begin_leap(struct overdrive *state, struct alien *frog, struct events *events)
{
    const fixed leap = overdrive_routes(state)->natives.leap.x;
    if (overdrive_bomb_count(state) < overdrive_difficulty(state)->most_bombs)
        drop(state, frog, 1, 0, events);
    frog->shift = frog->shift != 0 ? 0 : frog->body.at.x < FIELD.centre.x ? leap : -leap;
    alien_enter(frog, ALIEN_LEAPING);
    events_add(events, EVENT_LEAP, frog->body.at);
}

static void begin_slide(const struct overdrive *state, struct alien *penguin, struct events *events)
{
    const struct vec slide = overdrive_routes(state)->natives.slide;
    penguin->body.velocity = (struct vec){penguin->body.at.x < FIELD.centre.x ? slide.x : -slide.x, slide.y};
    alien_enter(penguin, ALIEN_SLIDING);
    events_add(events, EVENT_SLIDE, penguin->body.at);
}

static void breathe_fire(struct overdrive *state, const struct alien *drake, struct events *events)
{
    if (!alien_is_solid(drake) || !overdrive_native_is_ready(state, drake))
        return;
    overdrive_lob(state, PATCH_BONFIRE, beneath(drake),
                  overdrive_nearest_ship(state, drake->body.at.x)->body.at.x);
    events_add(events, EVENT_BOMB, drake->body.at);
}

bool overdrive_native_attacks(struct overdrive *state, struct alien *alien, struct events *events)
{
    const int32_t kind = alien->body.kind;
    if (kind == PENGUIN && !alien->on_path) {
        begin_slide(state, alien, events);
        return true;
    }
    if (kind == FROG && !alien->on_path) {
        begin_leap(state, alien, events);
        return true;
    }
    if (kind == PRISM)
        drop(state, alien, 2, overdrive_routes(state)->natives.prism_gap, events);
    else if (kind == BUD)
        drop(state, alien, overdrive_routes(state)->natives.bloom_fan, overdrive_tuning(state)->bombs.fan_gap,
             events);
    else if (kind == DRAKE)
        breathe_fire(state, alien, events);
    else
        return false;
    overdrive_stand_down(state, alien);
    return true;
}

/* Across and down, off the walls, with room between its bombs. It never comes near the floor. */
void overdrive_slide(struct overdrive *state, struct alien *alien, struct events *events)
{
    const struct route_figures *routes = overdrive_routes(state);
    struct actor *body = &alien->body;
    if (magnitude(body->at.x + body->velocity.x - FIELD.centre.x) > FIELD.centre.x - body->size.x / 2)
        body->velocity.x = body->at.x < FIELD.centre.x ? routes->natives.slide.x : -routes->natives.slide.x;
    if (body->at.y >= overdrive_tuning(state)->aliens.lowest_attack)
        body->velocity.y = 0;
    if (alien->state_ticks % routes->natives.slide_period == routes->natives.slide_period / 2)
        drop(state, alien, 1, 0, events);
    if (alien->state_ticks >= routes->natives.slide_ticks)
        overdrive_stand_down(state, alien);
}

void overdrive_leap(const struct overdrive *state, struct alien *alien)
{
    const struct route_figures *routes = overdrive_routes(state);
    const int32_t left = routes->natives.leap_ticks - alien->state_ticks;
    const struct vec way = vec_sub(overdrive_home(state, alien), alien->body.at);
    alien->body.velocity = (struct vec){
        way.x / (left + 1), way.y - sine(180 * left / routes->natives.leap_ticks, routes->natives.leap.y)};
    if (left == 0)
        overdrive_stand_down(state, alien);
}

/* Not at once after landing, so that a ship which follows it gets some shots in. */
void overdrive_startle_frog(struct overdrive *state, struct alien *frog, struct events *events)
{
    if (frog->state == ALIEN_FORMED && frog->state_ticks >= overdrive_routes(state)->natives.settle_ticks)
        begin_leap(state, frog, events);
}

void overdrive_grow_bud(const struct overdrive *state, struct alien *bud, struct events *events)
{
    if (bud->bloomed || !alien_is_solid(bud) ||
        ++bud->body.timer < overdrive_routes(state)->natives.bloom_ticks)
        return;
    bud->bloomed = true;
    events_add(events, EVENT_BLOOM, bud->body.at);
}

void overdrive_shed_light(struct overdrive *state, const struct alien *prism, int32_t player,
                          struct events *events)
{
    const struct route_figures *routes = overdrive_routes(state);
    struct blast *light = VACANCY(state->blasts);
    if (!light)
        return;
    const struct actor body = {.kind = BLAST_LIGHT,
                               .at = prism->body.at,
                               .size = {2 * FIELD.size.x, routes->natives.light_height},
                               .hp = routes->natives.light_damage};
    *light = (struct blast){.body = actor_born(&state->game, body), .player = player};
    events_add(events, EVENT_SHATTER, body.at);
}

/* It dives at once if it is high enough to be dodged, and otherwise when its turn comes. */
void overdrive_widow_twin(struct overdrive *state, const struct alien *dead, struct events *events)
{
    EACH (struct alien, twin, state->aliens) {
        if (!alien_is_twin(dead, twin) || overdrive_in_bonus(state))
            continue;
        twin->widowed = true;
        twin->aim = overdrive_nearest_ship(state, twin->body.at.x)->body.at.x;
        if (alien_is_solid(twin) && twin->state != ALIEN_FLEEING &&
            twin->body.at.y < overdrive_tuning(state)->aliens.stalk_y) {
            alien_enter(twin, ALIEN_WINDING_UP);
            events_add(events, EVENT_WIND_UP, twin->body.at);
        }
    }
}
