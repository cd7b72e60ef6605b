/* What a game with builds and routes tells of a run, for the margins, the results and the page of records. */
#ifndef SIM_SUMMARY_H
#define SIM_SUMMARY_H

#include "gen/art_ids.h"
#include "sim/daily.h"

enum { MAX_BELONGINGS = 24, MAX_STOPS = 5, MAX_STOP_STAGES = 6, MAX_SOURCES = 5, MAX_FINDS = 96 };

/* What a player has gathered. */
struct inventory {
    const char *title;
    struct belonging {
        const char *name; /* at most 10 characters */
        enum ink ink;
        int32_t level; /* shown from 2 up */
        enum sprite_id icon;
    } list[MAX_BELONGINGS];
    size_t count;
    size_t slots; /* how many it can hold; 0 if there is no limit */
};

/* One level of a route. */
struct stop {
    const char *name; /* at most 8 characters; NULL until it is reached */
    enum ink ink;
    enum grade grades[MAX_STOP_STAGES];
    int32_t graded, stages;
};

struct summary {
    struct stop route[MAX_STOPS];
    int32_t stop_count, stop; /* and the one that the run is at */
    const char *stage;        /* at most 11 characters: "WAVE 2/4" */
    int32_t done, total;      /* of that stage */
    int32_t multiplier, best_chain;
    struct point_source {
        const char *name; /* at most 8 characters */
        enum ink ink;
        int32_t points;
    } sources[MAX_SOURCES];
};

/* Something that players come across in a run, and that their career remembers. */
struct find {
    size_t number;     /* below MAX_FINDS */
    const char *group; /* "upgrades", say. Finds of a group follow each other. */
    const char *id;    /* stored in players' files with the group, so neither ever changes */
    const char *name;
    const char *lines[2];       /* at most 30 characters each: what it is */
    const char *parts[2];       /* the ids of the finds that it is made of, or NULL */
    const char *hint;           /* at most 36: how to find it */
    enum sprite_id pictures[2]; /* the second, if any, is laid over the first */
    enum ink ink;
};

struct catalogue {
    struct find list[MAX_FINDS];
    size_t count;
};

struct records {
    struct summary (*summary)(const void *state);
    /* Of the newest rules. Its output comes cleared. */
    void (*catalogue)(struct catalogue *out);
    /* Sets, by their numbers, the finds that a run of the newest rules has before it now. */
    void (*finds)(const void *state, bool found[MAX_FINDS]);
};

#endif
