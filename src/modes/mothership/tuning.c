#include "modes/mothership/tuning.h"

static const struct mothership_tuning version_1 = {
    .ship = {.start = UNITS(130, LANDSCAPE_HEIGHT / 2),
             .size = UNITS(112, 56),
             .speed = FIXED(7),
             .defeat_ticks = SECONDS(5) / 2},
    .bullet = {.muzzle = UNITS(84, 0), .size = UNITS(56, 14), .speed = FIXED(24), .reload_ticks = 10},
    /* Damage is in fours, so that it stays whole when the difficulty and a power-up both scale it. */
    .kamikazes =
        {[KAMIKAZE_SCOUT] = {.size = UNITS(84, 70), .speed = FIXED(4), .hp = 2, .damage = 12},
         [KAMIKAZE_DART] =
             {.size = UNITS(98, 56), .speed = FIXED_RATIO(13, 2), .hp = 1, .damage = 8, .head_start = 220},
         [KAMIKAZE_BRUTE] = {.size = UNITS(126, 98), .speed = FIXED_RATIO(11, 4), .hp = 5, .damage = 24}},
    .entries = {.first_ticks = SECONDS(3),
                .type_percent = {[KAMIKAZE_SCOUT] = 56, [KAMIKAZE_DART] = 27, [KAMIKAZE_BRUTE] = 17},
                .right_edge_percent = 40,
                .right_edge_margin = 60,
                /* Any nearer leaves no time to answer. */
                .nearest = 560,
                .furthest = 1000},
    .pickups = {.size = UNITS(112, 112),
                .velocity = UNITS(-4, 0),
                .entry_x = LANDSCAPE_WIDTH + 52,
                .margin = 90,
                .power_ticks = SECONDS(10)},
    .boss = {.size = UNITS(240, 500),
             .muzzle = UNITS(-216, 128),
             .station = FIXED(1044),
             .approach = FIXED(480),
             .arrival_ticks = SECONDS(3),
             .first_volley_ticks = SECONDS(1),
             .burst_ticks = 12,
             .tracking_ticks = 12,
             .burn_ticks = SECONDS(3),
             .death_ticks = SECONDS(6),
             .shot_size = UNITS(36, 36),
             .shot_damage = 12},
    .endless = {.ticks_per_shortening = SECONDS(12),
                .shortest_gap = 15,
                .extra_hp = 40,
                .volley_haste = 10,
                .shortest_volley_ticks = 50},
    .warning_ticks = 30,
    .difficulties = {
        [DIFFICULTY_EASY] = {.spawn_ticks = 100,
                             .speed_percent = 80,
                             .damage_percent = 50,
                             .pickup_points = 60,
                             .pickup_percent = {75, 25, 0},
                             .kills_needed = 30,
                             .boss_hp = 100,
                             .volley_ticks = 140,
                             .shot_speed = FIXED(7),
                             .scatter_degrees = 14},
        [DIFFICULTY_NORMAL] = {.spawn_ticks = 70,
                               .speed_percent = 112,
                               .damage_percent = 100,
                               .pickup_points = 100,
                               .pickup_percent = {45, 55, 0},
                               .kills_needed = 50,
                               .boss_hp = 180,
                               .volley_ticks = 100,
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
                                 .leads = true,
                                 .endless = true},
    }};

const struct mothership_tuning *mothership_tuning(const struct mothership *state)
{
    static const struct mothership_tuning *const versions[] = {&version_1};
    return versions[state->game.rules - 1];
}

const struct mothership_difficulty *mothership_difficulty(const struct mothership *state)
{
    return &mothership_tuning(state)->difficulties[state->game.difficulty];
}
