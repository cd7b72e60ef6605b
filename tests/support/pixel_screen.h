/* The pixel renderer, drawing on the model of a terminal, with no clock or tty. Only one is open at a time.
 */
#ifndef SUPPORT_PIXEL_SCREEN_H
#define SUPPORT_PIXEL_SCREEN_H

#include "gfx/collage/collage.h"
#include "support/graphics_model.h"
#include "term/renderer.h"

struct pixel_screen {
    struct canvas canvas;
    struct collage collage;
    struct graphics_model model;
    VTerm *vterm;
    void *renderer_state;
    int32_t fps;
    int32_t upload_bytes; /* for each frame; at first as for a terminal that is near */
    bool room_to_spare;
    struct buffer frame; /* the bytes of the last one */
};

struct pixel_screen *pixel_screen_open(struct graphics_kind kind, int32_t columns, int32_t rows);
void pixel_screen_close(struct pixel_screen *screen);
/* Sends what has been drawn on the canvas, and fails the test if the model finds a fault. */
enum frame_result pixel_screen_show(struct pixel_screen *screen);
/* With as many frames as that takes. */
void pixel_screen_show_whole(struct pixel_screen *screen);

#endif
