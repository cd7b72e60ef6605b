/* Playing a run for its medals. */
#ifndef SUPPORT_MEDAL_RUN_H
#define SUPPORT_MEDAL_RUN_H

#include "play/medals.h"

typedef struct command medal_player(const void *memory, int32_t player);

/* Those that `player` wins in `count` one-player games, with seeds from the setup's upwards. */
medal_set medal_runs(const struct mode *mode, struct setup setup, medal_player *player, int32_t count);
/* Fails with the name of any medal of the mode that is not in `won`. */
void assert_every_medal(const struct mode *mode, medal_set won);
/* Fails if a player who stands still, firing or not, wins one at any difficulty. */
void assert_no_medal_for_idling(const struct mode *mode);

#endif
