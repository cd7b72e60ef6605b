#include "term/clipboard.h"

#include <string.h>

enum { BYTES_A_GROUP = 3, DIGITS_A_GROUP = 4, DIGIT_BITS = 6, DIGIT_MASK = 0x3f };

static void add_base64(struct buffer *out, const char *text)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t length; (length = strnlen(text, BYTES_A_GROUP)) > 0; text += length) {
        char group[] = "====";
        uint32_t bits = 0;
        for (size_t i = 0; i < BYTES_A_GROUP; i++)
            bits = bits << 8 | (i < length ? (uint8_t)text[i] : 0U);
        for (size_t i = 0; i <= length; i++)
            group[i] = digits[bits >> DIGIT_BITS * (DIGITS_A_GROUP - 1 - i) & DIGIT_MASK];
        buffer_add_text(out, group);
    }
}

void clipboard_copy(struct display *display, const char *text, int64_t now)
{
    /* A console has no clipboard, and might print the request. */
    if (!display->terminfo.windowed)
        return;
    buffer_add_text(&display->output, "\033]52;c;");
    add_base64(&display->output, text);
    buffer_add_text(&display->output, "\a");
    display->last_progress = now;
    display_flush(display, now);
}
