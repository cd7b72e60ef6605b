/* The players' ships: flying, being hit, and coming back. */
#include "modes/overdrive/rules/rules.h"

#include "sim/motion.h"

struct box overdrive_ship_lane(const struct overdrive *state)
{
    return (struct box){FIELD.centre,
                        {FIELD.size.x - 2 * overdrive_tuning(state)->ship.margin, FIELD.size.y}};
}

const struct ship *overdrive_nearest_ship(const struct overdrive *state, fixed x)
{
    const struct ship *first = &state->ships[0], *second = &state->ships[1];
    if (state->game.players == 1 || second->state == SHIP_OUT)
        return first;
    return first->state == SHIP_OUT || magnitude(second->body.at.x - x) < magnitude(first->body.at.x - x)
               ? second
               : first;
}

void overdrive_launch_ships(struct overdrive *state)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    /* Of two, player 1 has the arrow keys, and so sits on the right. */
    const int32_t players = state->game.players;
    for (int32_t player = 0; player < players; player++) {
        struct ship *ship = &state->ships[player];
        const struct actor body = {
            .at = {FIELD.centre.x + (players - 1 - 2 * player) * tuning->ship.pair_gap / 2, FIXED(SHIP_Y)},
            .size = overdrive_ship_size(state, ship)};
        *ship = (struct ship){.body = actor_born(&state->game, body),
                              .lives = overdrive_difficulty(state)->lives,
                              .drones = {body.at, body.at},
                              .hovered = NO_OFFER,
                              .chosen = NO_OFFER};
        for (size_t drone = 0; drone < MAX_FLOCK; drone++)
            ship->flock[drone] = body.at.x;
        if (overdrive_has_twist(state, TWIST_ONE_SHIP)) {
            ship->lives = 1;
            while (overdrive_can_take(state, ship, UPGRADE_SHIELD))
                overdrive_give(state, ship, UPGRADE_SHIELD);
        }
    }
}

static void bring_back(const struct overdrive *state, struct ship *ship)
{
    ship->state = ship->lives > 0 ? SHIP_FLYING : SHIP_OUT;
    ship->state_ticks = 0;
    ship->body.grace = overdrive_tuning(state)->ship.grace_ticks;
}

static void move_drones(const struct overdrive *state, struct ship *ship)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    for (int32_t i = 0; i < MAX_DRONES; i++) {
        const fixed away = i < ship->upgrades[UPGRADE_DRONE] ? tuning->ship.drone_distance : 0;
        const fixed x = clamp(ship->body.at.x + (i ? away : -away), tuning->ship.margin,
                              FIXED(FIELD_WIDTH) - tuning->ship.margin);
        ship->drones[i].x += (x - ship->drones[i].x) / tuning->ship.drone_lag;
    }
}

/* Each is towed by the one before: a long run strings them out, and doubling back gathers them. */
static void tow_flock(const struct overdrive *state, struct ship *ship)
{
    const fixed gap = overdrive_hull(state, ship)->flock.gap;
    fixed ahead = ship->body.at.x, slack = gap / 2;
    for (size_t drone = 0; drone < MAX_FLOCK; drone++) {
        ahead = ship->flock[drone] = clamp(ship->flock[drone], ahead - slack, ahead + slack);
        slack = gap;
    }
}

static void fly(const struct overdrive *state, struct ship *ship, const struct command *command)
{
    struct actor *body = &ship->body;
    const fixed from = body->at.x;
    const int32_t way = command->held[ACTION_RIGHT] - command->held[ACTION_LEFT];
    motion_steer(body, command, (struct vec){overdrive_ship_speed(state, ship), 0},
                 overdrive_ship_lane(state));
    if (overdrive_has_twist(state, TWIST_NO_WALLS) && overdrive_in_combat(state) && !command->aiming &&
        way != 0 && body->at.x == from)
        body->at.x = FIELD.size.x - from;
    ship->still = body->at.x == from ? ship->still + 1 : 0;
    move_drones(state, ship);
    tow_flock(state, ship);
}

void overdrive_move_ships(struct overdrive *state, const struct command commands[MAX_PLAYERS],
                          struct events *events)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    EACH_SHIP (struct ship, ship, state) {
        const struct command *command = &commands[ship - state->ships];
        ship->state_ticks++;
        for (size_t button = 0; button < BUTTON_COUNT; button++) {
            ship->pressed[button] = command->held[button] && !ship->held[button];
            ship->held[button] = command->held[button];
        }
        if (ship->state == SHIP_WRECKED && ship->state_ticks >= tuning->ship.dying_ticks)
            bring_back(state, ship);
        if (ship->state != SHIP_FLYING)
            continue;
        ship->muzzle -= ship->muzzle > 0;
        ship->grazing -= ship->grazing > 0;
        ship->haste -= ship->haste > 0;
        ship->shell_wait -= ship->shell_wait > 0;
        fly(state, ship, command);
        overdrive_run_weapons(state, ship, events);
        overdrive_fire(state, ship,
                       command->held[ACTION_FIRE] && !overdrive_in_intro(state) &&
                           !overdrive_is_choosing(state),
                       events);
    }
    state->chain.risen -= state->chain.risen > 0;
}

