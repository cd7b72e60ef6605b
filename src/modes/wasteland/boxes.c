/* Boxes of life and ammunition, and the one that is dropped to a player who has no rounds left. */
#include "modes/wasteland/rules.h"

enum { BOX_LIFE = 25, BOX_ROUNDS = 25, BOX_SIDE = FIXED(56) };
enum {
    SUPPLY_WAIT = 90,
    SUPPLY_TILES = 3,
    SUPPLY_HEIGHT = 3 * TILE,
    SUPPLY_SPEED = FIXED(3),
    REACH = 6 * TILE
};

static struct actor box_on(char tile, struct vec floor)
{
    const fixed y = floor.y - BOX_SIDE / 2;
    return (struct actor){.kind = tile, .at = {floor.x, y}, .size = {BOX_SIDE, BOX_SIDE}, .step = y};
}

void wasteland_place_box(struct wasteland *world, const struct slab *slab)
{
    pool_spawn(world->boxes, MAX_BOXES, &world->game, box_on(slab->tile, slab_stand(slab, VEC(0, 0))));
}

/* A box that would do no good is left for later. */
static void open_box(struct hero *hero, struct actor *box, struct events *out)
{
    if (box->kind == TILE_HEALTH && hero->body.hp < FULL_LIFE)
        hero->body.hp = min_of(FULL_LIFE, hero->body.hp + BOX_LIFE);
    else if (box->kind == TILE_AMMO && hero->ammo < MOST_ROUNDS)
        hero->ammo = min_of(MOST_ROUNDS, hero->ammo + BOX_ROUNDS);
    else
        return;
    events_add(out, box->kind == TILE_HEALTH ? EVENT_HEALTH : EVENT_AMMO, box->at);
    actor_remove(box);
}

static bool supply_is_in_reach(const struct wasteland *world, struct vec feet)
{
    const struct actor *box = &world->boxes[MAX_BOXES];
    const int32_t tiles = magnitude(box->at.x - feet.x) / TILE;
    return box->id != 0 && box->step + BOX_SIDE / 2 == feet.y && tiles <= REACH / TILE &&
           terrain_clear_tiles(world, feet, side_of(box->at.x, feet.x), tiles) == tiles;
}

static void drop_supply(struct wasteland *world, struct vec feet, struct events *out)
{
    const int32_t facing = world->hero.facing;
    const int32_t ahead = terrain_clear_tiles(world, feet, facing, SUPPLY_TILES);
    const int32_t behind = terrain_clear_tiles(world, feet, -facing, SUPPLY_TILES);
    feet.x += (ahead >= behind ? ahead : -behind) * facing * TILE;
    struct actor box = box_on(TILE_AMMO, feet);
    box.at.y -= SUPPLY_HEIGHT;
    world->boxes[MAX_BOXES] = actor_born(&world->game, box);
    events_add(out, EVENT_SUPPLY, box.at);
}

void wasteland_tick_boxes(struct wasteland *world, struct events *out)
{
    struct hero *hero = &world->hero;
    const struct vec feet = {hero->body.at.x, feet_of(&hero->body)};
    EACH_ACTOR (box, world->boxes) {
        box->at.y = approach(box->at.y, box->step, SUPPLY_SPEED);
        if (actor_touches(box, &hero->body))
            open_box(hero, box, out);
    }
    if (hero->ammo > 0 || (hero->grounded && supply_is_in_reach(world, feet))) {
        world->unarmed_ticks = 0;
    } else if (++world->unarmed_ticks >= SUPPLY_WAIT && hero->grounded && terrain_is_footing(world, feet)) {
        drop_supply(world, feet, out);
    }
}
