#include "gfx/collage/shapes.h"

#include "gfx/art.h"
#include "gfx/collage/collage.h"

#include <math.h>

/*
 * A shape that grows or turns must not need a new image at every frame. So a small one is drawn in steps of
 * size, a texel to a grain, and a large one is stretched from one of a few images. These are in grains.
 */
enum {
    LARGEST_EXACT = 10,
    LARGEST_EXACT_RING = 32,
    THICKEST_BEAM = 32,
    FEWEST_TEXELS = 12,
    MOST_TEXELS = 96
};
enum { BEAM_HALO = 3, LINE_HALO = 2, RING_HALO = 1 };

/* One row or one column of texels, across the beam. */
static void draw_beam(const struct recipe *recipe, struct raster *raster)
{
    const bool upright = raster->size.width > 1;
    const int32_t length = upright ? raster->size.width : raster->size.height;
    for (int32_t i = 0; i < length; i++) {
        const float nearness = (float)(min_of(i, length - 1 - i) + 1) / (float)recipe->thickness;
        raster_set(raster, upright ? i : 0, upright ? 0 : i,
                   rgba_of_ink(recipe->inks[0], nearness > 1 ? 1 : nearness * nearness / 2));
    }
}

void collage_rect(const struct canvas *canvas, struct rect place, int32_t grain, enum ink ink)
{
    const int32_t halo = BEAM_HALO * grain, thickness = min_of(place.width, place.height);
    if (!art_palette[ink].glows || thickness > THICKEST_BEAM * grain) {
        collage_fill(canvas, place, ink);
        return;
    }
    struct recipe recipe = {.draw = draw_beam, .inks = {ink}, .thickness = halo};
    if (place.height > place.width) {
        place = (struct rect){place.x - halo, place.y, thickness + 2 * halo, place.height};
        recipe.texels = (struct extent){place.width, 1};
        recipe.size = (struct extent){place.width, collage_length_class(place.height)};
    } else {
        place = (struct rect){place.x, place.y - halo, place.width, thickness + 2 * halo};
        recipe.texels = (struct extent){1, place.height};
        recipe.size = (struct extent){collage_length_class(place.width), place.height};
    }
    collage_add_part(canvas, recipe, (struct rect){place.x, place.y, recipe.size.width, recipe.size.height},
                     place);
}

/* About how many texels this one lies inside the ellipse, which leaves room for a halo. Negative outside. */
static float depth_in_ellipse(const struct raster *raster, int32_t x, int32_t y)
{
    const float wide = (float)raster->size.width / 2 - (float)RING_HALO,
                high = (float)raster->size.height / 2 - (float)RING_HALO;
    const float across = ((float)x + 0.5F - (float)RING_HALO - wide) / wide;
    const float down = ((float)y + 0.5F - (float)RING_HALO - high) / high;
    const float steepness = hypotf(across / wide, down / high), radius = hypotf(across, down);
    return steepness > 0 ? (1 - radius) * radius / steepness : fminf(wide, high);
}

static void draw_ring(const struct recipe *recipe, struct raster *raster)
{
    for (int32_t y = 0; y < raster->size.height; y++) {
        for (int32_t x = 0; x < raster->size.width; x++) {
            const float depth = depth_in_ellipse(raster, x, y);
            if (depth >= -RING_HALO && depth < 1 + 2 * RING_HALO)
                raster_set(raster, x, y, rgba_of_ink(recipe->inks[0], depth >= 0 && depth < 1 ? 1 : 0.13F));
        }
    }
}

/* Stars show through a disc of coloured sky. */
static void draw_disc(const struct recipe *recipe, struct raster *raster)
{
    const enum ink ink = recipe->inks[0];
    const struct rgba colour = rgba_of_ink(ink, art_palette[ink].starry && ink != INK_BLACK ? 0.8F : 1);
    for (int32_t y = 0; y < raster->size.height; y++)
        for (int32_t x = 0; x < raster->size.width; x++)
            if (depth_in_ellipse(raster, x, y) >= 0)
                raster_set(raster, x, y, colour);
}

static int32_t longer_side(struct rect place)
{
    return max_of(place.width, place.height);
}

/* The texels that cover a place. The steps are wider for a larger one. */
static struct extent in_steps(struct rect place, int32_t grain)
{
    const int32_t step = grain * (1 + longer_side(place) / (5 * grain));
    const int32_t across = place.width < step ? place.width : (place.width + step / 2) / step * step;
    const int32_t down = place.height < step ? place.height : (place.height + step / 2) / step * step;
    return (struct extent){max_of(1, (across + grain / 2) / grain), max_of(1, (down + grain / 2) / grain)};
}

static struct rect centred_on(struct rect place, struct extent size)
{
    return (struct rect){place.x + (place.width - size.width) / 2, place.y + (place.height - size.height) / 2,
                         size.width, size.height};
}

/* In these two, the shape covers `place`, and has `halo` texels round it. */

static void add_exact(const struct canvas *canvas, struct recipe recipe, struct rect place, int32_t grain,
                      int32_t halo)
{
    const struct extent inner = in_steps(place, grain);
    recipe.texels = (struct extent){inner.width + 2 * halo, inner.height + 2 * halo};
    recipe.size = (struct extent){recipe.texels.width * grain, recipe.texels.height * grain};
    collage_add(canvas, recipe, centred_on(place, recipe.size));
}

