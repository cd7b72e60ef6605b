/* An INI file in memory, as UTF-8, that can be turned back into the same bytes that it came from. */
#ifndef STORE_DOCUMENT_H
#define STORE_DOCUMENT_H

#include "store/file.h"

struct document {
    struct bytes text;    /* followed by a NUL, but may hold others */
    const char *encoding; /* NULL: as it is */
};

struct ini_change {
    const char *section, *name;
    const char *other_name; /* of the same thing, or NULL */
    const char *value;
    bool only_if_present;
};

/* False comes with a problem. Whatever the result, free `out->text.data` afterwards. */
bool document_copy(struct document *out, struct bytes bytes, const char *path, struct problems *problems);
/* The same for the settings file, which people edit. If it has UTF-16's byte order mark, it is converted. */
bool document_decode(struct document *out, struct bytes bytes, const char *path, struct problems *problems);
/* These two fail only for lack of memory. Free `out->data` afterwards. */
bool document_encode(const struct document *document, struct bytes *out);
/*
 * Changes the last line that sets the name, since that is the one in force, and leaves every other byte
 * alone. Without one, adds a line to the section, and the section to the text if need be.
 */
bool document_edit(struct document *document, const struct ini_change *change);

#endif
