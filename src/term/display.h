/* The terminal as the game uses it: a canvas to draw on, sent when the link has room, without ever blocking.
 */
#ifndef TERM_DISPLAY_H
#define TERM_DISPLAY_H

#include "gfx/collage/collage.h"
#include "term/display_options.h"
#include "term/pacer.h"
#include "term/pixels/obstacles.h"
#include "term/renderer.h"
#include "term/reports.h"

enum { MAX_COLUMNS = 1000, MAX_ROWS = 500, LIMITED_COLUMNS = 240, LIMITED_ROWS = 70 };

/* Starts zeroed. Callers draw on `canvas`, and give `inquiry` the terminal's name and attributes. */
struct display {
    struct canvas canvas;
    struct collage collage; /* the canvas's, while the terminal can show it */
    struct pacer pacer;
    struct inquiry inquiry;
    struct look granted; /* by the options and the terminal, whatever the link and the size */
    bool limited;        /* the caller's to set: the picture is at most LIMITED_COLUMNS by LIMITED_ROWS */
    bool measures;       /* widths are left to the terminal */
    struct terminfo terminfo;
    struct tty_scripts scripts;
    struct reports reports; /* that have been asked for */
    const struct renderer *renderer;
    void *renderer_state;   /* NULL until it is open */
    enum depth shown_depth; /* what the renderer makes of the granted depth */
    bool utf8;              /* the renderer was opened for UTF-8 */
    struct buffer output;
    size_t written;
    struct tag cursor; /* where the last frame left it */
    int64_t last_progress;
    bool needs_fitting;
    bool wants_pixels;      /* by name, so the player is told if they cannot be had */
    enum obstacle obstacle; /* to real pixels, at the last frame */
    enum obstacle told;
    int64_t answers_due;
    char failure[PROBLEM_LINE_SIZE]; /* once set, the display is of no more use, and this is why */
};

/* Looks at the terminal, and changes nothing in it. False on failure. */
bool display_open(struct display *display, const char *title);
/* Before the first frame, and whenever the options or the answers may have changed. */
void display_configure(struct display *display, struct display_options wanted);
/* Takes the terminal, at first or after a suspend. False, with errno set, as for tty_enter. */
bool display_enter(struct display *display);
/* Gives it back. In a hurry, waits less long for its late replies. */
void display_leave(struct display *display, bool hurry);
void display_close(struct display *display);

/* A cursor report, from 0. True if it may change the picture. */
bool display_cursor_reply(struct display *display, int32_t row, int32_t column, int64_t now);

/* The next frame is sized afresh and painted whole. */
void display_invalidate(struct display *display);
/* True if a frame may be drawn now: the canvas is then blank, and display_present follows. */
bool display_begin(struct display *display, int64_t now);
/* False if the picture is unfinished, and needs another frame even if nothing changes. */
bool display_present(struct display *display, int64_t now);

/* Why the real pixels that the player asked for are not shown, once for each reason; otherwise NULL. */
const char *display_take_notice(struct display *display, int64_t now);
/* When that may have something new to say, or INT64_MAX. */
int64_t display_notice_time(const struct display *display);

/* While true, call display_flush when the terminal is writable. */
bool display_is_writing(const struct display *display);
void display_flush(struct display *display, int64_t now);
/* The player has seen nothing new for two seconds. */
bool display_is_stalled(const struct display *display, int64_t now);

#endif
