/* Sparks: falling, being drawn in, and being caught. */
#include "modes/overdrive/rules/rules.h"

void overdrive_drop_sparks(struct overdrive *state, struct vec at, int32_t worth)
{
    overdrive_throw_sparks(state, at, worth, 0);
}

void overdrive_throw_sparks(struct overdrive *state, struct vec at, int32_t worth, fixed scatter)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    scatter = max_of(scatter, worth > 1 ? tuning->sparks.scatter : 0);
    while (worth > 0) {
        const bool big = worth >= tuning->sparks.big_worth;
        const fixed drift = random_between(&state->game.random, -scatter, scatter);
        struct spark *spark = VACANCY_IN(state->sparks, tuning->pools.sparks);
        if (!spark)
            return;
        const struct actor body = {.kind = big ? SPARK_BIG : SPARK_SMALL,
                                   .at = at,
                                   .velocity = {drift, -tuning->sparks.toss},
                                   .size = big ? tuning->sparks.big_size : tuning->sparks.size};
        *spark = (struct spark){.body = actor_born(&state->game, body)};
        worth -= big ? tuning->sparks.big_worth : 1;
    }
}

static void charge_shield(const struct overdrive *state, struct ship *ship, int32_t worth,
                          struct events *events)
{
    const int32_t level = ship->upgrades[UPGRADE_SHIELD];
    if (level == 0 || ship->shielded)
        return;
    ship->shield_charge += worth;
    ship->shielded = ship->shield_charge >= overdrive_mending(state, ship);
    if (ship->shielded)
        events_add(events, EVENT_SHIELD_READY, ship->body.at);
}

static void collect(struct overdrive *state, struct ship *ship, struct spark *spark, struct events *events)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    const bool big = spark->body.kind == SPARK_BIG;
    const int32_t worth = big ? tuning->sparks.big_worth : 1;
    int32_t energy = worth * tuning->energy.spark;
    if (overdrive_has_twist(state, TWIST_HEAVY_SPARKS))
        energy = percent_of(energy, tuning->twists.spark_worth);
    if (overdrive_has_twist(state, TWIST_LEAK))
        energy = percent_of(energy, tuning->twists.leak_worth);
    if (overdrive_has_twist(state, TWIST_GRAZE_DIET))
        energy = percent_of(energy, tuning->twists.diet_spark);
    overdrive_gain(state, energy);
    overdrive_earn(state,
                   percent_of(worth * tuning->points.spark, overdrive_strength(state, ship, FAMILY_SPARK)));
    charge_shield(state, ship, worth, events);
    if (ship->upgrades[UPGRADE_MAGNET])
        overdrive_extend_chain(state, 0, ship->body.at, events);
    state->sparks_caught++;
    state->spark_note = state->spark_note_ticks > 0 ? min_of(state->spark_note + 1, SPARK_NOTES - 1) : 0;
    state->spark_note_ticks = tuning->sparks.note_ticks;
    events_add(events, big ? EVENT_BIG_SPARK : EVENT_SPARK + state->spark_note, spark->body.at);
    actor_remove(&spark->body);
    overdrive_trigger(state, ship, TRIGGER_CATCH, worth, ship->body.at, events);
}

static bool catches(const struct overdrive *state, const struct ship *ship, const struct spark *spark)
{
    const struct vec size = overdrive_tuning(state)->ship.catch_size;
    const struct box box = actor_box(&spark->body);
    for (int32_t drone = 0; drone < ship->upgrades[UPGRADE_DRONE]; drone++)
        if (box_overlaps(box, (struct box){ship->drones[drone], {size.x / 2, size.y}}))
            return true;
    return box_overlaps(box, (struct box){ship->body.at, size});
}

static void miss(struct overdrive *state, struct actor *spark, struct events *events)
{
    actor_remove(spark);
    /* It never takes the last of the bar, nor a bar that is ready. */
    if (overdrive_has_rule(state, HEAT_LOST_SPARKS) && state->energy < FULL_ENERGY &&
        !overdrive_in_bonus(state)) {
        state->energy = max_of(1, state->energy - overdrive_tuning(state)->heat->lost_spark);
        events_add(events, EVENT_STEAL, (struct vec){spark->at.x, FIXED(SHIP_Y)});
    }
    EACH_SHIP (struct ship, ship, state)
        overdrive_trigger(state, ship, TRIGGER_MISS, 1, spark->at, events);
}

static void fall(const struct overdrive *state, struct spark *spark, const struct ship *ship)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    struct actor *body = &spark->body;
    const int32_t weight = overdrive_has_twist(state, TWIST_HEAVY_SPARKS) ? tuning->twists.spark_fall : 100;
    const fixed wind =
        overdrive_has_twist(state, TWIST_CROSSWIND) ? (state->stage % 2 ? 1 : -1) * tuning->twists.wind : 0;
    const struct vec gap = vec_sub(ship->body.at, body->at);
    body->velocity.y =
        min_of(body->velocity.y + tuning->sparks.gravity, percent_of(tuning->sparks.fall, weight));
    body->velocity.x += (wind - body->velocity.x) / tuning->sparks.drag;
    if (magnitude(gap.x) < tuning->sparks.magnet_reach[ship->upgrades[UPGRADE_MAGNET]])
        body->velocity.x = clamp(gap.x, -tuning->sparks.pull, tuning->sparks.pull);
}

void overdrive_move_sparks(struct overdrive *state, struct events *events)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    const bool all_drawn = state->overdrive > 0 || !overdrive_in_combat(state);
    state->spark_note_ticks -= state->spark_note_ticks > 0;
    EACH (struct spark, spark, state->sparks) {
        struct actor *body = &spark->body;
        struct ship *ship = &state->ships[overdrive_nearest_ship(state, body->at.x) - state->ships];
        spark->drawn |= all_drawn;
        if (spark->drawn) {
            const struct vec wanted = step_towards(body->at, ship->body.at, tuning->sparks.drawn_speed);
            body->velocity =
                vec_add(body->velocity, vec_scale(vec_sub(wanted, body->velocity), 1, tuning->sparks.turn));
        } else {
            fall(state, spark, ship);
        }
        actor_move(body);
        body->at.x = clamp(body->at.x, tuning->ship.margin, FIXED(FIELD_WIDTH) - tuning->ship.margin);
        /* The guessed ship catches nothing. Whichever is nearer, what the other touches is caught. */
        if (state->game.guess.on)
            ship = &state->ships[1 - state->game.guess.player];
        if (ship->state == SHIP_FLYING && catches(state, ship, spark))
            collect(state, ship, spark, events);
        else if (body->at.y > FIXED(FIELD_HEIGHT) + body->size.y)
            miss(state, body, events);
    }
}
