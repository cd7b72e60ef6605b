/*
 * One version of the rules: all of its content, and every figure. A released version never changes.
 * Speeds are in units a tick, and energy in parts of FULL_ENERGY.
 */
#ifndef OVERDRIVE_TUNING_H
#define OVERDRIVE_TUNING_H

#include "modes/overdrive/content/routes.h"
#include "modes/overdrive/content/variants.h"
#include "modes/overdrive/state.h"

enum { MAX_ROUND = 6 };

struct overdrive_sector {
    const char *id, *name;
    enum boss_kind boss;
    enum hazard hazard;
    const char *label, *trait; /* on its gate: at most 8 characters, and 17 */
};

/* Each pattern reads those that it needs. Distances and speeds are in whole units. */
struct pattern_figures {
    int32_t period, beats; /* ticks from one beat to the next, and how many there are at the least */
    int32_t count;         /* of what a beat sends */
    int32_t apart, gap, shift, edge;
    int32_t speed, ticks; /* of what sweeps */
    int32_t length;       /* ticks for which it goes on after its last beat, or in all */
    int32_t aimed_period; /* if not 0, the core also aims a ball at the ship so often */
};

struct salvo_figures {
    int32_t period;      /* ticks from one salvo of a squadron to its next */
    int32_t rounds, gap; /* of each alien that fires, and the ticks between them */
    int32_t count;       /* balls in a round */
    fixed apart;         /* where they land */
};

enum ignition { IGNITION_AUTOMATIC, IGNITION_BY_BUTTON };

/* Percentages. */
struct overdrive_difficulty {
    int32_t pace;    /* of bombs and dives */
    int32_t attacks; /* how often they come */
    int32_t drain;
    int32_t boss_hp;
    int32_t lives;      /* a count */
    bool boss_ships;    /* a boss is worth one more */
    int32_t fan;        /* how many balls an alien drops at once */
    int32_t lines;      /* how many watchers may aim at once, at one ship on the first lap */
    int32_t most_bombs; /* with so many falling, attacks wait */
};

struct overdrive_species {
    struct vec size;
    int32_t hp, points, sparks;
    int32_t rest; /* ticks between its attacks; 0 for one that makes none */
};

struct overdrive_boss {
    const char *id, *name;
    struct vec size;
    int32_t hp;
    fixed sway;
    int32_t part_count;
    struct overdrive_part {
        enum part_kind kind;
        struct vec size, offset;
        int32_t hp;
        struct vec weave; /* how far it swings about its place */
        bool jointed;     /* it goes wherever a pattern takes the core */
    } parts[MAX_PARTS];
    bool mirrors; /* it does not sway, but moves against the ship */
    bool hatches; /* at half health it goes into an egg, and comes out with all its parts */
    /* Before and after it is enraged. */
    struct overdrive_round {
        int32_t count;
        enum pattern patterns[MAX_ROUND];
    } rounds[2];
    enum pattern encore; /* which heat adds; it needs no parts */
};

