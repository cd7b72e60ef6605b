#include "modes/wasteland/state.h"

const struct tuning wasteland_tunings[DIFFICULTY_SURVIVAL] = {
    [DIFFICULTY_EASY] = {.patrol_speed = FIXED(1),
                         .bullet_speed = FIXED(6),
                         .shortest_pause = 60,
                         .longest_pause = 130,
                         .aim_ticks = 36,
                         .boss_burst = 1,
                         .trap_period = 270},
    [DIFFICULTY_NORMAL] = {.patrol_speed = FIXED_RATIO(5, 4),
                           .bullet_speed = FIXED(8),
                           .shortest_pause = 20,
                           .longest_pause = 70,
                           .aim_ticks = 26,
                           .boss_burst = 2,
                           .trap_period = 220},
    [DIFFICULTY_HARD] = {.patrol_speed = FIXED(2),
                         .bullet_speed = FIXED(11),
                         .shortest_pause = 26,
                         .longest_pause = 44,
                         .aim_ticks = 18,
                         .boss_burst = 3,
                         .trap_period = 170},
};

#define FALLING FIXED_RATIO(2, 5)
#define DUST(count)                      \
    {                                    \
        count, FIXED(3), 16, 0,          \
        {                                \
            INK_SAND, INK_TAN, INK_STONE \
        }                                \
    }
#define FIRE(count, speed, ticks)            \
    {                                        \
        count, FIXED(speed), ticks, FALLING, \
        {                                    \
            INK_LEMON, INK_ORANGE, INK_BLOOD \
        }                                    \
    }
#define METAL(count, speed)                 \
    {                                       \
        count, FIXED(speed), 18, FALLING,   \
        {                                   \
            INK_WHITE, INK_FROST, INK_STEEL \
        }                                   \
    }
#define BLOOD(count, speed, ticks)            \
    {                                         \
        count, FIXED(speed), ticks, FALLING,  \
        {                                     \
            INK_WHITE, INK_SCARLET, INK_BLOOD \
        }                                     \
    }
#define GLITTER(ink)                          \
    {                                         \
        12, FIXED(4), 28, -FIXED_RATIO(1, 8), \
        {                                     \
            INK_WHITE, ink, ink               \
        }                                     \
    }

const struct event_kind wasteland_events[EVENT_COUNT] = {
    [EVENT_SHOT] = {.name = "shot", .sound = SOUND_WASTELAND_SHOT},
    [EVENT_EMPTY] = {.name = "empty", .sound = SOUND_WASTELAND_EMPTY},
    [EVENT_JUMP] = {.name = "jump", .sound = SOUND_WASTELAND_JUMP},
    [EVENT_LAND] = {.name = "land", .sound = SOUND_WASTELAND_LAND, .burst = DUST(4)},
    [EVENT_HIT] = {.name = "hit", .sound = SOUND_HIT, .animation = SPRITE_SPARK, .burst = FIRE(4, 6, 16)},
    [EVENT_RICOCHET] = {.burst = METAL(3, 4)},
    [EVENT_BLOCKED] = {.name = "blocked", .sound = SOUND_WASTELAND_CLANG, .burst = METAL(5, 8)},
    [EVENT_HURT] = {.name = "hurt", .sound = SOUND_HURT, .burst = BLOOD(8, 6, 24), .flash = INK_RED},
    [EVENT_BURN] = {.name = "hurt",
                    .sound = SOUND_WASTELAND_BURN,
                    .burst = FIRE(14, 8, 34),
                    .flash = INK_EMBER},
    [EVENT_DEATH] = {.name = "death",
                     .sound = SOUND_WASTELAND_DEATH,
                     .burst = BLOOD(30, 10, 60),
                     .shake = 16},
    [EVENT_ALERT] = {.name = "alert", .sound = SOUND_WASTELAND_ALERT},
    [EVENT_ENEMY_SHOT] = {.name = "enemy_shot", .sound = SOUND_ENEMY_SHOT},
    [EVENT_SOLDIER_KILLED] = {.name = "soldier_killed",
                              .sound = SOUND_EXPLOSION,
                              .animation = SPRITE_EXPLOSION,
                              .burst = {18, FIXED(9), 44, FALLING, {INK_LEMON, INK_SAGE, INK_MOSS}}},
    [EVENT_BOSS_WAKES] = {.name = "boss_wakes", .sound = SOUND_ALARM, .burst = DUST(10), .flash = INK_AMBER},
    [EVENT_BOSS_AIMS] = {.name = "boss_aims", .sound = SOUND_WASTELAND_ALERT},
    [EVENT_BOSS_LANDS] = {.name = "boss_lands", .sound = SOUND_WASTELAND_SLAM, .burst = DUST(14), .shake = 6},
    [EVENT_THROW] = {.name = "throw", .sound = SOUND_WASTELAND_THROW},
    [EVENT_BLAST] = {.name = "explosion",
                     .sound = SOUND_EXPLOSION,
                     .animation = SPRITE_BIG_EXPLOSION,
                     .burst = FIRE(22, 11, 36),
                     .shake = 8},
    [EVENT_BOSS_BURNS] = {.sound = SOUND_EXPLOSION, .animation = SPRITE_EXPLOSION, .burst = FIRE(6, 8, 30)},
    [EVENT_BOSS_KILLED] = {.name = "boss_killed",
                           .sound = SOUND_BIG_EXPLOSION,
                           .animation = SPRITE_BIG_EXPLOSION,
                           .burst = FIRE(60, 15, 70),
                           .shake = 24,
                           .flash = INK_AMBER},
    [EVENT_GATE] = {.name = "gate_opens", .sound = SOUND_LEVEL_CLEAR, .burst = DUST(12)},
    [EVENT_HEALTH] = {.name = "health", .sound = SOUND_WASTELAND_HEALTH, .burst = GLITTER(INK_LIME)},
    [EVENT_AMMO] = {.name = "ammo", .sound = SOUND_WASTELAND_AMMO, .burst = GLITTER(INK_YELLOW)},
    [EVENT_SUPPLY] = {.name = "supply", .sound = SOUND_PICKUP},
    [EVENT_POUR] = {.sound = SOUND_WASTELAND_POUR, .burst = FIRE(8, 8, 26)},
    [EVENT_SLAM] = {.sound = SOUND_WASTELAND_SLAM, .burst = METAL(6, 7)},
    [EVENT_SAVED] = {.name = "saved", .sound = SOUND_SAVED},
    [EVENT_ESCAPED] = {.name = "escaped", .burst = GLITTER(INK_YELLOW)},
};
