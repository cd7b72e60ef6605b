/* Any bytes from the far end of --via, to a player who hosts, joins or watches there. */
#include "lobby/together.h"
#include "modes/registry.h"
#include "util/sockets.h"

#include <stdlib.h>
#include <unistd.h>

/* Small, so that an answer comes after its question. */
enum { BYTES_PER_TURN = 16, LONGEST_INPUT = 2048 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static int wire[2];

static bool dial(struct ssh *ssh, const char *destination, bool may_ask)
{
    (void)destination;
    *ssh = (struct ssh){.may_ask = may_ask, .input = wire[0], .output = dup(wire[0]), .errors = -1};
    return true;
}

static void play_through(const uint8_t *data, size_t size, enum search_goal goal)
{
    static struct via via;
    static struct play play;
    static struct together together;
    int64_t now = 1;
    if (!socket_pair(wire))
        abort();
    via = (struct via){.start_ssh = dial};
    together = (struct together){.lobby.via = &via, .via = &via, .modes = all_modes, .play = &play};
    via_open(&via, "far", false, now);
    play_start(&play, &(struct run_info){.mode = mode_find("reef"), .setup.players = 2},
               (struct terms){.logged = true});
    if (goal == SEARCH_NONE)
        together_host(&together, true, now);
    else
        together_seek(&together, (struct search){.goal = goal});
    for (size_t at = 0; at < size && via.state != VIA_DOWN; at += BYTES_PER_TURN, now += 1000) {
        struct parcel parcel = {NULL, 0};
        if (write(wire[1], data + at, size - at < BYTES_PER_TURN ? size - at : BYTES_PER_TURN) < 0)
            break;
        together_serve(&together, true, now);
        if (via_take_answer(&via, &parcel) != ANSWER_PENDING)
            via_ask(&via, parcel);
    }
    together_leave(&together);
    via_close(&via);
    play_free(&play);
    close(wire[1]);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const enum search_goal goals[] = {SEARCH_NONE, SEARCH_SEAT, SEARCH_WATCH};
    for (size_t i = 0; i < COUNT_OF(goals) && size <= LONGEST_INPUT; i++)
        play_through(data, size, goals[i]);
    return 0;
}
