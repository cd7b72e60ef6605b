#include "lobby/gateway.h"

#include "lobby/message.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

/* Making an entrance takes a fork, so a player cannot have one more often than this. */
enum { ENTRANCE_INTERVAL = 200000 };

void gateway_open(struct gateway *gateway, int in, int out, const struct lobby *lobby,
                  struct gateway_services services, int64_t now)
{
    link_open(&gateway->link, in, out, now);
    gateway->lobby = lobby;
    gateway->services = services;
    gateway->entrance = (struct entrance){.open = false};
    gateway->wants_entrance = false;
    gateway->next_entrance_at = now;
    gateway->name = (struct name){""};
}

void gateway_close(struct gateway *gateway)
{
    lobby_unlisten(gateway->lobby, &gateway->entrance);
    link_close(&gateway->link);
}

void gateway_rename(struct gateway *gateway, struct name name)
{
    gateway->name = name;
    link_send(&gateway->link, FRAME_NAME, 0, name.text);
}

/* A new socket has room for one message. */
static void attach(struct gateway *gateway, uint8_t stream, int socket)
{
    uint8_t bytes[MAX_MESSAGE_SIZE];
    if (socket >= 0 && gateway->services.vouches)
        send(socket, bytes,
             message_encode(&(struct message){.kind = MESSAGE_VOUCH, .name = gateway->name}, bytes),
             MSG_NOSIGNAL);
    link_attach(&gateway->link, stream, socket);
}

static void send_games(struct gateway *gateway)
{
    struct socket_name names[MAX_LISTED];
    const size_t count = lobby_scan(gateway->lobby, names);
    for (size_t i = 0; i < count; i++)
        if (strcmp(names[i].text, gateway->entrance.name.text) != 0)
            link_send(&gateway->link, FRAME_GAME, 0, names[i].text);
    link_send(&gateway->link, FRAME_SCAN, 0, "");
}

static void listen_for_player(struct gateway *gateway, int64_t now)
{
    if (!gateway->wants_entrance || now < gateway->next_entrance_at)
        return;
    gateway->wants_entrance = false;
    gateway->next_entrance_at = now + ENTRANCE_INTERVAL;
    const char *why = lobby_prepare(gateway->lobby);
    if (!lobby_listen(gateway->lobby, &gateway->entrance))
        link_send(&gateway->link, FRAME_LISTEN, 0, why ? why : strerror(errno));
}

/* False if the player's end has no right to send it. */
static bool take_frame(struct gateway *gateway, const struct link_frame *frame)
{
    struct link *link = &gateway->link;
    struct socket_name name;
    switch (frame->kind) {
    case FRAME_OPEN:
        if (!link_may_accept(link, frame->stream, false))
            return false;
        snprintf(name.text, sizeof name.text, "%.*s", (int)sizeof name.text - 1, frame->text);
        attach(gateway, frame->stream, lobby_connect(gateway->lobby, &name));
        return true;
    case FRAME_NAME:
        gateway_rename(gateway, gateway->services.introduce(name_from_text(frame->text)));
        return true;
    case FRAME_SCAN:
        send_games(gateway);
        return true;
    case FRAME_LISTEN:
    case FRAME_UNLISTEN:
        lobby_unlisten(gateway->lobby, &gateway->entrance);
        gateway->wants_entrance = frame->kind == FRAME_LISTEN;
        return true;
    default:
        return false;
    }
}

static void answer_request(struct gateway *gateway)
{
    struct parcel request;
    if (!link_take_parcel(&gateway->link, &request))
        return;
    if (gateway->link.sends_parcel || !link_send_parcel(&gateway->link, gateway->services.answer(request)))
        gateway->link.status = LINK_INVALID;
    free(request.data);
}

static void pass_on_callers(struct gateway *gateway)
{
    for (uint8_t stream; (stream = link_free_stream(&gateway->link, false)) != 0;) {
        const int socket = lobby_accept(gateway->lobby, &gateway->entrance);
        if (socket < 0)
            return;
        link_send(&gateway->link, FRAME_OPEN, stream, "");
        attach(gateway, stream, socket);
    }
}

bool gateway_serve(struct gateway *gateway, int64_t now)
{
    struct link *link = &gateway->link;
    link_read(link, now);
    for (struct link_frame frame; link_next_frame(link, &frame);)
        if (!take_frame(gateway, &frame))
            link->status = LINK_INVALID;
    answer_request(gateway);
    listen_for_player(gateway, now);
    pass_on_callers(gateway);
    link_flush(link, now);
    return link->status == LINK_OPEN && now < link->heard_at + GATEWAY_TIMEOUT;
}

size_t gateway_descriptors(const struct gateway *gateway, struct pollfd watched[GATEWAY_DESCRIPTORS])
{
    size_t count = link_descriptors(&gateway->link, watched);
    if (gateway->entrance.open && link_free_stream(&gateway->link, false) != 0)
        watched[count++] = (struct pollfd){gateway->entrance.socket, POLLIN, 0};
    return count;
}

int64_t gateway_deadline(const struct gateway *gateway)
{
    return sooner(link_deadline(&gateway->link),
                  gateway->wants_entrance ? gateway->next_entrance_at : INT64_MAX);
}
