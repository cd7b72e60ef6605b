/* The flags of replays: which go together, and --size. */
#include "app/options_words.h"

#include "base/text.h"
#include "term/display.h"
#include "ui/ui.h"

#include <string.h>

static bool read_size(struct tty_size *size, const char *word, struct problem *why)
{
    char columns[16] = "";
    const size_t length = strcspn(word, "xX");
    if (length < sizeof columns)
        memcpy(columns, word, length);
    if (word[length] != '\0' && text_to_integer(columns, MIN_COLUMNS, MAX_COLUMNS, &size->columns) &&
        text_to_integer(word + length + 1, MIN_ROWS, MAX_ROWS, &size->rows))
        return true;
    problem_append(why, "--size: '%s' is not COLUMNSxROWS, from %dx%d to %dx%d", shown(word).text,
                   MIN_COLUMNS, MIN_ROWS, MAX_COLUMNS, MAX_ROWS);
    return false;
}

static bool check_combinations(const struct words *words, struct problem *why)
{
    static const enum flag_id needs[][2] = {{FLAG_CAST, FLAG_REPLAY}, {FLAG_SIZE, FLAG_CAST}};
    static const enum flag_id clashes[][2] = {
        {FLAG_RECORD, FLAG_VERIFY}, {FLAG_RECORD, FLAG_CAST},         {FLAG_RECORD, FLAG_SCORES},
        {FLAG_RECORD, FLAG_KIOSK},  {FLAG_RECORD, FLAG_PRINT_CONFIG}, {FLAG_REPLAY, FLAG_DIFFICULTY},
        {FLAG_REPLAY, FLAG_LEVEL},  {FLAG_REPLAY, FLAG_PLAYERS},      {FLAG_REPLAY, FLAG_SEED},
        {FLAG_VERIFY, FLAG_LEVEL},  {FLAG_VERIFY, FLAG_DIFFICULTY},   {FLAG_VERIFY, FLAG_PLAYERS},
        {FLAG_VERIFY, FLAG_SEED}};
    for (size_t i = 0; i < COUNT_OF(needs); i++) {
        if (words->of[needs[i][0]] && !words->of[needs[i][1]]) {
            problem_append(why, "--%s needs --%s", all_flags[needs[i][0]].name, all_flags[needs[i][1]].name);
            return false;
        }
    }
    for (size_t i = 0; i < COUNT_OF(clashes); i++)
        if (words->of[clashes[i][0]] && words->of[clashes[i][1]])
            return refuse_together(clashes[i][0], clashes[i][1], why);
    if (words->of[FLAG_REPLAY] && words->mode)
        problem_append(why, "a replay names its own mode, so '%s' cannot go with --replay",
                       shown(words->mode).text);
    return !words->of[FLAG_REPLAY] || !words->mode;
}

bool read_replay_flags(struct options *options, const struct words *words, struct problem *why)
{
    static const enum flag_id files[] = {FLAG_RECORD, FLAG_REPLAY, FLAG_CAST, FLAG_RACE};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        if (words->of[files[i]] && words->of[files[i]][0] == '\0') {
            problem_append(why, "--%s needs the name of a file", all_flags[files[i]].name);
            return false;
        }
    }
    options->record = words->of[FLAG_RECORD];
    options->replay = words->of[FLAG_REPLAY];
    options->cast = words->of[FLAG_CAST];
    options->size = (struct tty_size){80, 24};
    return check_combinations(words, why) &&
           (!words->of[FLAG_SIZE] || read_size(&options->size, words->of[FLAG_SIZE], why));
}
