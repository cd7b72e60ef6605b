/* Reef's rules, a file for each subject. rules.c calls every *_tick once a tick while Ember lives. */
#ifndef MODES_REEF_RULES_H
#define MODES_REEF_RULES_H

#include "modes/reef/tables.h"

/* rules.c: levels, winning and losing. */
void reef_start(void *state);
void reef_tick(void *state, const struct command commands[MAX_PLAYERS], struct events *out);

/* shooters.c: Ember, Frost, Spark and their flames. */
void reef_shooter_join(struct reef *reef, enum reef_shooter who);
void reef_shooters_tick(struct reef *reef, const struct command commands[MAX_PLAYERS], struct events *out);
/* Takes a life if `threat` touches Ember outside the grace period, and says whether it did. */
bool reef_threaten_ember(struct reef *reef, const struct actor *threat, struct events *out);

/* wanderers.c: urchins, pearls and mines. */
void reef_wanderers_tick(struct reef *reef, struct events *out);
void reef_mines_release(struct reef *reef, struct events *out);
enum reef_mine_mood reef_mine_mood(const struct reef *reef);
void reef_urchin_kill(struct reef *reef, struct actor *urchin, struct events *out);

/* skills.c */
void reef_skills_tick(struct reef *reef, const struct command *command, struct events *out);
/* Where a part of the serpent is; 0 is its head. */
struct vec reef_serpent_segment(const struct actor *serpent, int32_t segment);

/* kraken.c: how it moves and attacks. */
void reef_kraken_rise(struct reef *reef, struct events *out);
void reef_kraken_tick(struct reef *reef, struct events *out);
bool reef_kraken_is_enraged(const struct reef_kraken *kraken);
void reef_whirlpool_burst(struct actor *whirlpool, struct events *out);

/* combo.c: how it is hurt, and its death. */
void reef_kraken_hit(struct reef *reef, int32_t damage, struct vec at, struct events *out);
int32_t reef_combo_multiplier(const struct reef_kraken *kraken);
void reef_combo_tick(struct reef_kraken *kraken);
/* Takes the place of reef_kraken_tick once it has no health left, and ends by winning the game. */
void reef_kraken_sink(struct reef *reef, struct events *out);

#endif
