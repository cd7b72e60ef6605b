/*
 * A game, as the engine sees it: one constant table. Menus, help, key bindings, score tables, saves and
 * the headless protocol are all built from it. Its functions are pure: no I/O, clock, heap, floating
 * point or mutable global.
 */
#ifndef SIM_MODE_H
#define SIM_MODE_H

#include "sim/daily.h"
#include "sim/keymap.h"
#include "sim/medal.h"
#include "sim/report.h"
#include "sim/scene.h"
#include "sim/status.h"
#include "sim/summary.h"
#include "sim/variants.h"

/* Decides how keys are read in terminals that report no releases. */
enum steering {
    STEERING_HORIZONTAL,
    STEERING_VERTICAL,
    STEERING_FREE,
    STEERING_PLATFORM /* left and right; up is a jump */
};

enum pointer_use {
    POINTER_UNUSED,
    POINTER_ON_CLICK, /* a click hands steering to the mouse */
    POINTER_ON_SWEEP  /* so does a clear sweep */
};

struct controls {
    const struct control *list;
    size_t count;
    enum steering steering;
    enum pointer_use pointer;
    bool limited_ammunition; /* autofire starts off */
    bool fine_nudges;        /* for a game whose gaps are too narrow for the usual nudge */
};

/* A line of How to play. */
struct cast_member {
    enum sprite_id sprite;
    const char *name;
    const char *note; /* at most 44 characters */
    int32_t points;   /* 0: not shown */
};

/* A paragraph of How to play, on one part of a game. */
struct topic {
    const char *title, *text;
    enum sprite_id pictures[2]; /* the second, if any, is laid over the first */
};

struct guide {
    const char *tagline;        /* at most 38 characters */
    const char *story;          /* a paragraph on the goal */
    const struct topic *basics; /* what a newcomer must know, which comes before the keys */
    size_t basic_count;
    const struct topic *topics;
    size_t topic_count;
    const struct cast_member *cast;
    size_t cast_count;
    bool before_play; /* also shown on the way into a new game */
};

struct save_field {
    const char *name;
    int32_t low, high;
};

/* How far a run has got. Two runs are compared at the end of each stage, whatever their routes. */
struct stages {
    int32_t done;
    const char *last; /* the name of the one just done, within its level: "wave 2", "boss" */
};

struct mode {
    const char *id, *title;
    const char *level_name; /* "wave", "room"; NULL where levels are not shown */
    enum ink ink;           /* its colour in menus */
    enum sound_id menu_music;
    struct guide guide;
    const struct medal_list *medals;
    const struct daily *daily;     /* NULL where it has no daily run */
    const struct records *records; /* NULL where it has no builds or routes */

    /* The newest. Once one is released, a change to the rules is a new version beside it: replays name
     * theirs. */
    int32_t rules_version;
    struct vec field;
    int32_t last_level; /* for --level */
    int32_t max_players;
    bool has_survival;
    /* NULL where no version has any. */
    struct variants (*variants)(int32_t rules);
    struct controls controls;
    const struct event_kind *event_kinds;
    size_t event_kind_count;
    struct save_field save_fields[MAX_SAVE_FIELDS]; /* up to the first without a name; none: no saves */

    /* The state is flat, without pointers, and begins with a struct game. */
    size_t state_size;
    /* Gets the state zeroed, but for its struct game. */
    void (*start)(void *state);
    /* Not called once the game is over. */
    void (*tick)(void *state, const struct command commands[MAX_PLAYERS], struct events *out);
    /* These three get their output cleared. */
    void (*draw)(const void *state, struct scene *out);
    void (*status)(const void *state, struct status *out);
    void (*report)(const void *state, struct report *out);
    struct command (*autopilot)(const void *state, int32_t player);
    /* NULL where there is nothing to gather. */
    struct inventory (*inventory)(const void *state, int32_t player);
    /* NULL where each level is one stage. */
    struct stages (*stages)(const void *state);
};

static inline int32_t mode_difficulty_count(const struct mode *mode)
{
    return mode->has_survival ? DIFFICULTY_COUNT : DIFFICULTY_SURVIVAL;
}

/* `rules` may be 0, for the newest. */
struct variants mode_variants(const struct mode *mode, int32_t rules);

static inline bool mode_has_saves(const struct mode *mode)
{
    return mode->save_fields[0].name != NULL;
}

/* Whether its metals are for a quick win, and not for points. They come first among its medals. */
static inline bool mode_goes_by_time(const struct mode *mode)
{
    return mode->medals && mode->medals->list[0].measure == MEASURE_SECONDS;
}

/* The modes on offer, for code that may not see the registry. */
struct mode_list {
    const struct mode *const *list;
    size_t count;
};

enum { MAX_MODES = 8 };

/* Of a mode that is in the list. */
static inline size_t mode_index(struct mode_list modes, const struct mode *mode)
{
    size_t index = 0;
    while (index + 1 < modes.count && modes.list[index] != mode)
        index++;
    return index;
}

#endif
