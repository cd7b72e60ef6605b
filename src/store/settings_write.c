#include "store/settings_file.h"

#include "store/bindings.h"
#include "store/document.h"
#include "store/key_section.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* INI has no escapes, so a text is written in the first of these ways that reads back as itself. */
static void print_text(const struct setting *setting, const char *text, FILE *out)
{
    static const char *const ways[][2] = {{" = \"", "\""}, {" = ", ""}, {" = '", "'"}, {"=", ""}};
    char written[INI_TEXT_SIZE];
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        struct ini_line line = {.number = 0};
        snprintf(written, sizeof written, "%s%s%s%s", setting->name, ways[i][0], text, ways[i][1]);
        if (ini_line_next(&line, (struct bytes){written, strlen(written)}) && strcmp(line.value, text) == 0)
            break;
    }
    fprintf(out, "# %s\n%s\n", setting->help, written);
}

static void print_setting(enum setting_id id, int32_t value, FILE *out)
{
    const struct setting *setting = setting_describe(id);
    fprintf(out, "# %s (", setting->help);
    for (size_t i = 0; setting->choices[i]; i++)
        fprintf(out, "%s%s", i > 0 ? ", " : "", setting->choices[i]);
    if (!setting->choices[0])
        fprintf(out, "%s%" PRId32 " to %" PRId32, setting->zero_is_off ? "0, " : "", setting->low,
                setting->high);
    fprintf(out, ")\n%s = %s\n", setting->name, setting_format(id, value).text);
}

void settings_print(const struct settings *settings, struct mode_list modes, FILE *out)
{
    fputs("# Megamania's settings. See megamania.conf(5).\n", out);
    for (enum setting_id id = 0; id < SETTING_COUNT; id++) {
        const char *section = setting_describe(id)->section;
        if (id == 0 || strcmp(section, setting_describe(id - 1)->section) != 0)
            fprintf(out, "\n[%s]\n", section);
        if (setting_describe(id)->longest > 0)
            print_text(setting_describe(id), settings->texts[id], out);
        else
            print_setting(id, settings->values[id], out);
    }
    fprintf(out, "\n# Each control has up to %d keys, or none. No key can have two uses in one game.\n",
            KEYS_PER_CONTROL);
    for (size_t i = 0; i < modes.count; i++) {
        fprintf(out, "\n[%s]\n", key_section_name(modes.list[i]).text);
        for (size_t k = 0; k < settings->keymaps[i].count; k++) {
            const struct control *control = &settings->keymaps[i].controls[k];
            fprintf(out, "%s = %s\n", control_name(control).text, bindings_format(control->keys).text);
        }
    }
}

static bool change_file(const char *path, const struct ini_change *changes, size_t count,
                        struct problems *problems)
{
    struct update update;
    struct bytes bytes = {NULL, 0};
    struct document document = {.text.data = NULL};
    bool sound =
        update_begin(&update, path, problems) && document_decode(&document, update.old, path, problems);
    for (size_t i = 0; sound && i < count; i++)
        sound = document_edit(&document, &changes[i]) || update_fail(&update, strerror(ENOMEM));
    sound = sound && (document_encode(&document, &bytes) || update_fail(&update, strerror(ENOMEM)));
    if (sound)
        fwrite(bytes.data, 1, bytes.size, update.out);
    free(document.text.data);
    free(bytes.data);
    return update_end(&update, sound ? UPDATE_REPLACE : UPDATE_FAILED);
}

bool settings_save_value(const char *path, enum setting_id id, int32_t value, struct problems *problems)
{
    const struct setting *setting = setting_describe(id);
    const struct setting_text text = setting_format(id, value);
    const struct ini_change change = {setting->section, setting->name, setting->other_name,
                                      .value = text.text};
    return change_file(path, &change, 1, problems);
}

/* The texts that a change points to. */
struct key_line {
    struct section_name section;
    struct key_text name;
    struct keys_text value;
};

static struct ini_change key_change(struct key_line *line, const struct mode *mode,
                                    const struct control *control)
{
    *line = (struct key_line){key_section_name(mode), control_name(control), bindings_format(control->keys)};
    return (struct ini_change){line->section.text, line->name.text, .value = line->value.text};
}

bool settings_save_keys(const char *path, const struct mode *mode, const struct control *control,
                        struct problems *problems)
{
    struct key_line line;
    const struct ini_change change = key_change(&line, mode, control);
    return change_file(path, &change, 1, problems);
}

bool settings_reset_keys(const char *path, const struct mode *mode, struct keymap *keymap,
                         struct problems *problems)
{
    struct key_line lines[MAX_CONTROLS];
    struct ini_change changes[MAX_CONTROLS];
    *keymap = keymap_defaults(mode);
    for (size_t i = 0; i < keymap->count; i++) {
        changes[i] = key_change(&lines[i], mode, &keymap->controls[i]);
        changes[i].only_if_present = true;
    }
    return change_file(path, changes, keymap->count, problems);
}
