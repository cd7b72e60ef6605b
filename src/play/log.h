/* All that was done in a run, in order: with its setup, enough to play it again. It only grows at its end. */
#ifndef PLAY_LOG_H
#define PLAY_LOG_H

#include "sim/command.h"

enum { MAX_LOG_HOURS = 12, MAX_LOG_TICKS = SECONDS(MAX_LOG_HOURS * 3600) };

/* In units: far outside any field, and well inside a `fixed`. */
enum { FARTHEST_AIM = 100000 };

enum marker_kind {
    MARKER_CHECK,    /* the value is the game's digest */
    MARKER_CONTINUE, /* the game starts again from its save point; the value is the new seed */
    MARKER_AUTOPILOT /* the value has a bit for each seat that the autopilot has from here on */
};

/* What happens between two ticks. */
struct marker {
    enum marker_kind kind;
    uint32_t at;   /* the number of ticks before it */
    uint32_t line; /* of the text that it was read from, or 0 */
    uint64_t value;
};

struct aim_change {
    uint32_t at;
    bool aiming[MAX_PLAYERS];
    struct vec aims[MAX_PLAYERS];
};

/* Starts zeroed. An hour by keys takes half a megabyte. */
struct log {
    uint32_t ticks;
    uint8_t (*buttons)[MAX_PLAYERS]; /* for each tick, a bit a button */
    struct aim_change *aims;
    struct marker *markers;
    size_t aim_count, marker_count;
    size_t button_room, aim_room, marker_room;
    bool overflowed; /* its hours, its bytes or the memory ran out, and it has taken nothing since */
};

/* From now on every log in this process overflows once it holds so many bytes. */
void log_limit_all(size_t bytes);
size_t log_bytes(const struct log *log);
void log_free(struct log *log);
void log_add_tick(struct log *log, const struct command commands[MAX_PLAYERS]);
void log_add_marker(struct log *log, enum marker_kind kind, uint64_t value, uint32_t line);
/* Of the first `ticks` ticks and `markers` markers, as far as it has them. Overflowed if memory is short. */
struct log log_copy(const struct log *log, uint32_t ticks, size_t markers);
/* Keeps only the first `ticks` ticks and `markers` markers. */
void log_cut(struct log *log, uint32_t ticks, size_t markers);

/* `at` is below log->ticks. */
void log_commands(const struct log *log, uint32_t at, struct command commands[MAX_PLAYERS]);

#endif