/* An array of LEVELS is indexed by the level of the upgrade that it is named for. */
struct overdrive_tuning {
    struct variants variants;
    /* How much of each pool it uses. */
    struct {
        size_t bombs, sparks, shots, blasts;
    } pools;
    struct {
        struct vec size, catch_size;
        fixed speed, margin;
        int32_t dying_ticks, grace_ticks, shield_grace_ticks;
        int32_t shield_sparks[LEVELS];
        fixed drone_distance, pair_gap, whiskers_width;
        int32_t drone_lag, most_lives;
        int32_t dug_in_ticks; /* of standing still, for what needs that */
    } ship;
    struct {
        int32_t slots, stasis_damage;  /* a percentage */
        int32_t level_bonus[FAMILIES]; /* the percentage that each level adds to its family's damage */
    } build;
    struct {
        struct vec size;
        fixed speed, sway, edge;
        int32_t sway_degrees, wait_ticks;
    } pod;
    struct {
        struct vec size, shard_size;
        fixed speed, shard_speed, barrel_gap, side_drift;
        /* By which a shot may miss a hitbox, since aliens are drawn larger than theirs. Pierce adds to it. */
        fixed reach[LEVELS];
        int32_t rapid_period[LEVELS], least_period;
        int32_t twin_percent[LEVELS], siege_percent[LEVELS]; /* of that period */
        fixed guided_turn[LEVELS], guided_sight;
        int32_t beam_period[LEVELS], beam_ticks, beam_pulse, beam_damage;
        fixed beam_width;
        fixed blast_width[LEVELS], cinder_width;
        int32_t blast_ticks, blast_damage, cinder_damage, nova_damage;
        int32_t cinder_growth;                                 /* in each sector, as armour grows */
        int32_t flak_every[LEVELS], spread_every, drone_every; /* volleys */
        int32_t drone_damage, most_shards, most_of_a_weapon;
        bool daredevil_shards; /* where it is no weapon, it throws a shard and lengthens the reach */
    } gun;
    struct {
        int32_t start, restart, low, high, drain, spark, graze;
        int32_t battery_percent[LEVELS], furnace_percent, two_player_percent;
        fixed graze_reach[LEVELS], daredevil_reach; /* by whiskers */
    } energy;
    struct {
        enum ignition ignition;
        int32_t afterburn_ticks[LEVELS];
        int32_t leaves, redline_leaves, battery_leaves,
            multiplier;                            /* the battery's is added for each level */
        fixed aura;                                /* within which bombs turn to sparks */
        int32_t full_overcharge, overcharge_ticks; /* what a full one adds to the burn */
        int32_t white_heat, white_damage; /* the overcharge from which all hits harder, by this percentage */
        int32_t armed_ticks;              /* for which a full one waits for the button */
        int32_t armed_bombs;              /* from so many, the caption calls for the button */
        int32_t jackpot;                  /* bombs */
        int32_t bomb_ticks, grace_ticks;  /* what each bomb adds to the burn; safety as it begins */
    } overdrive;
    struct {
        struct vec size, big_size;
        int32_t big_worth, note_ticks, drag, turn;
        fixed gravity, fall, toss, scatter, drawn_speed;
        fixed magnet_reach[LEVELS], pull;
    } sparks;
    struct {
        int32_t kills_per_step, ticks, fuse_ticks, fall_ticks, most_multiplier;
        int32_t fusion_multiplier; /* what each fusion adds to the chain's multiplier, and to overdrive's */
    } chain;
    struct {
        int32_t bomb,
            dearest_bomb; /* of an ignition: the second pays twice the first, and so on up to this one */
        int32_t spark, graze, gold, squadron_each, flawless, longest_flawless_run, bonus_each, perfect;
        int32_t boss_share, part, stripped, boss, spare_ship;
        int32_t boss_second,
            multiplied_second; /* left at a boss's death: times the level, and the multiplier */
        int32_t greed_percent, dive_times, loot_times, least_squadron;
    } points;
    struct {
        int32_t arrival_ticks, tally_ticks, long_tally_ticks, warning_ticks;
        int32_t intro_ticks; /* before a wave, while its title is read */
        enum sector route[SECTORS_PER_RUN];
        enum stage_kind stages[BONUS_STAGE + 1];
        bool offer_before[STAGES_PER_SECTOR];
        int32_t outfit; /* upgrades for each sector that a run starts beyond */
        int32_t sector_attacks[SECTORS_PER_RUN], sector_pace[SECTORS_PER_RUN]; /* percentages */
        int32_t boss_pace[SECTORS_PER_RUN];                  /* in place of that, at its boss */
        int32_t lap_attacks, lap_pace, most_pace, lap_drain; /* added by each lap of survival */
        int32_t two_player_attacks;
        int32_t sector_armour; /* the percentage that each sector adds to hit points, rounded down */
    } course;
    struct {
        fixed y, size, gap, reach, stir;
        int32_t fall_ticks, linger_ticks, ticks, dwell_ticks, dwell_decay;
        int32_t new_weight, begun_weight, fusion_weight, family_weight, rare_percent, attack_chance;
        int32_t rerolls; /* in each sector */
        bool by_build; /* each card is dealt for one ship's build, and a run's first are of three families */
        int32_t button_ticks;  /* before which the button is taken to be meant for the wave */
        int32_t reading_ticks; /* before which standing under a card does not take it */
        bool by_button;        /* the button takes it at once */
    } offers;
    struct {
        int32_t attack_period, wind_up_ticks, stay_ticks, last_dive_ticks;
        int32_t crowd, two_player_crowd; /* with so many on the field, the next squadron waits */
        int32_t launch_crowd;            /* if not 0: with so many, carriers and miners let no more out */
        fixed file_gap, train_gap, rain_gap, twin_gap, join_speed, flee_speed;
        fixed stalk_y, lowest_split;
        struct vec hop;
        fixed lowest_attack; /* nothing starts an attack or drops a bomb below this */
        fixed dive_speed, dive_turn, dive_drift, commit_y, last_drift;
        fixed stalk_speed, slam_speed, sink_speed, mine_y, thief_speed, thief_y;
        int32_t stalk_ticks, lane_ticks, open_ticks, mend_period, most_launched, most_loot, fuse_ticks;
        int32_t few, hurry; /* with so few on the field, a wave's script runs so many times as fast */
        int32_t stragglers, straggler_hurry; /* the last so many of a wave leave so many times as soon */
        int32_t ring_turn;                   /* degrees in 100 ticks */
        int32_t toss_grace, join_turn, dive_steering, sink_drag, blob_sink, heart_percent;
        int32_t wingmen, bat_fan, mine_fragments;
    } aliens;
    struct {
        struct vec sizes[BOMB_KINDS];
        fixed speeds[BOMB_KINDS];
        int32_t slow_percent, taunt_attacks;
        fixed most_drift, shell_y, fan_gap, ray_width;
        int32_t ray_warning, least_warning, ray_burning, greed_pace, shell_fragments;
    } bombs;
    struct {
        fixed y;
        struct vec orbit;
        int32_t rest_ticks, enraged_rest_ticks, signal_ticks, rage_ticks, reel_ticks;
        int32_t patience_ticks; /* after which it feeds the ship no energy but by its wounds */
        int32_t
            cracking_ticks;    /* if not 0: after which it takes double damage, for the sake of weak builds */
        int32_t feeding_ticks; /* for which a wound stops the drain */
        int32_t sparks_in_hull, part_sparks, death_sparks;
        int32_t depth_armour[SECTORS_PER_RUN], lap_armour, part_armour, pair_armour; /* percentages */
        int32_t idle_fan, flood_rows, flood_fan,
            flood_period; /* what it drops between patterns, and as it rages */
        fixed idle_gap, spark_throw;
        int32_t armour_percent; /* of the ships' added firepower, by which it is tougher */
        /* What each level adds against one large target, as a percentage of a barrel. */
        int32_t spread_power, drone_power, beam_power, rapid_power;
        fixed descent, return_speed;
        int32_t fury_per_beat, sweep_warning;
        int32_t burst_tick, death_ticks, shower_step;
    } boss;
    /* A blow of a boss's body. The ticks at which it is lined up, falls, lands, climbs and is clear. */
    struct {
        int32_t lined_up, falls, lands, climbs, clear;
        fixed line_up_speed, climb_speed, poised_y, floor;
    } blow;
    struct {
        const struct twist *list; /* by enum twist_kind */
        int32_t count;
        /* Where these are set, each day takes the next of each list. Otherwise it draws two from them all. */
        struct twist_cycle {
            const enum twist_kind *list;
            int32_t count;
        } cycles[TWISTS_PER_DAY];
        int32_t small_hold, diet_spark, diet_graze, running_ticks, running_period;
        int32_t spark_fall, spark_worth, bomb_pace, attacks, drain, leak_worth, fuse_step, fuse_speed;
        int32_t extra_offers, burn_percent;
        int32_t wildfire_ticks, swerve_percent,
            slow_time_ticks; /* for a kill; of the ship's speed; of standing still */
        fixed wind;
    } twists;
    struct {
        int32_t warning_ticks;
        fixed highest, least_gap; /* between aliens that fire together */
        struct salvo_figures kinds[SALVO_COUNT];
    } salvos;
    /* Each list is indexed by its enum. */
    const struct upgrade_kind *upgrades;
    enum upgrade upgrade_count;
    const struct weapon *weapons; /* NULL where no upgrade fits one */
    const struct hull *hulls;
    const struct heat_figures *heat; /* NULL where there is none */
    const struct wave_book *waves;
    const struct overdrive_species *species;
    const struct overdrive_sector *sectors;
    const struct overdrive_boss *bosses;
    const struct pattern_figures *patterns;
    const struct route_figures *routes; /* NULL where the course has no forks */
    struct overdrive_difficulty difficulties[DIFFICULTY_COUNT];
};

enum { OVERDRIVE_NEWEST = 2 };

/* From version 1 to the newest. */
extern const struct overdrive_tuning *const overdrive_tunings[];

/* Inline, since every moving thing asks at every tick. */
static inline const struct overdrive_tuning *overdrive_tuning(const struct overdrive *state)
{
    return overdrive_tunings[state->game.rules - 1];
}

static inline const struct overdrive_difficulty *overdrive_difficulty(const struct overdrive *state)
{
    return &overdrive_tuning(state)->difficulties[state->game.difficulty];
}

#endif
