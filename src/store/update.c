#include "store/file.h"

#include "base/clock.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* A queue that is moving is worth a longer wait than one writer that is stuck. */
enum { WAIT_FOR_ONE = 2000000, WAIT_FOR_ALL = 8000000, RETRY_MS = 2, MAX_LINKS = 16 };

static const char busy[] = "another process keeps it locked";

bool update_fail(const struct update *update, const char *cause)
{
    problems_add(update->problems, update->path, 0, "cannot be written: %s", cause);
    return false;
}

static size_t folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash - path) + 1 : 0;
}

/* Unlike realpath, this also follows a link to a file that is yet to be made. */
static bool follow_links(struct update *update)
{
    char link[PATH_SIZE];
    const char *next = update->path;
    for (int32_t i = 0; i < MAX_LINKS; i++) {
        const size_t kept = next[0] == '/' ? 0 : folder_length(update->target);
        if (kept + strlen(next) >= PATH_SIZE - 1)
            return update_fail(update, strerror(ENAMETOOLONG));
        memcpy(update->target + kept, next, strlen(next) + 1);
        const ssize_t length = readlink(update->target, link, sizeof link - 1);
        if (length < 0)
            return true;
        link[length] = '\0';
        next = link;
    }
    return update_fail(update, strerror(ELOOP));
}

/* A rename would get round a file's being read-only, and would replace a device. */
static bool check_target(const struct update *update)
{
    struct stat status;
    if (stat(update->path, &status) != 0)
        return true;
    if (!S_ISREG(status.st_mode))
        return update_fail(update, "it is not an ordinary file");
    return access(update->path, W_OK) == 0 || errno == ENOENT || update_fail(update, strerror(errno));
}

static bool make_folders(struct update *update)
{
    char *path = update->target;
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        const bool there = access(path, F_OK) == 0 || mkdir(path, S_IRWXU) == 0 || errno == EEXIST;
        *slash = '/';
        if (!there)
            return update_fail(update, strerror(errno));
    }
    return true;
}

/* Returns the cause of a failure, or NULL. */
static const char *wait_for_lock(int descriptor)
{
    const int64_t deadline = clock_now() + WAIT_FOR_ONE;
    while (fcntl(descriptor, F_SETLK, &(struct flock){.l_type = F_WRLCK, .l_whence = SEEK_SET}) != 0) {
        if (errno != EACCES && errno != EAGAIN)
            return strerror(errno);
        if (clock_now() >= deadline)
            return busy;
        poll(NULL, 0, RETRY_MS);
    }
    return NULL;
}

/* While we waited for the lock, its holder will usually have renamed or removed the draft. */
static bool holds_draft(const struct update *update)
{
    struct stat held, named;
    return fstat(update->descriptor, &held) == 0 && lstat(update->draft, &named) == 0 &&
           held.st_dev == named.st_dev && held.st_ino == named.st_ino;
}

static bool lock_draft(struct update *update)
{
    const int64_t deadline = clock_now() + WAIT_FOR_ALL;
    snprintf(update->draft, sizeof update->draft, "%s.partial", update->target);
    while (clock_now() < deadline) {
        update->descriptor =
            open(update->draft, O_WRONLY | O_CREAT | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC, 0666);
        if (update->descriptor < 0)
            return update_fail(update, strerror(errno));
        const char *cause = wait_for_lock(update->descriptor);
        const bool current = holds_draft(update);
        if (!cause && current)
            return true;
        close(update->descriptor);
        update->descriptor = -1;
        if (cause && current)
            return update_fail(update, cause);
    }
    return update_fail(update, busy);
}

bool update_begin(struct update *update, const char *path, struct problems *problems)
{
    *update = (struct update){.path = path, .problems = problems, .descriptor = -1};
    if (*path == '\0') {
        problems_add(problems, NULL, 0, "not saved: there is no home folder");
        return false;
    }
    update->out = open_memstream(&update->printed.data, &update->printed.size);
    return (update->out || update_fail(update, strerror(errno))) && check_target(update) &&
           follow_links(update) && make_folders(update) && lock_draft(update) &&
           file_read(path, &update->old, problems) != FILE_REFUSED;
}

static bool copy_permissions(const struct update *update)
{
    struct stat old, draft;
    if (stat(update->target, &old) != 0 || fstat(update->descriptor, &draft) != 0)
        return true;
    /* Only root may give a file away, but the members of a group that shares it may keep the group. */
    const uid_t owner = geteuid() == 0 ? old.st_uid : draft.st_uid;
    if (fchown(update->descriptor, owner, old.st_gid) != 0 && errno == EDQUOT)
        return false;
    return draft.st_mode == old.st_mode || fchmod(update->descriptor, old.st_mode & 07777) == 0;
}

static bool write_all(int descriptor, struct bytes contents)
{
    for (size_t done = 0; done < contents.size;) {
        const ssize_t count = write(descriptor, contents.data + done, contents.size - done);
        if (count < 0 && errno != EINTR)
            return false;
        done += count > 0 ? (size_t)count : 0;
    }
    return true;
}

/* Makes a rename outlast a power cut, where the file system can. */
static void sync_folder(const char *path)
{
    char folder[PATH_SIZE + 1];
    snprintf(folder, sizeof folder, "%.*s.", (int)folder_length(path), path);
    const int descriptor = open(folder, O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

static bool replace(const struct update *update)
{
    if (fflush(update->out) != 0 || ferror(update->out))
        return update_fail(update, strerror(ENOMEM));
    if (update->printed.size > MAX_FILE_SIZE)
        return update_fail(update, "it would be larger than 1 MiB");
    return (ftruncate(update->descriptor, 0) == 0 && copy_permissions(update) &&
            write_all(update->descriptor, update->printed) && fsync(update->descriptor) == 0 &&
            rename(update->draft, update->target) == 0) ||
           update_fail(update, strerror(errno));
}

bool update_end(struct update *update, enum update_outcome outcome)
{
    const bool replaced = outcome == UPDATE_REPLACE && replace(update);
    const bool removed = outcome == UPDATE_REMOVE && (unlink(update->target) == 0 || errno == ENOENT ||
                                                      update_fail(update, strerror(errno)));
    /* After a rename, a draft of that name is the next writer's. */
    if (update->descriptor >= 0 && !replaced)
        unlink(update->draft);
    if (update->descriptor >= 0)
        close(update->descriptor);
    if (replaced || removed)
        sync_folder(update->target);
    if (update->out)
        fclose(update->out);
    free(update->printed.data);
    free(update->old.data);
    return replaced || removed || outcome == UPDATE_NEEDLESS;
}
