/*
 * What the terminal says of itself, where TERM and the locale say too little. Nothing waits for an answer:
 * until one comes, TERM and the locale are believed. There is no I/O here.
 */
#ifndef TERM_INQUIRY_H
#define TERM_INQUIRY_H

#include "gfx/canvas.h"
#include "term/buffer.h"
#include "term/known_terminals.h"

/* Its name and version, and its secondary device attributes. */
#define INQUIRY_QUESTIONS "\033[>q\033[>c"

/* A width is measured by printing a character, and asking where the cursor went. That needs this much room.
 */
enum { INQUIRY_COLUMNS = 40, INQUIRY_ROWS = 4 };

enum probe { PROBE_LETTER, PROBE_BLOCK, PROBE_COUNT };
enum width { WIDTH_UNASKED, WIDTH_ASKED, WIDTH_ONE_CELL, WIDTH_MORE };
enum graphics { GRAPHICS_UNASKED, GRAPHICS_ASKED, GRAPHICS_GRANTED, GRAPHICS_REFUSED };

/* Starts zeroed. */
struct inquiry {
    bool identified; /* it has given its name or its kind, as only an emulator does */
    bool tmux, gnu_screen;
    bool few_colours;  /* it is a version that is known to lack 256 */
    bool may_be_xterm; /* it is, or is a multiplexer that may be within one */
    bool named;
    uint32_t traits; /* by its name: of enum terminal_trait */
    enum width widths[PROBE_COUNT];
    enum graphics graphics; /* the kitty graphics protocol */
    struct extent cell;     /* in real pixels, as it claims; 0 until it has answered */
    bool cell_asked;        /* clear this when the font may have changed */
};

void inquiry_name(struct inquiry *inquiry, const char *name);
void inquiry_attributes(struct inquiry *inquiry, uint32_t kind, uint32_t version);
/* A cursor report, from 0. False if it answers some other question. */
bool inquiry_cursor(struct inquiry *inquiry, int32_t row, int32_t column);

/* Adds the measures that are due. True if there were any: the screen must then be cleared. `utf8`: the locale
 * says so. */
bool inquiry_measure(struct inquiry *inquiry, bool utf8, struct buffer *out);
/* Adds the questions about real pixels that are due. They wait for its name: tmux takes one for a title. */
void inquiry_ask_graphics(struct inquiry *inquiry, struct buffer *out);
void inquiry_graphics(struct inquiry *inquiry, bool granted);
/* Whether its answers show a terminal that takes 256 colours. */
bool inquiry_allows_256_colours(const struct inquiry *inquiry);
/* Whether blocks can be drawn. */
bool inquiry_allows_blocks(const struct inquiry *inquiry, bool utf8);

#endif
