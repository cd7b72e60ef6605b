/*
 * What one player keeps, and where: scores, replays, the career, save points and settings. Nothing outside
 * this folder writes them. A change shows in memory at once, and the write queue takes it to the disk, so
 * play never waits for a file. The profile holds five rules:
 *
 *  - A table's row points to a replay that gives exactly that row, and a finished replay never changes
 *    (replay_store.h).
 *  - A file is deleted only on evidence that nothing needs it. A missing, empty or damaged index is no
 *    evidence (history.h).
 *  - A run has one future. Once it has ended or gone on elsewhere, other copies are practice (recording.h).
 *  - Facts are stored, and summaries are derived from them (achievements.h).
 *  - A run in progress is appended to, not rewritten (recording.h).
 */
#ifndef PROFILE_PROFILE_H
#define PROFILE_PROFILE_H

#include "play/replay.h"
#include "store/career.h"
#include "store/moderation.h"
#include "store/roster.h"
#include "store/runs.h"
#include "store/save.h"
#include "store/write_queue.h"

enum profile_kind {
    PROFILE_LOCAL,  /* keeps everything, in the account's own folders */
    PROFILE_GUEST,  /* came to a public arcade with no key: only rows and their replays are kept */
    PROFILE_VISITOR /* came with a key: has rows in the arcade's tables, and the rest in an own folder */
};

/* Who the player is. */
struct identity {
    enum profile_kind kind;
    struct name login;      /* offered until they choose a name */
    struct visitor visitor; /* number 0 for anyone but a visitor */
};

static inline struct identity identity_make(bool is_public, struct name login, struct visitor visitor)
{
    const enum profile_kind in_public = visitor.number != 0 ? PROFILE_VISITOR : PROFILE_GUEST;
    return (struct identity){is_public ? in_public : PROFILE_LOCAL, login, visitor};
}

/* The ships and the heats that are open, with a bit for each. */
struct unlocks {
    uint32_t ships, heats;
};

/* What the profile knows of the run that is being played. */
struct recording {
    bool shared;       /* with another process, so it is never offered to Continue */
    int32_t seat;      /* this player's, if it is */
    uint32_t revision; /* of the run's record, when this process last read or wrote it */
    uint32_t kept_at;  /* the place in the log up to which it has been written */
    bool too_long;     /* for a replay, and the player has been told */
    uint64_t journal;  /* the number of the replay that is being appended to, or 0 */
    struct replay_writer writer;
    int32_t saved_level, level;
    int32_t best_before;       /* of the table's other runs; 0 if there are none */
    medal_set judged, fresh;   /* the second were not in the career before */
    int32_t bests[MAX_MEDALS]; /* the furthest towards each */
    struct unlocks open_before;
    bool found[MAX_FINDS];
    int32_t new_finds;
};

enum { MAX_BOSSES = 16, BOSS_ID_SIZE = 24 };

/* A guest has no folder, so what bosses.h would write there stays in memory. */
struct guests_meeting {
    struct meeting_name {
        char text[2 * BOSS_ID_SIZE];
    } name;
    struct bytes text;
};

/* Too large for a stack or for static data. Read it freely, and change it only through the functions of this
 * folder. */
struct profile {
    struct identity identity;
    const struct paths *common; /* the account's, which has the tables and the replays of their rows */
    const struct paths *own;    /* the same, but for a visitor */
    struct paths visitors_paths;
    struct paths far_paths; /* of the destination of --via; or empty */
    const char *config;
    struct mode_list modes;
    struct problems *problems;
    struct date today;
    int32_t world_day; /* in UTC */

    struct name chosen_names[MAX_PLAYERS]; /* typed or accepted since the program started */
    struct write_queue writes;
    atomic_bool journal_failed, save_written; /* news from the queue's thread */
    atomic_bool outbox_grew;
    uint64_t outbox_latest; /* the run that this process last put there */
    struct recording recording;
    const struct mode *save_mode; /* whose save was last looked for */
    bool has_save;
    struct save save;
    struct guests_meeting guests_meetings[MAX_BOSSES];
    struct career career;
    struct scores scores;
    struct runs runs;
    struct moderation moderation; /* as naming_follow_rulings last read it */
};

/*
 * For a zeroed profile. It touches no file. What the pointers lead to must outlive the profile. `config` is
 * NULL for the usual one.
 */
void profile_init(struct profile *profile, struct identity identity, const struct paths *paths,
                  const char *config, struct mode_list modes, struct problems *problems);
/* The same on the heap, with the usual settings file. Free it. NULL comes with a problem. */
struct profile *profile_create(struct identity identity, const struct paths *paths, struct mode_list modes,
                               struct problems *problems);
/* From now on, runs that end go into the outbox for that machine. */
void profile_set_destination(struct profile *profile, const char *destination);
/* Sets `today` and `world_day`. */
void profile_set_clock(struct profile *profile, time_t now);
/* Reads the files, with whatever other instances have written. */
void profile_refresh(struct profile *profile);
/* Only the tables, and with no complaint: for a page that does so every few seconds. */
void profile_refresh_scores(struct profile *profile);
/* The tables just as the file has them, with none of this process's own entries. False comes with a problem.
 */
bool profile_reopen_scores(struct profile *profile);

/* Gives the queue its turn. Call it by the deadline. Times are microseconds. */
void profile_poll(struct profile *profile, int64_t now);
int64_t profile_deadline(const struct profile *profile);
/* Waits until every write has been tried. */
void profile_flush(struct profile *profile);
/* The same, and then gives up on what still fails. */
void profile_close(struct profile *profile);

/* Whether medals, settings, save points and unfinished runs outlast this process. */
static inline bool profile_persists(const struct profile *profile)
{
    return profile->identity.kind != PROFILE_GUEST;
}

static inline bool profile_is_public(const struct profile *profile)
{
    return profile->identity.kind != PROFILE_LOCAL;
}

static inline bool profile_is_visitor(const struct profile *profile)
{
    return profile->identity.kind == PROFILE_VISITOR;
}

/* Under the newest rules of mode number `mode`. */
struct table_id profile_daily_table(const struct profile *profile, size_t mode, int32_t day);
struct table_id profile_table(const struct profile *profile, const struct run_info *info);
/* A daily run counts on its day and on the next, so that one begun before midnight can be finished. */
bool profile_table_is_open(const struct profile *profile, struct table_id id);
/* Whether a run that counts may also take a row. A slowed one may not, nor one that races in an arcade. */
bool profile_gives_row(const struct profile *profile, const struct run_info *info);
/* The score to beat, which a run that counts may hold itself. */
int32_t profile_best(const struct profile *profile, const struct play *play);
/* Puts it in its table, if it takes a place there. Returns that place, or 0. */
int32_t profile_enter(struct profile *profile, const struct run_record *record);

#endif
