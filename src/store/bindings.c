#include "store/bindings.h"

#include "base/text.h"
#include "store/ini_line.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <utf8proc.h>

struct key_list {
    keycode keys[KEYS_PER_CONTROL];
    size_t count;
};

static bool add_key(struct key_list *list, keycode key, struct problem *why)
{
    for (size_t i = 0; i < list->count; i++)
        if (list->keys[i] == key)
            return true;
    if (key == K_ESC)
        problem_append(why, "Esc always opens the menu, and cannot be bound");
    else if (key == NO_BREAK_SPACE || key_from_name(key_name(key).text) != key)
        problem_append(why, "That key has no name, and cannot be bound");
    else if (list->count == KEYS_PER_CONTROL)
        problem_append(why, "A control can have at most %d keys", KEYS_PER_CONTROL);
    else {
        list->keys[list->count++] = key;
        return true;
    }
    return false;
}

bool bindings_set(struct keymap *keymap, size_t index, const keycode keys[KEYS_PER_CONTROL],
                  struct problem *why)
{
    struct key_list list = {.count = 0};
    why->text[0] = '\0';
    for (size_t i = 0; i < KEYS_PER_CONTROL && keys[i] != K_NONE; i++) {
        const struct control *owner = keymap_owner(keymap, keys[i]);
        if (owner && owner != &keymap->controls[index]) {
            problem_append(why, "%s is already used for %s%s", key_label(keys[i]).text, owner->label,
                           owner->player > 0 ? " (player 2)" : "");
            return false;
        }
        if (!add_key(&list, keys[i], why))
            return false;
    }
    memcpy(keymap->controls[index].keys, list.keys, sizeof list.keys);
    return true;
}

struct keys_text bindings_format(const keycode keys[KEYS_PER_CONTROL])
{
    struct keys_text out = {"none"};
    size_t used = 0;
    for (size_t i = 0; i < KEYS_PER_CONTROL && keys[i] != K_NONE; i++)
        used += (size_t)snprintf(out.text + used, sizeof out.text - used, "%s%s", i > 0 ? " " : "",
                                 key_name(keys[i]).text);
    return out;
}

/* Some editors save an accented letter as two characters, which are joined here. */
static keycode parse_key(const char *name)
{
    if (key_from_name(name) != K_NONE)
        return key_from_name(name);
    char *joined = (char *)utf8proc_NFC((const utf8proc_uint8_t *)name);
    const keycode key = joined ? key_from_name(joined) : K_NONE;
    free(joined);
    return key;
}

/* A word is one key, which may be the comma itself, or several with commas between them. */
static bool parse_word(struct key_list *list, char *word, struct problem *why)
{
    ini_unquote(word);
    if (parse_key(word) != K_NONE)
        return add_key(list, parse_key(word), why);
    char *rest = NULL;
    for (char *name = strtok_r(word, ",", &rest); name; name = strtok_r(NULL, ",", &rest)) {
        ini_unquote(name);
        const keycode key = parse_key(name);
        if (key == K_NONE) {
            problem_append(why, "'%s' is not a key: write one character, or a name such as space or lctrl",
                           name);
            return false;
        }
        if (!add_key(list, key, why))
            return false;
    }
    return true;
}

bool bindings_parse(const char *text, keycode out[KEYS_PER_CONTROL], struct problem *why)
{
    struct key_list list = {.count = 0};
    char words[INI_TEXT_SIZE], *rest = NULL;
    why->text[0] = '\0';
    if (strcasecmp(text, "none") != 0) {
        snprintf(words, sizeof words, "%s", text);
        for (char *word = strtok_r(words, " ", &rest); word; word = strtok_r(NULL, " ", &rest))
            if (!parse_word(&list, word, why))
                return false;
        if (list.count == 0) {
            problem_append(why, "no key is given: write none for none, semicolon for ; and hash for #");
            return false;
        }
    }
    memcpy(out, list.keys, sizeof list.keys);
    return true;
}
