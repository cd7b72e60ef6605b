#include "modes/classic/waves.h"

static const struct wave waves[SPECIES_COUNT] = {
    [BEE] = {.banner = "The swarm",
             .twisted_banner = "The swarm turns",
             .sprite = SPRITE_CLASSIC_BEE,
             .backdrop = SPRITE_CLASSIC_HOME_WORLD,
             .backdrop_at = UNITS(1050, 700),
             .count = 20,
             .size = UNITS(96, 80),
             .path = path_bee},
    [SAUCER] = {.banner = "Saucer patrol",
                .twisted_banner = "Saucers in cross traffic",
                .sprite = SPRITE_CLASSIC_SAUCER,
                .backdrop = SPRITE_CLASSIC_MOON,
                .backdrop_at = UNITS(380, 1250),
                .count = 18,
                .size = UNITS(132, 90),
                .bomb_period = 80,
                .path = path_saucer},
    [CRAB] = {.banner = "Crab walk",
              .twisted_banner = "Crabs out of step",
              .sprite = SPRITE_CLASSIC_CRAB,
              .backdrop = SPRITE_CLASSIC_RINGED_WORLD,
              .backdrop_at = UNITS(880, 1300),
              .count = 16,
              .size = UNITS(132, 100),
              .bomb_period = 60,
              .path = path_crab},
    [JELLY] = {.banner = "Jelly braid",
               .twisted_banner = "Jellies on the tide",
               .sprite = SPRITE_CLASSIC_JELLY,
               .backdrop = SPRITE_CLASSIC_COMET,
               .backdrop_at = UNITS(720, 1150),
               .count = 18,
               .size = UNITS(120, 110),
               .bomb_period = 50,
               .path = path_jelly},
    [STOMPER] = {.banner = "Stomper parade",
                 .twisted_banner = "Stompers about turn",
                 .sprite = SPRITE_CLASSIC_STOMPER,
                 .backdrop = SPRITE_CLASSIC_RED_GIANT,
                 .backdrop_at = UNITS(170, 1080),
                 .count = 16,
                 .size = UNITS(120, 110),
                 .bomb_period = 70,
                 .path = path_stomper},
    [WATCHER] = {.banner = "Watchers descend",
                 .twisted_banner = "Watchers sway",
                 .sprite = SPRITE_CLASSIC_WATCHER,
                 .backdrop = SPRITE_CLASSIC_GALAXY,
                 .backdrop_at = UNITS(800, 800),
                 .count = 20,
                 .size = UNITS(110, 100),
                 .bomb_period = 70,
                 .path = path_watcher},
    [BAT] = {.banner = "Bats loop the loop",
             .twisted_banner = "Bats in a tangle",
             .sprite = SPRITE_CLASSIC_BAT,
             .backdrop = SPRITE_CLASSIC_CRESCENT,
             .backdrop_at = UNITS(1020, 560),
             .count = 18,
             .size = UNITS(132, 90),
             .bomb_period = 36,
             .path = path_bat},
    [CINDER] = {.banner = "Cinder storm",
                .twisted_banner = "Cinders on the wind",
                .sprite = SPRITE_CLASSIC_CINDER,
                .backdrop = SPRITE_CLASSIC_ECLIPSE,
                .backdrop_at = UNITS(720, 760),
                .count = 20,
                .size = UNITS(100, 100),
                .path = path_cinder},
};

enum species wave_species(const struct game *game)
{
    return (enum species)((game->level - 1) % SPECIES_COUNT);
}

const struct wave *wave_of(const struct game *game)
{
    return &waves[wave_species(game)];
}

int32_t wave_cycle(const struct game *game)
{
    return (game->level - 1) / SPECIES_COUNT;
}

/* 100, 120, 132, 140... It never reaches 180, so that however long a game lasts, the ship can keep up. */
int32_t wave_pace(const struct game *game)
{
    const int32_t cycle = wave_cycle(game) + (game->difficulty == DIFFICULTY_HARD);
    const int32_t pace = 100 + scale(80, cycle, cycle + 3);
    return game->difficulty == DIFFICULTY_EASY ? pace * 3 / 4 : pace;
}

bool wave_drains_energy(const struct game *game)
{
    return game->level >= 2;
}
