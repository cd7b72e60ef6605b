/* --host, --join, --watch, --lobby and --via. */
#include "app/options_words.h"
#include "modes/registry.h"

static bool choose_game_to_share(struct options *options, const struct words *words, struct problem *why)
{
    const enum flag_id flag = options->lobby_request == LOBBY_REQUEST_HOST ? FLAG_HOST : FLAG_JOIN;
    size_t count = 0;
    for (size_t i = all_modes.count; i-- > 0;) {
        count += all_modes.list[i]->max_players > 1;
        if (!words->mode && flag == FLAG_HOST && all_modes.list[i]->max_players > 1)
            options->mode = all_modes.list[i];
    }
    if (!options->mode || options->mode->max_players > 1)
        return true;
    problem_append(why, "--%s: %s is for one player; try ", all_flags[flag].name, options->mode->id);
    for (size_t i = 0, listed = 0; i < all_modes.count; i++)
        if (all_modes.list[i]->max_players > 1)
            problem_append_choice(why, all_modes.list[i]->id, listed++, count);
    return false;
}

static bool read_via(struct options *options, const struct words *words, struct problem *why)
{
    options->via = words->of[FLAG_VIA];
    if (!options->via || options->via[0] == '\0')
        return true;
    static struct settings trial;
    struct problem cause;
    if (settings_take(&trial, SETTING_VIA, options->via, &cause))
        return true;
    problem_append(why, "--%s", cause.text);
    return false;
}

bool read_lobby_flags(struct options *options, const struct words *words, struct problem *why)
{
    options->lobby_request = words->of[FLAG_HOST]    ? LOBBY_REQUEST_HOST
                             : words->of[FLAG_JOIN]  ? LOBBY_REQUEST_JOIN
                             : words->of[FLAG_WATCH] ? LOBBY_REQUEST_WATCH
                                                     : LOBBY_REQUEST_NONE;
    options->lobby = words->of[FLAG_LOBBY];
    if (!read_via(options, words, why))
        return false;
    return options->lobby_request == LOBBY_REQUEST_NONE || options->lobby_request == LOBBY_REQUEST_WATCH ||
           choose_game_to_share(options, words, why);
}
