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

/* False comes with a problem. A value outside its range is refused, as it could not be read back. */
bool save_write(const struct save *save, const char *folder, const struct mode *mode,
                struct problems *problems);
/* True if there is no save afterwards. */
bool save_discard(const char *folder, const struct mode *mode, struct problems *problems);

#endif
