/* The state of a game of overdrive. */
#ifndef OVERDRIVE_STATE_H
#define OVERDRIVE_STATE_H

#include "modes/overdrive/content/upgrades.h"
#include "modes/overdrive/content/wave.h"
#include "sim/actor.h"
#include "sim/command.h"
#include "sim/daily.h"

enum { MAX_SHOTS = 288, MAX_ALIENS = 56, MAX_BOMBS = 128, MAX_SPARKS = 128, MAX_RAYS = 12, MAX_BLASTS = 64 };
enum { MAX_PARTS = 5, MAX_DRONES = 2, OFFER_COUNT = 3, NO_OFFER = -1, NO_SQUAD = -1 };
enum { MAX_PATCHES = 12, GATE_COUNT = 2, LONGEST_ROUTE = SECTORS_PER_RUN + 1 };
enum { MAX_WEAPONS = 18, MAX_HELPERS = 40, MAX_ARCS = 32, MAX_FLOCK = 7, MAX_TRAIL = 6, MAX_FROZEN = 24 };
enum { FULL_ENERGY = 100000, SPARK_NOTES = 8 };
enum { STAGES_PER_SECTOR = WAVES_PER_SECTOR + 2, BONUS_STAGE = WAVES_PER_SECTOR, BOSS_STAGE };

#define FIELD ((struct box){UNITS(FIELD_WIDTH / 2, FIELD_HEIGHT / 2), UNITS(FIELD_WIDTH, FIELD_HEIGHT)})

/* Loops over the living members of an array of things that have a `body`. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a declaration cannot be put in them */
#define EACH(type, name, pool)                                            \
    for (type *name = (pool); (name) < (pool) + COUNT_OF(pool); (name)++) \
        if ((name)->body.id != 0)
#define EACH_SHIP(type, name, state) \
    for (type *name = (state)->ships; (name) < (state)->ships + (state)->game.players; (name)++)
/* NOLINTEND(bugprone-macro-parentheses) */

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
    TWIST_PARTING_SHOTS,
    TWIST_ELITES,
    TWIST_SNIPERS,
    TWIST_SEEKERS,
    TWIST_COUNT
};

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

enum ship_state { SHIP_FLYING, SHIP_WRECKED, SHIP_OUT };

/* What took a ship. */
enum harm { HARM_BOMB, HARM_RAY, HARM_ALIEN, HARM_BOSS, HARM_DRAINED, HARM_THORNS, HARM_FIRE, HARM_COUNT };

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

enum alien_state {
    ALIEN_ENTERING, /* along its path, which for a passing squadron is its whole life */
    ALIEN_JOINING,  /* on the way to its place */
    ALIEN_FORMED,
    ALIEN_WINDING_UP,
    ALIEN_DIVING,
    ALIEN_STALKING,
    ALIEN_SLAMMING,
    ALIEN_FADED,
    ALIEN_SINKING, /* a mine or a blob */
    ALIEN_FLEEING,
    ALIEN_SLIDING,
    ALIEN_LEAPING,
    ALIEN_DOOMED /* about to go off, after its serpent's head */
};

struct alien {
    struct actor body;
    enum alien_state state;
    int32_t state_ticks;
    int32_t full_hp;
    int32_t squad, member; /* among the wave's, or NO_SQUAD, and its place in that */
    fixed travelled;       /* along its path */
    bool on_path;
    int32_t rest; /* ticks until it may attack; below 0, how long it has waited */
    fixed aim;    /* the x that it attacks */
    int32_t open; /* ticks for which a crab's shield stays down */
    bool guarded; /* by that shield */
    bool bubble, elite;
    bool fired;     /* in this dive */
    bool worthless; /* a boss's, which would otherwise be points without end */
    int32_t loot;   /* a thief's sparks, or what a carrier or miner has let out */
    bool bloomed;   /* a bud */
    bool widowed;   /* a gemini whose twin is dead */
    fixed shift;    /* how far from its place a frog sits */
    int32_t mending;
    struct vec patient;
    int32_t fuse, doomed_by; /* ticks until a doomed one goes off, and whose kill that is */
    struct {
        enum salvo kind;
        int32_t wait, rounds; /* ticks until its next round, and how many it has left */
        int32_t side;         /* -1 or 1: the way that a sweep runs */
        fixed aim;
    } salvo;
};

enum bomb_kind { BOMB_BALL, BOMB_NEEDLE, BOMB_SHELL, BOMB_ICICLE, BOMB_KINDS };

/* It hangs still until its body's `timer` has run down. */
struct bomb {
    struct actor body;
    enum salvo salvo; /* of which it is a part */
    fixed mark;       /* the middle of where that lands */
    bool grazed, seeks;
};

enum spark_kind { SPARK_SMALL, SPARK_BIG };

struct spark {
    struct actor body;
    bool drawn; /* to the nearest ship, from any distance */
};

enum ray_kind { RAY_BEAM, RAY_LANE };

