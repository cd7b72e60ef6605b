#include "keep/records.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

void records_open(struct records *records, struct mode_list modes)
{
    records->modes = modes;
    scores_init(&records->scores, records->paths->scores, modes);
    records_refresh(records);
}

void records_refresh(struct records *records)
{
    scores_load(&records->scores, records->problems);
    if (records->shared_host)
        return;
    career_load(&records->career, records->paths->career, records->problems);
    if (!scribe_has_work(&records->scribe))
        runs_load(&records->runs, records->paths->runs, records->modes, records->problems);
}

void records_close(struct records *records)
{
    scribe_close(&records->scribe, records->problems);
}

struct table_id records_table(const struct records *records, const struct ticket *ticket)
{
    size_t mode = 0;
    while (mode + 1 < records->modes.count && records->modes.list[mode] != ticket->mode)
        mode++;
    return (struct table_id){mode, ticket->setup.difficulty, ticket->setup.players, ticket->setup.daily};
}

/* On a shared host the last name in the file is a stranger's. */
struct name records_name(const struct records *records, int32_t player)
{
    const struct name *own = &records->own_names[player];
    if (player == 0 && records->visitor.number != 0)
        return records->visitor.name;
    const struct name *last = records->shared_host ? own : &records->scores.last_name;
    return player > 0 ? *own : last->text[0] != '\0' ? *last : records->login;
}

int32_t records_best(const struct records *records, const struct play *play)
{
    const struct score_table *table = scores_table(&records->scores, records_table(records, &play->ticket));
    const int32_t best = table->count > 0 ? table->entries[0].score : 0;
    return play_keeps(play, KEEP_SCORE) ? max_of(best, play_standing(play).score) : best;
}

struct score_job {
    const char *path;
    struct mode_list modes;
    struct run_note note;
};

static bool write_score(void *payload, struct problems *problems)
{
    const struct score_job *job = payload;
    struct scores *scores = malloc(sizeof *scores);
    if (!scores) {
        problems_add(problems, job->path, 0, "cannot be written: %s", strerror(errno));
        return false;
    }
    scores_init(scores, job->path, job->modes);
    const bool written = scores_record(scores, job->note.table, &job->note.entry, problems);
    free(scores);
    return written;
}

static int32_t enter(struct records *records, const struct run_note *note)
{
    scores_load(&records->scores, records->problems);
    const int32_t rank = score_table_rank(scores_table(&records->scores, note->table), &note->entry);
    if (note->entry.score <= 0 || rank == 0)
        return 0;
    scores_enter(&records->scores, note->table, &note->entry);
    struct score_job *job =
        scribe_add(&records->scribe, write_score, note->entry.run, sizeof *job, records->problems);
    if (job)
        *job = (struct score_job){records->paths->scores, records->modes, *note};
    return rank;
}

int32_t records_enter(struct records *records, const struct run_note *note)
{
    const char *name = records->visitor.name.text;
    struct run_note owned = *note;
    owned.entry.owners[0] = records->visitor.number;
    /* One who took an empty seat leaves the score to the pair that made it. */
    const bool took_part =
        strcmp(note->entry.name.text, name) == 0 || strcmp(note->entry.partner.text, name) == 0;
    return records->visitor.number == 0 || took_part ? enter(records, &owned) : 0;
}
