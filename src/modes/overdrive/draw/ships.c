/* The ships, what is fitted to them, and what they fire. */
#include "modes/overdrive/draw/draw.h"

static const struct livery {
    enum sprite_id plain, hot, gold, drone, bolt;
} liveries[MAX_PLAYERS] = {
    {SPRITE_OVERDRIVE_SHIP, SPRITE_OVERDRIVE_SHIP_HOT, SPRITE_OVERDRIVE_SHIP_GOLD, SPRITE_OVERDRIVE_DRONE,
     SPRITE_OVERDRIVE_BOLT},
    {SPRITE_OVERDRIVE_SHIP_2, SPRITE_OVERDRIVE_SHIP_2_HOT, SPRITE_OVERDRIVE_SHIP_2_GOLD,
     SPRITE_OVERDRIVE_DRONE_2, SPRITE_OVERDRIVE_BOLT_2},
};

/* By the upgrade's level. */
static const enum sprite_id fittings[UPGRADE_COUNT][MAX_UPGRADE_LEVEL] = {
    [UPGRADE_TWIN] = {SPRITE_OVERDRIVE_BARRELS_2, SPRITE_OVERDRIVE_BARRELS_3},
    [UPGRADE_SPREAD] = {SPRITE_OVERDRIVE_WING_GUNS, SPRITE_OVERDRIVE_WING_GUNS},
    [UPGRADE_MAGNET] = {SPRITE_OVERDRIVE_MAGNET, SPRITE_OVERDRIVE_MAGNET},
    [UPGRADE_BATTERY] = {SPRITE_OVERDRIVE_TANKS, SPRITE_OVERDRIVE_TANKS},
    [UPGRADE_NOVA] = {SPRITE_OVERDRIVE_NOVA_STAR},
    [UPGRADE_FUSE] = {SPRITE_OVERDRIVE_FUSES},
    [UPGRADE_SPARE] = {SPRITE_OVERDRIVE_LIFEBOATS, SPRITE_OVERDRIVE_LIFEBOATS},
    [UPGRADE_GREED] = {SPRITE_OVERDRIVE_GOLD_TRIM},
    [UPGRADE_REDLINE] = {SPRITE_OVERDRIVE_RED_STRIPE},
};

/* The hull and its fittings stand on the floor, so that they meet exactly at every size. */
static struct item *draw_on_floor(const struct ship *ship, enum sprite_id sprite, int32_t age,
                                  struct scene *out)
{
    struct item *item = scene_sprite(out, LAYER_ACTORS, sprite, ship->body.at, age);
    item->size = ship->body.size;
    item->at.y = FIELD.size.y - item->size.y / 2;
    item->standing = item->player = true;
    return item;
}

static void draw_hull(const struct overdrive *state, const struct ship *ship, const struct livery *livery,
                      struct scene *out)
{
    const int32_t clock = overdrive_clock(state);
    const bool lit = overdrive_is_lit(state);
    const bool roaring = lit || state->act == ACT_ARRIVAL || ship->upgrades[UPGRADE_AFTERBURN] > 0;
    draw_on_floor(ship, roaring ? SPRITE_OVERDRIVE_FLAME_LONG : SPRITE_OVERDRIVE_FLAME, clock, out);
    const bool glowing = lit || (overdrive_is_ready(state) && blinks(clock, 15));
    const enum sprite_id sprite = glowing                           ? livery->gold
                                  : ship->upgrades[UPGRADE_FURNACE] ? livery->hot
                                                                    : livery->plain;
    struct item *hull = draw_on_floor(ship, sprite, ship->body.velocity.x != 0, out);
    hull->flip_x = ship->body.velocity.x > 0;
    /* In grace it dims rather than vanishes: the player must still steer it. */
    if (ship->body.grace > 0 && !blinks(ship->body.grace, 10)) {
        hull->ink = INK_STEEL;
        return;
    }
    for (size_t upgrade = 0; upgrade < UPGRADE_COUNT; upgrade++) {
        const int32_t level = ship->upgrades[upgrade];
        if (level > 0 && fittings[upgrade][level - 1] != SPRITE_NONE)
            draw_on_floor(ship, fittings[upgrade][level - 1], clock, out);
    }
}

static void draw_nose(const struct overdrive *state, const struct ship *ship, struct scene *out)
{
    enum { CHARGE_TICKS = 36, CHARGE_FRAMES = 3 };
    const struct vec nose = vec_add(ship->body.at, VEC(0, -130));
    const int32_t level = ship->upgrades[UPGRADE_BEAM];
    const int32_t charged =
        ship->beam_charge + CHARGE_TICKS - overdrive_tuning(state)->gun.beam_period[level];
    if (ship->beam_ticks > 0) {
        struct box beam = overdrive_beam_box(state, ship);
        beam.size.x = scale(beam.size.x, min_of(ship->beam_ticks, 6), 6);
        scene_shape(out, LAYER_TERRAIN, SHAPE_RECT, beam, overdrive_is_lit(state) ? INK_AMBER : INK_AZURE);
        beam.size.x /= 2;
        scene_shape(out, LAYER_TERRAIN, SHAPE_RECT, beam, INK_ICE);
    } else if (level > 0 && charged > 0) {
        scene_sprite(out, LAYER_ACTORS, SPRITE_OVERDRIVE_CHARGE, nose,
                     min_of(charged * CHARGE_FRAMES / CHARGE_TICKS, CHARGE_FRAMES - 1));
    } else if (ship->muzzle > 0) {
        scene_sprite(out, LAYER_TERRAIN,
                     ship->upgrades[UPGRADE_RAPID] ? SPRITE_OVERDRIVE_MUZZLE_RAPID : SPRITE_OVERDRIVE_MUZZLE,
                     nose, 0)
            ->shown = SHOWN_LIVELY;
    }
}

