/* How a resolved cell is shown with the colours that a terminal has. */
#ifndef TERM_SHADING_H
#define TERM_SHADING_H

#include "gfx/resolve.h"
#include "term/writer.h"

struct shade {
    bool dots;
    uint8_t pattern; /* if it is dots */
    uint32_t glyph;  /* if it is not */
    struct pen pen;  /* in mono, with the default colours */
};

int16_t shade_colour(struct look look, enum ink ink);
/* As a background, where black may be the terminal's own. */
int16_t shade_paper(struct look look, enum ink ink);
struct shade shade_cell(struct look look, struct cell cell);

#endif
