#include "ui/hud/hints.h"

#include "base/text.h"
#include "store/settings.h"

#include <stdio.h>
#include <string.h>

static void append(char *text, size_t size, const char *between, const char *more)
{
    if (text[0] != '\0')
        text_copy_printable(text + strlen(text), size - strlen(text), between);
    text_copy_printable(text + strlen(text), size - strlen(text), more);
}

/* Only a terminal that reports releases reports a modifier by itself. */
static bool is_usable(keycode key, bool has_releases)
{
    return key != K_NONE && (has_releases || key < K_LEFT_CTRL);
}

static keycode usable_key(const struct control *control, bool has_releases, size_t which)
{
    for (size_t k = 0; k < KEYS_PER_CONTROL; k++)
        if (is_usable(control->keys[k], has_releases) && which-- == 0)
            return control->keys[k];
    return K_NONE;
}

void keys_describe(const struct control *control, bool has_releases, char *out, size_t size)
{
    out[0] = '\0';
    for (size_t k = 0; usable_key(control, has_releases, k) != K_NONE; k++)
        append(out, size, ", ", key_label(usable_key(control, has_releases, k)).text);
}

static struct hint *add_hint(struct hints *hints, int32_t player, const char *keys, const char *use)
{
    struct hint *hint = &hints->list[hints->count];
    snprintf(hint->keys, sizeof hint->keys, "%s", keys);
    snprintf(hint->use, sizeof hint->use, "%s%s", player > 0 ? "P2 " : "", use);
    hint->starts_line = false;
    hints->count += keys[0] != '\0';
    return hint;
}

/* The directions as one: "Left/Right", then the spare keys likewise. */
static void describe_movement(const struct hint_source *source, int32_t player, size_t sets, char *out,
                              size_t size)
{
    static const enum action order[] = {ACTION_UP, ACTION_LEFT, ACTION_DOWN, ACTION_RIGHT};
    for (size_t set = 0; set < sets; set++) {
        char keys[HINT_KEYS_SIZE] = "";
        for (size_t i = 0; i < COUNT_OF(order); i++) {
            const struct control *control = keymap_control(source->keymap, player, order[i]);
            const keycode key = control ? usable_key(control, source->controller->has_releases, set) : K_NONE;
            if (key != K_NONE && steering_moves_by(source->mode->controls.steering, order[i]))
                append(keys, sizeof keys, "/", key_label(key).text);
        }
        if (keys[0] != '\0')
            append(out, size, ", ", strcmp(keys, "Up/Left/Down/Right") == 0 ? "Arrows" : keys);
    }
}

/*
 * Before a game begins, this predicts the answer. A terminal that promises releases usually sends one for the
 * key that starts the game, and that switches autofire off.
 */
static bool fires_by_itself(const struct hint_source *source)
{
    const struct controls *controls = &source->mode->controls;
    const int32_t setting = source->settings[SETTING_AUTOFIRE];
    if (source->controller->controls == controls)
        return controller_autofire(source->controller);
    return setting == SWITCH_AUTO ? !source->controller->expects_releases && !controls->limited_ammunition
                                  : setting == SWITCH_ON;
}

/* A nudge or a step ends by itself. */
static bool needs_stop_key(const struct hint_source *source)
{
    const int32_t movement = source->settings[SETTING_MOVEMENT];
    return !source->controller->has_releases &&
           (movement == CHOICE_MOVEMENT_GLIDE || (movement == CHOICE_MOVEMENT_NUDGE && source->players > 1));
}

static void add_control(const struct hint_source *source, const struct control *control,
                        enum hint_detail detail, struct hints *out)
{
    const bool releases = source->controller->has_releases;
    const bool brief = detail != HINTS_FULL;
    const bool autofire = fires_by_itself(source);
    if (brief && autofire && control->action == ACTION_FIRE) {
        if (source->players == 1 && detail != HINTS_FEWEST)
            add_hint(out, 0, "Gun", "fires by itself");
        return;
    }
    if (steering_moves_by(source->mode->controls.steering, control->action) ||
        (control->action == ACTION_STOP && !needs_stop_key(source)) ||
        (detail == HINTS_FEWEST &&
         (control->action == ACTION_AUTOFIRE || control->action == ACTION_SKILL2)) ||
        (brief && (control->action == ACTION_MUSIC || control->action == ACTION_EFFECTS)))
        return;
    char keys[HINT_KEYS_SIZE] = "";
    if (control->action == ACTION_PAUSE)
        append(keys, sizeof keys, "", "Esc");
    for (size_t k = 0; usable_key(control, releases, k) != K_NONE; k++) {
        const keycode key = usable_key(control, releases, k);
        /* Left Ctrl is not suggested as a spare key: with an arrow, it switches desktops on macOS. */
        if (keys[0] == '\0' || (!brief && key != K_LEFT_CTRL))
            append(keys, sizeof keys, ", ", key_label(key).text);
    }
    struct hint *hint = add_hint(out, control->player, keys, control->label);
    if (brief && control->action == ACTION_AUTOFIRE)
        append(hint->use, sizeof hint->use, " ", autofire ? "on" : "off");
}

/* In a terminal of their own, player 2 has player 1's keys, but not always player 1's skills. */
static bool is_of_use(const struct hint_source *source, const struct control *control)
{
    return source->seat == 0 || control->action < ACTION_SKILL1 || control->action > ACTION_SKILL3 ||
           keymap_control(source->keymap, source->seat, control->action) != NULL;
}

void hints_gather(const struct hint_source *source, enum hint_detail detail, struct hints *out)
{
    const struct keymap *keymap = source->keymap;
    const enum pointer_use pointer = source->mode->controls.pointer;
    out->count = 0;
    for (int32_t player = 0; player < source->players; player++) {
        char keys[HINT_KEYS_SIZE] = "";
        describe_movement(source, player, detail == HINTS_FULL ? 2 : 1, keys, sizeof keys);
        if (detail == HINTS_FULL && source->players == 1)
            describe_movement(source, 1, 1, keys, sizeof keys);
        add_hint(out, player, keys, player == 0 && source->players > 1 ? "P1 Move" : "Move")->starts_line =
            true;
        const bool mouse = player == 0 && source->settings[SETTING_MOUSE] && source->has_mouse;
        if (mouse && pointer == POINTER_ON_SWEEP)
            add_hint(out, player, "Mouse", "Steer");
        for (const struct control *control = keymap->controls; control < keymap->controls + keymap->count;
             control++)
            if (control->player == player && control->action < ACTION_AUTOFIRE && is_of_use(source, control))
                add_control(source, control, detail, out);
        if (mouse && pointer == POINTER_ON_CLICK && detail == HINTS_FULL)
            add_hint(out, player, "Click", "Steer by mouse");
    }
    const size_t first_shared = out->count;
    for (const struct control *control = keymap->controls; control < keymap->controls + keymap->count;
         control++)
        if (control->action >= ACTION_AUTOFIRE && detail != HINTS_OF_PLAY)
            add_control(source, control, detail, out);
    if (source->players > 1 && out->count > first_shared)
        out->list[first_shared].starts_line = true;
}
