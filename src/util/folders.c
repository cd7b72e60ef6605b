#include "util/folders.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

size_t folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash - path) + 1 : 0;
}

int stat_folder_of(const char *path, struct stat *out)
{
    char folder[PATH_MAX + 1];
    snprintf(folder, sizeof folder, "%.*s.", (int)folder_length(path), path);
    return stat(folder, out);
}

/* Under sudo the home is still the user's, so what root makes there goes to the owner of its folder. */
static bool make_folder(const char *path)
{
    struct stat parent;
    if (mkdir(path, S_IRWXU) != 0)
        return errno == EEXIST;
    if (geteuid() == 0 && stat_folder_of(path, &parent) == 0)
        (void)!lchown(path, parent.st_uid, parent.st_gid);
    return true;
}

bool file_make_folders(char *path)
{
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        const bool there = access(path, F_OK) == 0 || make_folder(path);
        *slash = '/';
        if (!there)
            return false;
    }
    return true;
}