/* Its body is where it meets the ships' row: `body.at` is its foot, and `body.size.x` its width. */
struct ray {
    struct actor body;
    struct vec from;
    uint32_t source; /* the id of what casts it: it follows that, and ends with it */
    int32_t warning, burning;
    fixed sweep;
    bool grazed;
};

enum patch_kind { PATCH_BRAMBLE, PATCH_THISTLE, PATCH_BONFIRE, PATCH_FLARE };

/* A stretch of the ships' row that is marked, and then deadly. */
struct patch {
    struct actor body;
    struct vec from; /* where it is thrown from; of a flare, the middle of the shade */
    int32_t warning, lasting;
    int32_t contact[MAX_PLAYERS]; /* ticks that each ship has spent in it */
    bool grazed;
};

enum blast_kind { BLAST_ROUND, BLAST_LIGHT, BLAST_WEAPON };

/* Its body's width is the diameter that it reaches at overdrive_tuning(state)->gun.blast_ticks. */
struct blast {
    struct actor body;
    int32_t player;
    enum upgrade weapon; /* of BLAST_WEAPON */
};

struct squad {
    int32_t size, killed, age;
    int32_t salvos, salvo_wait;
    bool leaving; /* its time is up: each dives once more, or flies off */
};

struct wave {
    int32_t plan; /* among the compiled waves */
    bool mirrored;
    int32_t clock, launched;             /* ticks of its script, and lines */
    struct squad squads[2 * MAX_SQUADS]; /* a line's own, then the twin that a second player brings */
    int32_t kills, total, bombs;
    int32_t attack_wait, hazard_clock;
    bool hit, ship_lost; /* in this stage, a boss's included */
};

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

struct offer {
    struct actor body;
    enum upgrade upgrade;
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

struct chain {
    int32_t kills;
    int32_t ticks; /* until it runs down a step */
    int32_t risen; /* ticks left for which to show a new multiplier */
    int32_t best;
};

struct stage_tally {
    enum { TALLY_CLEAR, TALLY_FLAWLESS, TALLY_BONUS, TALLY_PERFECT, TALLY_BOSS } kind;
    int32_t points;
    bool extra_ship;
};

enum source { SOURCE_WAVES, SOURCE_BOSSES, SOURCE_BONUS, SOURCE_IGNITION, SOURCE_GRAZES, SOURCE_COUNT };

/* What last hit a ship, as it was then: a hit clears the fire. */
struct culprit {
    struct actor body;
    struct vec from; /* of a ray */
    enum salvo salvo;
    bool could_ignite;
};

/* Where the bombs were as a hit or an ignition cleared them, for the picture. */
struct cleared_sky {
    struct vec bombs[MAX_FROZEN];
    int32_t count;
};

struct overdrive {
    struct game game; /* its generator is combat's */
    struct random wave_random, offer_random;
    enum twist_kind twists[TWISTS_PER_DAY]; /* when game.daily is set */

    struct route route;
    enum sector sector;
    enum act act;
    int32_t act_ticks;
    int32_t stage;                  /* of the sector, from 0 */
    int32_t stages_done;            /* in the whole run */
    int32_t plans[BONUS_STAGE + 1]; /* the sector's waves */
    int32_t offers_due;             /* before the stage begins */
    struct grades grades;
    struct wave wave;
    struct stage_tally tally;

    int32_t energy;
    int32_t overdrive, overdrive_length; /* ticks left, and in all */
    int32_t overdrive_age;
    int32_t overcharge;  /* energy gained while the bar was ready */
    int32_t overcharged; /* ticks for which that has been full */
    bool told_ready;
    bool white_hot;          /* this overdrive began with enough of it to hit harder */
    int32_t haul, best_haul; /* the bombs that the last ignition turned, and the most that any has */
    int32_t stasis;          /* ticks for which time stays stopped for the enemy */
    int32_t points[SOURCE_COUNT];
    struct chain chain;
    int32_t spark_note, spark_note_ticks, sparks_caught;
    int32_t flawless_run; /* waves and bosses since the last hit */
    enum harm last_harm;
    struct culprit culprit;
    struct cleared_sky cleared;

    struct ship ships[MAX_PLAYERS];
    struct actor pod; /* its `kind` is the player inside */
    int32_t pod_wait;
    struct offer offers[OFFER_COUNT];
    int32_t rerolls;      /* left in this sector */
    int32_t offer_linger; /* ticks for which the cards stay once they are chosen */
    struct boss boss;
    struct alien aliens[MAX_ALIENS];
    struct shot shots[MAX_SHOTS];
    struct bomb bombs[MAX_BOMBS];
    struct spark sparks[MAX_SPARKS];
    struct ray rays[MAX_RAYS];
    struct patch patches[MAX_PATCHES];
    struct blast blasts[MAX_BLASTS];
    struct helper helpers[MAX_HELPERS];
    struct arc arcs[MAX_ARCS]; /* a ring */
    uint32_t arcs_made;
};

#endif
