/* A game of invaders: its kinds of thing, its events and its state. */
#ifndef INVADERS_STATE_H
#define INVADERS_STATE_H

#include "sim/actor.h"
#include "sim/command.h"
#include "sim/field.h"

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

enum invaders_event {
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
    EVENT_HOMING_SPRINT,
    EVENT_SHOT_DOWN,
    EVENT_DUD,
    EVENT_SHIP_LOST,
    EVENT_EXTRA_LIFE,
    EVENT_BONUS,
    EVENT_COUNT
};

enum leader_act { LEADER_ROAMING, LEADER_CHARGING, LEADER_FIRING };

enum { GROUND_Y = 688, SHIP_Y = 652 };
enum { LAST_LEVEL = 3, MARCHERS = 5, DIVERS = 3, GUARDS = 4, MAX_GIFTS = 3 };
enum { ALIEN_POINTS = 1, SAUCER_POINTS = 10, BOSS_POINTS = 100, STAR_POINTS = 5 };

struct invaders {
    struct game game;
    int32_t lives;
    int32_t reload;
    int32_t level_ticks;
    int32_t clearing_ticks; /* left until the next level, once this one is won */
    int32_t homing_timer;
    int32_t gift_timer, gifts_dropped;
    int32_t bolt_ticks;  /* left of the aliens' dash after a hit */
    enum kind harmed_by; /* what took the last life; a marcher does by landing */
    struct actor ship;
    struct actor leader; /* the saucer or the boss; once dead, it keeps its kind and place as a wreck */
    enum leader_act leader_act; /* the leader's `timer` counts down to its next */
    struct actor aliens[MARCHERS];
    struct actor bullets[4];
    struct actor weapons[32];
    struct actor gifts[MAX_GIFTS];
};

#endif
