#include "modes/wasteland/terrain.h"

#include "gen/rooms.h"

_Static_assert(COUNT_OF(compiled_rooms) == LAST_ROOM, "each room has one map");

const struct room *terrain_room(const struct wasteland *world)
{
    return &compiled_rooms[world->game.level - 1];
}

char terrain_tile(const struct wasteland *world, struct vec at)
{
    const struct room *room = terrain_room(world);
    if (at.x < 0 || at.y < 0 || at.x >= room->columns * TILE || at.y >= ROOM_ROWS * TILE)
        return TILE_GROUND;
    return room->rows[at.y / TILE][at.x / TILE];
}

bool terrain_is_solid(const struct wasteland *world, char tile)
{
    return tile_is_wall(tile) || (tile == TILE_DOOR && boss_is_fighting(&world->boss)) ||
           (tile == TILE_GATE && world->boss.body.step != BOSS_GONE);
}

bool terrain_blocks(const struct wasteland *world, struct box box)
{
    const struct vec first = box_top_left(box);
    const struct vec end = box_bottom_right(box);
    for (fixed y = first.y - wrap(first.y, TILE); y < end.y; y += TILE)
        for (fixed x = first.x - wrap(first.x, TILE); x < end.x; x += TILE)
            if (terrain_is_solid(world, terrain_tile(world, (struct vec){x, y})))
                return true;
    return false;
}

static bool bears(const struct wasteland *world, struct vec at)
{
    const char tile = terrain_tile(world, at);
    return tile == TILE_GIRDER || terrain_is_solid(world, tile);
}

static fixed next_tile_edge(fixed from)
{
    return from + wrap(-from, TILE);
}

fixed terrain_floor(const struct wasteland *world, struct vec from)
{
    from.y = next_tile_edge(from.y);
    while (!bears(world, from))
        from.y += TILE;
    return from.y;
}

bool terrain_hurts(const struct wasteland *world, struct vec from)
{
    const char tile = terrain_tile(world, (struct vec){from.x, terrain_floor(world, from) - 1});
    return tile == TILE_LAVA || tile == TILE_SPIKES;
}

bool terrain_is_footing(const struct wasteland *world, struct vec feet)
{
    const char tile = terrain_tile(world, (struct vec){feet.x, feet.y - 1});
    return bears(world, feet) && !terrain_is_solid(world, tile) && tile != TILE_LAVA && tile != TILE_SPIKES;
}

int32_t terrain_clear_tiles(const struct wasteland *world, struct vec feet, int32_t direction, int32_t most)
{
    int32_t tiles = 0;
    while (tiles < most &&
           terrain_is_footing(world, (struct vec){feet.x + (tiles + 1) * direction * TILE, feet.y}))
        tiles++;
    return tiles;
}

static void move_across(const struct wasteland *world, struct actor *actor)
{
    const fixed half = actor->size.x / 2;
    actor->at.x += actor->velocity.x;
    if (actor->velocity.x == 0 || !terrain_blocks(world, actor_box(actor)))
        return;
    if (actor->velocity.x > 0)
        actor->at.x -= wrap(actor->at.x + half, TILE);
    else
        actor->at.x = next_tile_edge(actor->at.x - half) + half;
    actor->velocity.x = 0;
}

/* Nothing that falls is wider than a tile, so its two corners find all that could bear it. */
static bool move_down(const struct wasteland *world, struct actor *actor)
{
    const fixed half = actor->size.x / 2;
    const fixed edge = next_tile_edge(feet_of(actor));
    const bool lands = feet_of(actor) + actor->velocity.y >= edge &&
                       (bears(world, (struct vec){actor->at.x - half, edge}) ||
                        bears(world, (struct vec){actor->at.x + half - 1, edge}));
    actor->at.y = lands ? edge - actor->size.y / 2 : actor->at.y + actor->velocity.y;
    if (lands)
        actor->velocity.y = 0;
    return lands;
}

static void move_up(const struct wasteland *world, struct actor *actor)
{
    actor->at.y += actor->velocity.y;
    if (!terrain_blocks(world, actor_box(actor)))
        return;
    actor->at.y = next_tile_edge(actor->at.y - actor->size.y / 2) + actor->size.y / 2;
    actor->velocity.y = 0;
}

bool terrain_move(const struct wasteland *world, struct actor *actor)
{
    const struct vec from = actor->at;
    actor_move(actor); /* for its clocks: the step is taken again below, an axis at a time */
    actor->at = from;
    actor->velocity.y = min_of(actor->velocity.y + GRAVITY, FALL_SPEED);
    move_across(world, actor);
    if (actor->velocity.y >= 0)
        return move_down(world, actor);
    move_up(world, actor);
    return false;
}
