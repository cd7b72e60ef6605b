#include "lobby/wire.h"

#include "base/numbers.h"
#include "support/check.h"
#include "util/sockets.h"

#include <errno.h>
#include <unistd.h>

static const struct wire *served;

static struct name introduce(struct name offered)
{
    return served->known_as ? name_from_text(served->known_as) : offered;
}

static struct parcel answer(struct parcel request)
{
    (void)request;
    return (struct parcel){NULL, 0};
}

static void stop_serving(struct wire *wire)
{
    if (wire->serving) {
        gateway_close(&wire->gateway);
        close(wire->far_socket);
    }
    wire->serving = false;
}

void wire_cut(struct wire *wire)
{
    stop_serving(wire);
    for (size_t i = 0; wire->connected && i < COUNT_OF(wire->lanes); i++)
        close(wire->lanes[i].to);
    wire->connected = false;
}

static bool dial(struct ssh *ssh, const char *destination, bool may_ask)
{
    struct wire *wire = (struct wire *)(void *)((char *)ssh - offsetof(struct wire, via.ssh));
    int near[2] = {-1, -1}, far[2] = {-1, -1};
    (void)destination;
    wire_cut(wire);
    errno = ENETUNREACH;
    if (wire->down)
        return false;
    assert_true(socket_pair(near) && socket_pair(far));
    *ssh = (struct ssh){.may_ask = may_ask, .input = near[0], .output = dup(near[0]), .errors = -1};
    wire->lanes[0].from = wire->lanes[1].to = near[1];
    wire->lanes[1].from = wire->lanes[0].to = far[1];
    for (size_t i = 0; i < COUNT_OF(wire->lanes); i++)
        wire->lanes[i].delivered = wire->lanes[i].taken;
    wire->far_socket = far[0];
    gateway_open(&wire->gateway, far[0], far[0], wire->lobby,
                 (struct gateway_services){introduce, answer, wire->known_as != NULL}, wire->via.changed_at);
    wire->connected = wire->serving = true;
    return true;
}

void wire_open(struct wire *wire, const struct lobby *lobby, int64_t now)
{
    wire->lobby = lobby;
    wire->via.start_ssh = dial;
    via_open(&wire->via, "far", false, now);
}

void wire_close(struct wire *wire)
{
    via_close(&wire->via);
    wire_cut(wire);
}

static void take_packets(struct wire *wire, struct lane *lane, int64_t now)
{
    for (bool more = true;
         more && lane->from >= 0 && lane->taken - lane->delivered < COUNT_OF(lane->queue);) {
        struct wire_packet *packet = &lane->queue[lane->taken % COUNT_OF(lane->queue)];
        packet->length = read(lane->from, packet->bytes, sizeof packet->bytes);
        if (packet->length < 0 && errno == EAGAIN)
            return;
        packet->due = now + 500 * (int64_t)(wire->round_trip +
                                            random_between(&wire->random, -wire->jitter, wire->jitter));
        lane->from = packet->length > 0 ? lane->from : -1;
        lane->bytes += packet->length > 0 ? (size_t)packet->length : 0;
        lane->taken++;
        lane->sendings++;
        more = packet->length == sizeof packet->bytes;
    }
}

static void carry(struct wire *wire, struct lane *lane, int64_t now)
{
    take_packets(wire, lane, now);
    for (; !wire->frozen && lane->delivered < lane->taken; lane->delivered++) {
        const struct wire_packet *packet = &lane->queue[lane->delivered % COUNT_OF(lane->queue)];
        if (packet->due > now)
            return;
        if (packet->length <= 0)
            shutdown(lane->to, SHUT_WR);
        else if (send(lane->to, packet->bytes, (size_t)packet->length, MSG_NOSIGNAL) < 0 && errno == EAGAIN)
            return;
    }
}

void wire_serve(struct wire *wire, int64_t now)
{
    if (!wire->connected)
        return;
    served = wire;
    carry(wire, &wire->lanes[0], now);
    if (wire->serving && !gateway_serve(&wire->gateway, now))
        stop_serving(wire);
    carry(wire, &wire->lanes[1], now);
}
