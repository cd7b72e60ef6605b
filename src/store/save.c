#include "store/save.h"

#include "base/text.h"
#include "store/versioned.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const struct format format = {"save", 1};

/* The lines of [save]: these, then the mode's save fields. */
enum field { FIELD_MODE, FIELD_DIFFICULTY, FIELD_RUN, FIELD_TICKS, FIELD_SCORE, FIELD_LEVEL, FIELD_OWN };
enum { MAX_FIELDS = FIELD_OWN + MAX_SAVE_FIELDS };

struct fields {
    struct save_field list[MAX_FIELDS];
    size_t count;
};

static struct fields list_fields(const struct mode *mode)
{
    struct fields fields = {
        .list = {[FIELD_MODE] = {.name = "mode"},
                 [FIELD_DIFFICULTY] = {.name = "difficulty"},
                 [FIELD_RUN] = {.name = "run"},
                 [FIELD_TICKS] = {.name = "ticks_played"},
                 [FIELD_SCORE] = {"score", -MAX_SCORE, MAX_SCORE},
                 [FIELD_LEVEL] = {mode->level_name ? mode->level_name : "level", 1, mode->last_level}},
        .count = FIELD_OWN};
    for (size_t i = 0; i < MAX_SAVE_FIELDS && mode->save_fields[i].name; i++)
        fields.list[fields.count++] = mode->save_fields[i];
    return fields;
}

/* For FIELD_SCORE and those after it. */
static int32_t *number_in(struct checkpoint *checkpoint, size_t field)
{
    if (field >= FIELD_OWN)
        return &checkpoint->values[field - FIELD_OWN];
    return field == FIELD_SCORE ? &checkpoint->score : &checkpoint->level;
}

static bool parse_value(struct save *save, const struct mode *mode, size_t field, const char *text)
{
    const struct save_field range = list_fields(mode).list[field];
    uint64_t ticks = 0;
    switch (field) {
    case FIELD_MODE:
        return strcmp(text, mode->id) == 0;
    case FIELD_DIFFICULTY:
        for (save->difficulty = 0; (int32_t)save->difficulty < mode_difficulty_count(mode);
             save->difficulty++)
            if (strcmp(text, difficulty_name(save->difficulty)) == 0)
                return true;
        return false;
    case FIELD_RUN:
        return text_to_unsigned(text, UINT64_MAX, &save->run);
    case FIELD_TICKS:
        /* The rules go on counting from here, and may hold the count in a signed number. */
        if (!text_to_unsigned(text, INT32_MAX / 2, &ticks))
            return false;
        save->checkpoint.ticks_played = (uint32_t)ticks;
        return true;
    default:
        return text_to_integer(text, range.low, range.high, number_in(&save->checkpoint, field));
    }
}

static void take_line(struct versioned_reader *reader, struct save *save, const struct mode *mode,
                      bool seen[MAX_FIELDS])
{
    const struct ini_line *line = &reader->line;
    const struct fields fields = list_fields(mode);
    size_t field = 0;
    while (field < fields.count && strcmp(line->name, fields.list[field].name) != 0)
        field++;
    if (strcmp(line->section, format.name) != 0 || field == fields.count)
        versioned_fail(reader, "'%s' has no place in [%s]", line->name, line->section);
    else if (seen[field])
        versioned_fail(reader, "%s is given twice", line->name);
    else if (parse_value(save, mode, field, line->value))
        seen[field] = true;
    else if (field < FIELD_SCORE)
        versioned_fail(reader, "%s cannot be '%s'", line->name, line->value);
    else
        versioned_fail(reader, "%s is '%s', not %" PRId32 " to %" PRId32, line->name, line->value,
                       fields.list[field].low, fields.list[field].high);
}

