#include "sim/key.h"

#include "base/numbers.h"
#include "base/text.h"

#include <string.h>
#include <strings.h>

static const struct named_key {
    keycode key;
    struct key_text name, label;
} named_keys[] = {
    {K_SPACE, {"space"}, {"Space"}},
    {K_ENTER, {"enter"}, {"Enter"}},
    {K_TAB, {"tab"}, {"Tab"}},
    {K_ESC, {"esc"}, {"Esc"}},
    {K_BACKSPACE, {"backspace"}, {"Backspace"}},
    {K_LEFT, {"left"}, {"Left"}},
    {K_RIGHT, {"right"}, {"Right"}},
    {K_UP, {"up"}, {"Up"}},
    {K_DOWN, {"down"}, {"Down"}},
    {K_HOME, {"home"}, {"Home"}},
    {K_END, {"end"}, {"End"}},
    {K_PAGE_UP, {"pageup"}, {"Page Up"}},
    {K_PAGE_DOWN, {"pagedown"}, {"Page Down"}},
    {K_INSERT, {"insert"}, {"Insert"}},
    {K_DELETE, {"delete"}, {"Delete"}},
    {K_LEFT_CTRL, {"lctrl"}, {"Left Ctrl"}},
    {K_RIGHT_CTRL, {"rctrl"}, {"Right Ctrl"}},
    {K_LEFT_SHIFT, {"lshift"}, {"Left Shift"}},
    {K_RIGHT_SHIFT, {"rshift"}, {"Right Shift"}},
    {K_LEFT_ALT, {"lalt"}, {"Left Alt"}},
    {K_RIGHT_ALT, {"ralt"}, {"Right Alt"}},
    {',', {"comma"}, {"Comma"}},
    {'.', {"period"}, {"Period"}},
    {'/', {"slash"}, {"Slash"}},
    {'\\', {"backslash"}, {"\\"}},
    {';', {"semicolon"}, {";"}},
    {':', {"colon"}, {":"}},
    {'\'', {"apostrophe"}, {"'"}},
    {'"', {"quote"}, {"\""}},
    {'[', {"lbracket"}, {"["}},
    {']', {"rbracket"}, {"]"}},
    {'-', {"minus"}, {"-"}},
    {'=', {"equals"}, {"="}},
    {'`', {"backtick"}, {"`"}},
    {'#', {"hash"}, {"#"}},
};

static const struct named_key *find_named(keycode key)
{
    for (size_t i = 0; i < COUNT_OF(named_keys); i++)
        if (named_keys[i].key == key)
            return &named_keys[i];
    return NULL;
}

static struct key_text character_text(uint32_t character)
{
    struct key_text out = {{0}};
    utf8_encode(character_is_printable(character) ? character : '?', out.text);
    return out;
}

struct key_text key_name(keycode key)
{
    const struct named_key *named = find_named(key);
    return named ? named->name : character_text(key);
}

struct key_text key_label(keycode key)
{
    const struct named_key *named = find_named(key);
    return named ? named->label : character_text(key >= 'a' && key <= 'z' ? key - 'a' + 'A' : key);
}

keycode key_from_name(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(named_keys); i++)
        if (strcasecmp(named_keys[i].name.text, name) == 0)
            return named_keys[i].key;
    const uint32_t character = utf8_next(&name);
    if (*name != '\0' || !character_is_printable(character))
        return K_NONE;
    return character_to_lower(character);
}
