/*
 * The boss goes round: cover, a signalled attack, a rest, a leap. Its shield is down from the signal to the
 * leap, or until it has been hit twice, which is what makes fifteen hits last for most of a minute.
 */
#include "modes/wasteland/rules.h"

enum { OPENINGS = 2, POINTS = 1000, SIGNAL_TICKS = 45, BURST_GAP = 64, REST_TICKS = 50 };
enum { CROUCH_TICKS = 24, LEAP_TICKS = 60, LEAP_HEIGHT = FIXED(290), POST_INSET = 2 * TILE, BURN_GAP = 12 };

void wasteland_place_boss(struct wasteland *world, const struct slab *slab)
{
    struct boss *boss = &world->boss;
    const struct vec size = VEC(88, 150);
    const struct vec at = slab_stand(slab, size);
    boss->body = actor_born(&world->game, (struct actor){.at = at, .size = size, .hp = BOSS_LIFE});
    boss->facing = -1;
    boss->floor = feet_of(&boss->body);
    boss->left = boss->right = slab->column * TILE;
    while (terrain_tile(world, (struct vec){boss->left - 1, boss->floor - 1}) != TILE_DOOR)
        boss->left -= TILE;
    while (terrain_tile(world, (struct vec){boss->right, boss->floor - 1}) != TILE_GATE)
        boss->right += TILE;
}

static void begin(struct boss *boss, enum boss_step step, int32_t ticks)
{
    boss->body.step = (int32_t)step;
    boss->body.timer = ticks;
}

static void take_cover(struct wasteland *world)
{
    const bool furious = world->boss.body.hp <= BOSS_LIFE / 2;
    begin(&world->boss, BOSS_COVERS, random_between(&world->game.random, 80, 130) - (furious ? 25 : 0));
}

/* One of the two posts that it is not at; never one where the player stands, if the other is free. */
static fixed choose_landing(struct wasteland *world)
{
    const struct boss *boss = &world->boss;
    const fixed posts[] = {boss->left + POST_INSET, (boss->left + boss->right) / 2, boss->right - POST_INSET};
    const int32_t here = clamp((boss->body.at.x - boss->left) * 3 / (boss->right - boss->left), 0, 2);
    const int32_t turn = random_between(&world->game.random, 1, 2);
    const fixed first = posts[(here + turn) % 3];
    return magnitude(first - world->hero.body.at.x) > 4 * TILE ? first : posts[(here + 3 - turn) % 3];
}

static void finish_step(struct wasteland *world, struct events *out)
{
    struct boss *boss = &world->boss;
    const struct vec feet = {boss->body.at.x, boss->floor};
    switch ((enum boss_step)boss->body.step) {
    case BOSS_COVERS:
        boss->openings = OPENINGS;
        begin(boss, random_chance(&world->game.random, 50) ? BOSS_AIMS : BOSS_WINDS_UP, SIGNAL_TICKS);
        events_add(out, EVENT_BOSS_AIMS, boss->body.at);
        break;
    case BOSS_AIMS:
        begin(boss, BOSS_FIRES, (tuning_of(world)->boss_burst - 1) * BURST_GAP + 1);
        break;
    case BOSS_WINDS_UP:
        wasteland_throw_grenade(world, out);
        begin(boss, BOSS_RESTS, GRENADE_FUSE);
        break;
    case BOSS_FIRES:
        begin(boss, BOSS_RESTS, REST_TICKS);
        break;
    case BOSS_RESTS:
        boss->openings = 0;
        boss->landing = choose_landing(world);
        begin(boss, BOSS_CROUCHES, CROUCH_TICKS);
        break;
    case BOSS_CROUCHES:
        begin(boss, BOSS_LEAPS, LEAP_TICKS);
        break;
    case BOSS_LEAPS:
        events_add(out, EVENT_BOSS_LANDS, feet);
        take_cover(world);
        break;
    default:
        begin(boss, BOSS_GONE, 0);
        actor_remove(&boss->body);
        game_award(&world->game, out, EVENT_BOSS_KILLED, boss->body.at, POINTS);
        events_add(out, EVENT_GATE, (struct vec){boss->right, boss->floor});
    }
}

static void act(struct wasteland *world, struct events *out)
{
    struct boss *boss = &world->boss;
    struct actor *body = &boss->body;
    const int32_t left = body->timer;
    if (body->step == BOSS_LEAPS) {
        body->at.x += (boss->landing - body->at.x) / (left + 1);
        body->at.y = boss->floor - body->size.y / 2 -
                     scale(LEAP_HEIGHT, 4 * left * (LEAP_TICKS - left), LEAP_TICKS * LEAP_TICKS);
    } else if (body->step == BOSS_FIRES && left % BURST_GAP == 0) {
        wasteland_fire_enemy(world, body, boss->facing, out);
    } else if (body->step == BOSS_DIES && left % BURN_GAP == 0) {
        events_add(out, EVENT_BOSS_BURNS, vec_add(body->at, vec_from_angle(left * 11, FIXED(50))));
    }
}

void wasteland_tick_boss(struct wasteland *world, struct events *out)
{
    struct boss *boss = &world->boss;
    const struct actor *hero = &world->hero.body;
    if (boss->body.id == 0)
        return;
    actor_move(&boss->body);
    if (boss->body.step == BOSS_WAITS) {
        if (hero->at.x > boss->left + 2 * TILE) {
            begin(boss, BOSS_COVERS, SECONDS(2));
            events_add(out, EVENT_BOSS_WAKES, (struct vec){boss->left, boss->floor});
        }
        return;
    }
    if (boss->body.step != BOSS_DIES) {
        boss->facing = side_of(hero->at.x, boss->body.at.x);
        if (actor_touches(&boss->body, hero))
            wasteland_hurt_hero(world, HARM_TOUCH, boss->body.at.x, out);
    }
    boss->body.timer--;
    act(world, out);
    if (boss->body.timer == 0)
        finish_step(world, out);
}

void wasteland_hit_boss(struct wasteland *world, struct vec at, struct events *out)
{
    struct boss *boss = &world->boss;
    if (boss_is_shielded(boss)) {
        events_add(out, EVENT_BLOCKED, at);
        return;
    }
    boss->openings--;
    actor_hurt(&boss->body, wasteland_roll_damage(world, HARM_GUNSHOT), 0);
    events_add(out, EVENT_HIT, at);
    if (boss->body.hp == 0) {
        begin(boss, BOSS_DIES, BOSS_DEATH_TICKS);
        pool_clear(POOL(world->enemy_bullets));
        actor_remove(&world->grenade.body);
    }
}
