#include "gfx/painter.h"

#include "gfx/art.h"
#include "gfx/collage/collage.h"
#include "gfx/collage/explosions.h"
#include "gfx/collage/shapes.h"
#include "gfx/collage/sprites.h"
#include "gfx/painter_text.h"
#include "gfx/shapes.h"

/* The point and the camera are rounded apart, so that things at rest keep their spacing as the view moves. */
struct pixel painter_locate(const struct painter *painter, struct vec at)
{
    const struct viewport *viewport = painter->viewport;
    return (struct pixel){viewport->area.x + painter->shake_x + viewport_across(viewport, at.x) -
                              viewport_across(viewport, painter->camera.x),
                          viewport->area.y + painter->shake_y + viewport_down(viewport, at.y) -
                              viewport_down(viewport, painter->camera.y)};
}

/* Edges round to the nearest pixel, so boxes that meet in the world meet on the canvas. */
static struct rect box_pixels(const struct painter *painter, const struct item *item)
{
    const struct box box = {vec_add(item->at, viewport_half_pixel(painter->viewport)), item->size};
    const struct pixel first = painter_locate(painter, box_top_left(box));
    const struct pixel end = painter_locate(painter, box_bottom_right(box));
    return (struct rect){first.x, first.y, max_of(1, end.x - first.x), max_of(1, end.y - first.y)};
}

static struct zoom zoom_in_frame(const struct painter *painter, const struct item *item)
{
    const struct viewport *viewport = painter->viewport;
    struct stamp frame = {.sprite = item->frame,
                          .zoom = viewport->zoom,
                          .stretch = painter->coarse ? viewport_stretch(viewport) : 0};
    stamp_shrink_to(painter->canvas, &frame, viewport_across(viewport, item->size.x),
                    viewport_down(viewport, item->size.y));
    return frame.zoom;
}

static struct stamp stamp_of(const struct painter *painter, const struct item *item)
{
    const struct look look = painter->canvas->look;
    struct stamp stamp = {.sprite = item->sprite,
                          .zoom = item->frame != SPRITE_NONE ? zoom_in_frame(painter, item)
                                                             : painter->viewport->zoom,
                          .age = item->age,
                          .ink = item->ink,
                          .flip_x = item->flip_x,
                          .flip_y = item->flip_y,
                          .stretch = painter->coarse ? viewport_stretch(painter->viewport) : 0};
    const bool scenery = item->layer == LAYER_BACKDROP || item->layer == LAYER_TERRAIN;
    if (item->layer == LAYER_BACKDROP && !look_is_rich(look)) {
        stamp.as_ascii = true;
        stamp.ink = INK_STONE;
    }
    if (look.lite && scenery)
        stamp.age = art_sprites[item->sprite].ticks_per_frame == 1 ? item->age : 0;
    if (look.lite && item->layer != LAYER_BACKDROP && stamp.ink == INK_NONE)
        stamp.ink = art_sprites[item->sprite].ink;
    if (item->flash && !look.calm)
        stamp.ink = INK_WHITE;
    return stamp;
}

static void add_sprite(const struct painter *painter, const struct item *item, const struct stamp *stamp,
                       struct rect place)
{
    const struct canvas *canvas = painter->canvas;
    if (item->outline > 0)
        collage_outline(canvas, stamp, place.x, place.y,
                        viewport_across(painter->viewport, item->outline) / stamp->zoom.times);
    else if (art_sprites[item->sprite].fireball && stamp->ink == INK_NONE)
        collage_fireball(canvas, stamp, place.x + place.width / 2, place.y + place.height / 2);
    else if (item->layer == LAYER_BACKDROP)
        collage_backdrop_sprite(canvas, stamp, place.x, place.y);
    else
        collage_sprite(canvas, stamp, place.x, place.y);
}

static void paint_sprite(const struct painter *painter, const struct item *item)
{
    const struct stamp stamp = stamp_of(painter, item);
    const struct rect size = stamp_size(painter->canvas, &stamp);
    /* An even size has its middle on the line between two pixels. */
    const struct vec half = viewport_half_pixel(painter->viewport);
    const struct vec nudge = {size.width % 2 == 0 ? half.x : 0, size.height % 2 == 0 ? half.y : 0};
    const struct pixel middle = painter_locate(painter, vec_add(item->at, nudge));
    int32_t top = middle.y - size.height / 2;
    if (item->standing) {
        const struct rect box = box_pixels(painter, item);
        top = box.y + box.height - size.height;
    }
    const struct rect place = {middle.x - size.width / 2, top, size.width, size.height};
    if (painter->canvas->look.pixels)
        add_sprite(painter, item, &stamp, place);
    else
        stamp_draw(painter->canvas, &stamp, place.x, place.y);
}

