/* What a player chooses before a run, besides its difficulty: a ship, and a heat. */
#ifndef SIM_VARIANTS_H
#define SIM_VARIANTS_H

#include "base/numbers.h"
#include "gen/art_ids.h"

enum { MAX_SHIP_CHOICES = 8, MAX_HEAT = 10 };

struct ship_choice {
    const char *id;    /* for flags and files, so it never changes */
    const char *name;  /* at most 10 characters */
    const char *line;  /* at most 44: how it is played */
    const char *medal; /* the id of the medal that opens it, whose goal is its feat; NULL if it starts open */
    enum sprite_id picture;
};

/* Each heat adds one rule to those before it. */
struct heat_step {
    const char *name; /* at most 14 characters */
    const char *line; /* at most 44 */
    int32_t points_percent;
};

/* Of one version of a game's rules. All zero where there is nothing to choose. */
struct variants {
    const struct ship_choice *ships; /* the first is the default */
    int32_t ship_count;
    const struct heat_step *heats; /* from heat 0 to `most_heat` */
    int32_t most_heat;
    int32_t hard_heat; /* the lowest that counts as hard; those below it are normal */
};

#endif
