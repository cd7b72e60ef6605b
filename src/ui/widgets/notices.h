/* Problems, shown on screen for a while as they arise, and kept for standard error. Each is told once. */
#ifndef UI_WIDGETS_NOTICES_H
#define UI_WIDGETS_NOTICES_H

#include "gfx/canvas.h"
#include "util/problems.h"

#include <stdio.h>

/* Starts zeroed. */
struct notices {
    struct problems incoming; /* anyone adds to this */
    /* If this is set, problems that name a file go to it, and the player is told only that there is one. */
    void (*divert)(const char *text);
    struct problems known, diverted;
    size_t first, end; /* those of `known` that are on screen */
    int64_t until;
};

/* Takes in the new, and moves on from those that have had their time. True if the screen changes. */
bool notices_update(struct notices *notices, int64_t now);
/* When notices_update next has work. */
int64_t notices_deadline(const struct notices *notices);
/* For a place too small for all of them: a part at a time, over the while that they are shown. */
void notices_draw_in_turns(const struct notices *notices, struct canvas *canvas, struct rect cells,
                           int64_t now);
void notices_draw(const struct notices *notices, struct canvas *canvas, struct rect cells);
void notices_print(struct notices *notices, FILE *out);

#endif
