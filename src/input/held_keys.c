#include "input/held_keys.h"

#include <string.h>

static void forget(struct held_keys *keys, size_t index)
{
    keys->count--;
    memmove(&keys->list[index], &keys->list[index + 1], (keys->count - index) * sizeof keys->list[0]);
}

void held_keys_strike(struct held_keys *keys, const struct key_event *event, struct binding binding)
{
    size_t index = 0;
    while (index < keys->count && keys->list[index].key != event->key)
        index++;
    const bool known = index < keys->count;
    if (event->stroke == STROKE_RELEASE) {
        if (known)
            keys->list[index].released = true;
        return;
    }
    if (known && event->stroke == STROKE_REPEAT && !keys->list[index].released)
        return;
    if (known || keys->count == MAX_HELD_KEYS)
        forget(keys, known ? index : 0);
    keys->list[keys->count++] = (struct held_key){.key = event->key, .binding = binding};
}

bool held_keys_any_down(const struct held_keys *keys)
{
    for (size_t i = 0; i < keys->count; i++)
        if (!keys->list[i].released)
            return true;
    return false;
}

static void hold(struct command *command, enum action action)
{
    static const enum action opposites[] = {[ACTION_LEFT] = ACTION_RIGHT,
                                            [ACTION_RIGHT] = ACTION_LEFT,
                                            [ACTION_UP] = ACTION_DOWN,
                                            [ACTION_DOWN] = ACTION_UP};
    command->held[action] = true;
    if (action_is_direction(action))
        command->held[opposites[action]] = false;
}

void held_keys_tick(struct held_keys *keys, struct command commands[MAX_PLAYERS])
{
    size_t kept = 0;
    for (size_t i = 0; i < keys->count; i++) {
        struct held_key key = keys->list[i];
        if (!key.released || !key.seen)
            hold(&commands[key.binding.player], key.binding.action);
        key.seen = true;
        if (!key.released)
            keys->list[kept++] = key;
    }
    keys->count = kept;
}
