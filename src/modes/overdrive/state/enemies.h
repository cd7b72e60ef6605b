/* The aliens, their squadrons, and what they fire. */
#ifndef OVERDRIVE_STATE_ENEMIES_H
#define OVERDRIVE_STATE_ENEMIES_H

#include "modes/overdrive/content/wave.h"
#include "sim/actor.h"
#include "sim/game.h"

enum { NO_SQUAD = -1 };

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

#endif
