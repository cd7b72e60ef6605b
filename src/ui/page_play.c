/* A game being played. */
#include "ui/arcade_runs.h"
#include "ui/company.h"
#include "ui/medal_view.h"
#include "ui/opening.h"
#include "ui/page.h"
#include "ui/play_view.h"

enum { TICKS_PER_COUNT = 24 };

static void open_play(struct arcade *arcade)
{
    arcade->cues.music = run_status(&arcade->session.play.run).music;
}

static void tell_toggle(struct session *session, const char *what, bool on)
{
    session_tell(session, "%s %s", what, on ? "on" : "off");
}

/* A shared game waits for both to read its opening. */
static void cut_opening_short(struct session *session)
{
    if (!session->shared)
        session->opening_ticks = 0;
}

static bool play_key(struct arcade *arcade, const struct key_event *key)
{
    const enum action action = controller_key(&arcade->controller, key, arcade->now);
    if (key->stroke == STROKE_PRESS && action_is_button(arcade_action_of(arcade, key)))
        cut_opening_short(&arcade->session);
    if (action == ACTION_PAUSE) {
        arcade_cue(arcade, SOUND_MENU_BACK, 0);
        company_pause(arcade);
    } else if (action == ACTION_MUSIC || action == ACTION_EFFECTS) {
        const enum setting_id id = arcade_toggle_sound(arcade, action);
        tell_toggle(&arcade->session, setting_describe(id)->label, arcade->settings.values[id] != 0);
    } else if (action == ACTION_AUTOFIRE) {
        tell_toggle(&arcade->session, "Autofire", controller_autofire(&arcade->controller));
    }
    return true;
}

static bool play_mouse(struct arcade *arcade, const struct mouse_event *mouse)
{
    const struct layout layout = hud_layout(arcade->session.play.run.mode, arcade->columns, arcade->rows);
    controller_mouse(&arcade->controller, mouse, viewport_point(&layout.viewport, mouse->column, mouse->row),
                     arcade->now);
    if (mouse->change == MOUSE_PRESS || arcade->controller.pointer.in_earnest)
        cut_opening_short(&arcade->session);
    return true;
}

static void tick_play(struct arcade *arcade)
{
    struct session *session = &arcade->session;
    struct command commands[MAX_PLAYERS];
    const struct status shown = run_status(&session->play.run);
    controller_observe(&arcade->controller, &shown);
    controller_tick(&arcade->controller, arcade->now, commands);
    if (session->shared && arcade->together.role != ROLE_NONE)
        together_command(&arcade->together, commands[0]);
    session->toggle_ticks -= session->toggle_ticks > 0;
    if (shown.banner != session->opening_banner)
        session->opening_banner = NULL;
    if (session->opening_ticks > 0) {
        session->opening_ticks--;
        return;
    }
    if (session->countdown_ticks > 0) {
        if (session->countdown_ticks-- % TICKS_PER_COUNT == 0)
            arcade_cue(arcade, SOUND_COUNTDOWN, 0);
        return;
    }
    session->hint_ticks -= session->hint_ticks > 0;
    session->saved_ticks -= session->saved_ticks > 0;

    for (int32_t player = 0; player < MAX_PLAYERS && !session->shared; player++)
        play_command(&session->play, player, commands[player]);
    /* Only the host of a shared game ticks it, and only while it is in motion. */
    if (!session->shared ||
        (arcade->together.role == ROLE_HOST && together_listing(&arcade->together)->stance == STANCE_PLAYING))
        arcade_advance(arcade);
}

struct layout play_view_draw(struct arcade *arcade, struct canvas *canvas)
{
    struct session *session = &arcade->session;
    const struct layout layout = hud_layout(session->play.run.mode, canvas->columns, canvas->rows);
    const int32_t watchers =
        arcade->together.role != ROLE_NONE ? together_listing(&arcade->together)->watchers : 0;
    char audience[24];
    if (watchers > 0)
        snprintf(audience, sizeof audience, "%d watching", watchers);
    const struct hud hud = {
        .aside = watchers > 0 ? audience : NULL,
        .run = &session->play.run,
        .keymap = &arcade->settings.keymaps[session->table.mode],
        .best = records_best(&arcade->records, &arcade->session.play),
        .bannerless = page_top(arcade)->page != &play_page || session->opening_banner != NULL,
        .notice = session->saved_ticks > 0    ? "Saved"
                  : session->toggle_ticks > 0 ? session->toggle
                  : session_is_demo(session)  ? "DEMO"
                                              : NULL,
    };
    stage_draw(&session->stage, canvas, &layout.viewport, &session->play.run);
    hud_draw(canvas, &layout, &hud);
    return layout;
}

static void draw_countdown(struct canvas *canvas, int32_t ticks_left)
{
    const char digit[] = {(char)('0' + (ticks_left + TICKS_PER_COUNT - 1) / TICKS_PER_COUNT), '\0'};
    const struct big_style style = {max_of(2, canvas->rows / 16), INK_WHITE, INK_YELLOW, INK_INDIGO};
    big_text_draw(canvas, canvas->columns / 2, canvas->rows - big_text_height(style.size) / 2, style, digit);
}

static void draw_play(struct arcade *arcade, struct canvas *canvas)
{
    const struct layout layout = play_view_draw(arcade, canvas);
    const struct rect field = pixels_to_cells(layout.viewport.area);
    if (arcade->session.opening_ticks > 0)
        opening_draw(arcade, canvas, &layout);
    else if (!session_is_demo(&arcade->session))
        opening_draw_hints(arcade, canvas, &layout);
    if (arcade->session.shared && arcade->session.hint_ticks > HINT_TICKS - SECONDS(2))
        opening_mark_own_ship(arcade, canvas, &layout);
    if (arcade->session.medals_to_show != 0)
        medal_toast_draw(canvas, field,
                         &arcade_mode(arcade)->medals->list[__builtin_ctz(arcade->session.medals_to_show)],
                         arcade->session.medal_ticks);
    canvas->beneath = true;
    notices_draw(&arcade->notices, canvas, field);
    if (arcade->session.countdown_ticks > 0)
        draw_countdown(canvas, arcade->session.countdown_ticks);
    canvas->beneath = false;
}

const struct page play_page = {
    .open = open_play, .draw = draw_play, .tick = tick_play, .key = play_key, .mouse = play_mouse};
