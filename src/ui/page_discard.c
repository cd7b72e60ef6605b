/* The question before a new game takes the place of an unfinished run or a save point. */
#include "keep/save_point.h"
#include "keep/sitting.h"
#include "ui/arcade_runs.h"
#include "ui/page.h"

enum { ROW_START };

/* An unfinished daily run is not in a new game's way. */
static const struct run_note *run_at_stake(const struct arcade *arcade)
{
    const struct run_note *note = arcade_unfinished(arcade);
    return note && note->table.day == 0 ? note : NULL;
}

static void start(struct arcade *arcade)
{
    if (arcade_mode(arcade)->guide.before_play && !arcade_is_paused(arcade))
        page_push(arcade, &briefing_page);
    else
        arcade_start_game(arcade);
}

void page_start_new_game(struct arcade *arcade)
{
    if (arcade->records.has_save || run_at_stake(arcade))
        page_push(arcade, &discard_page);
    else
        start(arcade);
}

static void open_discard(struct arcade *arcade)
{
    page_top(arcade)->cursor.selected = ROW_BACK;
}

static void fill_discard(const struct arcade *arcade, struct menu *menu)
{
    menu_add(menu, ROW_BACK, "No, keep it", "A new game starts from the beginning.");
    menu_add(menu, ROW_START, "Yes, start again",
             !run_at_stake(arcade) ? "The save point will be gone."
             : arcade->records.has_save
                 ? "The unfinished run and the save point will be gone. The score still counts."
                 : "It cannot be continued then. Its score so far still counts.");
}

static void choose_discard(struct arcade *arcade, int32_t id, int32_t direction)
{
    (void)id;
    (void)direction;
    if (run_at_stake(arcade))
        unfinished_give_up(&arcade->records, *run_at_stake(arcade));
    save_point_discard(&arcade->records);
    page_pop(arcade);
    start(arcade);
}

static void draw_discard(struct arcade *arcade, struct canvas *canvas)
{
    page_draw_sky(arcade, canvas);
    page_draw_menu(arcade, canvas, 0, canvas->rows - 2,
                   arcade->records.has_save ? "Discard the saved game?" : "Give up the unfinished run?");
    footer_draw(canvas, "Enter selects · Esc goes back", "");
}

const struct page discard_page = {
    .open = open_discard, .draw = draw_discard, .fill = fill_discard, .choose = choose_discard};
