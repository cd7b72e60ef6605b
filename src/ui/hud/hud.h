/*
 * All that is round the field. Score, lives and gauges are in the margins, or in one row above the field when
 * those are too narrow. Words have a place of their own, where no sprite comes: the foot of each margin, or
 * one line under the field.
 */
#ifndef UI_HUD_HUD_H
#define UI_HUD_HUD_H

#include "gfx/viewport.h"
#include "sim/run.h"
#include "ui/widgets/notices.h"

struct layout {
    struct viewport viewport;
    bool in_margins;
    struct rect line; /* in cells: for words, where there are no margins */
};

struct hud {
    const struct run *run;
    const struct keymap *keymap;
    bool shares_keyboard; /* so a caption names both players' keys */
    int32_t best;
    const char *lead; /* over the rival, as a name and a figure: "LEAD +100"; or NULL */
    enum ink lead_ink;
    bool saved;                /* told in the row, in place of the best score or the lead */
    bool bannerless;           /* something else is over the field, or has told of the level */
    bool captionless;          /* a menu is over the game, so its lessons and keys do not apply */
    const char *label;         /* what is being shown: "DEMO" */
    const char *players;       /* whose game that is */
    const char *advice;        /* on its keys, if there is room */
    const char *notice;        /* news, for a moment */
    enum ink notice_ink;       /* if not the usual */
    const struct medal *medal; /* just won, */
    int32_t medal_age;         /* so many ticks ago */
    const struct notices *problems;
    int64_t now;
};

struct layout hud_layout(const struct mode *mode, int32_t columns, int32_t rows);

struct hud_outcome {
    struct rect free; /* the cells beside or under the field that it has left blank */
    bool has_builds;  /* it had room for what the players have gathered */
};

struct hud_outcome hud_draw(struct canvas *canvas, const struct layout *layout, const struct hud *hud);

#endif
