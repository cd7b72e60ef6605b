/*
 * Marks a press of a key that is already down as a repeat: some terminals, such as VS Code's, spell both
 * alike. It does so only once a release has arrived, since without releases every key would stay down.
 */
#ifndef INPUT_KEYS_DOWN_H
#define INPUT_KEYS_DOWN_H

#include "input/event.h"

#include <stddef.h>

enum { MAX_KEYS_DOWN = 8 };

/* All zero is a good start. */
struct keys_down {
    bool has_seen_release;
    struct key_down {
        keycode key;
        int64_t until; /* a key that is still silent by then has lost its release */
    } list[MAX_KEYS_DOWN];
};

/* Takes note of the event, and returns its true stroke. */
enum stroke keys_down_strike(struct keys_down *keys, const struct key_event *event, int64_t now);
/* For when releases go elsewhere, as they do after a loss of focus. */
void keys_down_clear(struct keys_down *keys);

#endif
