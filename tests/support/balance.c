#include "support/balance.h"

#include "support/check.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { SEEDS_IN_TESTS = 50 };

bool balance_wants(const struct balance *balance, const char *group)
{
    return balance->groups == NULL || balance->groups[0] == '\0' || strstr(balance->groups, group) != NULL;
}

const struct sample *balance_sample(struct balance *balance, enum player_kind kind,
                                    enum difficulty difficulty)
{
    struct sample *sample = &balance->samples[kind][difficulty];
    if (!balance->taken[kind][difficulty])
        sample_take(sample, balance->mode,
                    (struct setup){.seed = balance->first_seed, .difficulty = difficulty}, kind,
                    balance->seeds);
    balance->taken[kind][difficulty] = true;
    return sample;
}

static void print_target(const char *unit, int32_t least, int32_t most)
{
    if (least == most)
        printf("%d%s", least, unit);
    else if (least != NO_LEAST && most != NO_MOST)
        printf("%d to %d%s", least, most, unit);
    else if (least != NO_LEAST)
        printf("%d%s or more", least, unit);
    else if (most != NO_MOST)
        printf("%d%s or less", most, unit);
}

void balance_row(struct balance *balance, int32_t figure, const char *unit, int32_t least, int32_t most,
                 const char *what, ...)
{
    const bool met = figure >= least && figure <= most;
    const bool has_target = least != NO_LEAST || most != NO_MOST;
    va_list arguments;
    va_start(arguments, what);
    printf("| %s | ", balance->mode->id);
    vprintf(what, arguments);
    va_end(arguments);
    printf(" | %d%s | ", figure, unit);
    print_target(unit, least, most);
    printf(" | %s |\n", !has_target ? "" : met ? "met" : "MISSED");
    fflush(stdout);
    balance->rows += has_target;
    balance->missed += !met;
}

void balance_wins_row(struct balance *balance, enum player_kind kind, enum difficulty difficulty,
                      int32_t least, int32_t most)
{
    const struct sample *sample = balance_sample(balance, kind, difficulty);
    balance_row(balance, 100 * sample_wins(sample) / balance->seeds, "%", least, most,
                "%s, %s, wins (median: level %d, %d s, %d points)", player_kind_name(kind),
                difficulty_name(difficulty), figures_median(&sample->levels),
                figures_median(&sample->seconds), figures_median(&sample->scores));
}

static int32_t success_of(struct balance *balance, enum player_kind kind, bool endless)
{
    int32_t total = 0;
    for (enum difficulty difficulty = DIFFICULTY_EASY; difficulty <= DIFFICULTY_NORMAL; difficulty++) {
        const struct sample *sample = balance_sample(balance, kind, difficulty);
        total += endless ? figures_median(&sample->scores) : sample_wins(sample);
    }
    return total;
}

void balance_hands_rows(struct balance *balance, bool endless)
{
    const int32_t with_releases = success_of(balance, PLAYER_NOVICE, endless);
    for (enum player_kind kind = PLAYER_HOLDER; kind <= PLAYER_LAGGED; kind++) {
        const int32_t without = success_of(balance, kind, endless);
        balance_row(balance, scale(without, 100, max_of(1, with_releases)), "%",
                    kind <= PLAYER_TAPPER ? 85 : 70, NO_MOST,
                    "%s, share of the novice's %s on easy and normal (%d of %d)", player_kind_name(kind),
                    endless ? "median scores" : "wins", without, with_releases);
    }
}

void balance_medal_rows(struct balance *balance)
{
    const struct sample *novice = balance_sample(balance, PLAYER_NOVICE, DIFFICULTY_NORMAL);
    const struct sample *skilled = balance_sample(balance, PLAYER_SKILLED, DIFFICULTY_NORMAL);
    balance_row(balance, figures_median(&novice->scores), "", NO_LEAST, NO_MOST,
                "bronze: the novice's median score on normal (wins take %d s)",
                figures_median(&novice->winning_seconds));
    /* Then its median and its best tenth would both measure only the length of a sampled game. */
    if (figures_median(&skilled->seconds) >= LONGEST_SAMPLED_GAME / TICKS_PER_SECOND) {
        balance_row(balance, figures_percentile(&novice->scores, 90), "", NO_LEAST, NO_MOST,
                    "silver: the novice's best tenth, as the skilled model is never beaten");
        balance_row(balance, figures_median(&skilled->scores), "", NO_LEAST, NO_MOST,
                    "gold: the skilled model's median score after %d s", figures_median(&skilled->seconds));
        return;
    }
    balance_row(balance, figures_median(&skilled->scores), "", NO_LEAST, NO_MOST,
                "silver: the skilled model's (%d s)", figures_median(&skilled->winning_seconds));
    balance_row(balance, figures_percentile(&skilled->scores, 90), "", NO_LEAST, NO_MOST,
                "gold: its best tenth (%d s)", figures_percentile(&skilled->winning_seconds, 10));
}

void balance_assert(const struct mode *mode, const char *groups)
{
    static struct balance balance;
    memset(&balance, 0, sizeof balance);
    balance.mode = mode;
    balance.seeds = SEEDS_IN_TESTS;
    balance.first_seed = 1;
    balance.groups = groups;
    balance_judge(&balance);
    assert_true(balance.rows > 0);
    assert_int_equal(balance.missed, 0);
}
