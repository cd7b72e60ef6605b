#include "term/buffer.h"

#include <stdint.h>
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

void buffer_add_base64(struct buffer *buffer, const char *bytes, size_t count)
{
    enum { BYTES_A_GROUP = 3, DIGITS_A_GROUP = 4, DIGIT_BITS = 6, DIGIT_MASK = 0x3f };
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t done = 0; done < count; done += BYTES_A_GROUP) {
        char group[] = "====";
        uint32_t bits = 0;
        for (size_t i = 0; i < BYTES_A_GROUP; i++)
            bits = bits << 8 | (done + i < count ? (uint8_t)bytes[done + i] : 0U);
        for (size_t i = 0; i < DIGITS_A_GROUP && done + i <= count; i++)
            group[i] = digits[bits >> DIGIT_BITS * (DIGITS_A_GROUP - 1 - i) & DIGIT_MASK];
        buffer_add(buffer, group, DIGITS_A_GROUP);
    }
}

void buffer_free(struct buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (struct buffer){.bytes = NULL};
}
