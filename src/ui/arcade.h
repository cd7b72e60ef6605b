/*
 * All that is on screen: the pages, the game being played, and the settings and scores behind them. It takes
 * input events and ticks, draws on a canvas, and leaves sounds to be played. It reads no clock and knows no
 * terminal, so a test can drive it. Times are microseconds.
 */
#ifndef UI_ARCADE_H
#define UI_ARCADE_H

#include "gfx/stage.h"
#include "input/controller.h"
#include "store/paths.h"
#include "store/save.h"
#include "store/scores.h"
#include "store/settings.h"
#include "ui/hud.h"
#include "ui/menu.h"
#include "ui/notices.h"

#define ARCADE_SUBTITLE "Space Invaders-style Game"

enum { MIN_COLUMNS = 40, MIN_ROWS = 16, MAX_CUES = 32, MAX_OPEN_PAGES = 4 };

/* How the program was started. */
struct launch {
    struct mode_list modes;
    const struct mode *mode; /* NULL: the title screen */
    struct setup setup;      /* with a level, that mode is practised */
    bool has_seed, demo, kiosk;
    struct name login;
    struct random random;
};

/* A game in progress or paused, and what the score table and the save need to know of it. */
struct session {
    bool active;
    struct run run;
    struct stage stage;
    struct table_id table;
    uint64_t id;
    bool demo, practice;
    int32_t saved_level;
    int32_t hint_ticks, saved_ticks, countdown_ticks, toggle_ticks; /* left, of each thing on screen */
    char toggle[32];                                                /* "Music off" */
};

/* The autopilot's game on the title screen. */
struct preview {
    struct run run;
    struct stage stage;
    int32_t left, top;  /* of the part on view, in cells */
    uint32_t framed_at; /* the tick at which that was chosen, for this window; or 0 */
    struct rect window;
};

struct ending {
    bool listening, naming, name_edited;
    struct score_entry entry;
    int32_t rank;
};

struct key_capture {
    bool waiting, adding;
    size_t mode;
    struct problem message;
};

struct open_page {
    const struct page *page;
    struct menu_cursor cursor;
    int32_t ticks;
    int32_t sheet, sheet_count; /* of a page that has several */
};

/* Starts zeroed. */
struct arcade {
    /* The caller fills these in before arcade_open. */
    struct launch launch;
    struct paths paths;
    const char *config;
    struct settings settings;
    struct notices notices;
    bool has_mouse;       /* the terminal may report one */
    const char *no_sound; /* and this, at any time: why there is none */

    /* The caller reads these, and empties the cues. */
    struct cue {
        enum sound_id sound;
        int32_t pan;
    } cues[MAX_CUES];
    size_t cue_count;
    enum sound_id music;
    enum sound_id lifted_music; /* the music is lifted while it is this */
    bool wants_exit, left_idle;

    struct open_page pages[MAX_OPEN_PAGES];
    size_t page_count;
    size_t mode;                        /* the one whose menu is open, or was last */
    struct table_id choices[MAX_MODES]; /* each mode's difficulty and players */
    struct table_id score_view;
    struct scores scores;
    struct name own_name; /* typed since the program started */
    bool has_save;
    struct save save;
    struct session session;
    struct preview preview;
    struct ending ending;
    struct key_capture capture;
    struct controller controller;
    struct starfield sky;
    int32_t columns, rows;
    int64_t now, last_input;
};

void arcade_open(struct arcade *arcade, int64_t now);
/* Records the score of a game that is left part-way. */
void arcade_close(struct arcade *arcade);

void arcade_set_size(struct arcade *arcade, int32_t columns, int32_t rows);
void arcade_input(struct arcade *arcade, const struct input_event *event, int64_t now);
/* The player cannot be seeing the game, or at the keys: pause. */
void arcade_interrupt(struct arcade *arcade);

/* While true it needs sixty ticks a second; otherwise only arcade_wake, by its deadline. */
bool arcade_is_moving(const struct arcade *arcade);
void arcade_tick(struct arcade *arcade, int64_t now);
int64_t arcade_deadline(const struct arcade *arcade);
/* True if the picture changes. */
bool arcade_wake(struct arcade *arcade, int64_t now);

/* On a blank canvas of the size last set. */
void arcade_draw(struct arcade *arcade, struct canvas *canvas);

#endif
