/* A game of classic: its aliens, its events and its state. */
#ifndef CLASSIC_STATE_H
#define CLASSIC_STATE_H

#include "sim/actor.h"
#include "sim/command.h"

enum { FIELD_WIDTH = 1440, FIELD_HEIGHT = 1960, SHIP_Y = 1885 };
enum { MAX_LASERS = 12, MAX_ALIENS = 20, MAX_BOMBS = 8 };
enum { ALIEN_POINTS = 100 };

#define FIELD box_from_corner(VEC(0, 0), VEC(FIELD_WIDTH, FIELD_HEIGHT))
/* Where the hitbox may go: the ship is drawn 120 wide round its 72, and all of that stays in the field. */
#define SHIP_LANE box_from_corner(VEC(24, 0), VEC(FIELD_WIDTH - 48, FIELD_HEIGHT))

/* In the order of their waves. An alien's `kind`. */
enum species { BEE, SAUCER, CRAB, JELLY, STOMPER, WATCHER, BAT, CINDER, SPECIES_COUNT };

enum classic_event {
    EVENT_SHOT,
    EVENT_BLOCKED,
    EVENT_BOMB,
    EVENT_SHIP_HIT,
    EVENT_WAVE_START,
    EVENT_WAVE_CLEAR,
    EVENT_BONUS,
    EVENT_EXTRA_LIFE,
    EVENT_LOW_ENERGY,
    EVENT_EXPLOSION, /* plus the species, for debris in its colours */
    EVENT_COUNT = EVENT_EXPLOSION + (int32_t)SPECIES_COUNT
};

enum loss { LOSS_RAMMED, LOSS_BOMBED, LOSS_DRAINED };

enum act {
    ACT_WAIT, /* the aliens stand in their places */
    ACT_ATTACK,
    ACT_TALLY, /* the wave is beaten, and energy turns into points */
    ACT_REST
};

/* What the aliens do together. It starts afresh with each wave and each ship. */
struct swarm {
    int32_t clock;          /* hundredths of a tick at the first cycle's pace */
    int32_t leg, leg_ticks; /* bees dive on even legs, and cross on odd ones */
    int32_t bomb_wait;      /* in the clock's units */
    int32_t bombs_dropped;
};

struct classic {
    struct game game;
    struct actor ship;
    struct actor lasers[MAX_LASERS];
    /* An alien's index is its place in the pattern; its `timer` counts down to the bomb that it shows. */
    struct actor aliens[MAX_ALIENS];
    struct actor bombs[MAX_BOMBS];
    struct swarm swarm;
    enum act act;
    int32_t act_ticks;
    int32_t reload;
    int32_t lives, lives_earned;
    int32_t energy; /* ticks */
    int32_t bonus;  /* counted up so far for this wave */
    enum loss loss; /* of the latest ship */
    bool retrying;  /* this wave has cost a ship */
};

#endif
