#include "ui/arcade.h"

#include "input/layout.h"
#include "ui/arcade_runs.h"
#include "ui/company.h"
#include "ui/page.h"
#include "ui/viewer.h"

/* In a kiosk. Watching takes no keys, and a good run is long. */
enum { IDLE_MINUTES = 10, WATCHERS_IDLE_MINUTES = 30 };

static struct table_id first_choice(const struct launch *launch, size_t index)
{
    const struct mode *mode = launch->modes.list[index];
    const bool offered = (int32_t)launch->setup.difficulty < mode_difficulty_count(mode);
    return (struct table_id){index, offered ? launch->setup.difficulty : DIFFICULTY_NORMAL,
                             clamp(launch->setup.players, 1, mode->max_players), 0};
}

void arcade_open(struct arcade *arcade, bool has_mouse, int64_t now)
{
    const struct launch *launch = &arcade->launch;
    arcade->has_mouse = has_mouse;
    arcade->now = arcade->last_input = arcade->last_deed = now;
    arcade->columns = MIN_COLUMNS;
    arcade->rows = MIN_ROWS;
    controller_init(&arcade->controller);
    records_open(&arcade->records, launch->modes);
    for (size_t i = 0; i < launch->modes.count; i++) {
        arcade->choices[i] = first_choice(launch, i);
        if (launch->modes.list[i] == launch->mode)
            arcade->mode = i;
    }
    if (launch->asks_name)
        page_go(arcade, &name_page);
    else
        arcade_go_in(arcade);
}

void arcade_go_in(struct arcade *arcade)
{
    const struct launch *launch = &arcade->launch;
    if (launch->replay && viewer_open_play(arcade, launch->replay))
        return;
    if (launch->demo)
        arcade_start_demo(arcade);
    else if (launch->errand == ERRAND_HOST)
        company_host(arcade, arcade->mode);
    else if (launch->errand != ERRAND_NONE)
        company_seek(arcade,
                     (struct search){.quest = launch->errand == ERRAND_JOIN ? QUEST_SEAT : QUEST_WATCH,
                                     .mode = launch->mode});
    else
        page_go(arcade, launch->setup.daily != 0 ? &daily_page
                        : launch->mode           ? &game_menu_page
                                                 : &title_page);
}

void arcade_close(struct arcade *arcade)
{
    arcade_keep_name(arcade);
    arcade_abandon(arcade);
    records_close(&arcade->records);
    recorder_close(&arcade->recorder, &arcade->session.play, &arcade->notices.incoming);
}

static bool is_too_small(const struct arcade *arcade)
{
    return arcade->columns < MIN_COLUMNS || arcade->rows < MIN_ROWS;
}

void arcade_set_size(struct arcade *arcade, int32_t columns, int32_t rows)
{
    arcade->columns = columns;
    arcade->rows = rows;
    if (is_too_small(arcade))
        arcade_interrupt(arcade);
    /* A window that is too small ticks no game, so even a partner must wait. */
    if (is_too_small(arcade) && arcade->session.shared && arcade->session.active)
        company_pause(arcade);
}

bool arcade_may_fire_by_ctrl(const struct arcade *arcade)
{
    return arcade->controller.has_releases && arcade->pages[arcade->page_count - 1].page == &play_page;
}

void arcade_interrupt(struct arcade *arcade)
{
    controller_release_all(&arcade->controller);
    if (page_top(arcade)->page == &play_page && !session_is_demo(&arcade->session) && !arcade->session.shared)
        company_pause(arcade);
}

static void follow_menu(struct arcade *arcade, struct menu_outcome outcome)
{
    const struct page *page = page_top(arcade)->page;
    if (outcome.chosen == NO_ROW) {
        if (outcome.moved)
            arcade_cue(arcade, SOUND_MENU_MOVE, 0);
        return;
    }
    arcade_cue(arcade,
               outcome.chosen == ROW_BACK ? SOUND_MENU_BACK
               : outcome.direction != 0   ? SOUND_MENU_MOVE
                                          : SOUND_MENU_SELECT,
               0);
    if (outcome.chosen == ROW_EXIT)
        arcade->wants_exit = true;
    else if (outcome.chosen == ROW_BACK)
        page_pop(arcade);
    else if (outcome.direction != 0 || !page->activate || !page->activate(arcade, outcome.chosen))
        page->choose(arcade, outcome.chosen, outcome.direction < 0 ? -1 : 1);
}

static void take_key(struct arcade *arcade, const struct key_event *key)
{
    const struct page *page = page_top(arcade)->page;
    if ((page->key && page->key(arcade, key)) || key->stroke == STROKE_RELEASE || key->alt)
        return;
    const enum action action = arcade_action_of(arcade, key);
    const bool toggles = action == ACTION_MUSIC || action == ACTION_EFFECTS;
    struct menu menu;
    page_fill(arcade, &menu);
    /* J, say, moves down only if the player has not made it the music's key. */
    if (menu.count > 0 && !(toggles && layout_arrow(layout_latin(key)) != K_NONE)) {
        const struct menu_outcome outcome = menu_key(&menu, &page_top(arcade)->cursor, key);
        follow_menu(arcade, outcome);
        if (outcome.moved || outcome.chosen != NO_ROW)
            return;
    }
    if (key->stroke != STROKE_PRESS)
        return;
    if (toggles) {
        arcade_toggle_sound(arcade, action);
    } else if (key->key == K_ESC || (layout_latin(key) == 'q' && action == ACTION_PAUSE)) {
        arcade_cue(arcade, SOUND_MENU_BACK, 0);
        (page->escape ? page->escape : page_pop)(arcade);
    }
}

