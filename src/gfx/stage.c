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

    /* A view that gains nothing by octants keeps to whole pixels, which come out as half blocks. */
    struct canvas pixels = *canvas;
    pixels.look.octants = OCTANTS_NEVER;
    canvas_clip(&pixels, rect_intersection(canvas->clip, viewport->area));
    struct canvas dots = canvas_in_dots(&pixels);
    const struct viewport fine = viewport_in_dots(viewport);
    const struct painter coarse = {
        .canvas = &pixels, .viewport = viewport, .camera = scene.camera, .scroll = scene.scroll};
    struct painter painter = coarse;
    if (canvas->split > 0 &&
        (canvas->look.octants == OCTANTS_ALWAYS || viewport_gains_by_octants(viewport))) {
        painter.canvas = &dots;
        painter.viewport = &fine;
        painter.coarse = viewport;
    }
    effects_shake(&stage->effects, &painter);
    /* With few colours a backdrop is made of characters. */
    painter_layer(look_is_rich(canvas->look) ? &painter : &coarse, &scene, LAYER_BACKDROP);
    starfield_draw(&stage->starfield, &pixels, scene.stars);
    painter_layer(&painter, &scene, LAYER_TERRAIN);
    painter_layer(&painter, &scene, LAYER_SHOTS);
    painter_layer(&painter, &scene, LAYER_ACTORS);
    effects_draw(&stage->effects, &painter);
    painter_layer(&painter, &scene, LAYER_LABELS);
    painter_layer(&painter, &scene, LAYER_DANGER);
    painter.canvas->beneath = true;
    effects_draw_points(&stage->effects, &painter);
}
