#include "base/text.h"

#include <string.h>

uint32_t utf8_next(const char **text)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint8_t *bytes = (const uint8_t *)*text;
    if (bytes[0] == 0)
        return 0;
    ++*text;
    if (bytes[0] < 0x80)
        return bytes[0];
    if (bytes[0] < 0xc0 || bytes[0] > 0xf4)
        return REPLACEMENT_CHARACTER;
    const size_t length = bytes[0] < 0xe0 ? 2 : bytes[0] < 0xf0 ? 3 : 4;
    uint32_t character = bytes[0] & (0x7fU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return REPLACEMENT_CHARACTER;
        character = character << 6 | (bytes[i] & 0x3fU);
    }
    if (character < least[length] || character > 0x10ffff || (character >= 0xd800 && character <= 0xdfff))
        return REPLACEMENT_CHARACTER;
    *text += length - 1;
    return character;
}

size_t utf8_encode(uint32_t character, char out[UTF8_MAX])
{
    static const uint32_t lead[] = {0, 0, 0xc0, 0xe0, 0xf0};
    const size_t length = character < 0x80 ? 1 : character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
    for (size_t i = length - 1; i > 0; i--) {
        out[i] = (char)(0x80 | (character & 0x3f));
        character >>= 6;
    }
    out[0] = (char)(lead[length] | character);
    return length;
}

bool character_is_printable(uint32_t character)
{
    const bool control = character < 0x20 || (character >= 0x7f && character < 0xa0);
    const bool reorders =
        (character >= 0x2028 && character <= 0x202e) || (character >= 0x2066 && character <= 0x2069);
    return !control && !reorders && character != REPLACEMENT_CHARACTER && character <= 0x10ffff;
}

void text_copy_printable(char *out, size_t size, const char *text)
{
    size_t used = 0;
    for (uint32_t character; (character = utf8_next(&text)) != 0;) {
        char bytes[UTF8_MAX];
        const size_t length = utf8_encode(character_is_printable(character) ? character : '?', bytes);
        if (used + length >= size)
            break;
        memcpy(out + used, bytes, length);
        used += length;
    }
    out[used] = '\0';
}

bool text_to_unsigned(const char *text, uint64_t limit, uint64_t *out)
{
    uint64_t value = 0;
    if (*text == '\0')
        return false;
    for (; *text != '\0'; text++) {
        const uint64_t digit = (uint64_t)(*text - '0');
        if (digit > 9 || digit > limit || value > (limit - digit) / 10)
            return false;
        value = value * 10 + digit;
    }
    *out = value;
    return true;
}

bool text_to_integer(const char *text, int32_t low, int32_t high, int32_t *out)
{
    const bool negative = *text == '-';
    uint64_t digits = 0;
    if (!text_to_unsigned(text + negative, UINT32_MAX, &digits))
        return false;
    const int64_t value = negative ? -(int64_t)digits : (int64_t)digits;
    if (value < low || value > high)
        return false;
    *out = (int32_t)value;
    return true;
}
