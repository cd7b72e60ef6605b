/* Runs to the right, stands to fight what is level with it, and jumps walls, gaps and bullets. */
#include "modes/wasteland/rules.h"

enum { FIGHTING_RANGE = FIXED(480), TOO_CLOSE = FIXED(220), SHOPPING_RANGE = 7 * TILE, MARGIN = FIXED(40) };

enum { EARLIEST_DODGE = 22, LATEST_DODGE = 4, TRAP_SPARE_TICKS = 14 };

struct intent {
    int32_t direction;
    bool fire;
};

static struct vec hero_feet(const struct wasteland *world)
{
    return (struct vec){world->hero.body.at.x, feet_of(&world->hero.body)};
}

/* Whether the hero is over level ground that leads to there. */
static bool can_walk_to(const struct wasteland *world, struct vec place)
{
    const struct vec feet = hero_feet(world);
    if ((world->hero.grounded ? feet.y : terrain_floor(world, feet)) != place.y)
        return false;
    const int32_t tiles = magnitude(place.x - feet.x) / TILE;
    return terrain_clear_tiles(world, place, side_of(feet.x, place.x), tiles) == tiles;
}

static struct intent duel(const struct wasteland *world, const struct actor *enemy, bool open)
{
    const struct hero *hero = &world->hero;
    const int32_t side = side_of(enemy->at.x, hero->body.at.x);
    const bool far = magnitude(enemy->at.x - hero->body.at.x) > FIGHTING_RANGE;
    /* Having turned to back off, it goes well clear, or it would dither on the spot. */
    const fixed too_close = side == hero->facing ? hero->body.size.x : TOO_CLOSE;
    if (magnitude(enemy->at.x - hero->body.at.x) < too_close &&
        terrain_is_footing(world, (struct vec){hero->body.at.x - side * TILE, feet_of(enemy)}))
        return (struct intent){-side, false};
    const bool level = feet_of(enemy) - feet_of(&hero->body) < TILE;
    return (struct intent){far || side != hero->facing ? side : 0,
                           open && level && !far && side == hero->facing};
}

/* Out from a spot, by the nearer side that has room. */
static struct intent flee(const struct wasteland *world, fixed spot, fixed distance)
{
    const struct boss *boss = &world->boss;
    const fixed x = world->hero.body.at.x;
    int32_t side = magnitude(x - spot) < MARGIN ? -side_of(boss->body.at.x, spot) : side_of(x, spot);
    const fixed goal = spot + side * distance;
    if (goal < boss->left + MARGIN || goal > boss->right - MARGIN)
        side = -side;
    return (struct intent){side, false};
}

static struct intent fight_boss(const struct wasteland *world)
{
    const struct boss *boss = &world->boss;
    const fixed x = world->hero.body.at.x;
    const bool leaps = boss->body.step == BOSS_CROUCHES || boss->body.step == BOSS_LEAPS;
    if (world->grenade.body.id != 0) {
        const fixed gap = magnitude(x - world->grenade.target.x);
        if (gap < BLAST_RADIUS + MARGIN)
            return flee(world, world->grenade.target.x, BLAST_RADIUS + MARGIN);
        return (struct intent){0,
                               !boss_is_shielded(boss) && side_of(boss->body.at.x, x) == world->hero.facing};
    }
    if (leaps)
        return magnitude(x - boss->landing) < TOO_CLOSE ? flee(world, boss->landing, TOO_CLOSE)
                                                        : (struct intent){0};
    if (boss->body.step == BOSS_COVERS && magnitude(x - boss->body.at.x) < TOO_CLOSE)
        return flee(world, boss->body.at.x, TOO_CLOSE);
    return duel(world, &boss->body, !boss_is_shielded(boss) && boss->body.hp > 0);
}

static const struct actor *box_to_fetch(const struct wasteland *world)
{
    const struct hero *hero = &world->hero;
    EACH_CONST_ACTOR (box, world->boxes) {
        const bool needed = box->kind == TILE_AMMO ? hero->ammo == 0 : hero->body.hp < FULL_LIFE / 2;
        if (needed && magnitude(box->at.x - hero->body.at.x) < SHOPPING_RANGE &&
            can_walk_to(world, (struct vec){box->at.x, box->step + box->size.y / 2}))
            return box;
    }
    return NULL;
}

