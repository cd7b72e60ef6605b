/* Making the UI, and what the program round it may ask. Its pages are run by dispatcher.c. */
#include "ui/ui.h"

#include "profile/preferences.h"
#include "ui/choices.h"
#include "ui/dispatcher.h"
#include "ui/multiplayer.h"
#include "ui/pages/viewer.h"
#include "ui/racing.h"
#include "ui/runs.h"

#include <stdlib.h>

struct ui *ui_create(const struct launch *launch)
{
    struct ui *ui = calloc(1, sizeof *ui);
    struct dispatcher *dispatcher = calloc(1, sizeof *dispatcher);
    if (!ui || !dispatcher) {
        free(ui);
        free(dispatcher);
        return NULL;
    }
    ui->dispatcher = dispatcher;
    ui->launch = *launch;
    if (launch->settings)
        ui->settings = *launch->settings;
    else
        settings_defaults(&ui->settings, launch->modes);
    if (launch->problems)
        ui->notices.incoming = *launch->problems;
    ui->notices.divert = launch->admin_log;
    profile_init(&ui->profile, identity_make(launch->kiosk, launch->login, launch->visitor),
                 &ui->launch.paths, launch->config, launch->modes, &ui->notices.incoming);
    return ui;
}

static void open_first_page(struct ui *ui)
{
    const struct launch *launch = &ui->launch;
    if (launch->replay && viewer_open_play(ui, launch->replay))
        return;
    if (launch->rival && launch->rival->exists)
        ui_race(ui, launch->rival);
    else if (launch->demo)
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

void ui_open(struct ui *ui, bool has_mouse, int64_t now)
{
    const struct launch *launch = &ui->launch;
    ui->has_mouse = has_mouse;
    ui->now = ui->last_input = ui->dispatcher->last_activity = now;
    ui->columns = MIN_COLUMNS;
    ui->rows = MIN_ROWS;
    controller_init(&ui->controller);
    ui->far = launch->via ? far_open(launch->via, &ui->profile) : NULL;
    session_open(&ui->session, &ui->profile,
                 (struct session_options){.random = &ui->launch.random,
                                          .has_seed = launch->has_seed,
                                          .seed = launch->setup.seed,
                                          .lobby = &launch->lobby,
                                          .via = launch->via,
                                          .lists_games = launch->lists_games,
                                          .record = launch->record,
                                          .speed = &ui->settings.values[SETTING_SPEED],
                                          .record_first_only = launch->demo});
    for (size_t i = 0; i < launch->modes.count; i++)
        ui->choices[i] = choice_at_launch(launch, &ui->profile, i);
    if (launch->mode)
        ui->mode = mode_index(launch->modes, launch->mode);
    else if (ui->profile.runs.count > 0)
        ui->mode = ui->profile.runs.list[0].table.mode;
    const bool takes_a_seat =
        launch->lobby_request == LOBBY_REQUEST_HOST || launch->lobby_request == LOBBY_REQUEST_JOIN;
    if (launch->asks_name || (takes_a_seat && sharing_needs_name(&ui->session))) {
        ui->cues.music = SOUND_TITLE;
        page_ask_name(ui, &ui->profile, open_first_page);
    } else {
        open_first_page(ui);
    }
}

void ui_close(struct ui *ui)
{
    page_close_all(ui);
    if (!ui->dispatcher->wants_exit)
        sharing_hang_up(&ui->session);
    session_close(&ui->session);
}

void ui_destroy(struct ui *ui)
{
    page_close_all(ui);
    session_free(&ui->session);
    rival_free(&ui->next_rival);
    par_free(&ui->par);
    profile_close(&ui->profile);
    scene_view_free(&ui->view.scene_view);
    starfield_free(&ui->dispatcher->sky);
    free(ui->far);
    free(ui->dispatcher);
    free(ui);
}

void ui_set_clock(struct ui *ui, time_t now)
{
    ui->clock = now;
    profile_set_clock(&ui->profile, now);
}

const struct settings *ui_settings(const struct ui *ui)
{
    return &ui->settings;
}

bool ui_keeps_settings(const struct ui *ui)
{
    return profile_persists(&ui->profile) && !ui->launch.demo && ui->launch.setup.level == 0;
}

void ui_step_setting(struct ui *ui, enum setting_id id, int32_t direction)
{
    const int32_t value = setting_step(id, ui->settings.values[id], direction);
    if (ui->settings.values[id] == value)
        return;
    ui->settings.values[id] = value;
    if (ui_keeps_settings(ui))
        preferences_save_value(&ui->profile, id, value);
}

enum setting_id ui_toggle_sound(struct ui *ui, enum action action)
{
    const enum setting_id id = action == ACTION_MUSIC ? SETTING_MUSIC : SETTING_EFFECTS;
    ui_step_setting(ui, id, 1);
    return id;
}

void ui_cue(struct ui *ui, enum sound_id sound)
{
    cues_add(&ui->cues, sound, 0);
}

struct cues ui_take_cues(struct ui *ui)
{
    const struct cues cues = ui->cues;
    ui->cues.count = 0;
    return cues;
}

void ui_copy(struct ui *ui, const struct share_text *text)
{
    ui->dispatcher->clipboard = *text;
}

bool ui_take_clipboard(struct ui *ui, char text[CLIPBOARD_SIZE])
{
    if (ui->dispatcher->clipboard.whole[0] == '\0')
        return false;
    snprintf(text, CLIPBOARD_SIZE, "%s", ui->dispatcher->clipboard.whole);
    ui->dispatcher->clipboard.whole[0] = '\0';
    return true;
}

bool ui_set_no_sound(struct ui *ui, const char *reason)
{
    const bool news = reason != ui->no_sound;
    ui->no_sound = reason;
    return news;
}

void ui_tell(struct ui *ui, const char *text)
{
    problems_add(&ui->notices.incoming, NULL, 0, "%s", text);
}

void ui_ask_exit(struct ui *ui)
{
    ui->dispatcher->wants_exit = true;
}

bool ui_wants_exit(const struct ui *ui)
{
    return ui->dispatcher->wants_exit;
}

void ui_set_parting_words(struct ui *ui, const struct share_text *text)
{
    ui->dispatcher->parting_words = *text;
}

void ui_print_parting(struct ui *ui, FILE *out)
{
    fputs(ui->dispatcher->parting_words.whole, out);
    notices_print(&ui->notices, out);
    if (ui->dispatcher->idle_minutes > 0)
        fprintf(out, "megamania: quit after %d idle minutes\n", ui->dispatcher->idle_minutes);
}

bool ui_failed_to_record(const struct ui *ui)
{
    return ui->session.record_file.failed;
}
