/* The bosses' patterns of fire. A version's table gives each its beats and distances. */
#include "modes/overdrive/rules/patterns.h"

/* At first they all land alike: find a gap, stay, and graze. Enraged, each lands in the gaps of the last. */
static bool fan(struct overdrive *state, struct events *events)
{
    const struct pattern_figures *figures = overdrive_pattern_figures(state);
    const int32_t count = beats(state), now = beat(state, count);
    if (now >= 0) {
        overdrive_drop_fan(state, muzzle(&state->boss.core), state->boss.aim,
                           figures->count - now % 2 * state->boss.enraged);
        events_add(events, EVENT_BOMB, state->boss.core.at);
    }
    return now == count - 1;
}

static bool swarm(struct overdrive *state, struct events *events)
{
    const int32_t count = beats(state), now = beat(state, count);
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
    const int32_t count = 2 * beats(state), now = beat(state, count);
    if (now >= 0) {
        const struct actor *hive = &state->boss.parts[now % 2].body;
        fire(state, hive, BOMB_BALL, hive->at.x, events);
    }
    return now == count - 1;
}

static bool shells(struct overdrive *state, struct events *events)
{
    const int32_t count = beats(state), now = beat(state, count);
    if (now >= 0)
        fire(state, &state->boss.core, BOMB_SHELL, ship_x(state), events);
    return now == count - 1;
}

/* Rows from the top of the field, each with one gap, a short run from the last. */
static bool curtain(struct overdrive *state, struct events *events)
{
    const struct pattern_figures *figures = overdrive_pattern_figures(state);
    struct boss *boss = &state->boss;
    const int32_t count = beats(state);
    if (beat(state, count) >= 0) {
        if (magnitude(boss->aim + boss->side * FIXED(figures->shift) - FIELD.centre.x) >
            FIXED(FIELD_WIDTH / 2 - figures->edge))
            boss->side = inward(state);
        boss->aim += boss->side * FIXED(figures->shift);
        for (fixed x = FIXED(figures->apart / 2); x < FIXED(FIELD_WIDTH); x += FIXED(figures->apart))
            if (magnitude(x - boss->aim) >= FIXED(figures->gap / 2))
                overdrive_drop_bomb(state, BOMB_BALL, (struct vec){x, 0}, x);
        events_add(events, EVENT_BURST, boss->core.at);
    }
    return boss->stance_ticks >= (count - 1) * figures->period + figures->length;
}

static bool snipe(struct overdrive *state, struct events *events)
{
    const int32_t count = state->boss.part_count, now = beat(state, count);
    if (now >= 0 && state->boss.parts[now].body.id != 0)
        overdrive_cast_ray(state, &state->boss.parts[now].body, ship_x(state), events);
    return now == count - 1;
}

static void sweep_from(struct overdrive *state, const struct actor *piece, int32_t side,
                       struct events *events)
{
    const struct pattern_figures *figures = overdrive_pattern_figures(state);
    const fixed x = FIELD.centre.x + side * FIXED(FIELD_WIDTH / 2 - figures->edge);
    struct ray *ray = piece->id != 0 ? overdrive_cast_ray(state, piece, x, events) : NULL;
    if (ray) {
        ray->warning += overdrive_tuning(state)->boss.sweep_warning;
        ray->sweep = -side * FIXED(figures->speed);
        ray->burning = figures->ticks;
    }
}

/* From the ship's own side to past the middle: run, and keep ahead of it. */
static bool sweep(struct overdrive *state, struct events *events)
{
    const struct pattern_figures *figures = overdrive_pattern_figures(state);
    struct boss *boss = &state->boss;
    if (boss->stance_ticks == 0)
        sweep_from(state, &boss->core, -inward(state), events);
    return boss->stance_ticks >= figures->length;
}

/* A stream that swings from wall to wall, with room between its balls. */
static bool spiral(struct overdrive *state, struct events *events)
{
    const struct pattern_figures *figures = overdrive_pattern_figures(state);
    const int32_t count = figures->count * beats(state), now = beat(state, count);
    if (now >= 0) {
        const int32_t swing = now / figures->count, way = swing % 2 ? state->boss.side : -state->boss.side;
        const int32_t x =
            way * ((now % figures->count - figures->count / 2) * figures->apart + figures->shift);
        fire(state, &state->boss.core, BOMB_BALL, FIELD.centre.x + FIXED(x), events);
    }
    return now == count - 1;
}

static bool bars(struct overdrive *state, struct events *events)
{
    const struct pattern_figures *figures = overdrive_pattern_figures(state);
    struct boss *boss = &state->boss;
    const int32_t count = beats(state), now = beat(state, count);
    if (now >= 0)
        for (fixed x = wrap(boss->aim + now * FIXED(figures->apart / 2), FIXED(figures->apart));
             x < FIXED(FIELD_WIDTH); x += FIXED(figures->apart))
            overdrive_cast_ray(state, &boss->core, x, events);
    return boss->stance_ticks >= (count - 1) * figures->period + figures->length;
}

