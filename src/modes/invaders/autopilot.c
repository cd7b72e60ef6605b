/* Leads the nearest target, goes for gifts, and keeps off marked ground. */
#include "modes/invaders/views.h"

#include "sim/pilot.h"

enum { HORIZON = 66, MARGIN = FIXED(22), GIFT_NOTICE_TICKS = 110, AIM_SLACK = FIXED(20) };

/* Where an actor that turns at the walls will be. */
static fixed x_after(const struct actor *actor, int32_t ticks)
{
    const fixed half = actor->size.x / 2;
    const fixed room = FIXED(LANDSCAPE_WIDTH) - 2 * half;
    const fixed along = wrap(actor->at.x - half + actor->velocity.x * ticks, 2 * room);
    return half + min_of(along, 2 * room - along);
}

static fixed firing_spot(const struct invaders *state, const struct actor *target)
{
    const fixed climb = state->ship.at.y - invaders_muzzle(target).y;
    return x_after(target, climb / (invaders_tuning(state)->ship.bullet_speed + target->velocity.y));
}

static fixed choose_spot(const struct invaders *state)
{
    const fixed here = state->ship.at.x;
    EACH_CONST_ACTOR (gift, state->gifts) {
        const int32_t ticks = (state->ship.at.y - gift->at.y) / gift->velocity.y;
        if (ticks > 0 && ticks < GIFT_NOTICE_TICKS)
            return gift->kind == KIND_BONUS ? x_after(gift, ticks) : gift->at.x;
    }
    fixed spot = state->leader.id != 0 ? firing_spot(state, &state->leader) : FIXED(LANDSCAPE_WIDTH / 2);
    fixed least = INT32_MAX;
    EACH_CONST_ACTOR (alien, state->aliens) {
        const fixed candidate = firing_spot(state, alien);
        /* Finishing one off is worth a walk. */
        const fixed cost = magnitude(candidate - here) + alien->hp * FIXED(12);
        if (cost < least) {
            least = cost;
            spot = candidate;
        }
    }
    return magnitude(spot - here) < AIM_SLACK ? here : spot;
}

/* As a tall column that comes down on time, so that the pilot sees how long it has to get clear. */
static void avoid_ground(struct pilot *pilot, struct warning warning)
{
    enum { HEIGHT = 400, SPEED = 4, EARLY = 14 };
    const int32_t bottom = SHIP_Y - 28 - SPEED * min_of(warning.ticks - EARLY, HORIZON - EARLY);
    pilot_avoid(pilot, (struct box){{warning.x, FIXED(bottom - HEIGHT / 2)}, {warning.width, FIXED(HEIGHT)}},
                VEC(0, SPEED));
}

static void avoid_weapon(const struct invaders *state, struct pilot *pilot, const struct actor *weapon)
{
    struct warning warning;
    struct box box = actor_box(weapon);
    if (invaders_weapon_warning(state, weapon, &warning)) {
        avoid_ground(pilot, warning);
        return;
    }
    if (weapon->kind == KIND_MISSILE) {
        /* It gathers speed, so it may be some way ahead of a steady fall. */
        const fixed ahead = max_of(0, FIXED(SHIP_Y) - weapon->at.y) / 3;
        box.centre.y += ahead / 2;
        box.size.y += ahead;
    }
    pilot_avoid(pilot, box, weapon->velocity);
}

struct command invaders_autopilot(const void *memory, int32_t player)
{
    (void)player;
    const struct invaders *state = memory;
    struct pilot pilot;
    struct warning warning;
    pilot_begin(
        &pilot,
        (struct pilot_view){
            actor_box(&state->ship), {invaders_tuning(state)->ship.speed, 0}, LANDSCAPE, MARGIN, HORIZON});
    EACH_CONST_ACTOR (weapon, state->weapons)
        avoid_weapon(state, &pilot, weapon);
    if (invaders_leader_warning(state, &warning))
        avoid_ground(&pilot, warning);
    struct command command = pilot_steer(&pilot, (struct vec){choose_spot(state), state->ship.at.y});
    command.held[ACTION_FIRE] = state->clearing_ticks == 0;
    return command;
}
