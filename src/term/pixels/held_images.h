/*
 * The images that the terminal holds, found by their recipes. They are kept within a budget: those that have
 * long gone unused give way to new ones. An image's number is from 1 to MAX_HELD_IMAGES.
 */
#ifndef TERM_PIXELS_HELD_IMAGES_H
#define TERM_PIXELS_HELD_IMAGES_H

#include "gfx/collage/recipe.h"
#include "term/buffer.h"

enum { MAX_HELD_IMAGES = 999, MAX_HELD_BYTES = 56 << 20, HELD_BUCKETS = 2048, NO_IMAGE = 0 };

/* Starts zeroed. */
struct held_images {
    struct held_image {
        struct recipe recipe; /* without a `draw` if the number is free */
        uint64_t last_frame;  /* in which it was used */
        int32_t sent;         /* bytes */
        int32_t next;         /* in its bucket */
    } images[1 + MAX_HELD_IMAGES];
    int32_t buckets[HELD_BUCKETS];
    int64_t bytes;  /* in the terminal, at four to a pixel */
    uint64_t frame; /* the caller's to count */
};

/* Its number, or NO_IMAGE. It then stays for the rest of this frame. */
int32_t held_images_use(struct held_images *held, const struct recipe *recipe);
/* Likewise, for another frame of the same animation: the nearest before it, if there is one. */
int32_t held_images_use_stand_in(struct held_images *held, const struct recipe *recipe);
/* Likewise by its number. */
void held_images_keep(struct held_images *held, int32_t number);
/*
 * Draws the image and uploads it, having released others to make room. Returns its number, or NO_IMAGE if
 * this frame's own images leave no room. `linear`: the terminal blends in linear light.
 */
int32_t held_images_upload(struct held_images *held, const struct recipe *recipe, bool linear,
                           struct buffer *out);
void held_images_release_all(struct held_images *held, struct buffer *out);

#endif
