/* Reef's numbers. Times are ticks, and speeds are field units a tick. */
#ifndef MODES_REEF_TABLES_H
#define MODES_REEF_TABLES_H

#include "modes/reef/state.h"

enum {
    REEF_LIVES = 3,
    REEF_GRACE = 150,
    REEF_SWIM_SPEED = FIXED(6),
    REEF_URCHIN_POINTS = 10,
    REEF_PEARL_POINTS = 20,
    REEF_MINE_POINTS = 50,
    REEF_WINNING_SCORE = 7000,
    REEF_DRIFT_STEP = 3, /* a wanderer keeps its velocity for this long */
    REEF_BANNER_TICKS = 130,
    REEF_MINE_WARNING_TICKS = SECONDS(3),
    REEF_KRAKEN_HEALTH = 999999,
    REEF_WIND_UP_TICKS = 60,
    REEF_LUNGE_SPEED = FIXED(14),
    REEF_WALL_GAP = FIXED(300),
    REEF_COMBO_WINDOW = 90,
    REEF_HITS_PER_MULTIPLIER = 10,
    REEF_TOP_MULTIPLIER = 5,
    REEF_SERPENT_SEGMENTS = 12,
    REEF_NOVA_SWELL_TICKS = 70,
};

struct reef_level {
    const char *banner;
    int32_t score_over; /* the level begins once the score is above this */
    int32_t urchin_period, pearl_period;
    fixed urchin_speed;
    int32_t mines;
};

struct reef_difficulty {
    int32_t pace;        /* percent, of every enemy's speed */
    int32_t crowd;       /* percent, of how often urchins come */
    int32_t kraken_rest; /* between attacks, while it has over half its health */
    int32_t fan;         /* whirlpools in each */
};

struct reef_gun {
    int32_t period;
    fixed speed;
    struct vec size;
    int32_t damage; /* to the Kraken, before the combo */
};

struct reef_skill_kind {
    const char *name, *label;
    int32_t cooldown, duration;
    struct vec size;
    int32_t damage; /* to the Kraken at each pulse, before the combo */
};

extern const struct reef_level reef_levels[REEF_LEVELS];
extern const struct reef_gun reef_guns[REEF_SHOOTERS];
extern const struct reef_skill_kind reef_skill_kinds[REEF_SKILLS];
extern const struct event_kind reef_event_kinds[REEF_EVENT_COUNT];

const struct reef_level *reef_level(const struct reef *reef);
const struct reef_difficulty *reef_difficulty(const struct reef *reef);
/* An enemy's speed on normal, at this game's difficulty. */
fixed reef_paced(const struct reef *reef, fixed speed);

#endif
