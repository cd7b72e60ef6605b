#include "play/script.h"

#include "base/text.h"
#include "play/log.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool skip_prefix(const char **text, const char *prefix)
{
    const bool found = strncasecmp(*text, prefix, strlen(prefix)) == 0;
    *text += found ? strlen(prefix) : 0;
    return found;
}

static bool read_aim(const char *text, struct command *command)
{
    char across[16];
    const size_t length = strcspn(text, ",");
    if (text[length] != ',' || length >= sizeof across)
        return false;
    memcpy(across, text, length);
    across[length] = '\0';
    int32_t x = 0;
    int32_t y = 0;
    if (!text_to_integer(across, INT32_MIN, INT32_MAX, &x) ||
        !text_to_integer(text + length + 1, INT32_MIN, INT32_MAX, &y))
        return false;
    command->aiming = true;
    command->aim = VEC(clamp(x, -FARTHEST_AIM, FARTHEST_AIM), clamp(y, -FARTHEST_AIM, FARTHEST_AIM));
    return true;
}

static bool read_rhythm(const char *digits, struct rhythm *out)
{
    const size_t count = strspn(digits, "0123456789abcdefABCDEF");
    if (count == 0 || count > MAX_RHYTHM_DIGITS || digits[count] != '\0')
        return false;
    *out = (struct rhythm){strtoull(digits, NULL, 16), TICKS_PER_DIGIT * (int32_t)count};
    return true;
}

static bool read_word(const char *word, struct script_line *out)
{
    if (strcasecmp(word, "auto") == 0) {
        out->autopilot = true;
        return true;
    }
    const size_t player = skip_prefix(&word, "p2.");
    if (skip_prefix(&word, "aim="))
        return read_aim(word, &out->commands[player]);
    for (int32_t button = 0; button < BUTTON_COUNT; button++) {
        if (!skip_prefix(&word, action_name((enum action)button)))
            continue;
        out->commands[player].held[button] |= *word == '\0';
        out->steady &= *word == '\0';
        return *word == '\0' || (*word == ':' && read_rhythm(word + 1, &out->rhythms[player][button]));
    }
    return false;
}

static void quote(struct problem *why, const char *word)
{
    char shown[64];
    text_copy_printable(shown, sizeof shown, word);
    problem_append(why, "'%s' ", shown);
}

bool script_parse(char *text, struct script_line *out, struct problem *why)
{
    static const char blanks[] = " \t\r";
    char *rest = NULL;
    text[strcspn(text, "#")] = '\0';
    const char *word = strtok_r(text, blanks, &rest);
    *out = (struct script_line){.blank = word == NULL, .steady = true};
    if (word && !text_to_integer(word, 0, MAX_LINE_TICKS, &out->ticks)) {
        quote(why, word);
        problem_append(why, "is not a number of ticks from 0 to %d", MAX_LINE_TICKS);
        return false;
    }
    while (word && (word = strtok_r(NULL, blanks, &rest)) != NULL) {
        if (read_word(word, out))
            continue;
        quote(why, word);
        problem_append(why, "is not auto, aim=X,Y in whole numbers, or (also behind 'p2.') ");
        for (size_t button = 0; button < BUTTON_COUNT; button++)
            problem_append_choice(why, action_name((enum action)button), button, BUTTON_COUNT);
        if (strchr(word, ':'))
            problem_append(why, "; a rhythm has 1 to %d hexadecimal digits", MAX_RHYTHM_DIGITS);
        return false;
    }
    return true;
}

void script_commands(const struct script_line *line, int32_t tick, struct command commands[MAX_PLAYERS])
{
    for (size_t player = 0; player < MAX_PLAYERS; player++) {
        commands[player] = line->commands[player];
        for (size_t button = 0; !line->steady && button < BUTTON_COUNT; button++) {
            const struct rhythm rhythm = line->rhythms[player][button];
            if (rhythm.length > 0 && rhythm.bits >> (rhythm.length - 1 - tick % rhythm.length) & 1)
                commands[player].held[button] = true;
        }
    }
}

size_t script_mark_length(const char *text, size_t size)
{
    static const char mark[] = "\xef\xbb\xbf";
    return size >= strlen(mark) && memcmp(text, mark, strlen(mark)) == 0 ? strlen(mark) : 0;
}
