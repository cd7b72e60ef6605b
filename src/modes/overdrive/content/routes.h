/* The figures of a course that forks: its gates, and the hazards and aliens of the sectors behind them. */
#ifndef OVERDRIVE_ROUTES_H
#define OVERDRIVE_ROUTES_H

#include "modes/overdrive/state.h"

enum hazard { HAZARD_NONE, HAZARD_ICICLES, HAZARD_BRAMBLES, HAZARD_FLARES, HAZARD_COUNT };

struct patch_figures {
    fixed width; /* of a flare, that of its shade */
    int32_t warning, lasting;
};

struct route_figures {
    /* Behind each right-hand gate. The left-hand one has the course's own, and the first sector has no gates.
     */
    enum sector detours[SECTORS_PER_RUN];
    enum sector finale; /* it follows the last sector, from this heat: */
    int32_t finale_heat;
    struct {
        struct vec size;
        fixed y, gap, reach;
        int32_t passing_ticks, fusing_ticks;
        int32_t bounty_percent,
            ship_attacks; /* what a bounty adds to points; the attacks that a ship costs */
    } gates;
    int32_t hazard_periods[HAZARD_COUNT];
    struct {
        fixed y, apart;
        int32_t count, hanging_ticks, stagger, damage;
    } icicles;
    struct patch_figures patches[PATCH_FLARE + 1];
    int32_t contact_ticks;     /* that a ship can spend in a patch unhurt */
    int32_t thorn_graze_ticks; /* after which thorns can be grazed again */
    fixed shade_shift;         /* from the ship, as a flare is warned of */
    struct {
        fixed light_height, prism_gap;
        int32_t light_damage;
        struct vec slide;
        int32_t slide_ticks, slide_period;
        int32_t bloom_ticks, bloom_times, bloom_fan;
        struct vec leap;
        int32_t leap_ticks, settle_ticks;
        int32_t most_bonfires;
    } natives;
    int32_t hatching_ticks;
    fixed mirror_speed;
};

#endif
