/* Reef's numbers. Times are ticks, and speeds are field units a tick. */
#ifndef MODES_REEF_TUNING_H
#define MODES_REEF_TUNING_H

#include "modes/reef/state.h"

/* How to play quotes these. */
enum { REEF_URCHIN_POINTS = 10, REEF_PEARL_POINTS = 20, REEF_MINE_POINTS = 50 };

struct reef_level {

    int32_t score_over; /* the level begins once the score is above this */
    int32_t urchin_period, pearl_period;
    fixed urchin_speed;
};

struct reef_difficulty {
    int32_t pace;        /* percent, of every enemy's speed */
    int32_t crowd;       /* percent, of how often urchins come */
    int32_t kraken_rest; /* between attacks, while it has over half its health */
    int32_t wind_up_ticks;
    int32_t mines;     /* from level 2 */
    int32_t mine_pace; /* percent */
    int32_t fan;       /* whirlpools in each */
};

struct reef_gun {
    int32_t period;
    fixed speed;
    struct vec size;
    int32_t damage; /* to the Kraken, before the combo */
};

struct reef_skill_kind {

    int32_t cooldown, duration;
    struct vec size;
    int32_t damage; /* to the Kraken at each pulse, before the combo */
};

struct reef_shooter_tuning {
    struct vec start, size;
};

/* How a player's shot bends. */
struct reef_bend_tuning {
    struct vec reach;          /* ahead of it, and from its line to an enemy's edge */
    fixed agility, most_speed; /* sideways */
};

struct reef_ember_tuning {
    int32_t lives, grace_ticks, dying_ticks;
    fixed speed; /* Frost's too */
};

struct reef_spark_tuning {
    struct vec shoulder; /* its place, from Ember */
    fixed speed, bob;
    int32_t easing, bob_degrees;
};

struct reef_wanderer_tuning {
    struct vec urchin_size, pearl_size, mine_size;
    int32_t first_urchin, first_pearl;
    int32_t entry_x, entry_margin; /* in whole units */
    fixed entry_speed, pearl_speed, mine_speed, knock_speed;
    int32_t entry_ticks, shortest_leg, longest_leg; /* for which a heading is kept */
    int32_t stray_degrees;
    fixed agility; /* at each turn */
    int32_t turn_period;
    int32_t mine_entry_ticks, mine_warning_ticks, knock_grace;
    /* Armed mines are drawn to an Ember who stays for so long within so far of one place. */
    int32_t linger_ticks;
    fixed linger_radius, drawn_speed;
};

struct reef_cast_tuning {
    int32_t pulse_ticks;
    fixed flare_ahead;
    fixed serpent_speed, serpent_lead, serpent_sway, serpent_margin, serpent_wavelength, segment_gap;
    struct vec segment_size;
    fixed nova_ahead, nova_growth;
    struct box nova_bounds; /* of its centre */
    int32_t nova_swell_ticks, nova_burst_damage;
};

struct reef_kraken_tuning {
    struct vec start, size, whirlpool_size;
    int32_t health, arrival_ticks;
    int32_t enraged_rest_thirds, sway_period;
    fixed lair_x, sway, cruise_speed, retreat_speed, whirlpool_speed;
    int32_t fan_period, fan_degrees;
    fixed wall_gap, wall_spacing;
    int32_t wall_margin, wall_ticks; /* the margin of its gap, in whole units */
    int32_t sweep_period, sweep_degrees, sweep_ticks;
    fixed lunge_speed, lunge_end_x, lunge_margin;
    int32_t final_blast_tick, bonus_period, sunk_tick;
};

struct reef_combo_tuning {
    int32_t window, hits_per_multiplier;
    /* Of the damage, by the number of players: two hit far more often, and their fight is to last as long. */
    int32_t percent[MAX_PLAYERS];
};

struct reef_tuning {
    struct reef_difficulty difficulties[DIFFICULTY_COUNT];
    struct reef_level levels[REEF_LEVELS];
    int32_t winning_score;
    int32_t bonuses[REEF_BONUSES]; /* for the Kraken, each life, and each hit of the best combo */

    struct {
        int32_t urchin, pearl, mine;
    } points;

    struct reef_shooter_tuning shooters[REEF_SHOOTERS];
    struct reef_gun guns[REEF_SHOOTERS];
    struct reef_bend_tuning bend;
    struct reef_ember_tuning ember;
    struct reef_spark_tuning spark;
    struct reef_wanderer_tuning wanderer;
    struct reef_skill_kind skills[REEF_SKILLS];
    struct reef_cast_tuning cast;
    struct reef_kraken_tuning kraken;
    struct reef_combo_tuning combo;
};

const struct reef_tuning *reef_tuning(const struct reef *state);
const struct reef_level *reef_level(const struct reef *state);
const struct reef_difficulty *reef_difficulty(const struct reef *state);
/* An enemy's speed on normal, at this game's difficulty. */
fixed reef_paced(const struct reef *state, fixed speed);

#endif
