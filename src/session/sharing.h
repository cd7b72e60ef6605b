/* The session in the lobby: its run shared with another process, or another's run that it watches. */
#ifndef SESSION_SHARING_H
#define SESSION_SHARING_H

#include "session/session.h"

/* Whether to ask for a name before hosting or joining. The login name is never given to others unasked. */
bool sharing_needs_name(const struct session *session);

/* Both put aside the run that there was. The first starts one, with a seat open to another process. */
void sharing_host(struct session *session, const struct mode *mode, struct setup setup, int64_t now);
/* A seat is taken with the ship of that game's choice. */
void sharing_seek(struct session *session, struct search search, const struct setup choices[MAX_MODES]);
/* Only changes what is being looked for: the list of games, another game to watch, or nothing. */
void sharing_browse(struct session *session, enum search_goal goal);
/* Stops looking for the list of games. A search for a seat or for a game to watch goes on. */
void sharing_stop_listing(struct session *session);

/* For a player who did not choose to go: their partner holds the seat. Close the session afterwards. */
void sharing_hang_up(struct session *session);

struct sharing_news {
    uint32_t lobby;       /* enum news; of a partner, only while a shared run is active */
    bool joined;          /* it has taken a seat in another process's run */
    bool halted, resumed; /* the shared run has */
    bool has_ticks;       /* from the host, for session_advance to take at once */
    bool changed;         /* anything that is shown, but for ticks */
};

/* After any wait, saying whether one of the lobby's descriptors was ready; and after ticks. */
struct sharing_news sharing_serve(struct session *session, bool ready, int64_t now);

/* Empty while the other seat is. */
const char *sharing_partner(const struct session *session);

#endif
