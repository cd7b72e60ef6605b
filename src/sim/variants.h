/* What a player chooses before a run, besides its difficulty: a ship, and a heat. */
#ifndef SIM_VARIANTS_H
#define SIM_VARIANTS_H

#include "gen/art_ids.h"
#include "sim/game.h"

enum { MAX_HEAT = 10 };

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

static inline bool variants_exist(struct variants variants)
{
    return variants.ship_count > 0;
}

static inline enum difficulty difficulty_of_heat(struct variants variants, int32_t heat)
{
    return heat > 0 && heat >= variants.hard_heat ? DIFFICULTY_HARD : DIFFICULTY_NORMAL;
}

/* Easy and survival have no heat to choose. */
static inline bool difficulty_has_heat(enum difficulty difficulty)
{
    return difficulty == DIFFICULTY_NORMAL || difficulty == DIFFICULTY_HARD;
}

/* The index of the ship with this id, or -1. */
int32_t variants_find_ship(struct variants variants, const char *id);

#endif
