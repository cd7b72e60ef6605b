/* Practice that starts part-way through a run: at a boss, or just before the hit that ended it. */
#ifndef SESSION_TRAINING_H
#define SESSION_TRAINING_H

#include "session/session.h"

/* From the player's last meeting with that boss. False comes with a problem. */
bool training_start(struct session *session, const struct mode *mode, int32_t players, const char *boss_id,
                    int64_t now);

/* Whether the run is lost, and can be taken up again. */
bool training_can_retry(const struct session *session);
/* From ten seconds before its last hit. */
void training_retry(struct session *session, int64_t now);

/* Whether the run was taken over part-way, by one of these or from a replay. */
static inline bool training_can_restart(const struct session *session)
{
    return session->training.start != NULL;
}

/* Back to where it was taken over. */
void training_restart(struct session *session, int64_t now);

#endif
