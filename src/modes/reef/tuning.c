#include "modes/reef/tuning.h"

static const struct reef_tuning version_1 = {
.difficulties = {[DIFFICULTY_EASY] = {.pace = 70, .crowd = 80, .kraken_rest = 400, .wind_up_ticks = 110, .mines = 1, .mine_pace = 35, .fan = 1},
[DIFFICULTY_NORMAL] = {.pace = 100, .crowd = 100, .kraken_rest = 140, .wind_up_ticks = 80, .mines = 2, .mine_pace = 50, .fan = 3},
[DIFFICULTY_HARD] = {.pace = 180, .crowd = 120, .kraken_rest = 10, .wind_up_ticks = 45, .mines = 4, .mine_pace = 300, .fan = 5}},
    .levels =
        {
            {.urchin_period = 34, .pearl_period = 200, .urchin_speed = FIXED_RATIO(28, 10)},
            {.score_over = 1000,
             .urchin_period = 22,
             .pearl_period = 200,
             .urchin_speed = FIXED_RATIO(36, 10)},
            {.score_over = 3000,
             .urchin_period = 60,
             .pearl_period = 420,
             .urchin_speed = FIXED_RATIO(32, 10)},
        },
    .winning_score = 7000,
    .bonuses = {[REEF_BONUS_KRAKEN] = 5000, [REEF_BONUS_LIVES] = 500, [REEF_BONUS_COMBO] = 5},
    .points = {.urchin = REEF_URCHIN_POINTS, .pearl = REEF_PEARL_POINTS, .mine = REEF_MINE_POINTS},
    .shooters = {[REEF_EMBER] = {.start = UNITS(200, 330), .size = UNITS(64, 40)},
                 [REEF_FROST] = {.start = UNITS(200, 490), .size = UNITS(80, 56)},
                 [REEF_SPARK] = {.start = UNITS(640, -40), .size = UNITS(40, 40)}},
    .guns =
        {
            [REEF_EMBER] = {.period = 12, .speed = FIXED(20), .size = UNITS(48, 28), .damage = 560},
            [REEF_FROST] = {.period = 12, .speed = FIXED(20), .size = UNITS(48, 28), .damage = 560},
            [REEF_SPARK] = {.period = 40, .speed = FIXED(14), .size = UNITS(24, 24), .damage = 350},
        },
    .bend = {.reach = UNITS(480, 70), .agility = FIXED_RATIO(1, 3), .most_speed = FIXED(3)},
    .ember = {.lives = 3, .grace_ticks = 150, .dying_ticks = 100, .speed = FIXED(6)},
    .spark =
        {.shoulder = UNITS(-70, -96), .speed = FIXED(8), .bob = FIXED(14), .easing = 10, .bob_degrees = 3},
    .wanderer = {.urchin_size = UNITS(64, 64),
                 .pearl_size = UNITS(68, 68),
                 .mine_size = UNITS(72, 72),
                 .first_urchin = 30,
                 .first_pearl = 90,
                 .entry_x = LANDSCAPE_WIDTH + 30,
                 .entry_margin = 50,
                 .entry_speed = FIXED(2),
                 .pearl_speed = FIXED(2),
                 .mine_speed = FIXED(2),
                 .knock_speed = FIXED(15),
                 .entry_ticks = 20,
                 .shortest_leg = 50,
                 .longest_leg = 120,
                 .stray_degrees = 65,
                 .agility = FIXED_RATIO(1, 4),
                 .turn_period = 3,
                 .mine_entry_ticks = SECONDS(2),
                 .mine_warning_ticks = SECONDS(3),
                 .knock_grace = 20,
                 .linger_ticks = SECONDS(7),
                 .linger_radius = FIXED(60),
                 .drawn_speed = FIXED(4)},
    .skills =
        {
            [REEF_FLARE] = {.cooldown = SECONDS(5), .duration = 36, .size = UNITS(480, 288), .damage = 900},
            [REEF_SERPENT] =
                {.cooldown = SECONDS(11), .duration = 170, .size = UNITS(176, 128), .damage = 700},
            [REEF_NOVA] = {.cooldown = SECONDS(20), .duration = 100, .size = UNITS(32, 32), .damage = 1400},
        },
    .cast = {.pulse_ticks = 8,
             .flare_ahead = FIXED(300),
             .serpent_speed = FIXED(13),
             .serpent_lead = FIXED(100),
             .serpent_sway = FIXED(130),
             .serpent_margin = FIXED(190),
             .serpent_wavelength = FIXED(760),
             .segment_gap = FIXED(58),
             .segment_size = UNITS(96, 96),
             .nova_ahead = FIXED(520),
             .nova_growth = FIXED(6),
             .nova_bounds = {UNITS(500, 360), UNITS(1000, 160)},
             .nova_swell_ticks = 70,
             .nova_burst_damage = 9000},
    .kraken = {.start = UNITS(LANDSCAPE_WIDTH + 260, LANDSCAPE_HEIGHT / 2),
               .size = UNITS(224, 272),
               .whirlpool_size = UNITS(56, 56),
               .health = 999999,
               .arrival_ticks = 90,
               
               .enraged_rest_thirds = 2,
               .sway_period = 540,
               .lair_x = FIXED(1060),
               .sway = FIXED(180),
               .cruise_speed = FIXED(1),
               .retreat_speed = FIXED(9),
               .whirlpool_speed = FIXED(5),
               .fan_period = 60,
               .fan_degrees = 24,
               .wall_gap = FIXED(300),
               .wall_spacing = FIXED(96),
               .wall_margin = 200,
               .wall_ticks = 30,
               .sweep_period = 20,
               .sweep_degrees = 42,
               .sweep_ticks = 120,
               .lunge_speed = FIXED(14),
               .lunge_end_x = FIXED(180),
               .lunge_margin = FIXED(150),
               .final_blast_tick = 120,
               .bonus_period = 35,
               .sunk_tick = 330},
    .combo = {.window = 90, .hits_per_multiplier = 10, .percent = {100, 45}},
};

const struct reef_tuning *reef_tuning(const struct reef *state)
{
    static const struct reef_tuning *const versions[] = {&version_1};
    return versions[state->game.rules - 1];
}

const struct reef_level *reef_level(const struct reef *state)
{
    return &reef_tuning(state)->levels[state->game.level - 1];
}

const struct reef_difficulty *reef_difficulty(const struct reef *state)
{
    return &reef_tuning(state)->difficulties[state->game.difficulty];
}

fixed reef_paced(const struct reef *state, fixed speed)
{
    return scale(speed, reef_difficulty(state)->pace, 100);
}
