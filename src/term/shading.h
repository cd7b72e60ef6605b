/* How a canvas cell is shown with the colours and characters that a terminal has. */
#ifndef TERM_SHADING_H
#define TERM_SHADING_H

#include "gfx/canvas.h"
#include "term/filter.h"

struct shade {
    uint32_t glyph;
    struct pen pen; /* in mono, with the default colours */
};

int32_t shade_colour(enum depth depth, enum ink ink);
struct shade shade_cell(enum depth depth, struct cell cell);

#endif
