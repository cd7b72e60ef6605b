/* A room's file, once read. art/README.md gives the format. */
#ifndef TOOLS_ROOMS_PLAN_H
#define TOOLS_ROOMS_PLAN_H

#include "modes/wasteland/room.h"
#include "tools/source.h"

struct plan {
    const char *path;
    char title[40];
    char rows[ROOM_ROWS][MAX_ROOM_COLUMNS + 1];
    int32_t lines[ROOM_ROWS]; /* where each row stands in the file */
    int32_t columns;
};

/* These two end the program with `file:line: message` on a mistake. */
void plan_read(struct plan *plan, const char *path);
void plan_check(const struct plan *plan, bool last);
/* Writes the initialiser of a struct room. */
void plan_write(const struct plan *plan, FILE *out);

#endif
