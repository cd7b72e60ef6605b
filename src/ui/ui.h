/*
 * The UI, as the program round it sees it: all that is on screen, with the settings and scores behind it.
 * It takes input events and ticks, draws on a canvas, and leaves sounds to be played. It is told the time and
 * the date, and knows no terminal, so a test can drive it. Times are microseconds.
 */
#ifndef UI_UI_H
#define UI_UI_H

#include "gfx/canvas.h"
#include "input/event.h"
#include "lobby/together.h"
#include "store/paths.h"
#include "store/roster.h"
#include "store/score_table.h"
#include "store/settings.h"
#include "ui/cues.h"

#include <stdio.h>

#define GAME_SUBTITLE "Space Invaders-style Game"

enum { MIN_COLUMNS = 40, MIN_ROWS = 16, CLIPBOARD_SIZE = 512 };

struct play;
struct rival;

enum lobby_request { LOBBY_REQUEST_NONE, LOBBY_REQUEST_HOST, LOBBY_REQUEST_JOIN, LOBBY_REQUEST_WATCH };

/* How the program was started. */
struct launch {
    const char *program; /* to run again, for the sound */
    struct mode_list modes;
    const struct mode *mode; /* NULL: the title screen */
    struct setup setup;      /* with a level, that mode is practised */
    bool has_seed, demo, kiosk;
    bool has_ship, has_heat;   /* otherwise a game opens on those of its last run */
    bool has_day;              /* the setup's daily run is of that day, even once it is not today */
    const struct play *replay; /* to be watched, in place of any other first page; or NULL */
    bool bare;                 /* and with no time bar or buttons */
    struct rival *rival;       /* to be raced at once, and taken; or NULL */
    const char *record;        /* the file of --record, or NULL */
    struct name login;
    struct visitor visitor; /* who came to a kiosk with a key; or nobody, for a guest */
    bool asks_name;         /* before the first page */
    struct random random;
    struct paths paths;
    struct lobby lobby;
    struct via *via; /* the link to another machine, or NULL */
    enum lobby_request lobby_request;
    bool lists_games;                    /* solo ones too, for others to watch */
    char invitation[200];                /* the command with which a friend joins */
    char far_invitation[160];            /* the same from their own machine, where that differs; or empty */
    const char *config;                  /* the settings file; NULL for the usual one */
    const struct settings *settings;     /* NULL for the defaults */
    void (*admin_log)(const char *text); /* takes the problems with files, in place of the screen; or NULL */
    const struct problems *problems;     /* those met so far, to be shown; or NULL */
};

struct ui;

/* NULL if there is no memory for it. */
struct ui *ui_create(const struct launch *launch);
void ui_destroy(struct ui *ui);
/* Shows the first page. `has_mouse`: the terminal may report one. */
void ui_open(struct ui *ui, bool has_mouse, int64_t now);
/* Keeps a game that is left part-way, and waits until all is written. */
void ui_close(struct ui *ui);

/* The day in UTC decides the daily run. */
void ui_set_clock(struct ui *ui, time_t now);
void ui_set_size(struct ui *ui, int32_t columns, int32_t rows);
void ui_input(struct ui *ui, const struct input_event *event, int64_t now);
/* A game is being played, in a terminal that reports Ctrl as a key. */
bool ui_may_fire_by_ctrl(const struct ui *ui);
/* False while the mouse is left to the terminal, for selecting text. */
bool ui_wants_mouse(const struct ui *ui);
/* The player cannot be seeing the game, or at the keys: pause, unless that would hold up another. */
void ui_interrupt(struct ui *ui);
/* Whether the terminal has stopped answering. A partner then holds this player's seat. */
void ui_set_away(struct ui *ui, bool away);

/* While true it needs ticks; otherwise only ui_wake, by its deadline. */
bool ui_is_moving(const struct ui *ui);
/* How many, in percent of sixty a second. */
int32_t ui_speed(const struct ui *ui);
/* True if the picture changes. */
bool ui_tick(struct ui *ui, int64_t now);
int64_t ui_deadline(const struct ui *ui);
/* True if the picture changes. */
bool ui_wake(struct ui *ui, int64_t now);
/* Those of other processes, to be waited on. */
size_t ui_descriptors(const struct ui *ui, struct pollfd watched[TOGETHER_DESCRIPTORS]);
/* After each wait, saying whether one of those was ready, and after ticks. True if the picture changes. */
bool ui_serve_lobby(struct ui *ui, bool ready, int64_t now);
/* On a blank canvas of the size last set. */
void ui_draw(struct ui *ui, struct canvas *canvas);

/* What a public arcade's admin is told of a player. */
struct activity {
    const char *doing; /* "menus", "playing", "paused", "waiting" or "watching" */
    const char *game;  /* a mode's id, or empty */
    struct name name;
    bool counts, can_continue; /* of their run, if they had to leave it now */
};

struct activity ui_activity(const struct ui *ui);
/* Every second or so in a public arcade, with how many are logged in. True if the picture changes. */
bool ui_follow_arcade(struct ui *ui, int32_t logged_in);

const struct settings *ui_settings(const struct ui *ui);
/* The music in force, and the effects since the last call. */
struct cues ui_take_cues(struct ui *ui);
/* True, once, when the player has asked for a text to be copied. */
bool ui_take_clipboard(struct ui *ui, char text[CLIPBOARD_SIZE]);
/* Why there is no sound, or NULL. True if that is news. */
bool ui_set_no_sound(struct ui *ui, const char *reason);
/* Shows a problem for a while. */
void ui_tell(struct ui *ui, const char *text);

void ui_ask_exit(struct ui *ui);
bool ui_wants_exit(const struct ui *ui);
/* Once the terminal is restored: a daily run's or a copied result, the problems that were met, and why it
 * left if nobody asked it to. */
void ui_print_parting(struct ui *ui, FILE *out);
bool ui_failed_to_record(const struct ui *ui);

#endif
