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
    size_t winner, loser;
};

/*
 * Of two lines that bind one key, the earlier wins. The clash with the earliest winner is found first, so
 * that no line loses to a line that is about to be undone itself.
 */
static struct clash find_clash(const struct key_section *section)
{
    struct clash found = {K_NONE, 0, 0};
    const struct control *controls = section->keymap->controls;
    for (size_t winner = 0; winner < section->keymap->count; winner++) {
        for (size_t loser = 0; loser < section->keymap->count; loser++) {
            const keycode key = shared_key(&controls[winner], &controls[loser]);
            if (key != K_NONE && section->lines[winner] > 0 &&
                section->lines[winner] < section->lines[loser] &&
                (found.key == K_NONE || section->lines[winner] < section->lines[found.winner]))
                found = (struct clash){key, winner, loser};
        }
    }
    return found;
}

/* The line that binds the key, or 0. */
static size_t line_that_binds(const struct key_section *section, keycode key)
{
    for (size_t i = 0; i < section->keymap->count; i++)
        for (size_t k = 0; k < KEYS_PER_CONTROL; k++)
            if (section->lines[i] > 0 && section->keymap->controls[i].keys[k] == key)
                return section->lines[i];
    return 0;
}

/* Takes away the default keys that the file binds. Returns the line that took the last one left, or 0. */
static size_t drop_bound_keys(const struct key_section *section, struct control *control)
{
    const struct control before = *control;
    size_t line = 0, kept = 0;
    memset(control->keys, 0, sizeof control->keys);
    for (size_t k = 0; k < KEYS_PER_CONTROL && before.keys[k] != K_NONE; k++) {
        line = line_that_binds(section, before.keys[k]);
        if (line == 0)
            control->keys[kept++] = before.keys[k];
    }
    return kept == 0 ? line : 0;
}

void key_section_settle(struct key_section *section, const char *path, struct problems *problems)
{
    const struct keymap defaults = keymap_defaults(section->mode);
    for (struct clash clash; (clash = find_clash(section)).key != K_NONE;) {
        problems_add(problems, path, section->lines[clash.loser], "%s: %s is already used for %s",
                     control_name(&defaults.controls[clash.loser]).text, key_name(clash.key).text,
                     control_name(&defaults.controls[clash.winner]).text);
        section->keymap->controls[clash.loser] = defaults.controls[clash.loser];
        section->lines[clash.loser] = 0;
    }
    for (size_t i = 0; i < section->keymap->count; i++) {
        struct control *control = &section->keymap->controls[i];
        const size_t line = section->lines[i] == 0 ? drop_bound_keys(section, control) : 0;
        /* A game can be played without stop, autofire, pause and the sound keys. */
        if (line > 0 && (int32_t)control->action < BUTTON_COUNT)
            problems_add(problems, path, line, "%s has no key now: add a line for it",
                         control_name(control).text);
    }
}
