/* Plays keys through the parser and the controller as the main loop does, and keeps every tick's commands. */
#ifndef SUPPORT_KEY_PLAY_H
#define SUPPORT_KEY_PLAY_H

#include "input/controller.h"
#include "input/parser.h"

/* Controls like those of the games. */
extern const struct controls horizontal_controls, vertical_controls, free_controls, platform_controls;

enum { PLAY_TICKS = SECONDS(8) };
/* On platforms, a jump lands after this many milliseconds. */
enum { JUMP_TIME = 800 };

struct key_play {
    struct controller controller;
    struct parser parser;
    int64_t now;
    int32_t ticks, air_ticks;
    struct command commands[PLAY_TICKS][MAX_PLAYERS];
    int32_t actions[ACTION_COUNT + 1]; /* how often controller_key returned each */
};

struct play_setup {
    const struct controls *controls; /* NULL: horizontal */
    int32_t players;
    bool releases;
    struct controller_options options;
};

void key_play_begin(struct key_play *play, struct play_setup setup);
/* Times are milliseconds from the beginning, and never go back. A mouse cell is ten field units square. */
void key_play_wait(struct key_play *play, int32_t until);
void key_play_send(struct key_play *play, int32_t at, const char *bytes);
/* As a terminal without releases sends a key held from `from` to `to`: 30 Hz after `delay`. */
void key_play_hold(struct key_play *play, int32_t from, int32_t to, int32_t delay, const char *bytes);
/* The trace, and then silence to the end. */
void key_play_trace(struct key_play *play, const char *name);

/* In milliseconds. */
struct holding {
    int32_t first, end; /* of the first tick that held it, and after the last; 0 if none did */
    int32_t ticks;
    int32_t longest_gap;
};

struct holding key_play_holding(const struct key_play *play, int32_t player, enum action action);

/* The `end` of a button that is never let go. */
enum { PLAY_END = 1000 * PLAY_TICKS / TICKS_PER_SECOND };

/* Held without a break between two times, to within a tick. */
void key_play_assert_held(const struct key_play *play, int32_t player, enum action action, int32_t from,
                          int32_t to);

#endif
