/* What little can be known of a keyboard's layout from the characters that it types. */
#ifndef INPUT_LAYOUT_H
#define INPUT_LAYOUT_H

#include "sim/key.h"

/* The key that types a character: lower case for Latin-1, Greek and Cyrillic letters. */
keycode layout_fold(uint32_t character);
/* The US key in the place of a Russian letter, or K_NONE. */
keycode layout_latin(keycode key);

#endif
