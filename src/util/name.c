#include "util/name.h"

#include "base/text.h"

#include <string.h>
#include <wchar.h>

static int32_t character_width(uint32_t character, int32_t if_unknown)
{
    const int width = wcwidth((wchar_t)character);
    return width < 0 ? if_unknown : width;
}

static int32_t text_width(const char *text, int32_t if_unknown)
{
    int32_t width = 0;
    for (uint32_t character; (character = utf8_next(&text)) != 0;)
        width += character_width(character, if_unknown);
    return width;
}

static bool append_if_it_fits(struct name *name, uint32_t character, int32_t if_unknown)
{
    char bytes[UTF8_MAX];
    if (character == NO_BREAK_SPACE)
        character = ' ';
    const size_t used = strlen(name->text), length = utf8_encode(character, bytes);
    if (used + length >= NAME_SIZE ||
        text_width(name->text, if_unknown) + character_width(character, if_unknown) > NAME_COLUMNS)
        return false;
    memcpy(name->text + used, bytes, length);
    name->text[used + length] = '\0';
    return true;
}

struct name name_from_text(const char *text)
{
    struct name name = {""};
    /* What this locale does not know may be a mark of no width where the name was typed. */
    for (uint32_t character; (character = utf8_next(&text)) != 0;)
        if (!append_if_it_fits(&name, character_is_printable(character) ? character : '?', 0))
            break;
    return name;
}

bool name_append(struct name *name, uint32_t character)
{
    const bool surrogate = character >= 0xd800 && character <= 0xdfff;
    if (!character_is_printable(character) || surrogate)
        return false;
    if (name->text[0] == '\0' && (character == ' ' || character_width(character, 1) == 0))
        return false;
    return append_if_it_fits(name, character, 1);
}

bool name_delete(struct name *name)
{
    const char *last = NULL;
    for (const char *text = name->text; *text != '\0'; utf8_next(&text))
        last = text;
    if (last)
        name->text[last - name->text] = '\0';
    return last != NULL;
}

int32_t name_width(const struct name *name)
{
    return text_width(name->text, 1);
}
