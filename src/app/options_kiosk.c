/* --max-players, and the command that a player gave to ssh. That is looked up in a list, and never run. */
#include "app/options_words.h"
#include "arcade/login_slots.h"
#include "modes/registry.h"

#include <stdlib.h>
#include <string.h>

/* Each of these flags is also a command, without its dashes. */
static const enum flag_id requests[] = {FLAG_DAILY, FLAG_JOIN, FLAG_WATCH, FLAG_SCORES};

static bool refuse_request(const char *request, struct problem *why)
{
    const size_t count = all_modes.count + COUNT_OF(requests);
    problem_append(why, "this arcade runs no commands, and does not know '%s'; give none, or one of ",
                   shown(request).text);
    for (size_t i = 0; i < count; i++)
        problem_append_choice(
            why, i < all_modes.count ? all_modes.list[i]->id : all_flags[requests[i - all_modes.count]].name,
            i, count);
    return false;
}

/* The request replaces any first page that the arcade's own command line chose. */
static bool take_request(struct words *words, const char *request, struct problem *why)
{
    const struct mode *mode = NULL;
    enum flag_id flag = FLAG_COUNT;
    if (strcmp(request, SERVE_COMMAND) == 0)
        flag = FLAG_SERVE;
    words->of[FLAG_SERVE] = flag == FLAG_SERVE ? "" : NULL;
    for (size_t i = 0; i < all_modes.count; i++)
        mode = strcmp(request, all_modes.list[i]->id) == 0 ? all_modes.list[i] : mode;
    for (size_t i = 0; i < COUNT_OF(requests); i++) {
        flag = strcmp(request, all_flags[requests[i]].name) == 0 ? requests[i] : flag;
        words->of[requests[i]] = flag == requests[i] ? "" : NULL;
    }
    words->of[FLAG_HOST] = words->of[FLAG_DEMO] = words->of[FLAG_RACE] = words->of[FLAG_CHALLENGE] = NULL;
    words->mode = mode ? mode->id : NULL;
    words->of[FLAG_SHIP] = words->of[FLAG_HEAT] = words->of[FLAG_RULES] = NULL;
    if (flag == FLAG_DAILY)
        words->of[FLAG_SEED] = words->of[FLAG_LEVEL] = words->of[FLAG_PLAYERS] = words->of[FLAG_DIFFICULTY] =
            NULL;
    return mode || flag != FLAG_COUNT || refuse_request(request, why);
}

bool read_kiosk_flags(struct options *options, struct words *words, struct problem *why)
{
    const char *most = words->of[FLAG_MAX_PLAYERS], *request = getenv("SSH_ORIGINAL_COMMAND");
    options->kiosk = words->of[FLAG_KIOSK] != NULL;
    options->player_limit = DEFAULT_PLAYER_LIMIT;
    if (most && !text_to_integer(most, 1, MAX_PLAYER_LIMIT, &options->player_limit)) {
        problem_append(why, "--max-players: '%s' is not a number from 1 to %d", shown(most).text,
                       MAX_PLAYER_LIMIT);
        return false;
    }
    return !options->kiosk || !request || request[0] == '\0' || take_request(words, request, why);
}
