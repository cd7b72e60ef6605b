/* The part of lobby/together.h that finds another process's game, and connects to it. */
#ifndef LOBBY_FINDING_H
#define LOBBY_FINDING_H

#include "lobby/together.h"

void finding_serve(struct together *together, int64_t now);
/* Whether the survey is running. */
bool finding_is_on(const struct together *together);
void finding_stop(struct together *together);
/* For a spectator whose game has ended or gone. It prefers the same run, which the other player may take
 * over.
 */
void finding_watch_another(struct together *together, int64_t now);

#endif
