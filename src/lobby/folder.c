#include "lobby/folder.h"

#include "base/clock.h"
#include "base/signal_mask.h"
#include "util/folders.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

#define PREFIX "megamania-"
#define NAME_FORMAT PREFIX "%ld-%" PRIx64 ".socket"

struct socket_path {
    char text[LOBBY_PATH_SIZE + sizeof(struct socket_name)];
};

static struct socket_path path_of(const struct lobby *lobby, const struct socket_name *name)
{
    struct socket_path path;
    snprintf(path.text, sizeof path.text, "%s/%s", lobby->path, name->text);
    return path;
}

struct lobby lobby_of_home(const char *home)
{
    char machine[64] = "";
    struct lobby lobby;
    gethostname(machine, sizeof machine - 1);
    machine[strcspn(machine, "./")] = '\0';
    snprintf(lobby.path, sizeof lobby.path, "%s/.local/state/megamania/lobby-%s", home, machine);
    return lobby;
}

const char *lobby_prepare(const struct lobby *lobby)
{
    struct socket_path inside = path_of(lobby, &(struct socket_name){""});
    struct stat status;
    if (!file_make_folders(inside.text) || stat(lobby->path, &status) != 0)
        return strerror(errno);
    if (!S_ISDIR(status.st_mode))
        return strerror(ENOTDIR);
    return access(lobby->path, R_OK | W_OK | X_OK) == 0 ? NULL : strerror(errno);
}

bool lobby_is_shared(const struct lobby *lobby)
{
    struct lobby folder = *lobby;
    for (char *slash; (slash = strrchr(folder.path, '/')) != NULL; *slash = '\0') {
        struct stat status;
        if (stat(folder.path, &status) != 0 || !(status.st_mode & (S_IXGRP | S_IXOTH)))
            return false;
    }
    struct stat status;
    return stat(lobby->path, &status) == 0 && (status.st_mode & (S_IWGRP | S_IWOTH));
}

static int set_flags(int descriptor)
{
    if (descriptor >= 0) {
        fcntl(descriptor, F_SETFL, O_NONBLOCK);
        fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    }
    return descriptor;
}

static int close_and_fail(int descriptor, int error)
{
    close(descriptor);
    errno = error;
    return -1;
}

/* 0, or an errno. The folder decides who may connect, so a socket is made open to all. */
static int attach(int descriptor, const char *path, bool binds)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    memcpy(address.sun_path, path, strlen(path));
    const struct sockaddr *general = (const struct sockaddr *)&address;
    return (binds ? bind(descriptor, general, sizeof address)
                  : connect(descriptor, general, sizeof address)) == 0
               ? 0
               : errno;
}

/*
 * An address holds only about 100 bytes of path, and a umask would keep other accounts out. A child may
 * change its folder and umask without disturbing this process's threads, and the socket is the same in both.
 */
static int attach_in_child(int descriptor, const struct lobby *lobby, const struct socket_name *name,
                           bool binds)
{
    const sigset_t before = signal_mask_fill();
    const pid_t child = fork();
    if (child == 0) {
        umask(0);
        _exit(chdir(lobby->path) != 0 ? errno : attach(descriptor, name->text, binds));
    }
    int status = 0;
    /* If SIGCHLD is ignored there is no status. A failure then shows when the socket is used. */
    const int error = child < 0 ? errno : waitpid(child, &status, 0) < 0 ? 0 : WEXITSTATUS(status);
    signal_mask_restore(&before);
    return error;
}

int lobby_listen(const struct lobby *lobby, struct socket_name *name)
{
    snprintf(name->text, sizeof name->text, NAME_FORMAT, (long)getpid(), (uint64_t)clock_now());
    const int listener = set_flags(socket(AF_UNIX, SOCK_STREAM, 0));
    if (listener < 0)
        return -1;
    const int error = attach_in_child(listener, lobby, name, true);
    if (error != 0)
        return close_and_fail(listener, error);
    return listen(listener, SOMAXCONN) == 0 ? listener : close_and_fail(listener, errno);
}

int lobby_accept(int listener)
{
    return set_flags(accept(listener, NULL, NULL));
}

/* The process that a game's socket is named for, or 0 if that is not such a name. */
static pid_t owner_of(const char *name)
{
    if (strncmp(name, PREFIX, strlen(PREFIX)) != 0)
        return 0;
    char *rest = NULL;
    const long owner = strtol(name + strlen(PREFIX), &rest, 10);
    const uint64_t serial = *rest == '-' ? strtoull(rest + 1, NULL, 16) : 0;
    struct socket_name ours;
    snprintf(ours.text, sizeof ours.text, NAME_FORMAT, owner, serial);
    return owner > 0 && owner <= INT32_MAX && strcmp(ours.text, name) == 0 ? (pid_t)owner : 0;
}

int lobby_connect(const struct lobby *lobby, const struct socket_name *name)
{
    const struct socket_path path = path_of(lobby, name);
    const int connection = set_flags(socket(AF_UNIX, SOCK_STREAM, 0));
    if (connection < 0)
        return -1;
    const bool fits = strlen(path.text) < sizeof((struct sockaddr_un *)NULL)->sun_path;
    const int error =
        fits ? attach(connection, path.text, false) : attach_in_child(connection, lobby, name, false);
    /* A running game can refuse too: before it listens, and on the BSDs when its queue is full. */
    if (error == ECONNREFUSED && kill(owner_of(name->text), 0) != 0 && errno == ESRCH)
        lobby_remove(lobby, name);
    return error == 0 ? connection : close_and_fail(connection, error);
}

void lobby_remove(const struct lobby *lobby, const struct socket_name *name)
{
    const struct socket_path path = path_of(lobby, name);
    unlink(path.text);
}

bool lobby_has(const struct lobby *lobby, const struct socket_name *name)
{
    const struct socket_path path = path_of(lobby, name);
    return access(path.text, F_OK) == 0;
}

size_t lobby_scan(const struct lobby *lobby, struct socket_name names[MAX_LISTED])
{
    size_t count = 0;
    DIR *folder = opendir(lobby->path);
    for (const struct dirent *entry; folder && count < MAX_LISTED && (entry = readdir(folder)) != NULL;) {
        struct stat status;
        if (owner_of(entry->d_name) != 0 &&
            fstatat(dirfd(folder), entry->d_name, &status, AT_SYMLINK_NOFOLLOW) == 0 &&
            S_ISSOCK(status.st_mode))
            memcpy(names[count++].text, entry->d_name, strlen(entry->d_name) + 1);
    }
    if (folder)
        closedir(folder);
    return count;
}
