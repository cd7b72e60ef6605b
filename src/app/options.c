#include "app/options.h"

#include "app/options_words.h"
#include "modes/registry.h"
#include "util/date.h"

#include <getopt.h>
#include <inttypes.h>
#include <strings.h>

/* The flags' codes are above every character that getopt_long returns. */
enum { FIRST_FLAG_CODE = 256, OPERAND = 1 };

static bool take_operands(struct words *words, struct problem *why)
{
    if (words->of[FLAG_VERIFY] || words->of[FLAG_ADMIN] || words->operand_count == 0)
        return true;
    words->mode = words->operands[0];
    if (words->operand_count > 1)
        problem_append(why, "only one mode can be given, and '%s' follows '%s'",
                       shown(words->operands[1]).text, shown(words->mode).text);
    return words->operand_count == 1;
}

static bool refuse_flag(int code, const char *word, struct problem *why)
{
    if (optopt >= FIRST_FLAG_CODE) {
        const struct flag *flag = &all_flags[optopt - FIRST_FLAG_CODE];
        if (code == ':')
            problem_append(why, "--%s needs a value: %s", flag->name, flag->help);
        else
            problem_append(why, "--%s takes no value, but was given as '%s'", flag->name, shown(word).text);
        return false;
    }
    problem_append(why, "unknown option '%s'; the options are", shown(word).text);
    for (size_t i = 0; i < FLAG_COUNT; i++)
        problem_append(why, " --%s", all_flags[i].name);
    return false;
}

static bool gather_words(struct words *words, int argc, char **argv, struct problem *why)
{
    struct option table[FLAG_COUNT + 1] = {{0}};
    for (int i = 0; i < FLAG_COUNT; i++)
        table[i] = (struct option){all_flags[i].name,
                                   flag_argument_is_optional(&all_flags[i]) ? optional_argument
                                   : all_flags[i].argument                  ? required_argument
                                                                            : no_argument,
                                   NULL, FIRST_FLAG_CODE + i};
    opterr = 0;
    /* The operands are gathered in the part of argv that has been read. */
    words->operands = argv + 1;
    for (int at = optind, code; (code = getopt_long(argc, argv, "-:", table, NULL)) != -1; at = optind) {
        if (code >= FIRST_FLAG_CODE)
            words->of[code - FIRST_FLAG_CODE] = optarg ? optarg : "";
        else if (code != OPERAND)
            return refuse_flag(code, argv[at], why);
        if (code == OPERAND || code == FIRST_FLAG_CODE + FLAG_VERIFY)
            words->operands[words->operand_count++] = optarg;
    }
    for (; optind < argc; optind++)
        words->operands[words->operand_count++] = argv[optind];
    return take_operands(words, why);
}

static enum task task_of(const struct words *words)
{
    static const enum flag_id flag_of[] = {
        [TASK_DEMO] = FLAG_DEMO,     [TASK_HEADLESS] = FLAG_HEADLESS,
        [TASK_REPLAY] = FLAG_REPLAY, [TASK_VERIFY] = FLAG_VERIFY,
        [TASK_SHARE] = FLAG_SHARE,   [TASK_SCORES] = FLAG_SCORES,
        [TASK_SERVE] = FLAG_SERVE,   [TASK_PRINT_CONFIG] = FLAG_PRINT_CONFIG};
    for (enum task task = TASK_DEMO; task <= TASK_PRINT_CONFIG; task++)
        if (words->of[flag_of[task]])
            return task;
    return TASK_PLAY;
}

static bool check_paths(const struct words *words, struct problem *why)
{
    static const enum flag_id paths[] = {FLAG_RECORD, FLAG_REPLAY, FLAG_CAST,
                                         FLAG_RACE,   FLAG_CONFIG, FLAG_LOBBY};
    for (const enum flag_id *flag = paths; flag < paths + COUNT_OF(paths); flag++) {
        if (words->of[*flag] && words->of[*flag][0] == '\0') {
            problem_append(why, "--%s needs the name of a %s", all_flags[*flag].name,
                           *flag == FLAG_LOBBY ? "folder" : "file");
            return false;
        }
    }
    return true;
}

