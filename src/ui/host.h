/*
 * The arcade, as the program round it sees it: all that is on screen, with the settings and scores behind it.
 * It takes input events and ticks, draws on a canvas, and leaves sounds to be played. It is told the time and
 * the date, and knows no terminal, so a test can drive it. Times are microseconds.
 */
#ifndef UI_HOST_H
#define UI_HOST_H

#include "gfx/canvas.h"
#include "input/event.h"
#include "lobby/together.h"
#include "store/paths.h"
#include "store/roster.h"
#include "store/score_table.h"
#include "store/settings.h"
#include "ui/cues.h"

#include <stdio.h>

#define ARCADE_SUBTITLE "Space Invaders-style Game"

enum { MIN_COLUMNS = 40, MIN_ROWS = 16, CLIPBOARD_SIZE = 400 };

struct play;

enum errand { ERRAND_NONE, ERRAND_HOST, ERRAND_JOIN, ERRAND_WATCH };

/* How the program was started. */
struct launch {
    const char *program; /* to run again, for the sound */
    struct mode_list modes;
    const struct mode *mode; /* NULL: the title screen */
    struct setup setup;      /* with a level, that mode is practised */
    bool has_seed, demo, kiosk;
    bool has_day;              /* the setup's daily run is of that day, even once it is not today */
    const struct play *replay; /* to be watched, in place of any other first page; or NULL */
    bool bare;                 /* and with no time bar or buttons */
    const char *record;        /* the file of --record, or NULL */
    struct name login;
    struct visitor visitor; /* who came to a kiosk with a key; or nobody, for a guest */
    bool asks_name;         /* before the first page */
    struct random random;
    struct paths paths;
    struct lobby lobby;
    enum errand errand;
    bool lists_games;                /* solo ones too, for others to watch */
    char invitation[200];            /* the command with which a friend joins */
    const char *config;              /* the settings file; NULL for the usual one */
    const struct settings *settings; /* NULL for the defaults */
    const struct problems *problems; /* those met so far, to be shown; or NULL */
};

struct arcade;

/* NULL if there is no memory for it. */
struct arcade *arcade_create(const struct launch *launch);
void arcade_destroy(struct arcade *arcade);
/* Shows the first page. `has_mouse`: the terminal may report one. */
void arcade_open(struct arcade *arcade, bool has_mouse, int64_t now);
/* Keeps a game that is left part-way, and waits until all is written. */
void arcade_close(struct arcade *arcade);

void arcade_set_date(struct arcade *arcade, struct date today);
/* The day in UTC, as YYYYMMDD, which decides the daily run. */
void arcade_set_world_day(struct arcade *arcade, int32_t day);
void arcade_set_size(struct arcade *arcade, int32_t columns, int32_t rows);
void arcade_input(struct arcade *arcade, const struct input_event *event, int64_t now);
/* A game is being played, in a terminal that reports Ctrl as a key. */
bool arcade_may_fire_by_ctrl(const struct arcade *arcade);
/* The player cannot be seeing the game, or at the keys: pause, unless that would hold up another. */
void arcade_interrupt(struct arcade *arcade);

/* While true it needs sixty ticks a second; otherwise only arcade_wake, by its deadline. */
bool arcade_is_moving(const struct arcade *arcade);
/* True if the picture changes. */
bool arcade_tick(struct arcade *arcade, int64_t now);
int64_t arcade_deadline(const struct arcade *arcade);
/* True if the picture changes. */
bool arcade_wake(struct arcade *arcade, int64_t now);
/* Those of other processes, to be waited on. */
size_t arcade_descriptors(const struct arcade *arcade, struct pollfd watched[TOGETHER_DESCRIPTORS]);
/* After each wait, saying whether one of those was ready, and after ticks. True if the picture changes. */
bool arcade_meet(struct arcade *arcade, bool ready, int64_t now);
/* On a blank canvas of the size last set. */
void arcade_draw(struct arcade *arcade, struct canvas *canvas);

const struct settings *arcade_settings(const struct arcade *arcade);
/* The music in force, and the effects since the last call. */
struct cues arcade_take_cues(struct arcade *arcade);
/* True, once, when the player has asked for a text to be copied. */
bool arcade_take_clipboard(struct arcade *arcade, char text[CLIPBOARD_SIZE]);
/* Why there is no sound, or NULL. True if that is news. */
bool arcade_set_no_sound(struct arcade *arcade, const char *reason);
/* Shows a problem for a while. */
void arcade_tell(struct arcade *arcade, const char *text);

void arcade_ask_exit(struct arcade *arcade);
bool arcade_wants_exit(const struct arcade *arcade);
/* Once the terminal is restored: a daily run's result, the problems that were met, and why it left if nobody
 * asked it to. */
void arcade_print_parting(struct arcade *arcade, FILE *out);
bool arcade_failed_to_record(const struct arcade *arcade);

#endif
