/* What a terminal can tell the game, whichever way it spells it. Times are microseconds on any steady clock.
 */
#ifndef INPUT_EVENT_H
#define INPUT_EVENT_H

#include "sim/key.h"

#include <stdbool.h>

#define MILLISECONDS(count) (1000 * (int64_t)(count))
#define NEVER INT64_MAX

/* A terminal without releases sends only presses, for repeats too. */
enum stroke { STROKE_PRESS, STROKE_REPEAT, STROKE_RELEASE };

struct key_event {
    keycode key; /* by its own letter, on any layout; K_NONE for text alone */
    /* Where a letter outside ASCII is on a US keyboard, if the terminal says so. See layout.h. */
    keycode place;
    enum stroke stroke;
    bool ctrl, alt, shift;
    uint32_t text; /* the printable character that it types, or 0 */
};

enum mouse_change {
    MOUSE_MOVE,
    MOUSE_PRESS,
    MOUSE_RELEASE,
    MOUSE_WHEEL_UP,
    MOUSE_WHEEL_DOWN,
    MOUSE_RIGHT_PRESS
};

/* Only the left button presses and releases: the others are reported as moves. */
struct mouse_event {
    enum mouse_change change;
    int32_t column, row; /* from 0 */
    bool left_down;
};

/* From 1, as in the cursor move that it answers. Row 1 is never reported, since F3 is spelled alike. */
struct cursor_report {
    int32_t row, column;
};

/* Secondary device attributes. */
struct terminal_kind {
    uint32_t kind, version;
};

/* In real pixels. */
struct cell_size {
    int32_t width, height;
};

enum { PASTE_SIZE = 512 };

/* One line of printable UTF-8, never empty. It is text to be typed, and presses no key. */
struct paste {
    char text[PASTE_SIZE];
    bool is_cut; /* there was more */
};

enum input_kind {
    INPUT_KEY,
    INPUT_PASTE,
    INPUT_MOUSE,
    INPUT_FOCUS_IN,
    INPUT_FOCUS_OUT,
    INPUT_CURSOR_REPORT,
    INPUT_KEYBOARD_FLAGS,
    INPUT_DEVICE_ATTRIBUTES,
    INPUT_TERMINAL_KIND,
    INPUT_TERMINAL_NAME,
    INPUT_CELL_SIZE,
    INPUT_GRAPHICS_ANSWER
};

struct input_event {
    enum input_kind kind;
    union {
        struct key_event key;
        const struct paste *paste; /* lasts for the call */
        struct mouse_event mouse;
        struct cursor_report cursor;
        uint32_t keyboard_flags;
        struct terminal_kind terminal;
        struct cell_size cell_size;
        bool graphics_granted; /* the answer is "OK" */
        const char *name;      /* with its version, as in "kitty(0.41.1)"; lasts for the call */
    };
};

/* The kitty keyboard protocol's flags. */
enum { KEYBOARD_EVENT_TYPES = 2, KEYBOARD_ALL_KEYS = 8, KEYBOARD_TEXT = 16 };

/* This is only the terminal's promise. Neovim's makes it, and sends no release. */
static inline bool keyboard_flags_give_releases(uint32_t flags)
{
    return (flags & KEYBOARD_EVENT_TYPES) && (flags & KEYBOARD_ALL_KEYS);
}

#endif
