/* The targets of the five games with fixed rules. */
#include "support/balance.h"

#include <string.h>

static void blind_rows(struct balance *balance)
{
    const int32_t novice = figures_median(&balance_sample(balance, PLAYER_NOVICE, DIFFICULTY_NORMAL)->scores);
    int32_t wins = 0;
    int32_t best = INT32_MIN;
    enum player_kind best_kind = FIRST_BLIND_PLAYER;
    for (enum player_kind kind = FIRST_BLIND_PLAYER; kind < PLAYER_KINDS; kind++) {
        const struct sample *normal = balance_sample(balance, kind, DIFFICULTY_NORMAL);
        wins += sample_wins(normal) + sample_wins(balance_sample(balance, kind, DIFFICULTY_HARD));
        if (figures_median(&normal->scores) > best) {
            best = figures_median(&normal->scores);
            best_kind = kind;
        }
    }
    balance_row(balance, wins, "", 0, 0, "blind play, wins on normal and hard");
    balance_row(balance, scale(best, 100, max_of(1, novice)), "%", NO_LEAST, 49,
                "blind play's best (%s), share of the novice's median score on normal (%d of %d)",
                player_kind_name(best_kind), best, novice);
}

static int32_t median_wave(struct balance *balance, enum difficulty difficulty)
{
    return figures_median(&balance_sample(balance, PLAYER_NOVICE, difficulty)->levels);
}

static void novice_rows(struct balance *balance, bool endless)
{
    if (endless) {
        const int32_t normal = median_wave(balance, DIFFICULTY_NORMAL);
        balance_row(balance, median_wave(balance, DIFFICULTY_EASY), "", normal + 1, NO_MOST,
                    "novice, easy, median wave");
        balance_row(balance, normal, "", 10, 24, "novice, normal, median wave");
        balance_row(balance, median_wave(balance, DIFFICULTY_HARD), "", NO_LEAST, normal - 1,
                    "novice, hard, median wave");
    } else {
        balance_wins_row(balance, PLAYER_NOVICE, DIFFICULTY_EASY, 80, NO_MOST);
        balance_wins_row(balance, PLAYER_NOVICE, DIFFICULTY_NORMAL, 35, 70);
        balance_wins_row(balance, PLAYER_NOVICE, DIFFICULTY_HARD, NO_LEAST, 20);
    }
}

void balance_judge(struct balance *balance)
{
    if (strcmp(balance->mode->id, "overdrive") == 0) {
        balance_judge_overdrive(balance);
        return;
    }
    const bool endless = strcmp(balance->mode->id, "classic") == 0;
    if (balance_wants(balance, "novice"))
        novice_rows(balance, endless);
    if (balance_wants(balance, "hands"))
        balance_hands_rows(balance, endless);
    if (balance_wants(balance, "skilled") && !endless)
        balance_wins_row(balance, PLAYER_SKILLED, DIFFICULTY_HARD, 30, 85);
    if (balance_wants(balance, "blind"))
        blind_rows(balance);
    if (balance_wants(balance, "medals"))
        balance_medal_rows(balance);
}