static bool volley(struct overdrive *state, struct events *events)
{
    const struct pattern_figures *figures = overdrive_pattern_figures(state);
    struct boss *boss = &state->boss;
    const int32_t turn = boss->stance_ticks / figures->period, within = boss->stance_ticks % figures->period;
    if (within == 0)
        boss->aim = ship_x(state);
    if (within % figures->ticks == 0 && within / figures->ticks < figures->count)
        fire(state, &boss->parts[turn % 2].body, BOMB_NEEDLE, boss->aim, events);
    return turn == beats(state) - 1 && within > figures->count * figures->ticks;
}

/* The coils' rays close in from both walls, and the core fires into what room is left. */
static bool cage(struct overdrive *state, struct events *events)
{
    const struct pattern_figures *figures = overdrive_pattern_figures(state);
    struct boss *boss = &state->boss;
    EACH (const struct part, part, boss->parts)
        if (boss->stance_ticks == 0 && part->body.kind == PART_COIL)
            sweep_from(state, &part->body, sign_of(part->body.at.x - boss->core.at.x), events);
    if (beat(state, figures->beats) >= 0)
        fire(state, &boss->core, BOMB_BALL, ship_x(state), events);
    return boss->stance_ticks >= figures->length;
}

/*
 * They dive from each flank in turn, while the core's fans make it costly to keep under it. Shot while they
 * are still near it, they hurt it more than any gun.
 */
static bool cinders(struct overdrive *state, struct events *events)
{
    const struct pattern_figures *figures = overdrive_pattern_figures(state);
    const struct boss *boss = &state->boss;
    const int32_t count = beats(state), now = beat(state, count);
    const struct vec from = vec_add(
        boss->core.at, VEC((now % 2 ? figures->apart : -figures->apart) * boss->side, figures->shift));
    struct alien *cinder = now >= 0 ? overdrive_toss(state, CINDER, from, 0) : NULL;
    if (cinder) {
        cinder->aim = ship_x(state);
        overdrive_begin_dive(state, cinder);
        events_add(events, EVENT_LAUNCH, from);
    }
    if (now > 0 && now % 2 == 1) {
        overdrive_drop_fan(state, muzzle(&boss->core), boss->core.at.x, figures->count);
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
    [PATTERN_RIBBONS] = {.name = "ribbons", .run = overdrive_pattern_ribbons},
    [PATTERN_ICEFALL] = {.name = "icefall", .run = overdrive_pattern_icefall},
    [PATTERN_GORE] = {.name = "gore", .needs_parts = true, .part = PART_TUSK, .run = overdrive_pattern_gore},
    [PATTERN_STAMPEDE] = {.name = "stampede",
                          .needs_parts = true,
                          .part = PART_TUSK,
                          .run = overdrive_pattern_stampede},
    [PATTERN_PETALS] = {.name = "petals", .run = overdrive_pattern_petals},
    [PATTERN_SNAP] = {.name = "snap", .needs_parts = true, .part = PART_TRAP, .run = overdrive_pattern_slam},
    [PATTERN_SPIT] = {.name = "spit", .needs_parts = true, .part = PART_TRAP, .run = volley},
    [PATTERN_SEEDS] = {.name = "seeds", .run = overdrive_pattern_seeds},
    [PATTERN_THICKET] = {.name = "thicket", .run = overdrive_pattern_thicket},
    [PATTERN_WINGBEAT] = {.name = "wingbeat",
                          .needs_parts = true,
                          .part = PART_WING,
                          .run = overdrive_pattern_wingbeat},
    [PATTERN_EMBERS] = {.name = "embers", .run = overdrive_pattern_embers},
    [PATTERN_SWOOP] = {.name = "swoop", .run = overdrive_pattern_swoop},
    [PATTERN_SUNBURST] = {.name = "sunburst", .run = overdrive_pattern_sunburst},
    [PATTERN_INFERNO] = {.name = "inferno", .run = overdrive_pattern_inferno},
    [PATTERN_STRAFE] = {.name = "strafe", .needs_parts = true, .part = PART_CANNON, .run = drip},
    [PATTERN_ECHO] = {.name = "echo", .run = overdrive_pattern_echo},
    [PATTERN_FLYBY] = {.name = "flyby",
                       .needs_parts = true,
                       .part = PART_ESCORT,
                       .run = overdrive_pattern_flyby},
};

bool overdrive_run_pattern(struct overdrive *state, struct events *events)
{
    const int32_t period = overdrive_pattern_figures(state)->aimed_period;
    if (period > 0 && state->boss.stance_ticks % period == period / 2)
        fire(state, &state->boss.core, BOMB_BALL, ship_x(state), events);
    return overdrive_patterns[state->boss.pattern].run(state, events);
}
