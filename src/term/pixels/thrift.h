/*
 * For a terminal that is far away or falling behind: keeps a crowded scene within 250 kB a second, and 30
 * when it is deflated, as far as that can be done without touching what the rules place, or the gauges.
 */
#ifndef TERM_PIXELS_THRIFT_H
#define TERM_PIXELS_THRIFT_H

#include "gfx/collage/collage.h"
#include "term/renderer.h"

/* Each includes those before it. What is slow moves only at every second frame. */
enum saving { SAVING_NONE, SAVING_SLOW_DECORATION, SAVING_NO_ORNAMENTS, SAVING_COUNT };

enum { THRIFT_FRAMES = 40 };

/* In bytes. */
struct spending {
    int32_t placing, uploading;
};

/* Starts zeroed. */
struct thrift {
    enum saving saving;
    bool resting;                          /* in this frame, what is slow stays where it was */
    bool uploads_wait;                     /* those that can */
    int32_t frames, easy_frames;           /* with this saving; in a row, with no need of it */
    struct spending recent[THRIFT_FRAMES]; /* the newest first */
};

/* Follows each frame, and decides on the next. */
void thrift_note(struct thrift *thrift, const struct frame *frame, struct spending spent);
bool thrift_slows(const struct thrift *thrift, enum need need);
bool thrift_omits(const struct thrift *thrift, enum need need);

#endif
