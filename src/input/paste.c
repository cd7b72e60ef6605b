#include "input/paste.h"

#include "base/text.h"

#include <string.h>

static void add_character(struct paste_buffer *buffer, uint32_t character)
{
    char bytes[UTF8_MAX];
    const size_t length = utf8_encode(character, bytes);
    buffer->paste.is_cut |= buffer->length + length >= PASTE_SIZE;
    if (buffer->paste.is_cut)
        return;
    memcpy(buffer->paste.text + buffer->length, bytes, length);
    buffer->length += length;
}

void paste_add(struct paste_buffer *buffer, const struct key_event *key)
{
    if (key->key == K_ENTER || key->key == K_TAB)
        buffer->after_break = true;
    if (key->text == 0)
        return;
    if (buffer->after_break && buffer->length > 0)
        add_character(buffer, ' ');
    buffer->after_break = false;
    add_character(buffer, key->text);
}
