/* Several players in one process, on real sockets in a fresh lobby, by a simulated clock. */
#ifndef TESTS_LOBBY_CROWD_H
#define TESTS_LOBBY_CROWD_H

#include "lobby/together.h"
#include "support/sandbox.h"

struct person {
    struct together together;
    struct play play;
    struct command command; /* held */
    bool frozen;
    uint32_t news; /* all so far */
};

extern struct crowd {
    struct sandbox sandbox;
    struct lobby lobby;
    int64_t now;
    struct person *people[40];
    size_t count;
} crowd;

int crowd_setup(void **state);
int crowd_teardown(void **state);
#define CROWD_TEST(test) cmocka_unit_test_setup_teardown(test, crowd_setup, crowd_teardown)

struct person *person_arrive(const char *name);
/* A game of reef on easy: for two with a seat to share, or else alone. */
struct person *person_host(const char *name, bool shares);
struct person *person_seek(const char *name, enum search_goal goal);
/* As SIGKILL would: its descriptors close, and its socket stays in the folder. */
void person_die(struct person *person);

/* Everyone who is not frozen takes their turn in each. */
void crowd_pass(int32_t ticks);
/* Lets time pass until all have the same tick, and asserts that they have the same game. */
void assert_in_step(struct person *host, const struct person *other);

#endif
