#include "arcade/admin_parts.h"

#include "play/replay.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* It keeps its number, so its row still leads to it. One that cannot be read shows no name either. */
static bool rename_in_replay(const struct admin *admin, const char *path, const struct score_entry *entry)
{
    struct play *play = calloc(1, sizeof *play);
    struct bytes text = {NULL, 0};
    if (play && replay_load(play, path, admin->modes, REPLAY_WHOLE, &(struct problem){""})) {
        play->info.names[0] = entry->name;
        play->info.names[1] = entry->partner;
        text.data = replay_print(play, &text.size, &(struct problem){""});
    }
    const bool written = text.size == 0 || file_replace(path, text, admin->problems);
    free(text.data);
    if (play)
        play_free(play);
    free(play);
    return written;
}

static bool mend_replay(const struct admin *admin, struct table_id table, const struct score_entry *entry)
{
    const struct replay_path path =
        paths_replay(admin->paths, admin->modes.list[table.mode]->id, entry->replay);
    struct score_entry amended = *entry;
    if (moderation_amend(&admin->moderation, &amended))
        return strcmp(entry_names(entry).text, entry_names(&amended).text) == 0 ||
               rename_in_replay(admin, path.text, &amended);
    if (unlink(path.text) == 0 || errno == ENOENT)
        return true;
    problems_add(admin->problems, path.text, 0, "cannot be deleted: %s", strerror(errno));
    return false;
}

/* This takes time, so it holds no lock. A row's replay is usually in the list too, but the list may be lost.
 */
static bool mend_replays(struct admin *admin)
{
    const struct scores *scores = &admin->scores;
    bool mended = runs_load(&admin->runs, admin->paths->runs, admin->modes, admin->problems);
    for (size_t i = 0; i < admin->runs.count; i++)
        mended &= mend_replay(admin, admin->runs.list[i].table, &admin->runs.list[i].entry);
    for (const struct score_table *table = scores->tables; table < scores->tables + scores->count; table++)
        for (size_t i = 0; i < table->count; i++)
            mended &= mend_replay(admin, table->id, &table->entries[i]);
    return mended;
}

static bool mend_list(struct admin *admin)
{
    struct runs *runs = &admin->runs;
    struct update update;
    if (!update_begin(&update, admin->paths->runs, admin->problems) ||
        !runs_parse(runs, update.old, admin->paths->runs, admin->modes, admin->problems))
        return update_end(&update, UPDATE_FAILED);
    size_t kept = 0;
    for (size_t i = 0; i < runs->count; i++)
        if (moderation_amend(&admin->moderation, &runs->list[i].entry))
            runs->list[kept++] = runs->list[i];
    runs->count = kept;
    const bool printed =
        runs_format(runs, update.old, admin->modes, update.out) || update_fail(&update, strerror(ENOMEM));
    return update_end(&update, printed ? UPDATE_REPLACE : UPDATE_FAILED);
}

bool admin_sweep(struct admin *admin)
{
    return mend_replays(admin) && mend_list(admin) && scores_rewrite(&admin->scores, admin->problems);
}
