#ifndef TERM_CLIPBOARD_H
#define TERM_CLIPBOARD_H

#include "term/display.h"

/* Asks the terminal, by OSC 52, to put a text on the clipboard. It may decline, and does not say. */
void clipboard_copy(struct display *display, const char *text, int64_t now);

#endif
