/* The room's tiles, and moving among them. All outside a room is solid; girders hold only from above. */
#ifndef MODES_WASTELAND_TERRAIN_H
#define MODES_WASTELAND_TERRAIN_H

#include "modes/wasteland/tuning.h"

const struct room *terrain_room(const struct wasteland *state);
char terrain_tile(const struct wasteland *state, struct vec at);
/* Walls, and the door or the gate while it is shut. */
bool terrain_is_solid(const struct wasteland *state, char tile);
bool terrain_blocks(const struct wasteland *state, struct box box);
/* Whether a bullet could fly between the two. */
bool terrain_is_clear(const struct wasteland *state, struct vec from, struct vec to);
/* The height of the first surface at or under a point. */
fixed terrain_floor(const struct wasteland *state, struct vec from);
/* Whether what stands on that surface stands in lava or spikes. */
bool terrain_hurts(const struct wasteland *state, struct vec from);
/* Whether feet here are on a surface, and clear of walls, lava and spikes. */
bool terrain_is_footing(const struct wasteland *state, struct vec feet);
/* How far one could walk that way from here, in whole tiles, up to `most`. */
int32_t terrain_clear_tiles(const struct wasteland *state, struct vec feet, int32_t direction, int32_t most);
/* One tick of falling and moving, stopped by what is solid. True if the actor ends it standing. */
bool terrain_move(const struct wasteland *state, struct actor *actor);

static inline struct box slab_box(const struct slab *slab)
{
    return box_from_corner((struct vec){slab->column * TILE, slab->row * TILE},
                           (struct vec){slab->width * TILE, slab->height * TILE});
}

/* The centre of something of this size that stands in the slab. */
static inline struct vec slab_stand(const struct slab *slab, struct vec size)
{
    return (struct vec){slab_box(slab).centre.x, (slab->row + slab->height) * TILE - size.y / 2};
}

#endif
