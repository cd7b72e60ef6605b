/* Many games of overdrive by one model of a player, with one habit changed, and all that they showed. */
#ifndef SUPPORT_OVERDRIVE_TRIAL_H
#define SUPPORT_OVERDRIVE_TRIAL_H

#include "modes/overdrive/content/tuning.h"
#include "support/balance.h"

struct trial {
    enum player_kind kind; /* the novice, the skilled model or the autopilot */
    struct setup setup;    /* but for the seed */
    bool never_ignites;
    const char *route; /* the gates that it takes, such as "LRL"; NULL for those that it likes */
};

struct findings {
    struct sample sample;
    struct figures fights[BOSS_COUNT];         /* seconds */
    int64_t points, bonus_points, boss_points; /* by the stage in which they were won */
    int64_t wave_ticks, ticks_under_fire;      /* from the second sector on */
    int32_t hits, drains;                      /* that cost a ship */
};

void trial_run(const struct balance *balance, struct trial trial, struct findings *out);

#endif
