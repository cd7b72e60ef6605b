#include "gfx/scene_view.h"

#include "gfx/art.h"
#include "gfx/collage/collage.h"
#include "gfx/collage/explosions.h"
#include "gfx/collage/sky.h"
#include "gfx/painter_text.h"

void scene_view_reset(struct scene_view *scene_view)
{
    scene_view->effects = (struct effects){.random = scene_view->effects.random};
}

void scene_view_free(struct scene_view *scene_view)
{
    starfield_free(&scene_view->starfield);
}

void scene_view_tick(struct scene_view *scene_view, const struct mode *mode, const struct events *events)
{
    if (!scene_view->stars_frozen)
        starfield_tick(&scene_view->starfield, scene_view->stars);
    effects_tick(&scene_view->effects);
    for (size_t i = 0; i < events->count; i++)
        effects_add(&scene_view->effects, &mode->event_kinds[events->list[i].kind], &events->list[i]);
}

static void begin_plane(const struct painter *painter, enum plane plane)
{
    if (painter->canvas->look.pixels)
        collage_begin_plane(painter->canvas->collage, plane);
}

static void draw_layer(const struct painter *painter, const struct scene *scene, enum layer layer,
                       enum plane plane)
{
    begin_plane(painter, plane);
    painter_layer(painter, scene, layer, 0);
}

/* All that is in front of the backdrop and the stars, but for the floating points. */
static void draw_foreground(const struct scene_view *scene_view, const struct painter *painter,
                            const struct scene *scene)
{
    draw_layer(painter, scene, LAYER_TERRAIN, PLANE_TERRAIN);
    draw_layer(painter, scene, LAYER_SHOTS, PLANE_SHOTS);
    begin_plane(painter, PLANE_BENEATH);
    effects_draw_grand(&scene_view->effects, painter);
    draw_layer(painter, scene, LAYER_ACTORS, PLANE_ACTORS);
    begin_plane(painter, PLANE_EFFECTS);
    effects_draw(&scene_view->effects, painter);
    draw_layer(painter, scene, LAYER_LABELS, PLANE_LABELS);
    draw_layer(painter, scene, LAYER_DANGER, PLANE_DANGER);
    begin_plane(painter, PLANE_WORDS);
    if (!scene_view->wordless)
        painter_words(painter, scene);
}

static void draw_in_cells(const struct scene_view *scene_view, const struct painter *coarse,
                          enum octants octants, const struct scene *scene)
{
    struct canvas dots = canvas_in_dots(coarse->canvas);
    const struct viewport fine = viewport_in_dots(coarse->viewport);
    struct painter painter = *coarse;
    if (dots.split > 0 && (octants == OCTANTS_ALWAYS || viewport_gains_by_octants(coarse->viewport))) {
        painter.canvas = &dots;
        painter.viewport = &fine;
        painter.coarse = coarse->viewport;
    }
    effects_shake(&scene_view->effects, &painter);
    /* With few colours a backdrop is made of characters. */
    painter_layer(look_is_rich(dots.look) ? &painter : coarse, scene, LAYER_BACKDROP, 0);
    starfield_draw(&scene_view->starfield, coarse->canvas, scene->stars);
    draw_foreground(scene_view, &painter, scene);
    if (!scene_view->wordless)
        effects_draw_points(&scene_view->effects, &painter);
}

static bool is_open_sky(const struct item *item)
{
    return item->layer == LAYER_BACKDROP && item->sprite == SPRITE_NONE && art_palette[item->ink].starry;
}

/* The backdrop's first sprite, unless the scene has a sky of its own. */
static enum sprite_id companion_of_nebula(const struct scene *scene)
{
    return scene->count > 0 && scene->items[0].layer == LAYER_BACKDROP ? scene->items[0].sprite : SPRITE_NONE;
}

/* The starry shapes that a scene begins with lie between the nebula and the stars. Returns their number. */
static size_t draw_outer_space(const struct scene_view *scene_view, const struct painter *painter,
                               const struct scene *scene)
{
    size_t count = 0;
    collage_nebula(painter->canvas, painter->viewport, companion_of_nebula(scene));
    for (; count < scene->count && is_open_sky(&scene->items[count]); count++)
        if (scene->items[count].ink != INK_BLACK)
            painter_item(painter, &scene->items[count]);
    collage_stars(painter->canvas, painter->viewport, &scene_view->starfield);
    return count;
}

/* One kind of event at each tick, so that the game's fireballs are in the terminal before its first kill. */
static void prepare_fireball(const struct painter *painter, const struct run *run)
{
    const enum sprite_id sprite =
        run->mode->event_kinds[run->state.game.tick % run->mode->event_kind_count].animation;
    if (art_sprites[sprite].fireball)
        collage_prepare_fireball(painter->canvas,
                                 &(struct stamp){.sprite = sprite, .zoom = painter->viewport->zoom});
}

static void draw_in_real_pixels(const struct scene_view *scene_view, const struct painter *coarse,
                                const struct run *run, const struct scene *scene)
{
    const struct viewport real = viewport_in_real_pixels(coarse->viewport, coarse->canvas->collage->cell);
    struct painter painter = *coarse;
    painter.viewport = &real;
    /* The camera is rounded to the nearest pixel, which keeps every sprite within one of its place. */
    painter.camera = vec_add(scene->camera, viewport_half_pixel(&real));
    painter.coarse = coarse->viewport;
    effects_shake(&scene_view->effects, &painter);
    begin_plane(&painter, PLANE_BACKDROP);
    const size_t drawn = scene->stars != STARS_NONE ? draw_outer_space(scene_view, &painter, scene) : 0;
    painter_layer(&painter, scene, LAYER_BACKDROP, drawn);
    draw_foreground(scene_view, &painter, scene);
    begin_plane(&painter, PLANE_PAGE);
    prepare_fireball(&painter, run);

    struct canvas cells;
    const struct painter text = painter_in_cells(&painter, &cells);
    if (!scene_view->wordless)
        effects_draw_points(&scene_view->effects, &text);
}

void scene_view_draw(struct scene_view *scene_view, struct canvas *canvas, const struct viewport *viewport,
                     const struct run *run)
{
    static struct scene scene; /* too large for the stack of a small system */
    run_draw(run, &scene);
    scene_view->stars = scene.stars;
    scene_view->camera = scene.camera;
    scene_view->stars_frozen = canvas->look.lite;
    starfield_fit(&scene_view->starfield, viewport);

    /* A view that gains nothing by octants keeps to whole pixels, which come out as half blocks. */
    struct canvas field = *canvas;
    field.look.octants = OCTANTS_NEVER;
    canvas_clip(&field, rect_intersection(canvas->clip, viewport->area));
    const struct painter coarse = {
        .canvas = &field, .viewport = viewport, .camera = scene.camera, .scroll = scene.scroll};
    if (canvas->look.pixels)
        draw_in_real_pixels(scene_view, &coarse, run, &scene);
    else
        draw_in_cells(scene_view, &coarse, canvas->look.octants, &scene);
}
