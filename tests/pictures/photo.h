/* A terminal's screen, kept as cells and later drawn as xterm would with DejaVu Sans Mono. */
#ifndef PICTURES_PHOTO_H
#define PICTURES_PHOTO_H

#include "support/terminal.h"

struct photo {
    int32_t columns, rows;
    struct terminal_cell *cells;
};

/* Quick enough to leave the game's pace alone. */
struct photo photo_take(const struct terminal *terminal);
/* Appends it as a PPM image, and frees it. */
void photo_develop(struct photo *photo, FILE *out);

/* Runs ImageMagick's convert, and returns what it printed, to be freed. */
char *image_magick(const char *const *command);

#endif
