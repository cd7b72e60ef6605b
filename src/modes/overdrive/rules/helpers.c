/* What weapons send out to fight by themselves: turrets, hawks, waves and the like. */
#include "modes/overdrive/rules/rules.h"

static const struct weapon *weapon_of(const struct overdrive *state, const struct helper *helper)
{
    return &overdrive_tuning(state)->weapons[helper->body.kind];
}

static int32_t most_of(const struct overdrive *state, int32_t player, enum upgrade upgrade)
{
    return overdrive_tuning(state)->weapons[upgrade].count[state->ships[player].upgrades[upgrade]];
}

/* The lowest that none of its fellows has. */
static int32_t free_number(const struct overdrive *state, int32_t player, enum upgrade upgrade)
{
    uint32_t taken = 0;
    EACH (const struct helper, helper, state->helpers)
        if (helper->player == player && helper->body.kind == (int32_t)upgrade)
            taken |= 1U << helper->number;
    int32_t number = 0;
    while (taken >> number & 1)
        number++;
    return number;
}

bool overdrive_send_helper(struct overdrive *state, int32_t player, enum upgrade upgrade)
{
    const struct weapon *weapon = &overdrive_tuning(state)->weapons[upgrade];
    const int32_t number = free_number(state, player, upgrade);
    struct helper *helper = number < most_of(state, player, upgrade) ? VACANCY(state->helpers) : NULL;
    if (!helper)
        return false;
    struct actor body = {.kind = (int32_t)upgrade,
                         .at = state->ships[player].body.at,
                         .velocity = {0, -weapon->helper.speed},
                         .size = weapon->helper.size};
    if (weapon->helper.motion == MOTION_RISING)
        body.at.x = FIELD.centre.x;
    if (weapon->helper.motion == MOTION_BOUNCING)
        body.velocity.x = (body.at.x < FIELD.centre.x ? 1 : -1) * weapon->helper.speed / 2;
    *helper = (struct helper){.body = actor_born(&state->game, body), .player = player, .number = number};
    for (size_t i = 0; i < COUNT_OF(helper->trail); i++)
        helper->trail[i] = body.at;
    return true;
}

static void place(struct helper *helper, struct vec at)
{
    helper->body.at = at;
    helper->body.velocity = VEC(0, 0);
}

/* False once the ship has been on the move for a while. */
static bool hold_rank(const struct overdrive *state, struct helper *helper, const struct ship *ship)
{
    enum { LINGER_TICKS = 50 };
    const int32_t places = (helper->number / 2 + 1) * (helper->number % 2 ? 1 : -1);
    const fixed x = ship->body.at.x + places * weapon_of(state, helper)->helper.reach;
    if (overdrive_is_dug_in(state, ship)) {
        helper->body.timer = 0;
        place(helper, (struct vec){wrap(x, FIELD.size.x), ship->body.at.y});
    }
    return helper->body.timer++ < LINGER_TICKS;
}

static void orbit(const struct overdrive *state, struct helper *helper, const struct ship *ship)
{
    enum { SWING = 60, DEGREES_A_TICK = 5, UP = -90 };
    const int32_t phase = (int32_t)(state->game.tick % 360) * DEGREES_A_TICK + 180 * helper->number;
    place(helper, vec_add(ship->body.at,
                          vec_from_angle(UP + sine(phase, SWING), weapon_of(state, helper)->helper.reach)));
}

static void steer_for(struct helper *helper, struct vec goal, fixed speed, int32_t turn)
{
    struct actor *body = &helper->body;
    body->velocity = turn_towards(body->velocity, vec_sub(goal, body->at), speed, turn);
}

static bool is_home(const struct helper *helper, const struct ship *ship)
{
    enum { NEAR = 260 };
    return rough_length(vec_sub(ship->body.at, helper->body.at)) < FIXED(NEAR);
}

static void swoop(const struct overdrive *state, struct helper *helper, const struct ship *ship,
                  const struct targets *targets)
{
    enum { TURN = 4, PERCH = 220 };
    const struct target *prey = overdrive_nearest_target(targets, ship->body.at, 0);
    const fixed speed = weapon_of(state, helper)->helper.speed;
    helper->homeward &= !is_home(helper, ship);
    if (prey && !helper->homeward)
        steer_for(helper, prey->body->at, speed, TURN);
    else
        helper->body.velocity =
            step_towards(helper->body.at,
                         vec_add(ship->body.at, VEC(helper->number ? PERCH / 2 : -PERCH / 2, -PERCH)), speed);
}

