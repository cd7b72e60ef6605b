/* A game of mothership: its kinds of thing, its events and its state. */
#ifndef MOTHERSHIP_STATE_H
#define MOTHERSHIP_STATE_H

#include "sim/actor.h"
#include "sim/command.h"
#include "sim/field.h"

enum { SHIP_HP = 100, MOST_ESCAPES = 20 };
enum { KILL_POINTS = 10, ESCAPE_POINTS = -10, BOSS_POINTS = 100 };
enum { SHOCKWAVE_TICKS = 24 };

enum kamikaze_type { KAMIKAZE_SCOUT, KAMIKAZE_DART, KAMIKAZE_BRUTE, KAMIKAZE_TYPES };
enum pickup_type { PICKUP_HEALTH, PICKUP_POWER, PICKUP_MEGAKILL, PICKUP_TYPES };
enum boss_phase { BOSS_AWAY, BOSS_ARRIVING, BOSS_FIGHTING, BOSS_DYING };
/* A ram by each type of kamikaze, in their order, or a shot. */
enum harm { HARM_SCOUT, HARM_DART, HARM_BRUTE, HARM_PLASMA };
enum defeat { DEFEAT_NONE, DEFEAT_DESTROYED, DEFEAT_OVERRUN };

enum { BOSS_STAGES = 4, BOSS_GUNS = 2 };

enum mothership_event {
    EVENT_SHOT,
    EVENT_HIT,
    EVENT_KILL, /* one for each type of kamikaze, in their order */
    EVENT_KILL_DART,
    EVENT_KILL_BRUTE,
    EVENT_SCUTTLE,
    EVENT_DART,
    EVENT_RAM,
    EVENT_HURT,
    EVENT_ESCAPE,
    EVENT_PICKUP, /* likewise for each type of pickup */
    EVENT_PICKUP_POWER,
    EVENT_PICKUP_MEGAKILL,
    EVENT_POWER_END,
    EVENT_BOSS_ARRIVAL,
    EVENT_BOSS_CHARGE,
    EVENT_BOSS_SHOT,
    EVENT_BOSS_HIT,
    EVENT_BOSS_BREACH,
    EVENT_BOSS_KILL,
    EVENT_BLAST,
    EVENT_GREAT_BLAST,
    EVENT_BOSS_BREAK,
    EVENT_DEATH,
    EVENT_OVERRUN,
    EVENT_COUNT
};

struct boss {
    struct actor body;
    enum boss_phase phase;
    int32_t ticks; /* in this phase */
    int32_t full_hp;
    int32_t met;
    int32_t reload;     /* ticks until the next shot */
    int32_t shots_left; /* of this volley, after the next */
    int32_t gun;        /* which fires next */
    fixed tracked;      /* the ship's recent velocity, as it judges it */
};

struct mothership {
    struct game game;
    struct actor ship;
    struct actor bullets[8], kamikazes[32], enemy_bullets[24], pickups[8];
    struct boss boss;
    struct actor incoming; /* the next kamikaze, not yet aimed; `timer` runs down to its entry */
    int32_t reload;
    int32_t kills; /* towards the next mothership */
    int32_t escaped;
    int32_t earned; /* points towards the next pickup */
    int32_t power_ticks;
    int32_t shockwave_ticks; /* left of a mega-kill's ring */
    enum defeat defeat;
    enum harm last_harm;
};

#endif
