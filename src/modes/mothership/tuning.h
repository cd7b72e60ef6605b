/* Every figure of the rules. Speeds are in units a tick. */
#ifndef MOTHERSHIP_TUNING_H
#define MOTHERSHIP_TUNING_H

#include "modes/mothership/state.h"

struct mothership_difficulty {
    int32_t spawn_ticks;
    int32_t speed_percent; /* of kamikazes */
    int32_t damage_percent;
    int32_t pickup_points;
    int32_t pickup_percent[PICKUP_TYPES];
    int32_t kills_needed;
    int32_t boss_hp;
    int32_t volley_ticks;
    fixed shot_speed;
    int32_t scatter_degrees; /* to either side of the mothership's aim */
    bool leads;
    bool endless; /* mothership follows mothership */
};

struct kamikaze_design {
    struct vec size;
    fixed speed;
    int32_t hp, damage;
    int32_t head_start; /* whole units further off that it enters along the top and bottom */
};

struct mothership_tuning {
    struct {
        struct vec start, size;
        fixed speed;
        int32_t defeat_ticks;
    } ship;
    struct {
        struct vec muzzle, size;
        fixed speed;
        int32_t reload_ticks;
    } bullet;
    struct kamikaze_design kamikazes[KAMIKAZE_TYPES];
    /* Places are in whole units. */
    struct mothership_entries {
        int32_t first_ticks; /* before the first kamikaze */
        int32_t type_percent[KAMIKAZE_TYPES];
        int32_t right_edge_percent, right_edge_margin;
        int32_t nearest, furthest; /* along the top and bottom */
    } entries;
    struct mothership_pickups {
        struct vec size, velocity;
        int32_t entry_x, margin; /* whole units */
        int32_t power_ticks;
    } pickups;
    struct mothership_boss {
        struct vec size, muzzle; /* the lower gun's, from its centre */
        fixed station, approach; /* it appears so far to the right of its station */
        int32_t arrival_ticks, first_volley_ticks, burst_ticks, tracking_ticks;
        int32_t burn_ticks, death_ticks; /* from the last hit until it breaks in two, and is gone */
        struct vec shot_size;
        int32_t shot_damage;
    } boss;
    /* How an endless game grows harder. */
    struct mothership_endless {
        int32_t ticks_per_shortening, shortest_gap; /* between kamikazes */
        int32_t extra_hp, volley_haste;             /* of each further mothership */
        int32_t shortest_volley_ticks;
    } endless;
    int32_t warning_ticks; /* for which an entry or a volley is signalled */
    struct mothership_difficulty difficulties[DIFFICULTY_COUNT];
};

const struct mothership_tuning *mothership_tuning(const struct mothership *state);
const struct mothership_difficulty *mothership_difficulty(const struct mothership *state);

#endif
