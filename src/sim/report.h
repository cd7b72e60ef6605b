/* A game's state as the headless protocol tells it: all that a player could see. */
#ifndef SIM_REPORT_H
#define SIM_REPORT_H

#include "sim/actor.h"

enum fact_type { FACT_NUMBER, FACT_FLAG, FACT_WORD, FACT_COUNTS, FACT_NAMES };

/* How many there are of each of some named things, told as an object without the zeros. */
struct counts {
    const char *(*name)(const void *list, size_t index);
    const void *list;
    const int32_t *values; /* in the state, which must not change before the report is read */
    size_t length;
};

/* Names and words are the program's own, and need no escaping. */
struct fact {
    const char *name;
    enum fact_type type;
    int32_t number;
    union {
        const char *word;
        struct counts counts;
    };
};

enum { MAX_FACTS = 16, MAX_ENTITIES = 512 };

struct facts {
    struct fact list[MAX_FACTS];
    size_t count;
};

struct entity {
    uint32_t id;
    const char *kind;
    struct box box;
    const struct actor *actor; /* that it was made from, or NULL */
    struct facts facts;
};

struct legend_entry {
    char tile;
    const char *meaning;
};

/* Told in the first line of each level. */
struct map_report {
    const char *const *rows;
    size_t row_count; /* 0: the mode has no map */
    int32_t tile_size;
    const struct legend_entry *legend;
    size_t legend_count;
};

struct report {
    struct facts facts;
    struct map_report map;
    struct entity entities[MAX_ENTITIES];
    size_t entity_count;
};

void report_clear(struct report *report);
/* These return the entity's facts, to be added to. An actor with hit points gets `hp`. */
struct facts *report_entity(struct report *report, uint32_t id, const char *kind, struct box box);
struct facts *report_actor(struct report *report, const char *kind, const struct actor *actor);
void report_pool(struct report *report, const char *kind, const struct actor *pool, size_t capacity);

void facts_number(struct facts *facts, const char *name, int32_t number);
void facts_flag(struct facts *facts, const char *name, bool flag);
void facts_word(struct facts *facts, const char *name, const char *word);
void facts_counts(struct facts *facts, const char *name, struct counts counts);
/* Told as a list of the names of those that are not zero. */
void facts_names(struct facts *facts, const char *name, struct counts counts);

#endif
