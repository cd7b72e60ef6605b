#include "gfx/effects.h"

#include "gfx/collage/collage.h"
#include "gfx/collage/explosions.h"
#include "gfx/collage/shapes.h"
#include "gfx/lettering.h"
#include "gfx/painter_text.h"

#include <string.h>

enum { FLOATER_TICKS = 36, GRAND_TICKS = 72, FLASH_TICKS = 8, TICKS_PER_JOLT = 4 };

static void add_particle(struct effects *effects, const struct burst *burst, struct vec at)
{
    effects->particles[effects->next_particle++ % MAX_PARTICLES] =
        particle_launch(burst, at, &effects->random);
    effects->first_particle += effects->next_particle - effects->first_particle > MAX_PARTICLES;
}

void effects_add(struct effects *effects, const struct event_kind *kind, const struct event *event)
{
    for (int32_t i = 0; i < kind->burst.count; i++)
        add_particle(effects, &kind->burst, event->at);
    if (kind->burst.count > 0)
        effects->showers[effects->next_shower++ % MAX_SHOWERS] = (struct shower){event->at, &kind->burst, 0};
    if (kind->animation != SPRITE_NONE)
        effects->animations[effects->next_animation++ % MAX_ANIMATIONS] =
            (struct animation){event->at, kind->animation, 0};
    if (event->points != 0 && kind->grand)
        effects->grand = (struct floater){event->at, event->points, GRAND_TICKS};
    else if (event->points != 0)
        effects->floaters[effects->next_floater++ % MAX_FLOATERS] =
            (struct floater){event->at, event->points, FLOATER_TICKS};
    effects->shake = max_of(effects->shake, kind->shake);
    if (kind->flash != INK_NONE) {
        effects->flash = FLASH_TICKS;
        effects->flash_ink = kind->flash;
    }
}

void effects_tick(struct effects *effects)
{
    for (size_t i = effects->first_particle; i < effects->next_particle; i++) {
        struct particle *particle = &effects->particles[i % MAX_PARTICLES];
        if (particle->age >= particle->life) {
            effects->first_particle += i == effects->first_particle;
            continue;
        }
        particle_move(particle);
    }
    for (struct shower *shower = effects->showers; shower < effects->showers + MAX_SHOWERS; shower++)
        if (shower->burst && ++shower->age >= shower->burst->ticks)
            shower->burst = NULL;
    for (struct animation *animation = effects->animations; animation < effects->animations + MAX_ANIMATIONS;
         animation++)
        if (animation->sprite != SPRITE_NONE && ++animation->age >= sprite_duration(animation->sprite))
            animation->sprite = SPRITE_NONE;
    for (size_t i = 0; i < MAX_FLOATERS; i++)
        effects->floaters[i].ticks_left -= effects->floaters[i].ticks_left > 0;
    effects->grand.ticks_left -= effects->grand.ticks_left > 0;
    effects->shake -= effects->shake > 0;
    effects->flash -= effects->flash > 0;
}

void effects_shake(const struct effects *effects, struct painter *painter)
{
    static const struct pixel jolts[] = {{0, 0}, {1, 0}, {-1, 1}, {1, -1}, {-1, 0}, {0, 1}};
    const struct look look = painter->canvas->look;
    if (look.calm || look.lite)
        return;
    const struct zoom zoom = painter->viewport->zoom;
    const int32_t reach = zoom.times * (zoom.tier == TIER_LARGE ? 2 : 1);
    const struct pixel jolt =
        jolts[(size_t)((effects->shake + TICKS_PER_JOLT - 1) / TICKS_PER_JOLT) % COUNT_OF(jolts)];
    painter->shake_x = jolt.x * reach;
    painter->shake_y = jolt.y * reach;
}

static void draw_particles(const struct effects *effects, const struct painter *painter)
{
    struct canvas *canvas = painter->canvas;
    const int32_t dot = painter->viewport->zoom.times;
    /* A particle is as large as a bullet on a small screen, and each costs output on a slow link. */
    const size_t stride = canvas->look.lite ? 4 : painter->viewport->zoom.tier <= TIER_SMALL ? 2 : 1;
    for (size_t i = effects->first_particle; i < effects->next_particle; i++) {
        const struct particle *particle = &effects->particles[i % MAX_PARTICLES];
        if (i % stride != 0 || particle->age >= particle->life)
            continue;
        const int32_t stage = particle_stage(particle);
        const struct pixel at = painter_locate(painter, particle->at);
        canvas->pen = "*+."[stage];
        /* In mono, enemy fire has no colour to tell it from a spark, so sparks are not pixels. */
        if (canvas->look.depth == DEPTH_MONO)
            canvas_glyph(canvas, canvas_column(canvas, at.x), canvas_row(canvas, at.y), (uint8_t)canvas->pen,
                         INK_WHITE, INK_BLACK);
        else
            canvas_fill(canvas, (struct rect){at.x, at.y, dot, dot}, particle->burst->inks[stage]);
    }
}

static void draw_showers(const struct effects *effects, const struct painter *painter)
{
    struct collage *collage = painter->canvas->collage;
    const struct collage_role before = collage->role;
    collage->role = (struct collage_role){before.plane, CROWD_OF_SPECKS, NEED_ORNAMENT};
    for (const struct shower *shower = effects->showers; shower < effects->showers + MAX_SHOWERS; shower++) {
        if (!shower->burst)
            continue;
        const struct pixel at = painter_locate(painter, shower->at);
        collage_shower(painter->canvas, painter->viewport, shower->burst, shower->age, at.x, at.y);
    }
    collage->role = before;
}

