/* What a key stands for when it has no use of its own: one translation, for shortcuts, menus and play. */
#ifndef INPUT_LAYOUT_H
#define INPUT_LAYOUT_H

#include "input/event.h"

/* For a letter outside ASCII, the US key in its place, if that is known. Otherwise the key itself. */
keycode layout_latin(const struct key_event *event);
/* Ctrl with a letter outside ASCII whose place is not known. It may well be meant as Ctrl-C. */
bool layout_is_unknown_shortcut(const struct key_event *event);
/* The arrow that H, J, K, L and the keypad's digits stand for, or K_NONE. */
keycode layout_arrow(keycode latin);
/* In a menu: those and W, A, S, D are arrows, and any other key is its Latin self. */
keycode layout_menu_key(const struct key_event *event);

#endif
