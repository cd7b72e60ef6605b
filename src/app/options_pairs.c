/* Which flags need another, and which cannot be used together. */
#include "app/options_words.h"

_Static_assert(FLAG_COUNT <= 64, "a set of flags has a bit for each");

#define BIT(flag) (UINT64_C(1) << FLAG_##flag)
#define TASKS                                                                                        \
    (BIT(DEMO) | BIT(HEADLESS) | BIT(REPLAY) | BIT(VERIFY) | BIT(SHARE) | BIT(SCORES) | BIT(SERVE) | \
     BIT(PRINT_CONFIG))
#define VARIANTS (BIT(SHIP) | BIT(HEAT) | BIT(RULES))
#define SETUP (VARIANTS | BIT(DIFFICULTY) | BIT(PLAYERS) | BIT(LEVEL) | BIT(SEED))
#define TOGETHER (BIT(HOST) | BIT(JOIN) | BIT(WATCH))
#define RIVALS (BIT(RACE) | BIT(CHALLENGE))
#define OFFLINE (BIT(DEMO) | BIT(REPLAY) | BIT(HEADLESS) | BIT(VERIFY))

/* No flag of a row's first set goes with another flag of its second. */
static const uint64_t clashes[][2] = {
    {TASKS, TASKS},
    {BIT(RECORD), BIT(VERIFY) | BIT(CAST) | BIT(SCORES) | BIT(KIOSK) | BIT(PRINT_CONFIG)},
    {BIT(REPLAY) | BIT(VERIFY), SETUP},
    {RIVALS, RIVALS | SETUP | TOGETHER | BIT(DAILY) | (TASKS & ~(BIT(HEADLESS) | BIT(SERVE)))},
    {BIT(SHARE), SETUP | TOGETHER | BIT(DAILY) | BIT(RECORD) | BIT(KIOSK)},
    {BIT(SPEED), TOGETHER | BIT(REPLAY)},
    {TOGETHER, TOGETHER | OFFLINE | BIT(DAILY) | BIT(SERVE)},
    {BIT(VIA), OFFLINE | BIT(LOBBY) | BIT(SERVE) | BIT(KIOSK)},
    {BIT(WATCH), VARIANTS},
    {BIT(JOIN), BIT(HEAT) | BIT(RULES)},
};

/* The first of each needs the second. */
static const enum flag_id needs[][2] = {{FLAG_CAST, FLAG_REPLAY},
                                        {FLAG_SIZE, FLAG_CAST},
                                        {FLAG_JSON, FLAG_SCORES},
                                        {FLAG_MAX_PLAYERS, FLAG_KIOSK}};

static uint64_t flags_given(const struct words *words)
{
    uint64_t given = 0;
    for (enum flag_id flag = 0; flag < FLAG_COUNT; flag++)
        given |= (uint64_t)(words->of[flag] != NULL) << flag;
    /* An empty --via only switches the setting off. */
    return words->of[FLAG_VIA] && words->of[FLAG_VIA][0] == '\0' ? given & ~BIT(VIA) : given;
}

bool check_flag_pairs(const struct words *words, struct problem *why)
{
    const uint64_t given = flags_given(words);
    for (size_t i = 0; i < COUNT_OF(needs); i++) {
        if (words->of[needs[i][0]] && !words->of[needs[i][1]]) {
            problem_append(why, "--%s needs --%s", all_flags[needs[i][0]].name, all_flags[needs[i][1]].name);
            return false;
        }
    }
    for (size_t i = 0; i < COUNT_OF(clashes); i++)
        for (enum flag_id first = 0; first < FLAG_COUNT; first++)
            for (enum flag_id second = 0; second < FLAG_COUNT; second++)
                if (first != second &&
                    (given & clashes[i][0]) >> first & (given & clashes[i][1]) >> second & 1)
                    return refuse_together(first, second, why);
    return true;
}
