/* How each event is named, heard and seen. */
#include "modes/wasteland/views.h"

enum { FALLING = FIXED_RATIO(2, 5), RISING = -FIXED_RATIO(1, 8) };

#define BURST(count, speed, ticks, gravity, ...) .burst = {count, FIXED(speed), ticks, gravity, {__VA_ARGS__}}
#define DUST(count) BURST(count, 3, 16, 0, INK_SAND, INK_TAN, INK_STONE)
#define FIRE(count, speed, ticks) BURST(count, speed, ticks, FALLING, INK_LEMON, INK_ORANGE, INK_BLOOD)
#define METAL(count, speed) BURST(count, speed, 18, FALLING, INK_WHITE, INK_FROST, INK_STEEL)
#define BLOOD(count, speed, ticks) BURST(count, speed, ticks, FALLING, INK_WHITE, INK_SCARLET, INK_BLOOD)
#define GLITTER(ink) BURST(12, 4, 28, RISING, INK_WHITE, ink, ink)

const struct event_kind wasteland_event_kinds[EVENT_COUNT] = {
    [EVENT_SHOT] = {.name = "shot", .sound = SOUND_WASTELAND_SHOT},
    [EVENT_EMPTY] = {.name = "empty", .sound = SOUND_WASTELAND_EMPTY},
    [EVENT_JUMP] = {.name = "jump", .sound = SOUND_WASTELAND_JUMP},
    [EVENT_LAND] = {.name = "land", .sound = SOUND_WASTELAND_LAND, DUST(4)},
    [EVENT_HIT] = {.name = "hit", .sound = SOUND_HIT, .animation = SPRITE_SPARK, FIRE(4, 6, 16)},
    [EVENT_RICOCHET] = {METAL(3, 4)},
    [EVENT_BLOCKED] = {.name = "blocked", .sound = SOUND_WASTELAND_CLANG, METAL(5, 8)},
    [EVENT_HURT] = {.name = "hurt", .sound = SOUND_HURT, BLOOD(8, 6, 24), .flash = INK_RED},
    [EVENT_BURN] = {.name = "hurt", .sound = SOUND_WASTELAND_BURN, FIRE(14, 8, 34), .flash = INK_EMBER},
    [EVENT_DEATH] = {.name = "death", .sound = SOUND_WASTELAND_DEATH, BLOOD(30, 10, 60), .shake = 16},
    [EVENT_ALERT] = {.name = "alert", .sound = SOUND_WASTELAND_ALERT},
    [EVENT_ENEMY_SHOT] = {.name = "enemy_shot", .sound = SOUND_ENEMY_SHOT},
    [EVENT_CHARGE] = {.name = "charge", .sound = SOUND_WASTELAND_CHARGE, DUST(8)},
    [EVENT_CHARGE_DODGED] = {.name = "charge_dodged", DUST(10)},
    [EVENT_OUTFLANKED] = {.name = "outflanked"},
    [EVENT_DOOR] = {.name = "door_opens", .sound = SOUND_LEVEL_CLEAR},
    [EVENT_SOLDIER_KILLED] = {.name = "soldier_killed",
                              .sound = SOUND_EXPLOSION,
                              .animation = SPRITE_EXPLOSION,
                              .burst = {18, FIXED(9), 44, FALLING, {INK_LEMON, INK_SAGE, INK_MOSS}}},
    [EVENT_BOSS_WAKES] = {.name = "boss_wakes", .sound = SOUND_ALARM, DUST(10), .flash = INK_AMBER},
    [EVENT_BOSS_AIMS] = {.name = "boss_aims", .sound = SOUND_WASTELAND_ALERT},
    [EVENT_BOSS_LANDS] = {.name = "boss_lands", .sound = SOUND_WASTELAND_SLAM, DUST(14), .shake = 6},
    [EVENT_THROW] = {.name = "throw", .sound = SOUND_WASTELAND_THROW},
    [EVENT_BLAST] = {.name = "explosion",
                     .sound = SOUND_EXPLOSION,
                     .animation = SPRITE_BIG_EXPLOSION,
                     FIRE(22, 11, 36),
                     .shake = 8},
    [EVENT_BOSS_BURNS] = {.sound = SOUND_EXPLOSION, .animation = SPRITE_EXPLOSION, FIRE(6, 8, 30)},
    [EVENT_BOSS_KILLED] = {.name = "boss_killed",
                           .sound = SOUND_BIG_EXPLOSION,
                           .animation = SPRITE_BIG_EXPLOSION,
                           FIRE(60, 15, 70),
                           .shake = 24,
                           .flash = INK_AMBER},
    [EVENT_GATE] = {.name = "gate_opens", .sound = SOUND_LEVEL_CLEAR, DUST(12)},
    [EVENT_HEALTH] = {.name = "health", .sound = SOUND_WASTELAND_HEALTH, GLITTER(INK_LIME)},
    [EVENT_AMMO] = {.name = "ammo", .sound = SOUND_WASTELAND_AMMO, GLITTER(INK_YELLOW)},
    [EVENT_SUPPLY] = {.name = "supply", .sound = SOUND_PICKUP},
    [EVENT_POUR] = {.sound = SOUND_WASTELAND_POUR, FIRE(8, 8, 26)},
    [EVENT_SLAM] = {.sound = SOUND_WASTELAND_SLAM, METAL(6, 7)},
    [EVENT_SAVED] = {.name = "saved", .sound = SOUND_SAVED},
    [EVENT_ESCAPED] = {.name = "escaped", GLITTER(INK_YELLOW)},
};
