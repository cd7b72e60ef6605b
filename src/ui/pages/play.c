/* A game being played. */
#include "session/training.h"
#include "ui/hud/opening.h"
#include "ui/multiplayer.h"
#include "ui/pages/play_view.h"
#include "ui/racing.h"
#include "ui/runs.h"
#include "ui/training.h"
#include "ui/widgets/race_words.h"

static void open_play(struct ui *ui)
{
    const struct run *run = &ui->session.play.run;
    ui->cues.music = run_status(run).music;
    if (run->state.game.daily != 0 && !session_is_demo(&ui->session) && !ui->session.training.is_of_boss)
        par_ask(&ui->par, run->mode, run->state.game.rules, run->state.game.daily);
}

static int32_t speed_of_play(const struct ui *ui)
{
    return ui->view.opening_ticks > 0 || ui->view.countdown_ticks > 0 ? FULL_SPEED : ui_run_speed(ui);
}

static bool is_steered(const struct ui *ui)
{
    return !session_is_demo(&ui->session);
}

/* A shared game goes on, since a pause would hold up the partner. */
static void interrupt_play(struct ui *ui)
{
    if (is_steered(ui) && !ui->session.shared)
        ui_pause(ui);
}

static void tell_toggle(struct game_view *view, const char *what, bool on)
{
    game_view_tell(view, "%s %s", what, on ? "on" : "off");
}

/* A shared game waits for both to read its opening. */
static void cut_opening_short(struct ui *ui)
{
    if (!ui->session.shared)
        ui->view.opening_ticks = 0;
}

static bool play_key(struct ui *ui, const struct key_event *key)
{
    if (ui_take_restart_key(ui, key))
        return true;
    const enum action action = controller_key(&ui->controller, key, ui->now);
    if (key->stroke == STROKE_PRESS && action_is_button(ui_action_of(ui, key)))
        cut_opening_short(ui);
    if (action == ACTION_PAUSE) {
        ui_cue(ui, SOUND_MENU_BACK);
        ui_pause(ui);
    } else if (action == ACTION_MUSIC || action == ACTION_EFFECTS) {
        const enum setting_id id = ui_toggle_sound(ui, action);
        tell_toggle(&ui->view, setting_describe(id)->label, ui->settings.values[id] != 0);
    } else if (action == ACTION_AUTOFIRE) {
        tell_toggle(&ui->view, "Autofire", controller_autofire(&ui->controller));
    }
    return true;
}

static bool play_mouse(struct ui *ui, const struct mouse_event *mouse)
{
    const struct layout layout = hud_layout(ui->session.play.run.mode, ui->columns, ui->rows);
    controller_mouse(&ui->controller, mouse, viewport_point(&layout.viewport, mouse->column, mouse->row),
                     ui->now);
    if (mouse->change == MOUSE_PRESS || ui->controller.pointer.in_earnest)
        cut_opening_short(ui);
    return true;
}

/* True if the game is in motion. */
static bool tick_alone(struct ui *ui, const struct command commands[MAX_PLAYERS])
{
    const int32_t countdown = ui->view.opening_ticks + ui->view.countdown_ticks;
    session_command(&ui->session, commands);
    if (countdown > 0)
        game_view_count_down(&ui->view, countdown - 1, &ui->cues);
    else
        ui_advance(ui);
    return countdown == 0;
}

static void tick_play(struct ui *ui)
{
    struct session *session = &ui->session;
    struct command commands[MAX_PLAYERS];
    const struct status shown = run_status(&session->play.run);
    controller_observe(&ui->controller, &shown);
    controller_tick(&ui->controller, ui->now, commands);
    ui->view.message_ticks -= ui->view.message_ticks > 0;
    if (shown.banner != ui->view.opening_banner)
        ui->view.opening_banner = NULL;
    if (!(session->shared ? multiplayer_tick(ui, commands[0]) : tick_alone(ui, commands)))
        return;
    ui->view.hint_ticks -= ui->view.hint_ticks > 0 && (!shown.shows_cards || session->shared);
    ui->view.saved_ticks -= ui->view.saved_ticks > 0;
}

