/* Classic, as the engine sees it. */
#include "modes/classic/views.h"

static const struct control controls[] = {
    {.action = ACTION_LEFT, .label = "Move left", .keys = {K_LEFT, 'a'}},
    {.action = ACTION_RIGHT, .label = "Move right", .keys = {K_RIGHT, 'd'}},
    {.action = ACTION_FIRE, .label = "Fire", .keys = {K_SPACE, K_LEFT_CTRL}},
    {.action = ACTION_STOP, .label = "Stop", .keys = {K_DOWN, 's'}},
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
