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

/* Quoted for a shell, if it needs that. */
static void append_quoted(char *text, size_t size, const char *word)
{
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789/._-@:";
    const char *quote = word[strspn(word, plain)] == '\0' ? "" : "'";
    snprintf(text + strlen(text), size - strlen(text), "%s", quote);
    for (; *word != '\0'; word++)
        snprintf(text + strlen(text), size - strlen(text), *word == '\'' ? "'\\'%c" : "%c", *word);
    snprintf(text + strlen(text), size - strlen(text), "%s", quote);
}

static void write_invitation(struct launch *launch, const struct options *options)
{
    char machine[64] = "", login[100];
    const char *address = launch->settings->texts[SETTING_ADDRESS];
    gethostname(machine, sizeof machine - 1);
    snprintf(login, sizeof login, "%.32s@%s", getenv("LOGNAME") ? getenv("LOGNAME") : "arcade", machine);
    if (!options->kiosk || address[0] == '\0')
        address = login;
    /* An address may hold options for ssh, which --via does not take. */
    if ((options->kiosk || (!options->lobby && getenv("LOGNAME"))) && !strchr(address, ' '))
        snprintf(launch->far_invitation, sizeof launch->far_invitation, "megamania --join --via %.130s",
                 address);
    if (options->kiosk) {
        snprintf(launch->invitation, sizeof launch->invitation, "ssh -t %.180s join", address);
        return;
    }
    snprintf(launch->invitation, sizeof launch->invitation, "megamania --join%s",
             options->lobby ? " --lobby " : "");
    if (options->lobby)
        append_quoted(launch->invitation, sizeof launch->invitation, launch->lobby.path);
    /* A command that was cut short would name another folder. */
    if (strlen(launch->invitation) + 1 == sizeof launch->invitation)
        snprintf(launch->invitation, sizeof launch->invitation,
                 "megamania --join, with the same --lobby as you");
}

void lobby_use_via(struct launch *launch)
{
    launch->lobby.via = launch->via;
    launch->lists_games = true;
    launch->far_invitation[0] = '\0';
    snprintf(launch->invitation, sizeof launch->invitation, "megamania --join --via ");
    append_quoted(launch->invitation, sizeof launch->invitation, launch->via->destination);
    if (strlen(launch->invitation) + 1 == sizeof launch->invitation)
        snprintf(launch->invitation, sizeof launch->invitation,
                 "megamania --join, with the same --via as you");
}

bool lobby_set_up(struct launch *launch, const struct options *options, struct problems *problems)
{
    launch->lobby_request = options->lobby_request;
    launch->lists_games = options->kiosk || options->lobby || options->lobby_request == LOBBY_REQUEST_HOST;
    if (options->lobby) {
        snprintf(launch->lobby.path, sizeof launch->lobby.path, "%s", options->lobby);
        const bool missing = access(options->lobby, F_OK) != 0;
        const char *why = lobby_prepare(&launch->lobby);
        char *whole = why ? NULL : realpath(options->lobby, NULL);
        if (whole)
            snprintf(launch->lobby.path, sizeof launch->lobby.path, "%s", whole);
        free(whole);
        if (why) {
            problems_add(problems, options->lobby, 0, "cannot be the lobby: %s", why);
            return false;
        }
        if (missing && !options->kiosk)
            problems_add(problems, NULL, 0,
                         "The lobby was missing. It was made, but only this account can use it");
    } else {
        launch->lobby = lobby_of_home(home_of(getenv("HOME") ? NULL : getpwuid(getuid())));
    }
    write_invitation(launch, options);
    return true;
}
