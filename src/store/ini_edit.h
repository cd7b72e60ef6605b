/* Setting one value in INI text that somebody else has written, and leaving every other byte alone. */
#ifndef STORE_INI_EDIT_H
#define STORE_INI_EDIT_H

#include "store/document.h"

struct ini_change {
    const char *section, *name;
    const char *other_name; /* of the same thing, or NULL */
    const char *value;
    bool only_if_present;
};

/*
 * Changes the last line that sets the name, since that is the one in force. Without one, adds a line to the
 * section, and the section to the text if need be. Fails only for lack of memory.
 */
bool ini_edit(struct document *document, const struct ini_change *change);

#endif
