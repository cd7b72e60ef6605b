/* What the rules report, for sounds, effects and medals. */
#ifndef OVERDRIVE_STATE_EVENTS_H
#define OVERDRIVE_STATE_EVENTS_H

#include "modes/overdrive/content/wave.h"

enum { SPARK_NOTES = 8 };

enum overdrive_event {
    EVENT_SHOT,
    EVENT_BEAM,
    EVENT_HIT,     /* an alien or a boss is hurt, and lives */
    EVENT_BLOCKED, /* by a crab's shield, or a boss that cannot be hurt yet */
    EVENT_BUBBLE_POP,
    EVENT_BLAST,
    EVENT_FLAK,      /* a bomb is shot down */
    EVENT_DIVE_KILL, /* as well as the kill; carries the points */
    EVENT_SQUADRON,  /* all of one is shot; carries the bonus */
    EVENT_HEADSHOT,  /* a serpent's train is set off */
    EVENT_SWOOP,     /* a squadron comes on */
    EVENT_WIND_UP,
    EVENT_DIVE,
    EVENT_BOMB,
    EVENT_BURST, /* of a mine or a shell */
    EVENT_RAY_WARNING,
    EVENT_RAY,
    EVENT_SLAM, /* a stomper, a claw or the queen meets the floor */
    EVENT_MEND,
    EVENT_STEAL,
    EVENT_FADE,
    EVENT_LAUNCH, /* a mine is laid, or a carrier or boss lets an alien out */
    EVENT_GRAZE,
    EVENT_BIG_SPARK,
    EVENT_BOMB_TURNED, /* into a spark: one for each bomb */
    EVENT_MULTIPLIER,  /* it has risen */
    EVENT_CHAIN_TOP,   /* it has risen to the most */
    EVENT_CHAIN_LOST,
    EVENT_OVERDRIVE,
    EVENT_OVERDRIVE_END,
    EVENT_NOVA,
    EVENT_LOW_ENERGY, /* once a second */
    EVENT_SHIP_HIT,
    EVENT_SHIP_DRAINED,
    EVENT_SHIELD_HIT,
    EVENT_SHIELD_READY,
    EVENT_EXTRA_LIFE,
    EVENT_POD,
    EVENT_RESCUE,
    EVENT_SECTOR,
    EVENT_WAVE_START,
    EVENT_WAVE_CLEAR,
    EVENT_FLAWLESS, /* in its place, for a wave without a hit */
    EVENT_BONUS_START,
    EVENT_PERFECT, /* every alien of a bonus stage */
    EVENT_OFFER,
    EVENT_HOVER, /* a ship comes under an offer */
    EVENT_UPGRADE,
    EVENT_GATES, /* they come down */
    EVENT_GATE,  /* one is taken */
    EVENT_ICICLES,
    EVENT_SHATTER, /* a prism, or an icicle */
    EVENT_SLIDE,
    EVENT_THORNS, /* they begin to grow */
    EVENT_BLOOM,
    EVENT_LEAP,
    EVENT_FLARE_WARNING,
    EVENT_FLARE,
    EVENT_KINDLE, /* fire or a seed lands */
    EVENT_SINGE,  /* a ship is in thorns or fire, and has a moment to leave */
    EVENT_BOSS_WARNING,
    EVENT_BOSS_SIGNAL,
    EVENT_PART_LOST,
    EVENT_STRIPPED, /* the last of its parts; carries the bonus */
    EVENT_BOSS_RAGE,
    EVENT_BOSS_BLAST, /* one of many, as it dies */
    EVENT_BOSS_DEAD,
    EVENT_JACKPOT, /* an ignition that turns many bombs */
    EVENT_REROLL,
    EVENT_FUSION,
    EVENT_PARRY,   /* a shell throws a bomb back */
    EVENT_GOLD,    /* carries what a kill paid besides, by Midas or in a lance's line */
    EVENT_MISSILE, /* from here to the dragon, a weapon fires */
    EVENT_DEPLOY,
    EVENT_DART,
    EVENT_REBOUND,
    EVENT_ZAP,
    EVENT_SHOCKWAVE,
    EVENT_RAINBOW,
    EVENT_CITADEL,
    EVENT_PINBALL,
    EVENT_SWARM,
    EVENT_LEGION,
    EVENT_GRIFFIN,
    EVENT_BLACK_HOLE,
    EVENT_STORM,
    EVENT_STASIS,
    EVENT_TSUNAMI,
    EVENT_MIDAS,
    EVENT_FIREWORKS,
    EVENT_SUPERNOVA,
    EVENT_DRAGON,
    EVENT_READY,                            /* the bar is full, and waits for the button */
    EVENT_HAUL,                             /* carries what the bombs of an ignition paid */
    EVENT_SPARK,                            /* plus the note: higher for each caught in quick succession */
    EVENT_KILL = EVENT_SPARK + SPARK_NOTES, /* plus the species */
    EVENT_COUNT = EVENT_KILL + SPECIES_COUNT
};

#endif
