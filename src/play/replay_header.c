/* Turns a run's info into the lines of a replay's header, and back. */
#include "play/replay_parts.h"

#include "base/text.h"

#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

const char *const header_names[HEADER_COUNT] = {
    [HEADER_MODE] = "mode",       [HEADER_RULES] = "rules",         [HEADER_DIFFICULTY] = "difficulty",
    [HEADER_PLAYERS] = "players", [HEADER_LEVEL] = "level",         [HEADER_SEED] = "seed",
    [HEADER_SHIP] = "ship",       [HEADER_SECOND_SHIP] = "p2.ship", [HEADER_HEAT] = "heat",
    [HEADER_DAILY] = "daily",     [HEADER_PRACTICE] = "practice",   [HEADER_FROM] = "from",
    [HEADER_RUN] = "run",         [HEADER_NAME] = "name",           [HEADER_SECOND_NAME] = "p2.name",
    [HEADER_DATE] = "date",       [HEADER_SPEED] = "speed",         [HEADER_RACED] = "raced",
    [HEADER_ATTEMPT] = "attempt",
};

__attribute__((format(printf, 2, 3))) static void add(struct header_value *value, const char *format, ...)
{
    const size_t used = strlen(value->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(value->text + used, sizeof value->text - used, format, arguments);
    va_end(arguments);
}

static void format_save_point(struct header_value *out, const struct run_info *info)
{
    const struct checkpoint *resume = &info->setup.resume;
    add(out, "%d %" PRIu32, resume->score, resume->ticks_played);
    for (size_t i = 0; i < MAX_SAVE_FIELDS && info->mode->save_fields[i].name; i++)
        add(out, " %d", resume->values[i]);
}

static void format_ship(struct header_value *out, const struct run_info *info, int32_t player)
{
    const struct variants variants = mode_variants(info->mode, info->setup.rules);
    const int32_t ship = info->setup.ships[player];
    if (player < info->setup.players && ship < variants.ship_count)
        add(out, "%s", variants.ships[ship].id);
}

struct header_value header_format(const struct run_info *info, enum header_key key)
{
    const struct setup *setup = &info->setup;
    const int32_t day = setup->daily;
    struct header_value out = {""};
    if (key == HEADER_MODE)
        add(&out, "%s", info->mode->id);
    else if (key == HEADER_DIFFICULTY)
        add(&out, "%s", difficulty_name(setup->difficulty));
    else if (key == HEADER_RULES || key == HEADER_PLAYERS || key == HEADER_LEVEL)
        add(&out, "%d",
            key == HEADER_RULES   ? setup->rules
            : key == HEADER_LEVEL ? setup->level
                                  : setup->players);
    else if (key == HEADER_SEED || (key == HEADER_RUN && info->id != 0))
        add(&out, "%" PRIu64, key == HEADER_SEED ? setup->seed : info->id);
    else if (key == HEADER_SHIP || key == HEADER_SECOND_SHIP)
        format_ship(&out, info, key == HEADER_SECOND_SHIP);
    else if (key == HEADER_HEAT && setup->heat != 0)
        add(&out, "%d", setup->heat);
    else if (key == HEADER_DAILY && day != 0)
        add(&out, "%s", date_from_day(day).text);
    else if (key == HEADER_PRACTICE && info->practice)
        add(&out, "yes");
    else if (key == HEADER_FROM && setup->resume.level > 0)
        format_save_point(&out, info);
    else if (key == HEADER_NAME || key == HEADER_SECOND_NAME)
        text_copy_printable(out.text, sizeof out.text, info->names[key == HEADER_SECOND_NAME].text);
    else if (key == HEADER_SPEED && info->slowed_to != 0)
        add(&out, "%d", info->slowed_to);
    else if (key == HEADER_RACED)
        add(&out, "%s", info->raced.text);
    else if (key == HEADER_ATTEMPT && info->attempt != 0)
        add(&out, "%d", info->attempt);
    else if (key == HEADER_DATE)
        add(&out, "%s", info->date.text);
    return out;
}

static const struct mode *find_mode(const char *id, struct mode_list modes)
{
    for (size_t i = 0; i < modes.count; i++)
        if (strcmp(modes.list[i]->id, id) == 0)
            return modes.list[i];
    return NULL;
}

static bool parse_difficulty(struct run_info *info, const char *value)
{
    for (int32_t i = 0; i < mode_difficulty_count(info->mode); i++) {
        info->setup.difficulty = (enum difficulty)i;
        if (strcmp(difficulty_name(info->setup.difficulty), value) == 0)
            return true;
    }
    return false;
}

static bool parse_next(char **rest, int32_t low, int32_t high, int32_t *out)
{
    char *word = *rest;
    *rest += strcspn(word, " ");
    if (**rest == ' ')
        *(*rest)++ = '\0';
    return text_to_integer(word, low, high, out);
}

static bool parse_save_point(struct run_info *info, char *value)
{
    const struct save_field *fields = info->mode->save_fields;
    struct checkpoint *resume = &info->setup.resume;
    int32_t ticks = 0;
    bool good = mode_has_saves(info->mode) && parse_next(&value, -MAX_SCORE, MAX_SCORE, &resume->score) &&
                parse_next(&value, 0, INT32_MAX - MAX_LOG_TICKS, &ticks);
    for (size_t i = 0; good && i < MAX_SAVE_FIELDS && fields[i].name; i++)
        good = parse_next(&value, fields[i].low, fields[i].high, &resume->values[i]);
    resume->level = info->setup.level;
    resume->ticks_played = (uint32_t)ticks;
    return good && *value == '\0';
}

static bool parse_ship(struct run_info *info, int32_t player, const char *id)
{
    info->setup.ships[player] = variants_find_ship(mode_variants(info->mode, info->setup.rules), id);
    return player < info->setup.players && info->setup.ships[player] >= 0;
}

static bool parse_heat(struct run_info *info, const char *value)
{
    const struct variants variants = mode_variants(info->mode, info->setup.rules);
    return text_to_integer(value, 1, variants.most_heat, &info->setup.heat) &&
           difficulty_of_heat(variants, info->setup.heat) == info->setup.difficulty;
}

static bool parse_value(struct run_info *info, enum header_key key, char *value)
{
    struct setup *setup = &info->setup;
    switch (key) {
    case HEADER_RULES:
        return text_to_integer(value, 1, info->mode->rules_version, &setup->rules);
    case HEADER_DIFFICULTY:
        return parse_difficulty(info, value);
    case HEADER_PLAYERS:
        return text_to_integer(value, 1, info->mode->max_players, &setup->players);
    case HEADER_LEVEL:
        return text_to_integer(value, 1, info->mode->last_level, &setup->level);
    case HEADER_SEED:
        return text_to_unsigned(value, UINT64_MAX, &setup->seed);
    case HEADER_SHIP:
    case HEADER_SECOND_SHIP:
        return parse_ship(info, key == HEADER_SECOND_SHIP, value);
    case HEADER_HEAT:
        return parse_heat(info, value);
    case HEADER_DAILY:
        setup->daily = day_parse(value);
        return info->mode->daily && setup->daily != 0;
    case HEADER_PRACTICE:
        info->practice = true;
        return strcmp(value, "yes") == 0;
    case HEADER_FROM:
        return parse_save_point(info, value);
    case HEADER_SPEED:
        return text_to_integer(value, LOWEST_SPEED, FULL_SPEED - 1, &info->slowed_to);
    case HEADER_RACED:
        text_copy_printable(info->raced.text, sizeof info->raced.text, value);
        return strcmp(info->raced.text, value) == 0;
    case HEADER_ATTEMPT:
        return text_to_integer(value, 1, INT32_MAX, &info->attempt);
    case HEADER_RUN:
        return text_to_unsigned(value, UINT64_MAX, &info->id);
    case HEADER_DATE:
        text_copy_printable(info->date.text, sizeof info->date.text, value);
        return date_is_well_formed(value);
    default:
        info->names[key == HEADER_SECOND_NAME] = name_from_text(value);
        return true;
    }
}

bool header_parse(struct run_info *info, enum header_key key, char *value, struct mode_list modes,
                  struct problem *why)
{
    char shown[64];
    text_copy_printable(shown, sizeof shown, value);
    if (key == HEADER_MODE)
        info->mode = find_mode(value, modes);
    if (!info->mode) {
        problem_append(why, "this version has no game '%s'", shown);
        return false;
    }
    if (key == HEADER_MODE || parse_value(info, key, value))
        return true;
    if (key == HEADER_RULES)
        problem_append(why, "it needs rules '%s' of %s, and this version has them up to %d", shown,
                       info->mode->id, info->mode->rules_version);
    else
        problem_append(why, "'%s %s' is not possible in %s", header_names[key], shown, info->mode->id);
    return false;
}

bool run_info_is_playable(const struct run_info *info)
{
    struct run_info read = {.mode = NULL};
    for (enum header_key key = 0; key < HEADER_COUNT; key++) {
        struct header_value value = header_format(info, key);
        if (value.text[0] != '\0' &&
            !header_parse(&read, key, value.text, (struct mode_list){&info->mode, 1}, &(struct problem){""}))
            return false;
    }
    return memcmp(&read.setup.resume, &info->setup.resume, sizeof read.setup.resume) == 0;
}
