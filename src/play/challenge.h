/*
 * A challenge code: a run's setup and result, short enough to paste into a chat. Released codes must go on
 * working, so a change to their layout needs a new format letter. megamania-protocol(7) gives the format.
 */
#ifndef PLAY_CHALLENGE_H
#define PLAY_CHALLENGE_H

#include "play/play.h"
#include "util/problems.h"

struct challenge {
    const struct mode *mode;
    struct setup setup; /* with every default settled */
    int32_t score;
    uint32_t winning_ticks; /* of a win, in a game that goes by time; otherwise 0 */
    bool slowed;
};

/* Of a run with this info, which came to this end. */
struct challenge challenge_of(const struct run_info *info, struct standing end);
/* Of a run as it stands. */
struct challenge challenge_of_play(const struct play *play);

/* Empty only for a save point with figures far beyond any that play can reach. */
struct challenge_code challenge_format(const struct challenge *challenge);
/* Reads the last word of a text, in any letter case. False comes with the cause. */
bool challenge_parse(struct challenge *out, const char *text, struct mode_list modes, struct problem *why);

#endif
