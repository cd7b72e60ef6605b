#include "store/career.h"

#include "base/text.h"
#include "store/versioned.h"
#include "util/date.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MONTH_PLACE = 100, LONGEST_MONTH = 31, LONGEST_OLD_STREAK = 3660 };

static const struct format format = {"career", 2};
static const char days_kind[] = ".days.";

/* Its value then has a bit for each day, the lowest for the 1st. */
static bool is_month(const struct milestone *milestone)
{
    return strstr(milestone->name, days_kind) != NULL;
}

/* Where a name is, or would go: they are kept in order. */
static size_t place_of(const struct career *career, const char *name)
{
    size_t low = 0;
    for (size_t high = career->count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (strcmp(career->milestones[middle].name, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static int32_t value_of(const struct career *career, const char *name)
{
    const size_t place = place_of(career, name);
    const struct milestone *milestone = &career->milestones[place];
    return place < career->count && strcmp(milestone->name, name) == 0 ? milestone->value : 0;
}

static bool raise_to(struct career *career, struct milestone milestone)
{
    const size_t place = place_of(career, milestone.name);
    const int32_t old = value_of(career, milestone.name);
    if (is_month(&milestone))
        milestone.value |= old;
    if (milestone.value <= old || (old == 0 && career->count == MAX_MILESTONES))
        return false;
    if (old == 0)
        memmove(&career->milestones[place + 1], &career->milestones[place],
                (career->count++ - place) * sizeof milestone);
    career->milestones[place] = milestone;
    return true;
}

static struct milestone milestone_of(const struct mode *mode, const char *kind, const char *id, int32_t value)
{
    struct milestone milestone = {.value = value};
    snprintf(milestone.name, sizeof milestone.name, "%s.%s.%s", mode->id, kind, id);
    return milestone;
}

int32_t career_get(const struct career *career, const struct mode *mode, const char *kind, const char *id)
{
    return value_of(career, milestone_of(mode, kind, id, 0).name);
}

bool career_raise(struct career *career, const struct mode *mode, const char *kind, const char *id,
                  int32_t value)
{
    return raise_to(career, milestone_of(mode, kind, id, value));
}

static struct milestone milestone_of_day(const char *mode_id, int32_t day)
{
    struct milestone milestone = {.value = 1 << (day % MONTH_PLACE - 1)};
    snprintf(milestone.name, sizeof milestone.name, "%.40s%s%.7s", mode_id, days_kind,
             date_from_day(day).text);
    return milestone;
}

bool career_add_day(struct career *career, const struct mode *mode, int32_t day)
{
    return raise_to(career, milestone_of_day(mode->id, day));
}

int32_t career_latest_day(const struct career *career, const struct mode *mode, int32_t until)
{
    const struct milestone prefix = milestone_of(mode, "days", "", 0);
    const size_t length = strlen(prefix.name);
    for (size_t i = career->count; i-- > 0;) {
        const struct milestone *month = &career->milestones[i];
        if (strncmp(month->name, prefix.name, length) != 0)
            continue;
        struct date date;
        snprintf(date.text, sizeof date.text, "%.7s-01", month->name + length);
        const int32_t first = day_parse(date.text);
        for (int32_t day = min_of(until, first + LONGEST_MONTH - 1); first != 0 && day >= first; day--)
            if (month->value >> (day - first) & 1)
                return day;
    }
    return 0;
}

static bool parse_days(const char *text, int32_t *days)
{
    for (char *rest = NULL; *text != '\0'; text = rest) {
        const long day = strtol(text, &rest, 10);
        if (day < 1 || day > LONGEST_MONTH)
            return false;
        *days |= 1 << (day - 1);
    }
    return true;
}

static void take_milestone(struct versioned_reader *reader, struct career *career)
{
    const struct ini_line *line = &reader->line;
    const size_t length = strspn(line->name, "abcdefghijklmnopqrstuvwxyz0123456789._-");
    struct milestone milestone = {.value = 0};
    if (strcmp(line->section, format.name) != 0 || length == 0 || length >= MILESTONE_NAME_SIZE ||
        line->name[length] != '\0') {
        versioned_fail(reader, "'%.60s' has no place in [%.60s]", line->name, line->section);
        return;
    }
    memcpy(milestone.name, line->name, length);
    if (is_month(&milestone) ? !parse_days(line->value, &milestone.value)
                             : !text_to_integer(line->value, 0, INT32_MAX, &milestone.value))
        versioned_fail(reader, "%s cannot be '%.60s'", line->name, line->value);
    else if (!raise_to(career, milestone) && value_of(career, milestone.name) < milestone.value)
        versioned_fail(reader, "it has more than %d lines", MAX_MILESTONES);
}

/* Removes a line of version 1, and gives the day that it held, or 0. */
static int32_t take_old_day(struct career *career, const char *mode_id, const char *id)
{
    char name[2 * MILESTONE_NAME_SIZE];
    snprintf(name, sizeof name, "%s.daily.%s", mode_id, id);
    const size_t place = place_of(career, name);
    const int32_t day = value_of(career, name);
    struct milestone *line = &career->milestones[place];
    if (day != 0)
        memmove(line, line + 1, (--career->count - place) * sizeof *line);
    return day_parse(date_from_day(day).text);
}

/* Version 1 has only the first and the last day of the latest streak. */
static void migrate_streaks(struct career *career)
{
    for (size_t i = career->count; i-- > 0;) {
        char mode_id[MILESTONE_NAME_SIZE];
        const char *name = career->milestones[i].name;
        snprintf(mode_id, sizeof mode_id, "%.*s", (int)strcspn(name, "."), name);
        const int32_t first = take_old_day(career, mode_id, "first");
        const int32_t last = take_old_day(career, mode_id, "last");
        if (first == 0 || days_between(first, last) > LONGEST_OLD_STREAK)
            continue;
        for (int32_t day = last; day >= first; day = day_before(day))
            raise_to(career, milestone_of_day(mode_id, day));
    }
}

bool career_parse(struct career *career, struct bytes bytes, const char *path, struct problems *problems)
{
    struct career merged = *career;
    struct versioned_reader reader;
    versioned_open(&reader, bytes, format, path, problems);
    while (versioned_next(&reader))
        if (reader.line.kind == LINE_PAIR)
            take_milestone(&reader, &merged);
    if (!versioned_close(&reader))
        return false;
    if (reader.version == 1)
        migrate_streaks(&merged);
    *career = merged;
    return true;
}

bool career_load(struct career *career, const char *path, struct problems *problems)
{
    struct bytes bytes;
    const bool sound = file_read(path, &bytes, problems) != FILE_REFUSED &&
                       (bytes.size == 0 || career_parse(career, bytes, path, problems));
    free(bytes.data);
    return sound;
}

static void print_milestone(const struct milestone *milestone, FILE *out)
{
    fprintf(out, "%s =", milestone->name);
    if (!is_month(milestone))
        fprintf(out, " %" PRId32, milestone->value);
    for (int32_t day = 1; is_month(milestone) && day <= LONGEST_MONTH; day++)
        if (milestone->value >> (day - 1) & 1)
            fprintf(out, " %" PRId32, day);
    fputc('\n', out);
}

void career_format(const struct career *career, FILE *out)
{
    versioned_print_start(format, out);
    fprintf(out, "\n[%s]\n", format.name);
    for (size_t i = 0; i < career->count; i++)
        print_milestone(&career->milestones[i], out);
    fputs(VERSIONED_END, out);
}

bool career_record(struct career *career, const char *path, struct problems *problems)
{
    struct update update;
    const bool sound = update_begin(&update, path, problems) &&
                       (update.old.size == 0 || career_parse(career, update.old, path, problems));
    if (sound)
        career_format(career, update.out);
    return update_end(&update, sound ? UPDATE_REPLACE : UPDATE_FAILED);
}
