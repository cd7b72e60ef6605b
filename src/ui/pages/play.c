/* A game being played. */
#include "ui/hud/opening.h"
#include "ui/multiplayer.h"
#include "ui/page.h"
#include "ui/pages/play_view.h"
#include "ui/runs.h"
#include "ui/widgets/medal_view.h"

enum { TICKS_PER_COUNT = 24 };

static void open_play(struct ui *ui)
{
    ui->cues.music = run_status(&ui->session.play.run).music;
}

static bool is_steered(const struct ui *ui)
{
    return !session_is_demo(&ui->session);
}

/* A joiner's picture moves when the host's ticks arrive. */
static bool is_following(const struct ui *ui)
{
    const struct session *session = &ui->session;
    return session->play.following && session->opening_ticks == 0 && session->countdown_ticks == 0;
}

/* A shared game goes on, since a pause would hold up the partner. */
static void interrupt_play(struct ui *ui)
{
    if (is_steered(ui) && !ui->session.shared)
        multiplayer_pause(ui);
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

static bool play_key(struct ui *ui, const struct key_event *key)
{
    const enum action action = controller_key(&ui->controller, key, ui->now);
    if (key->stroke == STROKE_PRESS && action_is_button(ui_action_of(ui, key)))
        cut_opening_short(&ui->session);
    if (action == ACTION_PAUSE) {
        ui_cue(ui, SOUND_MENU_BACK, 0);
        multiplayer_pause(ui);
    } else if (action == ACTION_MUSIC || action == ACTION_EFFECTS) {
        const enum setting_id id = ui_toggle_sound(ui, action);
        tell_toggle(&ui->session, setting_describe(id)->label, ui->settings.values[id] != 0);
    } else if (action == ACTION_AUTOFIRE) {
        tell_toggle(&ui->session, "Autofire", controller_autofire(&ui->controller));
    }
    return true;
}

static bool play_mouse(struct ui *ui, const struct mouse_event *mouse)
{
    const struct layout layout = hud_layout(ui->session.play.run.mode, ui->columns, ui->rows);
    controller_mouse(&ui->controller, mouse, viewport_point(&layout.viewport, mouse->column, mouse->row),
                     ui->now);
    if (mouse->change == MOUSE_PRESS || ui->controller.pointer.in_earnest)
        cut_opening_short(&ui->session);
    return true;
}

static void tick_play(struct ui *ui)
{
    struct session *session = &ui->session;
    struct command commands[MAX_PLAYERS];
    const struct status shown = run_status(&session->play.run);
    controller_observe(&ui->controller, &shown);
    controller_tick(&ui->controller, ui->now, commands);
    if (session->shared && ui->together.role != ROLE_NONE)
        together_command(&ui->together, commands[0]);
    session->toggle_ticks -= session->toggle_ticks > 0;
    if (shown.banner != session->opening_banner)
        session->opening_banner = NULL;
    if (session->opening_ticks > 0) {
        session->opening_ticks--;
        return;
    }
    if (session->countdown_ticks > 0) {
        if (session->countdown_ticks-- % TICKS_PER_COUNT == 0)
            ui_cue(ui, SOUND_COUNTDOWN, 0);
        return;
    }
    session->hint_ticks -= session->hint_ticks > 0;
    session->saved_ticks -= session->saved_ticks > 0;

    for (int32_t player = 0; player < MAX_PLAYERS && !session->shared; player++)
        play_command(&session->play, player, commands[player]);
    /* Only the host of a shared game ticks it, and only while it is in motion. */
    if (!session->shared ||
        (ui->together.role == ROLE_HOST && together_listing(&ui->together)->state == LISTING_PLAYING))
        ui_advance(ui);
}

struct layout play_view_draw(struct ui *ui, struct canvas *canvas, bool with_banner)
{
    struct session *session = &ui->session;
    const struct layout layout = hud_layout(session->play.run.mode, canvas->columns, canvas->rows);
    const int32_t watchers = ui->together.role != ROLE_NONE ? together_listing(&ui->together)->watchers : 0;
    char audience[24];
    if (watchers > 0)
        snprintf(audience, sizeof audience, "%d watching", watchers);
    const struct hud hud = {
        .aside = watchers > 0 ? audience : NULL,
        .run = &session->play.run,
        .keymap = &ui->settings.keymaps[session->table.mode],
        .best = profile_best(&ui->profile, &ui->session.play),
        .bannerless = !with_banner || session->opening_banner != NULL,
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

static void draw_play(struct ui *ui, struct canvas *canvas)
{
    const struct layout layout = play_view_draw(ui, canvas, true);
    const struct rect field = pixels_to_cells(layout.viewport.area);
    if (ui->session.opening_ticks > 0)
        opening_draw(ui, canvas, &layout);
    else if (!session_is_demo(&ui->session))
        opening_draw_hints(ui, canvas, &layout);
    if (ui->session.shared && ui->session.hint_ticks > HINT_TICKS - SECONDS(2))
        opening_mark_own_ship(ui, canvas, &layout);
    if (ui->session.medals_to_show != 0)
        medal_toast_draw(canvas, field, &ui_mode(ui)->medals->list[__builtin_ctz(ui->session.medals_to_show)],
                         ui->session.medal_ticks);
    canvas->beneath = true;
    notices_draw(&ui->notices, canvas, field);
    if (ui->session.countdown_ticks > 0)
        draw_countdown(canvas, ui->session.countdown_ticks);
    canvas->beneath = false;
}

const struct page play_page = {
    .draws_notices = true,
    .open = open_play,
    .draw = draw_play,
    .tick = tick_play,
    .is_following = is_following,
    .is_steered = is_steered,
    .interrupt = interrupt_play,
    .key = play_key,
    .mouse = play_mouse,
};
