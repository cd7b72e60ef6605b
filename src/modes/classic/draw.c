/* The picture. */
#include "modes/classic/views.h"

static const struct look {
    enum sprite_id sprite, backdrop;
    struct vec backdrop_at;
} looks[SPECIES_COUNT] = {
    [BEE] = {SPRITE_CLASSIC_BEE, SPRITE_CLASSIC_HOME_WORLD, UNITS(1050, 700)},
    [SAUCER] = {SPRITE_CLASSIC_SAUCER, SPRITE_CLASSIC_MOON, UNITS(380, 1250)},
    [CRAB] = {SPRITE_CLASSIC_CRAB, SPRITE_CLASSIC_RINGED_WORLD, UNITS(880, 1300)},
    [JELLY] = {SPRITE_CLASSIC_JELLY, SPRITE_CLASSIC_COMET, UNITS(720, 1150)},
    [STOMPER] = {SPRITE_CLASSIC_STOMPER, SPRITE_CLASSIC_RED_GIANT, UNITS(170, 1080)},
    [WATCHER] = {SPRITE_CLASSIC_WATCHER, SPRITE_CLASSIC_GALAXY, UNITS(800, 800)},
    [BAT] = {SPRITE_CLASSIC_BAT, SPRITE_CLASSIC_CRESCENT, UNITS(1020, 560)},
    [CINDER] = {SPRITE_CLASSIC_CINDER, SPRITE_CLASSIC_ECLIPSE, UNITS(720, 760)},
};

/* A dome, which fades through its last second and a half. */
static void draw_shield(const struct classic *state, struct scene *out)
{
    enum { TICKS_PER_SHADE = 30 };
    static const enum ink shades[] = {INK_SLATE, INK_STEEL, INK_FROST, INK_ICE};
    const int32_t left = classic_shield_ticks_left(state);
    const struct box dome = {{state->ship.at.x, FIXED(FIELD_HEIGHT)}, UNITS(380, 520)};
    if (left > 0)
        scene_shape(out, LAYER_TERRAIN, SHAPE_RING, dome,
                    shades[min_of(left / TICKS_PER_SHADE, (int32_t)COUNT_OF(shades) - 1)]);
}

/* The drawing stands on the foot of the field, so that its flames are never cut off. */
static void draw_ship(const struct classic *state, struct scene *out)
{
    const struct actor *ship = &state->ship;
    struct item *item = scene_actor(out, LAYER_ACTORS, SPRITE_CLASSIC_SHIP, ship);
    item->at.y = FIXED(FIELD_HEIGHT) - ship->size.y / 2;
    item->standing = true;
    item->player = true;
}

/* Smaller blasts follow the first, for as long as play is frozen. */
static void draw_wreck(const struct classic *state, struct scene *out)
{
    enum { BLASTS = 5, TICKS_APART = 12, BLAST_TICKS = 21 };
    static const struct vec offsets[BLASTS] = {UNITS(-110, -20), UNITS(120, -60), UNITS(-40, -150),
                                               UNITS(70, 10), UNITS(0, -50)};
    for (int32_t i = 0; i < BLASTS; i++) {
        const int32_t age = state->game.dying_ticks - (i + 1) * TICKS_APART;
        if (age >= 0 && age < BLAST_TICKS)
            scene_sprite(out, LAYER_ACTORS, SPRITE_EXPLOSION, vec_add(state->ship.at, offsets[i]), age);
    }
}

/* Each wave after a game's first is only shadows while its banner is up, and then lights up. */
static enum ink arrival_ink(const struct classic *state)
{
    enum { TICKS_PER_SHADE = 5 };
    static const enum ink shades[] = {INK_FROST, INK_STEEL, INK_SLATE};
    if (!classic_banner_is_up(state) || (int32_t)state->game.tick <= classic_tuning(state)->course.wait_ticks)
        return INK_NONE;
    return shades[min_of((BANNER_TICKS - state->act_ticks) / TICKS_PER_SHADE, (int32_t)COUNT_OF(shades) - 1)];
}

static void draw_aliens(const struct classic *state, struct scene *out)
{
    EACH_CONST_ACTOR (alien, state->aliens) {
        struct item *item = scene_actor(out, LAYER_ACTORS, looks[alien->kind].sprite, alien);
        item->ink = arrival_ink(state);
        if (alien->timer > 0)
            scene_sprite(out, LAYER_DANGER, SPRITE_CLASSIC_FUSE,
                         (struct vec){alien->at.x, alien->at.y + alien->size.y}, alien->timer);
    }
}

/* It parts in the middle as the attack comes. */
static void draw_barrier(const struct classic *state, struct scene *out)
{
    enum { PARTING_TICKS = 12 };
    const int32_t left = min_of(classic_tuning(state)->course.wait_ticks - state->act_ticks, PARTING_TICKS);
    const struct vec size = {scale(FIXED(FIELD_WIDTH / 2), left, PARTING_TICKS), FIXED(40)};
    const fixed middles[] = {size.x / 2, FIXED(FIELD_WIDTH) - size.x / 2};
    for (size_t i = 0; i < COUNT_OF(middles); i++)
        scene_add(out, (struct item){.shape = SHAPE_STRIP,
                                     .layer = LAYER_TERRAIN,
                                     .sprite = SPRITE_CLASSIC_BARRIER,
                                     .at = {middles[i], classic_tuning(state)->course.barrier_y},
                                     .size = size,
                                     .age = state->act_ticks});
}

static void draw_tally(const struct classic *state, struct scene *out)
{
    scene_text(out, SHAPE_BIG_TEXT, VEC(FIELD_WIDTH / 2, 620), INK_MINT, "CLEAR!");
    if (!classic_drains_energy(state))
        return;
    scene_text(out, SHAPE_TEXT, VEC(FIELD_WIDTH / 2, 900), INK_CREAM, "ENERGY BONUS");
    item_append_number(scene_text(out, SHAPE_BIG_TEXT, VEC(FIELD_WIDTH / 2, 1140), INK_YELLOW, ""),
                       state->bonus);
}

/* A new one goes over the ship, whose drawing would hide it for several ticks on a small screen. */
static void draw_lasers(const struct classic *state, struct scene *out)
{
    enum { TICKS_OVER_SHIP = 6 };
    EACH_CONST_ACTOR (laser, state->lasers)
        scene_actor(out, laser->age <= TICKS_OVER_SHIP ? LAYER_ACTORS : LAYER_SHOTS, SPRITE_CLASSIC_LASER,
                    laser);
}

void classic_draw(const void *memory, struct scene *out)
{
    const struct classic *state = memory;
    const struct look *look = &looks[classic_species(state)];
    out->stars = state->game.phase == PHASE_PLAYING ? STARS_DOWN : STARS_STILL;
    scene_sprite(out, LAYER_BACKDROP, look->backdrop, look->backdrop_at, 0);
    if (classic_barrier_is_up(state))
        draw_barrier(state, out);
    draw_shield(state, out);
    draw_aliens(state, out);
    if (state->game.phase == PHASE_PLAYING)
        draw_ship(state, out);
    else
        draw_wreck(state, out);
    draw_lasers(state, out);
    scene_pool(out, LAYER_DANGER, SPRITE_CLASSIC_BOMB, POOL(state->bombs));
    if (state->act == ACT_TALLY || state->act == ACT_REST)
        draw_tally(state, out);
}
