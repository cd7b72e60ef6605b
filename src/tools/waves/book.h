/* All the paths and waves read so far. Whatever finds a mistake ends the program with `file:line: message`.
 */
#ifndef WAVES_BOOK_H
#define WAVES_BOOK_H

#include "modes/overdrive/content/wave.h"
#include "tools/source.h"

enum { MAX_PATHS = 48, MAX_POINTS = 4096, MAX_WAVES = 128, NAME_SIZE = 24 };

struct book {
    struct vec points[MAX_POINTS];
    struct path paths[MAX_PATHS];
    char path_names[MAX_PATHS][NAME_SIZE];
    struct squad_plan squads[MAX_WAVES * MAX_SQUADS];
    struct wave_plan waves[MAX_WAVES];
    char wave_names[MAX_WAVES][NAME_SIZE], wave_titles[MAX_WAVES][MAX_WAVE_TITLE + 1];
    char wave_hints[MAX_WAVES][MAX_WAVE_HINT + 1];
    int32_t point_count, path_count, squad_count, wave_count;
};

/* Leaves `source` at the file's last line. */
void book_read(struct book *book, struct source *source, const char *file);
/* Gives a path the evenly spaced points of a smooth curve through the rest of the line. */
void book_trace_path(struct book *book, struct source *source, struct path *path);
void book_check_squad(const struct book *book, const struct source *source, const struct squad_plan *squad,
                      enum stage_kind stage);
void book_check_pools(const struct book *book, const struct source *source);
void book_write(const struct book *book, FILE *out);

extern const char *const stage_names[STAGE_KINDS];

static inline bool is_on_field(struct vec at)
{
    return at.x > 0 && at.x < FIXED(FIELD_WIDTH) && at.y > 0 && at.y < FIXED(FIELD_HEIGHT);
}

#endif
