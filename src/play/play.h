/*
 * The one owner of a run: its seats, its log, its tally and medals, and what of it may be kept. Games, demos,
 * previews, --headless and replays are all this, on different terms. It knows no canvas, terminal or clock.
 *
 *     seats: a player | the autopilot | the log  →  play_advance  →  run, events, log
 */
#ifndef PLAY_PLAY_H
#define PLAY_PLAY_H

#include "play/log.h"
#include "play/medals.h"
#include "play/run_info.h"

/* What the owner allows. Zeroed, nothing is kept or logged. */
struct terms {
    bool counts; /* its score, medals, save points and replay may be kept */
    bool logged;
};

/* A player is whoever calls play_command: keys, a script or another process. */
enum seat { SEAT_PLAYER, SEAT_AUTOPILOT };

/* How far a run has got. */
struct standing {
    int32_t score, level;
    uint32_t ticks;
    enum phase phase;
};

static inline struct standing standing_of(const struct game *game)
{
    return (struct standing){game->score, game->level, game->tick, game->phase};
}

/* Enough for hours of any game. Later stages have none. */
enum { MAX_SPLITS = 400 };

/* Where a run stood at the end of a stage. */
struct split {
    int32_t score;
    uint32_t ticks;
    int32_t level;
    const char *name; /* of the stage; NULL if it is the whole level */
};

/* Why a log cannot be followed any further. */
enum fault { FAULT_NONE, FAULT_CHECK, FAULT_PAST_THE_END, FAULT_NO_SAVE_POINT };

/* All that a tick changes, besides the run. A plain value. */
struct progress {
    uint32_t at;    /* ticks taken, over every segment: the place in the log */
    size_t markers; /* those of the log that have been dealt with */
    struct tally tally;
    medal_set medals;        /* none for practice, and no more once it is aided */
    uint32_t autopilots;     /* a bit for each seat that it had at the last tick */
    bool aided;              /* the autopilot has had a seat */
    struct standing unaided; /* as it was until then */
    int32_t continues;       /* from a save point */
    int32_t stages;          /* the last that it has finished, from 1 */
    enum fault fault;
};

/* Starts zeroed. Read it freely. Its owner may change `info` and `terms`; the rest only by the functions. */
struct play {
    struct run_info info;
    struct terms terms;
    bool following; /* every seat is played from the log */
    enum seat seats[MAX_PLAYERS];
    struct command commands[MAX_PLAYERS]; /* the players' latest */
    struct run run;
    struct progress progress;
    struct log log;
    struct split splits[MAX_SPLITS]; /* see play_split */
};

/* A new run, in place of any other, with a player in every seat. */
void play_start(struct play *play, const struct run_info *info, struct terms terms);
/* The same, but played from `log`, which it takes over. Add to `play->log` to have it go further. */
void play_follow(struct play *play, const struct run_info *info, struct log *log);
/* Back to the first tick, to follow its own log. */
void play_rewind(struct play *play);
/* Stops following: the rest of the log is dropped, and players go on from this tick. */
void play_take_over(struct play *play, struct terms terms);
/* A new segment of the same run and log, from its last save point. False if there is none, or it is won. */
bool play_continue(struct play *play, uint64_t seed);
/* Logs a run whose terms would not, unless its first tick has gone by. */
void play_insist_on_log(struct play *play);
void play_free(struct play *play);
/* For one on the heap, which is freed too. It may be NULL. */
void play_destroy(struct play *play);

void play_seat(struct play *play, int32_t player, enum seat seat);
void play_seat_all(struct play *play, enum seat seat);
/* Whoever gives a command, the rules get only what a player could have given and a replay can spell. */
struct command play_legal_command(const struct play *play, int32_t player, struct command command);
/* Holds until the player's next. An aim is rounded to whole units, as a replay spells it. */
void play_command(struct play *play, int32_t player, struct command command);

/* One tick. False, with no events, if the game is over, or the log that it follows has run out or is at
 * fault. */
bool play_advance(struct play *play, struct events *events);

/* Whether the terms let it be kept, and it is not practice. */
bool play_counts(const struct play *play);
/* Makes `out`, which starts zeroed, the same run as it was before the autopilot first took a seat. */
void play_copy_unaided(struct play *out, const struct play *play);
/* NULL unless the run has played that stage to its end. */
const struct split *play_split(const struct play *play, int32_t stage);
/* Where the players got by themselves, which is what a score table takes. */
struct standing play_standing(const struct play *play);
/* A report is too large for the stack of a small system, so this one serves all. It lasts until the next
 * call. */
const struct report *play_report(const struct run *run);
/* Of the state, for check values. The same game gives the same one in every release. */
uint32_t play_digest(const struct play *play);

#endif
