#include "ui/state.h"

#include "input/layout.h"
#include "ui/multiplayer.h"
#include "ui/page.h"
#include "ui/pages/viewer.h"
#include "ui/runs.h"

/* In a kiosk. Watching takes no keys, and a good run is long. */
enum { IDLE_MINUTES = 10, WATCHERS_IDLE_MINUTES = 30 };

static struct table_id first_choice(const struct launch *launch, size_t index)
{
    const struct mode *mode = launch->modes.list[index];
    const bool offered = (int32_t)launch->setup.difficulty < mode_difficulty_count(mode);
    return (struct table_id){index, offered ? launch->setup.difficulty : DIFFICULTY_NORMAL,
                             clamp(launch->setup.players, 1, mode->max_players), 0};
}

void ui_open(struct ui *ui, bool has_mouse, int64_t now)
{
    const struct launch *launch = &ui->launch;
    ui->has_mouse = has_mouse;
    ui->now = ui->last_input = ui->last_activity = now;
    ui->columns = MIN_COLUMNS;
    ui->rows = MIN_ROWS;
    controller_init(&ui->controller);
    profile_open(&ui->profile, launch->modes);
    for (size_t i = 0; i < launch->modes.count; i++) {
        ui->choices[i] = first_choice(launch, i);
        if (launch->modes.list[i] == launch->mode)
            ui->mode = i;
    }
    if (launch->asks_name)
        page_go(ui, &name_page);
    else
        ui_open_first_page(ui);
}

void ui_open_first_page(struct ui *ui)
{
    const struct launch *launch = &ui->launch;
    if (launch->replay && viewer_open_play(ui, launch->replay))
        return;
    if (launch->demo)
        ui_start_demo(ui);
    else if (launch->lobby_request == LOBBY_REQUEST_HOST)
        multiplayer_host(ui, ui->mode);
    else if (launch->lobby_request != LOBBY_REQUEST_NONE)
        multiplayer_seek(
            ui,
            (struct search){.goal = launch->lobby_request == LOBBY_REQUEST_JOIN ? SEARCH_SEAT : SEARCH_WATCH,
                            .mode = launch->mode});
    else
        page_go(ui, launch->setup.daily != 0 ? &daily_page : launch->mode ? &game_menu_page : &title_page);
}

void ui_close(struct ui *ui)
{
    ui_keep_name(ui);
    ui_abandon(ui);
    profile_close(&ui->profile);
    recorder_close(&ui->recorder, &ui->session.play, &ui->notices.incoming);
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
        multiplayer_pause(ui);
}

bool ui_may_fire_by_ctrl(const struct ui *ui)
{
    return ui->controller.has_releases && ui->pages[ui->page_count - 1].page == &play_page;
}

void ui_interrupt(struct ui *ui)
{
    controller_release_all(&ui->controller);
    if (page_top(ui)->page == &play_page && !session_is_demo(&ui->session) && !ui->session.shared)
        multiplayer_pause(ui);
}

static void follow_menu(struct ui *ui, struct menu_outcome outcome)
{
    const struct page *page = page_top(ui)->page;
    if (outcome.chosen == NO_ROW) {
        if (outcome.moved)
            ui_cue(ui, SOUND_MENU_MOVE, 0);
        return;
    }
    ui_cue(ui,
           outcome.chosen == ROW_BACK ? SOUND_MENU_BACK
           : outcome.direction != 0   ? SOUND_MENU_MOVE
                                      : SOUND_MENU_SELECT,
           0);
    if (outcome.chosen == ROW_EXIT)
        ui->wants_exit = true;
    else if (outcome.chosen == ROW_BACK)
        page_pop(ui);
    else if (outcome.direction != 0 || !page->activate || !page->activate(ui, outcome.chosen))
        page->choose(ui, outcome.chosen, outcome.direction < 0 ? -1 : 1);
}

static void take_key(struct ui *ui, const struct key_event *key)
{
    const struct page *page = page_top(ui)->page;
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
    } else if (key->key == K_ESC || (layout_latin(key) == 'q' && action == ACTION_PAUSE)) {
        ui_cue(ui, SOUND_MENU_BACK, 0);
        (page->escape ? page->escape : page_pop)(ui);
    }
}

