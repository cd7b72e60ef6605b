/* How each event is named, heard and seen. */
#include "modes/classic/views.h"

#define ALIEN_EXPLOSION(young, grown, old)                                            \
    {                                                                                 \
        .name = "explosion", .sound = SOUND_EXPLOSION, .animation = SPRITE_EXPLOSION, \
        .burst = {10, FIXED(13), 26, FIXED_RATIO(1, 4), {young, grown, old}},         \
    }

const struct event_kind classic_event_kinds[EVENT_COUNT] = {
    [EVENT_SHOT] = {.name = "shot", .sound = SOUND_LASER},
    [EVENT_BLOCKED] = {.name = "blocked", .sound = SOUND_CLASSIC_BLOCKED, .animation = SPRITE_SPARK},
    [EVENT_BOMB] = {.name = "bomb", .sound = SOUND_ENEMY_SHOT},
    [EVENT_SHIP_HIT] = {.name = "ship_hit",
                        .sound = SOUND_BIG_EXPLOSION,
                        .animation = SPRITE_BIG_EXPLOSION,
                        .burst = {60, FIXED(24), 85, FIXED_RATIO(1, 4), {INK_CREAM, INK_ORANGE, INK_BLOOD}},
                        .shake = 20,
                        .flash = INK_RED},
    [EVENT_WAVE_START] = {.name = "wave_start", .sound = SOUND_LEVEL_START},
    [EVENT_WAVE_CLEAR] = {.name = "wave_clear", .sound = SOUND_LEVEL_CLEAR},
    [EVENT_BONUS] = {.name = "bonus", .sound = SOUND_TALLY},
    [EVENT_EXTRA_LIFE] = {.name = "extra_life",
                          .sound = SOUND_EXTRA_LIFE,
                          .burst = {24, FIXED(12), 45, -FIXED_RATIO(1, 4), {INK_MINT, INK_LIME, INK_GREEN}},
                          .flash = INK_GRASS},
    [EVENT_LOW_ENERGY] = {.name = "low_energy", .sound = SOUND_ALARM, .flash = INK_AMBER},
    [EVENT_EXPLOSION + (int32_t) BEE] = ALIEN_EXPLOSION(INK_LEMON, INK_AMBER, INK_UMBER),
    [EVENT_EXPLOSION + (int32_t) SAUCER] = ALIEN_EXPLOSION(INK_MINT, INK_SILVER, INK_STONE),
    [EVENT_EXPLOSION + (int32_t) CRAB] = ALIEN_EXPLOSION(INK_SALMON, INK_RED, INK_MAROON),
    [EVENT_EXPLOSION + (int32_t) JELLY] = ALIEN_EXPLOSION(INK_ICE, INK_JADE, INK_PINE),
    [EVENT_EXPLOSION + (int32_t) STOMPER] = ALIEN_EXPLOSION(INK_FROST, INK_STEEL, INK_SLATE),
    [EVENT_EXPLOSION + (int32_t) WATCHER] = ALIEN_EXPLOSION(INK_WHITE, INK_LIME, INK_FOREST),
    [EVENT_EXPLOSION + (int32_t) BAT] = ALIEN_EXPLOSION(INK_LAVENDER, INK_PURPLE, INK_DUSK),
    [EVENT_EXPLOSION + (int32_t) CINDER] = ALIEN_EXPLOSION(INK_YELLOW, INK_EMBER, INK_BLOOD),
};
