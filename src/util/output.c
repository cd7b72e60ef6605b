#include "util/output.h"

#include "base/clock.h"
#include "util/folders.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool fail(int error, struct problem *why)
{
    problem_append(why, "cannot be written: %s", strerror(error));
    return false;
}

static bool is_open_as(int descriptor, const struct stat *file)
{
    struct stat status;
    return fstat(descriptor, &status) == 0 && status.st_dev == file->st_dev && status.st_ino == file->st_ino;
}

static bool has_contents(const struct stat *file)
{
    return S_ISREG(file->st_mode) && file->st_size > 0 && !is_open_as(STDOUT_FILENO, file) &&
           !is_open_as(STDERR_FILENO, file);
}

static bool is_of_kind(const char *path, struct output_kind kind, struct problem *why)
{
    char start[64] = "";
    FILE *file = fopen(path, "re");
    if (!file)
        return fail(errno, why);
    const bool matches =
        fgets(start, sizeof start, file) && strncmp(start, kind.signature, strlen(kind.signature)) == 0;
    fclose(file);
    if (!matches)
        problem_append(why, "is not a %s, so it is left as it is: remove it, or choose another name",
                       kind.name);
    return matches;
}

static void name_draft(struct output *output)
{
    snprintf(output->draft, sizeof output->draft, "%.*smegamania-%ld-%" PRId64 ".partial",
             (int)folder_length(output->target), output->target, (long)getpid(), clock_now());
}

/* Decides how the path will be written, without opening it for that. */
static bool plan(struct output *output, const char *path, struct output_kind kind, struct problem *why)
{
    struct stat status;
    *output = (struct output){.file = NULL};
    snprintf(output->target, sizeof output->target, "%s", path);
    if (stat(path, &status) != 0) {
        if (errno != ENOENT)
            return fail(errno, why);
        /* A rename would replace a link to a missing file, so such a link is written through. */
        output->was_empty = lstat(path, &status) == 0;
        if (!output->was_empty)
            name_draft(output);
        return true;
    }
    if (S_ISDIR(status.st_mode))
        return fail(EISDIR, why);
    if (access(path, W_OK) != 0)
        return fail(errno, why);
    output->was_empty = S_ISREG(status.st_mode) && status.st_size == 0;
    output->replaces = has_contents(&status);
    if (!output->replaces)
        return true;
    if (!realpath(path, output->target))
        return fail(errno, why);
    name_draft(output);
    return is_of_kind(path, kind, why);
}

/* The old file's owner and permissions are kept where the system allows it. */
static bool open_draft(struct output *output, struct problem *why)
{
    struct stat old;
    output->file = fopen(output->draft, "wxe");
    if (!output->file) {
        problem_append(why, "cannot be written: no file can be made in its folder: %s", strerror(errno));
        return false;
    }
    if (stat(output->target, &old) == 0) {
        (void)!fchown(fileno(output->file), geteuid() == 0 ? old.st_uid : geteuid(), old.st_gid);
        fchmod(fileno(output->file), old.st_mode & 0777);
    }
    return true;
}

bool output_check(const char *path, struct output_kind kind, struct problem *why)
{
    struct output output;
    if (!plan(&output, path, kind, why) || (output.draft[0] != '\0' && !open_draft(&output, why)))
        return false;
    if (output.file) {
        fclose(output.file);
        unlink(output.draft);
    }
    return true;
}

bool output_open(struct output *output, const char *path, struct output_kind kind, struct problem *why)
{
    if (!plan(output, path, kind, why))
        return false;
    if (output->draft[0] != '\0')
        return open_draft(output, why);
    const int descriptor = open(path, O_WRONLY | O_APPEND | O_CREAT | O_NOCTTY | O_CLOEXEC, 0666);
    output->file = descriptor >= 0 ? fdopen(descriptor, "a") : NULL;
    if (output->file)
        return true;
    fail(errno, why);
    if (descriptor >= 0)
        close(descriptor);
    return false;
}

bool output_close(struct output *output, enum output_result result, struct problem *why)
{
    const bool drafted = output->draft[0] != '\0';
    bool done = false;
    if (result == OUTPUT_EMPTY && output->replaces)
        problem_append(why, "is unchanged, because nothing was played");
    else
        done = (result != OUTPUT_FAILED && fflush(output->file) == 0 && !ferror(output->file) &&
                (!drafted || fsync(fileno(output->file)) == 0)) ||
               fail(errno, why);
    if (fclose(output->file) != 0 && done)
        done = fail(errno, why);
    if (done && drafted && rename(output->draft, output->target) != 0)
        done = fail(errno, why);
    if (!done && drafted)
        unlink(output->draft);
    if (!done && output->was_empty)
        (void)!truncate(output->target, 0);
    return done;
}
