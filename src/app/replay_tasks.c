#include "app/replay_tasks.h"

#include "app/cast.h"
#include "app/loop.h"
#include "modes/registry.h"
#include "play/replay.h"

#include <sys/stat.h>

const struct play *replay_task_load(const char *path, struct problems *problems)
{
    static struct play play;
    struct problem why = {""};
    if (replay_load(&play, path, all_modes, REPLAY_WHOLE, &why))
        return &play;
    problems_add(problems, path, 0, "%s", why.text);
    return NULL;
}

static const struct output_kind cast_kind = {"cast", "{\"version\": 2, \"width\": "};

static bool is_same_file(const char *first, const char *second)
{
    struct stat a;
    struct stat b;
    return second && stat(first, &a) == 0 && stat(second, &b) == 0 && S_ISREG(a.st_mode) &&
           a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

static bool check_output(const struct options *options, const char *path, struct output_kind kind,
                         struct problems *problems)
{
    struct problem why = {""};
    if (is_same_file(path, options->replay) || is_same_file(path, options->race))
        problem_append(&why, "is the replay itself; choose another name");
    else if (is_same_file(path, options->config))
        problem_append(&why, "is the settings file; choose another name");
    else if (output_check(path, kind, &why))
        return true;
    problems_add(problems, path, 0, "%s", why.text);
    return false;
}

bool replay_task_check_outputs(const struct options *options, struct problems *problems)
{
    return (!options->record || check_output(options, options->record, replay_file_kind, problems)) &&
           (!options->cast || check_output(options, options->cast, cast_kind, problems));
}

/* A cast follows the flags but not the settings file, since it is shown on other people's terminals. */
void replay_task_cast(const struct options *options, struct problems *problems)
{
    static struct settings settings;
    static struct launch launch;
    launch = (struct launch){.modes = all_modes,
                             .settings = &settings,
                             .replay = replay_task_load(options->replay, problems),
                             .bare = true};
    if (!launch.replay)
        return;
    settings_defaults(&settings, all_modes);
    settings.values[SETTING_FPS] = CAST_FPS;
    options_override(options, &settings);
    struct output output;
    struct problem why = {""};
    char failure[PROBLEM_LINE_SIZE] = "";
    if (output_open(&output, options->cast, cast_kind, &why)) {
        const bool made =
            cast_write(&launch, loop_display_options(settings.values), options->size, output.file, failure);
        const enum output_result whole = launch.replay->log.ticks > 0 ? OUTPUT_WHOLE : OUTPUT_EMPTY;
        if (output_close(&output, made ? whole : OUTPUT_FAILED, &why))
            return;
    }
    if (failure[0] != '\0')
        problems_add(problems, options->cast, 0, "cannot be written: %s", failure);
    else
        problems_add(problems, options->cast, 0, "%s", why.text);
}
