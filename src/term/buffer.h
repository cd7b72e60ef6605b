/* Bytes on their way to the terminal. */
#ifndef TERM_BUFFER_H
#define TERM_BUFFER_H

#include <stdbool.h>
#include <stddef.h>

/* Starts zeroed. When memory is short, bytes are dropped and `failed` is set. */
struct buffer {
    char *bytes;
    size_t length, capacity;
    bool failed;
};

char *buffer_grow(struct buffer *buffer, size_t count);

/* Room for `count` more bytes, or NULL. The length is the caller's to raise. */
static inline char *buffer_reserve(struct buffer *buffer, size_t count)
{
    return count < buffer->capacity - buffer->length ? buffer->bytes + buffer->length
                                                     : buffer_grow(buffer, count);
}

void buffer_add(struct buffer *buffer, const char *bytes, size_t count);
void buffer_add_text(struct buffer *buffer, const char *text);
void buffer_add_base64(struct buffer *buffer, const char *bytes, size_t count);
void buffer_free(struct buffer *buffer);

#endif
