#include "store/visitors.h"

#include "util/date.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A key's number is one of so many from its hash on. The hash only says where to look. */
enum { SLOTS_FOR_A_KEY = 4 };

/* Kept clear of 0 and of overflow. */
static uint64_t first_place_of(const struct public_key *key)
{
    return bytes_hash((struct bytes){(char *)key->text, strlen(key->text)}) / 2 + 1;
}

bool visitors_number_fits(uint64_t number, const struct public_key *key)
{
    return number - first_place_of(key) < SLOTS_FOR_A_KEY;
}

/* Release 0.2.0 wrote no newline after the key. */
static bool holds_key(struct bytes file, const struct public_key *key)
{
    const size_t length = file.size - (file.size > 0 && file.data[file.size - 1] == '\n');
    return length == strlen(key->text) && memcmp(file.data, key->text, length) == 0;
}

static bool write_key(const char *path, const struct public_key *key, struct problems *problems)
{
    char line[PUBLIC_KEY_SIZE + 1];
    const int length = snprintf(line, sizeof line, "%s\n", key->text);
    return file_replace(path, (struct bytes){line, (size_t)length}, problems);
}

/* The number whose folder has this very key, or else a free one; 0 if there is neither. */
static uint64_t number_for(const struct paths *arcade_paths, const struct public_key *key, bool *known,
                           struct problems *problems)
{
    const uint64_t first = first_place_of(key);
    uint64_t vacant = 0;
    for (uint64_t number = first; number < first + SLOTS_FOR_A_KEY; number++) {
        struct bytes kept;
        const enum file_result result =
            file_read(paths_visitor(arcade_paths, number, "key").text, &kept, problems);
        *known = holds_key(kept, key);
        free(kept.data);
        if (*known || result == FILE_REFUSED)
            return *known ? number : 0;
        if (result == FILE_MISSING && vacant == 0)
            vacant = number;
    }
    return vacant;
}

/* With the files in it, but for the key, which goes last so that nobody else can come by them. */
static void remove_folder(const char *path)
{
    const int descriptor = open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    DIR *folder = descriptor >= 0 ? fdopendir(descriptor) : NULL;
    if (!folder) {
        close(descriptor);
        return;
    }
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;)
        if (strcmp(entry->d_name, "key") != 0)
            unlinkat(descriptor, entry->d_name, 0);
    unlinkat(descriptor, "key", 0);
    closedir(folder);
    rmdir(path);
}

static void remove_files_of(const struct paths *arcade_paths, uint64_t number)
{
    remove_folder(paths_visitor(arcade_paths, number, "bosses").text);
    remove_folder(paths_visitor(arcade_paths, number, "replays").text);
    remove_folder(paths_visitor(arcade_paths, number, "").text);
}

/* The roster as read under the lock, to be freed; or NULL, with a problem. Call roster_end regardless. */
static struct roster *roster_begin(struct update *update, const struct paths *arcade_paths,
                                   struct problems *problems)
{
    if (!update_begin(update, arcade_paths->roster, problems))
        return NULL;
    struct roster *roster = malloc(sizeof *roster);
    if (roster ? roster_parse(roster, update->old, arcade_paths->roster, problems)
               : update_fail(update, strerror(ENOMEM)))
        return roster;
    free(roster);
    return NULL;
}

static bool roster_end(struct update *update, struct roster *roster, enum update_outcome outcome)
{
    if (outcome == UPDATE_REPLACE)
        roster_format(roster, update->out);
    free(roster);
    return update_end(update, outcome);
}

static struct visitor *add_newcomer(struct roster *roster, const struct paths *arcade_paths,
                                    struct visitor newcomer, presence_check *is_present)
{
    struct visitor *leaver = roster->count == MAX_VISITORS ? roster_least_missed(roster, is_present) : NULL;
    if (leaver) {
        remove_files_of(arcade_paths, leaver->number);
        roster_remove(roster, leaver);
    }
    if (roster->count == MAX_VISITORS)
        return NULL;
    roster->list[roster->count] = newcomer;
    return &roster->list[roster->count++];
}

