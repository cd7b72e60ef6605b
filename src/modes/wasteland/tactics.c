/*
 * How soldiers fight. All signal a shot by taking aim. Between shots the sniper gives ground and keeps its
 * height, the rifleman ducks behind the crate on its left, and the charger runs at the player.
 */
#include "modes/wasteland/rules.h"

void wasteland_assign(const struct wasteland *state, struct soldier *soldier, enum soldier_duty duty,
                      int32_t ticks)
{
    const struct soldier_tuning *tuning = &wasteland_tuning(state)->soldier;
    struct actor *body = &soldier->body;
    const fixed feet = feet_of(body);
    soldier->duty = duty;
    body->timer = ticks;
    body->size.y = duty == SOLDIER_HIDES ? tuning->hidden_height : tuning->size.y;
    body->at.y = feet - body->size.y / 2;
}

bool wasteland_is_outflanked(const struct wasteland *state, const struct soldier *soldier)
{
    return state->hero.body.at.x > soldier->post - TILE - TILE / 2;
}

/* Never off a ledge, or into a wall or a hazard. False if it does not move. */
static bool move_towards(const struct wasteland *state, struct soldier *soldier, fixed goal, fixed speed)
{
    struct actor *body = &soldier->body;
    const fixed step = approach(body->at.x, goal, speed) - body->at.x;
    const struct vec toe = {body->at.x + step + sign_of(step) * (body->size.x / 2 - 1), feet_of(body)};
    body->velocity.x = terrain_is_footing(state, toe) ? step : 0;
    return body->velocity.x != 0;
}

/* Not at close range, where a player who climbs could not dodge. */
static bool can_snipe(const struct wasteland *state, const struct soldier *soldier)
{
    const struct actor *hero = &state->hero.body;
    return soldier->role == ROLE_SNIPER &&
           magnitude(hero->at.x - soldier->body.at.x) > wasteland_tuning(state)->soldier.blind_spot &&
           terrain_floor(state, foothold_of(hero)) > feet_of(&soldier->body) &&
           terrain_is_clear(state, wasteland_gun_of(state, &soldier->body), hero->at);
}

static void take_aim(const struct wasteland *state, struct soldier *soldier)
{
    const struct vec level = {soldier->facing * FIXED_ONE, 0};
    const struct vec gap = vec_sub(state->hero.body.at, wasteland_gun_of(state, &soldier->body));
    soldier->aim = can_snipe(state, soldier) ? gap : level;
    wasteland_assign(state, soldier, SOLDIER_AIMS, wasteland_difficulty(state)->aim_ticks);
}

static void shoot(struct wasteland *state, struct soldier *soldier, struct events *out)
{
    const struct wasteland_difficulty *difficulty = wasteland_difficulty(state);
    wasteland_fire_enemy(state, &soldier->body, soldier->aim,
                         soldier->role == ROLE_SNIPER ? HARM_SNIPER : HARM_GUNSHOT, out);
    soldier->has_fired = true;
    const int32_t pause =
        random_between(&state->game.random, difficulty->shortest_pause, difficulty->longest_pause);
    const bool will_duck = soldier->role == ROLE_RIFLEMAN && !wasteland_is_outflanked(state, soldier);
    wasteland_assign(state, soldier, SOLDIER_WATCHES,
                     will_duck ? wasteland_tuning(state)->soldier.exposed_ticks : pause);
}

/* Giving ground leaves the player somewhere to land. */
static void watch_as_sniper(struct wasteland *state, struct soldier *soldier)
{
    const struct soldier_tuning *tuning = &wasteland_tuning(state)->soldier;
    const struct actor *hero = &state->hero.body;
    const fixed goal = clamp(hero->at.x + tuning->closest, soldier->post, soldier->post + tuning->retreat);
    const bool gives_ground = soldier->facing < 0 && goal > soldier->body.at.x + TILE;
    if (soldier->body.timer == 0 && !gives_ground &&
        (can_snipe(state, soldier) || hero->at.y < feet_of(&soldier->body)))
        take_aim(state, soldier);
    else if (soldier->facing < 0)
        move_towards(state, soldier, goal, tuning->hurry_speed);
}

