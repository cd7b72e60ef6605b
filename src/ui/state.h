/* What the pages share: the game being played, the settings, and the profile. The outside has ui/ui.h. */
#ifndef UI_STATE_H
#define UI_STATE_H

#include "input/controller.h"
#include "profile/profile.h"
#include "profile/share.h"
#include "tables/far.h"
#include "ui/game_view.h"
#include "ui/hud/hud.h"
#include "ui/ui.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/notices.h"

enum { MAX_OPEN_PAGES = 4 };

struct open_page {
    const struct page *page;
    struct menu_cursor cursor;
    int32_t ticks;
    void *state; /* the page's own */
};

struct ui {
    struct launch launch;
    struct settings settings;
    struct notices notices;
    bool has_mouse;       /* the terminal may report one */
    const char *no_sound; /* why there is none */
    struct cues cues;
    bool wants_exit;
    int32_t idle_minutes; /* if that is why */

    struct open_page pages[MAX_OPEN_PAGES];
    size_t page_count;
    size_t mode;                     /* the one whose menu is open, or was last */
    struct setup choices[MAX_MODES]; /* for each mode's next new game */
    struct share_text clipboard, parting_words;
    struct profile profile;
    struct session session;
    struct far_tables *far;  /* with --via; or NULL */
    int32_t logged_in;       /* to the public arcade */
    struct rival next_rival; /* while the player is asked whether to race it */
    struct par par;          /* of the daily run that is on view, or being played */
    struct game_view view;
    struct controller controller;
    struct starfield sky;
    int32_t columns, rows;
    int64_t now, last_input;
    time_t clock;
    int64_t last_activity; /* an input other than a mouse that only hovers */
};

#endif
