/*
 * A renderer turns frames into bytes for the terminal. It never touches the terminal itself, so the same one
 * serves the display and a cast. Each way of drawing is one such table, with a state that only it can see.
 */
#ifndef TERM_RENDERER_H
#define TERM_RENDERER_H

#include "term/buffer.h"
#include "term/terminfo.h"

/* All that a renderer is told about one frame. */
struct frame {
    const struct canvas *canvas;       /* of the size last given to `resize` */
    int32_t cursor_row, cursor_column; /* where to leave the cursor, from 0 */
    bool repaint;                      /* something else has written on the screen */
    bool blocks_spill;                 /* the terminal may draw a block a little wider than its cell */
    uint32_t traits;                   /* the terminal's: see term/known_terminals.h */
    int32_t fps;                       /* the most frames that may be sent in a second */
    int32_t upload_bytes;              /* about how many the link has room for, besides the frame itself */
    bool room_to_spare;                /* the link is so fast that nothing need be left out */
};

enum frame_result {
    FRAME_UNCHANGED,
    FRAME_ADDED,
    FRAME_UNFINISHED, /* added, but part of the picture comes only with further frames */
    FRAME_FAILED
};

/* A function that fails puts the reason in `why`. After that, only `close` may be called. */
struct renderer {
    /* Returns the state, or NULL. Lowers the look's depth if the renderer cannot show so many colours. */
    void *(*open)(const struct terminfo *terminfo, struct look *look, char why[PROBLEM_LINE_SIZE]);
    /* Centres the canvas in the terminal, and forgets what that holds. Comes before the first frame, and
     * again after a suspend. */
    bool (*resize)(void *state, struct tty_size terminal, struct tty_size canvas,
                   char why[PROBLEM_LINE_SIZE]);
    /* Adds the bytes that make the terminal show the frame, or none if it does already. */
    enum frame_result (*frame)(void *state, const struct frame *frame, struct buffer *out,
                               char why[PROBLEM_LINE_SIZE]);
    /* Adds the bytes that free what the terminal keeps for it, before a suspend or `close`. May be NULL. */
    void (*release)(void *state, struct buffer *out);
    void (*close)(void *state);
};

#endif
