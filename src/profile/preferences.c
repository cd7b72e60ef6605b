#include "profile/preferences.h"

#include "store/settings_file.h"

struct change {
    enum { CHANGE_VALUE, CHANGE_KEYS, RESET_KEYS } kind;
    enum setting_id id;
    int32_t value;
    const struct mode *mode;
    struct control control;
};

static bool write_change(const char *path, void *payload, struct problems *problems)
{
    const struct change *change = payload;
    struct keymap defaults;
    if (change->kind == CHANGE_VALUE)
        return settings_save_value(path, change->id, change->value, problems);
    if (change->kind == CHANGE_KEYS)
        return settings_save_keys(path, change->mode, &change->control, problems);
    return settings_reset_keys(path, change->mode, &defaults, problems);
}

/* `which` tells changes of one kind apart. */
static void add_job(struct profile *profile, size_t which, struct change change)
{
    const uint64_t subject = (uint64_t)change.kind << 32 | which;
    struct change *job = write_queue_add(&profile->writes, write_change, profile->config, subject,
                                         sizeof *job, profile->problems);
    if (job)
        *job = change;
}

void preferences_save_value(struct profile *profile, enum setting_id id, int32_t value)
{
    add_job(profile, id, (struct change){CHANGE_VALUE, .id = id, .value = value});
}

void preferences_save_keys(struct profile *profile, size_t mode, const struct keymap *keymap, size_t index)
{
    add_job(
        profile, mode * MAX_CONTROLS + index,
        (struct change){CHANGE_KEYS, .mode = profile->modes.list[mode], .control = keymap->controls[index]});
}

void preferences_reset_keys(struct profile *profile, size_t mode)
{
    add_job(profile, mode, (struct change){RESET_KEYS, .mode = profile->modes.list[mode]});
}
