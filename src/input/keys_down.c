#include "input/keys_down.h"

/* No system waits longer before a key's first repeat. */
#define LONGEST_SILENCE MILLISECONDS(2000)

/* The key's own place in the list, or else the one that has been silent for longest. */
static struct key_down *place_for(struct keys_down *keys, keycode key)
{
    struct key_down *stalest = keys->list;
    for (struct key_down *place = keys->list; place < keys->list + MAX_KEYS_DOWN; place++) {
        if (place->key == key)
            return place;
        if (place->until < stalest->until)
            stalest = place;
    }
    return stalest;
}

enum stroke keys_down_strike(struct keys_down *keys, const struct key_event *event, int64_t now)
{
    if (event->key == K_NONE)
        return event->stroke;
    struct key_down *place = place_for(keys, event->key);
    if (event->stroke == STROKE_RELEASE) {
        keys->has_seen_release = true;
        *place = (struct key_down){.key = K_NONE};
        return STROKE_RELEASE;
    }
    const bool is_down = keys->has_seen_release && place->key == event->key && now < place->until;
    *place = (struct key_down){event->key, now + LONGEST_SILENCE};
    return is_down ? STROKE_REPEAT : event->stroke;
}

void keys_down_clear(struct keys_down *keys)
{
    *keys = (struct keys_down){.has_seen_release = keys->has_seen_release};
}
