#include "app/script.h"

#include "base/text.h"

#include <string.h>
#include <strings.h>

/* Far outside any field, and well inside a `fixed`. */
enum { FARTHEST_AIM = 100000 };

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

static bool read_word(const char *word, struct script_line *out)
{
    if (strcasecmp(word, "auto") == 0) {
        out->autopilot = true;
        return true;
    }
    if (skip_prefix(&word, "aim="))
        return read_aim(word, &out->commands[0]);
    struct command *command = &out->commands[skip_prefix(&word, "p2.")];
    for (int32_t button = 0; button < BUTTON_COUNT; button++) {
        if (strcasecmp(word, action_name((enum action)button)) == 0) {
            command->held[button] = true;
            return true;
        }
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
    *out = (struct script_line){.blank = word == NULL};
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
        return false;
    }
    return true;
}
