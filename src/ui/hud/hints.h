/* The controls, as the screen tells them: the keys in force, and only what this terminal can do. */
#ifndef UI_HUD_HINTS_H
#define UI_HUD_HINTS_H

#include "ui/state.h"

struct hint {
    char keys[64], use[40];
};

struct hints {
    struct hint list[MAX_CONTROLS + 2];
    size_t count;
};

enum hint_detail {
    HINTS_OF_PLAY,
    HINTS_BRIEF, /* also autofire and pause */
    HINTS_FULL   /* also spare keys and the sound switches */
};

/* For the UI's mode. */
void hints_gather(const struct ui *ui, int32_t players, enum hint_detail detail, struct hints *out);
/* As centred lines, as many as the cells hold. Returns the row after them; with no canvas, only that. */
int32_t hints_draw_flowed(const struct hints *hints, struct canvas *canvas, struct rect cells);
/* One a line, in two columns. */
int32_t hints_list_width(const struct hints *hints);
void hints_draw_list(const struct hints *hints, struct canvas *canvas, int32_t column, int32_t row, bool dim);

/* The keys of a control, such as "Left, A". */
void keys_describe(const struct control *control, bool has_releases, char *out, size_t size);

#endif
