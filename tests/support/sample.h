/* Many games by one kind of player, a seed each, and their figures. */
#ifndef SUPPORT_SAMPLE_H
#define SUPPORT_SAMPLE_H

#include "support/novice.h"

enum player_kind {
    PLAYER_NOVICE, /* with true releases */
    PLAYER_HOLDER,
    PLAYER_TAPPER,
    PLAYER_HAMMERER,
    PLAYER_LAGGED,  /* a holder behind 100 ms */
    PLAYER_SKILLED, /* support/player_model.h, with true releases */
    PLAYER_AUTOPILOT,
    /* Blind play, always firing. */
    PLAYER_STANDING,
    PLAYER_TOP_LEFT,
    PLAYER_BOTTOM_LEFT,
    PLAYER_TOP_RIGHT, /* which on platforms is to hold right and jump */
    PLAYER_BOTTOM_RIGHT,
    PLAYER_SWEEPING, /* from edge to edge */
    PLAYER_KINDS,
    FIRST_BLIND_PLAYER = PLAYER_STANDING
};

/* A game that lasts longer than this counts as it stands. */
enum { LONGEST_SAMPLED_GAME = SECONDS(20 * 60), MAX_SAMPLE = 1000 };

struct figures {
    int32_t list[MAX_SAMPLE];
    int32_t count;
};

struct sample {
    struct figures scores, levels, seconds, winning_seconds;
};

const char *player_kind_name(enum player_kind kind);
/* For a kind before PLAYER_SKILLED. */
struct novice_options novice_of_kind(enum player_kind kind, uint64_t seed);
/* Plays a started run until it is over, or `ticks` have gone by. */
void player_kind_play(enum player_kind kind, struct run *run, uint64_t seed, int32_t ticks);

/* `count` games, with seeds from the setup's upwards. */
void sample_take(struct sample *sample, const struct mode *mode, struct setup setup, enum player_kind kind,
                 int32_t count);
void sample_add(struct sample *sample, const struct game *game);

static inline int32_t sample_wins(const struct sample *sample)
{
    return sample->winning_seconds.count;
}

/* Kept in order. */
void figures_add(struct figures *figures, int32_t value);
/* The value that so many percent lie below; 0 if there are none. */
int32_t figures_percentile(const struct figures *figures, int32_t percent);

static inline int32_t figures_median(const struct figures *figures)
{
    return figures_percentile(figures, 50);
}

#endif
