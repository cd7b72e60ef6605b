#include "ui/runs.h"

#include "input/layout.h"
#include "session/racing.h"
#include "ui/far_view.h"
#include "ui/multiplayer.h"
#include "ui/racing.h"
#include "ui/training.h"

bool ui_is_practice(const struct ui *ui)
{
    const struct setup *choice = &ui->choices[ui->mode];
    return choice->level > 0 || choice->rules != ui_mode(ui)->rules_version;
}

int32_t ui_daily_day(const struct ui *ui)
{
    return ui->launch.has_day ? ui->launch.setup.daily : ui->profile.world_day;
}

int32_t ui_run_speed(const struct ui *ui)
{
    return ui->session.shared ? FULL_SPEED : ui->settings.values[SETTING_SPEED];
}

static void take_controls(struct ui *ui)
{
    static const enum firing firings[] = {
        [SWITCH_AUTO] = FIRING_AUTOMATIC, [SWITCH_ON] = FIRING_ON, [SWITCH_OFF] = FIRING_OFF};
    static const enum key_scheme schemes[] = {[CHOICE_MOVEMENT_NUDGE] = SCHEME_NUDGE,
                                              [CHOICE_MOVEMENT_GLIDE] = SCHEME_GLIDE,
                                              [CHOICE_MOVEMENT_STEP] = SCHEME_STEP};
    const int32_t *values = ui->settings.values;
    const struct controller_options options = {
        .scheme = schemes[values[SETTING_MOVEMENT]],
        .autofire = firings[values[SETTING_AUTOFIRE]],
        .mouse = values[SETTING_MOUSE] != 0,
    };
    controller_configure(&ui->controller, &ui_mode(ui)->controls, &ui->settings.keymaps[ui->mode],
                         session_players_here(&ui->session), options);
    controller_set_speed(&ui->controller, ui_run_speed(ui));
    page_go(ui, &play_page);
}

void ui_show_run(struct ui *ui)
{
    ui->mode = ui->session.table.mode;
    if (!ui->session.training.is_of_boss)
        far_view_take_leader(ui);
    game_view_open(&ui->view, &ui->session);
    take_controls(ui);
}

struct setup ui_chosen_setup(const struct ui *ui)
{
    return ui->choices[ui->mode];
}

struct variants ui_variants(const struct ui *ui)
{
    return mode_variants(ui_mode(ui), ui->choices[ui->mode].rules);
}

bool ui_has_hangar(const struct ui *ui)
{
    return variants_exist(ui_variants(ui));
}

struct table_id ui_chosen_table(const struct ui *ui, size_t mode)
{
    return profile_table(&ui->profile,
                         &(struct run_info){.mode = ui->launch.modes.list[mode], .setup = ui->choices[mode]});
}

struct setup ui_daily_setup(const struct ui *ui)
{
    return (struct setup){.difficulty = DIFFICULTY_NORMAL,
                          .players = 1,
                          .rules = ui->choices[ui->mode].rules,
                          .daily = ui_daily_day(ui)};
}

static void start(struct ui *ui, struct setup setup)
{
    session_start(&ui->session, ui_mode(ui), setup, ui->now);
    ui_show_run(ui);
}

void ui_start_game(struct ui *ui)
{
    start(ui, ui_chosen_setup(ui));
}

void ui_start_demo(struct ui *ui)
{
    const struct setup setup = ui->launch.setup.daily != 0 ? ui_daily_setup(ui) : ui_chosen_setup(ui);
    session_start_demo(&ui->session, ui_mode(ui), setup);
    ui_show_run(ui);
}

void ui_start_practice(struct ui *ui, int32_t level)
{
    struct setup setup = ui_chosen_setup(ui);
    setup.level = level;
    start(ui, setup);
}

void ui_start_daily(struct ui *ui)
{
    start(ui, ui_daily_setup(ui));
}

