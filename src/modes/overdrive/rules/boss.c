/* What all bosses share: a core and parts, a round of signalled patterns, rage at half health, and death. */
#include "modes/overdrive/rules/rules.h"

static const struct overdrive_boss *design_of(const struct overdrive *state)
{
    return &overdrive_tuning(state)->bosses[state->boss.kind];
}

/* Stronger ships win sooner, but not so soon that its patterns go unseen. */
static int32_t toughened(const struct overdrive *state, int32_t hp)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    int32_t armour = tuning->boss.depth_armour[min_of(state->game.level, SECTORS_PER_RUN) - 1] +
                     overdrive_lap(state) * tuning->boss.lap_armour +
                     percent_of(overdrive_firepower(state) - 100, tuning->boss.armour_percent);
    if (state->game.players > 1)
        armour = percent_of(armour, tuning->boss.pair_armour);
    return percent_of(percent_of(hp, overdrive_heated(state, armour)), overdrive_difficulty(state)->boss_hp);
}

/* It comes down during the warning. */
static struct vec station(const struct overdrive *state)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    const int32_t early = state->act == ACT_WARNING ? tuning->course.warning_ticks - state->act_ticks : 0;
    const fixed aside = design_of(state)->mirrors ? state->boss.mirrored
                                                  : sine(state->boss.sway * 2 / 3, design_of(state)->sway);
    return (struct vec){FIELD.centre.x + aside, tuning->boss.y - early * tuning->boss.descent};
}

/* It answers each move of the ship with half of the opposite one, so the two meet only near the middle. */
static void mirror_ship(struct overdrive *state)
{
    const fixed most = design_of(state)->sway;
    const fixed aside = FIELD.centre.x - overdrive_nearest_ship(state, FIELD.centre.x)->body.at.x;
    state->boss.mirrored =
        approach(state->boss.mirrored, clamp(aside / 2, -most, most), overdrive_routes(state)->mirror_speed);
}

static struct vec place_of(const struct overdrive *state, int32_t part)
{
    const struct overdrive_part *design = &design_of(state)->parts[part];
    const struct vec orbit = overdrive_tuning(state)->boss.orbit;
    const int32_t degrees = state->boss.core.age + 360 * part / state->boss.part_count;
    if (design->kind == PART_MOON)
        return vec_add(station(state), (struct vec){cosine(degrees, orbit.x), sine(degrees, orbit.y)});
    if (design->jointed)
        return vec_add(state->boss.core.at, design->offset);
    const struct vec weave = {sine(2 * degrees + 90 * part, design->weave.x),
                              sine(3 * degrees, design->weave.y)};
    return vec_add(station(state), vec_add(design->offset, weave));
}

/* It keeps its place and its size. */
static void grow_part(struct overdrive *state, struct part *part)
{
    part->body.hp = part->full_hp;
    part->body = actor_born(&state->game, part->body);
}

void overdrive_summon_boss(struct overdrive *state)
{
    struct boss *boss = &state->boss;
    *boss = (struct boss){.kind = overdrive_tuning(state)->sectors[state->sector].boss, .turn = -1};
    const struct overdrive_boss *design = design_of(state);
    const struct vec above = VEC(FIELD_WIDTH / 2, -FIELD_HEIGHT / 3);
    boss->full_hp = toughened(state, design->hp);
    boss->core =
        actor_born(&state->game, (struct actor){.at = above, .size = design->size, .hp = boss->full_hp});
    boss->part_count = design->part_count;
    for (int32_t i = 0; i < design->part_count; i++) {
        const struct overdrive_part *part = &design->parts[i];
        const struct actor body = {
            .kind = (int32_t)part->kind,
            .at = vec_add(above, part->offset),
            .size = part->size,
            .hp = percent_of(toughened(state, part->hp), overdrive_tuning(state)->boss.part_armour)};
        boss->parts[i] = (struct part){.body = actor_born(&state->game, body), .full_hp = body.hp};
    }
}

/* Whatever a pattern has not taken over goes to its place. */
void overdrive_move_boss(struct overdrive *state)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    struct boss *boss = &state->boss;
    boss->sway += state->act == ACT_BOSS && !boss->detached;
    if (design_of(state)->mirrors && !boss->detached)
        mirror_ship(state);
    if (!boss->detached)
        boss->core.velocity = step_towards(boss->core.at, station(state), tuning->boss.return_speed);
    actor_move(&boss->core);
    for (int32_t i = 0; i < boss->part_count; i++) {
        struct part *part = &boss->parts[i];
        const fixed carried = design_of(state)->parts[i].jointed ? rough_length(boss->core.velocity) : 0;
        if (!part->detached || part->body.id == 0)
            part->body.velocity =
                step_towards(part->body.at, place_of(state, i), tuning->boss.return_speed + carried);
        actor_move(&part->body);
    }
}

