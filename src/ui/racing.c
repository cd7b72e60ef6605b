#include "ui/racing.h"

#include "session/racing.h"
#include "ui/runs.h"
#include "ui/widgets/race_words.h"

/*
 * The ticks of a rival or of the autopilot that are played in one tick of ours. A game in progress must keep
 * its keys quick, and in a public arcade a process has a tenth of a core.
 */
enum { SLICE_IN_PLAY = 100, SLICE_IN_PUBLIC = 250, SLICE = 1000 };

static void start_next(struct ui *ui)
{
    racing_start(&ui->session, &ui->next_rival, ui->now);
    ui_show_run(ui);
}

void ui_race(struct ui *ui, struct rival *rival)
{
    rival_move(&ui->next_rival, rival);
    const struct challenge *challenge = &ui->next_rival.challenge;
    ui->mode = profile_table(&ui->profile, &(struct run_info){.mode = challenge->mode}).mode;
    page_start_race(ui, rival_setup(&ui->next_rival), false, start_next);
}

bool ui_race_file(struct ui *ui, const char *path, const struct name *name)
{
    struct rival rival = {.exists = false};
    struct problem why = {""};
    if (!rival_load(&rival, path, ui->launch.modes, &why)) {
        problems_add(&ui->notices.incoming, path, 0, "%s", why.text);
        return false;
    }
    if (name)
        rival.name = *name;
    ui_race(ui, &rival);
    return true;
}

bool ui_race_code(struct ui *ui, const char *text)
{
    struct rival rival = {.exists = false};
    struct challenge challenge;
    struct problem why = {""};
    if (!challenge_parse(&challenge, text, ui->launch.modes, &why)) {
        ui_tell(ui, why.text);
        return false;
    }
    rival_set(&rival, &challenge);
    ui_race(ui, &rival);
    return true;
}

static void start_again(struct ui *ui)
{
    racing_start(&ui->session, &ui->session.rival, ui->now);
    ui_show_run(ui);
}

void ui_race_again(struct ui *ui)
{
    page_start_race(ui, rival_setup(&ui->session.rival), true, start_again);
}

const struct rival *ui_rival(const struct ui *ui)
{
    const struct rival *rival = &ui->session.rival;
    return rival->exists && (!rival->is_own_best || ui->settings.values[SETTING_RIVAL]) ? rival : NULL;
}

void ui_work_ahead(struct ui *ui)
{
    const int32_t slice = ui->session.active                ? SLICE_IN_PLAY
                          : profile_is_public(&ui->profile) ? SLICE_IN_PUBLIC
                                                            : SLICE;
    /* A page's first picture comes first. */
    if (page_top(ui)->ticks <= 1)
        return;
    if (!ui_rival(ui) || !racing_work(&ui->session, slice))
        par_work(&ui->par, slice);
}

void ui_tell_progress(struct ui *ui, int32_t stages_before, int32_t score_before)
{
    const struct play *play = &ui->session.play;
    const struct game *game = &play->run.state.game;
    const struct rival *rival = ui_rival(ui);
    const int32_t marks = par_marks_reached(&ui->par, game->score);
    struct inked_text line = {.text = ""};
    if (game->daily != 0 && game->daily == ui->par.day && marks > par_marks_reached(&ui->par, score_before))
        line = race_mark_line(marks - 1);
    else if (rival && play->progress.stages > stages_before)
        line = race_split_line(play, rival);
    if (line.text[0] != '\0')
        game_view_announce(&ui->view, line.ink, line.text);
}
