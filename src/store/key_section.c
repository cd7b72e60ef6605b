#include "store/key_section.h"

#include "store/bindings.h"

#include <stdio.h>
#include <string.h>

struct section_name key_section_name(const struct mode *mode)
{
    struct section_name name;
    snprintf(name.text, sizeof name.text, "keys.%s", mode->id);
    return name;
}

bool key_section_take(struct key_section *section, const struct ini_line *line, struct problem *why)
{
    struct keymap *keymap = section->keymap;
    for (size_t i = 0; i < keymap->count; i++) {
        if (strcmp(line->name, control_name(&keymap->controls[i]).text) != 0)
            continue;
        if (!bindings_parse(line->value, keymap->controls[i].keys, why))
            return false;
        section->lines[i] = line->number;
        return true;
    }
    problem_append(why, "'%.60s' is not ", line->name);
    for (size_t i = 0; i < keymap->count; i++)
        problem_append_choice(why, control_name(&keymap->controls[i]).text, i, keymap->count);
    return false;
}

static keycode shared_key(const struct control *a, const struct control *b)
{
    for (size_t i = 0; i < KEYS_PER_CONTROL && a->keys[i] != K_NONE; i++)
        for (size_t k = 0; k < KEYS_PER_CONTROL; k++)
            if (a->keys[i] == b->keys[k])
                return a->keys[i];
    return K_NONE;
}

struct clash {
    keycode key;
    size_t keeper, loser;
};

/*
 * A default beats a line, and an earlier line a later one. The clash with the strongest keeper comes first,
 * so that no line loses to one that is about to be undone itself.
 */
static struct clash find_clash(const struct key_section *section)
{
    struct clash found = {K_NONE, 0, 0};
    const struct control *controls = section->keymap->controls;
    for (size_t keeper = 0; keeper < section->keymap->count; keeper++) {
        for (size_t loser = 0; loser < section->keymap->count; loser++) {
            const keycode key = shared_key(&controls[keeper], &controls[loser]);
            if (key != K_NONE && section->lines[keeper] < section->lines[loser] &&
                (found.key == K_NONE || section->lines[keeper] < section->lines[found.keeper]))
                found = (struct clash){key, keeper, loser};
        }
    }
    return found;
}

/* A file that predates a stop key may have given that key another use. */
static void yield_stop_keys(struct key_section *section)
{
    struct keymap *keymap = section->keymap;
    for (size_t i = 0; i < keymap->count; i++) {
        struct control *stop = &keymap->controls[i];
        if (stop->action != ACTION_STOP || section->lines[i] > 0)
            continue;
        const struct control wanted = *stop;
        memset(stop->keys, 0, sizeof stop->keys);
        for (size_t k = 0, kept = 0; k < KEYS_PER_CONTROL; k++)
            if (keymap_owner(keymap, wanted.keys[k]) == NULL)
                stop->keys[kept++] = wanted.keys[k];
    }
}

void key_section_settle(struct key_section *section, const char *path, struct problems *problems)
{
    if (section->mode->controls.stop_keys_yield)
        yield_stop_keys(section);
    const struct keymap defaults = keymap_defaults(section->mode);
    for (struct clash clash; (clash = find_clash(section)).key != K_NONE;) {
        problems_add(problems, path, section->lines[clash.loser], "%s: %s is already used for %s",
                     control_name(&defaults.controls[clash.loser]).text, key_name(clash.key).text,
                     control_name(&defaults.controls[clash.keeper]).text);
        section->keymap->controls[clash.loser] = defaults.controls[clash.loser];
        section->lines[clash.loser] = 0;
    }
}
