/* Thorns and fire on the floor. Each is marked long before it hurts. */
#include "modes/overdrive/rules/rules.h"

void overdrive_lay_patch(struct overdrive *state, enum patch_kind kind, struct vec from, fixed left,
                         fixed right)
{
    const struct patch_figures *figures = &overdrive_routes(state)->patches[kind];
    struct patch *patch = VACANCY(state->patches);
    if (!patch || right <= 0 || left >= FIELD.size.x)
        return;
    const struct actor body = {.kind = (int32_t)kind,
                               .at = {(left + right) / 2, FIXED(SHIP_Y)},
                               .size = {right - left, overdrive_tuning(state)->ship.size.y}};
    *patch = (struct patch){.body = actor_born(&state->game, body),
                            .from = from,
                            .warning = figures->warning,
                            .lasting = figures->lasting};
}

void overdrive_lob(struct overdrive *state, enum patch_kind kind, struct vec from, fixed x)
{
    const fixed half = overdrive_routes(state)->patches[kind].width / 2;
    overdrive_lay_patch(state, kind, from, x - half, x + half);
}

/* A flare burns the bombs away, so that the shade is safe. Its left half speaks for both. */
static void turn_deadly(struct overdrive *state, const struct patch *patch, struct events *events)
{
    if (patch->body.kind != PATCH_FLARE) {
        events_add(events, EVENT_KINDLE, patch->body.at);
    } else if (patch->body.at.x < patch->from.x) {
        events_add(events, EVENT_FLARE, patch->from);
        EACH (struct bomb, bomb, state->bombs)
            overdrive_turn_bomb(state, bomb);
    }
}

/* A nudge that overshoots can be taken back, and a ship that is penned in can dash through. */
static void hurt(struct overdrive *state, struct patch *patch, struct events *events)
{
    enum { SINGE_PERIOD = 6 };
    const struct route_figures *routes = overdrive_routes(state);
    const bool thorny = patch->body.kind == PATCH_BRAMBLE || patch->body.kind == PATCH_THISTLE;
    const enum harm harm = thorny ? HARM_THORNS : HARM_FIRE;
    bool touched = false;
    EACH_SHIP (struct ship, ship, state) {
        if (ship->body.grace > 0 || ship->state != SHIP_FLYING || !actor_touches(&patch->body, &ship->body))
            continue;
        const int32_t ticks = patch->contact[ship - state->ships]++;
        touched = true;
        if (ticks >= routes->contact_ticks)
            overdrive_hit_ship_with(state, ship, harm,
                                    (struct culprit){.body = patch->body, .from = patch->from}, events);
        else if (ticks % SINGE_PERIOD == 0)
            events_add(events, EVENT_SINGE, ship->body.at);
    }
    if (thorny && patch->lasting % routes->thorn_graze_ticks == 0)
        patch->grazed = false;
    if (!touched)
        patch->grazed = overdrive_meet_ships(
            state, (struct culprit){.body = patch->body, .from = patch->from}, patch->grazed, harm, events);
}

void overdrive_run_patches(struct overdrive *state, struct events *events)
{
    EACH (struct patch, patch, state->patches) {
        patch->body.age++;
        if (patch->warning == 0 && patch->lasting-- == 0)
            actor_remove(&patch->body);
        else if (patch->warning == 0)
            hurt(state, patch, events);
        else if (--patch->warning == 0)
            turn_deadly(state, patch, events);
    }
}
