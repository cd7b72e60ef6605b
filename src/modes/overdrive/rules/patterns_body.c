/* The patterns in which a boss strikes with its own body, down a lane that it shows first. */
#include "modes/overdrive/rules/rules.h"

/* Ticks of a blow: it lines up, waits over its lane, falls, lies on the floor, and climbs clear. */
enum { LINED_UP = 30, FALLS = LINED_UP + 54, LANDS = FALLS + 22, LIES = 10, CLIMBS = 18 };
enum { BLOW_TICKS = LANDS + LIES + CLIMBS, LINE_UP_SPEED = 24, CLIMB_SPEED = 34, POISED_Y = 800 };

/* As far as the floor. Returns its lane at the tick that shows it. */
static struct ray *strike(struct overdrive *state, struct actor *piece, fixed x, int32_t ticks,
                          struct events *events)
{
    const fixed floor = FIXED(FIELD_HEIGHT - 40) - piece->size.y / 2;
    const struct vec poised = {clamp(x, piece->size.x / 2, FIXED(FIELD_WIDTH) - piece->size.x / 2),
                               FIXED(POISED_Y)};
    piece->velocity = VEC(0, 0);
    if (ticks < LINED_UP)
        piece->velocity = step_towards(piece->at, poised, FIXED(LINE_UP_SPEED));
    else if (ticks == LINED_UP)
        return overdrive_show_lane(state, piece, piece->at.x, LANDS - LINED_UP, events);
    else if (ticks >= FALLS && ticks < LANDS)
        piece->velocity.y = (floor - piece->at.y) / (LANDS - ticks);
    else if (ticks == LANDS)
        events_add(events, EVENT_SLAM, (struct vec){piece->at.x, FIXED(SHIP_Y)});
    return NULL;
}

/* Returns whether the piece is in the middle of it. */
static bool blow(struct overdrive *state, struct actor *piece, int32_t ticks, struct events *events)
{
    if (piece->id == 0 || ticks < 0 || ticks >= BLOW_TICKS)
        return false;
    strike(state, piece, overdrive_nearest_ship(state, piece->at.x)->body.at.x, ticks, events);
    if (ticks >= LANDS + LIES)
        piece->velocity.y = -FIXED(CLIMB_SPEED);
    return true;
}

bool overdrive_pattern_sting(struct overdrive *state, struct events *events)
{
    struct boss *boss = &state->boss;
    boss->detached = blow(state, &boss->core, boss->stance_ticks, events);
    return !boss->detached;
}

/* The claws take turns, the second lining up as the first lands. */
bool overdrive_pattern_slam(struct overdrive *state, struct events *events)
{
    enum { PERIOD = 100 };
    struct boss *boss = &state->boss;
    const int32_t count = 2 + boss->enraged;
    boss->parts[0].detached = boss->parts[1].detached = false;
    for (int32_t i = 0; i < count; i++) {
        struct part *claw = &boss->parts[(i + (boss->side > 0)) % 2];
        claw->detached |= blow(state, &claw->body, boss->stance_ticks - i * PERIOD, events);
    }
    return boss->stance_ticks >= (count - 1) * PERIOD + BLOW_TICKS;
}

/* Both land by the walls and close in, and a shell falls between them. */
bool overdrive_pattern_pinch(struct overdrive *state, struct events *events)
{
    enum { SPEED = 4, CLOSING = 62, CLOSED = LANDS + CLOSING };
    struct boss *boss = &state->boss;
    const int32_t ticks = boss->stance_ticks;
    for (int32_t i = 0; i < 2; i++) {
        struct part *claw = &boss->parts[i];
        const fixed inward = i == 0 ? FIXED(SPEED) : -FIXED(SPEED);
        claw->detached = claw->body.id != 0;
        if (!claw->detached)
            continue;
        struct ray *lane = strike(state, &claw->body, i * FIXED(FIELD_WIDTH), ticks, events);
        if (lane) {
            lane->sweep = inward;
            lane->burning = CLOSING;
        }
        if (ticks > LANDS)
            claw->body.velocity = ticks < CLOSED ? (struct vec){inward, 0} : VEC(0, -CLIMB_SPEED);
    }
    if (ticks == LINED_UP) {
        overdrive_drop_bomb(state, BOMB_SHELL, boss->core.at, FIELD.centre.x);
        events_add(events, EVENT_BOMB, boss->core.at);
    }
    return ticks >= CLOSED + CLIMBS;
}
