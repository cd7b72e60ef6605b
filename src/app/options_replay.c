/* The flags that name a replay, a cast or a rival. */
#include "app/options_words.h"

#include "modes/registry.h"
#include "term/display.h"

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

/* Its file may follow a blank, and is then the operand. */
static bool read_share(struct options *options, struct words *words, struct problem *why)
{
    const char *attached = words->of[FLAG_SHARE];
    if (attached[0] != '\0' && words->mode) {
        problem_append(why, "--share takes one file, and '%s' is a second", shown(words->mode).text);
        return false;
    }
    options->replay = attached[0] != '\0' ? attached : words->mode;
    words->mode = NULL;
    return true;
}

static bool read_challenge(struct challenge *challenge, const char *code, struct problem *why)
{
    struct problem cause = {""};
    if (challenge_parse(challenge, code, all_modes, &cause))
        return true;
    problem_append(why, "--challenge: %s", cause.text);
    return false;
}

bool read_replay_flags(struct options *options, struct words *words, struct problem *why)
{
    static const enum flag_id with_own_mode[] = {FLAG_REPLAY, FLAG_RACE, FLAG_CHALLENGE};
    for (size_t i = 0; i < COUNT_OF(with_own_mode); i++) {
        if (words->of[with_own_mode[i]] && words->mode) {
            problem_append(why, "--%s names its own mode, so '%s' cannot go with it",
                           all_flags[with_own_mode[i]].name, shown(words->mode).text);
            return false;
        }
    }
    options->record = words->of[FLAG_RECORD];
    options->replay = words->of[FLAG_REPLAY];
    options->cast = words->of[FLAG_CAST];
    options->race = words->of[FLAG_RACE];
    options->size = (struct tty_size){80, 24};
    return (!words->of[FLAG_SIZE] || read_size(&options->size, words->of[FLAG_SIZE], why)) &&
           (!words->of[FLAG_SHARE] || read_share(options, words, why)) &&
           (!words->of[FLAG_CHALLENGE] ||
            read_challenge(&options->challenge, words->of[FLAG_CHALLENGE], why));
}
