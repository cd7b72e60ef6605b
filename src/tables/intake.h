/* Judging a run that was sent from another machine, and entering it. Nothing in it is taken on trust. */
#ifndef TABLES_INTAKE_H
#define TABLES_INTAKE_H

#include "profile/profile.h"
#include "tables/packet.h"

/* Answers a PACKET_RUN. When the answer is PACKET_ENTERED, the row and its replay are on the disk. */
struct packet intake_take(struct profile *profile, const struct packet *request);

#endif
