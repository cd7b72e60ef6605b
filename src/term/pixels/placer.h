/* Turns a collage into uploads and placements. */
#ifndef TERM_PIXELS_PLACER_H
#define TERM_PIXELS_PLACER_H

#include "gfx/collage/collage.h"
#include "term/pixels/held_images.h"
#include "term/renderer.h"

/* Starts zeroed. */
struct placer {
    struct held_images held;
    int64_t overspent;                     /* bytes, by which earlier frames went over their allowance */
    int32_t left, top;                     /* the canvas's first cell in the terminal; the caller's to set */
    int32_t images[MAX_PIECES_IN_COLLAGE]; /* of each piece of this frame, or NO_IMAGE */
    int32_t levels[MAX_PIECES_IN_COLLAGE]; /* likewise: how many pieces deep the pile under it is */
};

/*
 * Uploads the images that are missing, the most important first, until the frame's allowance is spent. False
 * if some that should show must wait for a later frame.
 */
bool placer_upload(struct placer *placer, const struct frame *frame, struct buffer *out);
/* Follows placer_upload. Places each piece whose image the terminal holds, and leaves the cursor anywhere. */
void placer_place(struct placer *placer, const struct frame *frame, struct buffer *out);

#endif
