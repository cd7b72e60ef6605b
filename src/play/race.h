/* How a run stands against its rival: at the end of each stage, and in all. */
#ifndef PLAY_RACE_H
#define PLAY_RACE_H

#include "play/rival.h"

enum lead_kind {
    LEAD_UNKNOWN,
    LEAD_POINTS,
    LEAD_TICKS,
    LEAD_DISTANCE /* in a game that goes by time: only one of the two got there */
};

struct lead {
    enum lead_kind kind;
    int32_t amount; /* above 0 if the player is ahead; 1 or -1 for a distance */
};

/* At the end of a stage, from 1, that the player has finished. Unknown until the rival's work gets there. */
struct lead race_lead(const struct play *player, const struct rival *rival, int32_t stage);
/* If the player's run were to end as it stands. */
struct lead race_result(const struct play *player, const struct rival *rival);
/* The stage from whose end on the winner always led. 0 if it was decided after the player's last. */
int32_t race_deciding_stage(const struct play *player, const struct rival *rival);

#endif
