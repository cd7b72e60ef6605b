/* The controls, as the screen tells them: the keys in force, and only what this terminal can do. */
#ifndef UI_HUD_HINTS_H
#define UI_HUD_HINTS_H

#include "gfx/canvas.h"
#include "input/controller.h"
#include "sim/mode.h"

enum { HINT_KEYS_SIZE = 160 };

struct hint {
    char keys[HINT_KEYS_SIZE], use[40];
    bool starts_line; /* where they are flowed: each of two players has lines of their own */
};

struct hints {
    struct hint list[MAX_CONTROLS + 2];
    size_t count;
};

enum hint_detail {
    HINTS_OF_PLAY,
    HINTS_FEWEST, /* for a margin: moving, firing by key, the first skill, and pause */
    HINTS_BRIEF,  /* also autofire and pause */
    HINTS_FULL    /* also spare keys and the sound switches */
};

struct hint_source {
    const struct mode *mode;
    const struct keymap *keymap;
    const int32_t *settings; /* by enum setting_id */
    const struct controller *controller;
    int32_t players; /* at this keyboard */
    int32_t seat;    /* of the first of them */
    bool has_mouse;
};

void hints_gather(const struct hint_source *source, enum hint_detail detail, struct hints *out);

/* Each of these shows a hint whole, over several rows if it must, or leaves it out. */

/* As centred lines, as many as the cells hold. Returns the row after them; with no canvas, only that. */
int32_t hints_draw_flowed(const struct hints *hints, struct canvas *canvas, struct rect cells);
/* For a narrow margin: dim, each use after its keys or indented under them, and ending at the bottom of the
 * cells. */
void hints_draw_stacked(const struct hints *hints, struct canvas *canvas, struct rect cells);

/* A list with keys on the left and uses on the right, in cells. */
struct hint_columns {
    int32_t keys, width, rows; /* the width of the left column, and the size of the whole */
    bool dim;                  /* for the caller to set */
};

/* At most `width` wide. */
struct hint_columns hints_columns(const struct hints *hints, int32_t width);
/* Returns the rows that it takes; with no canvas, only that. */
int32_t hint_draw_in_columns(const struct hint *hint, struct hint_columns columns, struct canvas *canvas,
                             int32_t column, int32_t row);

/* The keys of a control, such as "Left, A". */
void keys_describe(const struct control *control, bool has_releases, char *out, size_t size);

#endif
