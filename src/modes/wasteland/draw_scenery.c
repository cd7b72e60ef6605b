/*
 * The room. Every vertical edge costs output each time the view moves a pixel, so textures are sparse
 * and the backdrops move slowly.
 */
#include "modes/wasteland/views.h"

enum { SKY_BANDS = 5, PROPS = TILE_LAST_PROP - TILE_FIRST_PROP + 1, FAR_PARALLAX = 6, NEAR_PARALLAX = 15 };

enum { CLOUD_BASE = 250, CLOUD_PARALLAX = 2, SUN_X = 930, SUN_Y = 250, GATE_RISE_TICKS = 40 };
enum { POST_DROP = FIXED(26), POST_WIDTH = FIXED(16), CRATE_RIM = 12 };
enum {
    DRIPS = 2,
    DRIP_TICKS = 20,
    DRIP_SPEED = 8,
    SHUDDER = FIXED(16),
    SHUDDER_TICKS = 5,
    RAM_WIDTH = FIXED(32)
};

static const struct theme {
    struct band {
        int32_t top;
        enum ink ink;
    } sky[SKY_BANDS];

    enum sprite_id sun, clouds, far, near;
    int32_t horizon; /* on which `far` stands */
    enum sprite_id ground, surface, wall, girder, props[PROPS];
    enum ink post;
} themes[LAST_ROOM] = {
    {.sky = {{0, INK_VIOLET_1}, {110, INK_VIOLET_3}, {215, INK_RED_3}, {300, INK_RUST}, {430, INK_RED_2}},
     .sun = SPRITE_WASTELAND_SUN,
     .clouds = SPRITE_WASTELAND_CLOUDS,
     .far = SPRITE_WASTELAND_CITY_FAR,
     .near = SPRITE_WASTELAND_CITY_NEAR,
     .horizon = 440,
     .ground = SPRITE_WASTELAND_EARTH,
     .surface = SPRITE_WASTELAND_ROAD,
     .wall = SPRITE_WASTELAND_FLATS,
     .girder = SPRITE_WASTELAND_PLANKS,
     .props = {SPRITE_WASTELAND_CAR, SPRITE_WASTELAND_LAMP, SPRITE_WASTELAND_TREE, SPRITE_WASTELAND_BARREL},
     .post = INK_SLATE},
    {.sky = {{0, INK_BROWN_1}, {200, INK_RED_2}, {450, INK_RED_3}},
     .far = SPRITE_WASTELAND_FOUNDRY_FAR,
     .near = SPRITE_WASTELAND_FOUNDRY_NEAR,
     .horizon = 720,
     .ground = SPRITE_WASTELAND_BRICK,
     .surface = SPRITE_WASTELAND_PLATE,
     .wall = SPRITE_WASTELAND_DUCT,
     .girder = SPRITE_WASTELAND_GIRDER,
     .props = {SPRITE_WASTELAND_FURNACE, SPRITE_WASTELAND_SIGN, SPRITE_WASTELAND_COG,
               SPRITE_WASTELAND_BARREL},
     .post = INK_COAL},
    {.sky = {{0, INK_STEEL_1}},
     .far = SPRITE_WASTELAND_BUNKER_FAR,
     .near = SPRITE_WASTELAND_BUNKER_NEAR,
     .horizon = 630,
     .ground = SPRITE_WASTELAND_CONCRETE,
     .surface = SPRITE_WASTELAND_DECK,
     .wall = SPRITE_WASTELAND_ARMOUR,
     .girder = SPRITE_WASTELAND_GIRDER,
     .props = {SPRITE_WASTELAND_CONSOLE, SPRITE_WASTELAND_BANNER, SPRITE_WASTELAND_VAT,
               SPRITE_WASTELAND_SIGN},
     .post = INK_SLATE},
};

static struct item *add(struct scene *out, enum shape shape, enum sprite_id sprite, struct box box,
                        int32_t age)
{
    return scene_add(out, (struct item){.shape = shape,
                                        .layer = LAYER_TERRAIN,
                                        .sprite = sprite,
                                        .at = box.centre,
                                        .size = box.size,
                                        .age = age});
}

