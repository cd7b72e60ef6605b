/* Stars: in cells they are dim characters, since pixels would look like bullets. They have a generator of
 * their own. */
#ifndef GFX_STARFIELD_H
#define GFX_STARFIELD_H

#include "base/random.h"
#include "gfx/viewport.h"
#include "sim/scene.h"

enum { CELLS_PER_STAR = 25, STAR_SIZES = 3, STAR_LAYERS = 2 };

struct star {
    struct vec at;
    fixed speed;     /* how far it moves in a tick */
    int32_t size;    /* its glyph and brightness: nearer stars are larger and faster */
    int32_t twinkle; /* ticks left */
    enum ink twinkle_ink;
};

/* Starts zeroed. */
struct starfield {
    struct star *stars;
    size_t count;
    struct viewport viewport;
    struct random random;
    struct vec drifts[STAR_LAYERS]; /* in real pixels, stars are whole layers: how far each has moved */
};

/* Makes the stars anew if the viewport has changed. With too little memory there are none. */
void starfield_fit(struct starfield *starfield, const struct viewport *viewport);
void starfield_free(struct starfield *starfield);
void starfield_tick(struct starfield *starfield, enum stars motion);
void starfield_draw(const struct starfield *starfield, struct canvas *canvas, enum stars motion);

#endif
