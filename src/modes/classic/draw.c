#include "modes/classic/classic.h"

#include "modes/classic/waves.h"

/* The drawing stands on the foot of the field, so that its flames are never cut off. */
static void draw_ship(const struct classic *classic, struct scene *out)
{
    const struct actor *ship = &classic->ship;
    struct item *item = scene_actor(out, LAYER_ACTORS, SPRITE_CLASSIC_SHIP, ship);
    item->at.y = FIXED(FIELD_HEIGHT) - ship->size.y / 2;
    item->standing = true;
}

/* Smaller blasts follow the first, for as long as play is frozen. */
static void draw_wreck(const struct classic *classic, struct scene *out)
{
    enum { BLASTS = 5, TICKS_APART = 12, BLAST_TICKS = 21 };
    static const struct vec offsets[BLASTS] = {UNITS(-110, -20), UNITS(120, -60), UNITS(-40, -150),
                                               UNITS(70, 10), UNITS(0, -50)};
    for (int32_t i = 0; i < BLASTS; i++) {
        const int32_t age = classic->game.dying_ticks - (i + 1) * TICKS_APART;
        if (age >= 0 && age < BLAST_TICKS)
            scene_sprite(out, LAYER_ACTORS, SPRITE_EXPLOSION, vec_add(classic->ship.at, offsets[i]), age);
    }
    if (classic->energy == 0 && classic->game.phase == PHASE_DYING)
        scene_text(out, SHAPE_TEXT, VEC(FIELD_WIDTH / 2, 1500), INK_SALMON, "OUT OF ENERGY");
}

/* Each wave after a game's first is only shadows while its banner is up, and then lights up. */
static enum ink arrival_ink(const struct classic *classic)
{
    enum { TICKS_PER_SHADE = 5 };
    static const enum ink shades[] = {INK_FROST, INK_STEEL, INK_SLATE};
    if (!banner_is_up(classic) || classic->game.tick <= WAIT_TICKS)
        return INK_NONE;
    return shades[min_of((BANNER_TICKS - classic->act_ticks) / TICKS_PER_SHADE,
                         (int32_t)COUNT_OF(shades) - 1)];
}

static void draw_aliens(const struct classic *classic, struct scene *out)
{
    EACH_CONST_ACTOR (alien, classic->aliens) {
        struct item *item = scene_actor(out, LAYER_ACTORS, wave_of(&classic->game)->sprite, alien);
        item->ink = arrival_ink(classic);
        if (alien->timer > 0)
            scene_sprite(out, LAYER_DANGER, SPRITE_CLASSIC_FUSE,
                         (struct vec){alien->at.x, alien->at.y + alien->size.y}, alien->timer);
    }
}

/* It parts in the middle as the attack comes. */
static void draw_barrier(const struct classic *classic, struct scene *out)
{
    enum { PARTING_TICKS = 12 };
    const int32_t left = min_of(WAIT_TICKS - classic->act_ticks, PARTING_TICKS);
    const struct vec size = {scale(FIXED(FIELD_WIDTH / 2), left, PARTING_TICKS), FIXED(40)};
    const fixed middles[] = {size.x / 2, FIXED(FIELD_WIDTH) - size.x / 2};
    for (size_t i = 0; i < COUNT_OF(middles); i++)
        scene_add(out, (struct item){.shape = SHAPE_STRIP,
                                     .layer = LAYER_TERRAIN,
                                     .sprite = SPRITE_CLASSIC_BARRIER,
                                     .at = {middles[i], FIXED(BARRIER_Y)},
                                     .size = size,
                                     .age = classic->act_ticks});
}

static void draw_tally(const struct classic *classic, struct scene *out)
{
    scene_text(out, SHAPE_BIG_TEXT, VEC(FIELD_WIDTH / 2, 620), INK_MINT, "CLEAR!");
    if (!wave_drains_energy(&classic->game))
        return;
    scene_text(out, SHAPE_TEXT, VEC(FIELD_WIDTH / 2, 900), INK_CREAM, "ENERGY BONUS");
    item_append_number(scene_text(out, SHAPE_BIG_TEXT, VEC(FIELD_WIDTH / 2, 1140), INK_YELLOW, ""),
                       classic->bonus);
}

void classic_draw(const void *state, struct scene *out)
{
    const struct classic *classic = state;
    const struct wave *wave = wave_of(&classic->game);
    out->stars = classic->game.phase == PHASE_PLAYING ? STARS_DOWN : STARS_STILL;
    scene_sprite(out, LAYER_BACKDROP, wave->backdrop, wave->backdrop_at, 0);
    if (barrier_is_up(classic))
        draw_barrier(classic, out);
    draw_aliens(classic, out);
    if (classic->game.phase == PHASE_PLAYING)
        draw_ship(classic, out);
    else
        draw_wreck(classic, out);
    /* Over the ship, whose drawing would hide a new one for several ticks on a small screen. */
    scene_pool(out, LAYER_ACTORS, SPRITE_CLASSIC_LASER, POOL(classic->lasers));
    scene_pool(out, LAYER_DANGER, SPRITE_CLASSIC_BOMB, POOL(classic->bombs));
    if (classic->act == ACT_TALLY || classic->act == ACT_REST)
        draw_tally(classic, out);
}
