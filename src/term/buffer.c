#include "term/buffer.h"

#include <stdlib.h>
#include <string.h>

char *buffer_grow(struct buffer *buffer, size_t count)
{
    const size_t capacity = 2 * (buffer->length + count) + 256;
    char *bytes = realloc(buffer->bytes, capacity);
    if (!bytes) {
        buffer->failed = true;
        return NULL;
    }
    buffer->bytes = bytes;
    buffer->capacity = capacity;
    return bytes + buffer->length;
}

void buffer_add(struct buffer *buffer, const char *bytes, size_t count)
{
    char *end = buffer_reserve(buffer, count);
    if (end) {
        memcpy(end, bytes, count);
        buffer->length += count;
    }
}

void buffer_add_text(struct buffer *buffer, const char *text)
{
    buffer_add(buffer, text, strlen(text));
}

void buffer_free(struct buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (struct buffer){.bytes = NULL};
}
