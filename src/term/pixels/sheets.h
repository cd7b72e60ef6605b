/*
 * The placements that the terminal shows. All those at one z are a sheet, which one command removes. A sheet
 * is sent only when something on it has changed. Nothing is moved by its number: Ghostty leaks when that is
 * done, and it would not help a sprite that changes its image.
 */
#ifndef TERM_PIXELS_SHEETS_H
#define TERM_PIXELS_SHEETS_H

#include "gfx/collage/collage.h"
#include "term/pixels/protocol.h"

struct placements {
    struct placement list[MAX_PIECES_IN_COLLAGE];
    size_t count;
};

/* Starts zeroed. */
struct sheets {
    struct placements shown; /* by z */
    int32_t numbers[MAX_PIECES_IN_COLLAGE];
};

/* Sorts `wanted`, and makes the terminal show it. */
void sheets_show(struct sheets *sheets, struct placements *wanted, bool numbered, struct buffer *out);
/* The number now stands for another image. */
void sheets_forget_image(struct sheets *sheets, int32_t image);
void sheets_remove_all(struct sheets *sheets, struct buffer *out);

#endif
