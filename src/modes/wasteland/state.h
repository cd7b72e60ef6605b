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
    EVENT_CHARGE,
    EVENT_CHARGE_DODGED,
    EVENT_SOLDIER_KILLED,
    EVENT_OUTFLANKED,
    EVENT_DOOR,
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

enum harm {
    HARM_GUNSHOT,
    HARM_SNIPER,
    HARM_WARLORD,
    HARM_GRENADE,
    HARM_TOUCH,
    HARM_CHARGE,
    HARM_LAVA,
    HARM_SPIKES,
    HARM_COUNT
};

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

enum soldier_role { ROLE_SNIPER, ROLE_RIFLEMAN, ROLE_CHARGER, ROLE_COUNT };

enum soldier_duty {
    SOLDIER_PATROLS,
    SOLDIER_WATCHES,
    SOLDIER_AIMS,
    SOLDIER_HIDES,
    SOLDIER_BRACES,
    SOLDIER_CHARGES,
    SOLDIER_PANTS
};

struct soldier {
    struct actor body; /* its timer counts the duty down; a dead one has id 0 */
    enum soldier_role role;
    enum soldier_duty duty;
    int32_t facing;
    fixed post, far_end; /* of its beat */
    bool outbound;
    bool has_fired; /* since its last charge */
    struct vec aim; /* the direction of its next shot */
    int32_t anger;  /* ticks left of shooting at a player who is out of range */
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
    struct soldier soldiers[MAX_SOLDIERS]; /* from left to right */
    int32_t soldier_count;
    fixed lock_x;       /* of the door or gate that their deaths open */
    int32_t cleared_at; /* the room tick of the last death */
    struct boss boss;
    struct grenade grenade;
    struct actor bullets[4];
    struct actor enemy_bullets[16];    /* `kind` is the harm */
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

/* NOLINTBEGIN(bugprone-macro-parentheses): a declaration cannot be put in them */
#define EACH_LIVING_SOLDIER(type, name, state)                                                \
    for (type *name = (state)->soldiers; (name) < (state)->soldiers + MAX_SOLDIERS; (name)++) \
        if ((name)->body.id != 0)
/* NOLINTEND(bugprone-macro-parentheses) */
#define EACH_SOLDIER(name, state) EACH_LIVING_SOLDIER(struct soldier, name, state)
#define EACH_CONST_SOLDIER(name, state) EACH_LIVING_SOLDIER(const struct soldier, name, state)

static inline fixed feet_of(const struct actor *actor)
{
    return actor->at.y + actor->size.y / 2;
}

static inline struct vec foothold_of(const struct actor *actor)
{
    return (struct vec){actor->at.x, feet_of(actor)};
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
