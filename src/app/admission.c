#include "app/admission.h"

#include "app/login_slots.h"
#include "store/settings_file.h"
#include "store/visitors.h"

#include <stdlib.h>
#include <unistd.h>

/* Six hours of play by keys, and over half an hour of a mouse that never rests. */
enum { MAX_LOG_BYTES = 3 * 1024 * 1024 };

/* Finds the visitor by their key. Without one the player is a guest; a key that fails is also a problem. */
static void identify(struct launch *launch, const char *methods_path, struct problems *problems)
{
    struct public_key key;
    struct bytes methods;
    struct visitor visitor;
    const enum file_result result = file_read(methods_path, &methods, problems);
    if (result == FILE_MISSING)
        problems_add(problems, methods_path, 0, "no such file, though SSH_USER_AUTH names it");
    const bool has_key = public_key_parse(&key, methods);
    free(methods.data);
    if (has_key && visitors_admit(&visitor, &launch->paths, &key, day_from_time(time(NULL)),
                                  login_slots_is_logged_in, problems))
        launch->visitor = visitor;
    else if (has_key || result != FILE_READ)
        problems_add(problems, NULL, 0, "you are a guest this time: only your scores will be kept");
    launch->login = name_from_text(GUEST_NAME);
    launch->asks_name = launch->visitor.name.text[0] == '\0';
}

bool admit_player(struct launch *launch, struct settings *settings, const struct options *options,
                  struct problems *problems)
{
    const char *methods_path = getenv("SSH_USER_AUTH");
    if (options->task != TASK_SERVE && getenv("SSH_CONNECTION") && !isatty(STDIN_FILENO)) {
        fputs("megamania: the game needs a terminal: give ssh the option -t\n", stderr);
        return false;
    }
    login_slots_open(&launch->paths, problems);
    if (!login_slots_take(options->player_limit)) {
        fprintf(stderr, "Sorry, the arcade is full: it has room for %d. Please try again in a few minutes.\n",
                options->player_limit);
        return false;
    }
    log_limit_all(MAX_LOG_BYTES);
    if (methods_path)
        identify(launch, methods_path, problems);
    if (launch->visitor.number == 0)
        return true;
    if (!login_slots_take_for(launch->visitor.number)) {
        fprintf(stderr, "Sorry, your key is logged in %d times already. Please close one of those.\n",
                LOGINS_PER_KEY);
        return false;
    }
    settings_load_over(settings, paths_visitor(&launch->paths, launch->visitor.number, "config.ini").text,
                       launch->modes, problems);
    options_override(options, settings);
    return true;
}