static bool choose_mode(struct options *options, const struct words *words, struct problem *why)
{
    if (words->of[FLAG_DAILY] && (!words->mode || date_is_well_formed(words->mode))) {
        for (size_t i = all_modes.count; i-- > 0;)
            options->mode = all_modes.list[i]->daily ? all_modes.list[i] : options->mode;
        if (words->mode)
            problem_append(why, "write the day after an equals sign: --daily=%s", words->mode);
        else if (!options->mode)
            problem_append(why, "--daily: no game has a daily run");
        return !words->mode && options->mode;
    }
    if (!words->mode) {
        const bool needs_one =
            options->task == TASK_DEMO || options->task == TASK_HEADLESS || words->of[FLAG_LEVEL];
        options->mode = needs_one ? all_modes.list[0] : NULL;
        for (size_t i = all_modes.count; (words->of[FLAG_SHIP] || words->of[FLAG_HEAT]) && i-- > 0;)
            options->mode = all_modes.list[i]->variants ? all_modes.list[i] : options->mode;
        return true;
    }
    options->mode = mode_find(words->mode);
    if (options->mode)
        return true;
    problem_append(why, "'%s' is not a mode: try ", shown(words->mode).text);
    for (size_t i = 0; i < all_modes.count; i++)
        problem_append_choice(why, all_modes.list[i]->id, i, all_modes.count);
    return false;
}

static bool read_difficulty(struct options *options, const char *word, struct problem *why)
{
    const size_t count = options->mode ? (size_t)mode_difficulty_count(options->mode) : DIFFICULTY_COUNT;
    for (size_t i = 0; i < count; i++) {
        options->setup.difficulty = (enum difficulty)i;
        if (strcasecmp(word, difficulty_name(options->setup.difficulty)) == 0)
            return true;
    }
    problem_append(why, "--difficulty: '%s' is not ", shown(word).text);
    for (size_t i = 0; i < count; i++)
        problem_append_choice(why, difficulty_name((enum difficulty)i), i, count);
    return false;
}

static bool read_count(const struct options *options, enum flag_id flag, const char *word, int32_t most,
                       int32_t *out, struct problem *why)
{
    if (!word || text_to_integer(word, 1, most, out))
        return true;
    problem_append(why, "--%s: '%s' is not ", all_flags[flag].name, shown(word).text);
    if (most == 1)
        problem_append(why, "1, the only choice");
    else
        problem_append(why, "a number from 1 to %d", most);
    if (options->mode)
        problem_append(why, " in %s", options->mode->id);
    return false;
}

static bool read_setup(struct options *options, const struct words *words, struct problem *why)
{
    const struct mode *mode = options->mode;
    const char *seed = words->of[FLAG_SEED];
    options->has_seed = seed != NULL;
    if (seed && !text_to_unsigned(seed, UINT64_MAX, &options->setup.seed)) {
        problem_append(why, "--seed: '%s' is not a number from 0 to %" PRIu64, shown(seed).text, UINT64_MAX);
        return false;
    }
    return (!words->of[FLAG_DIFFICULTY] || read_difficulty(options, words->of[FLAG_DIFFICULTY], why)) &&
           read_count(options, FLAG_PLAYERS, words->of[FLAG_PLAYERS], mode ? mode->max_players : MAX_PLAYERS,
                      &options->setup.players, why) &&
           read_count(options, FLAG_LEVEL, words->of[FLAG_LEVEL], mode ? mode->last_level : 1,
                      &options->setup.level, why);
}

