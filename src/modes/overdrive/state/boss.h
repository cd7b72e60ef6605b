/* A boss, its parts and its patterns of attack. */
#ifndef OVERDRIVE_STATE_BOSS_H
#define OVERDRIVE_STATE_BOSS_H

#include "sim/actor.h"

enum { MAX_PARTS = 5 };

enum boss_kind {
    BOSS_QUEEN,
    BOSS_BREAKER,
    BOSS_ORACLE,
    BOSS_DYNAMO,
    BOSS_MAMMOTH,
    BOSS_SNAPDRAGON,
    BOSS_PHOENIX,
    BOSS_NEMESIS,
    BOSS_COUNT
};
enum part_kind {
    PART_HIVE,
    PART_CLAW,
    PART_PLATE,
    PART_MOON,
    PART_TURRET,
    PART_COIL,
    PART_TUSK,
    PART_TRAP,
    PART_WING,
    PART_CANNON,
    PART_ESCORT
};
enum stance { BOSS_RESTING, BOSS_SIGNALLING, BOSS_ATTACKING, BOSS_RAGING };

enum pattern {
    PATTERN_FAN,
    PATTERN_SWARM,
    PATTERN_DRIP,
    PATTERN_STING,
    PATTERN_SLAM,
    PATTERN_PINCH,
    PATTERN_SHELLS,
    PATTERN_CURTAIN,
    PATTERN_SNIPE,
    PATTERN_SWEEP,
    PATTERN_SPIRAL,
    PATTERN_BARS,
    PATTERN_VOLLEY,
    PATTERN_CAGE,
    PATTERN_CINDERS,
    PATTERN_RIBBONS,
    PATTERN_ICEFALL,
    PATTERN_GORE,
    PATTERN_STAMPEDE,
    PATTERN_PETALS,
    PATTERN_SNAP,
    PATTERN_SPIT,
    PATTERN_SEEDS,
    PATTERN_THICKET,
    PATTERN_WINGBEAT,
    PATTERN_EMBERS,
    PATTERN_SWOOP,
    PATTERN_SUNBURST,
    PATTERN_INFERNO,
    PATTERN_STRAFE,
    PATTERN_ECHO,
    PATTERN_FLYBY,
    PATTERN_COUNT
};

struct part {
    struct actor body;
    int32_t full_hp;
    bool signals;
    bool detached; /* a pattern is moving it */
    fixed aim;
};

struct boss {
    enum boss_kind kind;
    struct actor core;
    int32_t full_hp;
    struct part parts[MAX_PARTS];
    int32_t part_count;
    enum stance stance;
    int32_t stance_ticks;
    enum pattern pattern;
    int32_t turn; /* in its round of patterns */
    int32_t made; /* patterns, in all */
    bool core_signals, enraged;
    bool hatched;    /* it has gone into its egg, which it does once */
    bool stripped;   /* it has lost all of its parts once */
    bool detached;   /* a pattern is moving the core */
    int32_t sway;    /* ticks for which it has swayed */
    fixed mirrored;  /* how far from the middle one is that mirrors the ship */
    fixed aim;       /* the x that the pattern is built round */
    int32_t side;    /* -1 or 1: the way that the pattern runs */
    int32_t wounds;  /* damage since it last shed a spark */
    int32_t reeling; /* ticks for which the loss of a part delays its next pattern */
    int32_t fought;  /* ticks */
    int32_t feeding; /* ticks for which its last wound stops the drain */
};

#endif
