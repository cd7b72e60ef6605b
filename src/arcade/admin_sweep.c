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
    play_destroy(play);
    return written;
}

/* A folder with a list of runs and their replays. */
struct run_folder {
    const struct paths *paths;
    bool is_visitors;
};

/* False if the run goes. A visitor keeps their own copy of a solo run, which names nobody else. */
static bool amend(const struct admin *admin, struct run_folder folder, struct run_record *record)
{
    return moderation_amend(&admin->moderation, &record->entry) ||
           (folder.is_visitors && record->table.players == 1);
}

/* Sets `changed` if the record is not as the rulings would have it. */
static bool mend_replay(const struct admin *admin, struct run_folder folder, struct run_record record,
                        bool *changed)
{
    const struct replay_path path =
        paths_replay(folder.paths, admin->modes.list[record.table.mode]->id, record.entry.replay);
    const struct entry_text names = entry_names(&record.entry);
    const bool stays = amend(admin, folder, &record);
    if (stays && strcmp(names.text, entry_names(&record.entry).text) == 0)
        return true;
    *changed = true;
    if (stays)
        return rename_in_replay(admin, path.text, &record.entry);
    if (unlink(path.text) == 0 || errno == ENOENT)
        return true;
    problems_add(admin->problems, path.text, 0, "cannot be deleted: %s", strerror(errno));
    return false;
}

static bool mend_list(struct admin *admin, struct run_folder folder)
{
    struct runs *runs = &admin->runs;
    struct update update;
    if (!update_begin(&update, folder.paths->runs, admin->problems) ||
        !runs_parse(runs, update.old, folder.paths->runs, admin->modes, admin->problems))
        return update_end(&update, UPDATE_FAILED);
    size_t kept = 0;
    for (size_t i = 0; i < runs->count; i++)
        if (amend(admin, folder, &runs->list[i]))
            runs->list[kept++] = runs->list[i];
    runs->count = kept;
    const bool printed =
        runs_format(runs, update.old, admin->modes, update.out) || update_fail(&update, strerror(ENOMEM));
    return update_end(&update, printed ? UPDATE_REPLACE : UPDATE_FAILED);
}

/* The replays take time, so they are mended without the list's lock. */
static void mend_folder(struct admin *admin, struct run_folder folder)
{
    bool changed = false;
    bool mended = runs_load(&admin->runs, folder.paths->runs, admin->modes, admin->problems);
    for (size_t i = 0; i < admin->runs.count; i++)
        mended &= mend_replay(admin, folder, admin->runs.list[i], &changed);
    if (mended && changed)
        mend_list(admin, folder);
}

/* What fails in one place holds up no other. */
bool admin_sweep(struct admin *admin)
{
    static struct paths visitors_paths;
    const struct scores *scores = &admin->scores;
    const struct run_folder common = {admin->paths, false};
    /* A row's replay is usually in the list too, but the list may have been lost. */
    for (const struct score_table *table = scores->tables; table < scores->tables + scores->count; table++)
        for (size_t i = 0; i < table->count; i++)
            mend_replay(admin, common, (struct run_record){.table = table->id, .entry = table->entries[i]},
                        &(bool){false});
    scores_rewrite(&admin->scores, admin->problems);
    mend_folder(admin, common);
    for (size_t i = 0; i < admin->roster.count; i++) {
        paths_of_visitor(&visitors_paths, admin->paths, admin->roster.list[i].number);
        mend_folder(admin, (struct run_folder){&visitors_paths, true});
    }
    return admin->problems->count == 0;
}
