/* The Kraken rests, winds up in plain sight, attacks, and goes on to its next pattern. */
#include "modes/reef/rules.h"

enum {
    LAIR_X = FIXED(1060),
    CRUISE_SPEED = FIXED(1),
    RETREAT_SPEED = FIXED(9),
    LUNGE_END_X = FIXED(180),
    WHIRLPOOL_SPEED = FIXED(5),
    WALL_SPACING = FIXED(96),
    ARRIVAL_TICKS = 90,
};

void reef_kraken_rise(struct reef *reef, struct events *out)
{
    reef->kraken.body =
        actor_born(&reef->game, (struct actor){.at = UNITS(LANDSCAPE_WIDTH + 260, LANDSCAPE_HEIGHT / 2),
                                               .size = UNITS(224, 272),
                                               .hp = REEF_KRAKEN_HEALTH});
    reef->kraken.stance_ticks = -ARRIVAL_TICKS;
    events_add(out, REEF_KRAKEN_ROAR, reef->kraken.body.at);
}

bool reef_kraken_is_enraged(const struct reef_kraken *kraken)
{
    return kraken->body.hp <= REEF_KRAKEN_HEALTH / 2;
}

void reef_whirlpool_burst(struct actor *whirlpool, struct events *out)
{
    events_add(out, REEF_WHIRLPOOL_BURST, whirlpool->at);
    actor_remove(whirlpool);
}

static void throw_whirlpool(struct reef *reef, struct vec from, struct vec direction)
{
    const struct vec velocity = vec_with_length(direction, reef_paced(reef, WHIRLPOOL_SPEED));
    pool_spawn(POOL(reef->whirlpools), &reef->game,
               (struct actor){.at = from, .velocity = velocity, .size = UNITS(56, 56)});
}

static struct vec front_of(const struct actor *body)
{
    return (struct vec){body->at.x - body->size.x / 2, body->at.y};
}

/* Each pattern is called every tick of its attack, counted from 0, and returns whether it has finished. */

static bool fan(struct reef *reef, int32_t tick, struct events *out)
{
    enum { PERIOD = 60, SPREAD_DEGREES = 24 };
    if (tick % PERIOD != 0)
        return false;
    const struct vec from = front_of(&reef->kraken.body);
    const struct vec aim = motion_aim(from, reef->shooters[REEF_EMBER].at, FIXED(100));
    const int32_t side = reef_difficulty(reef)->fan / 2;
    for (int32_t i = -side; i <= side; i++)
        throw_whirlpool(reef, from, vec_rotate(aim, i * SPREAD_DEGREES));
    events_add(out, REEF_KRAKEN_THROW, from);
    return tick / PERIOD >= 1 + reef_kraken_is_enraged(&reef->kraken);
}

static bool wall(struct reef *reef, int32_t tick, struct events *out)
{
    const struct vec from = front_of(&reef->kraken.body);
    for (int32_t side = -1; tick == 0 && side <= 1; side += 2)
        for (fixed y = reef->kraken.lane + side * REEF_WALL_GAP / 2; y > 0 && y < FIXED(LANDSCAPE_HEIGHT);
             y += side * WALL_SPACING)
            throw_whirlpool(reef, (struct vec){from.x, y}, VEC(-1, 0));
    if (tick == 0)
        events_add(out, REEF_KRAKEN_THROW, from);
    return tick == 30;
}

static bool sweep(struct reef *reef, int32_t tick, struct events *out)
{
    enum { PERIOD = 20, REACH_DEGREES = 42 };
    const struct vec from = front_of(&reef->kraken.body);
    if (tick % PERIOD == 0) {
        throw_whirlpool(reef, from, vec_from_angle(180 + cosine(tick * 3 / 2, REACH_DEGREES), FIXED(100)));
        events_add(out, REEF_KRAKEN_THROW, from);
    }
    return tick >= (reef_kraken_is_enraged(&reef->kraken) ? 240 : 120);
}

static bool lunge(struct reef *reef, int32_t tick, struct events *out)
{
    struct actor *body = &reef->kraken.body;
    if (tick == 0)
        events_add(out, REEF_KRAKEN_LUNGE, body->at);
    body->velocity = (struct vec){-reef_paced(reef, REEF_LUNGE_SPEED), 0};
    return body->at.x <= LUNGE_END_X;
}

static void take_stance(struct reef_kraken *kraken, enum reef_stance stance)
{
    kraken->stance = stance;
    kraken->stance_ticks = 0;
}

static void swim_to(struct actor *body, fixed y, fixed climb)
{
    body->velocity = vec_sub(
        (struct vec){approach(body->at.x, LAIR_X, RETREAT_SPEED), approach(body->at.y, y, climb)}, body->at);
}

static void rest(struct reef *reef, int32_t tick, struct events *out)
{
    struct reef_kraken *kraken = &reef->kraken;
    /* It backs out of a lunge along the lane that it came by. */
    if (kraken->body.at.x != LAIR_X) {
        swim_to(&kraken->body, kraken->body.at.y, 0);
        return;
    }
    swim_to(&kraken->body, FIXED(LANDSCAPE_HEIGHT / 2) + sine(kraken->body.age * 2 / 3, FIXED(180)),
            CRUISE_SPEED);
    if (tick < scale(reef_difficulty(reef)->kraken_rest, reef_kraken_is_enraged(kraken) ? 2 : 3, 3))
        return;
    const fixed wanted = kraken->pattern == REEF_LUNGE
                             ? reef->shooters[REEF_EMBER].at.y
                             : FIXED(random_between(&reef->game.random, 200, LANDSCAPE_HEIGHT - 200));
    kraken->lane = clamp(wanted, FIXED(150), FIXED(LANDSCAPE_HEIGHT - 150));
    take_stance(kraken, REEF_WINDING_UP);
    events_add(out, REEF_KRAKEN_WARNS, kraken->body.at);
}

static void act(struct reef *reef, struct events *out)
{
    static bool (*const patterns[REEF_PATTERNS])(struct reef *, int32_t, struct events *) = {
        [REEF_FAN] = fan, [REEF_WALL] = wall, [REEF_SWEEP] = sweep, [REEF_LUNGE] = lunge};
    struct reef_kraken *kraken = &reef->kraken;
    const int32_t tick = kraken->stance_ticks++;
    kraken->body.velocity = VEC(0, 0);
    if (kraken->stance == REEF_RESTING) {
        rest(reef, tick, out);
    } else if (kraken->stance == REEF_WINDING_UP) {
        if (kraken->pattern == REEF_LUNGE)
            swim_to(&kraken->body, kraken->lane, RETREAT_SPEED);
        if (kraken->stance_ticks == REEF_WIND_UP_TICKS)
            take_stance(kraken, REEF_ATTACKING);
    } else if (patterns[kraken->pattern](reef, tick, out)) {
        kraken->pattern = (kraken->pattern + 1) % REEF_PATTERNS;
        take_stance(kraken, REEF_RESTING);
    }
}

void reef_kraken_tick(struct reef *reef, struct events *out)
{
    struct actor *body = &reef->kraken.body;
    act(reef, out);
    actor_move(body);
    /* Ember may be anywhere when it arrives, so it is harmless until it has. */
    if (body->age > ARRIVAL_TICKS)
        reef_threaten_ember(reef, body, out);
    pool_fly(POOL(reef->whirlpools), LANDSCAPE);
    EACH_ACTOR (whirlpool, reef->whirlpools)
        if (reef_threaten_ember(reef, whirlpool, out))
            reef_whirlpool_burst(whirlpool, out);
}
