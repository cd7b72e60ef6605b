/* Rebinding a game's keys, by pressing them. */
#include "input/layout.h"
#include "profile/preferences.h"
#include "store/bindings.h"
#include "ui/pages/pages.h"

#include <string.h>

/* The controls' ids are their places in the keymap. */
enum { ROW_GAME = MAX_CONTROLS, ROW_RESET };

struct key_capture {
    bool waiting, adding;
    struct mode_list modes;
    size_t mode;
    struct keymap *keymaps;
    struct profile *keeper; /* or NULL */
    struct problem message;
};

static void fill_keys(const struct ui *ui, struct menu *menu)
{
    const struct key_capture *capture = page_state(ui);
    const struct keymap *keymap = &capture->keymaps[capture->mode];
    const int32_t selected = page_top(ui)->cursor.selected;
    char text[64];
    snprintf(text, sizeof text, "%-16s", capture->modes.list[capture->mode]->title);
    menu_row_set_value(menu_add(menu, ROW_GAME, "Game", "Each game has its own keys."), text, true);
    for (int32_t i = 0; i < (int32_t)keymap->count; i++) {
        const struct control *control = &keymap->controls[i];
        snprintf(text, sizeof text, "%s%s", control->player > 0 ? "P2 " : "", control->label);
        struct menu_row *row =
            menu_add(menu, i, text, "Enter sets its key · Right adds another · Backspace clears");
        keys_describe(control, true, text, sizeof text);
        menu_row_set_value(row,
                           capture->waiting && i == selected ? "Press a key"
                           : text[0] != '\0'                 ? text
                                                             : "none",
                           false);
        row->apart = i == 0;
    }
    menu_add(menu, ROW_RESET, "Reset to defaults", NULL)->apart = true;
    menu_add(menu, ROW_BACK, "Back", NULL);
}

static void choose_in_keys(struct ui *ui, int32_t id, int32_t direction)
{
    struct key_capture *capture = page_state(ui);
    const struct mode *mode = capture->modes.list[capture->mode];
    struct keymap *keymap = &capture->keymaps[capture->mode];
    capture->message.text[0] = '\0';
    if (id == ROW_GAME)
        capture->mode = (size_t)wrap((int32_t)capture->mode + direction, (int32_t)capture->modes.count);
    else if (id != ROW_RESET)
        capture->waiting = true;
    else
        *keymap = keymap_defaults(mode);
    if (id == ROW_RESET && capture->keeper)
        preferences_reset_keys(capture->keeper, capture->mode);
}

/* K_NONE clears the control. When it is full, an added key replaces the last. */
static void bind_key(struct ui *ui, size_t index, keycode key)
{
    struct key_capture *capture = page_state(ui);
    struct keymap *keymap = &capture->keymaps[capture->mode];
    keycode keys[KEYS_PER_CONTROL] = {K_NONE};
    size_t place = 0;
    if (capture->adding)
        memcpy(keys, keymap->controls[index].keys, sizeof keys);
    while (place < KEYS_PER_CONTROL - 1 && keys[place] != K_NONE && keys[place] != key)
        place++;
    keys[place] = key;
    const bool bound = bindings_set(keymap, index, keys, &capture->message);
    ui_cue(ui, bound ? SOUND_MENU_SELECT : SOUND_REFUSE);
    if (bound && capture->keeper)
        preferences_save_keys(capture->keeper, capture->mode, keymap, index);
}

static bool keys_key(struct ui *ui, const struct key_event *key)
{
    struct key_capture *capture = page_state(ui);
    const int32_t selected = page_top(ui)->cursor.selected;
    if (key->stroke != STROKE_PRESS || key->key == K_NONE)
        return capture->waiting;
    capture->message.text[0] = '\0';
    if (capture->waiting) {
        if (key->key != K_ESC)
            bind_key(ui, (size_t)selected, key->key);
        capture->waiting = capture->adding = false;
    } else if (selected < ROW_GAME && layout_menu_key(key) == K_RIGHT) {
        capture->waiting = capture->adding = true;
    } else if (selected < ROW_GAME && (key->key == K_BACKSPACE || key->key == K_DELETE)) {
        bind_key(ui, (size_t)selected, K_NONE);
    } else {
        return false;
    }
    return true;
}

static bool keys_mouse(struct ui *ui, const struct mouse_event *mouse)
{
    struct key_capture *capture = page_state(ui);
    const bool waiting = capture->waiting;
    if (mouse->change == MOUSE_PRESS)
        capture->waiting = capture->adding = false;
    return waiting;
}

static void draw_keys(struct ui *ui, struct canvas *canvas)
{
    struct key_capture *capture = page_state(ui);
    page_draw_sky(ui, canvas);
    page_draw_menu(ui, canvas, 0, canvas->rows - 3, "KEYS");
    caption_draw(canvas, canvas->rows - 2, INK_SALMON, capture->message.text);
    footer_draw(canvas, capture->waiting ? "Press the new key · Esc cancels" : "Esc goes back", "");
}

static const struct page keys_page = {
    .state_size = sizeof(struct key_capture),
    .draw = draw_keys,
    .key = keys_key,
    .mouse = keys_mouse,
    .fill = fill_keys,
    .choose = choose_in_keys,
};

void page_bind_keys(struct ui *ui, struct mode_list modes, size_t mode, struct keymap *keymaps,
                    struct profile *keeper)
{
    struct key_capture *capture = page_push(ui, &keys_page);
    if (capture)
        *capture = (struct key_capture){.modes = modes, .mode = mode, .keymaps = keymaps, .keeper = keeper};
    page_top(ui)->cursor.selected = ROW_GAME;
}
