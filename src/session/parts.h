/* What session.c and sharing.c call of each other. */
#ifndef SESSION_PARTS_H
#define SESSION_PARTS_H

#include "session/session.h"

/* Puts aside the run that there was, and sets up a new one in `play`. */
void session_set_up(struct session *session, const struct mode *mode, struct setup setup);
/* Makes `play`, as it stands, the active run. */
void session_adopt(struct session *session, bool shared, int32_t seat);
/* Keeps the run as it stands, since play has stopped. */
void session_keep(struct session *session, bool for_good);

/* Lists a solo run for others to watch, if games are listed. */
void sharing_list(struct session *session, int64_t now);

#endif
