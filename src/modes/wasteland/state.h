/* The state of a game of wasteland. Places are in room coordinates. */
#ifndef MODES_WASTELAND_STATE_H
#define MODES_WASTELAND_STATE_H

#include "modes/wasteland/room.h"
#include "sim/field.h"
#include "sim/mode.h"

enum {
    VIEW_WIDTH = FIXED(LANDSCAPE_WIDTH),
    VIEW_HEIGHT = FIXED(LANDSCAPE_HEIGHT),
    TILE = FIXED(TILE_UNITS),
    LAST_ROOM = 3,
    /* These two also bound what a save may hold. */
    FULL_LIFE = 100,
    MOST_ROUNDS = 199,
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

enum soldier_duty { SOLDIER_PATROLS, SOLDIER_WATCHES, SOLDIER_AIMS };

struct soldier {
    struct actor body; /* its timer counts the duty down; a dead one has id 0 */
    enum soldier_duty duty;
    int32_t facing;
    fixed post;    /* the middle of its beat */
    int32_t anger; /* ticks left of shooting at a player who is out of range */
};

enum boss_stance {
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
    struct actor body; /* its timer counts the stance down */
    enum boss_stance stance;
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
    struct actor boxes[MAX_BOXES + 1]; /* `kind` is the tile. The last is the one that is dropped */
    fixed supply_floor;                /* on which that one lands */
    struct trap traps[MAX_TRAPS];
    int32_t trap_count;
    struct box exit;
    uint32_t first_slab_id;
    fixed camera;
    int32_t room_ticks;
    int32_t unarmed_ticks; /* without rounds, or a box in reach */
};

static inline fixed feet_of(const struct actor *actor)
{
    return actor->at.y + actor->size.y / 2;
}

static inline int32_t side_of(fixed x, fixed from)
{
    return x < from ? -1 : 1;
}

static inline bool is_in_view(const struct wasteland *state, fixed x)
{
    return x >= state->camera && x <= state->camera + VIEW_WIDTH;
}

static inline bool boss_is_fighting(const struct boss *boss)
{
    return boss->stance != BOSS_WAITS && boss->stance != BOSS_GONE;
}

static inline bool boss_is_shielded(const struct boss *boss)
{
    return boss->openings == 0;
}

#endif
