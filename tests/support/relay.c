#include "support/relay.h"

#include "base/random.h"
#include "support/check.h"
#include "support/stopwatch.h"

#include <math.h>
#include <poll.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

enum { PACKET_SIZE = 512, QUEUE_SIZE = 16384 };

/* In seconds, before it looks at the controls again. */
#define LONGEST_WAIT 0.05

struct route {
    uint16_t port;
    struct slow_link link;
    struct relay_controls *controls;
};

struct packet {
    double due;
    size_t length; /* 0: the sender has closed */
    char bytes[PACKET_SIZE];
};

struct lane {
    int from, to;
    double free_at;
    struct random random;
    size_t taken, delivered;
    struct packet queue[QUEUE_SIZE];
};

/* Returns its length. */
static size_t take_packet(struct lane *lane, struct slow_link link, double jitter)
{
    struct packet *packet = &lane->queue[lane->taken++ % QUEUE_SIZE];
    const ssize_t count = read(lane->from, packet->bytes, sizeof packet->bytes);
    packet->length = count > 0 ? (size_t)count : 0;
    if (count <= 0)
        lane->from = -1;
    lane->free_at = fmax(lane->free_at, stopwatch_now()) + (double)packet->length * 8 / link.bits_per_second;
    packet->due =
        lane->free_at + link.delay_seconds + jitter * random_between(&lane->random, -1000, 1000) / 1000;
    return packet->length;
}

static double next_due(const struct lane *lane)
{
    return lane->delivered < lane->taken ? lane->queue[lane->delivered % QUEUE_SIZE].due : INFINITY;
}

/* False once the connection is over. */
static bool deliver_packets(struct lane *lane)
{
    while (next_due(lane) <= stopwatch_now()) {
        const struct packet *packet = &lane->queue[lane->delivered++ % QUEUE_SIZE];
        if (packet->length == 0 || write(lane->to, packet->bytes, packet->length) < 0)
            return false;
    }
    return true;
}

static void carry(int connection, int lifeline, const void *context)
{
    const struct route *route = context;
    struct relay_controls *controls = route->controls;
    struct lane *lanes = calloc(2, sizeof *lanes);
    lanes[0].from = lanes[1].to = connection;
    lanes[0].to = lanes[1].from = loopback_connect(route->port);
    lanes[1].random.state = 1;
    while (!controls->down &&
           (controls->frozen || (deliver_packets(&lanes[0]) && deliver_packets(&lanes[1])))) {
        struct pollfd watched[3] = {[2] = {lifeline, POLLIN, 0}};
        for (size_t i = 0; i < 2; i++) {
            const bool has_room = lanes[i].taken - lanes[i].delivered < QUEUE_SIZE;
            watched[i] = (struct pollfd){has_room ? lanes[i].from : -1, POLLIN, 0};
        }
        const double wait = controls->frozen
                                ? LONGEST_WAIT
                                : fmin(next_due(&lanes[0]), next_due(&lanes[1])) - stopwatch_now();
        if (poll(watched, 3, (int)ceil(fmax(0, fmin(wait, LONGEST_WAIT)) * 1000)) < 0 ||
            watched[2].revents != 0)
            break;
        for (size_t i = 0; i < 2; i++)
            if (watched[i].revents != 0)
                controls->bytes[i] += take_packet(&lanes[i], route->link, controls->jitter_seconds);
    }
    free(lanes);
}

struct relay_controls *relay_controls_create(void)
{
    FILE *file = tmpfile();
    assert_true(file && ftruncate(fileno(file), sizeof(struct relay_controls)) == 0);
    void *memory =
        mmap(NULL, sizeof(struct relay_controls), PROT_READ | PROT_WRITE, MAP_SHARED, fileno(file), 0);
    assert_true(memory != MAP_FAILED && fclose(file) == 0);
    return memory;
}

struct listener relay_start_controlled(uint16_t to_port, struct slow_link link,
                                       struct relay_controls *controls)
{
    return listener_start(carry, &(struct route){to_port, link, controls});
}

struct listener relay_start(uint16_t to_port, struct slow_link link)
{
    return relay_start_controlled(to_port, link, relay_controls_create());
}
