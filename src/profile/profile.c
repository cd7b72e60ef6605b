#include "profile/profile.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

void profile_open(struct profile *profile, struct mode_list modes)
{
    profile->modes = modes;
    scores_init(&profile->scores, profile->paths->scores, modes);
    profile_refresh(profile);
}

void profile_refresh(struct profile *profile)
{
    scores_load(&profile->scores, profile->problems);
    if (profile->is_guest)
        return;
    career_load(&profile->career, profile->paths->career, profile->problems);
    if (!write_queue_has_work(&profile->writes))
        runs_load(&profile->runs, profile->paths->runs, profile->modes, profile->problems);
}

void profile_close(struct profile *profile)
{
    write_queue_close(&profile->writes, profile->problems);
}

struct table_id profile_table(const struct profile *profile, const struct run_info *info)
{
    size_t mode = 0;
    while (mode + 1 < profile->modes.count && profile->modes.list[mode] != info->mode)
        mode++;
    return (struct table_id){mode, info->setup.difficulty, info->setup.players, info->setup.daily};
}

/* On a shared host the last name in the file is a stranger's. */
struct name profile_name(const struct profile *profile, int32_t player)
{
    const struct name *own = &profile->own_names[player];
    if (player == 0 && profile->visitor.number != 0)
        return profile->visitor.name;
    const struct name *last = profile->is_guest ? own : &profile->scores.last_name;
    return player > 0 ? *own : last->text[0] != '\0' ? *last : profile->login;
}

int32_t profile_best(const struct profile *profile, const struct play *play)
{
    const struct score_table *table = scores_table(&profile->scores, profile_table(profile, &play->info));
    const int32_t best = table->count > 0 ? table->entries[0].score : 0;
    return play_keeps(play, KEEP_SCORE) ? max_of(best, play_standing(play).score) : best;
}

struct score_job {
    const char *path;
    struct mode_list modes;
    struct run_record record;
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
    const bool written = scores_record(scores, job->record.table, &job->record.entry, problems);
    free(scores);
    return written;
}

static int32_t enter(struct profile *profile, const struct run_record *record)
{
    scores_load(&profile->scores, profile->problems);
    const int32_t rank = score_table_rank(scores_table(&profile->scores, record->table), &record->entry);
    if (record->entry.score <= 0 || rank == 0)
        return 0;
    scores_enter(&profile->scores, record->table, &record->entry);
    struct score_job *job =
        write_queue_add(&profile->writes, write_score, record->entry.run, sizeof *job, profile->problems);
    if (job)
        *job = (struct score_job){profile->paths->scores, profile->modes, *record};
    return rank;
}

int32_t profile_enter(struct profile *profile, const struct run_record *record)
{
    const char *name = profile->visitor.name.text;
    struct run_record owned = *record;
    owned.entry.owners[0] = profile->visitor.number;
    /* One who took an empty seat leaves the score to the pair that made it. */
    const bool took_part =
        strcmp(record->entry.name.text, name) == 0 || strcmp(record->entry.partner.text, name) == 0;
    return profile->visitor.number == 0 || took_part ? enter(profile, &owned) : 0;
}
