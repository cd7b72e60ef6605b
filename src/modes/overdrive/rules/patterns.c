/* The bosses' patterns of fire. Each is a piece of choreography, and keeps its own beats and distances. */
#include "modes/overdrive/rules/rules.h"

/* Which beat falls on this tick, or -1. */
static int32_t beat(const struct overdrive *state, int32_t period, int32_t count)
{
    const int32_t ticks = state->boss.stance_ticks;
    return ticks % period == 0 && ticks / period < count ? ticks / period : -1;
}

/* A beat more once it is enraged, and on the harder settings. */
static int32_t beats(const struct overdrive *state, int32_t count)
{
    enum { FURY_PER_BEAT = 160 };
    return count + state->boss.enraged + min_of(overdrive_fury(state) / FURY_PER_BEAT, count);
}

static struct vec muzzle(const struct actor *piece)
{
    return (struct vec){piece->at.x, piece->at.y + piece->size.y / 2};
}

static fixed ship_x(const struct overdrive *state)
{
    return overdrive_nearest_ship(state, state->boss.aim)->body.at.x;
}

static void fire(struct overdrive *state, const struct actor *piece, enum bomb_kind kind, fixed x,
                 struct events *events)
{
    if (piece->id == 0)
        return;
    overdrive_drop_bomb(state, kind, muzzle(piece), x);
    events_add(events, EVENT_BOMB, muzzle(piece));
}

/* At first they all land alike: find a gap, stay, and graze. Enraged, each lands in the gaps of the last. */
static bool fan(struct overdrive *state, struct events *events)
{
    enum { PERIOD = 66, WIDE = 5 };
    const int32_t count = beats(state, 3), now = beat(state, PERIOD, count);
    if (now >= 0) {
        overdrive_drop_fan(state, muzzle(&state->boss.core), state->boss.aim,
                           WIDE - now % 2 * state->boss.enraged);
        events_add(events, EVENT_BOMB, state->boss.core.at);
    }
    return now == count - 1;
}

static bool swarm(struct overdrive *state, struct events *events)
{
    enum { PERIOD = 34 };
    const int32_t count = beats(state, 5), now = beat(state, PERIOD, count);
    const struct actor *hive = &state->boss.parts[now > 0 ? now % 2 : 0].body;
    struct alien *bee = now >= 0 && hive->id != 0 ? overdrive_spawn(state, BEE, muzzle(hive)) : NULL;
    if (bee) {
        bee->aim = ship_x(state);
        overdrive_begin_dive(state, bee);
        events_add(events, EVENT_LAUNCH, hive->at);
    }
    return now == count - 1;
}

/* Two streams, with safety between them for a ship that keeps under her. */
static bool drip(struct overdrive *state, struct events *events)
{
    enum { PERIOD = 16 };
    const int32_t count = 2 * beats(state, 5), now = beat(state, PERIOD, count);
    if (now >= 0) {
        const struct actor *hive = &state->boss.parts[now % 2].body;
        fire(state, hive, BOMB_BALL, hive->at.x, events);
    }
    return now == count - 1;
}

static bool shells(struct overdrive *state, struct events *events)
{
    enum { PERIOD = 64 };
    const int32_t count = beats(state, 3), now = beat(state, PERIOD, count);
    if (now >= 0)
        fire(state, &state->boss.core, BOMB_SHELL, ship_x(state), events);
    return now == count - 1;
}

/* Rows from the top of the field, each with one gap, a short run from the last. */
static bool curtain(struct overdrive *state, struct events *events)
{
    enum { PERIOD = 84, APART = 120, GAP = 520, RUN = 240, EDGE = 260, CLEARING = 70 };
    struct boss *boss = &state->boss;
    const int32_t count = beats(state, 1);
    if (beat(state, PERIOD, count) >= 0) {
        if (magnitude(boss->aim + boss->side * FIXED(RUN) - FIELD.centre.x) > FIXED(FIELD_WIDTH / 2 - EDGE))
            boss->side = boss->aim < FIELD.centre.x ? 1 : -1;
        boss->aim += boss->side * FIXED(RUN);
        for (fixed x = FIXED(APART / 2); x < FIXED(FIELD_WIDTH); x += FIXED(APART))
            if (magnitude(x - boss->aim) >= FIXED(GAP / 2))
                overdrive_drop_bomb(state, BOMB_BALL, (struct vec){x, 0}, x);
        events_add(events, EVENT_BURST, boss->core.at);
    }
    return boss->stance_ticks >= (count - 1) * PERIOD + CLEARING;
}

static bool snipe(struct overdrive *state, struct events *events)
{
    enum { PERIOD = 56 };
    const int32_t count = state->boss.part_count, now = beat(state, PERIOD, count);
    if (now >= 0 && state->boss.parts[now].body.id != 0)
        overdrive_cast_ray(state, &state->boss.parts[now].body, ship_x(state), events);
    return now == count - 1;
}

static void sweep_from(struct overdrive *state, const struct actor *piece, int32_t side, fixed speed,
                       int32_t ticks, struct events *events)
{
    enum { EDGE = 60, LONGER_WARNING = 20 };
    const fixed x = FIELD.centre.x + side * FIXED(FIELD_WIDTH / 2 - EDGE);
    struct ray *ray = piece->id != 0 ? overdrive_cast_ray(state, piece, x, events) : NULL;
    if (ray) {
        ray->warning += LONGER_WARNING;
        ray->sweep = -side * speed;
        ray->burning = ticks;
    }
}

/* From the ship's own side to past the middle: run, and keep ahead of it. */
static bool sweep(struct overdrive *state, struct events *events)
{
    enum { SPEED = 6, TICKS = 120, LENGTH = 190 };
    struct boss *boss = &state->boss;
    if (boss->stance_ticks == 0)
        sweep_from(state, &boss->core, boss->aim < FIELD.centre.x ? -1 : 1, FIXED(SPEED), TICKS, events);
    return boss->stance_ticks >= LENGTH;
}

