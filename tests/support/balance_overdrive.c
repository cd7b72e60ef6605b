/* The targets of overdrive's newest rules. */
#include "modes/overdrive/rules/rules.h"
#include "modes/overdrive/views.h"
#include "support/games.h"
#include "support/overdrive_trial.h"

#define NORMAL                          \
    {                                   \
        .difficulty = DIFFICULTY_NORMAL \
    }

static int32_t percent(int64_t part, int64_t whole)
{
    return (int32_t)(100 * part / (whole > 0 ? whole : 1));
}

static int32_t median_score(const struct findings *findings)
{
    return figures_median(&findings->sample.scores);
}

static void novice_rows(struct balance *balance)
{
    const struct sample *normal = balance_sample(balance, PLAYER_NOVICE, DIFFICULTY_NORMAL);
    balance_wins_row(balance, PLAYER_NOVICE, DIFFICULTY_EASY, 70, NO_MOST);
    balance_wins_row(balance, PLAYER_NOVICE, DIFFICULTY_NORMAL, 25, 50);
    balance_row(balance, figures_median(&normal->winning_seconds), " s", 9 * 60, 13 * 60,
                "novice, normal, median won run");
}

static void button_rows(struct balance *balance)
{
    static struct findings without;
    const int32_t score = figures_median(&balance_sample(balance, PLAYER_SKILLED, DIFFICULTY_NORMAL)->scores);
    trial_run(balance, (struct trial){.kind = PLAYER_SKILLED, .setup = NORMAL, .never_ignites = true},
              &without);
    balance_row(balance, percent(score, median_score(&without)), "%", 125, NO_MOST,
                "skilled model, median score against never igniting (%d to %d)", score,
                median_score(&without));
    const int32_t wins = sample_wins(balance_sample(balance, PLAYER_NOVICE, DIFFICULTY_NORMAL));
    trial_run(balance, (struct trial){.kind = PLAYER_NOVICE, .setup = NORMAL, .never_ignites = true},
              &without);
    balance_row(balance, percent(sample_wins(&without.sample), wins), "%", 80, NO_MOST,
                "novice who never ignites, share of the wins on normal (%d of %d)",
                sample_wins(&without.sample), wins);
}

static void skilled_rows(struct balance *balance)
{
    balance_wins_row(balance, PLAYER_SKILLED, DIFFICULTY_NORMAL, 90, NO_MOST);
    balance_row(balance,
                figures_median(&balance_sample(balance, PLAYER_SKILLED, DIFFICULTY_NORMAL)->winning_seconds),
                " s", 9 * 60, 13 * 60, "skilled model, normal, median won run");
}

static void autopilot_rows(struct balance *balance)
{
    static struct findings found;
    trial_run(balance, (struct trial){.kind = PLAYER_AUTOPILOT, .setup = NORMAL}, &found);
    balance_row(balance, percent(found.bonus_points, found.points), "%", NO_LEAST, 12,
                "autopilot, share of the score from bonus stages");
    balance_row(balance, percent(found.boss_points, found.points), "%", 25, NO_MOST,
                "autopilot, share of the score from bosses");
    balance_row(balance, percent(found.ticks_under_fire, found.wave_ticks), "%", 65, NO_MOST,
                "autopilot, share of a wave's time with enemy fire on screen, from sector 2");
}

/* The worst of the eight against the best: by the novice's wins, or by the skilled model's score. */
static void route_row(struct balance *balance, enum player_kind kind, int32_t least)
{
    static const char *const routes[] = {"LLL", "LLR", "LRL", "LRR", "RLL", "RLR", "RRL", "RRR"};
    static struct findings found;
    int32_t figures[COUNT_OF(routes)];
    size_t worst = 0, best = 0;
    for (size_t i = 0; i < COUNT_OF(routes); i++) {
        trial_run(balance, (struct trial){.kind = kind, .setup = NORMAL, .route = routes[i]}, &found);
        figures[i] = kind == PLAYER_NOVICE ? sample_wins(&found.sample) : median_score(&found);
        worst = figures[i] < figures[worst] ? i : worst;
        best = figures[i] > figures[best] ? i : best;
    }
    balance_row(balance, percent(figures[worst], figures[best]), "%", least, NO_MOST,
                "%s, %s by the worst route against the best (gates %s: %d, %s: %d)", player_kind_name(kind),
                kind == PLAYER_NOVICE ? "wins" : "median score", routes[worst], figures[worst], routes[best],
                figures[best]);
}

static void blind_rows(struct balance *balance)
{
    const int32_t novice = figures_median(&balance_sample(balance, PLAYER_NOVICE, DIFFICULTY_NORMAL)->scores);
    int32_t fewest_lost = balance->seeds, best = 0;
    for (enum player_kind kind = FIRST_BLIND_PLAYER; kind < PLAYER_KINDS; kind++) {
        const struct sample *sample = balance_sample(balance, kind, DIFFICULTY_NORMAL);
        int32_t lost = 0;
        for (int32_t game = 0; game < sample->levels.count; game++)
            lost += sample->levels.list[game] == 1;
        fewest_lost = min_of(fewest_lost, lost);
        best = max_of(best, figures_median(&sample->scores));
    }
    balance_row(balance, 100 * fewest_lost / balance->seeds, "%", 90, NO_MOST,
                "blind play's best, games lost in sector 1 on normal");
    balance_row(balance, scale(best, 100, max_of(1, novice)), "%", NO_LEAST, 19,
                "blind play's best, share of the novice's median score on normal (%d of %d)", best, novice);
}

static void daily_row(struct balance *balance)
{
    static struct run run;
    static const int32_t month_lengths[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    int32_t days = 0, wins = 0;
    for (int32_t month = 1; month <= (int32_t)COUNT_OF(month_lengths); month++) {
        for (int32_t day = 1; day <= month_lengths[month - 1]; day++, days++) {
            run_start(&run, &overdrive_mode, (struct setup){.daily = 20270000 + 100 * month + day});
            game_autopilot(&run, INT32_MAX, LONGEST_SAMPLED_GAME);
            wins += run.state.game.phase == PHASE_WON;
        }
    }
    balance_row(balance, 100 * wins / days, "%", 90, NO_MOST,
                "autopilot, wins of the dailies of 2027 (%d of %d)", wins, days);
}

void balance_judge_overdrive(struct balance *balance)
{
    if (balance_wants(balance, "novice"))
        novice_rows(balance);
    if (balance_wants(balance, "hands"))
        balance_hands_rows(balance, false);
    if (balance_wants(balance, "skilled"))
        skilled_rows(balance);
    if (balance_wants(balance, "button"))
        button_rows(balance);
    if (balance_wants(balance, "autopilot"))
        autopilot_rows(balance);
    if (balance_wants(balance, "routes")) {
        route_row(balance, PLAYER_NOVICE, 67);
        route_row(balance, PLAYER_SKILLED, 75);
    }
    if (balance_wants(balance, "blind"))
        blind_rows(balance);
    if (balance_wants(balance, "dailies"))
        daily_row(balance);
    if (balance_wants(balance, "medals"))
        balance_medal_rows(balance);
}
