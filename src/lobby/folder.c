#include "lobby/folder.h"

#include "base/clock.h"
#include "base/signal_mask.h"
#include "util/folders.h"
#include "util/sockets.h"

#include <dirent.h>
#include <errno.h>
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
    struct lobby lobby = {.via = NULL};
    gethostname(machine, sizeof machine - 1);
    machine[strcspn(machine, "./")] = '\0';
    snprintf(lobby.path, sizeof lobby.path, "%s/.local/state/megamania/lobby-%s", home, machine);
    return lobby;
}

const char *lobby_prepare(const struct lobby *lobby)
{
    if (lobby->via)
        return NULL;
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

bool lobby_listen(const struct lobby *lobby, struct entrance *entrance)
{
    *entrance = (struct entrance){.open = true, .socket = -1};
    if (lobby->via) {
        via_listen(lobby->via, true);
        return true;
    }
    snprintf(entrance->name.text, sizeof entrance->name.text, NAME_FORMAT, (long)getpid(),
             (uint64_t)clock_now());
    entrance->socket = socket_set_flags(socket(AF_UNIX, SOCK_STREAM, 0));
    int error =
        entrance->socket < 0 ? errno : attach_in_child(entrance->socket, lobby, &entrance->name, true);
    if (error == 0 && listen(entrance->socket, SOMAXCONN) != 0)
        error = errno;
    if (error != 0)
        lobby_unlisten(lobby, entrance);
    errno = error;
    return error == 0;
}

void lobby_unlisten(const struct lobby *lobby, struct entrance *entrance)
{
    if (entrance->open && lobby->via) {
        via_listen(lobby->via, false);
    } else if (entrance->open) {
        const struct socket_path path = path_of(lobby, &entrance->name);
        unlink(path.text);
        close(entrance->socket);
    }
    *entrance = (struct entrance){.open = false};
}

bool lobby_has(const struct lobby *lobby, const struct entrance *entrance)
{
    if (lobby->via)
        return lobby->via->state == VIA_UP && lobby->via->unlisted[0] == '\0';
    const struct socket_path path = path_of(lobby, &entrance->name);
    return entrance->open && access(path.text, F_OK) == 0;
}

int lobby_accept(const struct lobby *lobby, const struct entrance *entrance)
{
    if (!entrance->open)
        return -1;
    return lobby->via ? via_accept(lobby->via) : socket_set_flags(accept(entrance->socket, NULL, NULL));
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

/* The name may be a stranger's, so it must not lead to any other socket. */
static bool is_game(const struct lobby *lobby, const struct socket_name *name)
{
    const struct socket_path path = path_of(lobby, name);
    struct stat status;
    return owner_of(name->text) != 0 && lstat(path.text, &status) == 0 && S_ISSOCK(status.st_mode);
}

int lobby_connect(const struct lobby *lobby, const struct socket_name *name)
{
    if (lobby->via)
        return via_connect(lobby->via, name);
    const struct socket_path path = path_of(lobby, name);
    const int connection = is_game(lobby, name) ? socket_set_flags(socket(AF_UNIX, SOCK_STREAM, 0)) : -1;
    if (connection < 0)
        return -1;
    const bool fits = strlen(path.text) < sizeof((struct sockaddr_un *)NULL)->sun_path;
    const int error =
        fits ? attach(connection, path.text, false) : attach_in_child(connection, lobby, name, false);
    /* A running game can refuse too: before it listens, and on the BSDs when its queue is full. */
    if (error == ECONNREFUSED && kill(owner_of(name->text), 0) != 0 && errno == ESRCH)
        unlink(path.text);
    if (error != 0)
        close(connection);
    return error == 0 ? connection : -1;
}

size_t lobby_scan(const struct lobby *lobby, struct socket_name names[MAX_LISTED])
{
    size_t count = 0;
    DIR *folder = opendir(lobby->path);
    for (const struct dirent *entry; folder && count < MAX_LISTED && (entry = readdir(folder)) != NULL;) {
        if (owner_of(entry->d_name) == 0)
            continue;
        memcpy(names[count].text, entry->d_name, strlen(entry->d_name) + 1);
        count += is_game(lobby, &names[count]);
    }
    if (folder)
        closedir(folder);
    return count;
}
