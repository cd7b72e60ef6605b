/* Every figure of the rules, as on normal. Speeds are in units a tick, and times in ticks. */
#ifndef INVADERS_TUNING_H
#define INVADERS_TUNING_H

#include "modes/invaders/state.h"

struct invaders_difficulty {
    int32_t speed_percent, shot_percent; /* the speeds of aliens, and of what they fire */
    int32_t wait_percent;                /* between attacks */
    int32_t warning_percent;             /* of the time that marked ground takes to be struck */
    int32_t first_life_level;            /* before it, a star falls in place of the extra life */
};

struct wait {
    int32_t shortest, longest;
};

struct kind_spec {
    struct vec size;
    struct vec blast; /* the size of an explosive once it goes off */
    int32_t fuse_ticks;
    int32_t hp, points;
};

struct level_spec {
    void (*muster)(struct invaders *state);
    void (*fight)(struct invaders *state, struct events *out);
    int32_t clearing_ticks;  /* from its last kill to the next level */
    int32_t aftermath_ticks; /* the end of those, once any wreck has blown up */
};

/* Where an alien starts, and how it sets off. */
struct post {
    struct vec at, velocity;
};

/* Here and below, `speeds` and `waits` go by the number of aliens that are left, from one up. */
struct invaders_marchers {
    fixed spacing, top_y, drop;
    fixed speeds[MARCHERS];
    struct wait waits[MARCHERS];
    fixed lowest_firing_y, missile_speed, missile_thrust;
};

struct invaders_divers {
    struct post posts[DIVERS];
    struct box space;
    struct wait waits[DIVERS];
    fixed lowest_bombing_y, bomb_speed;
    int32_t widest_aim; /* degrees from straight down */
};

struct invaders_saucer {
    fixed y, speed, agility;
    int32_t closing_ticks; /* it would take so long to reach the ship at the speed that it chooses */
    struct wait shielded_wait, bare_wait;
    int32_t charge_ticks;
    int32_t martians, martian_period;
    fixed martian_speed;
    fixed spray_width; /* at the ship's height */
    int32_t spray_fall_ticks;
};

struct invaders_guards {
    struct post posts[GUARDS];
    struct wait waits[GUARDS];
    fixed throwing_range;
    int32_t throw_ticks;
};

struct temper {
    fixed speed;
    struct wait bomb_wait, homing_wait;
};

struct invaders_boss {
    struct box room;
    struct temper calm, roused, furious;
    fixed sensing_range;
    int32_t charge_ticks, fall_ticks;
    int32_t first_homing_ticks;
};

/* It stalks down to `sprint_y`, sprints to `blind_y`, and from there keeps its heading. */
struct invaders_homing {
    fixed launch_speed;
    fixed sprint_y, blind_y;
    struct homing_leg {
        fixed fall, most_sideways, agility;
    } stalk, sprint;
    fixed last_fall;
};

struct invaders_gifts {
    enum kind order[MAX_GIFTS];
    struct wait wait;
    fixed margin;
    fixed life_reach; /* an extra life starts no further from the ship than this */
    struct vec star_velocity;
    fixed life_fall, life_sway;
    int32_t sway_degrees; /* a tick */
};

struct invaders_tuning {
    struct {
        fixed speed, bullet_speed, muzzle_height;
        int32_t reload_ticks;
        int32_t first_lives;
        int32_t dying_ticks, grace_ticks;
    } ship;
    struct {
        int32_t ceasefire_ticks; /* as a level opens */
        struct wait first_attack;
        int32_t leader_recovery_ticks; /* after a life is lost */
    } course;
    /* When one is hit, all the aliens but the leader gain this speed sideways, and lose it over these ticks.
     */
    struct {
        fixed speed;
        int32_t ticks;
    } bolt;
    fixed gravity;
    int32_t blast_ticks;
    struct kind_spec kinds[KIND_COUNT];
    struct level_spec levels[LAST_LEVEL];
    struct invaders_marchers marchers;
    struct invaders_divers divers;
    struct invaders_saucer saucer;
    struct invaders_guards guards;
    struct invaders_boss boss;
    struct invaders_homing homing;
    struct invaders_gifts gifts;
    struct invaders_difficulty difficulties[DIFFICULTY_COUNT];
};

const struct invaders_tuning *invaders_tuning(const struct invaders *state);
const struct invaders_difficulty *invaders_difficulty(const struct invaders *state);

#endif
