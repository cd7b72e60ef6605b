/* A run's field on the canvas: its scene, with the stars and effects that the rules know nothing of. */
#ifndef GFX_STAGE_H
#define GFX_STAGE_H

#include "gfx/effects.h"
#include "gfx/starfield.h"
#include "sim/run.h"

/* Starts zeroed. */
struct stage {
    struct starfield starfield;
    struct effects effects;
    enum stars stars; /* as last drawn, like the camera */
    struct vec camera;
    bool stars_frozen;
    bool wordless; /* for its owner to set, while a box over the field would cut words */
};

/* For a new game. */
void stage_reset(struct stage *stage);
void stage_free(struct stage *stage);
/* Once for each tick, with that tick's events. */
void stage_tick(struct stage *stage, const struct mode *mode, const struct events *events);
void stage_draw(struct stage *stage, struct canvas *canvas, const struct viewport *viewport,
                const struct run *run);

#endif
