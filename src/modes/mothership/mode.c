/* Mothership, as the engine sees it. */
#include "modes/mothership/views.h"

static const struct control controls[] = {
    {.action = ACTION_UP, .label = "Move up", .keys = {K_UP, 'w'}},
    {.action = ACTION_DOWN, .label = "Move down", .keys = {K_DOWN, 's'}},
    {.action = ACTION_FIRE, .label = "Fire", .keys = {K_SPACE, K_LEFT_CTRL}},
    {.action = ACTION_STOP, .label = "Stop", .keys = {K_LEFT, K_RIGHT, 'a', 'd'}},
};

static const struct cast_member cast[] = {
    {SPRITE_MOTHERSHIP_SCOUT, "Scout", "Flies straight at you; two hits destroy it", KILL_POINTS},
    {SPRITE_MOTHERSHIP_DART, "Dart", "Fast and slim; listen for its whistle", KILL_POINTS},
    {SPRITE_MOTHERSHIP_BRUTE, "Brute", "Slow, and hurts most; five hits destroy it", KILL_POINTS},
    {SPRITE_MOTHERSHIP_PORTRAIT, "Mothership", "The more you damage it, the more it fires", BOSS_POINTS},
    {SPRITE_MOTHERSHIP_HEALTH, "Health", "Repairs your ship completely", 0},
    {SPRITE_MOTHERSHIP_POWER, "Power-up", "For 10 s: armour x2, damage to the boss x2", 0},
    {SPRITE_MOTHERSHIP_MEGAKILL, "Mega-kill", "Destroys all kamikazes; on hard and survival", 0},
};

const struct mode mothership_mode = {
    .id = "mothership",
    .title = "Mothership",
    .ink = INK_LAVENDER,
    .menu_music = SOUND_MOTHERSHIP_THEME,
    .guide = {.tagline = "Stop the kamikazes and their boss",
              .story = "Shoot kamikazes until their mothership comes, and then destroy it. Steer with the "
                       "mouse or the keys, and fly to meet those that dive. Each one that gets past costs 10 "
                       "points. You lose if 20 get past, or if your HULL bar is empty.",
              .cast = cast,
              .cast_count = COUNT_OF(cast)},
    .medals = &mothership_medals,
    .rules_version = 1,
    .field = UNITS(LANDSCAPE_WIDTH, LANDSCAPE_HEIGHT),
    .last_level = 1,
    .max_players = 1,
    .has_survival = true,
    .controls = {.list = controls,
                 .count = COUNT_OF(controls),
                 .steering = STEERING_VERTICAL,
                 .pointer = POINTER_ON_SWEEP},
    .event_kinds = mothership_event_kinds,
    .event_kind_count = EVENT_COUNT,
    .state_size = sizeof(struct mothership),
    .start = mothership_start,
    .tick = mothership_tick,
    .draw = mothership_draw,
    .status = mothership_status,
    .report = mothership_report,
    .autopilot = mothership_autopilot,
    .stages = mothership_stages,
};
