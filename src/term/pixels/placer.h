/* Turns a collage into uploads and placements. */
#ifndef TERM_PIXELS_PLACER_H
#define TERM_PIXELS_PLACER_H

#include "gfx/collage/collage.h"
#include "term/pixels/held_images.h"
#include "term/pixels/sheets.h"
#include "term/pixels/thrift.h"
#include "term/renderer.h"

/* Starts zeroed. */
struct placer {
    struct held_images held;
    struct sheets sheets;
    struct thrift thrift;
    int64_t overspent;                     /* bytes, by which earlier frames went over their allowance */
    int32_t left, top;                     /* the canvas's first cell in the terminal; the caller's to set */
    int32_t images[MAX_PIECES_IN_COLLAGE]; /* of each piece of this frame, or NO_IMAGE */
    int32_t levels[MAX_PIECES_IN_COLLAGE]; /* likewise: its z, counted from the lowest */
    struct placements wanted, slow;
};

/*
 * Uploads the images that are missing, the most important first, until the frame's allowance is spent. Then
 * places each piece whose image the terminal holds, and leaves the cursor anywhere. False if part of the
 * picture must wait for a later frame.
 */
bool placer_show(struct placer *placer, const struct frame *frame, struct buffer *out);
/* Removes the placements, and frees the terminal's memory of the images. */
void placer_release(struct placer *placer, struct buffer *out);

#endif
