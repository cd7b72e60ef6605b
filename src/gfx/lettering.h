/* Text on a canvas: in the terminal's own characters, or large in the pixel font. */
#ifndef GFX_LETTERING_H
#define GFX_LETTERING_H

#include "gfx/canvas.h"

/* In cells. */
int32_t text_width(const char *text);
/* Returns the column after the text. Whatever is not printable is shown as '?'. */
int32_t text_draw(struct canvas *canvas, int32_t column, int32_t row, enum ink ink, enum ink paper,
                  const char *text);
void text_centre(struct canvas *canvas, int32_t middle, int32_t row, enum ink ink, enum ink paper,
                 const char *text);

/* Size 0 is 5 pixels high, 1 is 7, and beyond that multiples of 7. */
struct big_style {
    int32_t size;
    enum ink top, bottom; /* the letters' upper and lower halves */
    enum ink shadow;      /* INK_NONE for none */
};

/* In pixels. */
int32_t big_text_width(int32_t size, const char *text);
int32_t big_text_height(int32_t size);
/* The largest size up to `most` at which the text fits; 0 if none does. */
int32_t big_text_fit(const char *text, int32_t width, int32_t most);
/* The pixels that big_text_draw may touch, in whole cells. */
struct rect big_text_area(const struct canvas *canvas, int32_t middle, int32_t top, int32_t size,
                          const char *text);
/* Centred on `middle`, downward from the pixel row `top`. In ASCII the smallest size is plain text. */
void big_text_draw(struct canvas *canvas, int32_t middle, int32_t top, struct big_style style,
                   const char *text);

#endif