static void add_skyline(struct scene *out, enum sprite_id sprite, int32_t bottom, int32_t parallax)
{
    struct item *item =
        add(out, SHAPE_STRIP, sprite, box_from_corner(VEC(0, 0), (struct vec){VIEW_WIDTH, FIXED(bottom)}), 0);
    item->layer = LAYER_BACKDROP;
    item->standing = true;
    item->parallax = parallax;
}

static void draw_backdrop(const struct theme *theme, struct scene *out)
{

    for (const struct band *band = theme->sky; band < theme->sky + SKY_BANDS && band->ink != INK_NONE; band++)
        scene_shape(
            out, LAYER_BACKDROP, SHAPE_RECT,
            box_from_corner(VEC(0, band->top), (struct vec){VIEW_WIDTH, VIEW_HEIGHT - FIXED(band->top)}),
            band->ink);
    if (theme->sun != SPRITE_NONE)
        scene_sprite(out, LAYER_BACKDROP, theme->sun, VEC(SUN_X, SUN_Y), 0);
    if (theme->clouds != SPRITE_NONE)
        add_skyline(out, theme->clouds, CLOUD_BASE, CLOUD_PARALLAX);
    add_skyline(out, theme->far, theme->horizon, FAR_PARALLAX);
    add_skyline(out, theme->near, VIEW_HEIGHT / FIXED_ONE, NEAR_PARALLAX);
}

static void draw_posts(const struct wasteland *state, const struct theme *theme, struct box girder,
                       struct scene *out)
{
    const struct vec top = {girder.centre.x, box_top_left(girder).y + POST_DROP};
    const fixed height = terrain_floor(state, girder.centre) - top.y;
    scene_shape(out, LAYER_TERRAIN, SHAPE_RECT,
                (struct box){{top.x, top.y + height / 2}, {POST_WIDTH, height}}, theme->post);
}

static void draw_trap(const struct wasteland *state, const struct trap *trap, struct scene *out)
{
    const struct box reach = wasteland_trap_reach(state, trap);
    const bool warns = wasteland_trap_is_warning(state, trap);
    const struct vec top = {trap->shaft.centre.x, box_top_left(trap->shaft).y};
    const struct box housing = {{top.x, top.y - TILE / 2}, {TILE, TILE}};
    if (trap->harm == HARM_LAVA) {
        if (wasteland_trap_is_active(state, trap))
            add(out, SHAPE_PATTERN, SPRITE_WASTELAND_POUR, reach, state->room_ticks);
        for (int32_t drip = 0; warns && drip < DRIPS; drip++)
            scene_sprite(
                out, LAYER_TERRAIN, SPRITE_WASTELAND_DRIP,
                vec_add(top, VEC(0, (trap->clock + drip * DRIP_TICKS / DRIPS) % DRIP_TICKS * DRIP_SPEED)), 0);
        add(out, SHAPE_SPRITE,
            warns || wasteland_trap_is_active(state, trap) ? SPRITE_WASTELAND_SPOUT_HOT
                                                           : SPRITE_WASTELAND_SPOUT,
            housing, 0)
            ->standing = true;
        return;
    }
    const fixed drop = reach.size.y + (warns ? SHUDDER * (trap->clock / SHUDDER_TICKS % 2) : 0);
    scene_shape(out, LAYER_TERRAIN, SHAPE_RECT,
                (struct box){{top.x, top.y - TILE + drop / 2}, {RAM_WIDTH, drop}}, INK_ASH);
    add(out, SHAPE_SPRITE,
        warns || wasteland_trap_is_active(state, trap) ? SPRITE_WASTELAND_PRESS_HOT : SPRITE_WASTELAND_PRESS,
        (struct box){{top.x, housing.centre.y + drop}, housing.size}, 0)
        ->standing = true;
}

