/* Any bytes from a peer, to a host, a joiner and a spectator. */
#include "lobby/client.h"
#include "lobby/host.h"
#include "modes/registry.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

enum { TURNS = 4, LONGEST_INPUT = 2048 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static struct play play;

/* Our end of a socket, on which the bytes are waiting. */
static int arrive(const uint8_t *data, size_t size, int *far_end)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0 || fcntl(ends[0], F_SETFL, O_NONBLOCK) != 0 ||
        write(ends[1], data, size) != (ssize_t)size)
        abort();
    *far_end = ends[1];
    return ends[0];
}

static void send_to_host(const uint8_t *data, size_t size)
{
    /* Never listed, since listening takes a fork. */
    static const struct lobby nowhere = {.path = "/dev/null"};
    play_start(&play, &(struct run_info){.mode = mode_find("reef"), .setup.players = 2},
               (struct terms){.logged = true});
    struct host host = {.open = true, .lobby = &nowhere};
    seats_init(&host.seats, &play, 0, true, &(struct name){"Ada"}, 0);
    int far_end = -1;
    host_admit(&host, arrive(data, size, &far_end), 0);
    for (int64_t turn = 0; turn < TURNS; turn++) {
        struct events events;
        host_serve(&host, true, turn * HEARTBEAT);
        host.seats.listing.countdown = 0;
        if (seats_beat(&host.seats, (struct command){.aiming = false}))
            play_advance(&play, &events);
    }
    host_close(&host);
    close(far_end);
}

static void send_to_visitor(const uint8_t *data, size_t size, enum message_kind request)
{
    static struct client client;
    int far_end = -1;
    client_begin(&client, arrive(data, size, &far_end), all_modes, &play, &(struct message){.kind = request},
                 0);
    client_serve(&client, 0);
    for (int32_t turn = 0; turn < TURNS && client.started && client.joins; turn++) {
        static struct fresh_events fresh;
        client_beat(&client, command_towards(1, turn % 2));
        forecast_update(&client.forecast, &play, &fresh);
    }
    if (client.started) {
        static struct scene scene;
        run_draw(&play.run, &scene);
        run_status(&play.run);
    }
    client_close(&client);
    close(far_end);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size > LONGEST_INPUT)
        return 0;
    send_to_host(data, size);
    send_to_visitor(data, size, MESSAGE_WATCH);
    send_to_visitor(data, size, MESSAGE_JOIN);
    play_free(&play);
    return 0;
}
