#include "modes/reef/tables.h"

const struct reef_level reef_levels[REEF_LEVELS] = {
    {.banner = "Coral Shelf: knock the mine into urchins",
     .urchin_period = 34,
     .pearl_period = 200,
     .urchin_speed = FIXED_RATIO(28, 10),
     .mines = 1},
    {.banner = "Kelp Wreck: the mines are waking!",
     .score_over = 1000,
     .urchin_period = 22,
     .pearl_period = 200,
     .urchin_speed = FIXED_RATIO(36, 10),
     .mines = 2},
    {.banner = "The Trench: the Kraken rises!",
     .score_over = 3000,
     .urchin_period = 60,
     .pearl_period = 420,
     .urchin_speed = FIXED_RATIO(32, 10),
     .mines = 2},
};

static const struct reef_difficulty difficulties[DIFFICULTY_COUNT] = {
    [DIFFICULTY_EASY] = {.pace = 70, .crowd = 80, .kraken_rest = 170, .fan = 1},
    [DIFFICULTY_NORMAL] = {.pace = 100, .crowd = 100, .kraken_rest = 110, .fan = 3},
    [DIFFICULTY_HARD] = {.pace = 160, .crowd = 160, .kraken_rest = 60, .fan = 5},
};

const struct reef_gun reef_guns[REEF_SHOOTERS] = {
    [REEF_EMBER] = {.period = 12, .speed = FIXED(20), .size = UNITS(48, 28), .damage = 700},
    [REEF_FROST] = {.period = 12, .speed = FIXED(20), .size = UNITS(48, 28), .damage = 700},
    [REEF_SPARK] = {.period = 40, .speed = FIXED(14), .size = UNITS(24, 24), .damage = 350},
};

const struct reef_skill_kind reef_skill_kinds[REEF_SKILLS] = {
    [REEF_FLARE] = {.name = "flare",
                    .label = "FLARE",
                    .cooldown = SECONDS(5),
                    .duration = 36,
                    .size = UNITS(480, 288),
                    .damage = 900},
    [REEF_SERPENT] = {.name = "serpent",
                      .label = "SERPENT",
                      .cooldown = SECONDS(11),
                      .duration = 170,
                      .size = UNITS(176, 128),
                      .damage = 700},
    [REEF_NOVA] = {.name = "nova",
                   .label = "NOVA",
                   .cooldown = SECONDS(20),
                   .duration = 100,
                   .size = UNITS(32, 32),
                   .damage = 1400},
};

const struct reef_level *reef_level(const struct reef *reef)
{
    return &reef_levels[reef->game.level - 1];
}

const struct reef_difficulty *reef_difficulty(const struct reef *reef)
{
    return &difficulties[reef->game.difficulty];
}

fixed reef_paced(const struct reef *reef, fixed speed)
{
    return scale(speed, reef_difficulty(reef)->pace, 100);
}
