#include "modes/mothership/tables.h"

/* Damage is in fours, so that it stays whole when the difficulty and a power-up both scale it. */
const struct kamikaze_design mothership_designs[KAMIKAZE_TYPES] = {
    [KAMIKAZE_SCOUT] = {.name = "scout", .size = UNITS(84, 70), .speed = FIXED(4), .hp = 2, .damage = 12},
    [KAMIKAZE_DART] =
        {.name = "dart", .size = UNITS(98, 56), .speed = FIXED_RATIO(13, 2), .hp = 1, .damage = 8},
    [KAMIKAZE_BRUTE] =
        {.name = "brute", .size = UNITS(126, 98), .speed = FIXED_RATIO(11, 4), .hp = 5, .damage = 24},
};

const int32_t mothership_type_percent[KAMIKAZE_TYPES] = {
    [KAMIKAZE_SCOUT] = 56, [KAMIKAZE_DART] = 27, [KAMIKAZE_BRUTE] = 17};

const char *const mothership_pickup_names[PICKUP_TYPES] = {
    [PICKUP_HEALTH] = "health", [PICKUP_POWER] = "power", [PICKUP_MEGAKILL] = "megakill"};

static const struct mothership_tuning tunings[DIFFICULTY_COUNT] = {
    [DIFFICULTY_EASY] = {.spawn_ticks = 100,
                         .speed_percent = 85,
                         .damage_percent = 50,
                         .pickup_points = 60,
                         .pickup_percent = {75, 25, 0},
                         .kills_needed = 30,
                         .boss_hp = 100,
                         .volley_ticks = 140,
                         .shot_speed = FIXED(7),
                         .scatter_degrees = 14},
    [DIFFICULTY_NORMAL] = {.spawn_ticks = 70,
                           .speed_percent = 100,
                           .damage_percent = 100,
                           .pickup_points = 100,
                           .pickup_percent = {45, 55, 0},
                           .kills_needed = 50,
                           .boss_hp = 140,
                           .volley_ticks = 120,
                           .shot_speed = FIXED(8)},
    [DIFFICULTY_HARD] = {.spawn_ticks = 45,
                         .speed_percent = 145,
                         .damage_percent = 150,
                         .pickup_points = 150,
                         .pickup_percent = {18, 72, 10},
                         .kills_needed = 80,
                         .boss_hp = 240,
                         .volley_ticks = 70,
                         .shot_speed = FIXED(11),
                         .leads = true},
    [DIFFICULTY_SURVIVAL] = {.spawn_ticks = 45,
                             .speed_percent = 105,
                             .damage_percent = 150,
                             .pickup_points = 150,
                             .pickup_percent = {18, 72, 10},
                             .kills_needed = 60,
                             .boss_hp = 120,
                             .volley_ticks = 100,
                             .shot_speed = FIXED(11),
                             .leads = true},
};

const struct mothership_tuning *mothership_tuning(const struct mothership *state)
{
    return &tunings[state->game.difficulty];
}
