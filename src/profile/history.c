#include "profile/history.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

const struct run_record *history_find(const struct runs *runs, uint64_t run)
{
    for (const struct run_record *record = runs->list; record < runs->list + runs->count; record++)
        if (record->entry.run == run && record->entry.outcome != OUTCOME_CONTINUED)
            return record;
    return NULL;
}

void history_put(struct runs *runs, struct run_record record)
{
    const struct run_record *current = history_find(runs, record.entry.run);
    const bool outdated = current && current->revision > record.revision;
    if (outdated && current->entry.replay == record.entry.replay)
        return;
    if (outdated)
        record.entry.outcome = OUTCOME_CONTINUED;

    size_t replaced = runs->count;
    for (size_t i = 0; i < runs->count; i++) {
        struct run_record *other = &runs->list[i];
        if (other->entry.run != record.entry.run)
            continue;
        if (other->entry.replay == record.entry.replay) {
            replaced = i;
            record.ranked_in = other->ranked_in;
        } else if (!outdated) {
            other->entry.outcome = OUTCOME_CONTINUED;
        }
    }
    /* A full list forgets its oldest record, whose replay then stays for good. */
    if (replaced == MAX_RUNS)
        replaced--;
    else if (replaced == runs->count)
        runs->count++;
    memmove(runs->list + 1, runs->list, replaced * sizeof record);
    runs->list[0] = record;
}

/* The list, while it is decided which of its records are needed. Too large for a stack. */
struct review {
    const struct paths *paths;
    struct mode_list modes;
    struct runs runs;
    struct scores scores;
    bool needed[MAX_RUNS];
};

static struct replay_path path_of(const struct review *review, const struct run_record *record)
{
    return paths_replay(review->paths, review->modes.list[record->table.mode]->id, record->entry.replay);
}

/* How many newer runs of the same game are unfinished. Its daily runs are counted apart. */
static size_t unfinished_before(const struct runs *runs, const struct run_record *record)
{
    size_t count = 0;
    for (const struct run_record *other = runs->list; other < record; other++)
        count += history_is_unfinished(other) && other->table.mode == record->table.mode &&
                 (other->table.day != 0) == (record->table.day != 0);
    return count;
}

/* A game's newest replay is kept for its save point, since only the replay says if the run was slowed or
 * raced. */
static bool may_have_save_point(const struct review *review, const struct run_record *record)
{
    for (const struct run_record *newer = review->runs.list; newer < record; newer++)
        if (newer->table.mode == record->table.mode)
            return false;
    return mode_has_saves(review->modes.list[record->table.mode]);
}

static void need_recent_and_unfinished(struct review *review)
{
    size_t recent = 0;
    for (size_t i = 0; i < review->runs.count; i++) {
        const struct run_record *record = &review->runs.list[i];
        const bool is_recent =
            record->entry.outcome != OUTCOME_CONTINUED && !record->entry.sent && recent++ < RECENT_RUNS;
        review->needed[i] =
            is_recent || may_have_save_point(review, record) ||
            (history_is_unfinished(record) && unfinished_before(&review->runs, record) < UNFINISHED_RUNS);
    }
}

static bool is_on_a_row(const struct scores *scores, const struct run_record *record)
{
    const struct score_table *table = scores_table(scores, record->table);
    const int32_t place = score_table_find(table, record->entry.run);
    return place > 0 && table->entries[place - 1].replay == record->entry.replay;
}

/* A replay is unneeded only if the same scores file that gave it a row no longer has that row. */
static void need_ranked(struct review *review, struct problems *problems)
{
    struct scores *scores = &review->scores;
    scores_init(scores, review->paths->scores, review->modes);
    const bool unreadable = scores_load(scores, problems) == FILE_REFUSED;
    for (size_t i = 0; i < review->runs.count; i++) {
        struct run_record *record = &review->runs.list[i];
        const bool ranked = is_on_a_row(scores, record);
        if (ranked && record->ranked_in == 0)
            record->ranked_in = scores->id;
        const bool ranked_elsewhere = record->ranked_in != 0 && record->ranked_in != scores->id;
        review->needed[i] |= unreadable || ranked || ranked_elsewhere;
    }
}

enum priority { PRIORITY_ALWAYS, PRIORITY_UNFINISHED, PRIORITY_REST, PRIORITY_COUNT };

/* The newest run always stays, and so does the one that each Continue offers. */
static enum priority priority_of(const struct runs *runs, const struct run_record *record)
{
    if (record == runs->list || (history_is_unfinished(record) && unfinished_before(runs, record) == 0))
        return PRIORITY_ALWAYS;
    return history_is_unfinished(record) ? PRIORITY_UNFINISHED : PRIORITY_REST;
}

static void limit_size(struct review *review)
{
    off_t room = VISITORS_REPLAY_BYTES;
    for (enum priority priority = 0; priority < PRIORITY_COUNT; priority++) {
        for (size_t i = 0; i < review->runs.count; i++) {
            const struct run_record *record = &review->runs.list[i];
            struct stat status;
            if (!review->needed[i] || priority_of(&review->runs, record) != priority ||
                stat(path_of(review, record).text, &status) != 0)
                continue;
            review->needed[i] = priority == PRIORITY_ALWAYS || status.st_size <= room;
            room -= review->needed[i] ? status.st_size : 0;
        }
    }
}

/* Shortens the list, leaving the records that it drops just past its end. */
static void drop_unneeded(struct review *review)
{
    struct runs *runs = &review->runs;
    size_t kept = 0;
    for (size_t i = 0; i < runs->count; i++) {
        if (!review->needed[i])
            continue;
        const struct run_record record = runs->list[i];
        runs->list[i] = runs->list[kept];
        runs->list[kept++] = record;
    }
    runs->count = kept;
}

static bool update_list(struct review *review, const struct run_record *record, enum retention retention,
                        struct problems *problems)
{
    struct runs *runs = &review->runs;
    const char *path = review->paths->runs;
    struct update update;
    if (!update_begin(&update, path, problems) ||
        !runs_parse(runs, update.old, path, review->modes, problems))
        return update_end(&update, UPDATE_FAILED);
    history_put(runs, *record);
    need_recent_and_unfinished(review);
    if (retention == RETAIN_RANKED)
        need_ranked(review, problems);
    else
        limit_size(review);
    const size_t listed = runs->count;
    drop_unneeded(review);

    const bool printed =
        runs_format(runs, update.old, review->modes, update.out) || update_fail(&update, strerror(ENOMEM));
    if (!update_end(&update, printed ? UPDATE_REPLACE : UPDATE_FAILED))
        return false;
    for (size_t i = runs->count; i < listed; i++)
        unlink(path_of(review, &runs->list[i]).text);
    return true;
}

bool history_record(const struct paths *paths, struct mode_list modes, const struct run_record *record,
                    enum retention retention, struct problems *problems)
{
    struct review *review = malloc(sizeof *review);
    if (!review) {
        problems_add(problems, paths->runs, 0, "cannot be written: %s", strerror(errno));
        return false;
    }
    review->paths = paths;
    review->modes = modes;
    const bool written = update_list(review, record, retention, problems);
    free(review);
    return written;
}
