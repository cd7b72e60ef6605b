/*
 * The life of the player's run: starting, pausing, continuing and ending it. Only the session decides whether
 * a run counts, and tells the profile to keep it. It draws nothing and knows no page. sharing.h has what
 * concerns other processes. Times are microseconds.
 */
#ifndef SESSION_SESSION_H
#define SESSION_SESSION_H

#include "lobby/together.h"
#include "play/rival.h"
#include "profile/bosses.h"
#include "session/record_file.h"

/* What the command line asks of every run. */
struct session_options {
    struct random *random;
    bool has_seed;
    uint64_t seed;
    const struct lobby *lobby;
    struct via *via;        /* the link to another machine, or NULL */
    bool lists_games;       /* solo ones too, for others to watch */
    const char *record;     /* the file of --record, or NULL */
    bool record_first_only; /* and not the last run */
    const int32_t *speed;   /* the setting, which is read whenever play starts or resumes */
};

/* See training.h. */
struct training {
    const char *boss;                    /* the one being fought, or NULL */
    struct meeting meetings[MAX_BOSSES]; /* not yet kept */
    size_t meeting_count;
    uint32_t last_hit;            /* the place in the log of the hit that would end the run */
    struct training_start *start; /* where the run was taken over; or NULL */
    bool is_of_boss;
    bool retries_real_run; /* and not a practice */
};

/* Starts zeroed. Read it freely, and change it only through the functions of this folder. */
struct session {
    struct profile *profile;
    struct session_options options;
    struct play play;
    struct table_id table;
    bool active;  /* the run is being played, or is paused */
    int32_t rank; /* in its table, once it is over; or 0 */
    struct record_file record_file;
    struct rival rival;
    struct run_record unread_best; /* while it has a replay, that is the rival's, and is still to be read */
    struct training training;

    struct together together;
    bool shared; /* with another process, in which case the rest apply */
    int32_t seat;
    bool waiting;       /* for a partner, or for a pause to end */
    int32_t countdowns; /* the listing's, when play last resumed here */
};

/* Reads the profile's files, and recovers the runs of processes that were killed. */
void session_open(struct session *session, struct profile *profile, struct session_options options);
/* Puts the run aside, and waits until all is written. */
void session_close(struct session *session);
void session_free(struct session *session);

/* It is if it has a level, another day, earlier rules, or a ship or a heat that is not yet open. */
bool session_would_be_practice(const struct session *session, const struct mode *mode,
                               const struct setup *setup);

/* Each of these puts aside the run that there was. A setup's seed is chosen here. */
void session_start(struct session *session, const struct mode *mode, struct setup setup, int64_t now);
void session_start_demo(struct session *session, const struct mode *mode, struct setup setup);
/* From the save point that the profile has found. */
void session_start_from_save(struct session *session, int64_t now);
/* Opens an unfinished run, paused at its last tick. False comes with a problem. */
bool session_continue(struct session *session, struct run_record record, int64_t now);
/* Goes on from where a replay has been watched to, as practice. It takes that play's log. */
void session_take_over(struct session *session, struct play *watched, int64_t now);

/* What has come of a tick. */
struct tick_news {
    bool ticked;      /* false if there was none to take */
    bool foreseen;    /* its events go through the joiner's forecast, and are not here */
    bool saved;       /* a save point has reached the disk */
    medal_set medals; /* won for the first time */
    struct events events;
};

/* Once a tick of a run that is not shared, with a command for each player at this keyboard. */
void session_command(struct session *session, const struct command commands[MAX_PLAYERS]);
/* One tick. A run that is then over is kept at once, and is no longer active. */
void session_advance(struct session *session, struct tick_news *out);

/* In a shared run these two ask the host, and sharing_serve tells when it has happened. */
void session_pause(struct session *session);
void session_resume(struct session *session, int64_t now);

/* Both keep the score so far, and leave the lobby. After the first, the run can be continued. */
void session_put_aside(struct session *session);
void session_give_up(struct session *session);
/* Keeps a run that is over again, under a name that a player typed or accepted. False if that is taken. */
bool session_sign(struct session *session, int32_t player, struct name name);

/* Takes the names that an arcade's admin has changed. True if the admin has ruled anything new. */
bool session_follow_rulings(struct session *session);

/* How many of the run's players are at this keyboard. */
static inline int32_t session_players_here(const struct session *session)
{
    return session->shared ? 1 : session->table.players;
}

static inline bool session_is_demo(const struct session *session)
{
    return !session->shared && session->play.seats[0] == SEAT_AUTOPILOT;
}

#endif
