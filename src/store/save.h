/*
 * The save point of a mode that has save fields: MODE.ini in a folder. A damaged or newer save is reported,
 * and neither overwritten nor removed.
 */
#ifndef STORE_SAVE_H
#define STORE_SAVE_H

#include "sim/mode.h"
#include "store/file.h"

struct save {
    struct checkpoint checkpoint;
    enum difficulty difficulty;
    uint64_t run; /* as in the score table */
};

/* Fills `out` only on FILE_READ. A mode without saves gives FILE_MISSING. */
enum file_result save_load(struct save *out, const char *folder, const struct mode *mode,
                           struct problems *problems);
/* The same from a file's bytes; `path` only names it in problems. */
bool save_parse(struct save *out, struct bytes bytes, const char *path, const struct mode *mode,
                struct problems *problems);

/* A save gives way only to one of the same run that has got as far. One without a level is no save. */
bool save_gives_way(const struct save *old, const struct save *save);
/*
 * Writes it if the old one gives way. False comes with a problem, as does another run's save. A value outside
 * its range is refused, as it could not be read back.
 */
bool save_write(const struct save *save, const char *folder, const struct mode *mode,
                struct problems *problems);
/* True if that run has no save afterwards. */
bool save_discard(uint64_t run, const char *folder, const struct mode *mode, struct problems *problems);

#endif
