/*
 * What the player keeps, between a play and the files: scores, the save point, replays, medals and settings.
 * A change shows in memory at once, and the write queue writes it; so nothing here waits for the disk in
 * play.
 */
#ifndef PROFILE_PROFILE_H
#define PROFILE_PROFILE_H

#include "play/play.h"
#include "store/career.h"
#include "store/roster.h"
#include "store/runs.h"
#include "store/save.h"
#include "store/write_queue.h"

/* A stretch of a run, from its start or a Continue until it ends or is put aside. It makes one replay. */
struct recording {
    uint64_t replay;
    struct origin origin;
    uint32_t kept_at; /* the place in the log up to which a replay has it */
    bool kept;        /* that replay is this recording's own, and not its origin */
    bool shared;      /* with another process, which may be playing on: so it is never offered to Continue */
    bool outgrown;    /* it is too long for a public arcade to keep, and the player has been told */
    int32_t saved_level, level;
    int32_t best_before;       /* of the table's other runs; 0 if there are none */
    medal_set judged, fresh;   /* the second were not in the career before */
    int32_t bests[MAX_MEDALS]; /* the furthest towards each */
};

/* Starts zeroed. Its owner sets the members down to the date. */
struct profile {
    const struct paths *paths;
    const char *config;
    struct problems *problems;
    bool is_guest; /* the player is a guest: only the tables and their replays outlast the visit */
    const struct paths *arcade_paths; /* of a public arcade, or NULL */
    struct visitor visitor;           /* who came there with a key, and whose `paths` are; or nobody */
    struct name login;
    struct date today;
    int32_t world_day; /* in UTC */

    struct name own_names[MAX_PLAYERS]; /* typed since the program started */
    struct mode_list modes;
    struct write_queue writes;
    struct recording recording;
    const struct mode *save_mode; /* whose save was last looked for */
    bool has_save;
    struct save save;
    atomic_bool save_written;
    struct career career;
    struct scores scores;
    struct runs runs;
};

void profile_open(struct profile *profile, struct mode_list modes);
/* Takes in what other instances have written. */
void profile_refresh(struct profile *profile);
/* Waits for all to be written, trying once more what has failed. */
void profile_close(struct profile *profile);

static inline struct table_id daily_table(size_t mode, int32_t day)
{
    return (struct table_id){mode, DIFFICULTY_NORMAL, 1, day};
}

struct table_id profile_table(const struct profile *profile, const struct run_info *info);
/* The name to offer for a seat. The second's may be empty. */
struct name profile_name(const struct profile *profile, int32_t player);
/* The score to beat, which a run that counts may hold itself. */
int32_t profile_best(const struct profile *profile, const struct play *play);
/* In memory and in the file, if it takes a place in its table; a visitor's needs their name. Returns that, or
 * 0. */
int32_t profile_enter(struct profile *profile, const struct run_record *record);

#endif
