#include "store/career.h"

#include "base/text.h"
#include "store/versioned.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const struct format format = {"career", 1};

/* Where a name is, or would go: they are kept in order. */
static size_t place_of(const struct career *career, const char *name)
{
    size_t place = 0;
    while (place < career->count && strcmp(career->milestones[place].name, name) < 0)
        place++;
    return place;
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

static void take_milestone(struct versioned_reader *reader, struct career *career)
{
    const struct ini_line *line = &reader->line;
    const size_t length = strspn(line->name, "abcdefghijklmnopqrstuvwxyz0123456789._-");
    struct milestone milestone = {.value = 0};
    if (strcmp(line->section, format.name) != 0 || length == 0 || length >= MILESTONE_NAME_SIZE ||
        line->name[length] != '\0') {
        versioned_fail(reader, "'%.60s' has no place in [%.60s]", line->name, line->section);
    } else if (!text_to_integer(line->value, 0, INT32_MAX, &milestone.value)) {
        versioned_fail(reader, "%s cannot be '%.60s'", line->name, line->value);
    } else {
        memcpy(milestone.name, line->name, length);
        if (!raise_to(career, milestone) && value_of(career, milestone.name) < milestone.value)
            versioned_fail(reader, "it has more than %d lines", MAX_MILESTONES);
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

void career_format(const struct career *career, FILE *out)
{
    versioned_print_start(format, out);
    fprintf(out, "\n[%s]\n", format.name);
    for (size_t i = 0; i < career->count; i++)
        fprintf(out, "%s = %" PRId32 "\n", career->milestones[i].name, career->milestones[i].value);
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
