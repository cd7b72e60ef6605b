#include "store/paths.h"

#include "store/file.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Leaves room in a path for the longest name that is put after the folder. */
enum { FOLDER_SIZE = PATH_SIZE - 64 };

struct folder {
    char path[FOLDER_SIZE];
};

static bool is_absolute(const char *path)
{
    return path && path[0] == '/';
}

static bool find_folder(struct folder *out, const char *variable, const char *under_home,
                        const char *contents, struct problems *problems)
{
    const char *base = getenv(variable), *home = getenv("HOME");
    const bool from_home = !is_absolute(base);
    if (from_home && !is_absolute(home)) {
        problems_add(problems, NULL, 0, "HOME is %s, so %s will not be kept",
                     home && *home ? "not a full path" : "not set", contents);
        return false;
    }
    const int length = snprintf(out->path, sizeof out->path, "%s%s/megamania", from_home ? home : base,
                                from_home ? under_home : "");
    if (length < 0 || length >= FOLDER_SIZE) {
        problems_add(problems, NULL, 0, "%s is too long, so %s will not be kept",
                     from_home ? "HOME" : variable, contents);
        return false;
    }
    return true;
}

bool paths_find(struct paths *out, struct problems *problems)
{
    struct folder folder;
    memset(out, 0, sizeof *out);
    if (find_folder(&folder, "XDG_CONFIG_HOME", "/.config", "settings", problems))
        snprintf(out->config, sizeof out->config, "%s/config.ini", folder.path);
    if (find_folder(&folder, "XDG_DATA_HOME", "/.local/share", "scores and saves", problems)) {
        snprintf(out->scores, sizeof out->scores, "%s/scores.ini", folder.path);
        snprintf(out->saves, sizeof out->saves, "%s", folder.path);
        snprintf(out->replays, sizeof out->replays, "%s/replays", folder.path);
        snprintf(out->career, sizeof out->career, "%s/career.ini", folder.path);
        snprintf(out->runs, sizeof out->runs, "%s/runs.ini", folder.path);
        snprintf(out->roster, sizeof out->roster, "%s/visitors.ini", folder.path);
        snprintf(out->login_slots, sizeof out->login_slots, "%s/players.lock", folder.path);
        snprintf(out->moderation, sizeof out->moderation, "%s/moderation.ini", folder.path);
        snprintf(out->receipts, sizeof out->receipts, "%s/receipts.ini", folder.path);
        snprintf(out->sounds, sizeof out->sounds, "%s/sounds", folder.path);
    }
    return out->config[0] != '\0' && out->scores[0] != '\0';
}

struct replay_path paths_replay(const struct paths *paths, const char *mode_id, uint64_t replay)
{
    struct replay_path path = {""};
    if (replay != 0 && paths->replays[0] != '\0')
        snprintf(path.text, sizeof path.text, "%s/%s-%" PRIu64 ".replay", paths->replays, mode_id, replay);
    return path;
}

struct replay_path paths_visitor(const struct paths *arcade_paths, uint64_t number, const char *name)
{
    struct replay_path path;
    snprintf(path.text, sizeof path.text, "%s/visitors/%" PRIu64 "%s%s", arcade_paths->saves, number,
             name[0] != '\0' ? "/" : "", name);
    return path;
}

static void place_for_visitor(char out[PATH_SIZE], const struct paths *arcade_paths, uint64_t number,
                              const char *name)
{
    snprintf(out, PATH_SIZE, "%.*s", PATH_SIZE - 1, paths_visitor(arcade_paths, number, name).text);
}

void paths_of_visitor(struct paths *out, const struct paths *arcade_paths, uint64_t number)
{
    *out = *arcade_paths;
    place_for_visitor(out->config, arcade_paths, number, "config.ini");
    place_for_visitor(out->replays, arcade_paths, number, "replays");
    place_for_visitor(out->saves, arcade_paths, number, "");
    place_for_visitor(out->career, arcade_paths, number, "career.ini");
    place_for_visitor(out->runs, arcade_paths, number, "runs.ini");
}

/* A destination can be any text, so its folder is named by its hash. */
void paths_of_destination(struct paths *out, const struct paths *own, const char *destination)
{
    const uint64_t hash = bytes_hash((struct bytes){(char *)destination, strlen(destination)});
    memset(out, 0, sizeof *out);
    if (own->saves[0] == '\0')
        return;
    snprintf(out->scores, PATH_SIZE, "%.*s/via/%" PRIu64 "/scores.ini", FOLDER_SIZE, own->saves, hash);
    snprintf(out->replays, PATH_SIZE, "%.*s/via/%" PRIu64 "/replays", FOLDER_SIZE, own->saves, hash);
    snprintf(out->outbox, PATH_SIZE, "%.*s/via/%" PRIu64 "/outbox", FOLDER_SIZE, own->saves, hash);
}
