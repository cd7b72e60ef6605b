/*
 * curses, as a machine that turns canvases into bytes. It works out what has changed, but never touches the
 * terminal: it would block when that stops reading, and make dozens of writes a frame. It writes to a scratch
 * file, from which each update is collected.
 */
#ifndef TERM_SCREEN_H
#define TERM_SCREEN_H

#include "gfx/picture.h"
#include "term/dialect.h"
#include "term/filter.h"
#include "term/scratch.h"
#include "term/terminfo.h"

/* Starts zeroed. */
struct screen {
    void *curses;
    struct scratch scratch;
    struct terminfo terminfo;
    struct look look; /* with fewer colours than were asked for, if curses has too few pairs */
    struct picture shown;
    int32_t left, top; /* of the canvas, in a terminal that is larger than it */
    bool repaint;
    bool blocks_spill; /* the caller's to set, for xterm */
    struct dialect dialect;
    struct filter filter;
    struct shorthand shorthand;
    int32_t pair_limit;
    struct pairs pairs;
    uint16_t stand_ins[INK_COUNT][INK_COUNT]; /* by a half block's upper and lower ink; 0: not known yet */
};

/* The look's depth is one that the entry offers. False, with errno set, on failure. */
bool screen_open(struct screen *screen, const struct terminfo *terminfo, struct look look);
void screen_close(struct screen *screen);
/* Also has the next update paint everything. False when memory is short. */
bool screen_resize(struct screen *screen, struct tty_size terminal, struct tty_size canvas);

/* Takes a canvas of that size. False if the terminal shows it already. */
bool screen_put(struct screen *screen, const struct canvas *canvas);
/* Adds the bytes that bring the terminal up to date and leave its cursor at a cell. False, with errno set, if
 * there is no room for them. */
bool screen_update(struct screen *screen, int32_t cursor_row, int32_t cursor_column, struct buffer *out);

#endif
