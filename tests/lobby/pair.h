/* Two real processes in one game of reef, in terminals of different sizes. */
#ifndef TESTS_LOBBY_PAIR_H
#define TESTS_LOBBY_PAIR_H

#include "support/playing.h"

extern struct pair {
    struct sandbox home;
    struct terminal *host, *joiner; /* Ada and Bob */
} pair;

/* Under that login name, in the pair's home. */
struct terminal *pair_login(const char *login, const char *const *command, int32_t columns, int32_t rows);
/* Returns once the game is in motion, and has a score. */
void pair_start(void);
/* Pauses from one terminal, and waits until the others show the same score. Returns that. */
int32_t pair_agree(struct terminal *pauser, struct terminal *const others[], size_t count);
void await_motion(struct terminal *terminal);

/* The home's only entry, with both names; its replay verifies. Returns its score. */
int32_t assert_one_entry(const struct sandbox *home, const char *names);

#endif