static void take_mouse(struct arcade *arcade, const struct mouse_event *mouse)
{
    const struct page *page = page_top(arcade)->page;
    if (page->mouse && page->mouse(arcade, mouse))
        return;
    struct menu menu;
    page_fill(arcade, &menu);
    if (menu.count > 0)
        follow_menu(arcade, menu_mouse(&menu, &page_top(arcade)->cursor, mouse));
}

/* Hovering counts only where it steers, since a game that is only hovered over soon ends. */
static bool is_deed(struct arcade *arcade, const struct input_event *event)
{
    const bool steers = page_top(arcade)->page == &play_page && !session_is_demo(&arcade->session) &&
                        arcade->settings.values[SETTING_MOUSE];
    return event->kind == INPUT_KEY || event->mouse.change != MOUSE_MOVE || steers;
}

void arcade_input(struct arcade *arcade, const struct input_event *event, int64_t now)
{
    arcade->now = now;
    if (event->kind == INPUT_KEYBOARD_FLAGS)
        controller_set_releases(&arcade->controller, keyboard_flags_give_releases(event->keyboard_flags));
    if (event->kind == INPUT_FOCUS_OUT)
        arcade_interrupt(arcade);
    /* Nothing is chosen from a menu that cannot be seen, or after Exit. */
    if ((event->kind != INPUT_KEY && event->kind != INPUT_MOUSE) || is_too_small(arcade) ||
        arcade->wants_exit)
        return;
    arcade->last_input = now;
    if (is_deed(arcade, event))
        arcade->last_deed = now;
    if (event->kind == INPUT_KEY)
        take_key(arcade, &event->key);
    else if (arcade->settings.values[SETTING_MOUSE])
        take_mouse(arcade, &event->mouse);
}

bool arcade_is_moving(const struct arcade *arcade)
{
    const struct page *page = arcade->pages[arcade->page_count - 1].page;
    return page->tick && !(page->is_still && page->is_still(arcade)) && !is_too_small(arcade);
}

bool arcade_tick(struct arcade *arcade, int64_t now)
{
    arcade->now = now;
    if (!arcade_is_moving(arcade))
        return false;
    struct open_page *open = page_top(arcade);
    open->ticks = open->ticks % SECONDS(24 * 3600) + 1;
    /* A guest's picture moves when the host's ticks arrive. */
    const struct session *session = &arcade->session;
    const bool follows = open->page == &play_page && session->play.following && session->opening_ticks == 0 &&
                         session->countdown_ticks == 0;
    open->page->tick(arcade);
    return !follows;
}

size_t arcade_descriptors(const struct arcade *arcade, struct pollfd watched[TOGETHER_DESCRIPTORS])
{
    return together_descriptors(&arcade->together, watched);
}

bool arcade_meet(struct arcade *arcade, bool ready, int64_t now)
{
    arcade->now = now;
    return company_serve(arcade, ready);
}

static int32_t minutes_of_patience(const struct arcade *arcade)
{
    return arcade->pages[0].page == &watch_page || arcade->deck ? WATCHERS_IDLE_MINUTES : IDLE_MINUTES;
}

static int64_t end_of_patience(const struct arcade *arcade)
{
    return arcade->launch.kiosk ? arcade->last_deed + MILLISECONDS(60000) * minutes_of_patience(arcade)
                                : NEVER;
}

int64_t arcade_deadline(const struct arcade *arcade)
{
    return sooner(sooner(end_of_patience(arcade), notices_deadline(&arcade->notices)),
                  sooner(scribe_deadline(&arcade->records.scribe), together_deadline(&arcade->together)));
}

bool arcade_wake(struct arcade *arcade, int64_t now)
{
    if (now >= end_of_patience(arcade)) {
        arcade->wants_exit = true;
        arcade->idle_minutes = minutes_of_patience(arcade);
    }
    scribe_poll(&arcade->records.scribe, now, &arcade->notices.incoming);
    return notices_update(&arcade->notices, now);
}

void arcade_draw(struct arcade *arcade, struct canvas *canvas)
{
    const struct rect whole = {0, 0, canvas->columns, canvas->rows};
    if (is_too_small(arcade)) {
        char text[96];
        snprintf(text, sizeof text, "Too small: more room, please. %dx%d is needed, and this is %dx%d.",
                 MIN_COLUMNS, MIN_ROWS, canvas->columns, canvas->rows);
        paragraph_draw(canvas, whole, INK_WHITE, INK_BLACK, text);
        return;
    }
    const struct page *page = page_top(arcade)->page;
    page->draw(arcade, canvas);
    /* In play they keep clear of the HUD. */
    if (page != &play_page)
        notices_draw(&arcade->notices, canvas, whole);
}
