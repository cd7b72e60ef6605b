/* Kamikazes: where they enter, and their three ends: shot, rammed or escaped. */
#include "modes/mothership/rules.h"

#include "sim/motion.h"

enum {
    RIGHT_EDGE_PERCENT = 40,
    NEAREST_ENTRY = 560, /* along the top and bottom; any nearer leaves no time to answer */
    FURTHEST_ENTRY = 1000,
    SHORTEST_GAP = 15,
    TICKS_PER_SHORTENING = SECONDS(12),
};

static int32_t spawn_gap(const struct mothership *state)
{
    const int32_t gap = mothership_tuning(state)->spawn_ticks;
    if (state->game.difficulty != DIFFICULTY_SURVIVAL)
        return gap;
    return max_of(SHORTEST_GAP, gap - (int32_t)(state->game.tick / TICKS_PER_SHORTENING));
}

/* Just overlapping an edge, since what is wholly outside is gone. */
static struct vec entry_point(struct random *random, enum kamikaze_type type)
{
    const struct vec reach = vec_sub(vec_scale(mothership_designs[type].size, 1, 2), VEC(1, 1));
    if (random_chance(random, RIGHT_EDGE_PERCENT))
        return (struct vec){FIXED(LANDSCAPE_WIDTH) + reach.x,
                            FIXED(random_between(random, 60, LANDSCAPE_HEIGHT - 60))};
    const int32_t head_start = type == KAMIKAZE_DART ? 220 : 0;
    const fixed x = FIXED(random_between(random, NEAREST_ENTRY, FURTHEST_ENTRY) + head_start);
    return (struct vec){x, random_chance(random, 50) ? -reach.y : FIXED(LANDSCAPE_HEIGHT) + reach.y};
}

void mothership_kamikaze_plan(struct mothership *state, int32_t ticks)
{
    const int32_t type = mothership_pick(state, mothership_type_percent);
    const struct kamikaze_design *design = &mothership_designs[type];
    state->incoming = (struct actor){.kind = type, .size = design->size, .hp = design->hp, .timer = ticks};
    state->incoming.at = entry_point(&state->game.random, (enum kamikaze_type)type);
}

bool mothership_entry_is_signalled(const struct mothership *state)
{
    return state->incoming.timer <= WARNING_TICKS && state->boss.phase != BOSS_DYING &&
           state->defeat == DEFEAT_NONE;
}

static void launch(struct mothership *state, struct events *out)
{
    struct actor kamikaze = state->incoming;
    const fixed speed =
        scale(mothership_designs[kamikaze.kind].speed, mothership_tuning(state)->speed_percent, 100);
    kamikaze.velocity = motion_aim(kamikaze.at, state->ship.at, speed);
    if (pool_spawn(POOL(state->kamikazes), &state->game, kamikaze) && kamikaze.kind == KAMIKAZE_DART)
        events_add(out, EVENT_DART, kamikaze.at);
    mothership_kamikaze_plan(state, spawn_gap(state));
}

void mothership_kamikaze_kill(struct mothership *state, struct actor *kamikaze, struct events *out)
{
    state->kills = min_of(state->kills + 1, mothership_tuning(state)->kills_needed);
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
        const struct vec at = {FIXED(40), clamp(kamikaze->at.y, FIXED(100), FIXED(LANDSCAPE_HEIGHT - 20))};
        game_award(&state->game, out, EVENT_ESCAPE, at, ESCAPE_POINTS);
    }
    actor_remove(kamikaze);
}

void mothership_kamikazes_tick(struct mothership *state, struct events *out)
{
    EACH_ACTOR (kamikaze, state->kamikazes) {
        actor_move(kamikaze);
        if (actor_touches(kamikaze, &state->ship)) {
            mothership_ship_hurt(state, mothership_designs[kamikaze->kind].damage);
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
