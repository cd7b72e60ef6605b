#include "app/lobby_setup.h"

#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *home_of(const struct passwd *account)
{
    const char *home = getenv("HOME");
    return home && home[0] == '/' ? home : account ? account->pw_dir : "/nonexistent";
}

/* As a shell must be given it. */
static void append_quoted(char *text, size_t size, const char *word)
{
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789/._-";
    const char *quote = word[strspn(word, plain)] == '\0' ? "" : "'";
    snprintf(text + strlen(text), size - strlen(text), "%s", quote);
    for (; *word != '\0'; word++)
        snprintf(text + strlen(text), size - strlen(text), *word == '\'' ? "'\\'%c" : "%c", *word);
    snprintf(text + strlen(text), size - strlen(text), "%s", quote);
}

static void write_invitation(struct launch *launch, const struct options *options)
{
    char machine[64] = "";
    if (options->kiosk) {
        gethostname(machine, sizeof machine - 1);
        snprintf(launch->invitation, sizeof launch->invitation, "ssh -t %.32s@%s join",
                 getenv("LOGNAME") ? getenv("LOGNAME") : "arcade", machine);
        return;
    }
    snprintf(launch->invitation, sizeof launch->invitation, "megamania --join%s",
             options->lobby ? " --lobby " : "");
    if (options->lobby)
        append_quoted(launch->invitation, sizeof launch->invitation, launch->lobby.path);
}

bool lobby_set_up(struct launch *launch, const struct options *options, struct problems *problems)
{
    launch->lobby_request = options->lobby_request;
    launch->lists_games = options->kiosk || options->lobby || options->lobby_request == LOBBY_REQUEST_HOST;
    if (options->lobby) {
        snprintf(launch->lobby.path, sizeof launch->lobby.path, "%s", options->lobby);
        const char *why = lobby_prepare(&launch->lobby);
        char *whole = why ? NULL : realpath(options->lobby, NULL);
        if (whole)
            snprintf(launch->lobby.path, sizeof launch->lobby.path, "%s", whole);
        free(whole);
        if (why) {
            problems_add(problems, options->lobby, 0, "cannot be the lobby: %s", why);
            return false;
        }
    } else {
        launch->lobby = lobby_of_home(home_of(getenv("HOME") ? NULL : getpwuid(getuid())));
    }
    write_invitation(launch, options);
    return true;
}
