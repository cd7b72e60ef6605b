/* A joiner's or a spectator's connection. It plays the host's log as that grows, and checks every message. */
#ifndef LOBBY_CLIENT_H
#define LOBBY_CLIENT_H

#include "lobby/channel.h"
#include "lobby/forecast.h"
#include "lobby/news.h"
#include "lobby/pace.h"

enum client_status {
    CLIENT_CONNECTED,
    CLIENT_CUT_OFF, /* the host has hung up or fallen silent, with no goodbye */
    CLIENT_HOST_LEFT,
    CLIENT_REFUSED,
    CLIENT_LEFT_BEHIND,
    CLIENT_INVALID,
    CLIENT_OTHER_VERSION,
    CLIENT_OUT_OF_STEP
};

/* Starts zeroed. */
struct client {
    struct channel channel;
    struct mode_list modes;
    struct play *play;     /* untouched until `started` */
    struct play *arriving; /* takes its place once it has caught up, so that a cut on the way loses nothing */
    uint32_t arrives_at;
    bool joins, started;
    int32_t seat; /* NO_SEAT for a spectator */
    struct listing listing;
    struct check check; /* the next to be made; at tick 0 if there is none */
    int64_t next_heartbeat;
    enum client_status status;

    /* A joiner's. */
    struct pace pace;
    int32_t beat_at_heartbeat;
    struct timed_command sent;
    struct forecast forecast;
};

/* `request` is a JOIN or a WATCH. */
void client_begin(struct client *client, int socket, struct mode_list modes, struct play *play,
                  const struct message *request, int64_t now);
/* Without a CLOSE before it, the host holds a joiner's seat. */
void client_close(struct client *client);
void client_close_with(struct client *client, enum close_reason reason);
/* Reads messages, and plays ticks unseen while it is far behind. Returns enum news; see `status` too. */
uint32_t client_serve(struct client *client, int64_t now);
bool client_is_far_behind(const struct client *client);
int64_t client_deadline(const struct client *client);
/* After each tick of the play that someone else has taken. */
void client_follow(struct client *client, const struct events *events);

/* Sixty times a second while a joiner's game is in motion. Then update the forecast. */
void client_beat(struct client *client, struct command command);
void client_send(struct client *client, const struct message *message);

/* The listing's game, or NULL if this program cannot play it. */
const struct mode *listing_mode(const struct listing *listing, struct mode_list modes);

#endif
