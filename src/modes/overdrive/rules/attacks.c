/* Who attacks next, and how each species does. One director paces them all, so that there is never too much.
 */
#include "modes/overdrive/rules/rules.h"

void overdrive_stand_down(const struct overdrive *state, struct alien *alien)
{
    alien->rest = scale(overdrive_tuning(state)->species[alien->body.kind].rest, 100, overdrive_fury(state));
    alien_enter(alien, alien->on_path ? ALIEN_ENTERING : ALIEN_JOINING);
}

/* It peels off upward and outward first, as the dive's last warning. */
void overdrive_begin_dive(const struct overdrive *state, struct alien *alien)
{
    const struct vec hop = overdrive_tuning(state)->aliens.hop;
    const int32_t outward = alien->aim < alien->body.at.x ? 1 : -1;
    alien->body.velocity = alien->body.kind == CINDER ? VEC(0, 0) : (struct vec){outward * hop.x, hop.y};
    alien_enter(alien, ALIEN_DIVING);
}

static void launch_bee(struct overdrive *state, struct alien *carrier, struct events *events)
{
    struct alien *bee = overdrive_spawn(state, BEE, carrier->body.at);
    if (!bee)
        return;
    carrier->loot++;
    bee->aim = carrier->aim;
    overdrive_begin_dive(state, bee);
    events_add(events, EVENT_LAUNCH, carrier->body.at);
}

static void bomb(struct overdrive *state, const struct alien *alien, enum bomb_kind kind, fixed x,
                 struct events *events)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    const struct vec from = {alien->body.at.x, alien->body.at.y + alien->body.size.y / 2};
    const fixed gap = tuning->bombs.fan_gap;
    if (!alien_is_solid(alien) || from.y > tuning->aliens.thief_y)
        return;
    if (kind == BOMB_BALL && overdrive_difficulty(state)->fan > 1)
        overdrive_drop_fan(state, from, from.x + clamp(x - from.x, -gap, gap),
                           overdrive_difficulty(state)->fan);
    else
        overdrive_drop_bomb(state, kind, from, x);
    events_add(events, EVENT_BOMB, from);
}

/* The squadrons that are still to come must find room. */
static bool has_room_to_launch(const struct overdrive *state)
{
    const int32_t most = overdrive_tuning(state)->aliens.launch_crowd;
    return most == 0 || overdrive_alien_count(state) < most;
}

void overdrive_attack(struct overdrive *state, struct alien *alien, struct events *events)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    const struct vec at = alien->body.at;
    const fixed ship_x = overdrive_nearest_ship(state, at.x)->body.at.x;
    const bool has_more = alien->loot < tuning->aliens.most_launched && has_room_to_launch(state);
    const int32_t kind = alien->body.kind;
    if (((kind == BEE || alien->widowed) && alien_is_solid(alien)) ||
        (!alien->on_path && (kind == BAT || kind == CINDER))) {
        alien->on_path = false;
        overdrive_begin_dive(state, alien);
        events_add(events, EVENT_DIVE, at);
        return;
    }
    if (overdrive_native_attacks(state, alien, events))
        return;
    switch (kind) {
    case STOMPER:
        alien_enter(alien, ALIEN_SLAMMING);
        return;
    case MINE:
        if (actor_kill(&alien->body, &state->game, POOL(state->struck.aliens)))
            events_add(events, EVENT_BURST, at);
        overdrive_drop_fan(state, at, at.x, tuning->aliens.mine_fragments);
        return;
    case MINER:
        if (has_more && overdrive_toss(state, MINE, at, 0)) {
            alien->loot++;
            events_add(events, EVENT_LAUNCH, at);
        }
        break;
    case CARRIER:
        if (has_more)
            launch_bee(state, alien, events);
        bomb(state, alien, BOMB_SHELL, ship_x, events);
        break;
    case CRAB:
    case PHANTOM:
        bomb(state, alien, BOMB_NEEDLE, ship_x, events);
        break;
    case SAUCER:
        bomb(state, alien, BOMB_BALL, at.x, events);
        break;
    case WATCHER:
        break;
    default:
        bomb(state, alien, BOMB_BALL, ship_x, events);
    }
    overdrive_stand_down(state, alien);
}

/* A second line, aimed where the ship has fled to, would drive it back into the first. */
static bool has_room_for_line(const struct overdrive *state)
{
    int32_t room = overdrive_difficulty(state)->lines + overdrive_lap(state) +
                   overdrive_has_rule(state, HEAT_NO_SPARES) - 1;
    EACH_SHIP (const struct ship, ship, state)
        room += ship->state != SHIP_OUT;
    EACH (const struct ray, ray, state->rays)
        room -= ray->body.kind == RAY_BEAM;
    return room > 0;
}

static bool is_ready(const struct overdrive *state, const struct alien *alien)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    const int32_t kind = alien->body.kind;
    /* Bees peel off even on the way in. */
    const bool from_path = alien->state == ALIEN_ENTERING && kind != CINDER &&
                           (kind == BEE || !overdrive_path(state, alien)->joins);
    return (from_path || (alien->state == ALIEN_FORMED && !overdrive_must_leave(state, alien))) &&
           alien->rest <= 0 && tuning->species[kind].rest > 0 && alien_is_solid(alien) &&
           alien->body.at.y < tuning->aliens.lowest_attack && (kind != WATCHER || has_room_for_line(state)) &&
           overdrive_native_is_ready(state, alien);
}

static void give_warning(struct overdrive *state, struct alien *alien, fixed aim, struct events *events)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    alien->aim = aim;
    switch (alien->body.kind) {
    case STOMPER:
        alien->guarded = true;
        alien_enter(alien, ALIEN_STALKING);
        return;
    case PHANTOM:
        alien_enter(alien, ALIEN_FADED);
        events_add(events, EVENT_FADE, alien->body.at);
        return;
    case WATCHER:
        overdrive_cast_ray(state, &alien->body, aim, events);
        break;
    case CRAB:
        alien->guarded = false;
        alien->open = tuning->aliens.open_ticks;
        break;
    default:
        break;
    }
    alien_enter(alien, ALIEN_WINDING_UP);
    events_add(events, EVENT_WIND_UP, alien->body.at);
}

/* Its neighbours go with it, and keep their distance, so that the flight has gaps to slip through. */
static void call_wingmen(struct overdrive *state, const struct alien *leader, struct events *events)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    int32_t wanted = random_between(&state->game.random, 0, tuning->aliens.wingmen);
    EACH (struct alien, alien, state->aliens) {
        const int32_t side = sign_of(alien->body.at.x - leader->body.at.x);
        if (wanted > 0 && alien->squad == leader->squad && magnitude(alien->member - leader->member) == 1 &&
            is_ready(state, alien)) {
            wanted--;
            give_warning(state, alien, leader->aim + side * tuning->bombs.fan_gap, events);
        }
    }
}

void overdrive_direct_attacks(struct overdrive *state, struct events *events)
{
    struct wave *wave = &state->wave;
    wave->attack_wait = max_of(0, wave->attack_wait - overdrive_fury(state));
    if (wave->attack_wait > 0 || !overdrive_has_room_for_bombs(state))
        return;
    struct alien *next = NULL;
    EACH (struct alien, alien, state->aliens)
        if (is_ready(state, alien) && (!next || alien->rest < next->rest))
            next = alien;
    if (!next)
        return;
    wave->attack_wait = 100 * overdrive_tuning(state)->aliens.attack_period;
    give_warning(state, next, overdrive_nearest_ship(state, next->body.at.x)->body.at.x, events);
    if (next->body.kind == BEE)
        call_wingmen(state, next, events);
}
