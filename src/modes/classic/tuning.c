#include "modes/classic/tuning.h"

static const struct classic_tuning version_1 = {
    .ship = {.size = UNITS(72, 60),
             .speed = FIXED(10),
             .first_lives = 3,
             .most_lives = 6,
             .points_per_life = 10000,
             .dying_ticks = 90,
             /* The bees' first dive comes before a newcomer has seen them move, and covers half the lane. */
             .shield_ticks = SECONDS(5)},
    .laser = {.size = UNITS(24, 60), .speed = FIXED(20), .reload_ticks = 10},
    .energy = {.full = SECONDS(45), .low = SECONDS(10), .alarm_period = SECONDS(2), .points_per_second = 50},
    .course = {.wait_ticks = SECONDS(2),
               .tally_delay = 40,
               .tally_period = 3,
               .rest_ticks = 50,
               .barrier_y = FIXED(1640),
               .first_full_wave = 2},
    /* 100, 120, 132, 140... However long a game lasts, the ship can keep up. */
    .pace = {.most_gain = 80, .halfway_cycle = 3},
    .bombing = {.most_gain = 320, .halfway_cycle = 2},
    /* At this slant the staggered rows dive in file, and the ship starts between two files. */
    .bees = {.dive = {FIXED(6), FIXED_RATIO(55, 4)},
             .crossing = UNITS(15, 0),
             /* A later dive then finds a ship that has not moved. */
             .dive_ticks = 130,
             .crossing_ticks = 110,
             .lowest_crossing = FIXED(1660),
             /* Any faster, and one row after another would herd the ship into the wall. */
             .fastest_dive = 120,
             .ring = 2000},
    .bombs = {.size = UNITS(32, 48),
              .speed = FIXED(11),
              .drift = FIXED(3),
              .warning_ticks = 24,
              .spread_percent = 25,
              .lowest_bomber = FIXED(1000),
              .room = UNITS(560, 400)},
    .waves = {[BEE] = {.count = 20, .size = UNITS(96, 80), .path = path_bee},
              [SAUCER] = {.count = 18, .size = UNITS(132, 90), .bomb_period = 48, .path = path_saucer},
              [CRAB] = {.count = 16, .size = UNITS(132, 100), .bomb_period = 54, .path = path_crab},
              [JELLY] = {.count = 18, .size = UNITS(120, 110), .bomb_period = 44, .path = path_jelly},
              [STOMPER] = {.count = 16, .size = UNITS(120, 110), .bomb_period = 70, .path = path_stomper},
              [WATCHER] = {.count = 20, .size = UNITS(110, 100), .bomb_period = 56, .path = path_watcher},
              [BAT] = {.count = 18, .size = UNITS(132, 90), .bomb_period = 36, .path = path_bat},
              [CINDER] = {.count = 20, .size = UNITS(100, 100), .path = path_cinder}},
    .difficulties = {[DIFFICULTY_EASY] = {.pace_percent = 75, .lasers_steer = true},
                     [DIFFICULTY_NORMAL] = {.pace_percent = 100},
                     [DIFFICULTY_HARD] = {.pace_percent = 100, .cycles_ahead = 1}},
};

const struct classic_tuning *classic_tuning(const struct classic *state)
{
    static const struct classic_tuning *const versions[] = {&version_1};
    return versions[state->game.rules - 1];
}

const struct classic_difficulty *classic_difficulty(const struct classic *state)
{
    return &classic_tuning(state)->difficulties[state->game.difficulty];
}
