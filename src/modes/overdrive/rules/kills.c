/* Hurting aliens, and all that follows from a kill. */
#include "modes/overdrive/rules/rules.h"

void overdrive_set_off(struct overdrive *state, struct blast blast, struct events *events)
{
    struct blast *room = VACANCY_IN(state->blasts, overdrive_tuning(state)->pools.blasts);
    if (!room)
        return;
    *room = blast;
    room->body = actor_born(&state->game, blast.body);
    events_add(events, EVENT_BLAST, blast.body.at);
}

static void set_off_blast(struct overdrive *state, const struct alien *alien, int32_t player,
                          struct events *events)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    const bool cinder = alien->body.kind == CINDER;
    const int32_t level =
        max_of(state->ships[player].upgrades[UPGRADE_BLAST], overdrive_has_twist(state, TWIST_POWDER_KEG));
    const fixed width = cinder ? tuning->gun.cinder_width : tuning->gun.blast_width[level];
    if (width == 0)
        return;
    const struct actor body = {
        .at = alien->body.at,
        .size = {width, width},
        .hp = cinder ? tuning->gun.cinder_damage + (state->game.level - 1) * tuning->gun.cinder_growth
                     : overdrive_damage(state, &state->ships[player], FAMILY_GUN, tuning->gun.blast_damage)};
    overdrive_set_off(state, (struct blast){.body = body, .player = player}, events);
}

static void doom_train(struct overdrive *state, const struct alien *head, int32_t player,
                       struct events *events)
{
    int32_t doomed = 0;
    EACH (struct alien, alien, state->aliens) {
        if (alien->squad != head->squad || alien->body.kind != SEGMENT)
            continue;
        alien_enter(alien, ALIEN_DOOMED);
        alien->fuse = alien->member * overdrive_tuning(state)->aliens.fuse_ticks;
        alien->doomed_by = player;
        doomed++;
    }
    if (doomed > 0)
        events_add(events, EVENT_HEADSHOT, head->body.at);
}

static void count_in_squadron(struct overdrive *state, const struct alien *alien, struct events *events)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    struct squad *squad = &state->wave.squads[alien->squad];
    state->wave.kills++;
    if (++squad->killed == squad->size && squad->size >= tuning->points.least_squadron)
        events_add_points(events, EVENT_SQUADRON, alien->body.at,
                          overdrive_earn(state, squad->size * tuning->points.squadron_each));
}

static void reward(struct overdrive *state, const struct alien *alien, struct events *events)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    const struct overdrive_species *species = &tuning->species[alien->body.kind];
    const struct vec at = alien->body.at;
    const int32_t times = alien->elite             ? tuning->heat->elite_times
                          : alien_is_diving(alien) ? tuning->points.dive_times
                          : alien->bloomed         ? tuning->routes->natives.bloom_times
                                                   : 1;
    const int32_t points = alien->worthless ? 0 : overdrive_earn(state, times * species->points);
    const bool rare =
        alien->body.kind == PRIZE || alien->body.kind == CARRIER || alien->bloomed || alien->elite;
    events_add_points(events, EVENT_KILL + alien->body.kind, at, rare ? points : 0);
    if (alien_is_diving(alien))
        events_add_points(events, EVENT_DIVE_KILL, at, points);
    if (!overdrive_boss_is_weary(state))
        overdrive_drop_sparks(state, at,
                              times * species->sparks +
                                  (alien->body.kind == THIEF ? tuning->points.loot_times * alien->loot : 0));
    overdrive_extend_chain(state, 1, at, events);
}

void overdrive_kill_alien(struct overdrive *state, struct alien *alien, int32_t player, struct events *events)
{
    const struct alien dead = *alien;
    const size_t earlier_events = events->count;
    const bool is_sure = actor_kill(&alien->body, &state->game, POOL(state->struck.aliens));
    reward(state, &dead, events);
    if (alien_has_home(&dead))
        count_in_squadron(state, &dead, events);
    /* A guess plays on as if it were dead, but shows only a hit. */
    if (!is_sure) {
        events->count = earlier_events;
        events_add(events, EVENT_HIT, dead.body.at);
    }
    set_off_blast(state, &dead, player, events);
    overdrive_part_with(state, &dead);
    if (dead.body.kind == SERPENT)
        doom_train(state, &dead, player, events);
    if (dead.body.kind == PRISM)
        overdrive_shed_light(state, &dead, player, events);
    if (dead.body.kind == GEMINI)
        overdrive_widow_twin(state, &dead, events);
    if (dead.body.kind == JELLY && !overdrive_in_bonus(state) &&
        dead.body.at.y < overdrive_tuning(state)->aliens.lowest_split)
        for (int32_t side = -1; side <= 1; side += 2)
            overdrive_toss(state, BLOB, dead.body.at, side);
}

void overdrive_hurt_alien(struct overdrive *state, struct alien *alien, int32_t damage, int32_t player,
                          struct events *events)
{
    if (alien->bubble) {
        alien->bubble = false;
        events_add(events, EVENT_BUBBLE_POP, alien->body.at);
    } else if (actor_hurt(&alien->body, damage, 0)) {
        if (alien->body.hp == 0) {
            overdrive_kill_alien(state, alien, player, events);
            return;
        }
        events_add(events, EVENT_HIT, alien->body.at);
        if (alien->body.kind == FROG)
            overdrive_startle_frog(state, alien, events);
    }
}

void overdrive_hurt_all(struct overdrive *state, struct box box, int32_t damage, int32_t player,
                        struct events *events)
{
    struct boss *boss = &state->boss;
    EACH (struct alien, alien, state->aliens)
        if (alien_is_solid(alien) && box_overlaps(box, actor_box(&alien->body)))
            overdrive_hurt_alien(state, alien, damage, player, events);
    if (state->act != ACT_BOSS)
        return;
    EACH (struct part, part, boss->parts)
        if (box_overlaps(box, actor_box(&part->body)))
            overdrive_hurt_boss(state, &part->body, damage, part->body.at, events);
    if (box_overlaps(box, actor_box(&boss->core)))
        overdrive_hurt_boss(state, &boss->core, damage, boss->core.at, events);
}

/* A blast bites when half grown, so that a row of them ripples. */
void overdrive_run_blasts(struct overdrive *state, struct events *events)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    EACH (struct blast, blast, state->blasts) {
        if (++blast->body.age == tuning->gun.blast_ticks / 2)
            overdrive_hurt_all(state, actor_box(&blast->body), blast->body.hp, blast->player, events);
        if (blast->body.age >= tuning->gun.blast_ticks)
            actor_remove(&blast->body);
    }
}
