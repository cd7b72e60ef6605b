#include "store/likeness.h"

#include "base/numbers.h"
#include "base/text.h"

#include <string.h>

enum { FIRST_WIDE_ASCII = 0xff01, LAST_WIDE_ASCII = 0xff5e, LAST_ASCII = 0x7f };

/* In lower case. The first of each stands for the rest, which look like it in one case or the other. */
static const char *const families[] = {"aàáâãäåāăąɑαάа",
                                       "bβвь",
                                       "cçćčϲс",
                                       "dďđԁ",
                                       "eèéêëēėęěεέеё",
                                       "gğɡ",
                                       "hηнһ",
                                       "jϳј",
                                       "kκк",
                                       "mμм",
                                       "nñńňν",
                                       "o0òóôõöøōőοόо",
                                       "pρр",
                                       "qԛ",
                                       "rř",
                                       "sśşšѕ",
                                       "tťτт",
                                       "wԝ",
                                       "uùúûüūůű",
                                       "xχх",
                                       "yýÿυуү",
                                       "zźżžζ",
                                       "li1|ìíîïīıłǀιίіїӏ"};

/* Blanks, combining marks, general punctuation, fillers, variation selectors and tags. */
static bool is_faint(uint32_t character)
{
    static const uint32_t ranges[][2] = {
        {0x80, 0xbf},     {0x2b0, 0x36f},   {0x483, 0x489},   {0x61c, 0x61c},   {0x115f, 0x1160},
        {0x1680, 0x1680}, {0x17b4, 0x17b5}, {0x180b, 0x180f}, {0x1ab0, 0x1aff}, {0x1dc0, 0x1dff},
        {0x2000, 0x206f}, {0x20d0, 0x20ff}, {0x2800, 0x2800}, {0x3000, 0x3000}, {0x3164, 0x3164},
        {0xfe00, 0xfe2f}, {0xfeff, 0xfeff}, {0xffa0, 0xffa0}, {0xfff0, 0xffff}, {0xe0000, 0xe0fff}};
    if (character <= LAST_ASCII)
        return (character < 'a' || character > 'z') && (character < '0' || character > '9');
    for (size_t i = 0; i < COUNT_OF(ranges); i++)
        if (character >= ranges[i][0] && character <= ranges[i][1])
            return true;
    return false;
}

static uint32_t head_of_family(uint32_t character)
{
    if (character >= FIRST_WIDE_ASCII && character <= LAST_WIDE_ASCII)
        character -= FIRST_WIDE_ASCII - '!';
    character = character_to_lower(character);
    for (size_t i = 0; i < COUNT_OF(families); i++)
        for (const char *member = families[i]; *member != '\0';)
            if (utf8_next(&member) == character)
                return (uint8_t)families[i][0];
    return character;
}

struct name name_likeness(const struct name *name)
{
    struct name likeness = {""};
    size_t used = 0;
    for (const char *text = name->text; *text != '\0' && used + UTF8_MAX < NAME_SIZE;) {
        const uint32_t character = head_of_family(utf8_next(&text));
        if (!is_faint(character))
            used += utf8_encode(character, likeness.text + used);
    }
    return likeness;
}

bool names_are_alike(const struct name *one, const struct name *other)
{
    return strcmp(name_likeness(one).text, name_likeness(other).text) == 0;
}
