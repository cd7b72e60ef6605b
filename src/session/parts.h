/* What the files of this folder call of each other. */
#ifndef SESSION_PARTS_H
#define SESSION_PARTS_H

#include "session/session.h"

/* Puts aside the run that there was, and sets up a new one in `play`. */
void session_set_up(struct session *session, const struct mode *mode, struct setup setup);
/* Makes `play`, as it stands, the active run. */
void session_adopt(struct session *session, bool shared, int32_t seat);
/* The same for a run at this keyboard, which others may watch. */
void session_adopt_solo(struct session *session, int64_t now);
/* Makes `play`, which has been followed to some tick, the active run from there, as practice. */
void session_practise_on(struct session *session, int64_t now);
/* Keeps the run as it stands, since play has stopped. */
void session_keep(struct session *session, bool for_good);

/* Gives the lobby the player's name. */
void sharing_introduce(struct session *session);
/* Lists a solo run for others to watch, if games are listed. */
void sharing_list(struct session *session, int64_t now);

/* For a run that has just become the active one. */
void racing_begin(struct session *session);
void training_begin(struct session *session);
/* Remembers the run as it stands, for training_restart. */
void training_note_start(struct session *session);
/* After each tick. */
void training_follow(struct session *session);
/* Keeps the meetings with bosses. That takes a moment, so it waits until play has stopped. */
void training_keep(struct session *session);

#endif
