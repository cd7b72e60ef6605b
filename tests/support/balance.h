/* Each game's targets, as rows of a Markdown table. `make balance` prints them, and the tests hold to them.
 */
#ifndef SUPPORT_BALANCE_H
#define SUPPORT_BALANCE_H

#include "support/sample.h"

/* The caller fills in the first four, and zeroes the rest. */
struct balance {
    const struct mode *mode;
    int32_t seeds; /* a cell */
    uint64_t first_seed;
    const char *groups; /* the words of those to measure; NULL or empty for all */
    int32_t rows, missed;
    bool taken[PLAYER_KINDS][DIFFICULTY_SURVIVAL];
    struct sample samples[PLAYER_KINDS][DIFFICULTY_SURVIVAL];
};

/* Measures and prints the mode's rows. */
void balance_judge(struct balance *balance);
void balance_judge_overdrive(struct balance *balance);
/* For a cmocka test: fails unless a smaller sample meets every row of those groups. */
void balance_assert(const struct mode *mode, const char *groups);

/* What the rows are made of. */
bool balance_wants(const struct balance *balance, const char *group);
/* Played when first asked for. */
const struct sample *balance_sample(struct balance *balance, enum player_kind kind,
                                    enum difficulty difficulty);
#define NO_LEAST INT32_MIN
#define NO_MOST INT32_MAX
/* A figure that should lie from `least` to `most`. `what` is a format. */
__attribute__((format(printf, 6, 7))) void balance_row(struct balance *balance, int32_t figure,
                                                       const char *unit, int32_t least, int32_t most,
                                                       const char *what, ...);
void balance_wins_row(struct balance *balance, enum player_kind kind, enum difficulty difficulty,
                      int32_t least, int32_t most);
/* What each kind of hands keeps, without releases, of the novice's wins or, in an endless game, its score. */
void balance_hands_rows(struct balance *balance, bool endless);
/* The scores and times that medals are set by. They have no target. */
void balance_medal_rows(struct balance *balance);

#endif
