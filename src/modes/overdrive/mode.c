#include "modes/overdrive/rules/rules.h"
#include "modes/overdrive/views.h"

static const struct control controls[] = {
    {.action = ACTION_LEFT, .label = "Move left", .keys = {K_LEFT}},
    {.action = ACTION_RIGHT, .label = "Move right", .keys = {K_RIGHT}},
    {.action = ACTION_FIRE, .label = "Fire", .keys = {K_SPACE, K_LEFT_CTRL}},
    {.action = ACTION_SKILL1, .label = "Ignite", .keys = {K_UP, K_ENTER}},
    {.action = ACTION_SKILL2, .label = "Reroll", .keys = {'r'}},
    {.action = ACTION_STOP, .label = "Stop", .keys = {K_DOWN}},
    {.action = ACTION_LEFT, .label = "Move left", .keys = {'a'}, .player = 1},
    {.action = ACTION_RIGHT, .label = "Move right", .keys = {'d'}, .player = 1},
    {.action = ACTION_FIRE, .label = "Fire", .keys = {'w'}, .player = 1},
    {.action = ACTION_SKILL1, .label = "Ignite", .keys = {'e'}, .player = 1},
    {.action = ACTION_SKILL2, .label = "Reroll", .keys = {'x'}, .player = 1},
    {.action = ACTION_STOP, .label = "Stop", .keys = {'s'}, .player = 1},
};

static struct variants variants_of(int32_t rules)
{
    return overdrive_tunings[rules - 1]->variants;
}

static struct stages stages_of(const void *memory)
{
    static const char *const names[STAGES_PER_SECTOR] = {
        "wave 1", "wave 2", "wave 3", "wave 4", [BONUS_STAGE] = "bonus", [BOSS_STAGE] = "boss"};
    const struct overdrive *state = memory;
    return (struct stages){state->stages_done, names[state->stage]};
}

const struct mode overdrive_mode = {
    .id = "overdrive",
    .title = "Overdrive",
    .level_name = "sector",
    .ink = INK_YELLOW,
    .menu_music = SOUND_OVERDRIVE_HANGAR,
    .guide = {.tagline = "Turn enemy fire into points",
              .story = "Fly through four sectors, and beat the boss of each.",
              .basics = overdrive_basics,
              .basic_count = COUNT_OF(overdrive_basics),
              .topics = overdrive_topics,
              .topic_count = COUNT_OF(overdrive_topics),
              .cast = overdrive_cast,
              .cast_count = COUNT_OF(overdrive_cast)},
    .medals = &overdrive_medals,
    .daily = &overdrive_daily,
    .records = &overdrive_records,
    .rules_version = OVERDRIVE_NEWEST,
    .field = UNITS(FIELD_WIDTH, FIELD_HEIGHT),
    .last_level = SECTORS_PER_RUN,
    .max_players = MAX_PLAYERS,
    .has_survival = true,
    .variants = variants_of,
    .controls = {.list = controls,
                 .count = COUNT_OF(controls),
                 .steering = STEERING_HORIZONTAL,
                 .pointer = POINTER_ON_CLICK,
                 .fine_nudges = true},
    .event_kinds = overdrive_event_kinds,
    .event_kind_count = EVENT_COUNT,
    .state_size = sizeof(struct overdrive),
    .start = overdrive_start,
    .tick = overdrive_tick,
    .draw = overdrive_draw,
    .status = overdrive_status,
    .report = overdrive_report,
    .autopilot = overdrive_autopilot,
    .inventory = overdrive_inventory,
    .stages = stages_of,
};