bool visitors_admit(struct visitor *out, const struct paths *arcade_paths, const struct public_key *key,
                    int32_t today, presence_check *is_present, struct problems *problems)
{
    struct update update;
    struct roster *roster = roster_begin(&update, arcade_paths, problems);
    bool known = false;
    const uint64_t number = roster ? number_for(arcade_paths, key, &known, problems) : 0;
    struct visitor *visitor = number != 0 ? roster_find(roster, number) : NULL;
    /* Two logins may straddle midnight. A day any further ahead came from a wrong clock. */
    const int32_t ahead = visitor ? days_between(today, visitor->last_day) : -1;
    const bool unchanged = ahead == 0 || ahead == 1;
    if (number != 0 && !visitor)
        visitor =
            add_newcomer(roster, arcade_paths, (struct visitor){number, today, today, {""}}, is_present);
    if (roster && !visitor)
        update_fail(&update, "it has no room for this key");
    if (!visitor || (!known && !write_key(paths_visitor(arcade_paths, number, "key").text, key, problems)))
        return roster_end(&update, roster, UPDATE_FAILED);
    visitor->last_day = unchanged ? visitor->last_day : today;
    *out = *visitor;
    const bool written = roster_end(&update, roster, unchanged ? UPDATE_NEEDLESS : UPDATE_REPLACE);
    /* On a full disk, one who is known is still who they were. */
    if (!written && !known)
        remove_files_of(arcade_paths, number);
    return written || known;
}

enum claim_result visitors_claim_name(const struct paths *arcade_paths, uint64_t number,
                                      const struct name *name, struct problems *problems)
{
    struct update update;
    struct roster *roster = roster_begin(&update, arcade_paths, problems);
    struct visitor *visitor = roster ? roster_find(roster, number) : NULL;
    const bool taken = roster && roster_has_name(roster, name, number);
    if (roster && !visitor)
        update_fail(&update, "it no longer lists this key: log in again");
    if (visitor)
        visitor->name = *name;
    if (roster_end(&update, roster, visitor && !taken ? UPDATE_REPLACE : UPDATE_FAILED))
        return NAME_GRANTED;
    return taken ? NAME_TAKEN : NAME_NOT_WRITTEN;
}

bool visitors_forget(const struct paths *arcade_paths, uint64_t number, struct problems *problems)
{
    const struct replay_path folder = paths_visitor(arcade_paths, number, "");
    struct update update;
    struct roster *roster = roster_begin(&update, arcade_paths, problems);
    if (!roster)
        return roster_end(&update, roster, UPDATE_FAILED);
    remove_files_of(arcade_paths, number);
    if (access(folder.text, F_OK) == 0) {
        problems_add(problems, folder.text, 0, "cannot be deleted");
        return roster_end(&update, roster, UPDATE_FAILED);
    }
    struct visitor *visitor = roster_find(roster, number);
    if (visitor)
        roster_remove(roster, visitor);
    return roster_end(&update, roster, UPDATE_REPLACE);
}

bool visitors_load(struct roster *out, const struct paths *arcade_paths, struct problems *problems)
{
    struct bytes bytes;
    const bool read = file_read(arcade_paths->roster, &bytes, problems) != FILE_REFUSED;
    const bool sound = roster_parse(out, bytes, arcade_paths->roster, problems);
    free(bytes.data);
    return read && sound;
}

bool visitors_have_name(const struct paths *arcade_paths, const struct name *name, uint64_t but)
{
    struct roster *roster = malloc(sizeof *roster);
    const bool taken = roster && visitors_load(roster, arcade_paths, &(struct problems){.count = 0}) &&
                       roster_has_name(roster, name, but);
    free(roster);
    return taken;
}
