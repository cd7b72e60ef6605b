/* What a sector itself does to the ships during its waves. Each hazard can also be put to use. */
#include "modes/overdrive/rules/rules.h"

void overdrive_hang_icicles(struct overdrive *state, fixed x, int32_t count, fixed apart, int32_t side,
                            struct events *events)
{
    const struct route_figures *routes = overdrive_routes(state);
    int32_t wait = routes->icicles.hanging_ticks;
    for (int32_t i = 0; i < count; i++) {
        const struct vec at = {x + side * (count / 2 - i) * apart, routes->icicles.y};
        struct bomb *icicle =
            at.x > 0 && at.x < FIELD.size.x ? overdrive_drop_bomb(state, BOMB_ICICLE, at, at.x) : NULL;
        if (icicle) {
            icicle->body.timer = wait;
            wait += routes->icicles.stagger;
        }
    }
    events_add(events, EVENT_ICICLES, (struct vec){x, routes->icicles.y});
}

/* A falling icicle goes through what it kills, and breaks on anything tougher. */
static void smash_aliens(struct overdrive *state, struct actor *icicle, struct events *events)
{
    EACH (struct alien, alien, state->aliens) {
        if (!alien_is_solid(alien) || !actor_touches(icicle, &alien->body))
            continue;
        const uint32_t id = alien->body.id;
        overdrive_hurt_alien(state, alien, overdrive_routes(state)->icicles.damage,
                             (int32_t)(overdrive_nearest_ship(state, icicle->at.x) - state->ships), events);
        if (alien->body.id == id) {
            actor_kill(icicle, &state->game, POOL(state->struck.bombs));
            events_add(events, EVENT_SHATTER, icicle->at);
        }
    }
}

void overdrive_grow_bramble(struct overdrive *state, int32_t side, fixed width, struct events *events)
{
    const struct vec root = {side < 0 ? 0 : FIELD.size.x, FIXED(SHIP_Y)};
    const fixed left = side < 0 ? 0 : FIELD.size.x - width;
    overdrive_lay_patch(state, PATCH_BRAMBLE, root, left, left + width);
    events_add(events, EVENT_THORNS, root);
}

/* A short way from a lone ship, and between the two of a pair. */
static fixed place_of_shade(struct overdrive *state)
{
    enum { LEAST_FIRE = 100 };
    const struct route_figures *routes = overdrive_routes(state);
    const fixed edge = routes->patches[PATCH_FLARE].width / 2 + FIXED(LEAST_FIRE);
    const fixed left = overdrive_nearest_ship(state, 0)->body.at.x;
    const fixed right = overdrive_nearest_ship(state, FIELD.size.x)->body.at.x;
    fixed shift = random_sign(&state->game.random) * max_of(0, routes->shade_shift - (right - left) / 2);
    const fixed middle = (left + right) / 2;
    if (middle + shift < edge || middle + shift > FIELD.size.x - edge)
        shift = magnitude(shift) * (middle < FIELD.centre.x ? 1 : -1);
    return clamp(middle + shift, edge, FIELD.size.x - edge);
}

/* Bonfires go out, since one could bar the way to the shade. */
void overdrive_warn_of_flare(struct overdrive *state, struct events *events)
{
    const struct vec shade = {place_of_shade(state), FIXED(SHIP_Y)};
    const fixed half = overdrive_routes(state)->patches[PATCH_FLARE].width / 2;
    EACH (struct patch, patch, state->patches)
        actor_remove(&patch->body);
    overdrive_lay_patch(state, PATCH_FLARE, shade, 0, shade.x - half);
    overdrive_lay_patch(state, PATCH_FLARE, shade, shade.x + half, FIELD.size.x);
    events_add(events, EVENT_FLARE_WARNING, shade);
}

static void strike(struct overdrive *state, enum hazard hazard, struct events *events)
{
    const struct route_figures *routes = overdrive_routes(state);
    const int32_t side = random_sign(&state->game.random);
    if (hazard == HAZARD_ICICLES)
        overdrive_hang_icicles(state, overdrive_nearest_ship(state, side > 0 ? FIELD.size.x : 0)->body.at.x,
                               routes->icicles.count, routes->icicles.apart, side, events);
    else if (hazard == HAZARD_BRAMBLES)
        overdrive_grow_bramble(state, side, routes->patches[PATCH_BRAMBLE].width, events);
    else
        overdrive_warn_of_flare(state, events);
}

/* The time between two is counted from the end of the first, and fury shortens it by half as much as a rest.
 */
void overdrive_run_hazard(struct overdrive *state, struct events *events)
{
    const enum hazard hazard = overdrive_tuning(state)->sectors[state->sector].hazard;
    if (hazard == HAZARD_NONE)
        return;
    if (hazard == HAZARD_ICICLES)
        EACH (struct bomb, bomb, state->bombs)
            if (bomb->body.kind == BOMB_ICICLE && bomb->body.timer == 0)
                smash_aliens(state, &bomb->body, events);
    if (overdrive_patch_count(state, PATCH_BRAMBLE) + overdrive_patch_count(state, PATCH_FLARE) > 0)
        return;
    state->wave.hazard_clock += (100 + overdrive_fury(state)) / 2;
    if (state->wave.hazard_clock >= 100 * overdrive_routes(state)->hazard_periods[hazard]) {
        state->wave.hazard_clock = 0;
        strike(state, hazard, events);
    }
}
