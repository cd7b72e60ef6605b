/* Classic, as the engine sees it. */
#include "modes/classic/views.h"

static const struct control controls[] = {
    {.action = ACTION_LEFT, .label = "Move left", .keys = {K_LEFT, 'a'}},
    {.action = ACTION_RIGHT, .label = "Move right", .keys = {K_RIGHT, 'd'}},
    {.action = ACTION_FIRE, .label = "Fire", .keys = {K_SPACE, K_LEFT_CTRL}},
    {.action = ACTION_STOP, .label = "Stop", .keys = {K_DOWN, 's'}},
};

static const struct cast_member cast[] = {
    {SPRITE_CLASSIC_BEE, "Bee", "All of them dive and turn together", ALIEN_POINTS},
    {SPRITE_CLASSIC_SAUCER, "Saucer", "Flies across in rows: aim ahead of it", ALIEN_POINTS},
    {SPRITE_CLASSIC_CRAB, "Crab", "Steps sideways, drops, and turns back", ALIEN_POINTS},
    {SPRITE_CLASSIC_JELLY, "Jelly", "Floats up and down as it crosses", ALIEN_POINTS},
    {SPRITE_CLASSIC_STOMPER, "Stomper", "When it stops, do not stay under it", ALIEN_POINTS},
    {SPRITE_CLASSIC_WATCHER, "Watcher", "Falls in columns", ALIEN_POINTS},
    {SPRITE_CLASSIC_BAT, "Bat", "Flies in loops, and drops the most bombs", ALIEN_POINTS},
    {SPRITE_CLASSIC_CINDER, "Cinder", "Falls fast", ALIEN_POINTS},
    {SPRITE_CLASSIC_BOMB, "Bomb", "Glows, then drops. It cannot be shot", 0},
};

const struct mode classic_mode = {
    .id = "classic",
    .title = "Classic",
    .level_name = "wave",
    .ink = INK_ORANGE,
    .menu_music = SOUND_CLASSIC_THEME,
    .guide = {.tagline = "Eight alien waves, faster each time",
              .story = "Shoot every alien to clear a wave. From wave 2, your energy runs down. If it runs "
                       "out, you lose a ship. What is left after a wave becomes points. Every 10,000 points "
                       "give you a ship. After wave 8, the waves come back, faster and with new moves.",
              .cast = cast,
              .cast_count = COUNT_OF(cast)},
    .medals = &classic_medals,
    .rules_version = 1,
    .field = UNITS(FIELD_WIDTH, FIELD_HEIGHT),
    .last_level = 99,
    .max_players = 1,
    .controls = {.list = controls,
                 .count = COUNT_OF(controls),
                 .steering = STEERING_HORIZONTAL,
                 .pointer = POINTER_ON_CLICK},
    .event_kinds = classic_event_kinds,
    .event_kind_count = EVENT_COUNT,
    .state_size = sizeof(struct classic),
    .start = classic_start,
    .tick = classic_tick,
    .draw = classic_draw,
    .status = classic_status,
    .report = classic_report,
    .autopilot = classic_autopilot,
};