static struct hud_outcome draw_game(struct ui *ui, struct canvas *canvas, const struct layout *layout,
                                    bool in_play)
{
    struct session *session = &ui->session;
    const struct game_view *view = &ui->view;
    const int32_t spectators =
        ui->session.together.role != ROLE_NONE ? together_listing(&ui->session.together)->spectators : 0;
    char audience[24];
    if (spectators > 0)
        snprintf(audience, sizeof audience, "%d watching", spectators);
    const struct inked_text lead =
        ui_rival(ui) ? race_hud_label(&session->play, ui_rival(ui)) : (struct inked_text){.text = ""};
    const struct hud hud = {
        .label = spectators > 0                  ? audience
                 : session_is_demo(session)      ? "DEMO"
                 : training_can_restart(session) ? "PRACTICE"
                                                 : NULL,
        .run = &session->play.run,
        .keymap = &ui->settings.keymaps[session->table.mode],
        .best = profile_best(&ui->profile, &ui->session.play),
        .bannerless = !in_play || ui->view.opening_banner != NULL,
        .captionless = !in_play,
        .lead = lead.text[0] != '\0' ? lead.text : NULL,
        .lead_ink = lead.ink,
        .shares_keyboard = session_players_here(session) > 1,
        .saved = view->saved_ticks > 0,
        .notice_ink = ui->view.message_ticks > 0 ? ui->view.message_ink : INK_NONE,
        .notice = ui->view.message_ticks > 0 ? ui->view.message : NULL,
        .medal = in_play && view->medals_to_show != 0
                     ? &ui_mode(ui)->medals->list[__builtin_ctz(view->medals_to_show)]
                     : NULL,
        .medal_age = view->medal_ticks,
        .problems = in_play ? &ui->notices : NULL,
        .now = ui->now,
    };
    ui->view.scene_view.wordless = !in_play && !run_status(&session->play.run).shows_cards;
    scene_view_draw(&ui->view.scene_view, canvas, &layout->viewport, together_picture(&session->together));
    return hud_draw(canvas, layout, &hud);
}

struct hud_outcome play_view_draw(struct ui *ui, struct canvas *canvas)
{
    const struct layout layout = hud_layout(ui->session.play.run.mode, canvas->columns, canvas->rows);
    return draw_game(ui, canvas, &layout, false);
}

/* As near the middle of the still field as it can be without touching a sprite; smaller, if it must be. */
static void draw_countdown(struct canvas *canvas, struct rect field, int32_t ticks_left)
{
    const char digit[] = {(char)('0' + (ticks_left + TICKS_PER_COUNT - 1) / TICKS_PER_COUNT), '\0'};
    const int32_t middle = field.x + field.width / 2;
    for (int32_t size = max_of(2, canvas->rows / 16); size >= 0; size--) {
        const int32_t room = field.height - big_text_height(size);
        for (int32_t step = 0; step < room; step++) {
            const int32_t top = field.y + room / 2 + (step % 2 == 0 ? step : -step) / 2;
            /* Every digit takes the place of the widest. */
            if (canvas_is_clear(canvas, big_text_area(canvas, middle, top, size, "3"))) {
                big_text_draw(canvas, middle, top,
                              (struct big_style){size, INK_WHITE, INK_YELLOW, INK_INDIGO}, digit);
                return;
            }
        }
    }
}

static void draw_play(struct ui *ui, struct canvas *canvas)
{
    const struct layout layout = hud_layout(ui->session.play.run.mode, canvas->columns, canvas->rows);
    const struct rect free = draw_game(ui, canvas, &layout, true).free;
    const struct hint_source keys = ui_hint_source(ui, session_players_here(&ui->session));
    const struct opening opening = {.run = &ui->session.play.run,
                                    .keys = &keys,
                                    .rival = ui_rival(ui),
                                    .no_sound = ui->no_sound,
                                    .speed = ui_run_speed(ui),
                                    .ticks_left = ui->view.opening_ticks,
                                    .is_shared = ui->session.shared};
    if (opening.ticks_left > 0)
        opening_draw(&opening, canvas, &layout);
    else if (!session_is_demo(&ui->session) && !run_status(&ui->session.play.run).shows_cards)
        opening_draw_hints(&keys, ui->view.hint_ticks > 0, canvas, &layout, free);
    if (ui->session.shared && ui->view.hint_ticks > HINT_TICKS - SECONDS(2))
        opening_mark_own_ship(together_picture(&ui->session.together), ui->session.seat, canvas, &layout);
    if (ui->view.countdown_ticks > 0)
        draw_countdown(canvas, layout.viewport.area, ui->view.countdown_ticks);
}

const struct page play_page = {
    .kind = PAGE_PLAYING,
    .draws_notices = true,
    .open = open_play,
    .draw = draw_play,
    .tick = tick_play,
    .speed = speed_of_play,
    .is_steered = is_steered,
    .interrupt = interrupt_play,
    .key = play_key,
    .mouse = play_mouse,
};
