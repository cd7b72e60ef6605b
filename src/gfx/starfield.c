#include "gfx/starfield.h"

#include "gfx/art.h"
#include "gfx/resolve.h"

#include <stdlib.h>
#include <string.h>

enum { SLOWEST = FIXED_RATIO(1, 2), FASTEST = FIXED(2), TWINKLE_ODDS = 900, TWINKLE_TICKS = 18 };

void starfield_free(struct starfield *starfield)
{
    free(starfield->stars);
    *starfield = (struct starfield){.random = starfield->random,
                                    .drifts = {starfield->drifts[0], starfield->drifts[1]}};
}

void starfield_fit(struct starfield *starfield, const struct viewport *viewport)
{
    if (memcmp(&starfield->viewport, viewport, sizeof *viewport) == 0)
        return;
    starfield_free(starfield);
    starfield->viewport = *viewport;
    const size_t count = (size_t)(viewport->area.width * (viewport->area.height / 2) / CELLS_PER_STAR);
    starfield->stars = calloc(count + 1, sizeof *starfield->stars);
    starfield->count = starfield->stars ? count : 0;
    for (size_t i = 0; i < starfield->count; i++) {
        struct star *star = &starfield->stars[i];
        star->at.x = random_between(&starfield->random, 0, viewport->field.x - 1);
        star->at.y = random_between(&starfield->random, 0, viewport->field.y - 1);
        /* The lower of two random numbers is taken, so that most stars are far away. */
        const fixed speed = random_between(&starfield->random, SLOWEST, FASTEST);
        star->speed = min_of(speed, random_between(&starfield->random, SLOWEST, FASTEST));
        star->size = (star->speed - SLOWEST) * STAR_SIZES / (FASTEST - SLOWEST + 1);
    }
}

static void move(struct vec *at, fixed speed, enum stars motion, struct vec field)
{
    if (motion == STARS_DOWN)
        at->y = wrap(at->y + speed, field.y);
    else if (motion == STARS_LEFT)
        at->x = wrap(at->x - 2 * speed, field.x);
}

void starfield_tick(struct starfield *starfield, enum stars motion)
{
    const struct vec field = starfield->viewport.field;
    /* The near layer falls by a real pixel a tick even at 80x24. Any slower, and it would move in jerks. */
    const fixed nearest = motion == STARS_DOWN ? FIXED(5) : FASTEST;
    for (size_t layer = 0; layer < STAR_LAYERS && starfield->count > 0; layer++)
        move(&starfield->drifts[layer], layer == 0 ? SLOWEST : nearest, motion, field);
    for (size_t i = 0; i < starfield->count && motion != STARS_NONE; i++) {
        struct star *star = &starfield->stars[i];
        move(&star->at, star->speed, motion, field);
        if (star->twinkle > 0) {
            star->twinkle--;
        } else if (random_between(&starfield->random, 1, TWINKLE_ODDS) == 1) {
            star->twinkle = TWINKLE_TICKS;
            star->twinkle_ink = random_chance(&starfield->random, 50) ? INK_RED : INK_AZURE;
        }
    }
}

static bool is_open_sky(const struct canvas *canvas, int32_t column, int32_t row)
{
    return art_palette[canvas_flat_ink(canvas, column, row)].starry;
}

void starfield_draw(const struct starfield *starfield, struct canvas *canvas, enum stars motion)
{
    static const enum ink inks[STAR_SIZES] = {INK_SLATE, INK_STONE, INK_ASH};
    const struct viewport *viewport = &starfield->viewport;
    /* Cells are half as wide as high, so sideways each star is redrawn far more often: show half. */
    const size_t count = motion == STARS_NONE   ? 0
                         : motion == STARS_LEFT ? starfield->count / 2
                                                : starfield->count;
    for (size_t i = 0; i < count; i++) {
        const struct star *star = &starfield->stars[i];
        const int32_t x = viewport->area.x + viewport_across(viewport, star->at.x);
        const int32_t y = viewport->area.y + viewport_down(viewport, star->at.y);
        if (!rect_contains(canvas->clip, x, y))
            continue;
        if (!is_open_sky(canvas, x, y / 2))
            continue;
        canvas_glyph(canvas, x, y / 2, star->size == 0 ? '.' : U'·',
                     star->twinkle > 0 ? star->twinkle_ink : inks[star->size], INK_NONE);
    }
}
