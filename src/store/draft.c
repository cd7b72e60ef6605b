#include "store/draft.h"

#include "base/clock.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* A queue that is moving is worth a longer wait than one writer that is stuck. */
enum { WAIT_FOR_ONE = 2000000, WAIT_FOR_ALL = 60000000, RETRY_MS = 2, MAX_LINKS = 16 };

static const char busy[] = "another process keeps it locked", draft_ending[] = ".partial";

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

bool draft_make_folders(const char *path, struct problems *problems)
{
    struct update update = {.path = path, .problems = problems};
    return follow_links(&update) &&
           (file_make_folders(update.target) || update_fail(&update, strerror(errno)));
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
bool draft_is_held(const struct update *update)
{
    struct stat held, named;
    return fstat(update->descriptor, &held) == 0 && lstat(update->draft, &named) == 0 &&
           held.st_dev == named.st_dev && held.st_ino == named.st_ino;
}

/* Of a draft that cannot be opened for writing. */
static bool is_locked(const char *draft)
{
    struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    const int descriptor = open(draft, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    const bool locked = fcntl(descriptor, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
    close(descriptor);
    return locked;
}

/* What a killed writer left under another owner cannot serve as a draft. Returns why it stays, or NULL. */
static const char *clear_leftover(struct update *update)
{
    if (unlink(update->draft) == 0 || errno == ENOENT)
        return NULL;
    if (strlen(update->draft) > strlen(update->target) + strlen(draft_ending))
        return "an old .partial file beside it cannot be removed";
    snprintf(update->draft, sizeof update->draft, "%s.%lu%s", update->target, (unsigned long)geteuid(),
             draft_ending);
    return NULL;
}

/* One try, which may leave the descriptor closed without having failed. Returns the cause of a failure. */
static const char *try_draft(struct update *update)
{
    struct stat status;
    update->descriptor = open(update->draft, O_WRONLY | O_CREAT | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC, 0666);
    if (update->descriptor < 0) {
        const char *cause = strerror(errno);
        return lstat(update->draft, &status) != 0 ? cause
               : is_locked(update->draft)         ? busy
                                                  : clear_leftover(update);
    }
    const char *cause = wait_for_lock(update->descriptor);
    if (!draft_is_held(update))
        cause = NULL;
    else if (!cause && fstat(update->descriptor, &status) == 0 &&
             (status.st_size == 0 || status.st_uid == geteuid()))
        return NULL;
    else if (!cause)
        cause = clear_leftover(update);
    close(update->descriptor);
    update->descriptor = -1;
    return cause;
}

bool draft_lock(struct update *update, const char *path, struct problems *problems)
{
    const int64_t deadline = clock_now() + WAIT_FOR_ALL;
    *update = (struct update){.path = path, .problems = problems, .descriptor = -1};
    if (*path == '\0') {
        problems_add(problems, NULL, 0, "not saved: there is no home folder");
        return false;
    }
    if (!check_target(update) || !follow_links(update))
        return false;
    if (!file_make_folders(update->target))
        return update_fail(update, strerror(errno));
    snprintf(update->draft, sizeof update->draft, "%s%s", update->target, draft_ending);
    while (update->descriptor < 0) {
        const char *cause = clock_now() < deadline ? try_draft(update) : busy;
        if (cause)
            return update_fail(update, cause);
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

void draft_unlock(const struct update *update, bool changed)
{
    if (update->descriptor < 0)
        return;
    /* After a rename, a draft of that name is the next writer's. */
    if (draft_is_held(update))
        unlink(update->draft);
    close(update->descriptor);
    if (changed)
        sync_folder(update->target);
}