static void watch_as_rifleman(struct wasteland *state, struct soldier *soldier)
{
    const struct soldier_tuning *tuning = &wasteland_tuning(state)->soldier;
    const bool has_cover = !wasteland_is_outflanked(state, soldier);
    if ((has_cover && move_towards(state, soldier, soldier->post, tuning->hurry_speed)) ||
        soldier->body.timer > 0)
        return;
    if (has_cover)
        wasteland_assign(state, soldier, SOLDIER_HIDES,
                         random_between(&state->game.random, tuning->shortest_hide, tuning->longest_hide));
    else
        take_aim(state, soldier);
}

/* For a run-up, and so that its next shot can be jumped. */
static void back_off(const struct wasteland *state, struct soldier *soldier)
{
    const struct soldier_tuning *tuning = &wasteland_tuning(state)->soldier;
    const fixed x = state->hero.body.at.x;
    if (magnitude(soldier->body.at.x - x) < tuning->closest)
        move_towards(state, soldier, x + side_of(soldier->body.at.x, x) * tuning->closest,
                     tuning->hurry_speed);
}

static void watch_as_charger(struct wasteland *state, struct soldier *soldier, struct events *out)
{
    if (soldier->body.timer > 0) {
        back_off(state, soldier);
    } else if (soldier->has_fired && wasteland_shares_ground(state, foothold_of(&soldier->body))) {
        soldier->has_fired = false;
        wasteland_assign(state, soldier, SOLDIER_BRACES, wasteland_difficulty(state)->brace_ticks);
        events_add(out, EVENT_CHARGE, foothold_of(&soldier->body));
    } else {
        take_aim(state, soldier);
    }
}

/* It ends on the player, at the end of its ground, or well past a player who has jumped. */
static void charge(struct wasteland *state, struct soldier *soldier, struct events *out)
{
    const struct soldier_tuning *tuning = &wasteland_tuning(state)->soldier;
    const struct actor *body = &soldier->body;
    const fixed speed = wasteland_difficulty(state)->charge_speed;
    const fixed past = (body->at.x - state->hero.body.at.x) * soldier->facing;
    const bool strikes = actor_touches(body, &state->hero.body);
    if (!strikes && past < tuning->overrun &&
        move_towards(state, soldier, body->at.x + soldier->facing * speed, speed))
        return;
    if (!strikes && past > body->size.x)
        events_add(out, EVENT_CHARGE_DODGED, foothold_of(body));
    wasteland_assign(state, soldier, strikes ? SOLDIER_WATCHES : SOLDIER_PANTS, tuning->winded_ticks);
}

void wasteland_fight(struct wasteland *state, struct soldier *soldier, struct events *out)
{
    const bool is_due = soldier->body.timer == 0;
    if (soldier->duty == SOLDIER_WATCHES || soldier->duty == SOLDIER_HIDES)
        soldier->facing = side_of(state->hero.body.at.x, soldier->body.at.x);
    switch (soldier->duty) {
    case SOLDIER_AIMS:
        if (is_due)
            shoot(state, soldier, out);
        break;
    case SOLDIER_HIDES:
        if (soldier->anger == 0)
            wasteland_assign(state, soldier, SOLDIER_WATCHES, 0);
        else if (is_due || wasteland_is_outflanked(state, soldier))
            take_aim(state, soldier);
        break;
    case SOLDIER_BRACES:
        if (is_due)
            wasteland_assign(state, soldier, SOLDIER_CHARGES, 0);
        break;
    case SOLDIER_CHARGES:
        charge(state, soldier, out);
        break;
    case SOLDIER_PANTS:
        if (is_due)
            wasteland_assign(state, soldier, SOLDIER_WATCHES, 0);
        break;
    default:
        if (soldier->role == ROLE_SNIPER)
            watch_as_sniper(state, soldier);
        else if (soldier->role == ROLE_RIFLEMAN)
            watch_as_rifleman(state, soldier);
        else
            watch_as_charger(state, soldier, out);
    }
}
