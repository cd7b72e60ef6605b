/*
 * Draws a canvas's collage with the kitty graphics protocol, and has the curses renderer draw the text on
 * top. Each image is uploaded once, and a frame then says only where the images stand. A canvas whose look is
 * not `pixels` is drawn in cells, with whatever its collage holds over them.
 */
#ifndef TERM_PIXELS_PIXEL_RENDERER_H
#define TERM_PIXELS_PIXEL_RENDERER_H

#include "term/renderer.h"

extern const struct renderer pixel_renderer;

#endif