static void take_mouse(struct ui *ui, const struct mouse_event *mouse)
{
    const struct page *page = page_top(ui)->page;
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
    const bool steers = page_top(ui)->page == &play_page && !session_is_demo(&ui->session) &&
                        ui->settings.values[SETTING_MOUSE];
    return event->kind == INPUT_KEY || event->mouse.change != MOUSE_MOVE || steers;
}

void ui_input(struct ui *ui, const struct input_event *event, int64_t now)
{
    ui->now = now;
    if (event->kind == INPUT_KEYBOARD_FLAGS)
        controller_set_releases(&ui->controller, keyboard_flags_give_releases(event->keyboard_flags));
    if (event->kind == INPUT_FOCUS_OUT)
        ui_interrupt(ui);
    /* Nothing is chosen from a menu that cannot be seen, or after Exit. */
    if ((event->kind != INPUT_KEY && event->kind != INPUT_MOUSE) || is_too_small(ui) || ui->wants_exit)
        return;
    ui->last_input = now;
    if (is_activity(ui, event))
        ui->last_activity = now;
    if (event->kind == INPUT_KEY)
        take_key(ui, &event->key);
    else if (ui->settings.values[SETTING_MOUSE])
        take_mouse(ui, &event->mouse);
}

bool ui_is_moving(const struct ui *ui)
{
    const struct page *page = ui->pages[ui->page_count - 1].page;
    return page->tick && !(page->is_still && page->is_still(ui)) && !is_too_small(ui);
}

bool ui_tick(struct ui *ui, int64_t now)
{
    ui->now = now;
    if (!ui_is_moving(ui))
        return false;
    struct open_page *open = page_top(ui);
    open->ticks = open->ticks % SECONDS(24 * 3600) + 1;
    /* A guest's picture moves when the host's ticks arrive. */
    const struct session *session = &ui->session;
    const bool follows = open->page == &play_page && session->play.following && session->opening_ticks == 0 &&
                         session->countdown_ticks == 0;
    open->page->tick(ui);
    return !follows;
}

size_t ui_descriptors(const struct ui *ui, struct pollfd watched[TOGETHER_DESCRIPTORS])
{
    return together_descriptors(&ui->together, watched);
}

bool ui_serve_lobby(struct ui *ui, bool ready, int64_t now)
{
    ui->now = now;
    return multiplayer_serve(ui, ready);
}

static int32_t minutes_of_patience(const struct ui *ui)
{
    return ui->pages[0].page == &watch_page || ui->playback ? WATCHERS_IDLE_MINUTES : IDLE_MINUTES;
}

static int64_t end_of_patience(const struct ui *ui)
{
    return ui->launch.kiosk ? ui->last_activity + MILLISECONDS(60000) * minutes_of_patience(ui) : NEVER;
}

int64_t ui_deadline(const struct ui *ui)
{
    return sooner(sooner(end_of_patience(ui), notices_deadline(&ui->notices)),
                  sooner(write_queue_deadline(&ui->profile.writes), together_deadline(&ui->together)));
}

bool ui_wake(struct ui *ui, int64_t now)
{
    if (now >= end_of_patience(ui)) {
        ui->wants_exit = true;
        ui->idle_minutes = minutes_of_patience(ui);
    }
    write_queue_poll(&ui->profile.writes, now, &ui->notices.incoming);
    return notices_update(&ui->notices, now);
}

void ui_draw(struct ui *ui, struct canvas *canvas)
{
    const struct rect whole = {0, 0, canvas->columns, canvas->rows};
    if (is_too_small(ui)) {
        char text[96];
        snprintf(text, sizeof text, "Too small: more room, please. %dx%d is needed, and this is %dx%d.",
                 MIN_COLUMNS, MIN_ROWS, canvas->columns, canvas->rows);
        paragraph_draw(canvas, whole, INK_WHITE, INK_BLACK, text);
        return;
    }
    const struct page *page = page_top(ui)->page;
    page->draw(ui, canvas);
    /* In play they keep clear of the HUD. */
    if (page != &play_page)
        notices_draw(&ui->notices, canvas, whole);
}
