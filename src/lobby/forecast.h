/*
 * What a joiner draws: a copy of the confirmed game, played ahead with the joiner's own commands and a guess
 * at the partner's. So its own ship answers at once. Nothing in the copy is kept, and nothing in it is seen
 * to die: see struct guess.
 */
#ifndef LOBBY_FORECAST_H
#define LOBBY_FORECAST_H

#include "lobby/message.h"
#include "lobby/once.h"
#include "lobby/slides.h"
#include "play/play.h"

/* Others may read the first two. */
struct forecast {
    struct run run;
    uint32_t next; /* the first tick for which the joiner has given no command */

    int32_t seat;
    struct command own[MAX_LEAD];       /* by tick, going round */
    uint32_t last_next, last_confirmed; /* as `run` was last made */
    struct vec drift;                   /* for how many ticks the partner is guessed to move on, each way */
    int32_t aim_ticks;                  /* the same, for one who steers by pointer */
    struct once once;
    struct slides slides;
};

/* `play` is the confirmed game, here and below. */
void forecast_start(struct forecast *forecast, const struct play *play, int32_t seat);
/* After each of its ticks. */
void forecast_confirm(struct forecast *forecast, const struct play *play, const struct events *events);
/* The command for tick `next`. False if that would be too far ahead. */
bool forecast_add(struct forecast *forecast, const struct play *play, struct command command);
/* Makes `run` afresh. */
void forecast_update(struct forecast *forecast, const struct play *play, struct fresh_events *out);

#endif
