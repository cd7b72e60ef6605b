/* --record: the run played last, or a demo's first, in a file that the user named. */
#ifndef SESSION_RECORD_FILE_H
#define SESSION_RECORD_FILE_H

#include "play/replay.h"

/* Starts zeroed, and does nothing without a path. */
struct record_file {
    const char *path;
    bool first_only;
    bool behind; /* the run has moved since it was written */
    bool written, failed;
    uint64_t run; /* the id of the one written, */
    uint32_t at;  /* and how far it had got */
};

/* Before each tick of the session's run. */
void record_file_watch(struct record_file *record_file, struct play *play);
/* Whenever play stops, and so before another run can take its place. */
void record_file_catch_up(struct record_file *record_file, const struct play *play,
                          struct problems *problems);
/* Last of all, since a run may be renamed once it is over. */
void record_file_close(struct record_file *record_file, const struct play *play, struct problems *problems);

#endif
