/* A run's field on the canvas: its scene, with the stars and effects that the rules know nothing of. */
#ifndef GFX_SCENE_VIEW_H
#define GFX_SCENE_VIEW_H

#include "gfx/effects.h"
#include "gfx/starfield.h"
#include "sim/run.h"

/* Starts zeroed. */
struct scene_view {
    struct starfield starfield;
    struct effects effects;
    enum stars stars; /* as last drawn, like the camera */
    struct vec camera;
    bool stars_frozen;
    bool wordless; /* for its owner to set, while a box over the field would cut words */
};

/* For a new game. */
void scene_view_reset(struct scene_view *scene_view);
void scene_view_free(struct scene_view *scene_view);
/* Once for each tick, with that tick's events. */
void scene_view_tick(struct scene_view *scene_view, const struct mode *mode, const struct events *events);
void scene_view_draw(struct scene_view *scene_view, struct canvas *canvas, const struct viewport *viewport,
                     const struct run *run);

#endif
