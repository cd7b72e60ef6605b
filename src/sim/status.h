/* What the HUD shows, what plays, and how the game ended. Score, level and phase are in struct game. */
#ifndef SIM_STATUS_H
#define SIM_STATUS_H

#include "sim/command.h"
#include "sim/event.h"

enum gauge_style {
    GAUGE_ICONS,   /* `value` icons: lives */
    GAUGE_BAR,     /* `value` of `most` */
    GAUGE_NUMBER,  /* `value`, and "/most" if that is set */
    GAUGE_RECHARGE /* a bar that is ready when full, labelled with the key of `action` */
};

enum side { SIDE_LEFT, SIDE_RIGHT };

struct gauge {
    const char *label; /* capitals, at most 7 */
    enum gauge_style style;
    enum side side;
    int32_t value, most;
    enum ink ink;
    bool alarm;          /* running out: shown in red */
    enum sprite_id icon; /* in a margin; a top row shows `symbol` */
    uint32_t symbol;     /* a Unicode character one cell wide */
    enum action action;
};

/* Words for the player during play. The HUD gives them a place of their own, where no sprite can cut them. */
struct caption {
    const char *words; /* no word is over 11 characters */
    enum ink ink;
    bool keyed; /* the key of `action` comes first */
    enum action action;
};

/* Words that end in a number, shown where captions are: "COMBO 12". */
struct figure {
    const char *words;
    int32_t number;
    enum ink ink;
};

enum { MAX_GAUGES = 6, MAX_CAPTIONS = 2, MAX_FIGURES = 3 };

struct status {
    enum sound_id music;
    bool music_lifted; /* it plays on from where it is, a tone higher, faster and brighter */
    enum side score_side;
    struct gauge gauges[MAX_GAUGES];       /* up to the first without a label, outermost first */
    struct gauge boss;                     /* with a label: a wide bar over the field */
    struct caption captions[MAX_CAPTIONS]; /* by side; those that have words */
    const char *boss_name;                 /* the same all through a fight, whatever the bar says */
    struct figure figures[MAX_FIGURES];    /* those that have words */
    bool shows_cards; /* the upper two thirds of the field are to be read, so a pause leaves them clear */
    /* While set, the level opens: "WAVE 2" is large on the field, and this is a caption. */
    const char *banner;
    const char *notice; /* one more caption, of advice */
    const char *ending; /* once over: a line on how it ended */
    enum sprite_id ending_picture;
    bool airborne[MAX_PLAYERS]; /* on platforms: where keys have no releases, a jump steers until it lands */
};

static inline void status_show_boss(struct status *status, const char *name, int32_t hp, int32_t full_hp,
                                    enum ink ink)
{
    status->boss_name = name;
    status->boss =
        (struct gauge){.label = name, .style = GAUGE_BAR, .value = hp, .most = full_hp, .ink = ink};
}

#endif