/* Bombs that enter it turn to sparks, so it has their ink. It gutters with the walls. */
static void draw_aura(const struct overdrive *state, const struct ship *ship, struct scene *out)
{
    const fixed across = 2 * overdrive_tuning(state)->overdrive.aura;
    draw_ring(out, ship->body.at, across, overdrive_is_guttering(state) ? INK_TEAL : INK_SPRING);
}

static void draw_ship(const struct overdrive *state, const struct ship *ship, struct scene *out)
{
    const struct livery *livery = &liveries[ship - state->ships];
    const int32_t clock = overdrive_clock(state);
    const fixed graze = ship->body.size.x + 2 * overdrive_graze_reach(state, ship);
    const struct box halo = {ship->body.at, {graze, graze * 3 / 2}};
    if (overdrive_is_lit(state))
        draw_aura(state, ship, out);
    else if (ship->grazing > 0)
        scene_shape(out, LAYER_TERRAIN, SHAPE_RING, halo, INK_LEMON);
    else if (ship->upgrades[UPGRADE_DAREDEVIL])
        scene_shape(out, LAYER_BACKDROP, SHAPE_RING, halo, INK_OLIVE);
    if (ship->shielded)
        scene_sprite(out, LAYER_TERRAIN, SPRITE_OVERDRIVE_BUBBLE, ship->body.at, clock);
    for (int32_t i = 0; i < ship->upgrades[UPGRADE_DRONE]; i++)
        scene_sprite(out, LAYER_ACTORS, livery->drone, ship->drones[i], clock);
    draw_hull(state, ship, livery, out);
    draw_nose(state, ship, out);
}

/* Its wings fly apart in smaller blasts. */
static void draw_wreck(const struct ship *ship, int32_t ticks, struct scene *out)
{
    enum { TICKS_APART = 8, LIFE = 21 };
    static const struct vec blasts[] = {UNITS(-130, -30), UNITS(140, -80), UNITS(-30, -190)};
    for (int32_t i = 0; i < (int32_t)COUNT_OF(blasts); i++) {
        const int32_t age = ticks - (i + 1) * TICKS_APART;
        if (age >= 0 && age < LIFE)
            scene_sprite(out, LAYER_ACTORS, SPRITE_EXPLOSION, vec_add(ship->body.at, blasts[i]), age);
    }
}

void overdrive_draw_ships(const struct overdrive *state, struct scene *out)
{
    EACH_SHIP (const struct ship, ship, state) {
        if (ship->state == SHIP_FLYING)
            draw_ship(state, ship, out);
        else if (state->game.phase == PHASE_DYING)
            draw_wreck(ship, state->game.dying_ticks, out);
        else if (ship->state == SHIP_WRECKED)
            draw_wreck(ship, ship->state_ticks, out);
    }
    if (state->pod.id != 0) {
        /* Ringed in its pilot's colour, or it would pass for a saucer. */
        const enum ink ink = state->pod.kind == 0 ? INK_CYAN : INK_LIME;
        draw_ring(out, state->pod.at, FIXED(blinks(state->pod.age, 20) ? 300 : 360), ink);
        scene_actor(out, LAYER_ACTORS, SPRITE_OVERDRIVE_POD, &state->pod);
        scene_text(out, SHAPE_TEXT, vec_add(state->pod.at, VEC(0, -180)), ink, "CATCH ME")->rows_down = -1;
    }
}

static enum sprite_id shot_sprite(const struct overdrive *state, const struct shot *shot)
{
    const bool lit = overdrive_is_lit(state);
    const struct vec velocity = shot->body.velocity;
    if (shot->body.kind == SHOT_SHARD)
        return SPRITE_OVERDRIVE_SHARD;
    if (6 * magnitude(velocity.x) > magnitude(velocity.y))
        return lit            ? SPRITE_OVERDRIVE_SLANT_HOT
               : shot->guided ? SPRITE_OVERDRIVE_SLANT_GUIDED
                              : SPRITE_OVERDRIVE_SLANT;
    if (lit)
        return SPRITE_OVERDRIVE_BOLT_HOT;
    if (shot->pierces > 0)
        return shot->guided ? SPRITE_OVERDRIVE_LANCE_GUIDED : SPRITE_OVERDRIVE_LANCE;
    if (shot->body.hp > 1)
        return SPRITE_OVERDRIVE_SLUG;
    if (shot->guided)
        return SPRITE_OVERDRIVE_BOLT_GUIDED;
    return shot->flak ? SPRITE_OVERDRIVE_BOLT_FLAK : liveries[shot->player].bolt;
}

void overdrive_draw_shots(const struct overdrive *state, struct scene *out)
{
    EACH (const struct shot, shot, state->shots) {
        scene_actor(out, LAYER_SHOTS, shot_sprite(state, shot), &shot->body)->flip_x =
            shot->body.velocity.x < 0;
    }
}
