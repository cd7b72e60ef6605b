/*
 * The lobby: a folder with a Unix socket for each listed game. Whoever may write in it may play. It may be on
 * another machine, where lobby/gateway.h does these things for us.
 */
#ifndef LOBBY_FOLDER_H
#define LOBBY_FOLDER_H

#include "link/via.h"

enum { LOBBY_PATH_SIZE = 4096 };

struct lobby {
    char path[LOBBY_PATH_SIZE];
    struct via *via; /* NULL: it is on this machine, at that path */
};

/* Where others connect to a listed game. Starts zeroed. */
struct entrance {
    bool open;
    int socket; /* -1 in a lobby on another machine */
    struct socket_name name;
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

/* False with errno. */
bool lobby_listen(const struct lobby *lobby, struct entrance *entrance);
void lobby_unlisten(const struct lobby *lobby, struct entrance *entrance);
/* False while nobody can reach it: the link is down, or a cleaner of temporary files has removed the socket.
 */
bool lobby_has(const struct lobby *lobby, const struct entrance *entrance);
/* These two return a socket that does not block, or -1. The second removes one whose process has gone. */
int lobby_accept(const struct lobby *lobby, const struct entrance *entrance);
int lobby_connect(const struct lobby *lobby, const struct socket_name *name);

/* The sockets that games have made, on this machine. Nothing else in the folder is ever touched. */
size_t lobby_scan(const struct lobby *lobby, struct socket_name names[MAX_LISTED]);

#endif
