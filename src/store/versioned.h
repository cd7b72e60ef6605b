/*
 * What the files that the game keeps share: INI text that opens with a [megamania] section giving its format
 * and version, and closes with [end], so that a file cut short anywhere is seen to be damaged.
 */
#ifndef STORE_VERSIONED_H
#define STORE_VERSIONED_H

#include "store/document.h"
#include "store/ini_line.h"

#define VERSIONED_END "\n[end]\n"

struct format {
    const char *name;
    int32_t version; /* the newest, which is written; all before it are read */
};

struct versioned_reader {
    const char *path;
    struct problems *problems;
    struct document document;
    struct ini_line line;
    uint64_t version;
    bool failed;
};

/* Call versioned_close whatever happens. */
void versioned_open(struct versioned_reader *reader, struct bytes bytes, struct format format,
                    const char *path, struct problems *problems);
/* Steps to the next line between the opening section and [end]. False there, and after any fault. */
bool versioned_next(struct versioned_reader *reader);
/* Reports the file as damaged at the current line, unless it has been already. */
__attribute__((format(printf, 2, 3))) void versioned_fail(struct versioned_reader *reader, const char *format,
                                                          ...);
void versioned_copy_line(const struct versioned_reader *reader, FILE *out);
/* True if the file was sound. */
bool versioned_close(struct versioned_reader *reader);

typedef void pair_reader(struct versioned_reader *reader, void *context);
/* All of the above, for a file that is only a list of pairs. No bytes are an empty list. */
bool versioned_read_pairs(struct bytes bytes, struct format format, const char *path, pair_reader *take,
                          void *context, struct problems *problems);

void versioned_print_start(struct format format, FILE *out);

#endif
