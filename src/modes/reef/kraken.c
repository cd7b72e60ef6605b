/* The Kraken rests, winds up in plain sight, attacks, and goes on to its next pattern. */
#include "modes/reef/rules.h"

enum { LEFTWARD = 180, SWEEP_TURN = 180, FULL_TURN = 360, DIRECTION_LENGTH = FIXED(100) };

void reef_kraken_rise(struct reef *state, struct events *out)
{
    const struct reef_tuning *tuning = reef_tuning(state);
    state->kraken.body = actor_born(
        &state->game,
        (struct actor){.at = tuning->kraken.start, .size = tuning->kraken.size, .hp = tuning->kraken.health});
    state->kraken.stance_ticks = -tuning->kraken.arrival_ticks;
    events_add(out, EVENT_KRAKEN_ROAR, state->kraken.body.at);
}

bool reef_kraken_is_enraged(const struct reef *state)
{
    return state->kraken.body.hp <= reef_tuning(state)->kraken.health / 2;
}

void reef_whirlpool_burst(struct reef *state, struct actor *whirlpool, struct events *out)
{
    if (actor_kill(whirlpool, &state->game, POOL(state->struck.whirlpools)))
        events_add(out, EVENT_WHIRLPOOL_BURST, whirlpool->at);
}

static void throw_whirlpool(struct reef *state, struct vec from, struct vec direction)
{
    const struct reef_tuning *tuning = reef_tuning(state);
    const struct vec velocity = vec_with_length(direction, reef_paced(state, tuning->kraken.whirlpool_speed));
    pool_spawn(POOL(state->whirlpools), &state->game,
               (struct actor){.at = from, .velocity = velocity, .size = tuning->kraken.whirlpool_size});
}

static struct vec front_of(const struct actor *body)
{
    return (struct vec){body->at.x - body->size.x / 2, body->at.y};
}

/* Each pattern is called every tick of its attack, counted from 0, and returns whether it has finished. */

static bool fan(struct reef *state, int32_t tick, struct events *out)
{
    const struct reef_tuning *tuning = reef_tuning(state);
    if (tick % tuning->kraken.fan_period != 0)
        return false;
    const struct vec from = front_of(&state->kraken.body);
    const struct vec aim = motion_aim(from, state->shooters[REEF_EMBER].at, DIRECTION_LENGTH);
    const int32_t side = reef_difficulty(state)->fan / 2;
    for (int32_t i = -side; i <= side; i++)
        throw_whirlpool(state, from, vec_rotate(aim, i * tuning->kraken.fan_degrees));
    events_add(out, EVENT_KRAKEN_THROW, from);
    return tick / tuning->kraken.fan_period >= 1 + reef_kraken_is_enraged(state);
}

static bool wall(struct reef *state, int32_t tick, struct events *out)
{
    const struct reef_tuning *tuning = reef_tuning(state);
    const struct vec from = front_of(&state->kraken.body);
    for (int32_t side = -1; tick == 0 && side <= 1; side += 2)
        for (fixed y = state->kraken.lane + side * tuning->kraken.wall_gap / 2;
             y > 0 && y < FIXED(LANDSCAPE_HEIGHT); y += side * tuning->kraken.wall_spacing)
            throw_whirlpool(state, (struct vec){from.x, y}, VEC(-1, 0));
    if (tick == 0)
        events_add(out, EVENT_KRAKEN_THROW, from);
    return tick == tuning->kraken.wall_ticks;
}

static bool sweep(struct reef *state, int32_t tick, struct events *out)
{
    const struct reef_tuning *tuning = reef_tuning(state);

    const struct vec from = front_of(&state->kraken.body);
    if (tick % tuning->kraken.sweep_period == 0) {
        throw_whirlpool(state, from,
                        vec_from_angle(LEFTWARD + cosine(tick * SWEEP_TURN / tuning->kraken.sweep_ticks,
                                                         tuning->kraken.sweep_degrees),
                                       DIRECTION_LENGTH));
        events_add(out, EVENT_KRAKEN_THROW, from);
    }
    return tick >= tuning->kraken.sweep_ticks * (1 + reef_kraken_is_enraged(state));
}

