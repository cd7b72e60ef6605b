/* The figures of each difficulty and each kamikaze. */
#ifndef MOTHERSHIP_TABLES_H
#define MOTHERSHIP_TABLES_H

#include "modes/mothership/state.h"

struct mothership_tuning {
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
};

struct kamikaze_design {
    const char *name;
    struct vec size;
    fixed speed;
    int32_t hp, damage;
};

extern const struct kamikaze_design mothership_designs[KAMIKAZE_TYPES];
extern const int32_t mothership_type_percent[KAMIKAZE_TYPES];
extern const char *const mothership_pickup_names[PICKUP_TYPES];

const struct mothership_tuning *mothership_tuning(const struct mothership *state);

#endif
