/* The players' ships, and what their weapons send out. */
#ifndef OVERDRIVE_STATE_SHIPS_H
#define OVERDRIVE_STATE_SHIPS_H

#include "modes/overdrive/content/upgrades.h"
#include "modes/overdrive/content/wave.h"
#include "sim/actor.h"
#include "sim/command.h"

enum { MAX_DRONES = 2, MAX_WEAPONS = 18, MAX_FLOCK = 7, MAX_TRAIL = 6 };

enum ship_state { SHIP_FLYING, SHIP_WRECKED, SHIP_OUT };

struct ship {
    struct actor body;
    enum ship_state state;
    int32_t state_ticks;
    int32_t lives;                  /* this one included */
    int32_t upgrades[MAX_UPGRADES]; /* the level at which each works */
    int32_t
        build[MAX_UPGRADES]; /* the same of those that fill its slots, so without the parts of its fusions */
    int32_t family_levels[FAMILIES];
    struct fitted_weapon {
        enum upgrade upgrade;
        int32_t charge; /* its triggers since it last fired */
    } weapons[MAX_WEAPONS];
    int32_t weapon_count;
    int32_t spare_damage; /* hundredths, which the next hit gets */
    int32_t still, haste; /* ticks since it moved, and left of double fire */
    int32_t stings, shell_wait;
    fixed flock[MAX_FLOCK];
    int32_t cooldown, volleys;
    int32_t muzzle, grazing; /* ticks left of each flash */
    int32_t beam_charge, beam_ticks;
    bool shielded;
    int32_t shield_charge; /* sparks caught since it broke */
    struct vec drones[MAX_DRONES];
    bool held[BUTTON_COUNT], pressed[BUTTON_COUNT]; /* at this tick, and newly so */
    int32_t hovered, chosen;                        /* offers, or NO_OFFER */
    int32_t dwell;
    fixed offered_at;
    bool stirred; /* it has moved since the offers came, so that standing still chooses nothing */
};

enum shot_kind { SHOT_BOLT, SHOT_SIDE, SHOT_DRONE, SHOT_STING, SHOT_SHARD, SHOT_WEAPON, SHOT_STAR };

/* Its body's `hp` is the damage that it does. */
struct shot {
    struct actor body;
    uint32_t last_hit;   /* the id of what it is passing through */
    enum upgrade weapon; /* of SHOT_WEAPON, and of the stars into which that bursts */
    int8_t player, kills, pierces, ricochets, guided;
    bool flak;
};

/* Its body's `kind` is the upgrade whose weapon sent it. */
struct helper {
    struct actor body;
    int32_t player, number; /* among those of its kind */
    int32_t wait, dazed;    /* ticks until its next pulse, and until it can work again */
    int32_t returns;        /* by the ship, of a ball */
    bool homeward;
    struct vec trail[MAX_TRAIL];
};

/* Where lightning or a ray has struck. It is only seen. */
struct arc {
    struct vec from, to;
    enum upgrade weapon;
    uint32_t tick;
    enum species statue; /* what it has turned to gold, or SPECIES_COUNT */
};

enum blast_kind { BLAST_ROUND, BLAST_LIGHT, BLAST_WEAPON };

/* Its body's width is the diameter that it reaches at overdrive_tuning(state)->gun.blast_ticks. */
struct blast {
    struct actor body;
    int32_t player;
    enum upgrade weapon; /* of BLAST_WEAPON */
};

#endif
