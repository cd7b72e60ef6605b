/* Gathers what is pasted into one line of printable text. */
#ifndef INPUT_PASTE_H
#define INPUT_PASTE_H

#include "input/event.h"

#include <stddef.h>

/* All zero is empty. */
struct paste_buffer {
    struct paste paste;
    size_t length;
    bool after_break;
};

/* Line breaks and tabs become one space between words. Any other key that types nothing is dropped. */
void paste_add(struct paste_buffer *buffer, const struct key_event *key);

#endif
