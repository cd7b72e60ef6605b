/* Icicles, thorns and fire, and the marks that warn of them. */
#include "modes/overdrive/draw/draw.h"

enum { FLOOR_Y = FIELD_HEIGHT - 40 };

/* It slides out of its frost, and shivers just before it drops. */
void overdrive_draw_hanging(const struct overdrive *state, const struct actor *icicle, struct scene *out)
{
    enum { SHIVER_TICKS = 24, GROWTH = 2, FROST_RISE = 100 };
    const int32_t growing = clamp(icicle->timer - SHIVER_TICKS, 0, 30);
    const int32_t shiver = growing > 0 ? 0 : blinks(overdrive_clock(state), 3) ? 14 : -14;
    scene_sprite(out, LAYER_ACTORS, SPRITE_OVERDRIVE_FROST, vec_sub(icicle->at, VEC(0, FROST_RISE)), 0);
    scene_sprite(out, LAYER_DANGER, SPRITE_OVERDRIVE_ICICLE,
                 vec_add(icicle->at, VEC(shiver, -GROWTH * growing)), 0);
}

/* Side by side, standing on the floor. */
static void draw_row(enum layer layer, enum sprite_id sprite, fixed middle, fixed width, int32_t age,
                     struct scene *out)
{
    scene_add(out, (struct item){.shape = SHAPE_STRIP,
                                 .layer = layer,
                                 .sprite = sprite,
                                 .at = {middle, FIXED(FLOOR_Y - 150)},
                                 .size = {width, FIXED(300)},
                                 .age = age,
                                 .standing = true});
}

/* The floor is marked as for a lane. The posts at its ends rise as the time runs out. */
static void draw_mark(const struct patch *patch, struct scene *out)
{
    const struct actor *body = &patch->body;
    const fixed top = FIXED(FLOOR_Y - 40) - scale(FIXED(120), body->age, body->age + patch->warning);
    scene_shape(out, LAYER_DANGER, SHAPE_RECT, floor_strip(body->at.x, body->size.x), INK_DANGER);
    for (int32_t side = -1; side <= 1; side += 2) {
        const fixed x = body->at.x + side * (body->size.x / 2 - FIXED(12));
        if (magnitude(x - FIELD.centre.x) < FIELD.centre.x - FIXED(20))
            draw_line(out, LAYER_DANGER, (struct vec){x, top}, (struct vec){x, FIELD.size.y}, INK_DANGER);
    }
}

/* It lands as the warning ends. */
static void draw_thrown(const struct patch *patch, enum sprite_id sprite, struct scene *out)
{
    const int32_t flown = patch->body.age, flight = flown + patch->warning;
    const struct vec way = vec_sub(patch->body.at, patch->from);
    const struct vec at = {patch->from.x + sine(90 * flown / flight, way.x),
                           patch->from.y + scale(way.y, flown, flight)};
    scene_sprite(out, LAYER_DANGER, sprite, at, flown);
}

/* A harmless green shoot creeps out to the end of the mark, and only then grows thorns. */
static void draw_bramble(const struct patch *patch, struct scene *out)
{
    const struct actor *body = &patch->body;
    const int32_t way = patch->from.x < body->at.x ? 1 : -1;
    const fixed length =
        patch->warning > 0 ? scale(body->size.x, body->age, body->age + patch->warning) : body->size.x;
    draw_row(patch->warning > 0 ? LAYER_TERRAIN : LAYER_DANGER,
             patch->warning > 0 ? SPRITE_OVERDRIVE_CREEPER : SPRITE_OVERDRIVE_THORNS,
             patch->from.x + way * length / 2, length, body->age, out);
}

