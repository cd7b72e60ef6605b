#include "modes/wasteland/views.h"

static const struct control controls[] = {
    {.action = ACTION_LEFT, .label = "Run left", .keys = {'a', K_LEFT}},
    {.action = ACTION_RIGHT, .label = "Run right", .keys = {'d', K_RIGHT}},
    {.action = ACTION_UP, .label = "Jump", .keys = {'w', K_UP}},
    {.action = ACTION_FIRE, .label = "Fire", .keys = {K_SPACE, K_LEFT_CTRL}},
    {.action = ACTION_STOP, .label = "Stop", .keys = {'s', K_DOWN}},
};

static const struct cast_member cast[] = {
    {SPRITE_WASTELAND_HERO_RUN, "You", "You have 100 life. Each shot uses a bullet", 0},
    {SPRITE_WASTELAND_CHARGER_WALK, "Charger", "Lowers its horns, then runs: jump over it", 100},
    {SPRITE_WASTELAND_SOLDIER_WALK, "Rifleman", "Hides behind a crate: shoot as it stands up", 100},
    {SPRITE_WASTELAND_SNIPER_WALK, "Sniper", "Fires along the line shown: climb up to it", 100},
    {SPRITE_WASTELAND_BOSS, "Warlord", "The boss. Hit it while its shield is down", 1000},
    {SPRITE_WASTELAND_GRENADE, "Grenade", "Get off the marked ground", 0},
    {SPRITE_WASTELAND_HEALTH, "First aid", "Gives 20 life (40 on easy, 10 on hard)", 0},
    {SPRITE_WASTELAND_AMMO, "Ammunition", "25 bullets. A box appears if you run out", 0},
};

const struct mode wasteland_mode = {
    .id = "wasteland",
    .title = "Wasteland",
    .level_name = "room",
    .ink = INK_SAND,
    .menu_music = SOUND_WASTELAND_THEME,
    .guide = {.tagline = "Run and shoot through a ruined world",
              .story =
                  "Fight to the right, through a dead city and a foundry, to the Warlord's bunker. A room's "
                  "gate opens once its three soldiers are dead. A gun glows before it fires: jump over the "
                  "bullet. Traps above you strike at regular times. Each new room saves your game.",
              .cast = cast,
              .cast_count = COUNT_OF(cast)},
    .medals = &wasteland_medals,
    .rules_version = 1,
    .field = {VIEW_WIDTH, VIEW_HEIGHT},
    .last_level = LAST_ROOM,
    .max_players = 1,
    .controls = {.list = controls,
                 .count = COUNT_OF(controls),
                 .steering = STEERING_PLATFORM,
                 .limited_ammunition = true},
    .event_kinds = wasteland_event_kinds,
    .event_kind_count = EVENT_COUNT,
    .save_fields = {[SAVE_LIFE] = {"life", 1, FULL_LIFE}, [SAVE_AMMO] = {"ammo", 0, MOST_ROUNDS}},
    .state_size = sizeof(struct wasteland),
    .start = wasteland_start,
    .tick = wasteland_tick,
    .draw = wasteland_draw,
    .status = wasteland_status,
    .report = wasteland_report,
    .autopilot = wasteland_autopilot,
};
