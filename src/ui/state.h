/* What the pages that start and follow runs share. The rest of the program has ui/ui.h. */
#ifndef UI_STATE_H
#define UI_STATE_H

#include "input/controller.h"
#include "profile/profile.h"
#include "tables/far.h"
#include "ui/game_view.h"
#include "ui/hud/hud.h"
#include "ui/pages/pages.h"
#include "ui/widgets/notices.h"

struct ui {
    struct dispatcher *dispatcher;
    struct launch launch;
    struct settings settings;
    struct notices notices;
    bool has_mouse;       /* the terminal may report one */
    const char *no_sound; /* why there is none */
    struct cues cues;

    size_t mode;                     /* the one whose menu is open, or was last */
    struct setup choices[MAX_MODES]; /* for each mode's next new game */
    struct profile profile;
    struct session session;
    struct far_tables *far;  /* with --via; or NULL */
    int32_t logged_in;       /* to the public arcade */
    struct rival next_rival; /* while the player is asked whether to race it */
    struct par par;          /* of the daily run that is on view, or being played */
    struct game_view view;
    struct controller controller;
    int32_t columns, rows;
    int64_t now, last_input;
    time_t clock;
};

static inline const struct mode *ui_mode(const struct ui *ui)
{
    return ui->launch.modes.list[ui->mode];
}

/* Settings are not written by a kiosk's guest, a demo or a practice run. */
bool ui_keeps_settings(const struct ui *ui);
void ui_step_setting(struct ui *ui, enum setting_id id, int32_t direction);
/* For ACTION_MUSIC and ACTION_EFFECTS. Returns the setting that it switched. */
enum setting_id ui_toggle_sound(struct ui *ui, enum action action);

#endif