/* The corona swells, and burns when it meets the floor. */
static void draw_corona(const struct patch *flare, struct scene *out)
{
    enum { SUN_Y = 820, RINGS = 3 };
    static const enum ink inks[] = {INK_RED_2, INK_RED_2, INK_RED_3, INK_RUST};
    const struct vec sun = UNITS(560, 860), swelling = UNITS(1500, 2300);
    const int32_t percent = scale(100, flare->body.age, max_of(1, flare->body.age + flare->warning));
    for (int32_t ring = 0; ring < RINGS; ring++) {
        const struct vec size =
            vec_add(sun, vec_scale(swelling, percent * (RINGS - ring) * (RINGS - ring), 100 * RINGS * RINGS));
        scene_shape(out, LAYER_BACKDROP, SHAPE_DISC, (struct box){VEC(MIDDLE, SUN_Y), size},
                    inks[ring + (flare->warning == 0)]);
    }
    scene_shape(out, LAYER_BACKDROP, SHAPE_DISC, (struct box){VEC(MIDDLE, SUN_Y), sun}, INK_BLACK);
}

/* A rock comes down, and the floor is safe in its shadow. */
static void draw_shade(const struct overdrive *state, const struct patch *flare, struct scene *out)
{
    enum { ROCK_Y = 1330, ARRIVING_TICKS = 30 };
    const fixed x = flare->from.x, width = overdrive_routes(state)->patches[PATCH_FLARE].width;
    const int32_t age = flare->warning > 0 ? min_of(flare->body.age, ARRIVING_TICKS) : ARRIVING_TICKS;
    const fixed y = sine(90 * age / ARRIVING_TICKS, FIXED(ROCK_Y));
    scene_shape(out, LAYER_BACKDROP, SHAPE_RECT,
                (struct box){{x, (y + FIELD.size.y) / 2}, {width, FIELD.size.y - y}}, INK_BLACK);
    scene_sprite(out, LAYER_TERRAIN, SPRITE_OVERDRIVE_ROCK, (struct vec){x, y}, 0);
    scene_shape(out, LAYER_TERRAIN, SHAPE_RECT, floor_strip(x, width), INK_WHITE);
    if (flare->warning > 0)
        draw_pointers(out, (struct vec){x, FIXED(SHIP_Y - 20)},
                      width / 2 + FIXED(blinks(flare->body.age, 15) ? 90 : 130), -1);
}

/* Its left half draws what the two share. */
static void draw_flare(const struct overdrive *state, const struct patch *flare, struct scene *out)
{
    const struct actor *body = &flare->body;
    if (flare->warning == 0)
        draw_row(LAYER_DANGER, SPRITE_OVERDRIVE_FLAMES, body->at.x, body->size.x, body->age, out);
    if (body->at.x < flare->from.x) {
        draw_corona(flare, out);
        draw_shade(state, flare, out);
    }
}

/* A hit clears the floor. The freeze shows all of a flare, so that the player sees where the shade was. */
void overdrive_draw_guilty_patch(const struct overdrive *state, struct scene *out)
{
    const struct patch patch = {.body = state->culprit.body, .from = state->culprit.from};
    overdrive_draw_patch(state, &patch, out);
    if (patch.body.kind == PATCH_FLARE && patch.body.at.x > patch.from.x) {
        draw_corona(&patch, out);
        draw_shade(state, &patch, out);
    }
}

void overdrive_draw_patch(const struct overdrive *state, const struct patch *patch, struct scene *out)
{
    const struct actor *body = &patch->body;
    const bool thistle = body->kind == PATCH_THISTLE;
    if (patch->warning > 0)
        draw_mark(patch, out);
    else
        scene_shape(out, LAYER_DANGER, SHAPE_RECT, floor_strip(body->at.x, body->size.x), INK_DANGER);
    if (body->kind == PATCH_BRAMBLE)
        draw_bramble(patch, out);
    else if (body->kind == PATCH_FLARE)
        draw_flare(state, patch, out);
    else if (patch->warning > 0)
        draw_thrown(patch, thistle ? SPRITE_OVERDRIVE_SEED : SPRITE_OVERDRIVE_FIREDROP, out);
    else
        scene_sprite(out, LAYER_DANGER, thistle ? SPRITE_OVERDRIVE_THISTLE : SPRITE_OVERDRIVE_BONFIRE,
                     body->at, body->age);
}
