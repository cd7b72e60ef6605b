/* The parts of wasteland. Each `place` takes a marker of the map as a room is entered. */
#ifndef WASTELAND_RULES_H
#define WASTELAND_RULES_H

#include "modes/wasteland/terrain.h"

/* rooms.c: the order of a tick, the camera, and going from room to room. */
void wasteland_start(void *state);
void wasteland_tick(void *state, const struct command commands[MAX_PLAYERS], struct events *out);

/* hero.c */
void wasteland_place_hero(struct wasteland *world, const struct slab *slab);
void wasteland_tick_hero(struct wasteland *world, const struct command *command, struct events *out);
int32_t wasteland_roll_damage(struct wasteland *world, enum harm harm);
/* Does nothing during the hero's grace. All but gunshots knock the hero away from `source`. */
void wasteland_hurt_hero(struct wasteland *world, enum harm harm, fixed source, struct events *out);

/* soldiers.c */
void wasteland_place_soldier(struct wasteland *world, const struct slab *slab);
void wasteland_tick_soldiers(struct wasteland *world, struct events *out);
void wasteland_hit_soldier(struct wasteland *world, struct soldier *soldier, struct vec at,
                           struct events *out);

/* boss.c */
void wasteland_place_boss(struct wasteland *world, const struct slab *slab);
void wasteland_tick_boss(struct wasteland *world, struct events *out);
void wasteland_hit_boss(struct wasteland *world, struct vec at, struct events *out);

/* weapons.c */
void wasteland_fire(struct wasteland *world, struct events *out);
void wasteland_fire_enemy(struct wasteland *world, const struct actor *enemy, int32_t facing,
                          struct events *out);
void wasteland_throw_grenade(struct wasteland *world, struct events *out);
void wasteland_tick_weapons(struct wasteland *world, struct events *out);

/* hazards.c */
void wasteland_place_trap(struct wasteland *world, const struct slab *slab);
void wasteland_tick_hazards(struct wasteland *world, struct events *out);
/* The part of its shaft that a trap fills now. */
struct box wasteland_trap_reach(const struct trap *trap);
/* The part of a slab of lava or spikes that hurts. */
struct box wasteland_hazard_box(const struct slab *slab);

/* boxes.c */
void wasteland_place_box(struct wasteland *world, const struct slab *slab);
void wasteland_tick_boxes(struct wasteland *world, struct events *out);

/* draw.c, scenery.c, report.c and autopilot.c only look. */
void wasteland_draw(const void *state, struct scene *out);
void wasteland_draw_scenery(const struct wasteland *world, struct scene *out);
void wasteland_status(const void *state, struct status *out);
void wasteland_report(const void *state, struct report *out);
struct command wasteland_autopilot(const void *state, int32_t player);

#endif
