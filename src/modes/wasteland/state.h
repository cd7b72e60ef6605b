/* The state of a game of wasteland, and the numbers of its rules. Places are in room coordinates. */
#ifndef WASTELAND_STATE_H
#define WASTELAND_STATE_H

#include "modes/wasteland/room.h"
#include "sim/field.h"
#include "sim/mode.h"

enum {
    VIEW_WIDTH = FIXED(LANDSCAPE_WIDTH),
    VIEW_HEIGHT = FIXED(LANDSCAPE_HEIGHT),
    TILE = FIXED(TILE_UNITS),
    LAST_ROOM = 3,

    /* A jump rises three and a half tiles and spans over four. The gaps are at most three wide. */
    RUN_SPEED = FIXED(4),
    JUMP_SPEED = FIXED(13),
    GRAVITY = FIXED_RATIO(1, 2),
    FALL_SPEED = FIXED(16),
    MUZZLE_HEIGHT = FIXED(58),
    BULLET_SPEED = FIXED(16),
    BULLET_RANGE = FIXED(660), /* and how far a soldier sees */
    BLAST_RADIUS = FIXED(120),

    FULL_LIFE = 100,
    MOST_ROUNDS = 199,
    SOLDIER_LIFE = 100,
    BOSS_LIFE = 150,
    SHOT_TICKS = 15,
    GRENADE_FLIGHT = 60,
    GRENADE_FUSE = 90,
    BOSS_DEATH_TICKS = 100,
    TRAP_WARNING_TICKS = 40,
    TRAP_ACTIVE_TICKS = 70,
};

enum save_value { SAVE_LIFE, SAVE_AMMO };

enum wasteland_event {
    EVENT_SHOT,
    EVENT_EMPTY,
    EVENT_JUMP,
    EVENT_LAND,
    EVENT_HIT,
    EVENT_RICOCHET,
    EVENT_BLOCKED,
    EVENT_HURT,
    EVENT_BURN,
    EVENT_DEATH,
    EVENT_ALERT,
    EVENT_ENEMY_SHOT,
    EVENT_SOLDIER_KILLED,
    EVENT_BOSS_WAKES,
    EVENT_BOSS_AIMS,
    EVENT_BOSS_LANDS,
    EVENT_THROW,
    EVENT_BLAST,
    EVENT_BOSS_BURNS,
    EVENT_BOSS_KILLED,
    EVENT_GATE,
    EVENT_HEALTH,
    EVENT_AMMO,
    EVENT_SUPPLY,
    EVENT_POUR,
    EVENT_SLAM,
    EVENT_SAVED,
    EVENT_ESCAPED,
    EVENT_COUNT
};

enum harm { HARM_GUNSHOT, HARM_GRENADE, HARM_TOUCH, HARM_LAVA, HARM_SPIKES, HARM_COUNT };

struct hero {
    struct actor body;
    int32_t facing; /* -1 or 1, as for enemies */
    int32_t ammo;
    bool grounded;
    int32_t ledge_ticks;  /* left in which a jump still works after leaving the ground */
    int32_t buffer_ticks; /* left in which a jump that was asked for in the air still counts */
    int32_t knocked_ticks;
    int32_t reload;
    enum harm last_harm;
};

enum soldier_step { SOLDIER_PATROLS, SOLDIER_WATCHES, SOLDIER_AIMS };

/* The body's `step` and `timer` say what it is doing, and for how much longer. A dead one has id 0. */
struct soldier {
    struct actor body;
    int32_t facing;
    fixed post;    /* the middle of its beat */
    int32_t anger; /* ticks left of shooting at a player who is out of range */
};

enum boss_step {
    BOSS_WAITS,
    BOSS_COVERS,
    BOSS_AIMS,
    BOSS_FIRES,
    BOSS_WINDS_UP,
    BOSS_RESTS,
    BOSS_CROUCHES,
    BOSS_LEAPS,
    BOSS_DIES,
    BOSS_GONE
};

struct boss {
    struct actor body; /* `step` and `timer` as for a soldier */
    int32_t facing;
    int32_t openings;         /* hits that it will take before it is behind its shield again */
    fixed landing;            /* where the leap ends */
    fixed left, right, floor; /* of the arena */
};

struct grenade {
    struct actor body;
    struct vec target;
};

/* A spout that pours lava, or a spiked press. */
struct trap {
    uint32_t id;
    enum harm harm;
    struct box shaft; /* all that it sweeps */
    int32_t clock;    /* 0 as it strikes */
};

struct wasteland {
    struct game game;
    struct hero hero;
    struct soldier soldiers[MAX_SOLDIERS];
    struct boss boss;
    struct grenade grenade;
    struct actor bullets[4], enemy_bullets[16];
    /* `kind` is the tile, and `step` the height at which it rests. The last is the one that comes back. */
    struct actor boxes[MAX_BOXES + 1];
    struct trap traps[MAX_TRAPS];
    int32_t trap_count;
    struct box exit;
    uint32_t first_slab_id;
    fixed camera;
    int32_t room_ticks;
    int32_t unarmed_ticks; /* without rounds, or a box in reach */
};

/* What a difficulty changes. Times are in ticks. */
struct tuning {
    fixed patrol_speed, bullet_speed;
    int32_t shortest_pause, longest_pause; /* between a soldier's shots */
    int32_t aim_ticks;
    int32_t boss_burst;
    int32_t trap_period;
};

extern const struct event_kind wasteland_events[EVENT_COUNT];
extern const struct tuning wasteland_tunings[DIFFICULTY_SURVIVAL];

static inline const struct tuning *tuning_of(const struct wasteland *world)
{
    return &wasteland_tunings[world->game.difficulty];
}

static inline fixed feet_of(const struct actor *actor)
{
    return actor->at.y + actor->size.y / 2;
}

static inline int32_t side_of(fixed x, fixed from)
{
    return x < from ? -1 : 1;
}

static inline bool is_in_view(const struct wasteland *world, fixed x)
{
    return x >= world->camera && x <= world->camera + VIEW_WIDTH;
}

static inline bool boss_is_fighting(const struct boss *boss)
{
    return boss->body.step != BOSS_WAITS && boss->body.step != BOSS_GONE;
}

static inline bool boss_is_shielded(const struct boss *boss)
{
    return boss->openings == 0;
}

static inline bool trap_is_active(const struct trap *trap)
{
    return trap->clock < TRAP_ACTIVE_TICKS;
}

static inline bool trap_is_warning(const struct wasteland *world, const struct trap *trap)
{
    return trap->clock >= tuning_of(world)->trap_period - TRAP_WARNING_TICKS;
}

#endif
