#include "store/likeness.h"

#include "base/numbers.h"
#include "base/text.h"

#include <string.h>
#include <utf8proc.h>

enum {
    MAX_PARTS = 32, /* of one character; Unicode's longest has 18 */
    OVERLAY_CLASS = 1,
    FIRST_ACCENT_CLASS =
        200, /* the combining classes between these are the vowels and tones of other scripts */
    END_OF_LATIN = 0x300,
    BRAILLE_BLANK = 0x2800
};

/*
 * Unicode does not relate these, but they look alike in one case or the other. The first of each stands for
 * the rest. Case folding turns the round sigma, which looks like a c, into the usual one.
 */
static const char *const families[] = {"aɑαа", "bβвь", "cσс", "dđԁ", "eεе",   "gɡ",  "hηнһ",
                                       "jϳј",  "kκк",  "mμм", "nν",  "o0øοо", "pρр", "qԛ",
                                       "sѕ",   "tτт",  "wԝ",  "xχх", "yυуү",  "zζ",  "li1|ıłǀιіӏ"};

static uint32_t head_of_family(uint32_t character)
{
    for (size_t i = 0; i < COUNT_OF(families); i++)
        for (const char *member = families[i]; *member != '\0';)
            if (utf8_next(&member) == character)
                return (uint8_t)families[i][0];
    return character;
}

/* Blanks, punctuation, accents and small symbols do not. Emoji do. */
static bool tells_names_apart(uint32_t character)
{
    const char *category = utf8proc_category_string((utf8proc_int32_t)character);
    const int32_t combining = utf8proc_get_property((utf8proc_int32_t)character)->combining_class;
    if (character < END_OF_LATIN)
        return strcmp(category, "Ll") == 0 || strcmp(category, "Lo") == 0 || category[0] == 'N';
    return category[0] != 'Z' && category[0] != 'P' && strcmp(category, "Me") != 0 &&
           strcmp(category, "Cf") != 0 && combining != OVERLAY_CLASS && combining < FIRST_ACCENT_CLASS &&
           character != BRAILLE_BLANK;
}

struct name name_likeness(const struct name *name)
{
    const utf8proc_option_t folding =
        UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE;
    struct name likeness = {""};
    size_t used = 0;
    for (const char *text = name->text; *text != '\0';) {
        utf8proc_int32_t parts[MAX_PARTS];
        const utf8proc_ssize_t count =
            utf8proc_decompose_char((utf8proc_int32_t)utf8_next(&text), parts, MAX_PARTS, folding, NULL);
        for (utf8proc_ssize_t i = 0; i < count && i < MAX_PARTS && used + UTF8_MAX < NAME_SIZE; i++) {
            const uint32_t character = head_of_family((uint32_t)parts[i]);
            if (tells_names_apart(character))
                used += utf8_encode(character, likeness.text + used);
        }
    }
    return likeness;
}

bool names_are_alike(const struct name *one, const struct name *other)
{
    return strcmp(name_likeness(one).text, name_likeness(other).text) == 0;
}