/* The day decides the whole setup. */
static bool read_daily(struct options *options, const struct words *words, struct problem *why)
{
    const char *word = words->of[FLAG_DAILY];
    struct setup *setup = &options->setup;
    if (!word)
        return true;
    const enum flag_id clash = words->of[FLAG_SEED]                     ? FLAG_SEED
                               : words->of[FLAG_LEVEL]                  ? FLAG_LEVEL
                               : words->of[FLAG_SHIP]                   ? FLAG_SHIP
                               : words->of[FLAG_HEAT]                   ? FLAG_HEAT
                               : words->of[FLAG_SCORES]                 ? FLAG_SCORES
                               : setup->players != 1                    ? FLAG_PLAYERS
                               : setup->difficulty != DIFFICULTY_NORMAL ? FLAG_DIFFICULTY
                                                                        : FLAG_COUNT;
    options->has_day = word[0] != '\0';
    setup->daily = options->has_day ? day_parse(word) : day_from_time(time(NULL));
    if (!options->mode->daily)
        problem_append(why, "--daily: %s has no daily run; leave the mode out", options->mode->id);
    else if (clash != FLAG_COUNT)
        problem_append(why, "--daily and --%s cannot be used together: the run is the same for everyone",
                       all_flags[clash].name);
    else if (setup->daily == 0)
        problem_append(why, "--daily: '%s' is not a day, as YYYY-MM-DD", shown(word).text);
    else
        setup->seed = options->mode->daily->seed(setup->daily);
    return why->text[0] == '\0';
}

static bool read_overrides(struct options *options, const struct words *words, struct problem *why)
{
    static const struct {
        enum flag_id flag;
        enum setting_id setting;
    } pairs[] = {{FLAG_COLOR, SETTING_COLOR}, {FLAG_GLYPHS, SETTING_GLYPHS},
                 {FLAG_FPS, SETTING_FPS},     {FLAG_MAX_KBPS, SETTING_MAX_KBPS},
                 {FLAG_SOUND, SETTING_SOUND}, {FLAG_SPEED, SETTING_SPEED}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        const char *word = words->of[pairs[i].flag];
        struct problem cause = {""};
        options->overridden[pairs[i].setting] = word != NULL;
        if (word && !setting_parse(pairs[i].setting, word, &options->overrides[pairs[i].setting], &cause)) {
            problem_append(why, "--%s: %s", all_flags[pairs[i].flag].name, cause.text);
            return false;
        }
    }
    return true;
}

bool options_parse(struct options *options, int argc, char **argv, struct problem *why)
{
    struct words words = {.mode = NULL};
    *options = (struct options){.setup = {.difficulty = DIFFICULTY_NORMAL, .players = 1}};
    why->text[0] = '\0';
    if (!gather_words(&words, argc, argv, why))
        return false;
    if (words.of[FLAG_HELP] || words.of[FLAG_VERSION]) {
        options->task = words.of[FLAG_HELP] ? TASK_HELP : TASK_VERSION;
        return true;
    }
    if (words.of[FLAG_ADMIN])
        return read_admin_flags(options, &words, why);
    if (!read_kiosk_flags(options, &words, why))
        return false;
    options->config = words.of[FLAG_CONFIG];
    options->json = words.of[FLAG_JSON] != NULL;
    options->task = task_of(&words);
    options->files = words.operands;
    options->file_count = words.operand_count;
    return check_paths(&words, why) && check_flag_pairs(&words, why) &&
           read_replay_flags(options, &words, why) && choose_mode(options, &words, why) &&
           read_lobby_flags(options, &words, why) && read_setup(options, &words, why) &&
           read_variant_flags(options, &words, why) && read_daily(options, &words, why) &&
           read_overrides(options, &words, why);
}

void options_override(const struct options *options, struct settings *settings)
{
    for (size_t id = 0; id < SETTING_COUNT; id++)
        if (options->overridden[id])
            settings->values[id] = options->overrides[id];
    if (options->via)
        snprintf(settings->texts[SETTING_VIA], SETTING_TEXT_SIZE, "%s", options->via);
}
