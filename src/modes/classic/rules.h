/* The rules, by subject. Each function that takes events runs one tick of its subject. */
#ifndef CLASSIC_RULES_H
#define CLASSIC_RULES_H

#include "modes/classic/tuning.h"

/* rules.c */
void classic_start(void *memory);
void classic_tick(void *memory, const struct command commands[MAX_PLAYERS], struct events *out);

/* waves.c */
enum species classic_species(const struct classic *state);
const struct classic_wave *classic_wave(const struct classic *state);
/* 0 for waves 1 to 8, 1 for waves 9 to 16, and so on. */
int32_t classic_cycle(const struct classic *state);
/* Of aliens and bombs. */
int32_t classic_pace(const struct classic *state);
/* At which the wait for the next bomb runs down. */
int32_t classic_bombing_pace(const struct classic *state);
bool classic_is_mirrored(const struct classic *state);
bool classic_drains_energy(const struct classic *state);
bool classic_barrier_is_up(const struct classic *state);

/* ship.c */
/* Puts the ship at its starting place, ready to fire. */
void classic_ship_place(struct classic *state);
/* Until none are left, a bee that touches the ship only destroys itself. */
int32_t classic_shield_ticks_left(const struct classic *state);
void classic_ship_tick(struct classic *state, const struct command *command, struct events *out);
void classic_land_lasers(struct classic *state, struct events *out);
void classic_earn_lives(struct classic *state, struct events *out);

/* swarm.c */
/* Brings on all the aliens of the game's wave. */
void classic_swarm_muster(struct classic *state);
/* Sends those that are left back to their places. */
void classic_swarm_regroup(struct classic *state);
/* Where a player who knows the pattern would expect an alien to be. */
struct vec classic_swarm_foresee(const struct classic *state, const struct actor *alien, int32_t ticks);
void classic_swarm_move(struct classic *state);
void classic_destroy_alien(struct classic *state, struct actor *alien, int32_t points, struct events *out);

/* bombs.c */
void classic_drop_bombs(struct classic *state, struct events *out);

#endif
