/* A club's arcade behind a private sshd, and members who each have a home of their own. */
#ifndef TABLES_CLUB_H
#define TABLES_CLUB_H

#include "arcade/host.h"
#include "profile/rig.h"
#include "support/far_end.h"
#include "support/recorded.h"

struct member {
    struct sandbox home;
    struct ssh_variable ssh;
};

/* With accept_runs on. */
struct sshd club_start(void);
/* The name is also that of their key. Their home is the rig's from now on. */
struct member club_member(const struct sshd *sshd, const char *name);
/* The same member, whose ssh fails as it would with no network. */
struct member club_offline(struct member member);

/* The game, with --via and up to two more words. */
struct terminal *member_open(const struct member *member, int32_t columns, int32_t rows, const char *first,
                             const char *second);
/* Runs --scores --json --via, which must end with that status. Returns its errors and then its output. */
const char *member_scores(const struct member *member, int status);
/* Puts a replay in the outbox, as a run that ended offline would. */
void member_post(const struct member *member, uint64_t run, const char *replay);
bool member_has_post(const struct member *member);

#endif
