#include "sim/keymap.h"

#include "sim/mode.h"

#include <string.h>

static const struct control common_controls[] = {
    {.action = ACTION_AUTOFIRE, .label = "Autofire", .keys = {'f'}},
    {.action = ACTION_PAUSE, .label = "Pause", .keys = {'p'}},
    {.action = ACTION_MUSIC, .label = "Music", .keys = {'m'}},
    {.action = ACTION_EFFECTS, .label = "Sound effects", .keys = {'n'}},
};

struct keymap keymap_defaults(const struct mode *mode)
{
    struct keymap keymap = {.count = 0};
    for (size_t i = 0; i < mode->controls.count; i++)
        keymap.controls[keymap.count++] = mode->controls.list[i];
    for (size_t i = 0; i < COUNT_OF(common_controls); i++)
        keymap.controls[keymap.count++] = common_controls[i];
    return keymap;
}

const struct control *keymap_owner(const struct keymap *keymap, keycode key)
{
    for (size_t i = 0; i < keymap->count; i++)
        for (size_t k = 0; k < KEYS_PER_CONTROL && keymap->controls[i].keys[k] != K_NONE; k++)
            if (keymap->controls[i].keys[k] == key)
                return &keymap->controls[i];
    return NULL;
}

const struct control *keymap_control(const struct keymap *keymap, int32_t player, enum action action)
{
    for (size_t i = 0; i < keymap->count; i++)
        if (keymap->controls[i].player == player && keymap->controls[i].action == action)
            return &keymap->controls[i];
    return NULL;
}

struct key_text control_name(const struct control *control)
{
    struct key_text name = control->player > 0 ? (struct key_text){"p2."} : (struct key_text){""};
    const char *action = action_name(control->action);
    memcpy(name.text + strlen(name.text), action, strlen(action) + 1);
    return name;
}
