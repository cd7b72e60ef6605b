/* Making the UI, and what the program round it may ask. Its pages are run by arcade.c. */
#include "ui/ui.h"

#include "ui/pages/playback.h"
#include "ui/state.h"

#include <stdlib.h>

static void take_visitor(struct ui *ui)
{
    paths_of_visitor(&ui->visitors_paths, &ui->launch.paths, ui->launch.visitor.number);
    ui->profile.paths = &ui->visitors_paths;
    ui->profile.config = ui->visitors_paths.config;
    ui->profile.visitor = ui->launch.visitor;
}

struct ui *ui_create(const struct launch *launch)
{
    struct ui *ui = calloc(1, sizeof *ui);
    if (!ui)
        return NULL;
    ui->launch = *launch;
    ui->profile.config = launch->config ? launch->config : ui->launch.paths.config;
    if (launch->settings)
        ui->settings = *launch->settings;
    else
        settings_defaults(&ui->settings, launch->modes);
    if (launch->problems)
        ui->notices.incoming = *launch->problems;
    ui->profile.paths = &ui->launch.paths;
    ui->profile.problems = &ui->notices.incoming;
    ui->profile.is_guest = launch->kiosk && launch->visitor.number == 0;
    ui->profile.arcade_paths = launch->kiosk ? &ui->launch.paths : NULL;
    if (launch->visitor.number != 0)
        take_visitor(ui);
    ui->profile.login = launch->login;
    ui->recorder = (struct recorder){.path = launch->record, .first_only = launch->demo};
    return ui;
}

void ui_destroy(struct ui *ui)
{
    together_leave(&ui->together);
    profile_close(&ui->profile);
    playback_destroy(ui->playback);
    play_free(&ui->session.play);
    stage_free(&ui->session.stage);
    stage_free(&ui->preview.stage);
    starfield_free(&ui->sky);
    free(ui);
}

void ui_set_date(struct ui *ui, struct date today)
{
    ui->profile.today = today;
}

void ui_set_world_day(struct ui *ui, int32_t day)
{
    ui->profile.world_day = day;
}

const struct settings *ui_settings(const struct ui *ui)
{
    return &ui->settings;
}

struct cues ui_take_cues(struct ui *ui)
{
    const struct cues cues = ui->cues;
    ui->cues.count = 0;
    return cues;
}

bool ui_take_clipboard(struct ui *ui, char text[CLIPBOARD_SIZE])
{
    if (ui->clipboard.whole[0] == '\0')
        return false;
    snprintf(text, CLIPBOARD_SIZE, "%s", ui->clipboard.whole);
    ui->clipboard.whole[0] = '\0';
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
    ui->wants_exit = true;
}

bool ui_wants_exit(const struct ui *ui)
{
    return ui->wants_exit;
}

void ui_print_parting(struct ui *ui, FILE *out)
{
    fputs(ui->parting_words.whole, out);
    notices_print(&ui->notices, out);
    if (ui->idle_minutes > 0)
        fprintf(out, "megamania: left after %d idle minutes\n", ui->idle_minutes);
}

bool ui_failed_to_record(const struct ui *ui)
{
    return ui->recorder.failed;
}
