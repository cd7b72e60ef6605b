/* Soldiers walk a beat, and shoot, level with the ground, once they have noticed the player. */
#include "modes/wasteland/rules.h"

void wasteland_place_soldier(struct wasteland *state, const struct slab *slab)
{
    const struct wasteland_tuning *tuning = wasteland_tuning(state);
    const struct vec size = tuning->soldier.size;
    const struct vec at = slab_stand(slab, size);
    struct soldier *soldier = state->soldiers;
    while (soldier->body.id != 0)
        soldier++;
    soldier->body =
        actor_born(&state->game, (struct actor){.at = at, .size = size, .hp = tuning->soldier.life});
    soldier->facing = -1;
    soldier->post = at.x;
}

static bool has_room_ahead(const struct wasteland *state, const struct soldier *soldier)
{
    const struct wasteland_tuning *tuning = wasteland_tuning(state);
    const struct vec feet = {soldier->body.at.x, feet_of(&soldier->body)};
    return terrain_clear_tiles(state, feet, soldier->facing, tuning->soldier.landing_tiles) ==
           tuning->soldier.landing_tiles;
}

static void patrol(const struct wasteland *state, struct soldier *soldier)
{
    struct actor *body = &soldier->body;
    if ((body->at.x - soldier->post) * soldier->facing >= wasteland_tuning(state)->soldier.beat ||
        !has_room_ahead(state, soldier))
        soldier->facing = -soldier->facing;
    else
        body->velocity.x = soldier->facing * wasteland_difficulty(state)->patrol_speed;
    soldier->duty = SOLDIER_PATROLS;
}

static bool sees_hero(const struct wasteland *state, const struct soldier *soldier)
{
    const struct wasteland_tuning *tuning = wasteland_tuning(state);
    const struct vec gap = vec_sub(state->hero.body.at, soldier->body.at);
    return magnitude(gap.x) <= tuning->soldier.sight.x && magnitude(gap.y) <= tuning->soldier.sight.y &&
           is_in_view(state, soldier->body.at.x);
}

/* Between shots. Those of the first room stand their ground, and each room's are quicker than the last's. */
static void close_in(const struct wasteland *state, struct soldier *soldier)
{
    if (magnitude(state->hero.body.at.x - soldier->body.at.x) > wasteland_tuning(state)->soldier.closest &&
        has_room_ahead(state, soldier))
        soldier->body.velocity.x =
            soldier->facing * wasteland_difficulty(state)->patrol_speed * (state->game.level - 1);
}

static void fight(struct wasteland *state, struct soldier *soldier, struct events *out)
{
    const struct wasteland_difficulty *difficulty = wasteland_difficulty(state);
    struct actor *body = &soldier->body;
    if (soldier->duty != SOLDIER_AIMS)
        soldier->facing = side_of(state->hero.body.at.x, body->at.x);
    if (soldier->duty == SOLDIER_PATROLS) {
        soldier->duty = SOLDIER_WATCHES;
        body->timer = wasteland_tuning(state)->soldier.startled_ticks;
        events_add(out, EVENT_ALERT, body->at);
    } else if (--body->timer > 0) {
        if (soldier->duty == SOLDIER_WATCHES)
            close_in(state, soldier);
    } else if (soldier->duty == SOLDIER_WATCHES) {
        soldier->duty = SOLDIER_AIMS;
        body->timer = difficulty->aim_ticks;
    } else {
        wasteland_fire_enemy(state, body, soldier->facing, out);
        soldier->duty = SOLDIER_WATCHES;
        body->timer =
            random_between(&state->game.random, difficulty->shortest_pause, difficulty->longest_pause);
    }
}

void wasteland_tick_soldiers(struct wasteland *state, struct events *out)
{
    for (struct soldier *soldier = state->soldiers; soldier < state->soldiers + MAX_SOLDIERS; soldier++) {
        struct actor *body = &soldier->body;
        if (body->id == 0)
            continue;
        body->velocity.x = 0;
        soldier->anger =
            max_of(soldier->anger - 1,
                   sees_hero(state, soldier) ? wasteland_tuning(state)->soldier.anger_ticks / 4 : 0);
        if (soldier->anger > 0 || soldier->duty == SOLDIER_AIMS)
            fight(state, soldier, out);
        else
            patrol(state, soldier);
        actor_move(body);
        if (actor_touches(body, &state->hero.body))
            wasteland_hurt_hero(state, HARM_TOUCH, body->at.x, out);
    }
}

void wasteland_hit_soldier(struct wasteland *state, struct soldier *soldier, struct vec at,
                           struct events *out)
{
    const struct wasteland_tuning *tuning = wasteland_tuning(state);
    actor_hurt(&soldier->body, wasteland_roll_damage(state, HARM_GUNSHOT), 0);
    soldier->anger = tuning->soldier.anger_ticks;
    events_add(out, EVENT_HIT, at);
    if (soldier->body.hp == 0) {
        game_award(&state->game, out, EVENT_SOLDIER_KILLED, soldier->body.at, tuning->soldier.points);
        actor_remove(&soldier->body);
    }
}
