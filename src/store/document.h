/*
 * A text file in memory, as UTF-8, that can be turned back into the very bytes it came from. Files are
 * UTF-16 in either byte order, or else taken as they are; either may start with a byte order mark.
 */
#ifndef STORE_DOCUMENT_H
#define STORE_DOCUMENT_H

#include "store/file.h"

enum encoding { ENCODING_UTF8, ENCODING_UTF16_LITTLE, ENCODING_UTF16_BIG };

struct document {
    struct bytes text; /* without the mark; followed by a NUL, but may hold others */
    enum encoding encoding;
    bool has_mark;
};

/* False comes with a problem. Whatever the result, free `out->text.data` afterwards. */
bool document_decode(struct document *out, struct bytes bytes, const char *path, struct problems *problems);
/* These two fail only for lack of memory. Free `out->data` afterwards. */
bool document_encode(const struct document *document, struct bytes *out);
bool document_replace(struct document *document, size_t start, size_t end, const char *text);

#endif
