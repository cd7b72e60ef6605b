/* Lava and spikes: those that lie in the map, and the traps that bring them down from above in a rhythm. */
#include "modes/wasteland/rules.h"

void wasteland_place_trap(struct wasteland *state, const struct slab *slab)
{
    const struct box tile = slab_box(slab);
    const fixed top = box_bottom_right(tile).y;
    const fixed height = terrain_floor(state, tile.centre) - top;
    const bool pours = slab->tile == TILE_SPOUT;
    state->traps[state->trap_count] =
        (struct trap){.id = ++state->game.last_id,
                      .harm = pours ? HARM_LAVA : HARM_SPIKES,
                      .shaft = {{tile.centre.x, top + height / 2}, {pours ? TILE : 2 * TILE, height}},
                      .clock = state->trap_count * wasteland_tuning(state)->trap.stagger_ticks %
                               wasteland_difficulty(state)->trap_period};
    state->trap_count++;
}

bool wasteland_trap_is_active(const struct wasteland *state, const struct trap *trap)
{
    return trap->clock < wasteland_tuning(state)->trap.active_ticks;
}

bool wasteland_trap_is_warning(const struct wasteland *state, const struct trap *trap)
{
    return trap->clock >=
           wasteland_difficulty(state)->trap_period - wasteland_tuning(state)->trap.warning_ticks;
}

struct box wasteland_trap_reach(const struct wasteland *state, const struct trap *trap)
{
    const struct wasteland_tuning *tuning = wasteland_tuning(state);
    const fixed full = trap->shaft.size.y;
    const int32_t left = clamp(tuning->trap.active_ticks - trap->clock, 0, tuning->trap.withdraw_ticks);
    const bool withdraws = left < tuning->trap.withdraw_ticks;
    const fixed height =
        withdraws ? scale(full, left, tuning->trap.withdraw_ticks)
                  : scale(full, min_of(trap->clock, tuning->trap.strike_ticks), tuning->trap.strike_ticks);
    struct vec corner = box_top_left(trap->shaft);
    /* A press goes back up; the last of the lava falls. */
    if (withdraws && trap->harm == HARM_LAVA)
        corner.y += full - height;
    return box_from_corner(corner, (struct vec){trap->shaft.size.x, height});
}

struct box wasteland_hazard_box(const struct wasteland *state, const struct slab *slab)
{
    const struct wasteland_tuning *tuning = wasteland_tuning(state);
    struct box box = slab_box(slab);
    box.centre.y += tuning->trap.harmless_depth / 2;
    box.size.y -= tuning->trap.harmless_depth;
    return box;
}

static void touch_tiles(struct wasteland *state, struct events *out)
{
    const struct hero *hero = &state->hero;
    const struct vec feet = {hero->body.at.x, feet_of(&hero->body) - 1};
    const char tile = terrain_tile(state, feet);
    if ((tile == TILE_LAVA || tile == TILE_SPIKES) &&
        terrain_tile(state, (struct vec){feet.x, feet.y - wasteland_tuning(state)->trap.harmless_depth}) ==
            tile)
        wasteland_hurt_hero(state, tile == TILE_LAVA ? HARM_LAVA : HARM_SPIKES, feet.x + hero->facing, out);
}

void wasteland_tick_hazards(struct wasteland *state, struct events *out)
{
    const int32_t period = wasteland_difficulty(state)->trap_period;
    touch_tiles(state, out);
    for (struct trap *trap = state->traps; trap < state->traps + state->trap_count; trap++) {
        const fixed x = trap->shaft.centre.x;
        trap->clock = trap->clock + 1 < period ? trap->clock + 1 : 0;
        if (!wasteland_trap_is_active(state, trap) || !is_in_view(state, x))
            continue;
        if (trap->clock == wasteland_tuning(state)->trap.strike_ticks)
            events_add(out, trap->harm == HARM_LAVA ? EVENT_POUR : EVENT_SLAM,
                       (struct vec){x, box_bottom_right(trap->shaft).y});
        if (box_overlaps(wasteland_trap_reach(state, trap), actor_box(&state->hero.body)))
            wasteland_hurt_hero(state, trap->harm, x, out);
    }
}