static struct intent choose(const struct wasteland *world)
{
    const struct actor *hero = &world->hero.body;
    const struct actor *box = box_to_fetch(world);
    if (box && world->grenade.body.id == 0 && world->boss.body.step != BOSS_GONE)
        return (struct intent){
            magnitude(box->at.x - hero->at.x) < MARGIN ? 0 : side_of(box->at.x, hero->at.x), false};
    if (boss_is_fighting(&world->boss))
        return fight_boss(world);
    for (const struct soldier *soldier = world->soldiers; soldier < world->soldiers + MAX_SOLDIERS;
         soldier++) {
        const struct actor *body = &soldier->body;
        if (body->id != 0 && magnitude(body->at.x - hero->at.x) <= FIGHTING_RANGE &&
            can_walk_to(world, (struct vec){body->at.x, feet_of(body)}))
            return duel(world, body, true);
    }
    return (struct intent){1, false};
}

static bool bullet_is_near(const struct wasteland *world, int32_t direction)
{
    const struct actor *hero = &world->hero.body;
    EACH_CONST_ACTOR (bullet, world->enemy_bullets) {
        const fixed closing = bullet->velocity.x - direction * RUN_SPEED;
        const int32_t ticks = (hero->at.x - bullet->at.x) / closing;
        if (ticks >= LATEST_DODGE && ticks <= EARLIEST_DODGE &&
            magnitude(bullet->at.y - hero->at.y) < hero->size.y / 2)
            return true;
    }
    return false;
}

/* A trap's rhythm is there to be seen: wait before one that would strike while the hero is under it. */
static bool trap_bars_the_way(const struct wasteland *world, int32_t direction)
{
    const struct actor *hero = &world->hero.body;
    for (const struct trap *trap = world->traps; trap < world->traps + world->trap_count; trap++) {
        const fixed half = (trap->shaft.size.x + hero->size.x) / 2;
        const fixed gap = (trap->shaft.centre.x - hero->at.x) * direction - half;
        if (gap < 0 || gap > TILE)
            continue;
        const int32_t clear_at = trap->clock + (gap + 2 * half) / RUN_SPEED + TRAP_SPARE_TICKS;
        if (trap_is_active(trap) || clear_at >= tuning_of(world)->trap_period)
            return true;
    }
    return false;
}

static bool ground_calls_for_jump(const struct wasteland *world, int32_t direction)
{
    const struct vec feet = hero_feet(world);
    const struct vec near = {feet.x + direction * FIXED(12), feet.y};
    const struct vec far = {feet.x + direction * FIXED(56), feet.y};
    const char ahead = terrain_tile(world, (struct vec){far.x, far.y - 1});
    if (tile_is_wall(ahead) ||
        terrain_tile(world, (struct vec){feet.x + direction * FIXED(32), feet.y - 1}) == TILE_SPIKES ||
        terrain_hurts(world, near))
        return true;
    if (terrain_is_footing(world, near))
        return false;
    /* At a ledge: step off only where the way leads down, and the ground beyond is safe. */
    if (terrain_floor(world, (struct vec){feet.x + direction * 4 * TILE, feet.y}) <= feet.y + TILE)
        return true;
    for (int32_t tiles = 1; tiles <= 4; tiles++)
        if (terrain_hurts(world, (struct vec){feet.x + direction * tiles * TILE, feet.y}))
            return true;
    return false;
}

/* Coming down over safe ground, with danger where the run would end. */
static bool would_overshoot(const struct wasteland *world, int32_t direction)
{
    const struct vec feet = hero_feet(world);
    return world->hero.body.velocity.y > 0 && !terrain_hurts(world, feet) &&
           terrain_hurts(world, (struct vec){feet.x + direction * MARGIN, feet.y});
}

struct command wasteland_autopilot(const void *state, int32_t player)
{
    const struct wasteland *world = state;
    const bool grounded = world->hero.grounded;
    struct intent intent = choose(world);
    (void)player;
    if (intent.direction != 0 && (trap_bars_the_way(world, intent.direction) ||
                                  (!grounded && would_overshoot(world, intent.direction))))
        intent.direction = 0;
    struct command command = command_towards(intent.direction, 0);
    command.held[ACTION_FIRE] = intent.fire && world->hero.ammo > 0;
    command.held[ACTION_UP] = grounded && (bullet_is_near(world, intent.direction) ||
                                           ground_calls_for_jump(world, intent.direction));
    return command;
}