static bool has_part(const struct boss *boss, enum part_kind kind)
{
    EACH (const struct part, part, boss->parts)
        if (part->body.kind == (int32_t)kind)
            return true;
    return false;
}

static void take_stance(struct boss *boss, enum stance stance)
{
    const struct pattern_kind *pattern = &overdrive_patterns[boss->pattern];
    boss->stance = stance;
    boss->stance_ticks = 0;
    boss->detached = false;
    boss->core_signals = stance == BOSS_SIGNALLING && !pattern->needs_parts;
    for (struct part *part = boss->parts; part < boss->parts + boss->part_count; part++) {
        part->detached = false;
        part->signals = stance == BOSS_SIGNALLING && pattern->needs_parts && part->body.id != 0 &&
                        part->body.kind == (int32_t)pattern->part;
    }
}

static bool can_make(const struct boss *boss, enum pattern pattern)
{
    return !overdrive_patterns[pattern].needs_parts || has_part(boss, overdrive_patterns[pattern].part);
}

/* Every round has patterns that need no parts. */
static void choose_pattern(struct overdrive *state)
{
    enum { ENCORE_EVERY = 3 };
    struct boss *boss = &state->boss;
    const struct overdrive_round *round = &design_of(state)->rounds[boss->enraged];
    if (++boss->made % ENCORE_EVERY == 0 && overdrive_has_rule(state, HEAT_ENCORE)) {
        boss->pattern = design_of(state)->encore;
    } else {
        do
            boss->turn = (boss->turn + 1) % round->count;
        while (!can_make(boss, round->patterns[boss->turn]));
        boss->pattern = round->patterns[boss->turn];
    }
    boss->side = random_sign(&state->game.random);
}

static void rest(struct overdrive *state, struct events *events)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    struct boss *boss = &state->boss;
    const int32_t ticks = boss->enraged ? tuning->boss.enraged_rest_ticks : tuning->boss.rest_ticks;
    const bool half_dead = 2 * boss->core.hp <= boss->full_hp;
    const bool hatches = half_dead && design_of(state)->hatches && !boss->hatched;
    if (hatches || (!boss->enraged && (half_dead || overdrive_has_rule(state, HEAT_RAGE)))) {
        boss->hatched |= hatches;
        boss->enraged = true;
        boss->turn = -1;
        take_stance(boss, BOSS_RAGING);
        for (int32_t i = 0; hatches && i < boss->part_count; i++)
            grow_part(state, &boss->parts[i]);
        overdrive_turn_bombs(state, events);
        events_add(events, EVENT_BOSS_RAGE, boss->core.at);
    } else if (boss->reeling > 0) {
        boss->reeling--;
    } else if (percent_of(boss->stance_ticks, overdrive_boss_fury(state)) >= ticks) {
        choose_pattern(state);
        take_stance(boss, BOSS_SIGNALLING);
        events_add(events, EVENT_BOSS_SIGNAL, boss->core.at);
    }
}

static bool floor_is_clear(const struct overdrive *state)
{
    EACH (const struct patch, patch, state->patches)
        return false;
    return true;
}

/* A slow fan after each pattern keeps the sky from emptying. Its rage ends in a flood: rows with the same
 * gaps, which are the moment to ignite. */
static void fire_between_patterns(struct overdrive *state, struct events *events)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    const struct boss *boss = &state->boss;
    const struct vec from = {boss->core.at.x, tuning->boss.y + boss->core.size.y / 2};
    const int32_t left = overdrive_rage_ticks(state) - boss->stance_ticks;
    if (boss->stance == BOSS_RAGING && left < tuning->boss.flood_rows * tuning->boss.flood_period &&
        left % tuning->boss.flood_period == 0)
        overdrive_drop_fan(state, from, FIELD.centre.x, tuning->boss.flood_fan);
    else if (boss->stance == BOSS_RESTING && boss->stance_ticks == 0 && tuning->boss.idle_fan > 0 &&
             floor_is_clear(state))
        overdrive_drop_spread(state, from, from.x, tuning->boss.idle_fan, tuning->boss.idle_gap);
    else
        return;
    events_add(events, EVENT_BOMB, from);
}

static void crush(struct overdrive *state, struct events *events)
{
    EACH_SHIP (struct ship, ship, state) {
        const struct actor *piece = &state->boss.core;
        EACH (const struct part, part, state->boss.parts)
            if (actor_touches(&part->body, &ship->body))
                piece = &part->body;
        if (actor_touches(piece, &ship->body))
            overdrive_hit_ship_with(state, ship, HARM_BOSS, (struct culprit){.body = *piece}, events);
    }
}

