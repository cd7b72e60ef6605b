/* Reef's whole state, and what can happen in it. */
#ifndef MODES_REEF_STATE_H
#define MODES_REEF_STATE_H

#include "sim/field.h"
#include "sim/motion.h"

enum { REEF_LEVELS = 3, REEF_TOP_MULTIPLIER = 5, REEF_SERPENT_SEGMENTS = 12 };

/* Also a bullet's kind. The first two are the players' numbers. */
enum reef_shooter { REEF_EMBER, REEF_FROST, REEF_SPARK, REEF_SHOOTERS };

enum reef_skill { REEF_FLARE, REEF_SERPENT, REEF_NOVA, REEF_SKILLS };

enum reef_mine_mood { REEF_MINE_TOOL, REEF_MINE_WARNING, REEF_MINE_ARMED };

enum reef_pattern { REEF_FAN, REEF_WALL, REEF_SWEEP, REEF_LUNGE, REEF_PATTERNS };

enum reef_stance { REEF_RESTING, REEF_WINDING_UP, REEF_ATTACKING, REEF_SINKING };

enum reef_harm { REEF_BY_URCHIN, REEF_BY_MINE, REEF_BY_WHIRLPOOL, REEF_BY_KRAKEN, REEF_HARMS };

enum reef_bonus { REEF_BONUS_KRAKEN, REEF_BONUS_LIVES, REEF_BONUS_COMBO, REEF_BONUSES };

enum reef_event {
    /* These three runs are in the order of the shooters, and of the skills. */
    EVENT_EMBER_SHOT,
    EVENT_FROST_SHOT,
    EVENT_SPARK_SHOT,
    EVENT_EMBER_IMPACT,
    EVENT_FROST_IMPACT,
    EVENT_SPARK_IMPACT,
    EVENT_FLARE_CAST,
    EVENT_SERPENT_CAST,
    EVENT_NOVA_CAST,

    EVENT_FLARE_EMBERS,
    EVENT_SERPENT_TRAIL,
    EVENT_NOVA_BURST,
    EVENT_NOVA_EMBERS,
    EVENT_SKILL_READY,
    EVENT_URCHIN_KILLED,
    EVENT_PEARL_TAKEN,
    EVENT_MINE_KILL,
    EVENT_MINE_KNOCKED,
    EVENT_KNOCKED_KILL,
    EVENT_MINES_DRAWN,
    EVENT_MINE_WARNS,
    EVENT_MINE_ARMS,
    EVENT_EMBER_HURT,
    EVENT_EMBER_DIED,
    EVENT_LEVEL_BEGUN,
    EVENT_SPARK_JOINED,
    EVENT_KRAKEN_ROAR,
    EVENT_KRAKEN_WARNS,
    EVENT_KRAKEN_THROW,
    EVENT_KRAKEN_LUNGE,
    EVENT_KRAKEN_HIT,
    EVENT_KRAKEN_RUPTURE,
    EVENT_KRAKEN_DIED,
    EVENT_WHIRLPOOL_BURST,
    EVENT_COMBO_RAISED,
    EVENT_BONUS_PAID,
    EVENT_COUNT
};

struct reef_kraken {
    struct actor body;
    enum reef_stance stance;
    enum reef_pattern pattern;
    int32_t stance_ticks; /* spent in this stance */
    fixed lane;           /* the height of a lunge, or of a wall's gap */
    int32_t combo, combo_ticks_left, best_combo;
};

struct reef {
    struct game game;
    /* Ember's hit points are the lives. A shooter's timer is its reload. */
    struct actor shooters[REEF_SHOOTERS];
    struct actor bullets[40];
    /* A wanderer's timer counts down to its next heading. */
    struct actor urchins[32], pearls[4], mines[4];
    struct actor whirlpools[32];
    struct {
        struct actor urchins[32], pearls[4], whirlpools[32];
    } struck; /* see actor_kill */
    struct actor skills[REEF_SKILLS];
    int32_t cooldowns[REEF_SKILLS];
    fixed serpent_height; /* about which it winds */
    struct reef_kraken kraken;
    struct vec haunt;     /* near which Ember has stayed */
    int32_t haunt_ticks;  /* and for how long, among armed mines */
    bool mine_was_rammed; /* its last knock was from a player on the move */
    int32_t mine_ticks;   /* since they began to wake */
    enum reef_harm last_harm;
    int32_t bonuses_paid;
    int32_t level_ticks;
    int32_t next_urchin, next_pearl; /* ticks until each comes */
};

#endif
