/*
 * When the host's ticks show that something is elsewhere than was guessed, it slides there instead of
 * jumping. That happens to an enemy that chases the partner, or that the partner has knocked away, and to a
 * wreck.
 */
#ifndef LOBBY_SLIDES_H
#define LOBBY_SLIDES_H

#include "sim/run.h"

/* Starts zeroed. */
struct slides {
    struct slide {
        uint32_t id;
        struct vec at; /* in the last forecast */
        struct vec drawn;
        struct vec offset; /* from the present forecast to where it is to be drawn */
    } list[MAX_ENTITIES];
    size_t count;
};

/* Given the new forecast as it passes the tick at which the last one ended. */
void slides_correct(struct slides *slides, const struct run *run);
/* A ship is hit at a place that it has been drawn flying past. This moves the explosion to where it was
 * drawn. */
void slides_move_hits(struct slides *slides, const struct run *confirmed, struct events *events);
/* Given the new forecast at its end. Moves its actors to where they are to be drawn. */
void slides_apply(struct slides *slides, struct run *run);

#endif
