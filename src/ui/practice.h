/* What the Practice row of a game's menu offers: the levels that have been reached, then the bosses met. */
#ifndef UI_PRACTICE_H
#define UI_PRACTICE_H

#include "ui/state.h"

struct practices {
    int32_t levels;
    struct boss_list bosses;
    int32_t count; /* of both */
};

/* For the UI's mode, and its chosen number of players. */
struct practices practices_on_offer(const struct ui *ui);
/* A choice counts from 0. One past the last stands for the last. */
void practice_add_row(const struct ui *ui, struct menu *menu, int32_t id, int32_t choice);
void practice_start(struct ui *ui, int32_t choice);

#endif
