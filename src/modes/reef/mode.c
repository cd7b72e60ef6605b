#include "modes/reef/views.h"

static const struct control controls[] = {
    {.action = ACTION_LEFT, .label = "Move left", .keys = {K_LEFT}},
    {.action = ACTION_RIGHT, .label = "Move right", .keys = {K_RIGHT}},
    {.action = ACTION_UP, .label = "Move up", .keys = {K_UP}},
    {.action = ACTION_DOWN, .label = "Move down", .keys = {K_DOWN}},
    {.action = ACTION_FIRE, .label = "Fire", .keys = {K_SPACE}},
    {.action = ACTION_SKILL1, .label = "Flare", .keys = {'z', ','}},
    {.action = ACTION_SKILL2, .label = "Serpent", .keys = {'x', '.'}},
    {.action = ACTION_SKILL3, .label = "Nova", .keys = {'c', '/'}},
    {.action = ACTION_STOP, .label = "Stop", .keys = {K_ENTER}},
    {.action = ACTION_LEFT, .label = "Move left", .keys = {'a'}, .player = REEF_FROST},
    {.action = ACTION_RIGHT, .label = "Move right", .keys = {'d'}, .player = REEF_FROST},
    {.action = ACTION_UP, .label = "Move up", .keys = {'w'}, .player = REEF_FROST},
    {.action = ACTION_DOWN, .label = "Move down", .keys = {'s'}, .player = REEF_FROST},
    {.action = ACTION_FIRE, .label = "Fire", .keys = {'q'}, .player = REEF_FROST},
    {.action = ACTION_STOP, .label = "Stop", .keys = {'e'}, .player = REEF_FROST},
};

static const struct cast_member cast[] = {
    {SPRITE_REEF_EMBER, "Ember", "Player 1: three lives and three skills", 0},
    {SPRITE_REEF_FROST, "Frost", "Player 2: only shoots, cannot be hurt", 0},
    {SPRITE_REEF_SPARK, "Spark", "Follows Ember and shoots, from level 3", 0},
    {SPRITE_REEF_URCHIN, "Urchin", "Shoot it; a touch costs a life", REEF_URCHIN_POINTS},
    {SPRITE_REEF_PEARL, "Pearl", "Touch it with Ember to collect it", REEF_PEARL_POINTS},
    {SPRITE_REEF_MINE, "Magnet mine", "Push it into urchins, but never when red", REEF_MINE_POINTS},
    {SPRITE_REEF_KRAKEN_FACE, "Kraken", "Keep hitting it: a combo multiplies damage", 0},
};

const struct mode reef_mode = {
    .id = "reef",
    .title = "Reef",
    .level_name = "level",
    .ink = INK_AQUA,
    .menu_music = SOUND_REEF_THEME,
    .guide = {.tagline = "An undersea shooter, for one or two",
              .story = "Urchins are taking over the reef. Shoot them, and collect pearls. Above 1,000 points "
                       "the mines become dangerous, and attack if you stay in one place. Above 3,000 the "
                       "Kraken comes. To win, kill it or reach 7,000 points.",
              .cast = cast,
              .cast_count = COUNT_OF(cast),
              .before_play = true},
    .medals = &reef_medals,
    .rules_version = 1,
    .field = UNITS(LANDSCAPE_WIDTH, LANDSCAPE_HEIGHT),
    .last_level = REEF_LEVELS,
    .max_players = 2,
    .controls = {.list = controls,
                 .count = COUNT_OF(controls),
                 .steering = STEERING_FREE,
                 .pointer = POINTER_ON_CLICK},
    .event_kinds = reef_event_kinds,
    .event_kind_count = EVENT_COUNT,
    .state_size = sizeof(struct reef),
    .start = reef_start,
    .tick = reef_tick,
    .draw = reef_draw,
    .status = reef_status,
    .report = reef_report,
    .autopilot = reef_autopilot,
};
