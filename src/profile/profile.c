#include "profile/profile.h"

#include "profile/bosses.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

void profile_init(struct profile *profile, struct identity identity, const struct paths *paths,
                  const char *config, struct mode_list modes, struct problems *problems)
{
    profile->identity = identity;
    profile->common = profile->own = paths;
    profile->config = config ? config : paths->config;
    if (profile_is_visitor(profile)) {
        paths_of_visitor(&profile->visitors_paths, paths, identity.visitor.number);
        profile->own = &profile->visitors_paths;
        profile->config = profile->own->config;
    }
    profile->modes = modes;
    profile->problems = problems;
    scores_open(&profile->scores, paths, modes);
}

struct profile *profile_create(struct identity identity, const struct paths *paths, struct mode_list modes,
                               struct problems *problems)
{
    struct profile *profile = calloc(1, sizeof *profile);
    if (profile)
        profile_init(profile, identity, paths, NULL, modes, problems);
    else
        problems_add(problems, NULL, 0, "there is not enough memory");
    return profile;
}

void profile_set_destination(struct profile *profile, const char *destination)
{
    paths_of_destination(&profile->far_paths, profile->own, destination);
}

void profile_set_clock(struct profile *profile, time_t now)
{
    profile->today = date_from_time(now);
    profile->world_day = day_from_time(now);
}

/* The list also has the replays of the rows that friends have sent. */
static void load_own_runs(struct profile *profile)
{
    struct runs *runs = &profile->runs;
    size_t own = 0;
    runs_load(runs, profile->own->runs, profile->modes, profile->problems);
    for (size_t i = 0; i < runs->count; i++)
        if (!runs->list[i].entry.sent)
            runs->list[own++] = runs->list[i];
    runs->count = own;
}

void profile_refresh(struct profile *profile)
{
    scores_load(&profile->scores, profile->problems);
    if (!profile_persists(profile))
        return;
    career_load(&profile->career, profile->own->career, profile->problems);
    /* While writes wait, the list in memory is ahead of the file. */
    if (!write_queue_has_work(&profile->writes))
        load_own_runs(profile);
}

void profile_refresh_scores(struct profile *profile)
{
    scores_load(&profile->scores, &(struct problems){.count = 0});
}

bool profile_reopen_scores(struct profile *profile)
{
    scores_open(&profile->scores, profile->common, profile->modes);
    return scores_load(&profile->scores, profile->problems) != FILE_REFUSED;
}

void profile_poll(struct profile *profile, int64_t now)
{
    write_queue_poll(&profile->writes, now, profile->problems);
}

int64_t profile_deadline(const struct profile *profile)
{
    return write_queue_deadline(&profile->writes);
}

void profile_flush(struct profile *profile)
{
    write_queue_flush(&profile->writes, profile->problems);
}

void profile_close(struct profile *profile)
{
    write_queue_close(&profile->writes, profile->problems);
    bosses_forget(profile);
}

struct table_id profile_daily_table(const struct profile *profile, size_t mode, int32_t day)
{
    return (struct table_id){mode, DIFFICULTY_NORMAL, 1, day, profile->modes.list[mode]->rules_version};
}

struct table_id profile_table(const struct profile *profile, const struct run_info *info)
{
    const struct setup *setup = &info->setup;
    return (struct table_id){mode_index(profile->modes, info->mode), setup->difficulty, setup->players,
                             setup->daily, setup->rules};
}

bool profile_table_is_open(const struct profile *profile, struct table_id id)
{
    return id.day == 0 || id.day == profile->world_day || days_between(id.day, profile->world_day) == 1;
}

bool profile_gives_row(const struct profile *profile, const struct run_info *info)
{
    return info->slowed_to == 0 && !(run_info_knew_its_seed(info) && profile_is_public(profile));
}

int32_t profile_best(const struct profile *profile, const struct play *play)
{
    const struct score_table *table = scores_table(&profile->scores, profile_table(profile, &play->info));
    const int32_t best = table->count > 0 ? table->entries[0].score : 0;
    return play_counts(play) && profile_gives_row(profile, &play->info)
               ? max_of(best, play_standing(play).score)
               : best;
}

struct score_job {
    const struct paths *paths;
    struct mode_list modes;
    struct table_id table;
    struct score_entry entry;
};

static bool write_score(const char *path, void *payload, struct problems *problems)
{
    const struct score_job *job = payload;
    struct scores *scores = malloc(sizeof *scores);
    if (!scores) {
        problems_add(problems, path, 0, "cannot be written: %s", strerror(errno));
        return false;
    }
    scores_open(scores, job->paths, job->modes);
    const bool written = scores_record(scores, job->table, &job->entry, problems);
    free(scores);
    return written;
}

int32_t profile_enter(struct profile *profile, const struct run_record *record)
{
    struct score_entry entry = record->entry;
    entry.owners[0] = profile->identity.visitor.number;
    if (!moderation_amend(&profile->moderation, &entry))
        return 0;
    scores_load(&profile->scores, profile->problems);
    const struct score_table *table = scores_table(&profile->scores, record->table);
    const int32_t rank = score_table_rank(table, &entry);
    if (rank == 0 || (entry.score <= 0 && score_table_find(table, entry.run) == 0))
        return 0;
    scores_enter(&profile->scores, record->table, &entry);
    struct score_job *job = write_queue_add(&profile->writes, write_score, profile->common->scores, entry.run,
                                            sizeof *job, profile->problems);
    if (job)
        *job = (struct score_job){profile->common, profile->modes, record->table, entry};
    return rank;
}