/* In cells, an outline is rings of silhouettes. */
static void paint_outline(const struct painter *painter, const struct item *item)
{
    enum { RINGS = 3, DIRECTIONS = 8 };
    struct item moved = *item;
    for (int32_t i = 0; i < RINGS * DIRECTIONS; i++) {
        moved.at = vec_add(
            item->at, vec_from_angle(360 * i / DIRECTIONS, (1 + i / DIRECTIONS) * item->outline / RINGS));
        paint_sprite(painter, &moved);
    }
}

/* `shift` moves the texture within the box. */
static void paint_pattern(const struct painter *painter, const struct item *item, struct pixel shift)
{
    const struct stamp stamp = stamp_of(painter, item);
    struct rect area = box_pixels(painter, item);
    if (item->shape == SHAPE_STRIP) {
        const int32_t height = stamp_size(painter->canvas, &stamp).height;
        area.y += item->standing ? area.height - height : 0;
        area.height = height;
        shift.y = 0;
    }
    if (painter->canvas->look.pixels)
        collage_pattern(painter->canvas, &stamp, area, area.x - shift.x, area.y - shift.y,
                        item->layer == LAYER_BACKDROP);
    else
        stamp_tile(painter->canvas, &stamp, area, area.x - shift.x, area.y - shift.y);
}

static void add_shape(const struct painter *painter, const struct item *item)
{
    const struct canvas *canvas = painter->canvas;
    const int32_t grain = painter->viewport->zoom.times;
    const struct pixel from = painter_locate(painter, item->at);
    const struct pixel to = painter_locate(painter, vec_add(item->at, item->size));
    /* As in cells, a shape is never thinner than a pixel of the drawings. */
    struct rect box = box_pixels(painter, item);
    box = (struct rect){box.x - max_of(0, grain - box.width) / 2, box.y - max_of(0, grain - box.height) / 2,
                        max_of(grain, box.width), max_of(grain, box.height)};
    if (item->shape == SHAPE_RECT)
        collage_rect(canvas, box, grain, item->ink);
    else if (item->shape == SHAPE_DISC)
        collage_disc(canvas, box, grain, item->ink);
    else if (item->shape == SHAPE_RING)
        collage_ring(canvas, box, grain, item->ink);
    else
        collage_line(canvas, (struct rect){from.x, from.y, to.x - from.x, to.y - from.y}, grain, item->ink);
}

static void paint_shape(const struct painter *painter, const struct item *item)
{
    struct canvas *canvas = painter->canvas;
    const struct rect box = box_pixels(painter, item);
    const struct zoom zoom = painter->viewport->zoom;
    if (item->shape == SHAPE_RECT) {
        canvas->pen = box.height <= 2 && box.width > 2 ? '=' : '#';
        canvas_fill(canvas, box, item->ink);
    } else if (item->shape == SHAPE_DISC) {
        canvas->pen = '*';
        shape_disc(canvas, box, item->ink);
    } else if (item->shape == SHAPE_RING) {
        canvas->pen = ':';
        shape_ring(canvas, box, zoom.times, item->ink);
    } else {
        const struct pixel from = painter_locate(painter, item->at);
        const struct pixel to = painter_locate(painter, vec_add(item->at, item->size));
        shape_line(canvas, from.x, from.y, to.x, to.y, item->ink);
    }
}

static void paint(const struct painter *painter, const struct item *item, struct pixel shift)
{
    switch (item->shape) {
    case SHAPE_SPRITE:
        if (item->outline > 0 && !painter->canvas->look.pixels)
            paint_outline(painter, item);
        else
            paint_sprite(painter, item);
        break;
    case SHAPE_PATTERN:
    case SHAPE_STRIP:
        paint_pattern(painter, item, shift);
        break;
    case SHAPE_TEXT:
    case SHAPE_BIG_TEXT:
    case SHAPE_PARAGRAPH:
        painter_text(painter, item);
        break;
    default:
        if (painter->canvas->look.pixels)
            add_shape(painter, item);
        else if (item->layer != LAYER_BACKDROP || look_is_rich(painter->canvas->look))
            paint_shape(painter, item);
    }
}

