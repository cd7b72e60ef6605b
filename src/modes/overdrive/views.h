/* What reads a game without changing it. sim/mode.h has the contracts. */
#ifndef OVERDRIVE_VIEWS_H
#define OVERDRIVE_VIEWS_H

#include "modes/overdrive/queries.h"
#include "sim/mode.h"

enum { BASIC_COUNT = 4, TOPIC_COUNT = 6, CAST_COUNT = 23 };

extern const struct mode overdrive_mode;
extern const struct event_kind overdrive_event_kinds[EVENT_COUNT];
extern const struct topic overdrive_basics[BASIC_COUNT], overdrive_topics[TOPIC_COUNT];
extern const struct cast_member overdrive_cast[CAST_COUNT];
extern const struct medal_list overdrive_medals;
extern const struct daily overdrive_daily;
extern const struct records overdrive_records;

void overdrive_draw(const void *memory, struct scene *out);
void overdrive_status(const void *memory, struct status *out);
void overdrive_report(const void *memory, struct report *out);
struct command overdrive_autopilot(const void *memory, int32_t player);
/* What a pilot does by choice, rather than by skill. */
struct habits {
    bool never_ignites;
    /* The higher the better. It rerolls if it likes no card more than 0. */
    int32_t (*liking)(const struct overdrive *state, const struct ship *ship, enum upgrade upgrade);
};

/* The autopilot, with other habits than its own. */
struct command overdrive_pilot(const struct overdrive *state, int32_t player, struct habits habits);
/* Its own: a fusion, or else what suits its build. */
int32_t overdrive_liking(const struct overdrive *state, const struct ship *ship, enum upgrade upgrade);
struct inventory overdrive_inventory(const void *memory, int32_t player);

void overdrive_caption(const struct overdrive *state, struct status *out);
/* Its colour in lists. */
enum ink overdrive_ink_of(const struct upgrade_kind *kind);
/* Its body, and its face. */
void overdrive_boss_portrait(enum boss_kind kind, enum sprite_id pictures[2]);
/* How many aliens of a bonus stage have got away. */
int32_t overdrive_escapes(const struct overdrive *state);
/* Gives a status its music, its ending's picture, and the icons of its first gauges: each player's ships. */
void overdrive_dress(const struct overdrive *state, struct status *out);

#endif
