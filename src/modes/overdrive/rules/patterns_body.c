/* The patterns in which a boss strikes with its own body, down a lane that it shows first. */
#include "modes/overdrive/rules/patterns.h"

/* As far as the floor. Returns its lane at the tick that shows it. */
static struct ray *strike(struct overdrive *state, struct actor *piece, fixed x, int32_t ticks,
                          struct events *events)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    const fixed floor = tuning->blow.floor - piece->size.y / 2;
    const struct vec poised = {clamp(x, piece->size.x / 2, FIXED(FIELD_WIDTH) - piece->size.x / 2),
                               tuning->blow.poised_y};
    piece->velocity = VEC(0, 0);
    if (ticks < tuning->blow.lined_up)
        piece->velocity = step_towards(piece->at, poised, tuning->blow.line_up_speed);
    else if (ticks == tuning->blow.lined_up)
        return overdrive_show_lane(state, piece, piece->at.x, tuning->blow.lands - tuning->blow.lined_up,
                                   events);
    else if (ticks >= tuning->blow.falls && ticks < tuning->blow.lands)
        piece->velocity.y = (floor - piece->at.y) / (tuning->blow.lands - ticks);
    else if (ticks == tuning->blow.lands)
        events_add(events, EVENT_SLAM, (struct vec){piece->at.x, FIXED(SHIP_Y)});
    return NULL;
}

/* Returns whether the piece is in the middle of it. */
static bool blow_at(struct overdrive *state, struct actor *piece, fixed x, int32_t ticks,
                    struct events *events)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    if (piece->id == 0 || ticks < 0 || ticks >= tuning->blow.clear)
        return false;
    strike(state, piece, x, ticks, events);
    if (ticks >= tuning->blow.climbs)
        piece->velocity.y = -tuning->blow.climb_speed;
    return true;
}

static bool blow(struct overdrive *state, struct actor *piece, int32_t ticks, struct events *events)
{
    return blow_at(state, piece, overdrive_nearest_ship(state, piece->at.x)->body.at.x, ticks, events);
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
    const struct pattern_figures *figures = overdrive_pattern_figures(state);
    struct boss *boss = &state->boss;
    const int32_t count = figures->beats + boss->enraged;
    boss->parts[0].detached = boss->parts[1].detached = false;
    for (int32_t i = 0; i < count; i++) {
        struct part *claw = &boss->parts[(i + (boss->side > 0)) % 2];
        claw->detached |= blow(state, &claw->body, boss->stance_ticks - i * figures->period, events);
    }
    return boss->stance_ticks >= (count - 1) * figures->period + overdrive_tuning(state)->blow.clear;
}

/* One tusk falls on the ship, and the other where it would run to: there is room between them. */
bool overdrive_pattern_gore(struct overdrive *state, struct events *events)
{
    struct boss *boss = &state->boss;
    const fixed other = boss->aim + inward(state) * FIXED(overdrive_pattern_figures(state)->apart);
    const fixed marks[] = {min_of(boss->aim, other), max_of(boss->aim, other)};
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        boss->parts[i].detached = blow_at(state, &boss->parts[i].body, marks[i], boss->stance_ticks, events);
    return boss->stance_ticks >= overdrive_tuning(state)->blow.clear;
}

/* The tusks take turns, and each blow shakes icicles loose over the place where it fell. */
bool overdrive_pattern_stampede(struct overdrive *state, struct events *events)
{
    const struct pattern_figures *figures = overdrive_pattern_figures(state);
    const bool over = overdrive_pattern_slam(state, events);
    EACH (const struct part, tusk, state->boss.parts)
        if (tusk->detached && tusk->body.velocity.y == 0 && tusk->body.at.y > 2 * FIELD.size.y / 3 &&
            state->boss.stance_ticks % figures->period ==
                overdrive_tuning(state)->blow.lands % figures->period)
            overdrive_hang_icicles(state, tusk->body.at.x, figures->count, FIXED(figures->apart),
                                   state->boss.side, events);
    return over;
}

/* Both land by the walls and close in, and a shell falls between them. */
bool overdrive_pattern_pinch(struct overdrive *state, struct events *events)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    const struct pattern_figures *figures = overdrive_pattern_figures(state);
    const int32_t closed = tuning->blow.lands + figures->ticks;
    struct boss *boss = &state->boss;
    const int32_t ticks = boss->stance_ticks;
    for (int32_t i = 0; i < 2; i++) {
        struct part *claw = &boss->parts[i];
        const fixed closing = i == 0 ? FIXED(figures->speed) : -FIXED(figures->speed);
        claw->detached = claw->body.id != 0;
        if (!claw->detached)
            continue;
        struct ray *lane = strike(state, &claw->body, i * FIXED(FIELD_WIDTH), ticks, events);
        if (lane) {
            lane->sweep = closing;
            lane->burning = figures->ticks;
        }
        if (ticks > tuning->blow.lands)
            claw->body.velocity =
                ticks < closed ? (struct vec){closing, 0} : (struct vec){0, -tuning->blow.climb_speed};
    }
    if (ticks == tuning->blow.lined_up) {
        overdrive_drop_bomb(state, BOMB_SHELL, boss->core.at, FIELD.centre.x);
        events_add(events, EVENT_BOMB, boss->core.at);
    }
    return ticks >= closed + tuning->blow.clear - tuning->blow.climbs;
}
