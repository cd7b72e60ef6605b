#include "keep/preferences.h"

#include "store/settings_file.h"

struct change {
    enum { CHANGE_VALUE, CHANGE_KEYS, RESET_KEYS } kind;
    const char *path;
    enum setting_id id;
    int32_t value;
    const struct mode *mode;
    struct control control;
};

static bool write_change(void *payload, struct problems *problems)
{
    const struct change *change = payload;
    struct keymap defaults;
    if (change->kind == CHANGE_VALUE)
        return settings_save_value(change->path, change->id, change->value, problems);
    if (change->kind == CHANGE_KEYS)
        return settings_save_keys(change->path, change->mode, &change->control, problems);
    return settings_reset_keys(change->path, change->mode, &defaults, problems);
}

/* `which` tells changes of one kind apart. */
static void add_job(struct records *records, size_t which, struct change change)
{
    const uint64_t subject = (uint64_t)change.kind << 32 | which;
    struct change *job = scribe_add(&records->scribe, write_change, subject, sizeof *job, records->problems);
    change.path = records->config;
    if (job)
        *job = change;
}

void preferences_save_value(struct records *records, enum setting_id id, int32_t value)
{
    add_job(records, id, (struct change){CHANGE_VALUE, .id = id, .value = value});
}

void preferences_save_keys(struct records *records, size_t mode, const struct keymap *keymap, size_t index)
{
    add_job(
        records, mode * MAX_CONTROLS + index,
        (struct change){CHANGE_KEYS, .mode = records->modes.list[mode], .control = keymap->controls[index]});
}

void preferences_reset_keys(struct records *records, size_t mode)
{
    add_job(records, mode, (struct change){RESET_KEYS, .mode = records->modes.list[mode]});
}