static int32_t lives_left(const struct overdrive *state)
{
    return state->ships[0].lives + state->ships[1].lives;
}

static void wreck(struct overdrive *state, struct ship *ship, enum harm harm, struct events *events)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    const int32_t event = harm == HARM_DRAINED ? EVENT_SHIP_DRAINED : EVENT_SHIP_HIT;
    ship->lives--;
    ship->state = SHIP_WRECKED;
    ship->state_ticks = ship->beam_ticks = 0;
    ship->body.velocity.x = 0;
    state->last_harm = harm;
    state->wave.ship_lost = true;
    state->energy = max_of(state->energy, tuning->energy.restart);
    state->pod_wait = tuning->pod.wait_ticks;
    /* One player's wreck must not stop the other's game. */
    if (state->game.players == 1 || lives_left(state) == 0)
        game_freeze(&state->game, events, event, ship->body.at);
    else
        events_add(events, event, ship->body.at);
}

void overdrive_hit_ship(struct overdrive *state, struct ship *ship, enum harm harm, struct events *events)
{
    overdrive_hit_ship_with(state, ship, harm, (struct culprit){.body.id = 0}, events);
}

void overdrive_hit_ship_with(struct overdrive *state, struct ship *ship, enum harm harm,
                             struct culprit culprit, struct events *events)
{
    if (state->game.guess.on || ship->state != SHIP_FLYING || (ship->body.grace > 0 && harm != HARM_DRAINED))
        return;
    culprit.could_ignite = overdrive_is_ready(state);
    if (culprit.could_ignite && (ship->upgrades[FUSION_GRIFFIN] || overdrive_is_overcharged(state))) {
        if (ship->upgrades[FUSION_GRIFFIN])
            events_add(events, EVENT_GRIFFIN, ship->body.at);
        overdrive_ignite(state, events);
        return;
    }
    state->culprit = culprit;
    overdrive_lose_charge(state);
    state->wave.hit = true;
    state->flawless_run = 0;
    overdrive_clear_fire(state);
    overdrive_break_chain(state, ship->body.at, events);
    if (ship->shielded && harm != HARM_DRAINED) {
        ship->shielded = false;
        ship->shield_charge = 0;
        ship->body.grace = overdrive_tuning(state)->ship.shield_grace_ticks;
        events_add(events, EVENT_SHIELD_HIT, ship->body.at);
    } else {
        wreck(state, ship, harm, events);
    }
}

void overdrive_end_freeze(struct overdrive *state)
{
    if (lives_left(state) == 0) {
        state->game.phase = PHASE_LOST;
        overdrive_grade_stage(state, GRADE_FELL);
        return;
    }
    state->game.phase = PHASE_PLAYING;
    bring_back(state, &state->ships[0]);
}

static void send_pod(struct overdrive *state, int32_t player, struct events *events)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    const fixed x = random_between(&state->game.random, tuning->pod.edge, FIELD.size.x - tuning->pod.edge);
    state->pod =
        actor_born(&state->game, (struct actor){.kind = player, .at = {x, 0}, .size = tuning->pod.size});
    state->pod_wait = tuning->pod.wait_ticks;
    events_add(events, EVENT_POD, state->pod.at);
}

void overdrive_run_pod(struct overdrive *state, struct events *events)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    struct actor *pod = &state->pod;
    if (pod->id == 0) {
        EACH_SHIP (const struct ship, ship, state)
            if (ship->state == SHIP_OUT && overdrive_in_combat(state) && --state->pod_wait <= 0)
                send_pod(state, (int32_t)(ship - state->ships), events);
        return;
    }
    pod->velocity =
        (struct vec){cosine(tuning->pod.sway_degrees * pod->age, tuning->pod.sway), tuning->pod.speed};
    pool_fly(pod, 1, FIELD);
    const struct ship *rescuer = &state->ships[1 - pod->kind];
    if (pod->id == 0 || rescuer->state != SHIP_FLYING ||
        !box_overlaps(actor_box(pod), (struct box){rescuer->body.at, tuning->ship.catch_size}))
        return;
    struct ship *rescued = &state->ships[pod->kind];
    rescued->lives = 1;
    rescued->body.at.x = pod->at.x;
    rescued->offered_at = pod->at.x;
    bring_back(state, rescued);
    actor_remove(pod);
    events_add(events, EVENT_RESCUE, rescued->body.at);
}
