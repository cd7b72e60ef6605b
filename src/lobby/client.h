/* A joiner's or a watcher's connection. It plays the host's log as that grows, and checks every message. */
#ifndef LOBBY_CLIENT_H
#define LOBBY_CLIENT_H

#include "lobby/channel.h"
#include "lobby/news.h"
#include "play/play.h"

enum client_status {
    CLIENT_CONNECTED,
    CLIENT_HOST_GONE, /* it hung up */
    CLIENT_HOST_SILENT,
    CLIENT_REFUSED,
    CLIENT_LEFT_BEHIND,
    CLIENT_INVALID,
    CLIENT_OTHER_VERSION,
    CLIENT_OUT_OF_STEP
};

struct client {
    struct channel channel;
    struct mode_list modes;
    struct play *play; /* untouched until `started` */
    bool joins, started;
    int32_t seat; /* NO_SEAT for a watcher */
    struct listing listing;
    struct command sent;
    int64_t next_heartbeat;
    enum client_status status;
};

/* `name` is NULL to watch. */
void client_begin(struct client *client, int socket, struct mode_list modes, struct play *play,
                  const struct name *name, int32_t ship, int64_t now);
/* Reads messages, and plays ticks unseen while it is far behind. Returns enum news; see `status` too. */
uint32_t client_serve(struct client *client, int64_t now);
bool client_is_far_behind(const struct client *client);
int64_t client_deadline(const struct client *client);

void client_command(struct client *client, struct command command);
void client_rename(struct client *client, const struct name *name);
/* A message that has no fields. */
void client_send(struct client *client, enum message_kind kind);

/* The listing's game, or NULL if this program cannot play it. */
const struct mode *listing_mode(const struct listing *listing, struct mode_list modes);

#endif
