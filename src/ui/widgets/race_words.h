/* How a race stands, in words. An empty line has nothing to say. */
#ifndef UI_WIDGETS_RACE_WORDS_H
#define UI_WIDGETS_RACE_WORDS_H

#include "play/race.h"

struct race_line {
    char text[NAME_SIZE + 40];
    enum ink ink;
};

/* Before the start: "Beat Ann: 12300 points". */
struct race_line race_goal_line(const struct rival *rival);
/* A label for the HUD: "LEAD +1200" at the last split, or "BEAT 12300" until there is one. */
struct race_line race_hud_label(const struct play *play, const struct rival *rival);
/* At the last split: "1200 ahead of Ann". */
struct race_line race_split_line(const struct play *play, const struct rival *rival);
/* Who won: "You beat Ann by 1200". */
struct race_line race_result_line(const struct play *play, const struct rival *rival);
/* And where: "Ahead from wave 3 on". */
struct race_line race_place_line(const struct play *play, const struct rival *rival);
/* "Bronze mark reached", for a daily's mark 0. */
struct race_line race_mark_line(int32_t mark);

#endif
