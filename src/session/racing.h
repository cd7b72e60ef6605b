/* The rival of the session's run: the one whose setup it took, or else the player's own best in its table. */
#ifndef SESSION_RACING_H
#define SESSION_RACING_H

#include "session/session.h"

/* Puts aside the run that there was, and starts the rival's very setup. It takes the rival. */
void racing_start(struct session *session, struct rival *rival, int64_t now);
/* Gives the run that has just started another rival, which it takes. The setup stays as it is. */
void racing_set_rival(struct session *session, struct rival *rival);
/* A rival that is only a result: that of a row in the table of the run that has this info. */
void racing_rival_of_row(struct rival *out, const struct run_info *info, const struct score_entry *row);

static inline bool racing_is_race(const struct session *session)
{
    return session->play.info.raced.text[0] != '\0';
}

/* Works on the rival's splits, for about as long as so many ticks take. False if there was nothing to do. */
bool racing_work(struct session *session, int32_t ticks);

#endif
