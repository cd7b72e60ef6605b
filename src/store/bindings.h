/* Changing a keymap so that no key ever has two uses. To keep a change, see settings_file.h. */
#ifndef STORE_BINDINGS_H
#define STORE_BINDINGS_H

#include "sim/keymap.h"
#include "util/problems.h"

/*
 * Gives control number `index` these keys (K_NONE after the last; none at all unbinds it). Refuses Esc, and
 * a key that another control has: then nothing changes, and `why` is, say, "Z is already used for Fire".
 */
bool bindings_set(struct keymap *keymap, size_t index, const keycode keys[KEYS_PER_CONTROL],
                  struct problem *why);

struct keys_text {
    char text[KEYS_PER_CONTROL * sizeof(struct key_text)];
};

/* As in the file: "z comma", or "none". */
struct keys_text bindings_format(const keycode keys[KEYS_PER_CONTROL]);
/* The reverse. Commas between keys and quotes round them are allowed. */
bool bindings_parse(const char *text, keycode out[KEYS_PER_CONTROL], struct problem *why);

#endif
