#include "store/document.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum {
    BYTE_ORDER_MARK = 0xfeff,
    HIGH_SURROGATE = 0xd800,
    LOW_SURROGATE = 0xdc00,
    SURROGATE_BITS = 10,
    SURROGATE_MASK = 0x3ff,
    FIRST_PAIRED = 0x10000
};

static const char utf8_mark[] = {'\xef', '\xbb', '\xbf'};

/* Without a mark, UTF-16 shows by the zero half of its first character, which in an INI file is ASCII. */
static enum encoding detect_encoding(struct bytes bytes)
{
    /* A lone zero would read as UTF-16 once a line had been added to it, so it does now. */
    if (bytes.size < 2)
        return bytes.size == 1 && bytes.data[0] == '\0' ? ENCODING_UTF16_BIG : ENCODING_UTF8;
    const uint8_t first = (uint8_t)bytes.data[0], second = (uint8_t)bytes.data[1];
    if ((first == 0xff && second == 0xfe) || (first != 0 && second == 0))
        return ENCODING_UTF16_LITTLE;
    if ((first == 0xfe && second == 0xff) || (first == 0 && second != 0))
        return ENCODING_UTF16_BIG;
    return ENCODING_UTF8;
}

static uint32_t unit_at(struct bytes bytes, size_t at, enum encoding encoding)
{
    const size_t big = encoding == ENCODING_UTF16_BIG;
    return (uint32_t)(uint8_t)bytes.data[at + 1 - big] << 8 | (uint8_t)bytes.data[at + big];
}

static bool is_surrogate(uint32_t unit, uint32_t kind)
{
    return unit >> SURROGATE_BITS == kind >> SURROGATE_BITS;
}

static bool decode_utf16(struct document *out, struct bytes bytes)
{
    if (bytes.size % 2 != 0)
        return false;
    out->has_mark = unit_at(bytes, 0, out->encoding) == BYTE_ORDER_MARK;
    for (size_t at = out->has_mark ? 2 : 0; at < bytes.size; at += 2) {
        uint32_t character = unit_at(bytes, at, out->encoding);
        if (is_surrogate(character, LOW_SURROGATE))
            return false;
        if (is_surrogate(character, HIGH_SURROGATE)) {
            at += 2;
            const uint32_t low = at < bytes.size ? unit_at(bytes, at, out->encoding) : 0;
            if (!is_surrogate(low, LOW_SURROGATE))
                return false;
            character =
                FIRST_PAIRED + ((character & SURROGATE_MASK) << SURROGATE_BITS) + (low & SURROGATE_MASK);
        }
        out->text.size += utf8_encode(character, out->text.data + out->text.size);
    }
    return true;
}

static void decode_utf8(struct document *out, struct bytes bytes)
{
    out->has_mark = bytes.size >= sizeof utf8_mark && memcmp(bytes.data, utf8_mark, sizeof utf8_mark) == 0;
    const size_t skipped = out->has_mark ? sizeof utf8_mark : 0;
    out->text.size = bytes.size - skipped;
    if (out->text.size > 0)
        memcpy(out->text.data, bytes.data + skipped, out->text.size);
}

bool document_decode(struct document *out, struct bytes bytes, const char *path, struct problems *problems)
{
    /* Two bytes of UTF-16 make at most three of UTF-8. */
    *out = (struct document){.text.data = calloc(bytes.size / 2 * 3 + UTF8_MAX, 1),
                             .encoding = detect_encoding(bytes)};
    if (!out->text.data) {
        problems_add(problems, path, 0, "cannot be read: out of memory");
        return false;
    }
    if (out->encoding == ENCODING_UTF8) {
        decode_utf8(out, bytes);
    } else if (!decode_utf16(out, bytes)) {
        problems_add(problems, path, 0, "cannot be read: it starts as UTF-16 text, but is damaged");
        return false;
    }
    return true;
}

static void put_unit(struct bytes *out, uint32_t unit, enum encoding encoding)
{
    const size_t big = encoding == ENCODING_UTF16_BIG;
    out->data[out->size + big] = (char)(unit & 0xff);
    out->data[out->size + 1 - big] = (char)(unit >> 8);
    out->size += 2;
}

static void encode_utf16(const struct document *document, struct bytes *out)
{
    if (document->has_mark)
        put_unit(out, BYTE_ORDER_MARK, document->encoding);
    for (const char *text = document->text.data; text < document->text.data + document->text.size;) {
        uint32_t character = utf8_next(&text);
        if (character == 0)
            text++;
        if (character >= FIRST_PAIRED) {
            put_unit(out, HIGH_SURROGATE + ((character - FIRST_PAIRED) >> SURROGATE_BITS),
                     document->encoding);
            character = LOW_SURROGATE + (character & SURROGATE_MASK);
        }
        put_unit(out, character, document->encoding);
    }
}

bool document_encode(const struct document *document, struct bytes *out)
{
    *out = (struct bytes){malloc(2 * document->text.size + sizeof utf8_mark), 0};
    if (!out->data)
        return false;
    if (document->encoding != ENCODING_UTF8) {
        encode_utf16(document, out);
        return true;
    }
    const size_t mark = document->has_mark ? sizeof utf8_mark : 0;
    memcpy(out->data, utf8_mark, mark);
    memcpy(out->data + mark, document->text.data, document->text.size);
    out->size = mark + document->text.size;
    return true;
}

bool document_replace(struct document *document, size_t start, size_t end, const char *text)
{
    const size_t length = strlen(text), rest = document->text.size - end;
    char *data = malloc(start + length + rest + 1);
    if (!data)
        return false;
    memcpy(data, document->text.data, start);
    memcpy(data + start, text, length + 1);
    memcpy(data + start + length, document->text.data + end, rest + 1);
    free(document->text.data);
    document->text = (struct bytes){data, start + length + rest};
    return true;
}
