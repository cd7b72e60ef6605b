/* The rules, by subject. mothership_tick calls each subject's own tick once while play goes on. */
#ifndef MOTHERSHIP_RULES_H
#define MOTHERSHIP_RULES_H

#include "modes/mothership/tuning.h"

void mothership_start(void *memory);
void mothership_tick(void *memory, const struct command commands[MAX_PLAYERS], struct events *out);
/* An index into `percent`, which adds up to 100. */
int32_t mothership_pick(struct mothership *state, const int32_t *percent);

void mothership_ship_start(struct mothership *state);
void mothership_ship_tick(struct mothership *state, const struct command *command, struct events *out);
/* `damage` is as on normal, without a power-up. */
void mothership_ship_hurt(struct mothership *state, enum harm harm, int32_t damage);

/* Chooses the next kamikaze and its place of entry, `ticks` from now. */
void mothership_kamikaze_plan(struct mothership *state, int32_t ticks);
void mothership_kamikazes_tick(struct mothership *state, struct events *out);
void mothership_kamikaze_kill(struct mothership *state, struct actor *kamikaze, struct events *out);
bool mothership_entry_is_signalled(const struct mothership *state);

/* Adds to the score, and to what has been earned towards a pickup. */
void mothership_earn(struct mothership *state, int32_t event, struct vec at, int32_t points,
                     struct events *out);
void mothership_pickups_tick(struct mothership *state, struct events *out);

void mothership_boss_tick(struct mothership *state, struct events *out);
/* 0 while it is whole, up to BOSS_STAGES - 1. */
int32_t mothership_boss_stage(const struct boss *boss);
/* Of the gun that fires next. */
struct vec mothership_boss_muzzle(const struct mothership *state);
bool mothership_boss_is_charging(const struct mothership *state);

#endif