/* A stream that swings from wall to wall, with room between its balls. */
static bool spiral(struct overdrive *state, struct events *events)
{
    enum { PERIOD = 13, ACROSS = 5, APART = 290, SHIFT = 70 };
    const int32_t count = ACROSS * beats(state, 3), now = beat(state, PERIOD, count);
    if (now >= 0) {
        const int32_t swing = now / ACROSS, way = swing % 2 ? state->boss.side : -state->boss.side;
        const int32_t x = way * ((now % ACROSS - ACROSS / 2) * APART + SHIFT);
        fire(state, &state->boss.core, BOMB_BALL, FIELD.centre.x + FIXED(x), events);
    }
    return now == count - 1;
}

static bool bars(struct overdrive *state, struct events *events)
{
    enum { PERIOD = 100, APART = 400, CLEARING = 50 };
    struct boss *boss = &state->boss;
    const int32_t count = beats(state, 2), now = beat(state, PERIOD, count);
    if (now >= 0)
        for (fixed x = wrap(boss->aim + now * FIXED(APART / 2), FIXED(APART)); x < FIXED(FIELD_WIDTH);
             x += FIXED(APART))
            overdrive_cast_ray(state, &boss->core, x, events);
    return boss->stance_ticks >= (count - 1) * PERIOD + CLEARING;
}

static bool volley(struct overdrive *state, struct events *events)
{
    enum { PERIOD = 60, BURST = 3, BURST_GAP = 7 };
    struct boss *boss = &state->boss;
    const int32_t turn = boss->stance_ticks / PERIOD, within = boss->stance_ticks % PERIOD;
    if (within == 0)
        boss->aim = ship_x(state);
    if (within % BURST_GAP == 0 && within / BURST_GAP < BURST)
        fire(state, &boss->parts[turn % 2].body, BOMB_NEEDLE, boss->aim, events);
    return turn == beats(state, 3) - 1 && within > BURST * BURST_GAP;
}

/* The coils' rays close in from both walls, and the core fires into what room is left. */
static bool cage(struct overdrive *state, struct events *events)
{
    enum { SPEED = 4, TICKS = 110, PERIOD = 50, BALLS = 3, LENGTH = 190 };
    struct boss *boss = &state->boss;
    EACH (const struct part, part, boss->parts)
        if (boss->stance_ticks == 0 && part->body.kind == PART_COIL)
            sweep_from(state, &part->body, sign_of(part->body.at.x - boss->core.at.x), FIXED(SPEED), TICKS,
                       events);
    if (beat(state, PERIOD, BALLS) >= 0)
        fire(state, &boss->core, BOMB_BALL, ship_x(state), events);
    return boss->stance_ticks >= LENGTH;
}

/*
 * They dive from each flank in turn, while the core's fans make it costly to keep under it. Shot while they
 * are still near it, they hurt it more than any gun.
 */
static bool cinders(struct overdrive *state, struct events *events)
{
    enum { PERIOD = 36, FLANK = 420, DROP = 340, CINDERS_PER_FAN = 2, FAN = 3 };
    const struct boss *boss = &state->boss;
    const int32_t count = beats(state, 4), now = beat(state, PERIOD, count);
    const struct vec from = vec_add(boss->core.at, VEC((now % 2 ? FLANK : -FLANK) * boss->side, DROP));
    struct alien *cinder = now >= 0 ? overdrive_toss(state, CINDER, from, 0) : NULL;
    if (cinder) {
        cinder->aim = ship_x(state);
        overdrive_begin_dive(state, cinder);
        events_add(events, EVENT_LAUNCH, from);
    }
    if (now > 0 && now % CINDERS_PER_FAN == 1) {
        overdrive_drop_fan(state, muzzle(&boss->core), boss->core.at.x, FAN);
        events_add(events, EVENT_BOMB, boss->core.at);
    }
    return now == count - 1;
}

const struct pattern_kind overdrive_patterns[PATTERN_COUNT] = {
    [PATTERN_FAN] = {.name = "fan", .run = fan},
    [PATTERN_SWARM] = {.name = "swarm", .needs_parts = true, .part = PART_HIVE, .run = swarm},
    [PATTERN_DRIP] = {.name = "drip", .needs_parts = true, .part = PART_HIVE, .run = drip},
    [PATTERN_STING] = {.name = "sting", .run = overdrive_pattern_sting},
    [PATTERN_SLAM] = {.name = "slam", .needs_parts = true, .part = PART_CLAW, .run = overdrive_pattern_slam},
    [PATTERN_PINCH] = {.name = "pinch",
                       .needs_parts = true,
                       .part = PART_CLAW,
                       .run = overdrive_pattern_pinch},
    [PATTERN_SHELLS] = {.name = "shells", .run = shells},
    [PATTERN_CURTAIN] = {.name = "curtain", .run = curtain},
    [PATTERN_SNIPE] = {.name = "snipe", .needs_parts = true, .part = PART_MOON, .run = snipe},
    [PATTERN_SWEEP] = {.name = "sweep", .run = sweep},
    [PATTERN_SPIRAL] = {.name = "spiral", .run = spiral},
    [PATTERN_BARS] = {.name = "bars", .run = bars},
    [PATTERN_VOLLEY] = {.name = "volley", .needs_parts = true, .part = PART_TURRET, .run = volley},
    [PATTERN_CAGE] = {.name = "cage", .needs_parts = true, .part = PART_COIL, .run = cage},
    [PATTERN_CINDERS] = {.name = "cinders", .run = cinders},
};
