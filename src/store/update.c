#include "store/draft.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool update_fail(const struct update *update, const char *cause)
{
    problems_add(update->problems, update->path, 0, "cannot be written: %s", cause);
    return false;
}

bool update_begin(struct update *update, const char *path, struct problems *problems)
{
    if (!draft_lock(update, path, problems) || file_read(path, &update->old, problems) == FILE_REFUSED)
        return false;
    update->out = open_memstream(&update->printed.data, &update->printed.size);
    return update->out || update_fail(update, strerror(errno));
}

static bool copy_permissions(const struct update *update)
{
    struct stat old, draft;
    if (fstat(update->descriptor, &draft) != 0)
        return true;
    if (stat(update->target, &old) != 0) {
        if (geteuid() != 0 || stat_folder_of(update->target, &old) != 0)
            return true;
        old.st_mode = draft.st_mode;
    }
    /* Only root may give a file away, but the members of a group that shares it may keep the group. */
    const uid_t owner = geteuid() == 0 ? old.st_uid : draft.st_uid;
    if (fchown(update->descriptor, owner, old.st_gid) != 0 && errno == EDQUOT)
        return false;
    return draft.st_mode == old.st_mode || fchmod(update->descriptor, old.st_mode & 07777) == 0 ||
           (errno == EPERM && draft.st_uid != geteuid());
}

/* Sets errno when it fails. */
static bool write_all(int descriptor, struct bytes bytes)
{
    for (size_t done = 0; done < bytes.size;) {
        const ssize_t count = write(descriptor, bytes.data + done, bytes.size - done);
        if (count < 0 && errno != EINTR)
            return false;
        done += count > 0 ? (size_t)count : 0;
    }
    return true;
}

static bool replace(const struct update *update, struct bytes contents)
{
    if (ftruncate(update->descriptor, 0) != 0 || !copy_permissions(update) ||
        !write_all(update->descriptor, contents) || fsync(update->descriptor) != 0)
        return update_fail(update, strerror(errno));
    /* Another user may have taken it for a leftover. */
    if (!draft_is_held(update))
        return update_fail(update, "another process removed its temporary file");
    return rename(update->draft, update->target) == 0 || update_fail(update, strerror(errno));
}

static bool is_printed(const struct update *update)
{
    if (fflush(update->out) != 0 || ferror(update->out))
        return update_fail(update, strerror(ENOMEM));
    return update->printed.size <= MAX_FILE_SIZE || update_fail(update, "it would be larger than 1 MiB");
}

bool update_end(struct update *update, enum update_outcome outcome)
{
    const bool replaced = outcome == UPDATE_REPLACE && is_printed(update) && replace(update, update->printed);
    const bool removed = outcome == UPDATE_REMOVE && (unlink(update->target) == 0 || errno == ENOENT ||
                                                      update_fail(update, strerror(errno)));
    draft_unlock(update, replaced || removed);
    if (update->out)
        fclose(update->out);
    free(update->printed.data);
    free(update->old.data);
    return replaced || removed || outcome == UPDATE_NEEDLESS;
}

bool file_replace(const char *path, struct bytes contents, struct problems *problems)
{
    struct update update;
    const bool replaced = draft_lock(&update, path, problems) && replace(&update, contents);
    draft_unlock(&update, replaced);
    return replaced;
}

bool file_append(const char *path, struct bytes more)
{
    const int descriptor = open(path, O_WRONLY | O_APPEND | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    const bool written = write_all(descriptor, more) && fsync(descriptor) == 0;
    return close(descriptor) == 0 && written;
}