static bool lunge(struct reef *state, int32_t tick, struct events *out)
{
    const struct reef_tuning *tuning = reef_tuning(state);
    struct actor *body = &state->kraken.body;
    if (tick == 0)
        events_add(out, EVENT_KRAKEN_LUNGE, body->at);
    body->velocity = (struct vec){-reef_paced(state, tuning->kraken.lunge_speed), 0};
    return body->at.x <= tuning->kraken.lunge_end_x;
}

static void take_stance(struct reef_kraken *kraken, enum reef_stance stance)
{
    kraken->stance = stance;
    kraken->stance_ticks = 0;
}

static void swim_to(struct reef *state, fixed y, fixed climb)
{
    const struct reef_tuning *tuning = reef_tuning(state);
    struct actor *body = &state->kraken.body;
    body->velocity =
        vec_sub((struct vec){approach(body->at.x, tuning->kraken.lair_x, tuning->kraken.retreat_speed),
                             approach(body->at.y, y, climb)},
                body->at);
}

static void rest(struct reef *state, int32_t tick, struct events *out)
{
    const struct reef_tuning *tuning = reef_tuning(state);
    struct reef_kraken *kraken = &state->kraken;
    /* It backs out of a lunge along the lane that it came by. */
    if (kraken->body.at.x != tuning->kraken.lair_x) {
        swim_to(state, kraken->body.at.y, 0);
        return;
    }
    swim_to(state,
            FIXED(LANDSCAPE_HEIGHT / 2) +
                sine(kraken->body.age * FULL_TURN / tuning->kraken.sway_period, tuning->kraken.sway),
            tuning->kraken.cruise_speed);
    if (tick < scale(reef_difficulty(state)->kraken_rest,
                     reef_kraken_is_enraged(state) ? tuning->kraken.enraged_rest_thirds : 3, 3))
        return;
    const fixed wanted = kraken->pattern == REEF_LUNGE
                             ? state->shooters[REEF_EMBER].at.y
                             : FIXED(random_between(&state->game.random, tuning->kraken.wall_margin,
                                                    LANDSCAPE_HEIGHT - tuning->kraken.wall_margin));
    kraken->lane =
        clamp(wanted, tuning->kraken.lunge_margin, FIXED(LANDSCAPE_HEIGHT) - tuning->kraken.lunge_margin);
    take_stance(kraken, REEF_WINDING_UP);
    events_add(out, EVENT_KRAKEN_WARNS, kraken->body.at);
}

static void act(struct reef *state, struct events *out)
{
    const struct reef_tuning *tuning = reef_tuning(state);
    static bool (*const patterns[REEF_PATTERNS])(struct reef *, int32_t, struct events *) = {
        [REEF_FAN] = fan, [REEF_WALL] = wall, [REEF_SWEEP] = sweep, [REEF_LUNGE] = lunge};
    struct reef_kraken *kraken = &state->kraken;
    const int32_t tick = kraken->stance_ticks++;
    kraken->body.velocity = VEC(0, 0);
    if (kraken->stance == REEF_RESTING) {
        rest(state, tick, out);
    } else if (kraken->stance == REEF_WINDING_UP) {
        if (kraken->pattern == REEF_LUNGE)
            swim_to(state, kraken->lane, tuning->kraken.retreat_speed);
        if (kraken->stance_ticks == reef_difficulty(state)->wind_up_ticks)
            take_stance(kraken, REEF_ATTACKING);
    } else if (patterns[kraken->pattern](state, tick, out)) {
        kraken->pattern = (kraken->pattern + 1) % REEF_PATTERNS;
        take_stance(kraken, REEF_RESTING);
    }
}

void reef_kraken_tick(struct reef *state, struct events *out)
{
    struct actor *body = &state->kraken.body;
    act(state, out);
    actor_move(body);
    /* Ember may be anywhere when it arrives, so it is harmless until it has. */
    if (body->age > reef_tuning(state)->kraken.arrival_ticks)
        reef_threaten_ember(state, body, REEF_BY_KRAKEN, out);
    pool_fly(POOL(state->whirlpools), LANDSCAPE);
    EACH_ACTOR (whirlpool, state->whirlpools)
        if (reef_threaten_ember(state, whirlpool, REEF_BY_WHIRLPOOL, out))
            reef_whirlpool_burst(state, whirlpool, out);
}
