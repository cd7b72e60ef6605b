/*
 * Draws a canvas in character cells. curses works out what has changed, and spells it by the terminal's
 * terminfo entry. It writes to a scratch file, since it would block on a terminal that stops reading. For an
 * ANSI terminal, the filter then shortens what it wrote. Only one is open at a time.
 */
#ifndef TERM_CURSES_RENDERER_H
#define TERM_CURSES_RENDERER_H

#include "term/renderer.h"

extern const struct renderer curses_renderer;
/* Whether the last frame that added bytes may have scrolled the text. */
bool curses_renderer_scrolled(const void *memory);

#endif
