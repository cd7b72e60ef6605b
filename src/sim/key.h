/*
 * Keys and their names. A key is the Unicode character that it types unshifted, in lower case, or one of
 * the codes below. They live here because modes, input and the settings file all name them.
 */
#ifndef SIM_KEY_H
#define SIM_KEY_H

#include <stdint.h>

typedef uint32_t keycode;

/* Not KEY_*, which curses.h has taken. */
enum {
    K_NONE = 0,
    K_TAB = 9,
    K_ENTER = 13,
    K_ESC = 27,
    K_SPACE = 32,
    K_BACKSPACE = 127,
    K_LEFT = 0x110000,
    K_RIGHT,
    K_UP,
    K_DOWN,
    K_HOME,
    K_END,
    K_PAGE_UP,
    K_PAGE_DOWN,
    K_INSERT,
    K_DELETE,
    K_LEFT_CTRL,
    K_RIGHT_CTRL,
    K_LEFT_SHIFT,
    K_RIGHT_SHIFT,
    K_LEFT_ALT,
    K_RIGHT_ALT,
};

struct key_text {
    char text[16];
};

/* As in the settings file: "z", "space", "lctrl", "semicolon". */
struct key_text key_name(keycode key);
/* As on screen: "Z", "Space", "Left Ctrl", ";". */
struct key_text key_label(keycode key);
/* From a name in any letter case, or from the character itself. K_NONE if there is no such key. */
keycode key_from_name(const char *name);

#endif
