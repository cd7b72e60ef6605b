/*
 * A stand-in for a newcomer, which owes nothing to the autopilots. It reads only what --headless reports,
 * sees other things 250 to 330 ms late and a little out of place, decides four times a second, and presses
 * player 1's keys through the real input layer. It never runs the rules ahead: at most it takes a thing to
 * keep its heading.
 *
 * It is the yardstick of `make balance`. Change a game to suit it, never the other way round.
 */
#ifndef SUPPORT_NOVICE_H
#define SUPPORT_NOVICE_H

#include "sim/run.h"

enum novice_manner {
    NOVICE_RELEASES, /* in a terminal that reports them; the others have none, and default settings */
    NOVICE_HOLDER,   /* keeps a key down until the ship arrives */
    NOVICE_TAPPER,   /* strikes it six times a second */
    NOVICE_HAMMERER  /* a holder who also strikes Space six times a second */
};

struct novice_options {
    enum novice_manner manner;
    int32_t lag_ms; /* by which its keys arrive late, up to 500 */
    uint64_t seed;
};

struct novice;

/* For a run that has been started, of a mode that has a brain in novice_brain.c. */
struct novice *novice_begin(const struct run *run, struct novice_options options);
void novice_end(struct novice *novice);
/* Once before each run_tick, which must get these commands. */
void novice_commands(struct novice *novice, const struct run *run, struct command commands[MAX_PLAYERS]);

/* Plays on until the game is over, or `ticks` have gone by. */
void novice_play(struct run *run, struct novice_options options, int32_t ticks);

#endif
