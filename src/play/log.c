#include "play/log.h"

#include <stdlib.h>

enum { FIRST_ROOM = 256 };

_Static_assert(BUTTON_COUNT <= 8, "a player's buttons are kept in a byte");

static size_t most_bytes = SIZE_MAX;

void log_limit_all(size_t bytes)
{
    most_bytes = bytes;
}

size_t log_bytes(const struct log *log)
{
    return log->ticks * sizeof *log->buttons + log->aim_count * sizeof *log->aims +
           log->marker_count * sizeof *log->markers;
}

void log_free(struct log *log)
{
    free(log->buttons);
    free(log->aims);
    free(log->markers);
    *log = (struct log){.ticks = 0};
}

/* The list, with room for one more unless the log has now overflowed. */
static void *grown(struct log *log, void *list, size_t count, size_t *room, size_t item_size)
{
    if (count < *room || log->overflowed)
        return list;
    const size_t wanted = count > 0 ? 2 * count : FIRST_ROOM;
    void *moved = realloc(list, wanted * item_size);
    log->overflowed = moved == NULL;
    if (!moved)
        return list;
    *room = wanted;
    return moved;
}

/* How many changes of aim there are up to and including tick `at`. */
static size_t aims_until(const struct log *log, uint32_t at)
{
    size_t low = 0;
    for (size_t high = log->aim_count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (log->aims[middle].at <= at)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static struct aim_change aim_after(const struct log *log, size_t changes)
{
    return changes > 0 ? log->aims[changes - 1] : (struct aim_change){.at = 0};
}

static void add_aims(struct log *log, const struct command commands[MAX_PLAYERS])
{
    const struct aim_change last = aim_after(log, log->aim_count);
    struct aim_change next = {.at = log->ticks};
    bool changed = false;
    for (size_t player = 0; player < MAX_PLAYERS; player++) {
        next.aiming[player] = commands[player].aiming;
        next.aims[player] = commands[player].aiming ? commands[player].aim : VEC(0, 0);
        changed |= next.aiming[player] != last.aiming[player] || next.aims[player].x != last.aims[player].x ||
                   next.aims[player].y != last.aims[player].y;
    }
    if (changed)
        log->aims = grown(log, log->aims, log->aim_count, &log->aim_room, sizeof *log->aims);
    if (changed && !log->overflowed)
        log->aims[log->aim_count++] = next;
}

void log_add_tick(struct log *log, const struct command commands[MAX_PLAYERS])
{
    log->overflowed |= log->ticks == MAX_LOG_TICKS || log_bytes(log) >= most_bytes;
    log->buttons = grown(log, log->buttons, log->ticks, &log->button_room, sizeof *log->buttons);
    add_aims(log, commands);
    if (log->overflowed)
        return;
    for (size_t player = 0; player < MAX_PLAYERS; player++) {
        uint32_t bits = 0;
        for (size_t button = 0; button < BUTTON_COUNT; button++)
            bits |= (uint32_t)commands[player].held[button] << button;
        log->buttons[log->ticks][player] = (uint8_t)bits;
    }
    log->ticks++;
}

void log_add_marker(struct log *log, enum marker_kind kind, uint64_t value, uint32_t line)
{
    log->markers = grown(log, log->markers, log->marker_count, &log->marker_room, sizeof *log->markers);
    if (!log->overflowed)
        log->markers[log->marker_count++] = (struct marker){kind, log->ticks, line, value};
}

struct log log_copy(const struct log *log, uint32_t ticks, size_t markers)
{
    struct log copy = {.ticks = 0};
    for (uint32_t at = 0, marker = 0;; at++) {
        for (; marker < markers && log->markers[marker].at == at; marker++)
            log_add_marker(&copy, log->markers[marker].kind, log->markers[marker].value,
                           log->markers[marker].line);
        if (at == ticks || at == log->ticks)
            return copy;
        struct command commands[MAX_PLAYERS];
        log_commands(log, at, commands);
        log_add_tick(&copy, commands);
    }
}

void log_cut(struct log *log, uint32_t ticks, size_t markers)
{
    log->aim_count = ticks > 0 ? aims_until(log, ticks - 1) : 0;
    log->ticks = ticks;
    log->marker_count = markers;
}

void log_commands(const struct log *log, uint32_t at, struct command commands[MAX_PLAYERS])
{
    const struct aim_change aim = aim_after(log, aims_until(log, at));
    for (size_t player = 0; player < MAX_PLAYERS; player++) {
        commands[player] = (struct command){.aiming = aim.aiming[player], .aim = aim.aims[player]};
        for (size_t button = 0; button < BUTTON_COUNT; button++)
            commands[player].held[button] = log->buttons[at][player] >> button & 1;
    }
}
