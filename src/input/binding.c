#include "input/binding.h"

#include "input/layout.h"

static bool is_across(enum steering steering, keycode key)
{
    if (steering == STEERING_VERTICAL)
        return key == K_LEFT || key == K_RIGHT || key == 'a' || key == 'd';
    if (steering == STEERING_FREE)
        return false;
    return key == K_DOWN || key == 's' || (steering == STEERING_HORIZONTAL && (key == K_UP || key == 'w'));
}

static struct binding find_exactly(const struct keymap *keymap, enum steering steering, int32_t players,
                                   keycode key)
{
    const struct control *control = keymap_owner(keymap, key);
    if (key == K_ESC)
        return (struct binding){ACTION_PAUSE, 0};
    if (control != NULL && control->player < players)
        return (struct binding){control->action, control->player};
    if (control != NULL && action_steers(control->action))
        return (struct binding){control->action, 0};
    if (key == 'q')
        return (struct binding){ACTION_PAUSE, 0};
    return (struct binding){is_across(steering, key) ? ACTION_STOP : NO_ACTION, 0};
}

struct binding binding_find(const struct keymap *keymap, enum steering steering, int32_t players,
                            const struct key_event *event)
{
    const keycode latin = layout_latin(event);
    const keycode meanings[] = {event->key, latin, layout_arrow(latin)};
    struct binding binding = {NO_ACTION, 0};
    for (size_t i = 0; i < COUNT_OF(meanings) && binding.action == NO_ACTION; i++)
        binding = find_exactly(keymap, steering, players, meanings[i]);
    if (binding.action == NO_ACTION && layout_is_unknown_shortcut(event))
        binding.action = ACTION_PAUSE;
    return binding;
}
