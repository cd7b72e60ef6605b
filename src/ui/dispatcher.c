/* Hands input, ticks and the canvas to the page on top. */
#include "ui/dispatcher.h"

#include "input/layout.h"
#include "ui/far_view.h"
#include "ui/racing.h"
#include "ui/runs.h"

/* In a kiosk. Watching takes no keys, and a good run is long. */
enum { IDLE_MINUTES = 10, SPECTATORS_IDLE_MINUTES = 30 };
/* A terminal that has stopped is noticed within this time. */
enum { STALL_NOTICED_IN = 2500000 };

static const struct page *top(const struct ui *ui)
{
    return page_top(ui)->page;
}

static bool is_steered(const struct ui *ui)
{
    return top(ui)->is_steered && top(ui)->is_steered(ui);
}

static bool is_too_small(const struct ui *ui)
{
    return ui->columns < MIN_COLUMNS || ui->rows < MIN_ROWS;
}

void ui_set_size(struct ui *ui, int32_t columns, int32_t rows)
{
    ui->columns = columns;
    ui->rows = rows;
    if (is_too_small(ui))
        ui_interrupt(ui);
    /* A window that is too small ticks no game, so even a partner must wait. */
    if (is_too_small(ui) && ui->session.shared && ui->session.active)
        ui_pause(ui);
}

bool ui_may_fire_by_ctrl(const struct ui *ui)
{
    return ui->controller.expects_releases && is_steered(ui);
}

bool ui_wants_mouse(const struct ui *ui)
{
    return !top(ui)->frees_mouse;
}

void ui_interrupt(struct ui *ui)
{
    controller_release_all(&ui->controller);
    if (top(ui)->interrupt)
        top(ui)->interrupt(ui);
}

void ui_set_away(struct ui *ui, bool away)
{
    struct dispatcher *dispatcher = ui->dispatcher;
    const bool was_playing =
        dispatcher->steered_at != 0 && ui->now < dispatcher->steered_at + STALL_NOTICED_IN;
    dispatcher->is_blind = away && (dispatcher->is_blind || was_playing);
    ui->session.together.away = away;
}

static void follow_menu(struct ui *ui, struct menu_outcome outcome)
{
    const struct page *page = top(ui);
    if (outcome.chosen == NO_ROW) {
        if (outcome.moved)
            ui_cue(ui, SOUND_MENU_MOVE);
        return;
    }
    ui_cue(ui, outcome.chosen == ROW_BACK ? SOUND_MENU_BACK
               : outcome.direction != 0   ? SOUND_MENU_MOVE
                                          : SOUND_MENU_SELECT);
    if (outcome.chosen == ROW_EXIT)
        ui_ask_exit(ui);
    else if (outcome.chosen == ROW_BACK)
        page_pop(ui);
    else if (outcome.direction != 0 || !page->activate || !page->activate(ui, outcome.chosen))
        page->choose(ui, outcome.chosen, outcome.direction < 0 ? -1 : 1);
}

static void take_key(struct ui *ui, const struct key_event *key)
{
    const struct page *page = top(ui);
    if ((page->key && page->key(ui, key)) || key->stroke == STROKE_RELEASE || key->alt)
        return;
    const enum action action = ui_action_of(ui, key);
    const bool toggles = action == ACTION_MUSIC || action == ACTION_EFFECTS;
    struct menu menu;
    page_fill(ui, &menu);
    /* J, say, moves down only if the player has not made it the music's key. */
    if (menu.count > 0 && !(toggles && layout_arrow(layout_latin(key)) != K_NONE)) {
        const struct menu_outcome outcome = menu_key(&menu, &page_top(ui)->cursor, key);
        follow_menu(ui, outcome);
        if (outcome.moved || outcome.chosen != NO_ROW)
            return;
    }
    if (key->stroke != STROKE_PRESS)
        return;
    if (toggles) {
        ui_toggle_sound(ui, action);
    } else if (key->key == K_ESC ||
               (action == ACTION_PAUSE && (layout_latin(key) == 'q' || layout_is_unknown_shortcut(key)))) {
        ui_cue(ui, SOUND_MENU_BACK);
        (page->escape ? page->escape : page_pop)(ui);
    }
}

static void take_mouse(struct ui *ui, const struct mouse_event *mouse)
{
    const struct page *page = top(ui);
    if (page->mouse && page->mouse(ui, mouse))
        return;
    struct menu menu;
    page_fill(ui, &menu);
    if (menu.count > 0)
        follow_menu(ui, menu_mouse(&menu, &page_top(ui)->cursor, mouse));
}

