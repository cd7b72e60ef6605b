/* Kamikazes: where they enter, and their three ends: shot, rammed or escaped. */
#include "modes/mothership/rules.h"

#include "sim/motion.h"

static int32_t spawn_gap(const struct mothership *state)
{
    const struct mothership_tuning *tuning = mothership_tuning(state);
    const int32_t gap = mothership_difficulty(state)->spawn_ticks;
    if (!mothership_difficulty(state)->endless)
        return gap;
    return max_of(tuning->endless.shortest_gap,
                  gap - ((int32_t)state->game.tick / tuning->endless.ticks_per_shortening));
}

/* Just overlapping an edge, since what is wholly outside is gone. */
static struct vec entry_point(struct mothership *state, const struct kamikaze_design *design)
{
    const struct mothership_entries *entries = &mothership_tuning(state)->entries;
    struct random *random = &state->game.random;
    const struct vec reach = vec_sub(vec_scale(design->size, 1, 2), VEC(1, 1));
    if (random_chance(random, entries->right_edge_percent))
        return (struct vec){FIXED(LANDSCAPE_WIDTH) + reach.x,
                            FIXED(random_between(random, entries->right_edge_margin,
                                                 LANDSCAPE_HEIGHT - entries->right_edge_margin))};
    const fixed x = FIXED(random_between(random, entries->nearest, entries->furthest) + design->head_start);
    return (struct vec){x, random_chance(random, 50) ? -reach.y : FIXED(LANDSCAPE_HEIGHT) + reach.y};
}

void mothership_kamikaze_plan(struct mothership *state, int32_t ticks)
{
    const struct mothership_tuning *tuning = mothership_tuning(state);
    const int32_t type = mothership_pick(state, tuning->entries.type_percent);
    const struct kamikaze_design *design = &tuning->kamikazes[type];
    state->incoming = (struct actor){.kind = type, .size = design->size, .hp = design->hp, .timer = ticks};
    state->incoming.at = entry_point(state, design);
}

bool mothership_entry_is_signalled(const struct mothership *state)
{
    return state->incoming.timer <= mothership_tuning(state)->warning_ticks &&
           state->boss.phase != BOSS_DYING && state->defeat == DEFEAT_NONE;
}

static void launch(struct mothership *state, struct events *out)
{
    struct actor kamikaze = state->incoming;
    const fixed speed = scale(mothership_tuning(state)->kamikazes[kamikaze.kind].speed,
                              mothership_difficulty(state)->speed_percent, 100);
    kamikaze.velocity = motion_aim(kamikaze.at, state->ship.at, speed);
    if (pool_spawn(POOL(state->kamikazes), &state->game, kamikaze) && kamikaze.kind == KAMIKAZE_DART)
        events_add(out, EVENT_DART, kamikaze.at);
    mothership_kamikaze_plan(state, spawn_gap(state));
}

void mothership_kamikaze_kill(struct mothership *state, struct actor *kamikaze, struct events *out)
{
    state->kills = min_of(state->kills + 1, mothership_difficulty(state)->kills_needed);
    mothership_earn(state, EVENT_KILL + kamikaze->kind, kamikaze->at, KILL_POINTS, out);
    actor_remove(kamikaze);
}

static void take_bullet(struct mothership *state, struct actor *kamikaze, struct events *out)
{
    struct actor *bullet = pool_touching(POOL(state->bullets), kamikaze);
    if (!bullet)
        return;
    actor_remove(bullet);
    actor_hurt(kamikaze, 1, 0);
    if (kamikaze->hp == 0)
        mothership_kamikaze_kill(state, kamikaze, out);
    else
        events_add(out, EVENT_HIT, (struct vec){box_top_left(actor_box(kamikaze)).x, bullet->at.y});
}

static void leave(struct mothership *state, struct actor *kamikaze, struct events *out)
{
    if (box_bottom_right(actor_box(kamikaze)).x <= 0 && state->escaped < MOST_ESCAPES) {
        state->escaped++;
        /* Far enough inside for the lost points to be read. */
        enum { LEFT = FIXED(40), HIGHEST = FIXED(100), LOWEST = FIXED(LANDSCAPE_HEIGHT - 20) };
        const struct vec at = {LEFT, clamp(kamikaze->at.y, HIGHEST, LOWEST)};
        game_award(&state->game, out, EVENT_ESCAPE, at, ESCAPE_POINTS);
    }
    actor_remove(kamikaze);
}

void mothership_kamikazes_tick(struct mothership *state, struct events *out)
{
    EACH_ACTOR (kamikaze, state->kamikazes) {
        actor_move(kamikaze);
        if (actor_touches(kamikaze, &state->ship)) {
            mothership_ship_hurt(state, (enum harm)kamikaze->kind,
                                 mothership_tuning(state)->kamikazes[kamikaze->kind].damage);
            events_add(out, EVENT_RAM, kamikaze->at);
            actor_remove(kamikaze);
        } else if (box_overlaps(actor_box(kamikaze), LANDSCAPE)) {
            take_bullet(state, kamikaze, out);
        } else {
            leave(state, kamikaze, out);
        }
    }
    if (state->boss.phase != BOSS_DYING && --state->incoming.timer <= 0)
        launch(state, out);
}
