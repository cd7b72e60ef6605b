/* Any bytes from a player's --via, to the gateway of --serve. */
#include "lobby/gateway.h"
#include "util/sockets.h"

#include <stdlib.h>
#include <unistd.h>

enum { TURNS = 4, LONGEST_INPUT = 32768 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static struct name introduce(struct name offered)
{
    return offered;
}

static struct parcel answer(struct parcel request)
{
    return (struct parcel){calloc(request.size + 1, 8), 8 * request.size};
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const struct lobby nowhere = {.path = "/dev/null"};
    static struct gateway gateway;
    int wire[2], game[2];
    if (size > LONGEST_INPUT)
        return 0;
    if (!socket_pair(wire) || !socket_pair(game) || write(game[0], "ticks", 5) != 5)
        abort();
    gateway_open(&gateway, wire[0], wire[0], &nowhere, (struct gateway_services){introduce, answer, true}, 0);
    link_attach(&gateway.link, 1, game[1]);
    for (size_t turn = 0; turn < TURNS; turn++) {
        struct pollfd watched[GATEWAY_DESCRIPTORS];
        const size_t from = size * turn / TURNS, length = size * (turn + 1) / TURNS - from;
        if (write(wire[1], data + from, length) < 0 ||
            !gateway_serve(&gateway, (int64_t)turn * LINK_HEARTBEAT))
            break;
        gateway_descriptors(&gateway, watched);
    }
    gateway_close(&gateway);
    return close(wire[0]) | close(wire[1]) | close(game[0]);
}
