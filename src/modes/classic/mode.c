#include "modes/classic/classic.h"

static const struct control controls[] = {
    {.action = ACTION_LEFT, .label = "Move left", .keys = {K_LEFT, 'a'}},
    {.action = ACTION_RIGHT, .label = "Move right", .keys = {K_RIGHT, 'd'}},
    {.action = ACTION_FIRE, .label = "Fire", .keys = {K_SPACE, K_LEFT_CTRL}},
    {.action = ACTION_STOP, .label = "Stop", .keys = {K_DOWN, 's'}},
};

#define ALIEN_EXPLOSION(young, grown, old)                                            \
    {                                                                                 \
        .name = "explosion", .sound = SOUND_EXPLOSION, .animation = SPRITE_EXPLOSION, \
        .burst = {10, FIXED(13), 26, FIXED_RATIO(1, 4), {young, grown, old}},         \
    }

static const struct event_kind event_kinds[CLASSIC_EVENT_COUNT] = {
    [CLASSIC_SHOT] = {.name = "shot", .sound = SOUND_LASER},
    [CLASSIC_BLOCKED] = {.name = "blocked", .sound = SOUND_CLASSIC_BLOCKED, .animation = SPRITE_SPARK},
    [CLASSIC_BOMB] = {.name = "bomb", .sound = SOUND_ENEMY_SHOT},
    [CLASSIC_SHIP_HIT] = {.name = "ship_hit",
                          .sound = SOUND_BIG_EXPLOSION,
                          .animation = SPRITE_BIG_EXPLOSION,
                          .burst = {60, FIXED(24), 85, FIXED_RATIO(1, 4), {INK_CREAM, INK_ORANGE, INK_BLOOD}},
                          .shake = 20,
                          .flash = INK_RED},
    [CLASSIC_WAVE_START] = {.name = "wave_start", .sound = SOUND_LEVEL_START},
    [CLASSIC_WAVE_CLEAR] = {.name = "wave_clear", .sound = SOUND_LEVEL_CLEAR},
    [CLASSIC_BONUS] = {.name = "bonus", .sound = SOUND_TALLY},
    [CLASSIC_EXTRA_LIFE] = {.name = "extra_life",
                            .sound = SOUND_EXTRA_LIFE,
                            .burst = {24, FIXED(12), 45, -FIXED_RATIO(1, 4), {INK_MINT, INK_LIME, INK_GREEN}},
                            .flash = INK_GRASS},
    [CLASSIC_LOW_ENERGY] = {.name = "low_energy", .sound = SOUND_ALARM, .flash = INK_AMBER},
    [CLASSIC_EXPLOSION + BEE] = ALIEN_EXPLOSION(INK_LEMON, INK_AMBER, INK_UMBER),
    [CLASSIC_EXPLOSION + SAUCER] = ALIEN_EXPLOSION(INK_MINT, INK_SILVER, INK_STONE),
    [CLASSIC_EXPLOSION + CRAB] = ALIEN_EXPLOSION(INK_SALMON, INK_RED, INK_MAROON),
    [CLASSIC_EXPLOSION + JELLY] = ALIEN_EXPLOSION(INK_ICE, INK_JADE, INK_PINE),
    [CLASSIC_EXPLOSION + STOMPER] = ALIEN_EXPLOSION(INK_FROST, INK_STEEL, INK_SLATE),
    [CLASSIC_EXPLOSION + WATCHER] = ALIEN_EXPLOSION(INK_WHITE, INK_LIME, INK_FOREST),
    [CLASSIC_EXPLOSION + BAT] = ALIEN_EXPLOSION(INK_LAVENDER, INK_PURPLE, INK_DUSK),
    [CLASSIC_EXPLOSION + CINDER] = ALIEN_EXPLOSION(INK_YELLOW, INK_EMBER, INK_BLOOD),
};

static const struct cast_member cast[] = {
    {SPRITE_CLASSIC_BEE, "Bee", "Dives and crosses with the whole swarm", ALIEN_POINTS},
    {SPRITE_CLASSIC_SAUCER, "Saucer", "Crosses in rows: fire ahead of it", ALIEN_POINTS},
    {SPRITE_CLASSIC_CRAB, "Crab", "Sidesteps, dips and turns back", ALIEN_POINTS},
    {SPRITE_CLASSIC_JELLY, "Jelly", "Weaves high and low", ALIEN_POINTS},
    {SPRITE_CLASSIC_STOMPER, "Stomper", "When it halts, get out from under it", ALIEN_POINTS},
    {SPRITE_CLASSIC_WATCHER, "Watcher", "Falls in columns", ALIEN_POINTS},
    {SPRITE_CLASSIC_BAT, "Bat", "Swoops in loops, and bombs the most", ALIEN_POINTS},
    {SPRITE_CLASSIC_CINDER, "Cinder", "Rains down fast", ALIEN_POINTS},
    {SPRITE_CLASSIC_BOMB, "Bomb", "Glows, then drops. It cannot be shot", 0},
};

const struct mode classic_mode = {
    .id = "classic",
    .title = "Classic",
    .level_name = "wave",
    .ink = INK_ORANGE,
    .menu_music = SOUND_CLASSIC_THEME,
    .guide = {.tagline = "Eight alien waves, ever faster",
              .story = "Shoot every alien to clear a wave. From wave 2 your energy drains: run out and you "
                       "lose a ship, finish early and the rest is a bonus. Every 10,000 points earn a ship. "
                       "After wave 8 they all come back, faster and with new tricks.",
              .cast = cast,
              .cast_count = COUNT_OF(cast)},
    .rules_version = 1,
    .field = UNITS(FIELD_WIDTH, FIELD_HEIGHT),
    .last_level = 99,
    .max_players = 1,
    .controls = {.list = controls,
                 .count = COUNT_OF(controls),
                 .steering = STEERING_HORIZONTAL,
                 .pointer = POINTER_ON_CLICK},
    .event_kinds = event_kinds,
    .event_kind_count = COUNT_OF(event_kinds),
    .state_size = sizeof(struct classic),
    .start = classic_start,
    .tick = classic_tick,
    .draw = classic_draw,
    .status = classic_status,
    .report = classic_report,
    .autopilot = classic_autopilot,
};
