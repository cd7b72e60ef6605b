/* --race, --challenge and --share, and what --speed goes with. */
#include "app/options_words.h"
#include "modes/registry.h"

/* The rival decides the game and its whole setup. */
static bool check_race(const struct words *words, enum flag_id flag, struct problem *why)
{
    static const enum flag_id clashes[] = {
        FLAG_CHALLENGE, FLAG_SHIP,   FLAG_HEAT,   FLAG_RULES, FLAG_DIFFICULTY, FLAG_PLAYERS,
        FLAG_LEVEL,     FLAG_SEED,   FLAG_DAILY,  FLAG_DEMO,  FLAG_HOST,       FLAG_JOIN,
        FLAG_WATCH,     FLAG_REPLAY, FLAG_VERIFY, FLAG_SHARE, FLAG_SCORES,     FLAG_PRINT_CONFIG};
    if (!words->of[flag])
        return true;
    for (size_t i = 0; i < COUNT_OF(clashes); i++)
        if (clashes[i] != flag && words->of[clashes[i]])
            return refuse_together(flag, clashes[i], why);
    if (words->mode)
        problem_append(why, "--%s names its own mode, so '%s' cannot go with it", all_flags[flag].name,
                       shown(words->mode).text);
    return !words->mode;
}

/* Its file may follow a blank, and is then the operand. */
static bool read_share(struct options *options, struct words *words, struct problem *why)
{
    static const enum flag_id clashes[] = {FLAG_SHIP,  FLAG_HEAT,   FLAG_RULES, FLAG_DIFFICULTY, FLAG_PLAYERS,
                                           FLAG_LEVEL, FLAG_SEED,   FLAG_DAILY, FLAG_HOST,       FLAG_JOIN,
                                           FLAG_WATCH, FLAG_RECORD, FLAG_KIOSK};
    const char *attached = words->of[FLAG_SHARE];
    if (!attached)
        return true;
    for (size_t i = 0; i < COUNT_OF(clashes); i++)
        if (words->of[clashes[i]])
            return refuse_together(FLAG_SHARE, clashes[i], why);
    if (attached[0] != '\0' && words->mode) {
        problem_append(why, "--share takes one file, and '%s' is a second", shown(words->mode).text);
        return false;
    }
    options->replay = attached[0] != '\0' ? attached : words->mode;
    words->mode = NULL;
    return true;
}

static bool check_speed(const struct words *words, struct problem *why)
{
    static const enum flag_id clashes[] = {FLAG_HOST, FLAG_JOIN, FLAG_WATCH, FLAG_REPLAY};
    for (size_t i = 0; i < COUNT_OF(clashes); i++)
        if (words->of[FLAG_SPEED] && words->of[clashes[i]])
            return refuse_together(FLAG_SPEED, clashes[i], why);
    return true;
}

bool read_race_flags(struct options *options, struct words *words, struct problem *why)
{
    const char *code = words->of[FLAG_CHALLENGE];
    struct problem cause = {""};
    if (!check_race(words, FLAG_RACE, why) || !check_race(words, FLAG_CHALLENGE, why) ||
        !read_share(options, words, why) || !check_speed(words, why))
        return false;
    options->race = words->of[FLAG_RACE];
    if (code && !challenge_parse(&options->challenge, code, all_modes, &cause))
        problem_append(why, "--challenge: %s", cause.text);
    return cause.text[0] == '\0';
}
