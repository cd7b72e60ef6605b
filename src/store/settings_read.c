#include "store/settings_file.h"

#include "store/document.h"
#include "store/key_section.h"

#include <stdlib.h>
#include <string.h>

struct reader {
    struct settings *settings;
    struct key_section keys[MAX_MODES];
    size_t mode_count;
};

static struct key_section *find_keys(struct reader *reader, const char *section)
{
    for (size_t i = 0; i < reader->mode_count; i++)
        if (strcmp(section, key_section_name(reader->keys[i].mode).text) == 0)
            return &reader->keys[i];
    return NULL;
}

static bool is_in(enum setting_id id, const char *section)
{
    return strcmp(setting_describe(id)->section, section) == 0;
}

static size_t count_in(const char *section)
{
    size_t count = 0;
    for (enum setting_id id = 0; id < SETTING_COUNT; id++)
        count += is_in(id, section);
    return count;
}

static bool take_heading(struct reader *reader, const struct ini_line *line, struct problem *why)
{
    if (count_in(line->section) > 0 || find_keys(reader, line->section))
        return true;
    problem_append(why, "section '%s' is not ", line->section);
    for (enum setting_id id = 0; id < SETTING_COUNT; id++)
        if (id == 0 || !is_in(id - 1, setting_describe(id)->section))
            problem_append(why, "%s, ", setting_describe(id)->section);
    for (size_t i = 0; i < reader->mode_count; i++)
        problem_append_choice(why, key_section_name(reader->keys[i].mode).text, i, reader->mode_count);
    return false;
}

static void explain_unknown_name(const struct ini_line *line, struct problem *why)
{
    if (line->section[0] == '\0') {
        problem_append(why, "'%.60s' needs a [section] line above it", line->name);
        return;
    }
    size_t listed = 0;
    problem_append(why, "'%.60s' is not ", line->name);
    for (enum setting_id id = 0; id < SETTING_COUNT; id++)
        if (is_in(id, line->section))
            problem_append_choice(why, setting_describe(id)->name, listed++, count_in(line->section));
}

static bool take_pair(struct reader *reader, const struct ini_line *line, struct problem *why)
{
    struct key_section *keys = find_keys(reader, line->section);
    if (keys)
        return key_section_take(keys, line, why);
    /* An unknown section is reported once, at its heading. */
    if (line->section[0] != '\0' && count_in(line->section) == 0)
        return true;
    for (enum setting_id id = 0; id < SETTING_COUNT; id++) {
        const struct setting *setting = setting_describe(id);
        if (strcmp(line->name, setting->name) != 0 &&
            (!setting->other_name || strcmp(line->name, setting->other_name) != 0))
            continue;
        if (is_in(id, line->section))
            return settings_take(reader->settings, id, line->value, why);
        problem_append(why, "%s belongs under [%s]", line->name, setting->section);
        return false;
    }
    explain_unknown_name(line, why);
    return false;
}

static void read_lines(struct reader *reader, struct bytes text, const char *path, struct problems *problems)
{
    for (struct ini_line line = {.number = 0}; ini_line_next(&line, text);) {
        struct problem why;
        why.text[0] = '\0';
        if (line.kind == LINE_BAD)
            problems_add(problems, path, line.number, "%s", line.fault);
        else if ((line.kind == LINE_SECTION && !take_heading(reader, &line, &why)) ||
                 (line.kind == LINE_PAIR && !take_pair(reader, &line, &why)))
            problems_add(problems, path, line.number, "%s", why.text);
    }
    for (size_t i = 0; i < reader->mode_count; i++)
        key_section_settle(&reader->keys[i], path, problems);
}

static void parse_over(struct settings *out, struct bytes bytes, const char *path, struct mode_list modes,
                       struct problems *problems)
{
    struct reader reader = {.settings = out, .mode_count = modes.count};
    for (size_t i = 0; i < modes.count; i++)
        reader.keys[i] = (struct key_section){.mode = modes.list[i], .keymap = &out->keymaps[i]};
    struct document document;
    if (document_decode(&document, bytes, path, problems))
        read_lines(&reader, document.text, path, problems);
    free(document.text.data);
}

void settings_parse(struct settings *out, struct bytes bytes, const char *path, struct mode_list modes,
                    struct problems *problems)
{
    settings_defaults(out, modes);
    parse_over(out, bytes, path, modes, problems);
}

enum file_result settings_load(struct settings *out, const char *path, struct mode_list modes,
                               struct problems *problems)
{
    settings_defaults(out, modes);
    return settings_load_over(out, path, modes, problems);
}

enum file_result settings_load_over(struct settings *out, const char *path, struct mode_list modes,
                                    struct problems *problems)
{
    struct bytes bytes;
    const enum file_result result = file_read(path, &bytes, problems);
    parse_over(out, bytes, path, modes, problems);
    free(bytes.data);
    return result;
}
