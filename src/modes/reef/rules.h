/* Reef's rules, a file for each subject. rules.c calls every *_tick once a tick while Ember lives. */
#ifndef MODES_REEF_RULES_H
#define MODES_REEF_RULES_H

#include "modes/reef/tuning.h"

/* rules.c: levels, winning and losing. */
void reef_start(void *memory);
void reef_tick(void *memory, const struct command commands[MAX_PLAYERS], struct events *out);

/* shooters.c: Ember, Frost, Spark and their flames. */
void reef_shooter_join(struct reef *state, enum reef_shooter who);
void reef_shooters_tick(struct reef *state, const struct command commands[MAX_PLAYERS], struct events *out);
/* Takes a life if `threat` touches Ember outside the grace period, and says whether it did. */
bool reef_threaten_ember(struct reef *state, const struct actor *threat, enum reef_harm harm,
                         struct events *out);

/* wanderers.c: urchins, pearls and mines. */
void reef_wanderers_tick(struct reef *state, struct events *out);
void reef_mines_release(struct reef *state, struct events *out);
enum reef_mine_mood reef_mine_mood(const struct reef *state);
/* Whether Ember has lingered, so that the mines come for it. */
bool reef_mines_are_drawn(const struct reef *state);
void reef_urchin_kill(struct reef *state, struct actor *urchin, struct events *out);

/* skills.c */
void reef_skills_tick(struct reef *state, const struct command *command, struct events *out);
/* Where a part of the serpent is; 0 is its head. */
struct vec reef_serpent_segment(const struct reef *state, int32_t segment);

/* kraken.c: how it moves and attacks. */
void reef_kraken_rise(struct reef *state, struct events *out);
void reef_kraken_tick(struct reef *state, struct events *out);
bool reef_kraken_is_enraged(const struct reef *state);
void reef_whirlpool_burst(struct reef *state, struct actor *whirlpool, struct events *out);

/* combo.c: how it is hurt, and its death. */
void reef_kraken_hit(struct reef *state, int32_t damage, struct vec at, struct events *out);
int32_t reef_combo_multiplier(const struct reef *state);
void reef_combo_tick(struct reef_kraken *kraken);
/* Takes the place of reef_kraken_tick once it has no health left, and ends by winning the game. */
void reef_kraken_sink(struct reef *state, struct events *out);

/* bonus.c */
int32_t reef_bonus(const struct reef *state, enum reef_bonus bonus);
/* The next that is unpaid. */
void reef_pay_bonus(struct reef *state, struct events *out);
/* Pays the rest. */
void reef_win(struct reef *state, struct events *out);

#endif
