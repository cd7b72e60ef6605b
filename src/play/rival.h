/*
 * The run that a player races: a replay, or only a result. A replay's splits take a while to work out, so
 * that is done a little at a time, by rival_work.
 */
#ifndef PLAY_RIVAL_H
#define PLAY_RIVAL_H

#include "play/challenge.h"

/* Starts zeroed, as no rival. Read it freely. Its owner may change `name` and `is_own_best`. */
struct rival {
    bool exists;
    bool is_own_best;
    struct name name;           /* may be empty */
    struct challenge challenge; /* its setup and its result */
    struct play *play;          /* its replay, as far as that has been followed; NULL if it has none */
    struct rival_text *text;    /* NULL once there is no work left */
};

/* Each of these takes the place of any rival that there was. */
void rival_set(struct rival *rival, const struct challenge *challenge);
/* From a run that has been played or followed to its end, so there is no work left. */
void rival_copy_play(struct rival *rival, const struct play *play);
/* Reads a replay's text, but does not play it yet. False comes with a cause that does not name the file. */
bool rival_load(struct rival *rival, const char *path, struct mode_list modes, struct problem *why);
/* Moves one, and leaves no rival behind. */
void rival_move(struct rival *to, struct rival *from);
void rival_free(struct rival *rival);

/* Gives its replay to a rival that has only a result. Nothing of it is parsed yet. False sets errno. */
bool rival_attach(struct rival *rival, const char *path, struct mode_list modes);

static inline bool rival_has_work(const struct rival *rival)
{
    return rival->text != NULL;
}

/* Works for about as long as so many ticks take. A false replay is dropped: that returns false, with a cause.
 */
bool rival_work(struct rival *rival, int32_t ticks, struct problem *why);
/* The same, to the end. */
bool rival_finish(struct rival *rival, struct problem *why);

/* The setup with which to race it. Its level is 0, unless it starts later on and so is practice. */
struct setup rival_setup(const struct rival *rival);
/* Of a run that races it. Under earlier rules, that is practice too. */
struct run_info rival_run_info(const struct rival *rival);

#endif