static void paint_in_view(const struct painter *painter, const struct item *item)
{
    struct painter view = *painter;
    struct pixel shift = {0, 0};
    if (item->layer == LAYER_BACKDROP) {
        /* Backdrops do not shake: redrawing every cell would cost more than all the rest. */
        view.shake_x = view.shake_y = 0;
        view.camera =
            painter->canvas->look.lite ? (struct vec){0, 0} : vec_scale(painter->scroll, item->parallax, 100);
        if (item->shape == SHAPE_PATTERN || item->shape == SHAPE_STRIP) {
            shift = (struct pixel){viewport_across(view.viewport, view.camera.x),
                                   viewport_down(view.viewport, view.camera.y)};
            view.camera = (struct vec){0, 0};
        }
    } else if (item->followed) {
        struct item in_view = *item;
        in_view.at.x -= painter->camera.x;
        view.camera.x = 0;
        paint(&view, &in_view, shift);
        return;
    }
    paint(&view, item, shift);
}

static enum rank rank_of(const struct item *item)
{
    /* So that later words keep off them. */
    if (item_is_words(item))
        return RANK_ACTOR;
    if (item->layer == LAYER_DANGER)
        return RANK_DANGER;
    if (item->layer == LAYER_SHOTS)
        return RANK_SHOT;
    if (item->player)
        return RANK_PLAYER;
    return item->layer < LAYER_ACTORS ? RANK_SCENERY : RANK_ACTOR;
}

struct painter painter_in_cells(const struct painter *painter, struct canvas *cells)
{
    *cells = canvas_in_cells(painter->canvas);
    return (struct painter){.canvas = cells,
                            .viewport = painter_coarse_viewport(painter),
                            .camera = painter->camera,
                            .scroll = painter->scroll};
}

static struct collage_role role_of(const struct item *item, struct collage_role role)
{
    enum { WIDEST_SPECK = 8 };
    const bool lively = item->shown == SHOWN_LIVELY;
    if (lively && (item->shape == SHAPE_LINE || item->shape == SHAPE_RECT))
        return (struct collage_role){role.plane, CROWD_OF_SPECKS, NEED_ORNAMENT};
    if (item->shape >= SHAPE_RECT && item->shape <= SHAPE_LINE) {
        /* Even on the backdrop, a shape may mark something. */
        role.need = lively ? NEED_DECORATION : NEED_ALWAYS;
        role.crowd = (int32_t)item->ink;
    } else if (item->shape == SHAPE_SPRITE && item->layer != LAYER_BACKDROP &&
               (item->layer == LAYER_SHOTS || item->layer == LAYER_DANGER ||
                art_sprites[item->sprite].pixels[TIER_LARGE].width <= WIDEST_SPECK)) {
        role.crowd = CROWD_OF_SPECKS;
    }
    return role;
}

/* The cells hold the text, and a record of where the actors are, so that words can avoid them. */
static void paint_in_real_pixels(const struct painter *painter, const struct item *item)
{
    if (painter_uses_characters(painter, item) || painter->canvas->rank != RANK_SCENERY) {
        struct canvas cells;
        const struct painter coarse = painter_in_cells(painter, &cells);
        paint_in_view(&coarse, item);
    }
    if (painter_uses_characters(painter, item))
        return;
    struct collage *collage = painter->canvas->collage;
    const struct collage_role before = collage->role;
    collage->role = role_of(item, before);
    paint_in_view(painter, item);
    collage->role = before;
}

void painter_item(const struct painter *painter, const struct item *item)
{
    const enum rank before = painter->canvas->rank;
    painter->canvas->rank = rank_of(item);
    if (painter->canvas->look.pixels)
        paint_in_real_pixels(painter, item);
    else
        paint_in_view(painter, item);
    painter->canvas->rank = before;
}

bool painter_shows(const struct painter *painter, const struct item *item)
{
    const enum shown_in shown = item->shown;
    if (shown == SHOWN_LIVELY)
        return !painter->canvas->look.calm && !painter->canvas->look.lite;
    const struct viewport *coarse = painter_coarse_viewport(painter);
    const bool cramped = coarse->zoom.tier == TIER_TINY || coarse->area.width < ROOMY_COLUMNS;
    return shown == SHOWN_ALWAYS || (shown == SHOWN_CRAMPED) == cramped;
}

void painter_layer(const struct painter *painter, const struct scene *scene, enum layer layer, size_t first)
{
    for (size_t i = first; i < scene->count; i++)
        if (scene->items[i].layer == layer && !item_is_words(&scene->items[i]) &&
            painter_shows(painter, &scene->items[i]))
            painter_item(painter, &scene->items[i]);
}
