/* How a race stands, in words. An empty line has nothing to say. */
#ifndef UI_WIDGETS_RACE_WORDS_H
#define UI_WIDGETS_RACE_WORDS_H

#include "play/race.h"
#include "ui/widgets/widgets.h"

/* Before the start: "Beat Ann: 12300 points". */
struct inked_text race_goal_line(const struct rival *rival);
/* A label for the HUD: "LEAD +1200" at the last split, or "BEAT 12300" until there is one. */
struct inked_text race_hud_label(const struct play *play, const struct rival *rival);
/* At the last split: "1200 ahead of Ann". */
struct inked_text race_split_line(const struct play *play, const struct rival *rival);
/* Who won: "You beat Ann by 1200". */
struct inked_text race_result_line(const struct play *play, const struct rival *rival);
/* And where: "Ahead from wave 3 on". */
struct inked_text race_place_line(const struct play *play, const struct rival *rival);
/* "Bronze mark reached", for a daily's mark 0. */
struct inked_text race_mark_line(int32_t mark);

#endif
