/* Waves and flight paths, as the wave compiler makes them from art/overdrive/. The tool includes this too. */
#ifndef OVERDRIVE_WAVE_H
#define OVERDRIVE_WAVE_H

#include "base/geometry.h"

enum { FIELD_WIDTH = 1440, FIELD_HEIGHT = 1960, SHIP_Y = 1860 };
enum { SECTORS_PER_RUN = 4, WAVES_PER_SECTOR = 4 };

/* Wave files number them from 1. */
enum sector {
    SECTOR_ORBIT,
    SECTOR_RINGS,
    SECTOR_NEBULA,
    SECTOR_FORGE,
    SECTOR_GLACIER,
    SECTOR_GARDEN,
    SECTOR_ECLIPSE,
    SECTOR_RIFT, /* a boss, and no waves */
    SECTOR_COUNT
};

/* An alien's `kind`. Those from SEGMENT on come only out of others, and no wave names them. */
enum species {
    BEE,
    SAUCER,
    CRAB,
    CINDER,
    SERPENT,
    JELLY,
    STOMPER,
    MINER,
    THIEF,
    WATCHER,
    BAT,
    PHANTOM,
    MENDER,
    CARRIER,
    PRIZE,
    PRISM,
    PENGUIN,
    BUD,
    FROG,
    GEMINI,
    DRAKE,
    SEGMENT,
    BLOB,
    MINE,
    SPECIES_COUNT
};

static inline const char *species_name(enum species species)
{
    static const char *const names[SPECIES_COUNT] = {
        "bee",     "saucer",  "crab", "cinder",  "serpent", "jelly",   "stomper", "miner",
        "thief",   "watcher", "bat",  "phantom", "mender",  "carrier", "prize",   "prism",
        "penguin", "bud",     "frog", "gemini",  "drake",   "segment", "blob",    "mine"};
    return names[species];
}

enum formation {
    FORMATION_ROW,
    FORMATION_SPACED, /* a row with every other place empty */
    FORMATION_VEE,
    FORMATION_ARCH,
    FORMATION_SLANT,
    FORMATION_COLUMN,
    FORMATION_BLOCK, /* two rows */
    FORMATION_FLANKS,
    FORMATION_RING, /* which turns */
    FORMATION_FILE, /* one behind another */
    FORMATION_RAIN, /* one after another, all over the width */
    FORMATION_COUNT
};

/* What a squadron fires together, on a beat of its own, besides the attacks of its species. */
enum salvo {
    SALVO_NONE,
    SALVO_DROP,    /* one member after another, straight down */
    SALVO_WALL,    /* all that are far enough apart, straight down */
    SALVO_CROSS,   /* the same, slanting towards the far side */
    SALVO_FAN,     /* one member, over the whole width */
    SALVO_BRACKET, /* to both sides of the ship, which can stand still and graze */
    SALVO_STREAM,  /* a string of them, at where the ship was */
    SALVO_SWEEP,   /* from one wall to the other */
    SALVO_COUNT
};

enum { COLUMN_WIDTH = 180, ROW_HEIGHT = 200, TOP_ROW_Y = 250, PATH_STEP = 40 };
enum { MAX_SQUAD_SIZE = 10, MAX_SQUADS = 24, MAX_WAVE_TITLE = 23, MAX_WAVE_HINT = 44 };

/* How far a formation sways, and how far outside the field an alien cannot be seen. */
enum { SWAY = 90, OFF_FIELD = 150 };

/* Points PATH_STEP apart. One that joins may have none: the squadron then drops straight into place. */
struct path {
    int32_t first_point, point_count;
    int32_t speed; /* units a tick */
    bool joins;    /* it ends on the field, and the squadron forms up; otherwise it passes through */
};

/* One line of a wave. */
struct squad_plan {
    int32_t tick;
    enum species species;
    int32_t count;
    enum formation formation;
    int32_t path;
    bool mirrored;
    struct vec anchor; /* the middle of the formation, or how a passing path is shifted */
    enum salvo salvo;
};

/* Which of a sector's stages a wave can be. */
enum stage_kind { STAGE_OPENING, STAGE_MIDDLE, STAGE_CLIMAX, STAGE_BONUS, STAGE_KINDS };

struct wave_plan {
    const char *name, *title, *hint;
    enum sector sector;
    enum stage_kind stage;
    int32_t first_squad, squad_count;
};

/* All the waves of one version of the rules. */
struct wave_book {
    const struct vec *points;
    const struct path *paths;
    const struct squad_plan *squads;
    const struct wave_plan *waves;
    int32_t wave_count;
};

/* Where a member flies, from the middle of its formation. A ring has turned by `degrees`. */
struct vec overdrive_formation_place(enum formation formation, int32_t member, int32_t count,
                                     int32_t degrees);

#endif
