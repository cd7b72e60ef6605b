/*
 * The host's view of who sits where, and of whether the game is in motion. It knows no connection: host.h
 * tells it what the joiner does. Times are microseconds.
 *
 *     WAITING  ->  PLAYING  <->  PAUSED
 *                     v            ^   the partner is back, or a minute has gone
 *                  HOLDING  -------+
 */
#ifndef LOBBY_SEATS_H
#define LOBBY_SEATS_H

#include "lobby/command_queue.h"
#include "lobby/news.h"
#include "play/play.h"

enum { HOLD_SECONDS = 60 };

/* Others may read it. */
struct seats {
    struct play *play;
    bool shares; /* the other seat is for a joiner */
    struct listing listing;
    int64_t empty_since;  /* of the other seat, whether it is open or held */
    bool partner_has_end; /* their process has played the last tick */
    struct command_queue commands;
    uint32_t news; /* any at all means that the listing has changed */
};

/* With this player in `seat`. One that `shares` waits for a joiner. */
void seats_init(struct seats *seats, struct play *play, int32_t seat, bool shares, const struct name *name,
                int64_t now);
/* With the game's present figures. */
struct listing seats_listing(const struct seats *seats, int64_t now);
void seats_rename(struct seats *seats, int32_t seat, const struct name *name);

/* False if there is no seat for that name. A ship can be chosen only before the first tick. */
bool seats_admit(struct seats *seats, const struct name *name, int32_t ship);
/* The partner has gone for good: the autopilot takes their seat, which is open to anyone. */
void seats_release(struct seats *seats, int64_t now);
/* The partner is cut off: the game stands still, and only they may take the seat, even to see the end. */
void seats_hold(struct seats *seats, int64_t now);
/* The game is over, and the partner still needs this process to learn that. */
bool seats_owe_end(const struct seats *seats);
/* When a held seat is to be released; INT64_MAX if none is held. */
int64_t seats_deadline(const struct seats *seats);

void seats_pause(struct seats *seats, int32_t seat);
/* Does nothing if the pause is the other player's. A seat that is still empty goes to the autopilot. */
void seats_resume(struct seats *seats, int32_t seat);
/* Sixty times a second, with this player's command. True if the game is to be ticked now. */
bool seats_beat(struct seats *seats, struct command command);
/* See lobby/pace.h. */
int32_t seats_clock(const struct seats *seats);

#endif
