/* Soldiers walk a beat, and shoot, level with the ground, once they have noticed the player. */
#include "modes/wasteland/rules.h"

enum { BEAT = FIXED(960), SIGHT_UP = FIXED(200), CLOSEST = FIXED(300), ANGER_TICKS = 240, POINTS = 100 };

/* A soldier turns this far short of a ledge or a wall, so that the player has somewhere to land. */
enum { LANDING_TILES = 6 };

/* Long enough to be seen, and short enough that a soldier always gets a shot off. */
enum { STARTLED_TICKS = 12 };

void wasteland_place_soldier(struct wasteland *world, const struct slab *slab)
{
    const struct vec size = VEC(48, 112);
    const struct vec at = slab_stand(slab, size);
    struct soldier *soldier = world->soldiers;
    while (soldier->body.id != 0)
        soldier++;
    soldier->body = actor_born(&world->game, (struct actor){.at = at, .size = size, .hp = SOLDIER_LIFE});
    soldier->facing = -1;
    soldier->post = at.x;
}

static bool has_room_ahead(const struct wasteland *world, const struct soldier *soldier)
{
    const struct vec feet = {soldier->body.at.x, feet_of(&soldier->body)};
    return terrain_clear_tiles(world, feet, soldier->facing, LANDING_TILES) == LANDING_TILES;
}

static void patrol(const struct wasteland *world, struct soldier *soldier)
{
    struct actor *body = &soldier->body;
    if ((body->at.x - soldier->post) * soldier->facing >= BEAT || !has_room_ahead(world, soldier))
        soldier->facing = -soldier->facing;
    else
        body->velocity.x = soldier->facing * tuning_of(world)->patrol_speed;
    body->step = SOLDIER_PATROLS;
}

static bool sees_hero(const struct wasteland *world, const struct soldier *soldier)
{
    const struct vec gap = vec_sub(world->hero.body.at, soldier->body.at);
    return magnitude(gap.x) <= BULLET_RANGE && magnitude(gap.y) <= SIGHT_UP &&
           is_in_view(world, soldier->body.at.x);
}

/* Between shots. Those of the first room stand their ground, and each room's are quicker than the last's. */
static void close_in(const struct wasteland *world, struct soldier *soldier)
{
    if (magnitude(world->hero.body.at.x - soldier->body.at.x) > CLOSEST && has_room_ahead(world, soldier))
        soldier->body.velocity.x = soldier->facing * tuning_of(world)->patrol_speed * (world->game.level - 1);
}

static void fight(struct wasteland *world, struct soldier *soldier, struct events *out)
{
    const struct tuning *tuning = tuning_of(world);
    struct actor *body = &soldier->body;
    if (body->step != SOLDIER_AIMS)
        soldier->facing = side_of(world->hero.body.at.x, body->at.x);
    if (body->step == SOLDIER_PATROLS) {
        body->step = SOLDIER_WATCHES;
        body->timer = STARTLED_TICKS;
        events_add(out, EVENT_ALERT, body->at);
    } else if (--body->timer > 0) {
        if (body->step == SOLDIER_WATCHES)
            close_in(world, soldier);
    } else if (body->step == SOLDIER_WATCHES) {
        body->step = SOLDIER_AIMS;
        body->timer = tuning->aim_ticks;
    } else {
        wasteland_fire_enemy(world, body, soldier->facing, out);
        body->step = SOLDIER_WATCHES;
        body->timer = random_between(&world->game.random, tuning->shortest_pause, tuning->longest_pause);
    }
}

void wasteland_tick_soldiers(struct wasteland *world, struct events *out)
{
    for (struct soldier *soldier = world->soldiers; soldier < world->soldiers + MAX_SOLDIERS; soldier++) {
        struct actor *body = &soldier->body;
        if (body->id == 0)
            continue;
        body->velocity.x = 0;
        soldier->anger = max_of(soldier->anger - 1, sees_hero(world, soldier) ? ANGER_TICKS / 4 : 0);
        if (soldier->anger > 0 || body->step == SOLDIER_AIMS)
            fight(world, soldier, out);
        else
            patrol(world, soldier);
        actor_move(body);
        if (actor_touches(body, &world->hero.body))
            wasteland_hurt_hero(world, HARM_TOUCH, body->at.x, out);
    }
}

void wasteland_hit_soldier(struct wasteland *world, struct soldier *soldier, struct vec at,
                           struct events *out)
{
    actor_hurt(&soldier->body, wasteland_roll_damage(world, HARM_GUNSHOT), 0);
    soldier->anger = ANGER_TICKS;
    events_add(out, EVENT_HIT, at);
    if (soldier->body.hp == 0) {
        game_award(&world->game, out, EVENT_SOLDIER_KILLED, soldier->body.at, POINTS);
        actor_remove(&soldier->body);
    }
}
