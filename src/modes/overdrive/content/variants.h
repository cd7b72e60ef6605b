/* What the rules know of the ships to choose from, and of the heats. sim/variants.h has what menus show. */
#ifndef OVERDRIVE_VARIANTS_H
#define OVERDRIVE_VARIANTS_H

#include "modes/overdrive/content/wave.h"
#include "sim/variants.h"

enum hull_kind { HULL_COMET, HULL_LANCE, HULL_MOTH, HULL_SHEPHERD, HULL_TORTOISE, HULL_COUNT };

/* Percentages are of the tuning's own figures. */
struct hull {
    int32_t speed_percent, size_percent, period_percent;
    int32_t damage, pierces;
    bool pays_for_lines; /* the second alien that one shot kills pays double, the third triple, and so on */
    fixed shot_reach, graze_reach; /* added */
    struct {
        int32_t per_graze, most, damage; /* volleys that are charged, and what each then does */
    } stings;
    struct {
        int32_t drones, per_twin; /* which fire in place of its gun */
        fixed gap;
    } flock;
    struct {
        int32_t ticks; /* from throwing one bomb back to being ready for the next */
        struct vec size;
    } shell;
};

enum heat_rule {
    HEAT_PARTING_SHOTS,
    HEAT_ELITES,
    HEAT_ENCORE,
    HEAT_NO_AURA,
    HEAT_NO_SPARES,
    HEAT_SNIPERS,
    HEAT_SEEKERS,
    HEAT_LOST_SPARKS,
    HEAT_SHELLS,
    HEAT_RAGE,
    HEAT_RULES
};

struct heat_figures {
    int32_t from[HEAT_RULES]; /* the heat that brings each rule in */
    int32_t pace[MAX_HEAT + 1], attacks[MAX_HEAT + 1], armour[MAX_HEAT + 1],
        drain[MAX_HEAT + 1];           /* percentages */
    int32_t by_depth[SECTORS_PER_RUN]; /* the percentage of all that which each sector feels, so that a build
                                          can begin */
    int32_t more_bombs;                /* that each heat lets fall at once */
    int32_t lost_spark;                /* energy */

    int32_t parting_every, seeker_every, shell_every; /* one alien or bomb in so many */
    int32_t first_elite_wave, elite_squadron, elite_armour, elite_times, elite_period;
    int32_t climb, overheat_drain; /* survival's heats in a sector; the percentage that multiplies its drain
                                      in each beyond the last heat */
    int32_t sniper_ticks;          /* of standing still */
    fixed parting_y, seeker_turn, seeker_y, shell_y;
};

#endif
