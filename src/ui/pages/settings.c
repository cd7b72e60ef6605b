/* Settings, listed from their table. A change applies and is written at once. */
#include "profile/naming.h"
#include "ui/state.h"
#include "ui/widgets/samples.h"

#include <string.h>

enum { ROW_KEYS = SETTING_COUNT, ROW_NAME };

static void fill_settings(const struct ui *ui, struct menu *menu)
{
    const char *section = "";
    for (enum setting_id id = 0; id < SETTING_COUNT; id++) {
        const struct setting *setting = setting_describe(id);
        if (!setting->label)
            continue;
        const int32_t value = ui->settings.values[id];
        if (profile_is_public(&ui->profile) && id <= SETTING_EFFECTS_VOLUME)
            continue;
        struct menu_row *row = menu_add(menu, (int32_t)id, setting->label, setting->help);
        menu_row_set_value(row, setting->zero_is_off && value == 0 ? "none" : setting_format(id, value).text,
                           true);
        row->apart = strcmp(section, setting->section) != 0;
        section = setting->section;
    }
    menu_add(menu, ROW_KEYS, "Keys", "Change any key of any game.");
    /* A partner knows the name that the game began with. */
    if ((profile_is_public(&ui->profile) || ui->far) && !(ui->session.shared && ui->session.active))
        menu_row_set_value(
            menu_add(menu, ROW_NAME, "Name", "What the other players see. Old scores keep the old one."),
            naming_offered(&ui->profile, 0).text, false);
    menu_add(menu, ROW_BACK, "Back", NULL)->apart = true;
}

static void choose_in_settings(struct ui *ui, int32_t id, int32_t direction)
{
    if (id == ROW_KEYS)
        page_bind_keys(ui, ui->launch.modes, ui->mode, ui->settings.keymaps,
                       ui_keeps_settings(ui) ? &ui->profile : NULL);
    else if (id == ROW_NAME)
        page_ask_name(ui, &ui->profile, NULL);
    else
        ui_step_setting(ui, (enum setting_id)id, direction);
}

static void draw_samples(struct ui *ui, struct canvas *canvas, struct rect box)
{
    const struct menu_cursor *cursor = &page_top(ui)->cursor;
    struct menu menu;
    page_fill(ui, &menu);
    const int32_t line = cursor->lines[menu_selected(&menu, cursor) - menu.rows];
    samples_draw(canvas, SPRITE_CLASSIC_BEE, box, cursor->area.y + line - cursor->scroll);
}

static void draw_settings(struct ui *ui, struct canvas *canvas)
{
    page_draw_sky(ui, canvas);
    const int32_t top =
        canvas->rows >= 36 ? 2 + heading_draw(canvas, 2, canvas->rows / 6, INK_SKY, "Settings") : 0;
    const struct rect box = page_draw_menu(ui, canvas, top, canvas->rows - 3, "SETTINGS");
    if (page_top(ui)->cursor.selected == SETTING_GLYPHS)
        draw_samples(ui, canvas, box);
    if (ui->no_sound)
        caption_draw(canvas, canvas->rows - 2, INK_SALMON, ui->no_sound);
    if (ui_keeps_settings(ui))
        footer_draw(canvas, "Left and Right change · Esc goes back", "");
    else
        footer_draw(canvas, "Left and Right change (not saved after you quit) · Esc goes back",
                    "Changes are not saved · Esc goes back");
}

const struct page settings_page = {
    .draw = draw_settings, .fill = fill_settings, .choose = choose_in_settings};
