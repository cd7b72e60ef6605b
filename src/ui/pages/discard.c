/* The question before a new game takes the place of an unfinished run or a save point. */
#include "profile/save_point.h"
#include "profile/unfinished.h"
#include "ui/runs.h"

enum { ROW_START };

/* What a new run would cost. A daily run and an ordinary one are never in each other's way. */
struct stakes {
    bool daily;
    bool paused_run, stored_run, save;
    struct run_record record; /* of the stored run */
    void (*start_race)(struct ui *ui);
};

static const struct page discard_page;

static struct stakes stakes_of(const struct ui *ui, bool daily)
{
    const struct session *session = &ui->session;
    const int32_t day = daily ? ui_daily_day(ui) : 0;
    struct stakes stakes = {.daily = daily};
    const struct setup setup = daily ? ui_daily_setup(ui) : ui_chosen_setup(ui);
    if (session_would_be_practice(session, ui_mode(ui), &setup))
        return stakes;
    const struct run_record *record = (daily ? unfinished_daily : unfinished_run)(&ui->profile, ui->mode);
    stakes.paused_run = ui_is_paused(ui) && session->table.day == day && play_counts(&session->play) &&
                        session->play.progress.at > 0;
    stakes.stored_run = !stakes.paused_run && record && record->table.day == day;
    if (stakes.stored_run)
        stakes.record = *record;
    stakes.save = !daily && ui->profile.has_save;
    return stakes;
}

static void start(struct ui *ui, bool daily, bool was_paused)
{
    if (daily)
        ui_start_daily(ui);
    else if (ui_mode(ui)->guide.before_play && !was_paused)
        ui_show_guide(ui, ui_start_game);
    else
        ui_start_game(ui);
}

static void ask_or_start(struct ui *ui, bool daily)
{
    const struct stakes stakes = stakes_of(ui, daily);
    if (!stakes.paused_run && !stakes.stored_run && !stakes.save) {
        start(ui, daily, ui_is_paused(ui));
        return;
    }
    struct stakes *state = page_push(ui, &discard_page);
    if (state)
        *state = stakes;
}

void page_start_new_game(struct ui *ui)
{
    ask_or_start(ui, false);
}

void page_start_daily(struct ui *ui)
{
    ask_or_start(ui, true);
}

/* An unfinished run stays, to be continued after the race. */
void page_start_race(struct ui *ui, struct setup setup, bool again, void (*start_race)(struct ui *ui))
{
    struct stakes stakes = {.start_race = start_race};
    save_point_find(&ui->profile, ui_mode(ui));
    stakes.save = ui->profile.has_save && !session_would_be_practice(&ui->session, ui_mode(ui), &setup);
    stakes.paused_run =
        again && ui_is_paused(ui) && play_counts(&ui->session.play) && ui->session.play.progress.at > 0;
    if (!stakes.save && !stakes.paused_run) {
        start_race(ui);
        return;
    }
    /* The page that was open may have been another game's. */
    if (!again)
        page_go(ui, &game_menu_page);
    struct stakes *state = page_push(ui, &discard_page);
    if (state)
        *state = stakes;
}

static void open_discard(struct ui *ui)
{
    page_top(ui)->cursor.selected = ROW_BACK;
}

static void fill_discard(const struct ui *ui, struct menu *menu)
{
    const struct stakes *stakes = page_state(ui);
    menu_add(menu, ROW_BACK, "No, keep it", "Go back, and lose nothing.");
    menu_add(menu, ROW_START, "Yes, start again",
             !stakes->paused_run && !stakes->stored_run ? "The save point will be deleted."
             : stakes->save ? "The unfinished run and the save point will be deleted. The score still counts."
                            : "You cannot continue it later. Its score so far still counts.");
}

static void choose_discard(struct ui *ui, int32_t id, int32_t direction)
{
    (void)id;
    (void)direction;
    const struct stakes stakes = *(struct stakes *)page_state(ui);
    const bool was_paused = ui_is_paused(ui);
    if (stakes.paused_run)
        session_give_up(&ui->session);
    if (stakes.stored_run)
        unfinished_give_up(&ui->profile, stakes.record);
    if (stakes.save)
        save_point_discard(&ui->profile);
    page_pop(ui);
    if (stakes.start_race)
        stakes.start_race(ui);
    else
        start(ui, stakes.daily, was_paused);
}

static void draw_discard(struct ui *ui, struct canvas *canvas)
{
    const struct stakes *stakes = page_state(ui);
    page_draw_sky(ui, canvas);
    page_draw_menu(ui, canvas, 0, canvas->rows - 2,
                   stakes->save ? "Discard the saved game?" : "Give up the unfinished run?");
    footer_draw(canvas, "Enter selects · Esc goes back", "");
}

static const struct page discard_page = {
    .state_size = sizeof(struct stakes),
    .open = open_discard,
    .draw = draw_discard,
    .fill = fill_discard,
    .choose = choose_discard,
};
