/* Bombs and rays. */
#include "modes/overdrive/draw.h"

static void draw_dashes(struct vec from, struct vec to, int32_t clock, struct scene *out)
{
    enum { PERIOD = 200, DASH = 50, SPEED = 9 };
    const struct vec way = vec_sub(to, from);
    const int32_t length = max_of(1, fixed_round(vec_length(way)));
    for (int32_t along = clock * SPEED % PERIOD; along < length; along += PERIOD)
        draw_line(out, LAYER_DANGER, vec_add(from, vec_scale(way, along, length)),
                  vec_add(from, vec_scale(way, min_of(along + DASH, length), length)), INK_DANGER);
}

/* The floor is marked wherever it will be deadly. */
static void draw_warning(const struct ray *ray, struct scene *out)
{
    enum { IMMINENT_TICKS = 14, CHEVRON_GAP = 130 };
    const struct actor *foot = &ray->body;
    if (ray->warning < IMMINENT_TICKS && foot->kind == RAY_BEAM)
        draw_line(out, LAYER_DANGER, ray->from, foot->at, INK_DANGER);
    else
        draw_dashes(ray->from, foot->at, foot->age, out);
    scene_shape(out, LAYER_DANGER, SHAPE_RECT, floor_strip(foot->at.x, foot->size.x), INK_DANGER);
    for (int32_t side = -1; side <= 1 && foot->kind == RAY_LANE; side += 2) {
        const fixed x = foot->at.x + side * (foot->size.x / 2 - FIXED(12));
        draw_line(out, LAYER_DANGER, (struct vec){x, FIXED(SHIP_Y - 40)}, (struct vec){x, FIELD.size.y},
                  INK_DANGER);
    }
    const fixed reach = magnitude(ray->sweep) * ray->burning;
    for (fixed along = FIXED(CHEVRON_GAP / 2 + foot->age * 5 % CHEVRON_GAP); along < reach;
         along += FIXED(CHEVRON_GAP)) {
        const struct vec at = {foot->at.x + sign_of(ray->sweep) * along, FIXED(SHIP_Y - 170)};
        scene_sprite(out, LAYER_DANGER, SPRITE_OVERDRIVE_CHEVRON, at, 0)->flip_x = ray->sweep < 0;
    }
}

/* Strands side by side make a thick line at any slant. The middle ones are white. */
static void draw_burn(const struct ray *ray, struct scene *out)
{
    enum { STRANDS_A_SIDE = 5 };
    const struct vec way = vec_sub(ray->body.at, ray->from);
    const struct vec floor =
        vec_add(ray->from, vec_scale(way, FIELD.size.y - ray->from.y, max_of(FIXED(100), way.y)));
    for (int32_t strand = -STRANDS_A_SIDE; strand <= STRANDS_A_SIDE; strand++) {
        const struct vec aside = {scale(ray->body.size.x, strand, 2 * STRANDS_A_SIDE + 1), 0};
        const bool hot = magnitude(strand) < STRANDS_A_SIDE - 1;
        draw_line(out, hot ? LAYER_LABELS : LAYER_DANGER, vec_add(ray->from, aside), vec_add(floor, aside),
                  hot ? INK_WHITE : INK_DANGER);
    }
    scene_sprite(out, LAYER_DANGER, SPRITE_OVERDRIVE_SHELL, ray->from, 2 * ray->body.age);
}

void overdrive_draw_threats(const struct overdrive *state, struct scene *out)
{
    static const enum sprite_id bombs[] = {[BOMB_BALL] = SPRITE_OVERDRIVE_BALL,
                                           [BOMB_NEEDLE] = SPRITE_OVERDRIVE_NEEDLE,
                                           [BOMB_SHELL] = SPRITE_OVERDRIVE_SHELL};
    EACH(const struct ray, ray, state->rays)
    {
        if (ray->warning > 0)
            draw_warning(ray, out);
        else if (ray->body.kind == RAY_BEAM)
            draw_burn(ray, out);
    }
    EACH(const struct bomb, bomb, state->bombs)
    scene_actor(out, LAYER_DANGER, bombs[bomb->body.kind], &bomb->body);
}