void overdrive_run_boss(struct overdrive *state, struct events *events)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    struct boss *boss = &state->boss;
    const int32_t ticks = boss->stance_ticks;
    boss->fought++;
    fire_between_patterns(state, events);
    /* The time in which it cannot be hit is not held against the player. */
    boss->feeding -= boss->feeding > 0 && overdrive_has_prey(state);
    const bool spent = boss->stance == BOSS_ATTACKING
                           ? overdrive_run_pattern(state, events)
                           : boss->stance == BOSS_RAGING && ticks >= overdrive_rage_ticks(state);
    if (spent) {
        take_stance(boss, BOSS_RESTING);
    } else if (boss->stance == BOSS_SIGNALLING && ticks >= tuning->boss.signal_ticks) {
        /* Each of two players takes a turn at being its mark. */
        boss->aim = overdrive_nearest_ship(state, boss->side > 0 ? FIXED(FIELD_WIDTH) : 0)->body.at.x;
        take_stance(boss, BOSS_ATTACKING);
    } else {
        boss->stance_ticks++;
        if (boss->stance == BOSS_RESTING)
            rest(state, events);
    }
    overdrive_move_boss(state);
    crush(state, events);
}

static void lose_part(struct overdrive *state, struct actor *part, struct events *events)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    actor_remove(part);
    state->boss.reeling = tuning->boss.reel_ticks;
    events_add_points(events, EVENT_PART_LOST, part->at, overdrive_earn(state, tuning->points.part));
    overdrive_drop_sparks(state, part->at, tuning->boss.part_sparks * tuning->sparks.big_worth);
    EACH (const struct part, other, state->boss.parts)
        return;
    if (state->boss.stripped)
        return;
    state->boss.stripped = true;
    events_add_points(events, EVENT_STRIPPED, state->boss.core.at,
                      overdrive_earn(state, tuning->points.stripped));
}

/* Each share of its hull that is shot away counts as a kill: a spark, a link of the chain, and points. */
static void shed(struct overdrive *state, int32_t damage, struct vec at, struct events *events)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    struct boss *boss = &state->boss;
    boss->wounds += damage * tuning->boss.sparks_in_hull;
    const int32_t shares = boss->wounds / boss->full_hp;
    boss->wounds %= boss->full_hp;
    overdrive_throw_sparks(state, at, shares, tuning->boss.spark_throw);
    overdrive_earn(state, shares * tuning->points.boss_share);
    overdrive_extend_chain(state, shares, at, events);
}

void overdrive_hurt_boss(struct overdrive *state, struct actor *piece, int32_t damage, struct vec at,
                         struct events *events)
{
    struct boss *boss = &state->boss;
    if (state->act != ACT_BOSS || boss->stance == BOSS_RAGING || boss->core.hp == 0) {
        events_add(events, EVENT_BLOCKED, at);
        return;
    }
    const int32_t cracking = overdrive_tuning(state)->boss.cracking_ticks;
    if (cracking > 0 && boss->fought >= cracking)
        damage *= 2;
    damage = min_of(damage, state->game.guess.on ? piece->hp - 1 : piece->hp);
    actor_hurt(piece, damage, 0);
    boss->feeding = overdrive_tuning(state)->boss.feeding_ticks;
    events_add(events, EVENT_HIT, at);
    shed(state, damage, at, events);
    if (piece->hp > 0)
        return;
    if (piece != &boss->core) {
        lose_part(state, piece, events);
        return;
    }
    /* Nothing that it leaves behind can still take a ship. */
    overdrive_turn_bombs(state, events);
    take_stance(boss, BOSS_RESTING);
    EACH (struct alien, alien, state->aliens) {
        alien_enter(alien, ALIEN_DOOMED);
        alien->fuse = (int32_t)(alien - state->aliens);
    }
    EACH (struct ray, ray, state->rays)
        actor_remove(&ray->body);
}

void overdrive_run_boss_death(struct overdrive *state, struct events *events)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    enum { BLAST_PERIOD = 7, PART_PERIOD = 32 };
    struct boss *boss = &state->boss;
    const int32_t ticks = state->act_ticks;
    const struct box hull = {boss->core.at, vec_scale(boss->core.size, 3, 2)};
    if (ticks < tuning->boss.burst_tick) {
        overdrive_move_boss(state);
        if (ticks % BLAST_PERIOD == 0)
            events_add(events, EVENT_BOSS_BLAST, game_scatter(&state->game, hull));
        struct actor *part = &boss->parts[min_of(ticks / PART_PERIOD, MAX_PARTS - 1)].body;
        if (ticks % PART_PERIOD == PART_PERIOD - 1 && part->id != 0) {
            actor_remove(part);
            events_add(events, EVENT_BOSS_BLAST, part->at);
        }
    } else if (ticks == tuning->boss.burst_tick) {
        actor_remove(&boss->core);
        events_add(events, EVENT_BOSS_DEAD, boss->core.at);
    } else if (ticks - tuning->boss.burst_tick <= tuning->boss.death_sparks / tuning->boss.shower_step) {
        overdrive_drop_sparks(state, boss->core.at, tuning->boss.shower_step);
    }
}
