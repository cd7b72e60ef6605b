/* Wasteland's numbers. Times are ticks, and speeds are field units a tick. */
#ifndef MODES_WASTELAND_TUNING_H
#define MODES_WASTELAND_TUNING_H

#include "modes/wasteland/state.h"

struct wasteland_difficulty {
    fixed patrol_speed, bullet_speed, charge_speed;
    int32_t shortest_pause, longest_pause; /* between a soldier's shots */
    int32_t least_flight; /* of a bullet to the player, so that one from close by can still be jumped */
    int32_t aim_ticks, brace_ticks;
    int32_t boss_burst, burst_gap;
    int32_t trap_period;
    int32_t first_aid; /* the life in a box */
};

struct hero_tuning {
    struct vec size;
    int32_t first_rounds, least_resumed_life;
    fixed run_speed, jump_speed;
    int32_t ledge_ticks, buffer_ticks, knocked_ticks;
    fixed hard_landing; /* the speed from which a landing is an event */
    fixed tuck;         /* of its legs in the air, which bullets pass under: it forgives a late jump */
    fixed death_hop;
    int32_t dying_ticks;
};

struct gun_tuning {
    int32_t period;
    fixed muzzle_height, speed, least_enemy_speed, range, enemy_range;
    struct vec size, enemy_size;
};

struct harm_rule {
    int32_t least, most;
    int32_t grace_ticks;
    fixed bounce; /* 0: no knock back */
};

struct beat {
    int32_t way, tiles;  /* from the post */
    int32_t spare_tiles; /* short of a ledge or a wall, so that the player has somewhere to land */
};

struct soldier_tuning {
    struct vec size;
    int32_t life, points;
    struct beat beats[ROLE_COUNT];
    struct vec sights[ROLE_COUNT];
    int32_t first_lookout_ticks, lookout_ticks;
    int32_t anger_ticks, wary_ticks; /* for which it fights on, once hit and once out of sight */
    int32_t startled_ticks;
    fixed hurry_speed;
    fixed closest;       /* that a sniper or a charger likes the player to be */
    fixed blind_spot;    /* within which a sniper shoots only level */
    fixed retreat;       /* the most ground that a sniper gives */
    fixed hidden_height; /* of a rifleman: under its crate's, and under a bullet */
    int32_t shortest_hide, longest_hide;
    int32_t exposed_ticks; /* after its shot: time to land from the jump, and to answer */
    fixed overrun;         /* of a charge that misses */
    int32_t winded_ticks;
};

struct boss_tuning {
    struct vec size;
    int32_t life, points, openings;
    fixed wakes_within; /* of the door */
    int32_t waking_ticks, shortest_cover, longest_cover;
    int32_t fury_ticks; /* cut from its cover at half its life */
    int32_t gun_percent, signal_ticks, rest_ticks, crouch_ticks, leap_ticks, death_ticks;
    fixed leap_height, post_inset;
    fixed landing_room; /* that it would rather leave the player */
};

struct grenade_tuning {
    struct vec size;
    int32_t flight, fuse;
    fixed arc, blast_radius;
};

struct box_tuning {
    int32_t rounds;
    fixed side;
    /* Of the one that is dropped. */
    int32_t wait, tiles_away, tiles_in_reach;
    fixed drop_height, drop_speed;
};

struct trap_tuning {
    int32_t warning_ticks, active_ticks, strike_ticks, withdraw_ticks, stagger_ticks;
    fixed harmless_depth; /* at the top of a tile of lava or spikes, which forgives a near miss */
};

struct wasteland_tuning {
    const struct room *rooms;
    struct wasteland_difficulty difficulties[DIFFICULTY_COUNT];
    fixed gravity, fall_speed;
    struct hero_tuning hero;
    struct gun_tuning gun;
    struct harm_rule harms[HARM_COUNT];
    struct soldier_tuning soldier;
    struct boss_tuning boss;
    struct grenade_tuning grenade;
    struct box_tuning box;
    struct trap_tuning trap;

    /* The view stands still while the hero is between its edges, which saves output and spares the eye. */
    struct {
        fixed left, right, speed;
    } camera;

    struct {
        int32_t a_life, a_second, par_seconds;
    } bonus;
};

const struct wasteland_tuning *wasteland_tuning(const struct wasteland *state);
const struct wasteland_difficulty *wasteland_difficulty(const struct wasteland *state);

#endif
