#include "app/admission.h"

#include "arcade/admin_log.h"
#include "arcade/login_slots.h"
#include "store/moderation.h"
#include "store/settings_file.h"
#include "store/visitors.h"

#include <stdlib.h>
#include <unistd.h>

/* Six hours of play by keys, and over half an hour of a mouse that never rests. */
enum { MAX_LOG_BYTES = 3 * 1024 * 1024 };

/* Without a key the player is a guest. False, with a problem, if sshd's file cannot be read. */
static bool read_key(struct public_key *key, struct problems *problems)
{
    const char *path = getenv("SSH_USER_AUTH");
    struct bytes methods = {NULL, 0};
    const enum file_result result = path ? file_read(path, &methods, problems) : FILE_READ;
    if (result == FILE_MISSING)
        problems_add(problems, path, 0, "no such file, though SSH_USER_AUTH names it");
    public_key_parse(key, methods);
    free(methods.data);
    return result == FILE_READ;
}

/* Tells the visitor why, if they are refused. Whoever reads the tables next reports a fault in the rulings.
 */
static bool is_banned(const struct paths *paths, const struct public_key *key)
{
    struct moderation *moderation = calloc(1, sizeof *moderation);
    bool banned = false;
    if (!moderation) {
        perror("megamania: cannot start");
        return true;
    }
    moderation_load(moderation, paths->moderation, &(struct problems){.count = 0});
    for (const struct ruling *one = moderation->list; one < moderation->list + moderation->count; one++)
        banned |= one->kind == RULING_BANNED && visitors_number_fits(one->number, key);
    free(moderation);
    if (banned)
        fputs("Sorry, this key is banned from this arcade.\n", stderr);
    return banned;
}

bool admit_reader(const struct paths *paths)
{
    struct public_key key;
    read_key(&key, &(struct problems){.count = 0});
    return !is_banned(paths, &key);
}

/* --admin finds visitors by their slots, so it missed this one until now. Its bans and removals are checked
 * again. */
static bool take_visitors_slot(const struct launch *launch, const struct public_key *key)
{
    const uint64_t number = launch->visitor.number;
    const bool has_slot = login_slots_take_for(number);
    if (is_banned(&launch->paths, key))
        return false;
    if (!has_slot)
        fprintf(stderr, "Sorry, your key is logged in %d times already. Please close one of those logins.\n",
                LOGINS_PER_KEY);
    else if (access(paths_visitor(&launch->paths, number, "key").text, F_OK) != 0)
        fputs("Sorry, the files for your key were being changed. Please try again.\n", stderr);
    else
        return true;
    return false;
}

static bool let_in(struct launch *launch, struct settings *settings, const struct options *options,
                   struct problems *problems)
{
    struct public_key key;
    struct visitor visitor;
    const bool read = read_key(&key, problems), has_key = key.text[0] != '\0';
    if (is_banned(&launch->paths, &key))
        return false;
    login_slots_open(&launch->paths, problems);
    if (!login_slots_take(options->player_limit, options->task == TASK_SERVE ? "via" : "login")) {
        fprintf(stderr, "Sorry, the arcade is full: it has room for %d. Please try again in a few minutes.\n",
                options->player_limit);
        return false;
    }
    if (has_key && visitors_admit(&visitor, &launch->paths, &key, day_from_time(time(NULL)),
                                  login_slots_is_logged_in, problems))
        launch->visitor = visitor;
    else if (has_key || !read)
        problems_add(problems, NULL, 0, "you are a guest this time: only your scores will be kept");
    if (launch->visitor.number == 0)
        return true;
    if (!take_visitors_slot(launch, &key))
        return false;
    settings_load_over(settings, paths_visitor(&launch->paths, launch->visitor.number, "config.ini").text,
                       launch->modes, problems);
    options_override(options, settings);
    return true;
}

bool admit_player(struct launch *launch, struct settings *settings, const struct options *options,
                  struct problems *problems)
{
    if (options->task != TASK_SERVE && getenv("SSH_CONNECTION") && !isatty(STDIN_FILENO)) {
        fputs("megamania: the game needs a terminal: give ssh the option -t\n", stderr);
        return false;
    }
    log_limit_all(MAX_LOG_BYTES);
    const bool admitted = let_in(launch, settings, options, problems);
    admin_log_file_problems(problems);
    if (getenv("SSH_USER_AUTH")) {
        launch->login = name_from_text(GUEST_NAME);
        launch->asks_name = launch->visitor.name.text[0] == '\0';
    }
    return admitted;
}
