/*
 * What games say to each other. A message is its kind, its length, and its fields as base-128 numbers and
 * counted text. A peer is not trusted: a decoded message has every number within its bounds, and names that
 * are printable.
 *
 *     host: LISTING         client: JOIN or WATCH (or it disconnects, if it only wanted the listing)
 *     host: START; MARKER and TICKS as its log grows; LISTING, also as a sign of life; CHECK each second
 *     joiner: COMMAND when that changes; PAUSE; RESUME; JOIN again for a new name; PING, which is answered
 *     joiner: FINISHED, once it has played the game's last tick
 *     either: ALIVE, CLOSE
 *     an arcade's gateway, before all that its player sends: VOUCH
 */
#ifndef LOBBY_MESSAGE_H
#define LOBBY_MESSAGE_H

#include "play/countdown.h"
#include "play/log.h"
#include "play/run_info.h"

/* LISTING begins with this, whatever else changes. Raise it too if a game of two reports other things. */
enum { LOBBY_PROTOCOL = 2 };

enum { NO_SEAT = MAX_PLAYERS, MAX_SPECTATORS = 100, MAX_MESSAGE_SIZE = 2 + 255, MAX_TICKS_PER_MESSAGE = 127 };

/* For a player who has given no name. */
#define ANONYMOUS "Player"

/* In ticks: how far a joiner may run ahead of what the host has confirmed. */
enum { MAX_LEAD = 64 };

enum listing_state {
    LISTING_WAITING,
    LISTING_PLAYING,
    LISTING_PAUSED,
    LISTING_HOLDING, /* the other seat, for a partner who is cut off */
    LISTING_OVER
};

struct listing {
    int32_t protocol;
    char mode[16];
    int32_t rules, difficulty, players, level, score;
    uint64_t id;                    /* the run's */
    struct name names[MAX_PLAYERS]; /* empty for a seat with nobody in it */
    int32_t host_seat;
    int32_t open_seat, open_for_seconds;
    int32_t spectators;
    int32_t state;
    int32_t paused_by;  /* NO_SEAT: either player may resume */
    int32_t ticks;      /* in the log */
    int32_t countdown;  /* ticks of it that are left */
    int32_t countdowns; /* goes up, and round, each time that play resumes */
};

static inline int32_t other_seat(int32_t seat)
{
    return MAX_PLAYERS - 1 - seat;
}

bool listing_holds_seat_for(const struct listing *listing, const struct name *name);

struct timed_command {
    int32_t tick; /* from which it holds */
    struct command command;
};

struct check {
    int32_t at; /* after so many ticks */
    uint64_t value;
};

enum close_reason {
    CLOSE_SEAT_TAKEN,
    CLOSE_FULL,
    CLOSE_PLAYED_ON, /* without the other, who had paused */
    CLOSE_LEFT,      /* by choice, so that no seat is held */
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
    MESSAGE_PING,
    MESSAGE_CHECK,
    MESSAGE_VOUCH,
    MESSAGE_FINISHED,
    MESSAGE_KINDS
};

struct message {
    enum message_kind kind;
    union {
        struct listing listing;
        struct {
            struct name name; /* JOIN and VOUCH */
            int32_t ship;     /* JOIN: among the variants of the host's game */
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
        struct timed_command command;
        struct {
            int32_t beat, clock; /* see lobby/pace.h */
        } ping;
        struct check check;
        int32_t reason;
    };
};

/* Returns its length. */
size_t message_encode(const struct message *message, uint8_t bytes[MAX_MESSAGE_SIZE]);

enum decoding { DECODED, DECODING_NEEDS_MORE, DECODING_FAILED };

enum decoding message_decode(struct message *message, const uint8_t *bytes, size_t length, size_t *used);

#endif
