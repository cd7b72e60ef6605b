/* How a game is started, and the part of its state that every mode has. */
#ifndef SIM_GAME_H
#define SIM_GAME_H

#include "base/random.h"
#include "sim/command.h"
#include "sim/event.h"

enum difficulty {
    DIFFICULTY_EASY,
    DIFFICULTY_NORMAL,
    DIFFICULTY_HARD,
    DIFFICULTY_SURVIVAL,
    DIFFICULTY_COUNT
};

enum phase {
    PHASE_PLAYING,
    PHASE_DYING, /* play is frozen for the player's explosion */
    PHASE_WON,
    PHASE_LOST
};

enum { MAX_SAVE_FIELDS = 4, MAX_SCORE = 999999999 };

/* A save point. `values` follow the mode's save fields. */
struct checkpoint {
    int32_t level; /* 0: none */
    int32_t score;
    uint32_t ticks_played;
    int32_t values[MAX_SAVE_FIELDS];
};

struct setup {
    uint64_t seed;
    enum difficulty difficulty;
    int32_t players;
    int32_t level;              /* from 1 */
    int32_t rules;              /* the version of the mode's rules; 0 for the newest */
    int32_t daily;              /* the day of a daily run, as YYYYMMDD; otherwise 0 */
    int32_t ships[MAX_PLAYERS]; /* among the mode's variants */
    int32_t heat;               /* likewise. With the difficulty, see run_start */
    struct checkpoint resume;   /* when it has a level, the game goes on from there */
};

/*
 * Set only in a copy of a shared game that is played ahead, on a guess at the partner's commands. A wrong
 * guess must bring nothing back from the dead. So in that copy no ship is hurt, no boss dies, nobody chooses,
 * and an enemy that is killed stays in sight (see actor_kill). The guessed player hits and catches nothing.
 */
struct guess {
    bool on;
    int32_t player;
    uint32_t last_sure_id; /* of what was born before the guessing began */
};

/* The first member of every mode's state. The engine fills it in before `start`, and counts the ticks. */
struct game {
    struct random random;
    struct random
        cosmetic;  /* for what is only seen or heard, which can then change without changing a game */
    int32_t rules; /* their version, from 1, by which the mode picks its tuning */
    int32_t daily; /* as in the setup */
    enum difficulty difficulty;
    int32_t players;
    int32_t ships[MAX_PLAYERS], heat; /* as settled by run_start */
    enum phase phase;
    uint32_t tick; /* time played, a resumed run's earlier part included */
    int32_t level;
    int32_t score;
    uint32_t last_id;
    int32_t dying_ticks; /* since game_freeze */
    /* Where a continued game starts. The engine saves it whenever the rules raise its level. */
    struct checkpoint checkpoint;
    struct guess guess;
};

static inline bool game_guesses(const struct game *game, int32_t player)
{
    return game->guess.on && game->guess.player == player;
}

static inline bool game_guesses_shot(const struct game *game, int32_t player, uint32_t id)
{
    return game_guesses(game, player) && id > game->guess.last_sure_id;
}

static inline bool game_is_over(const struct game *game)
{
    return game->phase == PHASE_WON || game->phase == PHASE_LOST;
}

/* Freezes play for the player's explosion. The rules end that, by the count in `dying_ticks`. */
static inline void game_freeze(struct game *game, struct events *events, int32_t kind, struct vec at)
{
    game->phase = PHASE_DYING;
    game->dying_ticks = 0;
    events_add(events, kind, at);
}

/* A random point of the box, for an explosion or the like: it draws on the cosmetic generator. */
struct vec game_scatter(struct game *game, struct box box);

/* Adds to the score, or takes from it, and reports the event that earned it. */
static inline void game_award(struct game *game, struct events *events, int32_t kind, struct vec at,
                              int32_t points)
{
    game->score = clamp(game->score + points, -MAX_SCORE, MAX_SCORE);
    events_add_points(events, kind, at, points);
}

const char *difficulty_name(enum difficulty difficulty);
const char *phase_name(enum phase phase);

#endif
