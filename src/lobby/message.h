/*
 * What games say to each other. A message is its kind, its length, and its fields as base-128 numbers and
 * counted text. A peer is not trusted: a decoded message has every number within its bounds, and names that
 * are printable.
 *
 *     host: LISTING         client: JOIN or WATCH (or it disconnects, if it only wanted the listing)
 *     host: START, then MARKER and TICKS as its log grows, and LISTING five times a second
 *     joiner: COMMAND when that changes, PAUSE, RESUME, and JOIN again for a new name
 *     either: ALIVE, CLOSE
 */
#ifndef LOBBY_MESSAGE_H
#define LOBBY_MESSAGE_H

#include "play/log.h"
#include "play/run_info.h"

/* LISTING begins with this, whatever else changes. */
enum { LOBBY_PROTOCOL = 1 };

enum { NO_SEAT = MAX_PLAYERS, MAX_WATCHERS = 100, MAX_MESSAGE_SIZE = 2 + 255, MAX_TICKS_PER_MESSAGE = 127 };

enum listing_state { LISTING_WAITING, LISTING_PLAYING, LISTING_PAUSED, LISTING_OVER };

struct listing {
    int32_t protocol;
    char mode[16];
    int32_t rules, difficulty, players, level, score;
    uint64_t id;                    /* the run's */
    struct name names[MAX_PLAYERS]; /* empty for a seat with nobody in it */
    int32_t open_seat, open_for_seconds;
    int32_t watchers;
    int32_t state, paused_by;
    int32_t countdowns; /* goes up, and round, each time that play resumes */
};

enum close_reason {
    CLOSE_SEAT_TAKEN,
    CLOSE_FULL,
    CLOSE_PLAYED_ON, /* without the other, who had paused or fallen silent */
    CLOSE_INVALID
};

enum message_kind {
    MESSAGE_LISTING,
    MESSAGE_JOIN,
    MESSAGE_WATCH,
    MESSAGE_START,
    MESSAGE_MARKER,
    MESSAGE_TICKS,
    MESSAGE_COMMAND,
    MESSAGE_PAUSE,
    MESSAGE_RESUME,
    MESSAGE_ALIVE,
    MESSAGE_CLOSE,
    MESSAGE_KINDS
};

struct message {
    enum message_kind kind;
    union {
        struct listing listing;
        struct { /* JOIN */
            struct name name;
            int32_t ship; /* among the variants of the host's game */
        };
        struct {
            struct run_info info; /* but for its mode and names, which are the listing's */
            int32_t seat;
        } start;
        struct {
            int32_t kind;
            uint64_t value;
        } marker;
        struct {
            int32_t count;
            struct command commands[MAX_PLAYERS];
        } ticks;
        struct command command;
        int32_t reason;
    };
};

/* Returns its length. */
size_t message_encode(const struct message *message, uint8_t bytes[MAX_MESSAGE_SIZE]);

enum decoding { DECODED, DECODING_NEEDS_MORE, DECODING_FAILED };

enum decoding message_decode(struct message *message, const uint8_t *bytes, size_t length, size_t *used);

#endif
