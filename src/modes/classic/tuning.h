/* Every figure of the rules. Speeds are in units a tick; a pace is a percentage of them. */
#ifndef CLASSIC_TUNING_H
#define CLASSIC_TUNING_H

#include "modes/classic/paths.h"

enum { FULL_PACE = 100 };

struct classic_difficulty {
    int32_t pace_percent;
    int32_t cycles_ahead; /* it has the pace of so many cycles later */
    bool lasers_steer;    /* with the ship */
};

struct classic_wave {
    int32_t count;
    struct vec size;
    int32_t bomb_period; /* ticks at full pace; 0 for no bombs */
    struct vec (*path)(struct path_point point);
};

/* A percentage that grows from 100 with each cycle, by ever less. */
struct classic_growth {
    int32_t most_gain;     /* which it never reaches */
    int32_t halfway_cycle; /* in which it has gained half of that */
};

struct classic_tuning {
    struct {
        struct vec size;
        fixed speed;
        int32_t first_lives, most_lives, points_per_life;
        int32_t dying_ticks;
        int32_t shield_ticks; /* from the start of wave 1 */
    } ship;
    struct {
        struct vec size;
        fixed speed;
        int32_t reload_ticks;
    } laser;
    struct {
        int32_t full, low; /* ticks */
        int32_t alarm_period;
        int32_t points_per_second;
    } energy;
    struct {
        int32_t wait_ticks, tally_delay, tally_period, rest_ticks;
        fixed barrier_y;
        int32_t first_full_wave; /* which has the barrier, and drains energy */
    } course;
    struct classic_growth pace, bombing; /* bombs come more often by both */
    struct classic_bees {
        struct vec dive, crossing;
        int32_t dive_ticks, crossing_ticks;
        fixed lowest_crossing;
        int32_t fastest_dive; /* a pace */
        int32_t ring;         /* whole units round, part of it off screen */
    } bees;
    struct classic_bombs {
        struct vec size;
        fixed speed, drift; /* downward, and at most sideways */
        int32_t warning_ticks;
        int32_t spread_percent; /* by which a wait may differ from the wave's period */
        fixed lowest_bomber;
        struct vec room; /* round where one lands, which must be free of aliens */
    } bombs;
    struct classic_wave waves[SPECIES_COUNT];
    struct classic_difficulty difficulties[DIFFICULTY_COUNT];
};

const struct classic_tuning *classic_tuning(const struct classic *state);
const struct classic_difficulty *classic_difficulty(const struct classic *state);

#endif
