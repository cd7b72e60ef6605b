/* Large letters and gauges in real pixels. */
#ifndef GFX_COLLAGE_SIGNS_H
#define GFX_COLLAGE_SIGNS_H

#include "gfx/lettering.h"

/* In the finer font, no larger than big_text_draw makes them, and centred on (x, y). */
void collage_letters(const struct canvas *canvas, int32_t x, int32_t y, struct big_style style,
                     const char *text);
/* A bar along a row of cells, of which `value` out of `most` is lit. */
void collage_bar(const struct canvas *canvas, struct rect cells, int32_t value, int32_t most, enum ink ink);

#endif
