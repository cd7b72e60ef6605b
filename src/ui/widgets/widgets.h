/* Small pieces that the pages are drawn from. Positions are in cells. */
#ifndef UI_WIDGETS_WIDGETS_H
#define UI_WIDGETS_WIDGETS_H

#include "gfx/lettering.h"
#include "gfx/sprite.h"
#include "util/name.h"

struct inked_text {
    char text[NAME_SIZE + 40];
    enum ink ink;
};

__attribute__((format(printf, 2, 3))) struct inked_text inked(enum ink ink, const char *format, ...);

/* Text wrapped between words, to at most `box.height` lines. Returns the lines; with no canvas, only that. */
int32_t paragraph_draw(struct canvas *canvas, struct rect box, enum ink ink, enum ink paper,
                       const char *text);
/* A blank box with a border, and a title in the border if there is one. */
void panel_draw(struct canvas *canvas, struct rect box, enum ink ink, const char *title);
/* A centred line on a strip of black. */
void caption_draw(struct canvas *canvas, int32_t row, enum ink ink, const char *text);
/* The same, or two lines where one is too narrow. Returns the rows taken. */
int32_t lines_centre(struct canvas *canvas, int32_t row, enum ink ink, const char *text);
/* The last row: the first text, or the second where that does not fit. */
void footer_draw(struct canvas *canvas, const char *text, const char *shorter);

/* A heading in the pixel font, in at most `rows` rows, or as text where it must be. Returns the rows taken.
 */
int32_t heading_draw(struct canvas *canvas, int32_t row, int32_t rows, enum ink ink, const char *text);
/* The drawings that suit menus on a canvas of this size. */
struct zoom page_zoom(const struct canvas *canvas);

#endif