static void hunt(const struct overdrive *state, struct helper *helper, const struct targets *targets)
{
    enum { TURN = 12, TRAIL_TICKS = 4 };
    const struct target *prey = overdrive_nearest_target(targets, helper->body.at, 0);
    const fixed speed = weapon_of(state, helper)->helper.speed;
    /* It never slows, so it loops round its prey. A nudge keeps it from shuttling along one line. */
    steer_for(helper, prey ? prey->body->at : FIELD.centre, speed, TURN);
    helper->body.velocity =
        vec_with_length(vec_rotate(helper->body.velocity, helper->number ? 2 : -2), speed);
    if (helper->body.age % TRAIL_TICKS != 0)
        return;
    for (size_t i = COUNT_OF(helper->trail) - 1; i > 0; i--)
        helper->trail[i] = helper->trail[i - 1];
    helper->trail[0] = helper->body.at;
}

/* It slows to a stop at its reach, and follows the ship on the way back. False once it is caught. */
static bool fly_back(const struct overdrive *state, struct helper *helper, const struct ship *ship)
{
    enum { FOLLOWING = 16 };
    const struct weapon *weapon = weapon_of(state, helper);
    struct actor *body = &helper->body;
    body->velocity.y += scale(weapon->helper.speed, weapon->helper.speed, 2 * weapon->helper.reach);
    if (body->velocity.y > 0)
        body->velocity.x = (ship->body.at.x - body->at.x) / FOLLOWING;
    return body->at.y <= ship->body.at.y;
}

/* Where it meets the ship decides where it goes, and each return adds to its damage. False once it is lost.
 */
static bool bounce(const struct overdrive *state, struct helper *helper, const struct ship *ship,
                   struct events *events)
{
    enum { BAT_HEIGHT = 160, MOST_RETURNS = 4 };
    const struct weapon *weapon = weapon_of(state, helper);
    struct actor *body = &helper->body;
    const fixed off = body->at.x - ship->body.at.x;
    if (body->at.x < body->size.x / 2 || body->at.x > FIELD.size.x - body->size.x / 2)
        body->velocity.x = magnitude(body->velocity.x) * (body->at.x < FIELD.centre.x ? 1 : -1);
    if (body->at.y < body->size.y / 2)
        body->velocity.y = weapon->helper.speed;
    if (body->velocity.y > 0 && body->at.y > ship->body.at.y - FIXED(BAT_HEIGHT) &&
        magnitude(off) < (weapon->helper.reach + body->size.x) / 2) {
        body->velocity = (struct vec){scale(off, 2 * weapon->helper.speed, weapon->helper.reach) * 2 / 3,
                                      -weapon->helper.speed};
        helper->returns = min_of(helper->returns + 1, MOST_RETURNS);
        events_add(events, weapon->event, body->at);
    }
    return body->at.y < FIELD.size.y;
}

static void hover(struct overdrive *state, struct helper *helper)
{
    enum { HEIGHT = 620, PULL = 26 };
    const struct weapon *weapon = weapon_of(state, helper);
    struct actor *body = &helper->body;
    const struct vec station = box_kept_inside((struct box){{body->at.x, FIXED(HEIGHT)}, body->size}, FIELD);
    body->velocity = step_towards(body->at, station, weapon->helper.speed);
    EACH (struct bomb, bomb, state->bombs)
        if (body->velocity.y == 0 && rough_length(vec_sub(bomb->body.at, body->at)) < weapon->helper.reach)
            bomb->body.at = vec_add(bomb->body.at, step_towards(bomb->body.at, body->at, FIXED(PULL)));
}

