/* Lava and spikes: those that lie in the map, and the traps that bring them down from above in a rhythm. */
#include "modes/wasteland/rules.h"

/* The top of a tile of lava or spikes is harmless, which forgives a near miss. */
enum { HARMLESS_DEPTH = FIXED(20) };
enum { STRIKE_TICKS = 8, WITHDRAW_TICKS = 16, STAGGER_TICKS = 83 };

void wasteland_place_trap(struct wasteland *world, const struct slab *slab)
{
    const struct box tile = slab_box(slab);
    const fixed top = box_bottom_right(tile).y;
    const fixed height = terrain_floor(world, tile.centre) - top;
    const bool pours = slab->tile == TILE_SPOUT;
    world->traps[world->trap_count] =
        (struct trap){.id = ++world->game.last_id,
                      .harm = pours ? HARM_LAVA : HARM_SPIKES,
                      .shaft = {{tile.centre.x, top + height / 2}, {pours ? TILE : 2 * TILE, height}},
                      .clock = world->trap_count * STAGGER_TICKS % tuning_of(world)->trap_period};
    world->trap_count++;
}

struct box wasteland_trap_reach(const struct trap *trap)
{
    const fixed full = trap->shaft.size.y;
    const int32_t left = clamp(TRAP_ACTIVE_TICKS - trap->clock, 0, WITHDRAW_TICKS);
    const bool withdraws = left < WITHDRAW_TICKS;
    const fixed height = withdraws ? scale(full, left, WITHDRAW_TICKS)
                                   : scale(full, min_of(trap->clock, STRIKE_TICKS), STRIKE_TICKS);
    struct vec corner = box_top_left(trap->shaft);
    /* A press goes back up; the last of the lava falls. */
    if (withdraws && trap->harm == HARM_LAVA)
        corner.y += full - height;
    return box_from_corner(corner, (struct vec){trap->shaft.size.x, height});
}

struct box wasteland_hazard_box(const struct slab *slab)
{
    struct box box = slab_box(slab);
    box.centre.y += HARMLESS_DEPTH / 2;
    box.size.y -= HARMLESS_DEPTH;
    return box;
}

static void touch_tiles(struct wasteland *world, struct events *out)
{
    const struct hero *hero = &world->hero;
    const struct vec feet = {hero->body.at.x, feet_of(&hero->body) - 1};
    const char tile = terrain_tile(world, feet);
    if ((tile == TILE_LAVA || tile == TILE_SPIKES) &&
        terrain_tile(world, (struct vec){feet.x, feet.y - HARMLESS_DEPTH}) == tile)
        wasteland_hurt_hero(world, tile == TILE_LAVA ? HARM_LAVA : HARM_SPIKES, feet.x + hero->facing, out);
}

void wasteland_tick_hazards(struct wasteland *world, struct events *out)
{
    const int32_t period = tuning_of(world)->trap_period;
    touch_tiles(world, out);
    for (struct trap *trap = world->traps; trap < world->traps + world->trap_count; trap++) {
        const fixed x = trap->shaft.centre.x;
        trap->clock = trap->clock + 1 < period ? trap->clock + 1 : 0;
        if (!trap_is_active(trap) || !is_in_view(world, x))
            continue;
        if (trap->clock == STRIKE_TICKS)
            events_add(out, trap->harm == HARM_LAVA ? EVENT_POUR : EVENT_SLAM,
                       (struct vec){x, box_bottom_right(trap->shaft).y});
        if (box_overlaps(wasteland_trap_reach(trap), actor_box(&world->hero.body)))
            wasteland_hurt_hero(world, trap->harm, x, out);
    }
}
