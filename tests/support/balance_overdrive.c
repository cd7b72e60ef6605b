/* The targets of overdrive's newest rules. */
#include "modes/overdrive/content/versions.h"
#include "modes/overdrive/views.h"
#include "support/overdrive_trial.h"

/*
 * The skilled model is dear, and its scores vary little, so it plays fewer games. The novice is cheap, and a
 * ratio of its wins varies much, so it plays more for those.
 */
enum { SKILLED_PERCENT = 40, RATIO_PERCENT = 200 };

#define TUNING (overdrive_tunings[OVERDRIVE_NEWEST - 1])
#define ON_NORMAL(who, ...) \
    ((struct trial){.kind = PLAYER_##who, .difficulty = DIFFICULTY_NORMAL, __VA_ARGS__})
#define SKILLED(...) \
    trial_play(balance, ON_NORMAL(SKILLED, __VA_ARGS__), balance->seeds *SKILLED_PERCENT / 100)
#define NOVICE(...) trial_play(balance, ON_NORMAL(NOVICE, __VA_ARGS__), balance->seeds *RATIO_PERCENT / 100)
#define AUTOPILOT(...) trial_play(balance, ON_NORMAL(AUTOPILOT, __VA_ARGS__), balance->seeds)

static int32_t percent(int64_t part, int64_t whole)
{
    return (int32_t)(100 * part / (whole > 0 ? whole : 1));
}

static int32_t win_rate(struct outcomes outcomes)
{
    return percent(outcomes_wins(outcomes), outcomes.count);
}

/* For the rows that all games share, which then play nothing again. */
static const struct sample *share(struct balance *balance, enum player_kind kind, enum difficulty difficulty)
{
    const int32_t count = kind == PLAYER_SKILLED ? balance->seeds * SKILLED_PERCENT / 100 : balance->seeds;
    const struct outcomes games =
        trial_play(balance, (struct trial){.kind = kind, .difficulty = difficulty}, count);
    struct sample *sample = &balance->samples[kind][difficulty];
    for (int32_t i = 0; i < games.count && !balance->taken[kind][difficulty]; i++)
        sample_add(sample, &(struct game){.phase = games.list[i].won ? PHASE_WON : PHASE_LOST,
                                          .tick = (uint32_t)SECONDS(games.list[i].seconds),
                                          .level = games.list[i].level,
                                          .score = games.list[i].score});
    balance->taken[kind][difficulty] = true;
    return sample;
}

static void length_row(struct balance *balance, enum player_kind kind)
{
    balance_row(balance, figures_median(&share(balance, kind, DIFFICULTY_NORMAL)->winning_seconds), " s",
                9 * 60, 13 * 60, "%s, normal, median won run", player_kind_name(kind));
}

static void novice_rows(struct balance *balance)
{
    share(balance, PLAYER_NOVICE, DIFFICULTY_EASY);
    share(balance, PLAYER_NOVICE, DIFFICULTY_NORMAL);
    balance_wins_row(balance, PLAYER_NOVICE, DIFFICULTY_EASY, 70, NO_MOST);
    balance_wins_row(balance, PLAYER_NOVICE, DIFFICULTY_NORMAL, 25, 50);
    length_row(balance, PLAYER_NOVICE);
}

static void hands_rows(struct balance *balance)
{
    for (enum player_kind kind = PLAYER_NOVICE; kind <= PLAYER_LAGGED; kind++)
        for (enum difficulty difficulty = DIFFICULTY_EASY; difficulty <= DIFFICULTY_NORMAL; difficulty++)
            share(balance, kind, difficulty);
    balance_hands_rows(balance, false);
}

static void button_rows(struct balance *balance)
{
    const int32_t timed = MEDIAN(SKILLED(.ship = 0), score),
                  unpressed = MEDIAN(SKILLED(.never_ignites = true), score);
    balance_row(balance, percent(timed, unpressed), "%", 125, NO_MOST,
                "skilled model, median score against never igniting (%d to %d)", timed, unpressed);
    const int32_t wins = outcomes_wins(NOVICE(.ship = 0)),
                  without = outcomes_wins(NOVICE(.never_ignites = true));
    balance_row(balance, percent(without, wins), "%", 80, NO_MOST,
                "novice who never ignites, share of the wins on normal (%d of %d)", without, wins);
}

/* A row for each, as a share of the best. */
static void rival_rows(struct balance *balance, const int32_t figures[], const char *const names[],
                       int32_t count, int32_t least, const char *what)
{
    int32_t best = 0;
    for (int32_t i = 0; i < count; i++)
        best = max_of(best, figures[i]);
    for (int32_t i = 0; i < count; i++)
        balance_row(balance, percent(figures[i], best), "%", least, NO_MOST, "%s: %s (%d of the best's %d)",
                    what, names[i], figures[i], best);
}

static void family_rows(struct balance *balance)
{
    int32_t scores[FAMILIES], wins[FAMILIES];
    const char *names[FAMILIES];
    for (int32_t family = 0; family < FAMILIES; family++) {
        names[family] = family_name((enum family)family);
        scores[family] = MEDIAN(AUTOPILOT(.picking = PICKS_LOYALLY + family), score);
        wins[family] = outcomes_wins(NOVICE(.picking = PICKS_LOYALLY + family));
    }
    rival_rows(balance, scores, names, FAMILIES, 80, "autopilot loyal to a family, median score");
    rival_rows(balance, wins, names, FAMILIES, 80, "novice loyal to a family, wins");
    const struct outcomes aimed = AUTOPILOT(.picking = PICKS_FOR_FUSIONS),
                          random = AUTOPILOT(.picking = PICKS_AT_RANDOM);
    balance_row(
        balance, percent(MEDIAN(aimed, score), MEDIAN(random, score)), "%", 120, NO_MOST,
        "autopilot aiming for fusions, median score against picking at random (%d to %d; %d fusions to %d)",
        MEDIAN(aimed, score), MEDIAN(random, score), (int32_t)TOTAL(aimed, fusions),
        (int32_t)TOTAL(random, fusions));
}

static void ship_rows(struct balance *balance)
{
    int32_t scores[HULL_COUNT], wins[HULL_COUNT];
    const char *names[HULL_COUNT];
    for (int32_t ship = 0; ship < HULL_COUNT; ship++) {
        names[ship] = TUNING->variants.ships[ship].id;
        scores[ship] = MEDIAN(SKILLED(.ship = ship), score);
        wins[ship] = outcomes_wins(NOVICE(.ship = ship));
    }
    rival_rows(balance, wins, names, HULL_COUNT, 67, "novice by ship, wins");
    rival_rows(balance, scores, names, HULL_COUNT, 75, "skilled model by ship, median score");
}

struct sector_figures {
    int32_t survival, points; /* the novice's, in percent; the skilled model's mean */
};

/* Over the games of every ship. */
static struct sector_figures sector_row(struct balance *balance, enum sector sector)
{
    int64_t entered = 0, survived = 0, visits = 0, points = 0;
    for (int32_t ship = 0; ship < HULL_COUNT; ship++) {
        const struct outcomes novice = NOVICE(.ship = ship), skilled = SKILLED(.ship = ship);
        for (const struct outcome *game = novice.list; game < novice.list + novice.count; game++) {
            entered += game->sectors[sector].entered;
            survived += game->sectors[sector].survived;
        }
        for (const struct outcome *game = skilled.list; game < skilled.list + skilled.count; game++) {
            visits += game->sectors[sector].entered;
            points += game->sectors[sector].points;
        }
    }
    const struct sector_figures figures = {percent(survived, entered), percent(points, 100 * visits)};
    const size_t fight = offsetof(struct outcome, sectors) + sector * sizeof(struct visit) +
                         offsetof(struct visit, boss_seconds);
    balance_row(balance, figures.survival, "%", NO_LEAST, NO_MOST,
                "%s: novices who get through (its boss takes them %d s, and the skilled model %d s; that "
                "scores %d there)",
                TUNING->sectors[sector].id, outcomes_median(NOVICE(.ship = 0), fight),
                outcomes_median(SKILLED(.ship = 0), fight), figures.points);
    return figures;
}

/* A route wins if each of its sectors is got through, and scores their sum. */
static void route_rows(struct balance *balance)
{
    int32_t wins = 100, least = 0, most = 0;
    for (size_t depth = 0; depth < SECTORS_PER_RUN; depth++) {
        const enum sector main = TUNING->course.route[depth], detour = TUNING->routes->detours[depth];
        const struct sector_figures left = sector_row(balance, main),
                                    right = detour == main ? left : sector_row(balance, detour);
        wins = scale(wins, min_of(left.survival, right.survival),
                     max_of(1, max_of(left.survival, right.survival)));
        least += min_of(left.points, right.points);
        most += max_of(left.points, right.points);
    }
    balance_row(balance, wins, "%", 67, NO_MOST, "novice, the worst route's share of the best one's wins");
    balance_row(balance, percent(least, most), "%", 75, NO_MOST,
                "skilled model, the worst route's share of the best one's score (%d of %d)", least, most);
}

static void heat_rows(struct balance *balance)
{
    enum { CLIFF = 30 };
    int64_t hits = 0, drains = 0;
    int32_t steepest = 0, before = 0;
    for (int32_t heat = 0; heat <= MAX_HEAT; heat++) {
        const struct outcomes games = SKILLED(.heat = heat);
        balance_row(balance, win_rate(games), "%",
                    heat == 0          ? 90
                    : heat == MAX_HEAT ? 5
                                       : NO_LEAST,
                    heat == MAX_HEAT ? 30 : NO_MOST,
                    "skilled model, heat %d, wins (median: %d s, %d points; ships lost: %d)", heat,
                    MEDIAN(games, seconds), MEDIAN(games, score),
                    (int32_t)(TOTAL(games, hits) + TOTAL(games, drains)));
        steepest = max_of(steepest, before - win_rate(games));
        before = win_rate(games);
        hits += TOTAL(games, hits);
        drains += TOTAL(games, drains);
    }
    balance_row(balance, steepest, " points", NO_LEAST, CLIFF,
                "skilled model, the steepest fall in wins from one heat to the next");
    balance_row(balance, percent(hits, hits + drains), "%", 67, NO_MOST,
                "skilled model, share of the ships lost at all heats that were hit");
    length_row(balance, PLAYER_SKILLED);
    for (int32_t heat = 1; heat <= 2; heat++) {
        const struct outcomes games = trial_play(balance, ON_NORMAL(NOVICE, .heat = heat), balance->seeds);
        balance_row(balance, win_rate(games), "%", NO_LEAST, NO_MOST,
                    "novice, heat %d, wins (median: sector %d)", heat, MEDIAN(games, level));
    }
}

static void score_rows(struct balance *balance)
{
    const struct outcomes games = AUTOPILOT(.ship = 0);
    balance_row(balance, percent(TOTAL(games, bonus_points), TOTAL(games, score)), "%", NO_LEAST, 12,
                "autopilot, share of the score from bonus stages");
    balance_row(balance, percent(TOTAL(games, boss_points), TOTAL(games, score)), "%", 25, NO_MOST,
                "autopilot, share of the score from bosses");
    balance_row(balance, percent(TOTAL(games, ticks_under_fire), TOTAL(games, wave_ticks)), "%", 65, NO_MOST,
                "autopilot, share of a wave's time with enemy fire on screen, from sector 2");
}

static void survival_row(struct balance *balance)
{
    const struct outcomes games =
        trial_play(balance, (struct trial){.kind = PLAYER_AUTOPILOT, .difficulty = DIFFICULTY_SURVIVAL},
                   balance->seeds * SKILLED_PERCENT / 100);
    balance_row(balance, MEDIAN(games, seconds) / 60, " min", 15, 40,
                "autopilot, survival, median run (to sector %d; ships hit: %d, drained: %d)",
                MEDIAN(games, level), (int32_t)TOTAL(games, hits), (int32_t)TOTAL(games, drains));
}

static void blind_rows(struct balance *balance)
{
    const int32_t novice = figures_median(&share(balance, PLAYER_NOVICE, DIFFICULTY_NORMAL)->scores);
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
    const struct outcomes days = trial_play(balance, ON_NORMAL(AUTOPILOT, .daily = true), 365);
    balance_row(balance, win_rate(days), "%", 90, NO_MOST, "autopilot, wins of a year's dailies (%d of %d)",
                outcomes_wins(days), days.count);
}

static void medal_rows(struct balance *balance)
{
    share(balance, PLAYER_NOVICE, DIFFICULTY_NORMAL);
    share(balance, PLAYER_SKILLED, DIFFICULTY_NORMAL);
    balance_medal_rows(balance);
}

void balance_judge_overdrive(struct balance *balance)
{
    static const struct {
        const char *word;
        void (*rows)(struct balance *balance);
    } groups[] = {{"novice", novice_rows},   {"hands", hands_rows},  {"button", button_rows},
                  {"families", family_rows}, {"ships", ship_rows},   {"routes", route_rows},
                  {"heat", heat_rows},       {"score", score_rows},  {"survival", survival_row},
                  {"blind", blind_rows},     {"dailies", daily_row}, {"medals", medal_rows}};
    for (size_t i = 0; i < COUNT_OF(groups); i++)
        if (balance_wants(balance, groups[i].word))
            groups[i].rows(balance);
}
