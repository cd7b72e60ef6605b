/* What stompers, phantoms, thieves and menders do that no other alien does. */
#include "modes/overdrive/rules/rules.h"

static int32_t ticks_to_floor(const struct overdrive *state, const struct actor *body)
{
    return (FIXED(SHIP_Y) - body->at.y) / overdrive_tuning(state)->aliens.slam_speed;
}

/* True once it is over the ship, or has tried for long enough. */
static bool close_in(const struct overdrive *state, struct alien *alien)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    struct actor *body = &alien->body;
    const struct vec over = {overdrive_nearest_ship(state, body->at.x)->body.at.x, tuning->aliens.stalk_y};
    body->velocity = step_towards(body->at, over, tuning->aliens.stalk_speed);
    if (rough_length(vec_sub(over, body->at)) > tuning->aliens.stalk_speed &&
        alien->state_ticks < tuning->aliens.stalk_ticks)
        return false;
    body->velocity = VEC(0, 0);
    alien_enter(alien, ALIEN_WINDING_UP);
    return true;
}

void overdrive_stalk(struct overdrive *state, struct alien *alien, struct events *events)
{
    if (close_in(state, alien))
        overdrive_show_lane(state, &alien->body, alien->body.at.x,
                            overdrive_tuning(state)->aliens.lane_ticks + ticks_to_floor(state, &alien->body),
                            events);
}

void overdrive_slam(const struct overdrive *state, struct alien *alien, struct events *events)
{
    struct actor *body = &alien->body;
    body->velocity.y = min_of(overdrive_tuning(state)->aliens.slam_speed, FIXED(SHIP_Y) - body->at.y);
    if (body->velocity.y > 0)
        return;
    alien->guarded = false;
    events_add(events, EVENT_SLAM, body->at);
    overdrive_stand_down(state, alien);
}

void overdrive_haunt(const struct overdrive *state, struct alien *alien, struct events *events)
{
    if (close_in(state, alien))
        events_add(events, EVENT_WIND_UP, alien->body.at);
}

/* It lurks under the formation, and goes for the spark that will pass it first. */
void overdrive_thieve(struct overdrive *state, struct alien *alien, struct events *events)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    struct actor *body = &alien->body;
    struct vec goal = {overdrive_home(state, alien).x, tuning->aliens.thief_y};
    fixed lowest = 0;
    EACH (struct spark, spark, state->sparks) {
        if (spark->drawn)
            continue;
        if (actor_touches(body, &spark->body)) {
            alien->loot += spark->body.kind == SPARK_BIG ? tuning->sparks.big_worth : 1;
            actor_remove(&spark->body);
            events_add(events, EVENT_STEAL, body->at);
        } else if (spark->body.at.y < body->at.y && spark->body.at.y > lowest) {
            lowest = spark->body.at.y;
            goal.x = spark->body.at.x;
        }
    }
    body->velocity = step_towards(body->at, goal, tuning->aliens.thief_speed);
    if (alien->loot >= tuning->aliens.most_loot || state->wave.squads[alien->squad].leaving)
        alien_enter(alien, ALIEN_FLEEING);
}

void overdrive_mend(struct overdrive *state, struct alien *alien, struct events *events)
{
    enum { SHOWN_TICKS = 16 };
    if (alien->body.age % overdrive_tuning(state)->aliens.mend_period != 0 || !alien_is_solid(alien))
        return;
    struct alien *patient = NULL;
    fixed least = INT32_MAX;
    EACH (struct alien, other, state->aliens) {
        const fixed gap = rough_length(vec_sub(other->body.at, alien->body.at));
        if (other->body.kind != MENDER && !other->bubble && alien_is_solid(other) && gap < least) {
            least = gap;
            patient = other;
        }
    }
    if (!patient)
        return;
    patient->bubble = true;
    patient->body.hp = min_of(patient->body.hp + 1, patient->full_hp);
    alien->patient = patient->body.at;
    alien->mending = SHOWN_TICKS;
    events_add(events, EVENT_MEND, patient->body.at);
}
