/* The rules, by subject. Each function that takes events runs one tick of its subject. */
#ifndef INVADERS_RULES_H
#define INVADERS_RULES_H

#include "modes/invaders/tuning.h"

/* rules.c */
void invaders_start(void *memory);
void invaders_tick(void *memory, const struct command commands[MAX_PLAYERS], struct events *out);
/* The saucer or the boss is dead, and still breaking up. */
bool invaders_has_wreck(const struct invaders *state);

/* aliens.c */
const struct kind_spec *invaders_kind(const struct invaders *state, int32_t kind);
/* An actor of that kind, yet to be given an id. */
struct actor invaders_actor(const struct invaders *state, enum kind kind, struct vec at, struct vec velocity);
/* An enemy's speed on normal, adjusted for the difficulty. */
fixed invaders_pace(const struct invaders *state, fixed speed);
/* The same for its shots, and for the ticks of a warning. */
fixed invaders_shot_pace(const struct invaders *state, fixed speed);
int32_t invaders_notice(const struct invaders *state, int32_t ticks);
/* The speed of a marcher, diver or guard, which is faster for a while after one has been hit. */
fixed invaders_alien_pace(const struct invaders *state, fixed speed);
/* A random wait between attacks, likewise. */
int32_t invaders_wait(struct invaders *state, struct wait wait);
/* Adds an alien that holds its fire through the level's opening. */
void invaders_enlist(struct invaders *state, enum kind kind, struct vec at, struct vec velocity);
int32_t invaders_alien_count(const struct invaders *state);
bool invaders_is_shielded(const struct invaders *state);
/* Down to half its hit points, it looks the worse for it. */
bool invaders_is_wounded(const struct invaders *state, const struct actor *alien);

/* ship.c */
void invaders_fly_ship(struct invaders *state, const struct command *command, struct events *out);
void invaders_fly_bullets(struct invaders *state, struct events *out);
void invaders_lose_life(struct invaders *state, enum kind cause, struct events *out);

/* marchers.c, raid.c and citadel.c: a level each */
void invaders_muster_marchers(struct invaders *state);
void invaders_march(struct invaders *state, struct events *out);
void invaders_muster_raid(struct invaders *state);
void invaders_raid(struct invaders *state, struct events *out);
void invaders_muster_citadel(struct invaders *state);
void invaders_defend_citadel(struct invaders *state, struct events *out);

/* weapons.c */
/* Fires from the underside of `from`. `velocity` is as given, whatever the difficulty. */
void invaders_launch(struct invaders *state, enum kind kind, const struct actor *from, struct vec velocity);
/* Lobs an explosive to come down at `x` after `ticks`. */
void invaders_lob(struct invaders *state, enum kind kind, const struct actor *from, fixed x, int32_t ticks);
void invaders_fly_weapons(struct invaders *state, struct events *out);
struct vec invaders_muzzle(const struct actor *alien);

enum explosive_stage { EXPLOSIVE_NONE, EXPLOSIVE_FLYING, EXPLOSIVE_FUSED, EXPLOSIVE_BURNING };

/* It follows from the `timer` of dynamite or a giant bomb, which counts down to the end of the blast. */
enum explosive_stage invaders_explosive_stage(const struct invaders *state, const struct actor *weapon);

/* Ground that is marked as about to be struck. */
struct warning {
    fixed x, width;
    int32_t ticks; /* until it is, at the soonest */
};

/* These return false when there is nothing to warn of. */
bool invaders_weapon_warning(const struct invaders *state, const struct actor *weapon, struct warning *out);
bool invaders_leader_warning(const struct invaders *state, struct warning *out);

/* homing.c */
void invaders_steer_homing(const struct invaders *state, struct actor *homing, struct events *out);
bool invaders_is_sprinting(const struct invaders *state, const struct actor *weapon);

/* gifts.c */
void invaders_reset_gifts(struct invaders *state);
void invaders_drop_gifts(struct invaders *state, struct events *out);

#endif
