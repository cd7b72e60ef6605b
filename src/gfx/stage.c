#include "gfx/stage.h"

void stage_reset(struct stage *stage)
{
    stage->effects = (struct effects){.random = stage->effects.random};
}

void stage_free(struct stage *stage)
{
    starfield_free(&stage->starfield);
}

void stage_tick(struct stage *stage, const struct mode *mode, const struct events *events)
{
    if (!stage->stars_frozen)
        starfield_tick(&stage->starfield, stage->stars);
    effects_tick(&stage->effects);
    for (size_t i = 0; i < events->count; i++)
        effects_add(&stage->effects, &mode->event_kinds[events->list[i].kind], &events->list[i]);
}

void stage_draw(struct stage *stage, struct canvas *canvas, const struct viewport *viewport,
                const struct run *run)
{
    static struct scene scene; /* too large for the stack of a small system */
    run_draw(run, &scene);
    stage->stars = scene.stars;
    stage->camera = scene.camera;
    stage->stars_frozen = canvas->look.lite;
    starfield_fit(&stage->starfield, viewport);

    struct painter painter = {
        .canvas = canvas, .viewport = viewport, .camera = scene.camera, .scroll = scene.scroll};
    effects_shake(&stage->effects, &painter);
    const struct rect clip = canvas->clip;
    canvas_clip(canvas, rect_intersection(clip, viewport->area));
    painter_layer(&painter, &scene, LAYER_BACKDROP);
    starfield_draw(&stage->starfield, canvas, scene.stars);
    painter_layer(&painter, &scene, LAYER_TERRAIN);
    painter_layer(&painter, &scene, LAYER_ACTORS);
    effects_draw(&stage->effects, &painter);
    painter_layer(&painter, &scene, LAYER_LABELS);
    painter_layer(&painter, &scene, LAYER_DANGER);
    canvas_clip(canvas, clip);
}