static void add_stretched(const struct canvas *canvas, struct recipe recipe, struct rect place,
                          struct extent inner, int32_t halo)
{
    recipe.texels = (struct extent){inner.width + 2 * halo, inner.height + 2 * halo};
    /* Enlarging it a little first keeps its edges sharper. */
    recipe.size = (struct extent){2 * recipe.texels.width, 2 * recipe.texels.height};
    collage_add(canvas, recipe,
                centred_on(place, (struct extent){scale(place.width, recipe.texels.width, inner.width),
                                                  scale(place.height, recipe.texels.height, inner.height)}));
}

/* About one to a grain. */
static int32_t stretched_texels(int32_t length, int32_t grain)
{
    int32_t texels = FEWEST_TEXELS;
    while (texels < MOST_TEXELS && 3 * texels * grain < 2 * length)
        texels *= 2;
    return texels;
}

static void add_ellipse(const struct canvas *canvas, struct recipe recipe, struct rect place, int32_t grain,
                        int32_t largest_exact)
{
    const int32_t texels = stretched_texels(longer_side(place), grain);
    if (longer_side(place) <= largest_exact * grain)
        add_exact(canvas, recipe, place, grain, RING_HALO);
    else
        add_stretched(canvas, recipe, place, (struct extent){texels, texels}, RING_HALO);
}

void collage_ring(const struct canvas *canvas, struct rect place, int32_t grain, enum ink ink)
{
    add_ellipse(canvas, (struct recipe){.draw = draw_ring, .inks = {ink}}, place, grain, LARGEST_EXACT_RING);
}

void collage_disc(const struct canvas *canvas, struct rect place, int32_t grain, enum ink ink)
{
    add_ellipse(canvas, (struct recipe){.draw = draw_disc, .inks = {ink}}, place, grain, LARGEST_EXACT);
}

/* From corner to corner, within its halo, as squares that reach so far from each point. */
static void trace_line(const struct recipe *recipe, struct raster *raster, int32_t reach, float opacity)
{
    const int32_t halo = recipe->thickness, side = 2 * reach + 1;
    const int32_t across = raster->size.width - 1 - 2 * halo, down = raster->size.height - 1 - 2 * halo;
    const int32_t steps = max_of(1, max_of(across, down));
    for (int32_t i = 0; i <= steps; i++) {
        const int32_t along = (across * i + steps / 2) / steps;
        const int32_t x = halo - reach + (recipe->flags & RECIPE_FLIP_X ? across - along : along);
        const int32_t y = halo - reach + (down * i + steps / 2) / steps;
        for (int32_t texel = 0; texel < side * side; texel++)
            raster_set(raster, x + texel % side, y + texel / side, rgba_of_ink(recipe->inks[0], opacity));
    }
}

static void draw_line(const struct recipe *recipe, struct raster *raster)
{
    static const float opacities[1 + LINE_HALO] = {1, 0.6F, 0.2F};
    for (int32_t reach = recipe->thickness; reach >= 0; reach--)
        trace_line(recipe, raster, reach, opacities[reach]);
}

/* Texels in about the proportions of a place: `longer` along its longer side, and a few choices for the
 * other. */
static struct extent slope_of(struct rect place, int32_t longer)
{
    const int32_t wanted = scale(longer, min_of(place.width, place.height), longer_side(place));
    int32_t shorter = longer;
    while (shorter > 1 && shorter * 5 / 6 > wanted)
        shorter = shorter * 2 / 3;
    return place.width > place.height ? (struct extent){longer, shorter} : (struct extent){shorter, longer};
}

void collage_line(const struct canvas *canvas, struct rect span, int32_t grain, enum ink ink)
{
    const struct rect place = {min_of(span.x, span.x + span.width) - grain / 2,
                               min_of(span.y, span.y + span.height) - grain / 2,
                               magnitude(span.width) + grain, magnitude(span.height) + grain};
    const bool rises = (span.width < 0) != (span.height < 0);
    const int32_t halo = art_palette[ink].glows ? LINE_HALO : 0;
    const struct recipe recipe = {
        .draw = draw_line, .inks = {ink}, .thickness = halo, .flags = rises ? RECIPE_FLIP_X : 0U};
    const int32_t longer = longer_side(place);
    if (span.width == 0 || span.height == 0)
        collage_rect(canvas, place, grain, ink);
    else if (longer <= LARGEST_EXACT * grain)
        add_exact(canvas, recipe, place, grain, halo);
    else
        add_stretched(canvas, recipe, place, slope_of(place, stretched_texels(longer, grain)), halo);
}

static void draw_vignette(const struct recipe *recipe, struct raster *raster)
{
    enum { REACH = 5 };
    const struct extent size = raster->size;
    for (int32_t y = 0; y < size.height; y++) {
        for (int32_t x = 0; x < size.width; x++) {
            const int32_t inward = min_of(min_of(x, size.width - 1 - x), min_of(y, size.height - 1 - y));
            const float nearness = (float)max_of(0, REACH - inward) / (float)REACH;
            raster_set(raster, x, y, rgba_of_ink(recipe->inks[0], nearness * nearness * 0.9F));
        }
    }
}

void collage_vignette(const struct canvas *canvas, struct rect place, enum ink ink)
{
    const struct extent texels = collage_reduced(place, MOST_TEXELS * MOST_TEXELS);
    collage_add(canvas,
                (struct recipe){.draw = draw_vignette, .texels = texels, .size = texels, .inks = {ink}},
                place);
}