void ui_start_again(struct ui *ui)
{
    const struct run_info *last = &ui->session.play.info;
    if (ui->session.shared)
        multiplayer_play_again(ui);
    else if (ui->session.training.is_of_boss)
        ui_restart(ui);
    else if (racing_is_race(&ui->session))
        ui_race_again(ui);
    else if (last->setup.daily != 0)
        ui_start_daily(ui);
    else if (last->practice && !ui->session.training.retries_real_run &&
             !session_would_be_practice(&ui->session, ui_mode(ui), &ui->choices[ui->mode]))
        ui_start_practice(ui, last->setup.level);
    else if (ui->profile.has_save)
        page_start_new_game(ui);
    else
        ui_start_game(ui);
}

void ui_start_from_save(struct ui *ui)
{
    session_start_from_save(&ui->session, ui->now);
    ui_show_run(ui);
}

void ui_continue(struct ui *ui, struct run_record record)
{
    if (!session_continue(&ui->session, record, ui->now)) {
        /* Another process may have taken it further since the menu opened. */
        profile_refresh(&ui->profile);
        return;
    }
    ui_show_run(ui);
    page_go(ui, &game_menu_page);
}

bool ui_is_paused(const struct ui *ui)
{
    return ui->session.active && ui->session.table.mode == ui->mode;
}

void ui_pause(struct ui *ui)
{
    session_pause(&ui->session);
    if (!ui->session.shared)
        page_go(ui, &game_menu_page);
}

void ui_resume(struct ui *ui)
{
    session_resume(&ui->session, ui->now);
    if (!ui->session.shared)
        ui_show_resumed(ui);
}

void ui_show_resumed(struct ui *ui)
{
    game_view_resume(&ui->view, &ui->session);
    take_controls(ui);
}

bool ui_advance(struct ui *ui)
{
    struct session *session = &ui->session;
    struct tick_news news;
    const int32_t stages = session->play.progress.stages, score = session->play.run.state.game.score;
    session_advance(session, &news);
    ui_tell_progress(ui, stages, score);
    game_view_tick(&ui->view, &session->play.run, &news, &ui->cues);
    if (!session->active && session_is_demo(session))
        ui_start_demo(ui);
    else if (!session->active)
        page_go(ui, &ending_page);
    return news.ticked;
}

struct hint_source ui_hint_source(const struct ui *ui, int32_t players)
{
    return (struct hint_source){.mode = ui_mode(ui),
                                .keymap = &ui->settings.keymaps[ui->mode],
                                .settings = ui->settings.values,
                                .controller = &ui->controller,
                                .players = players,
                                .seat = ui->session.shared ? ui->session.seat : 0,
                                .has_mouse = ui->has_mouse};
}

void ui_show_guide(struct ui *ui, void (*start_game)(struct ui *ui))
{
    const struct setup choice = ui_chosen_setup(ui);
    page_show_guide(ui, ui_hint_source(ui, choice.players), choice.rules, start_game);
}

enum action ui_action_of(const struct ui *ui, const struct key_event *key)
{
    const int32_t players =
        ui_is_paused(ui) ? session_players_here(&ui->session) : ui->choices[ui->mode].players;
    return binding_find(&ui->settings.keymaps[ui->mode], ui_mode(ui)->controls.steering, players, key).action;
}

/* Esc, Q and what may be Ctrl-C, which also pause, lead out instead. */
bool ui_key_resumes(const struct ui *ui, const struct key_event *key)
{
    const struct control *owner = keymap_owner(&ui->settings.keymaps[ui->mode], 'q');
    const bool leads_out = key->key == K_ESC || layout_is_unknown_shortcut(key) ||
                           (layout_latin(key) == 'q' && !(owner && owner->action == ACTION_PAUSE));
    return key->stroke == STROKE_PRESS && ui_action_of(ui, key) == ACTION_PAUSE && !leads_out &&
           key->key != K_ENTER && key->key != K_SPACE;
}
