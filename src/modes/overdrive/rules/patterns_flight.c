/* The patterns in which a boss, or its escorts, cross the field and drop things on the way. */
#include "modes/overdrive/rules/patterns.h"

/* So far across the field, from that side. */
static fixed across(const struct pattern_figures *figures, int32_t side, int32_t ticks)
{
    const fixed half = FIXED(FIELD_WIDTH / 2 - figures->edge);
    return FIELD.centre.x + side * (half - scale(2 * half, ticks, figures->ticks));
}

static void fly_to(const struct overdrive *state, struct actor *piece, struct vec place)
{
    piece->velocity = step_towards(piece->at, place, overdrive_tuning(state)->boss.return_speed);
}

/*
 * It goes to a wall, and dips across to the other; enraged, it comes back as well. Returns whether it drops
 * something now. What it drops on the way back lands between the rest.
 */
static bool swoop(struct overdrive *state)
{
    const struct pattern_figures *figures = overdrive_pattern_figures(state);
    struct boss *boss = &state->boss;
    const int32_t flown = max_of(0, boss->stance_ticks - figures->length);
    const int32_t pass = flown / figures->ticks, ticks = flown % figures->ticks;
    const int32_t phase = (ticks + pass * figures->period / 2) % figures->period;
    boss->detached = pass < figures->beats + boss->enraged;
    fly_to(state, &boss->core,
           (struct vec){across(figures, pass % 2 ? -boss->side : boss->side, ticks),
                        overdrive_tuning(state)->boss.y +
                            sine(180 * ticks / figures->ticks, FIXED(figures->shift))});
    if (phase == 0)
        boss->aim = boss->core.at.x;
    return boss->detached && boss->stance_ticks >= figures->length && phase <= ticks &&
           phase % figures->gap == 0 && phase / figures->gap < figures->count;
}

bool overdrive_pattern_swoop(struct overdrive *state, struct events *events)
{
    const struct boss *boss = &state->boss;
    if (swoop(state)) {
        overdrive_drop_bomb(state, BOMB_BALL, (struct vec){boss->aim, muzzle(&boss->core).y}, boss->aim);
        events_add(events, EVENT_BOMB, boss->core.at);
    }
    return !state->boss.detached;
}

bool overdrive_pattern_inferno(struct overdrive *state, struct events *events)
{
    if (swoop(state)) {
        overdrive_lob(state, PATCH_BONFIRE, muzzle(&state->boss.core), state->boss.aim);
        events_add(events, EVENT_BOMB, state->boss.core.at);
    }
    return !state->boss.detached;
}

/* The escorts go to the walls and change sides, bombing the same lanes. */
bool overdrive_pattern_flyby(struct overdrive *state, struct events *events)
{
    const struct pattern_figures *figures = overdrive_pattern_figures(state);
    struct boss *boss = &state->boss;
    const int32_t flown = boss->stance_ticks - figures->length;
    EACH (struct part, escort, boss->parts) {
        if (escort->body.kind != PART_ESCORT)
            continue;
        const int32_t side = (escort - boss->parts) % 2 ? 1 : -1;
        escort->detached = true;
        fly_to(state, &escort->body,
               (struct vec){across(figures, side, max_of(0, flown)),
                            FIXED(figures->shift) + side * escort->body.size.y});
        if (flown >= 0 && flown % figures->period == 0)
            fire(state, &escort->body, BOMB_BALL, escort->body.at.x, events);
    }
    return flown >= figures->ticks;
}
