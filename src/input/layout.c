#include "input/layout.h"

#include "base/numbers.h"
#include "base/text.h"

#include <string.h>

/* The usual layout of each script, for terminals that do not tell a key's place. */
static const struct {
    const char *letters, *places;
} scripts[] = {
    {"йцукенгшщзхъфывапролджэячсмитьбю", "qwertyuiop[]asdfghjkl;'zxcvbnm,."}, /* Russian */
    {"іїєў", "s]'o"},                                                         /* Ukrainian and Belarusian */
    {"ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"},               /* Greek */
    {"\u05e7\u05e8\u05d0\u05d8\u05d5\u05df\u05dd\u05e4\u05e9\u05d3\u05d2\u05db\u05e2\u05d9\u05d7\u05dc"
     "\u05d6\u05e1\u05d1\u05d4\u05e0\u05de\u05e6",
     "ertyuiopasdfghjkzxcvbnm"}, /* Hebrew, spelt so that editors keep it in order */
};

keycode layout_latin(const struct key_event *event)
{
    if (event->place != K_NONE)
        return event->place;
    for (size_t i = 0; event->key > 0x7f && i < COUNT_OF(scripts); i++) {
        const char *letters = scripts[i].letters;
        for (const char *place = scripts[i].places; *place != '\0'; place++)
            if (utf8_next(&letters) == event->key)
                return (keycode)*place;
    }
    return event->key;
}

bool layout_is_unknown_shortcut(const struct key_event *event)
{
    const keycode latin = layout_latin(event);
    /* Ctrl together with Alt is how some systems report AltGr. */
    return event->ctrl && !event->alt && latin > 0x7f && latin < K_LEFT;
}

/* `keys` has fours: left, right, up, down. */
static keycode arrow_among(const char *keys, keycode key)
{
    const char *found = key > 0 && key <= 0x7f ? strchr(keys, (int)key) : NULL;
    return found ? K_LEFT + (keycode)(found - keys) % 4 : K_NONE;
}

keycode layout_arrow(keycode latin)
{
    return arrow_among("hlkj4682", latin);
}

keycode layout_menu_key(const struct key_event *event)
{
    const keycode latin = layout_latin(event);
    const keycode arrow = layout_arrow(latin) != K_NONE ? layout_arrow(latin) : arrow_among("adws", latin);
    return arrow != K_NONE ? arrow : latin;
}
