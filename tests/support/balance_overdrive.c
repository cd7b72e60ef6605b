/* Overdrive's targets. The groups "upgrades" and "dailies" play thousands of games. */
#include "modes/overdrive/rules/rules.h"
#include "modes/overdrive/views.h"
#include "support/balance.h"
#include "support/games.h"
#include "support/player_model.h"

static struct run run;
static struct overdrive *const state = (struct overdrive *)&run.state;

static void start(const struct balance *balance, int32_t game)
{
    run_start(&run, &overdrive_mode,
              (struct setup){.seed = balance->first_seed + (uint64_t)game, .difficulty = DIFFICULTY_NORMAL});
}

/* What the games of a model on normal show along the way. */
struct logbook {
    struct figures first_sector, bosses[SECTORS_PER_RUN];
};

static void keep_log(const struct balance *balance, enum player_kind kind, int32_t last_sector,
                     struct logbook *log)
{
    static struct player_model model;
    *log = (struct logbook){.first_sector.count = 0};
    for (int32_t game = 0; game < balance->seeds; game++) {
        const uint64_t seed = balance->first_seed + (uint64_t)game;
        start(balance, game);
        struct novice *novice = novice_begin(&run, (struct novice_options){.seed = seed});
        player_model_init(&model, &run,
                          (struct player_model_options){.terminal = MODEL_RELEASES, .seed = seed});
        int32_t first_score = 0;
        while (!game_is_over(&state->game) && state->game.level <= last_sector) {
            struct command commands[MAX_PLAYERS];
            struct events events;
            if (kind == PLAYER_SKILLED)
                player_model_commands(&model, &run, commands);
            else
                novice_commands(novice, &run, commands);
            run_tick(&run, commands, &events);
            first_score = state->game.level == 1 ? state->game.score : first_score;
            if (state->act == ACT_BOSS_DEATH && state->act_ticks == 1)
                figures_add(&log->bosses[state->boss.kind], state->boss.fought / TICKS_PER_SECOND);
        }
        novice_end(novice);
        figures_add(&log->first_sector, first_score);
    }
}

static void novice_rows(struct balance *balance)
{
    static struct logbook log;
    const struct sample *normal = balance_sample(balance, PLAYER_NOVICE, DIFFICULTY_NORMAL);
    balance_wins_row(balance, PLAYER_NOVICE, DIFFICULTY_EASY, 60, NO_MOST);
    balance_wins_row(balance, PLAYER_NOVICE, DIFFICULTY_NORMAL, 10, 40);
    balance_row(balance, figures_median(&normal->levels), "", 3, NO_MOST, "novice, normal, median sector");
    balance_row(balance, figures_median(&normal->winning_seconds), " s", 9 * 60, 13 * 60,
                "novice, normal, median won run");
    keep_log(balance, PLAYER_NOVICE, SECTORS_PER_RUN, &log);
    for (int32_t boss = 0; boss < SECTORS_PER_RUN; boss++)
        balance_row(balance, figures_median(&log.bosses[boss]), " s", 40, 70,
                    "novice, normal, median fight with %s", overdrive_tuning(state)->bosses[boss].name);
}

static void skilled_rows(struct balance *balance)
{
    static struct logbook novice, skilled;
    balance_wins_row(balance, PLAYER_SKILLED, DIFFICULTY_NORMAL, 70, NO_MOST);
    balance_wins_row(balance, PLAYER_SKILLED, DIFFICULTY_HARD, 20, 70);
    balance_row(balance,
                figures_median(&balance_sample(balance, PLAYER_SKILLED, DIFFICULTY_NORMAL)->winning_seconds),
                " s", 9 * 60, 13 * 60, "skilled model, normal, median won run");
    keep_log(balance, PLAYER_NOVICE, 1, &novice);
    keep_log(balance, PLAYER_SKILLED, 1, &skilled);
    const int32_t theirs = figures_median(&novice.first_sector), its = figures_median(&skilled.first_sector);
    balance_row(balance, scale(its, 100, max_of(1, theirs)), "%", 200, NO_MOST,
                "skilled model, share of the novice's median score in sector 1 (%d of %d)", its, theirs);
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

/* The novice's games with that upgrade in place of its first choice, or with none for UPGRADE_COUNT. */
static void sample_first_choice(const struct balance *balance, enum upgrade upgrade, struct sample *sample)
{
    *sample = (struct sample){.scores.count = 0};
    for (int32_t game = 0; game < balance->seeds; game++) {
        start(balance, game);
        state->offers_due = 0;
        if (upgrade != UPGRADE_COUNT)
            overdrive_give(state, &state->ships[0], upgrade);
        player_kind_play(PLAYER_NOVICE, &run, balance->first_seed + (uint64_t)game, LONGEST_SAMPLED_GAME);
        sample_add(sample, &state->game);
    }
}

static void upgrade_rows(struct balance *balance)
{
    static struct sample without, with;
    int32_t least = INT32_MAX, most = 0;
    sample_first_choice(balance, UPGRADE_COUNT, &without);
    const int32_t plain = max_of(1, figures_median(&without.scores));
    for (enum upgrade upgrade = 0; upgrade < UPGRADE_COUNT; upgrade++) {
        sample_first_choice(balance, upgrade, &with);
        const int32_t score = figures_median(&with.scores);
        const int32_t wins = scale(sample_wins(&with), 100, max_of(1, sample_wins(&without)));
        /* The first offer is all guns. */
        if (overdrive_tuning(state)->upgrades[upgrade].family == FAMILY_GUN) {
            least = min_of(least, score);
            most = max_of(most, score);
        }
        balance_row(balance, max_of(wins, scale(score, 100, plain)), "%", 101, NO_MOST,
                    "novice given %s first, against nothing: wins (%d to %d) or median score (%d to %d)",
                    overdrive_tuning(state)->upgrades[upgrade].id, sample_wins(&with), sample_wins(&without),
                    score, plain);
    }
    balance_row(balance, scale(most, 100, max_of(1, least)), "%", NO_LEAST, 150,
                "the best first choice's median score against the worst's (%d to %d)", most, least);
}

static void daily_row(struct balance *balance)
{
    static const int32_t month_lengths[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    int32_t days = 0, wins = 0;
    for (int32_t month = 1; month <= (int32_t)COUNT_OF(month_lengths); month++) {
        for (int32_t day = 1; day <= month_lengths[month - 1]; day++, days++) {
            run_start(&run, &overdrive_mode, (struct setup){.daily = 20270000 + 100 * month + day});
            game_autopilot(&run, INT32_MAX, LONGEST_SAMPLED_GAME);
            wins += state->game.phase == PHASE_WON;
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
    if (balance_wants(balance, "blind"))
        blind_rows(balance);
    if (balance_wants(balance, "upgrades"))
        upgrade_rows(balance);
    if (balance_wants(balance, "dailies"))
        daily_row(balance);
    if (balance_wants(balance, "medals"))
        balance_medal_rows(balance);
}
