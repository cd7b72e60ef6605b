/* The state of a game of overdrive. Its parts are in state/. */
#ifndef OVERDRIVE_STATE_H
#define OVERDRIVE_STATE_H

#include "modes/overdrive/state/boss.h"
#include "modes/overdrive/state/course.h"
#include "modes/overdrive/state/enemies.h"
#include "modes/overdrive/state/events.h"
#include "modes/overdrive/state/ships.h"
#include "sim/daily.h"

enum { MAX_SHOTS = 288, MAX_ALIENS = 56, MAX_BOMBS = 128, MAX_SPARKS = 128, MAX_RAYS = 12, MAX_BLASTS = 64 };
enum { MAX_PATCHES = 12, MAX_HELPERS = 40, MAX_ARCS = 32, MAX_FROZEN = 24 };
enum { FULL_ENERGY = 100000 };

#define FIELD ((struct box){UNITS(FIELD_WIDTH / 2, FIELD_HEIGHT / 2), UNITS(FIELD_WIDTH, FIELD_HEIGHT)})

/* Loops over the living members of an array of things that have a `body`. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a declaration cannot be put in them */
#define EACH(type, name, pool)                                            \
    for (type *name = (pool); (name) < (pool) + COUNT_OF(pool); (name)++) \
        if ((name)->body.id != 0)
#define EACH_SHIP(type, name, state) \
    for (type *name = (state)->ships; (name) < (state)->ships + (state)->game.players; (name)++)
/* NOLINTEND(bugprone-macro-parentheses) */

enum spark_kind { SPARK_SMALL, SPARK_BIG };

struct spark {
    struct actor body;
    bool drawn; /* to the nearest ship, from any distance */
};

struct chain {
    int32_t kills;
    int32_t ticks; /* until it runs down a step */
    int32_t risen; /* ticks left for which to show a new multiplier */
    int32_t best;
};

enum source { SOURCE_WAVES, SOURCE_BOSSES, SOURCE_BONUS, SOURCE_IGNITION, SOURCE_GRAZES, SOURCE_COUNT };

/* What took a ship. */
enum harm { HARM_BOMB, HARM_RAY, HARM_ALIEN, HARM_BOSS, HARM_DRAINED, HARM_THORNS, HARM_FIRE, HARM_COUNT };

/* What last hit a ship, as it was then: a hit clears the fire. */
struct culprit {
    struct actor body;
    struct vec from; /* of a ray */
    enum salvo salvo;
    bool could_ignite;
};

/* Where the bombs were as a hit or an ignition cleared them, for the picture. */
struct cleared_sky {
    struct vec bombs[MAX_FROZEN];
    int32_t count;
};

struct overdrive {
    struct game game; /* its generator is combat's */
    struct random wave_random, offer_random;
    enum twist_kind twists[TWISTS_PER_DAY]; /* when game.daily is set */

    struct route route;
    enum sector sector;
    enum act act;
    int32_t act_ticks;
    int32_t stage;                  /* of the sector, from 0 */
    int32_t stages_done;            /* in the whole run */
    int32_t plans[BONUS_STAGE + 1]; /* the sector's waves */
    int32_t offers_due;             /* before the stage begins */
    struct grades grades;
    struct wave wave;
    struct stage_tally tally;

    int32_t energy;
    int32_t overdrive, overdrive_length; /* ticks left, and in all */
    int32_t overdrive_age;
    int32_t overcharge;  /* energy gained while the bar was ready */
    int32_t overcharged; /* ticks for which that has been full */
    bool told_ready;
    bool white_hot;          /* this overdrive began with enough of it to hit harder */
    int32_t haul, best_haul; /* the bombs that the last ignition turned, and the most that any has */
    int32_t stasis;          /* ticks for which time stays stopped for the enemy */
    int32_t points[SOURCE_COUNT];
    struct chain chain;
    int32_t spark_note, spark_note_ticks, sparks_caught;
    int32_t flawless_run; /* waves and bosses since the last hit */
    enum harm last_harm;
    struct culprit culprit;
    struct cleared_sky cleared;

    struct ship ships[MAX_PLAYERS];
    struct actor pod; /* its `kind` is the player inside */
    int32_t pod_wait;
    struct offer offers[OFFER_COUNT];
    int32_t rerolls;      /* left in this sector */
    int32_t offer_linger; /* ticks for which the cards stay once they are chosen */
    struct boss boss;
    struct alien aliens[MAX_ALIENS];
    struct shot shots[MAX_SHOTS];
    struct bomb bombs[MAX_BOMBS];
    struct spark sparks[MAX_SPARKS];
    struct ray rays[MAX_RAYS];
    struct patch patches[MAX_PATCHES];
    struct blast blasts[MAX_BLASTS];
    struct helper helpers[MAX_HELPERS];
    struct {
        struct actor aliens[MAX_ALIENS], bombs[MAX_BOMBS];
    } struck;                  /* see actor_kill */
    struct arc arcs[MAX_ARCS]; /* a ring */
    uint32_t arcs_made;
};

#endif