/* What stands behind the walls and the ground. */
static void draw_fitting(const struct wasteland *state, const struct theme *theme, const struct slab *slab,
                         struct scene *out)
{
    const struct box box = slab_box(slab);
    if (slab->tile >= TILE_FIRST_PROP && slab->tile <= TILE_LAST_PROP)
        add(out, SHAPE_SPRITE, theme->props[slab->tile - TILE_FIRST_PROP], box, state->room_ticks)->standing =
            true;
    else if (slab->tile == TILE_EXIT)
        add(out, SHAPE_SPRITE, SPRITE_WASTELAND_EXIT, box, state->room_ticks)->standing = true;
    else if (slab->tile == TILE_GIRDER)
        draw_posts(state, theme, box, out);
}

static void draw_crate(struct box box, struct scene *out)
{
    const struct box inside = {box.centre, vec_sub(box.size, VEC(2 * CRATE_RIM, 2 * CRATE_RIM))};
    scene_shape(out, LAYER_TERRAIN, SHAPE_RECT, box, INK_SAND);
    add(out, SHAPE_PATTERN, SPRITE_WASTELAND_CRATE, inside, 0);
    if (box.size.y > TILE)
        scene_shape(out, LAYER_TERRAIN, SHAPE_LINE, (struct box){box_top_left(inside), inside.size},
                    INK_SAND);
}

static void draw_rising_gate(const struct wasteland *state, struct box box, struct scene *out)
{
    const int32_t left = GATE_RISE_TICKS - (state->room_ticks - state->cleared_at);
    if (left > 0)
        add(out, SHAPE_PATTERN, SPRITE_WASTELAND_GATE,
            box_from_corner(box_top_left(box),
                            (struct vec){box.size.x, scale(box.size.y, left, GATE_RISE_TICKS)}),
            0);
}

static void draw_slab(const struct wasteland *state, const struct theme *theme, const struct slab *slab,
                      struct scene *out)
{
    const struct box box = slab_box(slab);
    if (slab->tile == TILE_GROUND || slab->tile == TILE_WALL) {
        add(out, SHAPE_PATTERN, slab->tile == TILE_GROUND ? theme->ground : theme->wall, box, 0);
        struct item *edge = add(out, SHAPE_STRIP,
                                slab->tile == TILE_GROUND ? theme->surface : SPRITE_WASTELAND_LEDGE, box, 0);
        edge->standing = edge->flip_y = slab->row == 0;
    } else if (slab->tile == TILE_CRATE) {
        draw_crate(box, out);
    } else if (slab->tile == TILE_GIRDER) {
        add(out, SHAPE_STRIP, theme->girder, box, 0);
    } else if (slab->tile == TILE_SPIKES) {
        add(out, SHAPE_STRIP, SPRITE_WASTELAND_SPIKES, box, 0)->standing = true;
    } else if (slab->tile == TILE_LAVA) {
        add(out, SHAPE_PATTERN, SPRITE_WASTELAND_LAVA, wasteland_hazard_box(state, slab), state->room_ticks);
        add(out, SHAPE_STRIP, SPRITE_WASTELAND_WAVES, box, state->room_ticks);
    } else if (terrain_is_solid(state, slab->tile)) {
        add(out, SHAPE_PATTERN, SPRITE_WASTELAND_GATE, box, 0);
    } else if (box.centre.x == state->lock_x && (slab->tile == TILE_DOOR || slab->tile == TILE_GATE)) {
        draw_rising_gate(state, box, out);
    }
}

static bool is_near_view(const struct wasteland *state, const struct slab *slab)
{
    enum { OVERHANG = 4 };
    return (slab->column + slab->width + OVERHANG) * TILE > state->camera &&
           (slab->column - OVERHANG) * TILE < state->camera + VIEW_WIDTH;
}

void wasteland_draw_scenery(const struct wasteland *state, struct scene *out)
{
    const struct theme *theme = &themes[state->game.level - 1];
    const struct room *room = terrain_room(state);
    draw_backdrop(theme, out);
    for (const struct slab *slab = room->slabs; slab < room->slabs + room->slab_count; slab++)
        if (is_near_view(state, slab))
            draw_fitting(state, theme, slab, out);
    for (int32_t i = 0; i < state->trap_count; i++)
        draw_trap(state, &state->traps[i], out);
    for (const struct slab *slab = room->slabs; slab < room->slabs + room->slab_count; slab++)
        if (is_near_view(state, slab))
            draw_slab(state, theme, slab, out);
}
