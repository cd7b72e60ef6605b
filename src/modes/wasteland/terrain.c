#include "modes/wasteland/rules.h"

const struct room *terrain_room(const struct wasteland *state)
{
    return &wasteland_tuning(state)->rooms[state->game.level - 1];
}

char terrain_tile(const struct wasteland *state, struct vec at)
{
    const struct room *room = terrain_room(state);
    if (at.x < 0 || at.y < 0 || at.x >= room->columns * TILE || at.y >= ROOM_ROWS * TILE)
        return TILE_GROUND;
    return room->rows[at.y / TILE][at.x / TILE];
}

bool terrain_is_solid(const struct wasteland *state, char tile)
{
    if (tile != TILE_DOOR && tile != TILE_GATE)
        return tile_is_wall(tile);
    return wasteland_soldiers_left(state) > 0 ||
           (tile == TILE_DOOR ? boss_is_fighting(&state->boss) : state->boss.body.id != 0);
}

bool terrain_blocks(const struct wasteland *state, struct box box)
{
    const struct vec first = box_top_left(box);
    const struct vec end = box_bottom_right(box);
    for (fixed y = first.y - wrap(first.y, TILE); y < end.y; y += TILE)
        for (fixed x = first.x - wrap(first.x, TILE); x < end.x; x += TILE)
            if (terrain_is_solid(state, terrain_tile(state, (struct vec){x, y})))
                return true;
    return false;
}

bool terrain_is_clear(const struct wasteland *state, struct vec from, struct vec to)
{
    const struct vec gap = vec_sub(to, from);
    const int32_t steps = (magnitude(gap.x) + magnitude(gap.y)) / (TILE / 4);
    for (int32_t step = 1; step < steps; step++)
        if (terrain_is_solid(state, terrain_tile(state, vec_add(from, vec_scale(gap, step, steps)))))
            return false;
    return true;
}

static bool bears(const struct wasteland *state, struct vec at)
{
    const char tile = terrain_tile(state, at);
    return tile == TILE_GIRDER || terrain_is_solid(state, tile);
}

static fixed next_tile_edge(fixed from)
{
    return from + wrap(-from, TILE);
}

fixed terrain_floor(const struct wasteland *state, struct vec from)
{
    from.y = next_tile_edge(from.y);
    while (!bears(state, from))
        from.y += TILE;
    return from.y;
}

bool terrain_hurts(const struct wasteland *state, struct vec from)
{
    const char tile = terrain_tile(state, (struct vec){from.x, terrain_floor(state, from) - 1});
    return tile == TILE_LAVA || tile == TILE_SPIKES;
}

bool terrain_is_footing(const struct wasteland *state, struct vec feet)
{
    const char tile = terrain_tile(state, (struct vec){feet.x, feet.y - 1});
    return bears(state, feet) && !terrain_is_solid(state, tile) && tile != TILE_LAVA && tile != TILE_SPIKES;
}

int32_t terrain_clear_tiles(const struct wasteland *state, struct vec feet, int32_t direction, int32_t most)
{
    int32_t tiles = 0;
    while (tiles < most &&
           terrain_is_footing(state, (struct vec){feet.x + (tiles + 1) * direction * TILE, feet.y}))
        tiles++;
    return tiles;
}

static void move_across(const struct wasteland *state, struct actor *actor)
{
    const fixed half = actor->size.x / 2;
    actor->at.x += actor->velocity.x;
    if (actor->velocity.x == 0 || !terrain_blocks(state, actor_box(actor)))
        return;
    if (actor->velocity.x > 0)
        actor->at.x -= wrap(actor->at.x + half, TILE);
    else
        actor->at.x = next_tile_edge(actor->at.x - half) + half;
    actor->velocity.x = 0;
}

/* Nothing that falls is wider than a tile, so its two corners find all that could bear it. */
static bool move_down(const struct wasteland *state, struct actor *actor)
{
    const fixed half = actor->size.x / 2;
    const fixed edge = next_tile_edge(feet_of(actor));
    const bool lands = feet_of(actor) + actor->velocity.y >= edge &&
                       (bears(state, (struct vec){actor->at.x - half, edge}) ||
                        bears(state, (struct vec){actor->at.x + half - 1, edge}));
    actor->at.y = lands ? edge - actor->size.y / 2 : actor->at.y + actor->velocity.y;
    if (lands)
        actor->velocity.y = 0;
    return lands;
}

static void move_up(const struct wasteland *state, struct actor *actor)
{
    actor->at.y += actor->velocity.y;
    if (!terrain_blocks(state, actor_box(actor)))
        return;
    actor->at.y = next_tile_edge(actor->at.y - actor->size.y / 2) + actor->size.y / 2;
    actor->velocity.y = 0;
}

bool terrain_move(const struct wasteland *state, struct actor *actor)
{
    const struct wasteland_tuning *tuning = wasteland_tuning(state);
    const struct vec from = actor->at;
    actor_move(actor); /* for its clocks: the step is taken again below, an axis at a time */
    actor->at = from;
    actor->velocity.y = min_of(actor->velocity.y + tuning->gravity, tuning->fall_speed);
    move_across(state, actor);
    if (actor->velocity.y >= 0)
        return move_down(state, actor);
    move_up(state, actor);
    return false;
}
