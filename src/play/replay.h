/*
 * A run as text: a header, then its log as lines of commands, with a check value once a second.
 * megamania-protocol(7) gives the format.
 */
#ifndef PLAY_REPLAY_H
#define PLAY_REPLAY_H

#include "play/play.h"
#include "util/output.h"

#include <stdio.h>

enum { REPLAY_VERSION = 1, MAX_REPLAY_MIB = 16, MAX_REPLAY_SIZE = MAX_REPLAY_MIB * 1024 * 1024 };

/*
 * The whole run up to the tick that it is at, over or not, without playing it again.
 * False, with the cause, if it is too long for a replay; errors of `out` are the caller's.
 */
bool replay_write(const struct play *play, FILE *out, struct problem *why);
/* The same as a text to be freed; or NULL, with the cause and a size of 0. */
char *replay_print(const struct play *play, size_t *size, struct problem *why);
/* The same, to a file that the user named, by the rules of util/output.h. */
bool replay_save(const struct play *play, const char *path, struct problem *why);
extern const struct output_kind replay_file_kind;

/* How much of a run has been written. Starts zeroed. */
struct replay_writer {
    uint64_t seal;
    uint32_t at;
    size_t markers, size;
    bool checked; /* the last line was a check */
};

/*
 * For a run that goes on: the header the first time, then what has happened since the last call, ending on a
 * check value. The pieces, joined, have no result and no end, so only REPLAY_SALVAGE reads them.
 */
void replay_append(struct replay_writer *writer, const struct play *play, FILE *out);

/* A place in a run's log. */
struct bookmark {
    uint32_t at, digest;
    size_t markers;
};

static inline struct bookmark bookmark_here(const struct play *play)
{
    return (struct bookmark){play->progress.at, play_digest(play), play->progress.markers};
}

/* As one replay_append would have written the run when it was there. */
void replay_write_until(const struct play *play, struct bookmark until, FILE *out);

enum replay_reading {
    REPLAY_WHOLE,  /* all of it must be there, and true */
    REPLAY_SALVAGE /* as far as its last good check value */
};

/*
 * Reads a replay and plays it through. True leaves `play` following, at the last tick: play_take_over goes on
 * from there, and play_rewind starts again. False comes with the cause, which names a line; errno is then 0
 * if the replay is at fault, and otherwise the system's error. Either way `play`, which starts zeroed, needs
 * play_free.
 */
bool replay_read(struct play *play, const char *text, size_t size, struct mode_list modes,
                 enum replay_reading reading, struct problem *why);
/* The same from a file. The cause does not name it. */
bool replay_load(struct play *play, const char *path, struct mode_list modes, enum replay_reading reading,
                 struct problem *why);

#endif
