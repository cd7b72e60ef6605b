/* Text that is broken into centred lines to fit a width. */
#ifndef GFX_PARAGRAPH_H
#define GFX_PARAGRAPH_H

#include "gfx/canvas.h"

/*
 * Downward from the top of `cells`, whose height is ignored. A word that is too long for a line is broken.
 * Returns the cells that it takes; with no canvas, only that.
 */
struct rect paragraph_centre(struct canvas *canvas, struct rect cells, enum ink ink, const char *text);

#endif
