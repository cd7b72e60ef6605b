/* The lobby: a folder with a Unix socket for each listed game. Whoever may write in it may play. */
#ifndef LOBBY_FOLDER_H
#define LOBBY_FOLDER_H

#include <stdbool.h>
#include <stddef.h>

enum { LOBBY_PATH_SIZE = 4096, MAX_LISTED = 128 };

struct lobby {
    char path[LOBBY_PATH_SIZE];
};

struct socket_name {
    char text[48];
};

/*
 * The account's own lobby. It is under HOME, because the XDG variables can differ between logins. Its name
 * includes the machine's, because machines that share a home cannot use each other's sockets.
 */
struct lobby lobby_of_home(const char *home);
/* Makes the folder if it is missing. NULL, or why games cannot be listed there. */
const char *lobby_prepare(const struct lobby *lobby);
/* Whether some other account could reach the folder, by its permissions and those of the folders above. */
bool lobby_is_shared(const struct lobby *lobby);

/* These return a socket that does not block, or -1 with errno. */
int lobby_listen(const struct lobby *lobby, struct socket_name *name);
int lobby_accept(int listener);
/* Removes the socket if its process has gone. */
int lobby_connect(const struct lobby *lobby, const struct socket_name *name);
void lobby_remove(const struct lobby *lobby, const struct socket_name *name);
/* False once the socket has been removed, for example by a cleaner of temporary files. */
bool lobby_has(const struct lobby *lobby, const struct socket_name *name);

/* The sockets that games have made. Nothing else in the folder is ever touched. */
size_t lobby_scan(const struct lobby *lobby, struct socket_name names[MAX_LISTED]);

#endif
