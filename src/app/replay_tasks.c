#include "app/replay_tasks.h"

#include "app/cast.h"
#include "app/loop.h"
#include "modes/registry.h"
#include "play/replay.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

const struct play *replay_task_load(const struct options *options, struct problems *problems)
{
    static struct play play;
    struct problem why = {""};
    if (replay_load(&play, options->replay, all_modes, REPLAY_WHOLE, &why))
        return &play;
    problems_add(problems, options->replay, 0, "%s", why.text);
    return NULL;
}

/* A file that is there is left as it is, and one that is not is not left behind. */
static bool is_writable(const char *path)
{
    struct stat status;
    if (stat(path, &status) == 0) {
        errno = EISDIR;
        return !S_ISDIR(status.st_mode) && access(path, W_OK) == 0;
    }
    const int trial = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    /* What exists but has no status is a link to a file that is yet to be made. */
    return trial >= 0 ? close(trial) == 0 && unlink(path) == 0 : errno == EEXIST;
}

bool replay_task_can_record(const struct options *options, struct problems *problems)
{
    if (!options->record || is_writable(options->record))
        return true;
    problems_add(problems, options->record, 0, "cannot be written: %s", strerror(errno));
    return false;
}

static bool is_same_file(const char *first, const char *second)
{
    struct stat a;
    struct stat b;
    return stat(first, &a) == 0 && stat(second, &b) == 0 && S_ISREG(a.st_mode) && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

/* It follows the flags but not the settings file, which is about this terminal and not the audience's. */
void replay_task_cast(const struct options *options, struct problems *problems)
{
    static struct settings settings;
    static struct launch launch;
    launch = (struct launch){.modes = all_modes,
                             .settings = &settings,
                             .replay = replay_task_load(options, problems),
                             .bare = true};
    if (!launch.replay)
        return;
    if (is_same_file(options->replay, options->cast)) {
        problems_add(problems, options->cast, 0, "is the replay itself; the cast needs a file of its own");
        return;
    }
    settings_defaults(&settings, all_modes);
    settings.values[SETTING_FPS] = CAST_FPS;
    options_override(options, &settings);
    FILE *out = fopen(options->cast, "we");
    const bool made = out && cast_write(&launch, loop_display_options(settings.values), options->size, out);
    const int cause = errno;
    const bool closed = out && fclose(out) == 0;
    if (!made || !closed)
        problems_add(problems, options->cast, 0, "cannot be written: %s", strerror(made ? errno : cause));
}
