/* Many games of overdrive by one model of a player, perhaps with a habit changed, and what each showed. */
#ifndef SUPPORT_OVERDRIVE_TRIAL_H
#define SUPPORT_OVERDRIVE_TRIAL_H

#include "modes/overdrive/content/tuning.h"
#include "support/balance.h"

enum picking {
    PICKS_AS_USUAL,
    PICKS_AT_RANDOM,
    PICKS_FOR_FUSIONS,
    PICKS_LOYALLY /* plus the family */
};

struct trial {
    enum player_kind kind; /* any but blind play */
    enum difficulty difficulty;
    int32_t ship, heat;
    int32_t picking;
    bool never_ignites;
    bool daily; /* the days of a year, in place of seeds */
};

struct outcome {
    bool won;
    int32_t score, seconds, level;
    int32_t bonus_points, boss_points;    /* by the stage in which they were won */
    int32_t wave_ticks, ticks_under_fire; /* from the second sector on */
    int32_t hits, drains;                 /* that cost a ship */
    int32_t fusions;
    struct visit {
        bool entered, survived;
        int32_t points, boss_seconds;
    } sectors[SECTOR_COUNT];
};

struct outcomes {
    const struct outcome *list;
    int32_t count;
};

/* So many games, from the first seed up, on every core. Those that were played before are not played again.
 */
struct outcomes trial_play(const struct balance *balance, struct trial trial, int32_t count);

/* These take a member of struct outcome. */
#define TOTAL(outcomes, member) outcomes_total(outcomes, offsetof(struct outcome, member))
#define MEDIAN(outcomes, member) outcomes_median(outcomes, offsetof(struct outcome, member))
int64_t outcomes_total(struct outcomes outcomes, size_t member);
/* Of those that are not 0. */
int32_t outcomes_median(struct outcomes outcomes, size_t member);
int32_t outcomes_wins(struct outcomes outcomes);

#endif