bool save_parse(struct save *out, struct bytes bytes, const char *path, const struct mode *mode,
                struct problems *problems)
{
    const struct fields fields = list_fields(mode);
    struct save save = {.run = 0};
    bool seen[MAX_FIELDS] = {false};
    struct versioned_reader reader;
    versioned_open(&reader, bytes, format, path, problems);
    while (versioned_next(&reader))
        if (reader.line.kind == LINE_PAIR)
            take_line(&reader, &save, mode, seen);
    for (size_t field = 0; field < fields.count; field++)
        if (!seen[field])
            versioned_fail(&reader, "%s is missing", fields.list[field].name);
    if (!versioned_close(&reader))
        return false;
    *out = save;
    return true;
}

struct save_path {
    char text[PATH_SIZE + 64];
};

static struct save_path save_path(const char *folder, const struct mode *mode)
{
    struct save_path path = {""};
    if (*folder != '\0' && mode_has_saves(mode))
        snprintf(path.text, sizeof path.text, "%s/%s.ini", folder, mode->id);
    return path;
}

enum file_result save_load(struct save *out, const char *folder, const struct mode *mode,
                           struct problems *problems)
{
    const struct save_path path = save_path(folder, mode);
    struct bytes bytes;
    enum file_result result = file_read(path.text, &bytes, problems);
    if (result == FILE_READ && bytes.size == 0)
        result = FILE_MISSING;
    if (result == FILE_READ && !save_parse(out, bytes, path.text, mode, problems))
        result = FILE_REFUSED;
    free(bytes.data);
    return result;
}

static bool print_save(struct update *update, struct save save, const struct mode *mode)
{
    const struct fields fields = list_fields(mode);
    versioned_print_start(format, update->out);
    fprintf(update->out,
            "\n[%s]\nmode = %s\ndifficulty = %s\nrun = %" PRIu64 "\nticks_played = %" PRIu32 "\n",
            format.name, mode->id, difficulty_name(save.difficulty), save.run, save.checkpoint.ticks_played);
    for (size_t field = FIELD_SCORE; field < fields.count; field++)
        fprintf(update->out, "%s = %" PRId32 "\n", fields.list[field].name,
                *number_in(&save.checkpoint, field));
    fputs(VERSIONED_END, update->out);
    fflush(update->out);
    return save_parse(&save, update->printed, NULL, mode, &(struct problems){.count = 0}) ||
           update_fail(update, "a value is out of range");
}

/* Opens an update of the save. `old` gets a level only if there is one. */
static bool begin(struct update *update, struct save *old, const char *path, const struct mode *mode,
                  struct problems *problems)
{
    *old = (struct save){.run = 0};
    return update_begin(update, path, problems) &&
           (update->old.size == 0 || save_parse(old, update->old, path, mode, problems));
}

bool save_gives_way(const struct save *old, const struct save *save)
{
    return old->checkpoint.level == 0 ||
           (old->run == save->run && old->checkpoint.level <= save->checkpoint.level);
}

bool save_write(const struct save *save, const char *folder, const struct mode *mode,
                struct problems *problems)
{
    const struct save_path path = save_path(folder, mode);
    struct update update;
    struct save old;
    if (!begin(&update, &old, path.text, mode, problems))
        return update_end(&update, UPDATE_FAILED);
    if (save_gives_way(&old, save))
        return update_end(&update, print_save(&update, *save, mode) ? UPDATE_REPLACE : UPDATE_FAILED);
    if (old.run != save->run)
        problems_add(problems, path.text, 0,
                     "holds the save point of another run, so this one was not saved");
    return update_end(&update, UPDATE_NEEDLESS);
}

bool save_discard(uint64_t run, const char *folder, const struct mode *mode, struct problems *problems)
{
    const struct save_path path = save_path(folder, mode);
    struct update update;
    struct save old;
    /* Looking first spares a read-only home a needless complaint. */
    const enum file_result result = save_load(&old, folder, mode, problems);
    if (result != FILE_READ)
        return result == FILE_MISSING;
    if (!begin(&update, &old, path.text, mode, problems))
        return update_end(&update, UPDATE_FAILED);
    return update_end(&update, old.run == run ? UPDATE_REMOVE : UPDATE_NEEDLESS);
}