/* False when it has done. */
static bool steer(struct overdrive *state, struct helper *helper, const struct targets *targets,
                  struct events *events)
{
    const struct ship *ship = &state->ships[helper->player];
    const struct vec at = ship->body.at;
    const int32_t places = most_of(state, helper->player, (enum upgrade)helper->body.kind) + 1;
    switch (weapon_of(state, helper)->helper.motion) {
    case MOTION_STANDING:
        break;
    case MOTION_RANKED:
        return hold_rank(state, helper, ship);
    case MOTION_ORBITING:
        orbit(state, helper, ship);
        break;
    case MOTION_MIRRORED:
        place(helper, (struct vec){FIELD.size.x - at.x, at.y});
        break;
    case MOTION_ABREAST:
        place(helper,
              (struct vec){wrap(at.x + (helper->number + 1) * (FIELD.size.x / places), FIELD.size.x), at.y});
        break;
    case MOTION_SWOOPING:
        swoop(state, helper, ship, targets);
        break;
    case MOTION_HUNTING:
        hunt(state, helper, targets);
        break;
    case MOTION_RETURNING:
        return fly_back(state, helper, ship);
    case MOTION_BOUNCING:
        return bounce(state, helper, ship, events);
    case MOTION_HOVERING:
        hover(state, helper);
        break;
    case MOTION_RISING:
        return helper->body.at.y > 0;
    }
    return true;
}

static void touch(struct overdrive *state, struct helper *helper, const struct targets *targets,
                  struct events *events)
{
    enum { BOUNCE_TICKS = 9, RETURN_PERCENT = 25 };
    const enum upgrade upgrade = (enum upgrade)helper->body.kind;
    const struct weapon *weapon = weapon_of(state, helper);
    bool touched = false;
    EACH_TARGET(target, targets)
    {
        if (!actor_touches(&helper->body, target->body))
            continue;
        const int32_t damage = overdrive_weapon_damage(state, helper->player, upgrade);
        overdrive_hurt_target(state, target, percent_of(damage, 100 + RETURN_PERCENT * helper->returns),
                              helper->player, events);
        touched = true;
        /* A ball smashes through what it kills. */
        if (weapon->helper.motion == MOTION_BOUNCING && target->body->id != 0 && helper->dazed == 0) {
            helper->body.velocity.y = -helper->body.velocity.y;
            helper->dazed = BOUNCE_TICKS;
        }
    }
    if (touched && weapon->helper.motion == MOTION_SWOOPING) {
        helper->homeward = true;
        overdrive_weapon_blast(state, helper->player, upgrade, helper->body.at, events);
    }
}

static void eat_bombs(struct overdrive *state, struct helper *helper, struct events *events)
{
    EACH (struct bomb, bomb, state->bombs) {
        if (helper->dazed > 0 || !actor_touches(&helper->body, &bomb->body))
            continue;
        events_add(events, EVENT_FLAK, bomb->body.at);
        overdrive_turn_bomb(state, bomb);
        helper->dazed = weapon_of(state, helper)->helper.dazed_ticks;
    }
}

static void work(struct overdrive *state, struct helper *helper, const struct targets *targets,
                 struct events *events)
{
    const struct weapon *weapon = weapon_of(state, helper);
    const bool fires = weapon->shot.speed > 0;
    if (weapon->helper.eats_bombs)
        eat_bombs(state, helper, events);
    helper->dazed -= helper->dazed > 0;
    helper->wait -= fires ? overdrive_weapon_ticks(state, &state->ships[helper->player]) : 1;
    if (helper->wait > 0 || helper->dazed > 0 || helper->homeward)
        return;
    helper->wait = weapon->helper.pulse;
    if (fires)
        overdrive_launch(state, helper->player, (enum upgrade)helper->body.kind,
                         vec_sub(helper->body.at, (struct vec){0, helper->body.size.y}),
                         (struct vec){0, -weapon->shot.speed});
    else
        touch(state, helper, targets, events);
}

/* None outlasts a fight, so that none lies over the words between fights. */
void overdrive_move_helpers(struct overdrive *state, const struct targets *targets, struct events *events)
{
    EACH (struct helper, helper, state->helpers) {
        const int32_t ticks = weapon_of(state, helper)->helper.ticks;
        if (!overdrive_in_combat(state) || state->ships[helper->player].state == SHIP_OUT ||
            (ticks > 0 && helper->body.age >= ticks) || !steer(state, helper, targets, events)) {
            actor_remove(&helper->body);
            continue;
        }
        actor_move(&helper->body);
        if (!game_guesses(&state->game, helper->player))
            work(state, helper, targets, events);
    }
}
