/* One game in progress, of any mode. It is a plain value: a copy is a fork of the game. */
#ifndef SIM_RUN_H
#define SIM_RUN_H

#include "sim/mode.h"

enum { MAX_STATE_SIZE = 80 * 1024 };

struct run {
    const struct mode *mode;
    union {
        struct game game;
        max_align_t alignment;
        uint8_t bytes[MAX_STATE_SIZE];
    } state;
};

/*
 * Players and level may be left 0, which means 1. A daily run sets its own seed, difficulty, level, ships and
 * heat. Otherwise heat and difficulty are made to agree: hard raises the heat to the lowest hard one, a hard
 * heat makes normal hard, and easy and survival start at heat 0. The run's `game` has what was settled.
 */
void run_start(struct run *run, const struct mode *mode, struct setup setup);
/* One tick, unless the game is over. `events` is cleared first. */
void run_tick(struct run *run, const struct command commands[MAX_PLAYERS], struct events *events);
void run_autopilot(const struct run *run, struct command commands[MAX_PLAYERS]);

void run_draw(const struct run *run, struct scene *scene);
struct status run_status(const struct run *run);
void run_report(const struct run *run, struct report *report);

#endif
