/* The ships, and what is fitted to them. */
#include "modes/overdrive/draw/draw.h"

static const struct livery {
    enum sprite_id plain, gold;
} liveries[HULL_COUNT][MAX_PLAYERS] = {
#define LIVERIES(name)                                                    \
    {                                                                     \
        {SPRITE_OVERDRIVE_##name, SPRITE_OVERDRIVE_##name##_GOLD},        \
        {                                                                 \
            SPRITE_OVERDRIVE_##name##_2, SPRITE_OVERDRIVE_##name##_2_GOLD \
        }                                                                 \
    }
    LIVERIES(SHIP),          LIVERIES(LANCE_SHIP),    LIVERIES(MOTH_SHIP),
    LIVERIES(SHEPHERD_SHIP), LIVERIES(TORTOISE_SHIP),
#undef LIVERIES
};

static const struct livery *livery_of(const struct overdrive *state, const struct ship *ship)
{
    return &liveries[overdrive_hull_kind(state, ship)][ship - state->ships];
}

enum sprite_id overdrive_ship_picture(const struct overdrive *state, const struct ship *ship)
{
    if (ship->upgrades[UPGRADE_FURNACE] && overdrive_hull_kind(state, ship) == HULL_COMET)
        return ship == state->ships ? SPRITE_OVERDRIVE_SHIP_HOT : SPRITE_OVERDRIVE_SHIP_2_HOT;
    return livery_of(state, ship)->plain;
}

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

static void draw_hull(const struct overdrive *state, const struct ship *ship, struct scene *out)
{
    const int32_t clock = overdrive_clock(state);
    const bool lit = overdrive_is_lit(state);
    const bool roaring =
        lit || state->act == ACT_ARRIVAL || ship->upgrades[UPGRADE_AFTERBURN] > 0 || ship->haste > 0;
    draw_on_floor(ship, roaring ? SPRITE_OVERDRIVE_FLAME_LONG : SPRITE_OVERDRIVE_FLAME, clock, out);
    const bool glowing = lit || (overdrive_is_ready(state) && blinks(clock, 15));
    const enum sprite_id sprite =
        glowing ? livery_of(state, ship)->gold : overdrive_ship_picture(state, ship);
    struct item *hull = draw_on_floor(ship, sprite, ship->body.velocity.x != 0, out);
    hull->flip_x = ship->body.velocity.x > 0;
    /* In grace it dims rather than vanishes: the player must still steer it. */
    if (ship->body.grace > 0 && !lit && !blinks(ship->body.grace, 10)) {
        hull->ink = INK_STEEL;
        return;
    }
    /* They are drawn to fit the comet, and would blur the outline of any other. */
    for (size_t upgrade = 0; overdrive_hull_kind(state, ship) == HULL_COMET && upgrade < UPGRADE_COUNT;
         upgrade++) {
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
    } else if (ship->muzzle > 0 && overdrive_flock_size(state, ship) == 0) {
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
    const int32_t clock = overdrive_clock(state);
    const fixed graze = ship->body.size.x + 2 * overdrive_graze_reach(state, ship);
    const struct box halo = {ship->body.at, {graze, graze * 3 / 2}};
    if (overdrive_is_lit(state) && !overdrive_has_rule(state, HEAT_NO_AURA))
        draw_aura(state, ship, out);
    else if (ship->grazing > 0)
        scene_shape(out, LAYER_TERRAIN, SHAPE_RING, halo, INK_LEMON);
    else if (ship->family_levels[FAMILY_GRAZE] > 0 || overdrive_hull(state, ship)->stings.most > 0)
        scene_shape(out, LAYER_BACKDROP, SHAPE_RING, halo, INK_OLIVE);
    if (ship->shielded)
        scene_sprite(out, LAYER_TERRAIN, SPRITE_OVERDRIVE_BUBBLE, ship->body.at, clock);
    for (int32_t i = 0; i < ship->upgrades[UPGRADE_DRONE]; i++)
        scene_sprite(out, LAYER_ACTORS,
                     ship == state->ships ? SPRITE_OVERDRIVE_DRONE : SPRITE_OVERDRIVE_DRONE_2,
                     ship->drones[i], clock);
    for (int32_t i = 0; i < overdrive_flock_size(state, ship); i++)
        scene_sprite(out, LAYER_TERRAIN, SPRITE_OVERDRIVE_SHEEP,
                     (struct vec){ship->flock[i], FIXED(SHIP_Y - 150)}, clock + 9 * i);
    if (overdrive_shell_is_up(state, ship))
        scene_sprite(out, LAYER_TERRAIN, SPRITE_OVERDRIVE_CARAPACE, vec_add(ship->body.at, VEC(0, -70)), 0);
    draw_hull(state, ship, out);
    if (!overdrive_is_choosing(state))
        draw_nose(state, ship, out);
}

/* It stays whole for a moment, so that what touched it can be seen. Then it flies apart. */
static void draw_wreck(const struct overdrive *state, const struct ship *ship, int32_t ticks,
                       struct scene *out)
{
    enum { INTACT_TICKS = 18, TICKS_APART = 5, LIFE = 21 };
    static const struct vec blasts[] = {UNITS(0, 0), UNITS(-150, -30), UNITS(160, -60)};
    if (ticks < INTACT_TICKS)
        draw_on_floor(ship, overdrive_ship_picture(state, ship), 0, out);
    for (int32_t i = 0; i < (int32_t)COUNT_OF(blasts); i++) {
        const int32_t age = ticks - INTACT_TICKS - i * TICKS_APART;
        if (age >= 0 && age < LIFE)
            scene_sprite(out, LAYER_ACTORS, i == 0 ? SPRITE_BIG_EXPLOSION : SPRITE_EXPLOSION,
                         vec_add(ship->body.at, blasts[i]), age);
    }
}

void overdrive_draw_ships(const struct overdrive *state, struct scene *out)
{
    EACH_SHIP (const struct ship, ship, state) {
        if (ship->state == SHIP_FLYING)
            draw_ship(state, ship, out);
        else if (state->game.phase == PHASE_DYING)
            draw_wreck(state, ship, state->game.dying_ticks, out);
        else if (ship->state == SHIP_WRECKED)
            draw_wreck(state, ship, ship->state_ticks, out);
    }
    if (state->pod.id != 0) {
        /* Ringed in its pilot's colour, or it would pass for a saucer. */
        const enum ink ink = state->pod.kind == 0 ? INK_CYAN : INK_LIME;
        draw_ring(out, state->pod.at, FIXED(blinks(state->pod.age, 20) ? 300 : 360), ink);
        scene_actor(out, LAYER_ACTORS, SPRITE_OVERDRIVE_POD, &state->pod);
        scene_text(out, SHAPE_TEXT, vec_add(state->pod.at, VEC(0, -180)), ink, "CATCH TO RESCUE")->rows_down =
            -1;
    }
}
