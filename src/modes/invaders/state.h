/* A game of invaders: its kinds of thing, its events and its state. Speeds are in units a tick. */
#ifndef INVADERS_STATE_H
#define INVADERS_STATE_H

#include "sim/field.h"
#include "sim/mode.h"

enum kind {
    KIND_SHIP,
    KIND_BULLET,
    KIND_MARCHER,
    KIND_DIVER,
    KIND_SAUCER,
    KIND_GUARD,
    KIND_BOSS,
    KIND_MISSILE,
    KIND_BOMB,
    KIND_MARTIAN,
    KIND_DYNAMITE,
    KIND_GIANT_BOMB,
    KIND_HOMING,
    KIND_LIFE,
    KIND_BONUS,
    KIND_COUNT
};

enum event_id {
    EVENT_LEVEL_START,
    EVENT_LEVEL_CLEAR,
    EVENT_SHOT,
    EVENT_HIT,
    EVENT_CRACK,
    EVENT_DEFLECT,
    EVENT_KILL,
    EVENT_SHIELD_DOWN,
    EVENT_LEADER_KILL,
    EVENT_WRECK,
    EVENT_LAST_BLAST,
    EVENT_DROP,
    EVENT_LANDING,
    EVENT_MISSILE,
    EVENT_BOMB,
    EVENT_SPRAY_WARNING,
    EVENT_MARTIAN,
    EVENT_DYNAMITE,
    EVENT_BLAST,
    EVENT_GIANT_WARNING,
    EVENT_GIANT_BOMB,
    EVENT_GIANT_BLAST,
    EVENT_HOMING,
    EVENT_SHOT_DOWN,
    EVENT_DUD,
    EVENT_SHIP_LOST,
    EVENT_EXTRA_LIFE,
    EVENT_BONUS,
    EVENT_COUNT
};

/* The `step` of the saucer or the boss. Its `timer` counts down to the next. */
enum { LEADER_ROAMING, LEADER_CHARGING, LEADER_FIRING };
/* The `step` of dynamite or a giant bomb, with its `timer` likewise. */
enum { EXPLOSIVE_FLYING, EXPLOSIVE_FUSED, EXPLOSIVE_BURNING };

enum {
    GROUND_Y = 688,
    SHIP_Y = 652,
    LAST_LEVEL = 3,
    SHIP_SPEED = FIXED(8),
    BULLET_SPEED = FIXED(18),
    OPENING_TICKS = SECONDS(2), /* the banner shows */
    BLAST_TICKS = 20,
    GIANT_FALL_TICKS = 60,
    SPRAY_WIDTH = 300 /* at the ship's height */
};

struct invaders {
    struct game game;
    int32_t lives;
    int32_t reload;
    int32_t level_ticks;
    int32_t clearing_ticks; /* left until the next level, once this one is won */
    int32_t homing_timer;
    int32_t gift_timer, gifts_dropped;
    bool overrun; /* the last life to go went to a landing */
    struct actor ship;
    struct actor leader; /* the saucer or the boss; once dead, it keeps its kind and place as a wreck */
    struct actor aliens[5];
    struct actor bullets[4];
    struct actor weapons[32];
    struct actor gifts[3];
};

#endif