static struct item item_of(const struct floater *floater, const struct painter *painter)
{
    const fixed rise =
        scale(painter->viewport->field.y, 2 * FLOATER_TICKS - floater->ticks_left, 18 * FLOATER_TICKS);
    struct item item = {
        .shape = SHAPE_TEXT, .layer = LAYER_LABELS, .at = {floater->at.x, floater->at.y - rise}};
    item.ink = floater->points < 0                       ? INK_SCARLET
               : floater->ticks_left > FLOATER_TICKS / 3 ? INK_CREAM
                                                         : INK_ASH;
    item.text[0] = floater->points > 0 ? '+' : '\0';
    item_append_number(&item, floater->points);
    return item;
}

/* Points that would leave the field stay at its edge. */
static void keep_in_view(struct item *item, const struct painter *painter)
{
    const struct viewport *viewport = painter->viewport;
    const int32_t half = ((int32_t)strlen(item->text) / 2 + 1) << painter->canvas->fine;
    const fixed reach = scale(viewport->field.x, half, viewport->area.width);
    item->at.x = clamp(item->at.x, painter->camera.x + reach, painter->camera.x + viewport->field.x - reach);
}

void effects_draw_points(const struct effects *effects, const struct painter *painter)
{
    enum { HIGHEST_HOP = 2 };
    for (size_t age = 1; age <= MAX_FLOATERS; age++) {
        const struct floater *floater = &effects->floaters[(effects->next_floater - age) % MAX_FLOATERS];
        if (floater->ticks_left == 0)
            continue;
        struct item item = item_of(floater, painter);
        keep_in_view(&item, painter);
        while (item.rows_down >= -HIGHEST_HOP && !painter_has_room(painter, &item, 1))
            item.rows_down--;
        if (item.rows_down >= -HIGHEST_HOP)
            painter_item(painter, &item);
    }
}

/* It counts up in a few steps, since each step redraws all its cells. */
void effects_draw_grand(const struct effects *effects, const struct painter *painter)
{
    enum { STEPS = 3, STEP_TICKS = 5, PIXELS_PER_SIZE = 40 };
    const struct floater *grand = &effects->grand;
    if (grand->ticks_left == 0)
        return;
    struct canvas canvas = *painter->canvas;
    const struct viewport *viewport = canvas.look.pixels ? painter->coarse : painter->viewport;
    const struct rect area = viewport->area;
    const int32_t step = canvas.look.calm || canvas.look.lite
                             ? STEPS
                             : min_of(STEPS, 1 + (GRAND_TICKS - grand->ticks_left) / STEP_TICKS);
    struct item whole = {.text = "+"}, shown = whole;
    item_append_number(&whole, grand->points);
    item_append_number(&shown, scale(grand->points, step, STEPS));
    const int32_t size = big_text_fit(whole.text, area.width - 2, max_of(1, area.height / PIXELS_PER_SIZE));
    const struct big_style style = {size, INK_WHITE, step < STEPS ? INK_WHITE : INK_YELLOW, INK_NONE};
    /* In ASCII the smaller sizes are plain text, which needs something to set it apart. */
    if (canvas.look.ascii && size < 2) {
        struct item starred = {.text = "*** "};
        item_append_text(&starred, shown.text);
        item_append_text(&starred, " ***");
        shown = starred;
    }
    canvas.rank = RANK_ACTOR; /* so that words keep off it */
    big_text_draw(&canvas, area.x + area.width / 2,
                  area.y + viewport_down(viewport, grand->at.y) - big_text_height(size) / 2, style,
                  shown.text);
}

static void draw_flash(const struct canvas *canvas, struct rect area, enum ink ink)
{
    struct canvas beneath = *canvas;
    beneath.pen = '!';
    beneath.beneath = true;
    if (canvas->look.pixels) {
        collage_vignette(&beneath, area, ink);
        return;
    }
    canvas_fill(&beneath, (struct rect){area.x, area.y, 1, area.height}, ink);
    canvas_fill(&beneath, (struct rect){area.x + area.width - 1, area.y, 1, area.height}, ink);
    canvas_fill(&beneath, (struct rect){area.x, area.y, area.width, 1}, ink);
    canvas_fill(&beneath, (struct rect){area.x, area.y + area.height - 1, area.width, 1}, ink);
}

void effects_draw(const struct effects *effects, const struct painter *painter)
{
    if (!painter->canvas->look.pixels)
        draw_particles(effects, painter);
    for (const struct animation *animation = effects->animations;
         animation < effects->animations + MAX_ANIMATIONS; animation++)
        if (animation->sprite != SPRITE_NONE)
            painter_item(painter, &(struct item){
                                      .layer = LAYER_TERRAIN, /* not an actor, so that points can cover it */
                                      .sprite = animation->sprite,
                                      .at = animation->at,
                                      .age = animation->age});
    if (painter->canvas->look.pixels)
        draw_showers(effects, painter);
    if (effects->flash > 0 && !painter->canvas->look.calm && !painter->canvas->look.lite)
        draw_flash(painter->canvas, painter->viewport->area, effects->flash_ink);
}
