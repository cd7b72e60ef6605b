/* The course of a run: its acts, offers and gates, and the twists of a daily run. */
#ifndef OVERDRIVE_STATE_COURSE_H
#define OVERDRIVE_STATE_COURSE_H

#include "base/random.h"
#include "modes/overdrive/content/upgrades.h"
#include "modes/overdrive/content/wave.h"
#include "sim/actor.h"

enum { STAGES_PER_SECTOR = WAVES_PER_SECTOR + 2, BONUS_STAGE = WAVES_PER_SECTOR, BOSS_STAGE };
enum { OFFER_COUNT = 3, NO_OFFER = -1, GATE_COUNT = 2, LONGEST_ROUTE = SECTORS_PER_RUN + 1 };

enum act {
    ACT_ARRIVAL,
    ACT_OFFER,
    ACT_WAVE, /* a bonus stage too */
    ACT_TALLY,
    ACT_WARNING,
    ACT_BOSS,
    ACT_BOSS_DEATH,
    ACT_GATE
};

struct offer {
    struct actor body;
    enum upgrade upgrade;
    bool trade;            /* for a ship whose slots are full */
    enum upgrade replaces; /* in a trade */
};

/* What a gate gives, besides its sector. */
enum boon { BOON_NONE, BOON_SHIP, BOON_BOUNTY, BOON_UPGRADE };

struct gate {
    struct actor body;
    enum sector sector;
    enum boon boon;
    enum upgrade upgrade; /* that it gives */
    enum upgrade fusion;  /* that this would make, or NO_UPGRADE */
};

struct route {
    struct random random;
    enum sector sectors[LONGEST_ROUTE]; /* of this lap, so far */
    int32_t count;
    struct gate gates[GATE_COUNT];
    struct gate taken; /* into this sector; all zero if there was none */
    int32_t passing;   /* ticks since it was taken */
};

struct stage_tally {
    enum { TALLY_CLEAR, TALLY_FLAWLESS, TALLY_BONUS, TALLY_PERFECT, TALLY_BOSS } kind;
    int32_t points;
    bool extra_ship;
};

enum twist_kind {
    TWIST_NO_GRAZING,
    TWIST_HEAVY_SPARKS,
    TWIST_ONE_SHIP,
    TWIST_FAST_BOMBS,
    TWIST_FRENZY,
    TWIST_LEAK,
    TWIST_SHORT_FUSE,
    TWIST_HEAD_START,
    TWIST_CROSSWIND,
    TWIST_POWDER_KEG,
    TWIST_LONG_BURN,
    TWIST_NO_WALLS,
    TWIST_HEIRLOOM,
    TWIST_PURIST,
    TWIST_SMALL_HOLD,
    TWIST_GRAZE_DIET,
    TWIST_RUN_AND_GUN,
    TWIST_SLOW_TIME,
    TWIST_WILDFIRE,
    TWIST_CLAY_PIGEONS,
    TWIST_SWERVE,
    TWIST_COUNT
};

#endif
