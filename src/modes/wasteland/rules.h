/* The parts of wasteland. Each `place` takes a marker of the map as a room is entered. */
#ifndef MODES_WASTELAND_RULES_H
#define MODES_WASTELAND_RULES_H

#include "modes/wasteland/terrain.h"

/* rules.c: the order of a tick, the camera, and going from room to room. */
void wasteland_start(void *memory);
void wasteland_tick(void *memory, const struct command commands[MAX_PLAYERS], struct events *out);

/* hero.c */
void wasteland_place_hero(struct wasteland *state, const struct slab *slab);
void wasteland_tick_hero(struct wasteland *state, const struct command *command, struct events *out);
/* Whether the hero is on or over level ground that leads to there. */
bool wasteland_shares_ground(const struct wasteland *state, struct vec place);
int32_t wasteland_roll_damage(struct wasteland *state, enum harm harm);
/* Does nothing during the hero's grace. All but gunshots knock the hero away from `source`. */
void wasteland_hurt_hero(struct wasteland *state, enum harm harm, fixed source, struct events *out);

/* soldiers.c */
void wasteland_place_soldier(struct wasteland *state, const struct slab *slab);
void wasteland_tick_soldiers(struct wasteland *state, struct events *out);
int32_t wasteland_soldiers_left(const struct wasteland *state);
void wasteland_hit_soldier(struct wasteland *state, struct soldier *soldier, struct vec at,
                           struct events *out);

/* tactics.c */
void wasteland_assign(const struct wasteland *state, struct soldier *soldier, enum soldier_duty duty,
                      int32_t ticks);
/* One tick of a soldier who has noticed the hero. */
void wasteland_fight(struct wasteland *state, struct soldier *soldier, struct events *out);
/* Whether the hero is on a rifleman's crate, or past it. */
bool wasteland_is_outflanked(const struct wasteland *state, const struct soldier *soldier);

/* boss.c */
void wasteland_place_boss(struct wasteland *state, const struct slab *slab);
void wasteland_tick_boss(struct wasteland *state, struct events *out);
void wasteland_hit_boss(struct wasteland *state, struct vec at, struct events *out);

/* weapons.c */
/* Where its bullets start: within it, so that none begins beyond a wall or an enemy. */
struct vec wasteland_gun_of(const struct wasteland *state, const struct actor *shooter);
void wasteland_fire(struct wasteland *state, struct events *out);
void wasteland_fire_enemy(struct wasteland *state, const struct actor *enemy, struct vec direction,
                          enum harm harm, struct events *out);
void wasteland_throw_grenade(struct wasteland *state, struct events *out);
void wasteland_tick_weapons(struct wasteland *state, struct events *out);

/* hazards.c */
void wasteland_place_trap(struct wasteland *state, const struct slab *slab);
void wasteland_tick_hazards(struct wasteland *state, struct events *out);
bool wasteland_trap_is_active(const struct wasteland *state, const struct trap *trap);
bool wasteland_trap_is_warning(const struct wasteland *state, const struct trap *trap);
/* The part of its shaft that a trap fills now. */
struct box wasteland_trap_reach(const struct wasteland *state, const struct trap *trap);
/* The part of a slab of lava or spikes that hurts. */
struct box wasteland_hazard_box(const struct wasteland *state, const struct slab *slab);

/* boxes.c */
void wasteland_place_box(struct wasteland *state, const struct slab *slab);
void wasteland_tick_boxes(struct wasteland *state, struct events *out);
/* The height on which a box stands, or will. */
fixed wasteland_box_floor(const struct wasteland *state, const struct actor *box);

#endif
