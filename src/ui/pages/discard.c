/* The question before a new game takes the place of an unfinished run or a save point. */
#include "profile/recording.h"
#include "profile/save_point.h"
#include "ui/page.h"
#include "ui/runs.h"

enum { ROW_START };

/* An unfinished daily run is not in a new game's way. */
static const struct run_record *run_at_stake(const struct ui *ui)
{
    const struct run_record *record = ui_unfinished(ui);
    return record && record->table.day == 0 ? record : NULL;
}

static void start(struct ui *ui)
{
    if (ui_mode(ui)->guide.before_play && !ui_is_paused(ui))
        page_push(ui, &briefing_page);
    else
        ui_start_game(ui);
}

void page_start_new_game(struct ui *ui)
{
    if (ui->profile.has_save || run_at_stake(ui))
        page_push(ui, &discard_page);
    else
        start(ui);
}

static void open_discard(struct ui *ui)
{
    page_top(ui)->cursor.selected = ROW_BACK;
}

static void fill_discard(const struct ui *ui, struct menu *menu)
{
    menu_add(menu, ROW_BACK, "No, keep it", "A new game starts from the beginning.");
    menu_add(menu, ROW_START, "Yes, start again",
             !run_at_stake(ui) ? "The save point will be gone."
             : ui->profile.has_save
                 ? "The unfinished run and the save point will be gone. The score still counts."
                 : "It cannot be continued then. Its score so far still counts.");
}

static void choose_discard(struct ui *ui, int32_t id, int32_t direction)
{
    (void)id;
    (void)direction;
    if (run_at_stake(ui))
        unfinished_give_up(&ui->profile, *run_at_stake(ui));
    save_point_discard(&ui->profile);
    page_pop(ui);
    start(ui);
}

static void draw_discard(struct ui *ui, struct canvas *canvas)
{
    page_draw_sky(ui, canvas);
    page_draw_menu(ui, canvas, 0, canvas->rows - 2,
                   ui->profile.has_save ? "Discard the saved game?" : "Give up the unfinished run?");
    footer_draw(canvas, "Enter selects · Esc goes back", "");
}

const struct page discard_page = {
    .open = open_discard, .draw = draw_discard, .fill = fill_discard, .choose = choose_discard};
