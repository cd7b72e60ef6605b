/* Upgrades and fusions: what their cards say, and the weapons that they fit to a ship. */
#ifndef OVERDRIVE_UPGRADES_H
#define OVERDRIVE_UPGRADES_H

#include "base/geometry.h"
#include "gen/art_ids.h"

enum { MAX_UPGRADES = 64, MAX_UPGRADE_LEVEL = 2, LEVELS = MAX_UPGRADE_LEVEL + 1 };

/* What the rules know how to do. The tables of a version say which of these it has. */
enum upgrade {
    UPGRADE_TWIN,
    UPGRADE_SPREAD,
    UPGRADE_RAPID,
    UPGRADE_PIERCE,
    UPGRADE_GUIDED,
    UPGRADE_RICOCHET,
    UPGRADE_BEAM,
    UPGRADE_BLAST,
    UPGRADE_DRONE,
    UPGRADE_SHIELD,
    UPGRADE_MAGNET,
    UPGRADE_FLAK,
    UPGRADE_SPARE,
    UPGRADE_BATTERY,
    UPGRADE_DAREDEVIL,
    UPGRADE_AFTERBURN,
    UPGRADE_NOVA,
    UPGRADE_FUSE,
    UPGRADE_FURNACE,
    UPGRADE_GREED,
    UPGRADE_REDLINE,
    UPGRADE_SIEGE,
    UPGRADE_MISSILES,
    UPGRADE_TURRET,
    UPGRADE_ORBITER,
    UPGRADE_MINES,
    UPGRADE_HAWK,
    UPGRADE_BOOMERANG,
    UPGRADE_MIRROR,
    UPGRADE_WHISKERS,
    UPGRADE_REBOUND,
    UPGRADE_STATIC,
    UPGRADE_SHOCKWAVE,
    UPGRADE_ADRENALINE,
    UPGRADE_SLOW_FIELD,
    UPGRADE_ALCHEMY,
    UPGRADE_TAUNT,
    UPGRADE_SPARKLER,
    UPGRADE_GEYSER,
    UPGRADE_CORONA,
    UPGRADE_METEORS,
    UPGRADE_BACKDRAFT,
    FUSION_RAINBOW,
    FUSION_CITADEL,
    FUSION_SWARM,
    FUSION_PINBALL,
    FUSION_LEGION,
    FUSION_GRIFFIN,
    FUSION_BLACK_HOLE,
    FUSION_STORM,
    FUSION_STASIS,
    FUSION_TSUNAMI,
    FUSION_MIDAS,
    FUSION_FIREWORKS,
    FUSION_SUPERNOVA,
    FUSION_DRAGON,
    UPGRADE_COUNT,
    FIRST_FUSION = FUSION_RAINBOW
};

#define NO_UPGRADE ((enum upgrade)MAX_UPGRADES)

enum family { FAMILY_GUN, FAMILY_HELPER, FAMILY_GRAZE, FAMILY_SPARK, FAMILIES };

static inline const char *family_name(enum family family)
{
    static const char *const names[FAMILIES] = {"gun", "helper", "graze", "spark"};
    return names[family];
}

enum card_trait {
    CARD_ATTACKS = 1, /* it kills by itself: each offer has one such, and the first has no others */
    CARD_RARE = 2,
    CARD_COSTS = 4, /* its second line is a drawback */
    CARD_SPENT = 8  /* at once, so it takes no slot */
};

struct upgrade_kind {
    const char *id;   /* for the headless protocol */
    const char *name; /* at most 10 characters */
    enum sprite_id icon;
    enum family family;
    int32_t levels; /* 0 where this version leaves it out */
    int32_t traits;
    const char *lines[2];        /* at most 15 each */
    const char *second_lines[2]; /* what its second level adds */
    enum upgrade of[2];          /* a fusion's parts, which go on working */
};

static inline bool overdrive_is_fusion(const struct upgrade_kind *kind)
{
    return kind->of[0] != kind->of[1];
}

/* What a weapon counts, to know when to fire. Ticks count double in overdrive. */
enum trigger {
    TRIGGER_NONE,
    TRIGGER_TICK,
    TRIGGER_STILL,   /* a tick, while the ship stands still */
    TRIGGER_CHARGED, /* a tick, while the bar is high */
    TRIGGER_BURNING, /* a tick of overdrive */
    TRIGGER_GRAZE,
    TRIGGER_CATCH,   /* of a spark */
    TRIGGER_MISS,    /* a spark that falls past the ship */
    TRIGGER_IGNITED, /* each bomb that an ignition turns */
    TRIGGER_BEAM     /* each pulse of the beam */
};

enum weapon_effect {
    EFFECT_SHOTS,     /* `count` of them, fanned out upward */
    EFFECT_METEOR,    /* a shot from the top of the field, at an alien */
    EFFECT_LIGHTNING, /* it jumps through `count` aliens, each the nearest to the last */
    EFFECT_THUNDER,   /* the same, from the top of the field */
    EFFECT_RAYS,      /* `count` slanting lines, which burn all that they cross */
    EFFECT_SUN,       /* a blast on an alien */
    EFFECT_GOLD,      /* the nearest alien pays as a prize does, if the damage kills it */
    EFFECT_HELPER,    /* one more, while there are fewer than `count` */
    EFFECT_SPARKS,    /* `count` of them, and a link of the chain */
    EFFECT_HASTE,     /* for `count` ticks */
    EFFECT_STASIS     /* likewise */
};

enum helper_motion {
    MOTION_STANDING,  /* where it was left */
    MOTION_RANKED,    /* on the floor to each side of the ship, for as long as that stands still */
    MOTION_ORBITING,  /* to and fro over the ship */
    MOTION_MIRRORED,  /* across the middle of the field from the ship */
    MOTION_ABREAST,   /* evenly spaced with the ship, and round the walls */
    MOTION_SWOOPING,  /* out to an alien, and back to the ship */
    MOTION_HUNTING,   /* from one alien to the next, turning wide */
    MOTION_RETURNING, /* straight up, and slowly back */
    MOTION_BOUNCING,  /* off the walls, the aliens and the ship */
    MOTION_HOVERING,  /* up to the middle of the field, where it draws bombs in */
    MOTION_RISING     /* over the whole field */
};

/* Its arrays are indexed by the upgrade's level. */
struct weapon {
    enum trigger trigger;
    int32_t every[LEVELS];
    enum weapon_effect effect;
    int32_t count[LEVELS];
    int32_t damage;
    fixed blast;   /* the width of the explosion where it hits */
    int32_t event; /* as it fires */
    bool replaces; /* of a fusion: its first part's weapon is taken off */
    struct {
        struct vec size;
        fixed speed, fan;         /* sideways, from one of a fan to the next */
        int32_t pierces, stagger; /* the percentage by which speeds in a fan differ */
        int32_t turn;             /* the ticks that it takes to turn to its prey; 0 flies straight */
        int32_t stars;            /* into which it bursts; they shoot bombs down */
    } shot;
    /* One with a shot fires that at each pulse, and any other hurts what it touches. */
    struct {
        enum helper_motion motion;
        struct vec size;
        fixed speed, reach;
        int32_t pulse, ticks; /* 0 ticks: until the fight ends */
        bool eats_bombs;
        int32_t dazed_ticks; /* after eating one */
    } helper;
};

#endif