/* Hovering counts only where it steers, since a game that is only hovered over soon ends. */
static bool is_activity(struct ui *ui, const struct input_event *event)
{
    const bool steers = is_steered(ui) && ui->settings.values[SETTING_MOUSE];
    return event->kind != INPUT_MOUSE || event->mouse.change != MOUSE_MOVE || steers;
}

/* What was pressed while the link was frozen arrives all at once, when a menu has taken the game's place. */
static bool is_meant_for_game(const struct ui *ui, const struct input_event *event)
{
    return ui->dispatcher->is_blind && !is_steered(ui) &&
           (event->kind != INPUT_KEY || action_is_button(ui_action_of(ui, &event->key)));
}

void ui_input(struct ui *ui, const struct input_event *event, int64_t now)
{
    ui->now = now;
    controller_notice(&ui->controller, event);
    if (event->kind == INPUT_FOCUS_OUT)
        ui_interrupt(ui);
    const bool is_players = event->kind == INPUT_KEY || event->kind == INPUT_MOUSE ||
                            (event->kind == INPUT_PASTE && top(ui)->paste);
    /* Nothing is chosen from a menu that cannot be seen, or after Exit. */
    if (!is_players || is_too_small(ui) || is_meant_for_game(ui, event) || ui->dispatcher->wants_exit)
        return;
    ui->last_input = now;
    if (is_activity(ui, event))
        ui->dispatcher->last_activity = now;
    if (event->kind == INPUT_KEY)
        take_key(ui, &event->key);
    else if (event->kind == INPUT_PASTE)
        top(ui)->paste(ui, event->paste);
    else if (ui->settings.values[SETTING_MOUSE])
        take_mouse(ui, &event->mouse);
}

bool ui_is_moving(const struct ui *ui)
{
    const struct page *page = top(ui);
    return page->tick && !(page->is_still && page->is_still(ui)) && !is_too_small(ui);
}

int32_t ui_speed(const struct ui *ui)
{
    return top(ui)->speed ? top(ui)->speed(ui) : FULL_SPEED;
}

bool ui_tick(struct ui *ui, int64_t now)
{
    ui->now = now;
    if (!ui_is_moving(ui))
        return false;
    struct open_page *open = page_top(ui);
    open->ticks = open->ticks % SECONDS(24 * 3600) + 1;
    if (is_steered(ui))
        ui->dispatcher->steered_at = now;
    open->page->tick(ui);
    ui_work_ahead(ui);
    return true;
}

size_t ui_descriptors(const struct ui *ui, struct pollfd watched[TOGETHER_DESCRIPTORS])
{
    return together_descriptors(&ui->session.together, watched);
}

static int32_t idle_limit_minutes(const struct ui *ui)
{
    return top(ui)->kind == PAGE_WATCHING ? SPECTATORS_IDLE_MINUTES : IDLE_MINUTES;
}

static int64_t idle_deadline(const struct ui *ui)
{
    return ui->launch.kiosk ? ui->dispatcher->last_activity + MILLISECONDS(60000) * idle_limit_minutes(ui)
                            : NEVER;
}

int64_t ui_deadline(const struct ui *ui)
{
    return sooner(sooner(sooner(idle_deadline(ui), far_view_deadline(ui)), notices_deadline(&ui->notices)),
                  sooner(profile_deadline(&ui->profile), together_deadline(&ui->session.together)));
}

bool ui_wake(struct ui *ui, int64_t now)
{
    if (now >= idle_deadline(ui)) {
        ui_ask_exit(ui);
        ui->dispatcher->idle_minutes = idle_limit_minutes(ui);
    }
    profile_poll(&ui->profile, now);
    return notices_update(&ui->notices, now);
}

void ui_draw(struct ui *ui, struct canvas *canvas)
{
    const struct rect whole = {0, 0, canvas->columns, canvas->rows};
    if (is_too_small(ui)) {
        char text[96];
        snprintf(text, sizeof text, "Too small. The window must be at least %dx%d, and is %dx%d.",
                 MIN_COLUMNS, MIN_ROWS, canvas->columns, canvas->rows);
        paragraph_draw(canvas, whole, INK_WHITE, INK_BLACK, text);
        return;
    }
    const struct page *page = top(ui);
    page->draw(ui, canvas);
    if (!page->draws_notices)
        notices_draw(&ui->notices, canvas, whole);
}
