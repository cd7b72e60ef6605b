/* Several players in one process, on real sockets in a fresh lobby, by a simulated clock. */
#ifndef TESTS_LOBBY_CROWD_H
#define TESTS_LOBBY_CROWD_H

#include "lobby/together.h"
#include "lobby/wire.h"
#include "support/sandbox.h"

struct person {
    struct together together;
    struct play play;
    struct wire *wire;      /* NULL for one who is logged in */
    struct command command; /* held */
    int32_t decides_every;  /* so many ticks, as the autopilot would from the picture; or 0 */
    bool frozen;
    uint32_t news;             /* all so far */
    struct fresh_events fresh; /* a joiner's, at the last tick */
    struct tally seen;         /* a joiner's effects, all so far */
};

extern struct crowd {
    struct sandbox sandbox;
    struct lobby lobby;
    int64_t now;
    int32_t ticks;
    bool has_wires;
    struct person *people[40];
    size_t count;
} crowd;

int crowd_setup(void **state);
int crowd_teardown(void **state);
#define CROWD_TEST(test) cmocka_unit_test_setup_teardown(test, crowd_setup, crowd_teardown)
/* Everyone goes, for the next round of a test. */
void crowd_reset(void);

struct person *person_arrive(const char *name);
/* Through --via. The figures are as in struct wire. */
struct person *person_arrive_by_wire(const char *name, int32_t round_trip, int32_t jitter);
/* Starts a game on easy: for two with a seat to share, or else alone. */
struct person *person_open_game(struct person *person, const char *mode, bool shares);
/* One who arrives, and opens a game of reef. */
struct person *person_host(const char *name, bool shares);
struct person *person_seek(const char *name, enum search_goal goal);
/* As SIGKILL would: its descriptors close, and its socket stays in the folder. */
void person_die(struct person *person);
/* Cuts or freezes the wire, lets that many ticks pass, and restores it. */
void person_lose_link(struct person *person, bool cuts, int32_t ticks);
int32_t person_state(const struct person *person);

/* Everyone who is not frozen takes their turn in each. */
void crowd_pass(int32_t ticks);
#define CROWD_AWAIT(seconds, condition)                             \
    for (int32_t waited = 0; !(condition); waited++, crowd_pass(1)) \
    assert_true(waited < SECONDS(seconds) || (condition))
/* Pauses until all have the same tick, asserts that they have the same game, and resumes. */
void assert_in_step(struct person *host, const struct person *other);

#endif
