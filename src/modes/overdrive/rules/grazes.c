/* What happens as enemy fire passes a ship: a hit, a graze, or a bomb thrown back. */
#include "modes/overdrive/rules/rules.h"

/* A weary boss's fire pays nothing, but still sets off weapons, or a ship armed by grazes could not end it.
 */
static void graze(struct overdrive *state, struct ship *ship, const struct actor *fire, struct events *events)
{
    enum { FLASH_TICKS = 12 };
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    const struct hull *hull = overdrive_hull(state, ship);
    const int32_t times = 1 + ship->upgrades[UPGRADE_TAUNT];
    ship->stings = min_of(ship->stings + times * hull->stings.per_graze, hull->stings.most);
    overdrive_trigger(state, ship, TRIGGER_GRAZE, times, fire->at, events);
    if (overdrive_boss_is_weary(state))
        return;
    const int32_t percent = overdrive_has_twist(state, TWIST_GRAZE_DIET) ? tuning->twists.diet_graze : 100;
    ship->grazing = FLASH_TICKS;
    overdrive_gain(state, percent_of(times * tuning->energy.graze, percent));
    overdrive_earn_from(state, SOURCE_GRAZES, times * tuning->points.graze);
    events_add(events, EVENT_GRAZE, (struct vec){(fire->at.x + ship->body.at.x) / 2, ship->body.at.y});
    if (ship->upgrades[UPGRADE_DAREDEVIL] && tuning->gun.daredevil_shards)
        overdrive_throw_shard(state, (int32_t)(ship - state->ships), ship->body.at, 0, 1);
}

bool overdrive_meet_ships(struct overdrive *state, struct culprit culprit, bool grazed, enum harm harm,
                          struct events *events)
{
    const struct actor *fire = &culprit.body;
    EACH_SHIP (struct ship, ship, state) {
        if (ship->state != SHIP_FLYING || ship->body.grace > 0 ||
            game_guesses(&state->game, (int32_t)(ship - state->ships)))
            continue;
        const fixed clearance =
            magnitude(fire->at.x - ship->body.at.x) - (fire->size.x + ship->body.size.x) / 2;
        if (actor_touches(fire, &ship->body)) {
            overdrive_hit_ship_with(state, ship, harm, culprit, events);
            /* The hit has cleared the fire away. */
            return grazed;
        }
        if (!grazed && fire->at.y >= ship->body.at.y && clearance < overdrive_graze_reach(state, ship) &&
            !overdrive_has_twist(state, TWIST_NO_GRAZING)) {
            grazed = true;
            graze(state, ship, fire, events);
        }
    }
    return grazed;
}

/* It counts as a graze, and flies as a rebound does. */
bool overdrive_throw_back(struct overdrive *state, struct bomb *bomb, struct events *events)
{
    EACH_SHIP (struct ship, ship, state) {
        const struct hull *hull = overdrive_hull(state, ship);
        if (!overdrive_shell_is_up(state, ship) ||
            game_guesses(&state->game, (int32_t)(ship - state->ships)) || ship->state != SHIP_FLYING ||
            !box_overlaps(actor_box(&bomb->body), (struct box){ship->body.at, hull->shell.size}))
            continue;
        const struct actor body = bomb->body;
        actor_kill(&bomb->body, &state->game, POOL(state->struck.bombs));
        ship->shell_wait = hull->shell.ticks;
        overdrive_launch(state, (int32_t)(ship - state->ships), UPGRADE_REBOUND, body.at,
                         (struct vec){-body.velocity.x, -overdrive_tuning(state)->gun.speed});
        events_add(events, EVENT_PARRY, body.at);
        graze(state, ship, &body, events);
        return true;
    }
    return false;
}

/* As time starts again, every bomb flies back up as a rebound does. */
void overdrive_run_stasis(struct overdrive *state, struct events *events)
{
    enum { SAFE_TICKS = 20 };
    const bool fighting = overdrive_has_prey(state) && (state->act != ACT_BOSS || state->boss.core.hp > 0);
    state->stasis = fighting ? state->stasis - 1 : 0;
    if (state->stasis > 0)
        return;
    const int32_t player = state->ships[0].upgrades[FUSION_STASIS] == 0;
    EACH (struct bomb, bomb, state->bombs) {
        overdrive_launch(state, player, UPGRADE_REBOUND, bomb->body.at,
                         (struct vec){-bomb->body.velocity.x,
                                      -overdrive_tuning(state)->weapons[UPGRADE_REBOUND].shot.speed});
        actor_kill(&bomb->body, &state->game, POOL(state->struck.bombs));
    }
    events_add(events, EVENT_REBOUND, FIELD.centre);
    EACH_SHIP (struct ship, ship, state)
        ship->body.grace = max_of(ship->body.grace, SAFE_TICKS);
}
