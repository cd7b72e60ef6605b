/* Bombs and rays, and where to stand clear of them. */
#include "modes/overdrive/draw/draw.h"

static const enum sprite_id bombs[] = {[BOMB_BALL] = SPRITE_OVERDRIVE_BALL,
                                       [BOMB_NEEDLE] = SPRITE_OVERDRIVE_NEEDLE,
                                       [BOMB_SHELL] = SPRITE_OVERDRIVE_SHELL,
                                       [BOMB_ICICLE] = SPRITE_OVERDRIVE_ICICLE};

/* A ball's shape tells how it is meant: as part of a wall, or at the ship. */
static enum sprite_id bomb_sprite(const struct bomb *bomb, bool golden)
{
    if (bomb->body.kind != BOMB_BALL)
        return bombs[bomb->body.kind];
    if (bomb->seeks)
        return golden ? SPRITE_OVERDRIVE_BALL_SEEKER_GOLD : SPRITE_OVERDRIVE_BALL_SEEKER;
    if (bomb->salvo == SALVO_WALL || bomb->salvo == SALVO_FAN)
        return golden ? SPRITE_OVERDRIVE_BALL_WALL_GOLD : SPRITE_OVERDRIVE_BALL_WALL;
    if (bomb->salvo == SALVO_BRACKET)
        return golden ? SPRITE_OVERDRIVE_BALL_PAIR_GOLD : SPRITE_OVERDRIVE_BALL_PAIR;
    if (bomb->salvo == SALVO_STREAM)
        return golden ? SPRITE_OVERDRIVE_BALL_AIMED_GOLD : SPRITE_OVERDRIVE_BALL_AIMED;
    return golden ? SPRITE_OVERDRIVE_BALL_GOLD : SPRITE_OVERDRIVE_BALL;
}

static void draw_dashes(struct vec from, struct vec to, int32_t clock, struct scene *out)
{
    enum { PERIOD = 200, DASH = 50, SPEED = 9 };
    const struct vec way = vec_sub(to, from);
    const int32_t length = max_of(1, fixed_round(vec_length(way)));
    for (int32_t along = clock * SPEED % PERIOD; along < length; along += PERIOD)
        draw_line(out, LAYER_DANGER, vec_add(from, vec_scale(way, along, length)),
                  vec_add(from, vec_scale(way, min_of(along + DASH, length), length)), INK_DANGER);
}

/* It runs down the line, and the ray fires as it meets the floor: so a player knows when not to cross. */
static void draw_charge(const struct ray *ray, struct scene *out)
{
    const struct vec way = vec_sub(ray->body.at, ray->from);
    const struct vec head = vec_add(ray->from, vec_scale(way, ray->body.age, ray->body.age + ray->warning));
    const struct vec tail = vec_sub(head, vec_with_length(way, FIXED(120)));
    draw_line(out, LAYER_DANGER, ray->from, tail, INK_DANGER);
    draw_dashes(ray->body.at, head, 0, out);
    draw_line(out, LAYER_LABELS, tail, head, INK_WHITE);
}

/* The floor is marked wherever it will be deadly. */
static void draw_warning(const struct ray *ray, struct scene *out)
{
    enum { CHEVRON_GAP = 130 };
    const struct actor *foot = &ray->body;
    /* A dim line joins the dashes, or those of several rays would look like scattered debris. */
    draw_line(out, LAYER_BACKDROP, ray->from, foot->at, INK_WINE);
    if (foot->kind == RAY_BEAM)
        draw_charge(ray, out);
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

/* A shell's own course says nothing of where its fragments will land, so the floor does, as it nears its
 * burst. */
static void draw_fallout(const struct overdrive *state, const struct actor *shell, struct scene *out)
{
    enum { NOTICE_TICKS = 40, MARK_WIDTH = 80 };
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    const int32_t ticks = (tuning->bombs.shell_y - shell->at.y - 1) / max_of(1, shell->velocity.y) + 1;
    if (ticks > NOTICE_TICKS)
        return;
    draw_ring(out, shell->at, FIXED(180 + 6 * ticks), INK_DANGER)->layer = LAYER_DANGER;
    for (int32_t i = 0; i < tuning->bombs.shell_fragments; i++) {
        const fixed x = shell->at.x + ticks * shell->velocity.x +
                        (i - tuning->bombs.shell_fragments / 2) * tuning->bombs.fan_gap;
        scene_shape(out, LAYER_DANGER, SHAPE_RECT, floor_strip(x, FIXED(MARK_WIDTH)), INK_DANGER);
    }
}

static bool falls_level(const struct actor *bomb, fixed y)
{
    return bomb->kind == BOMB_BALL && bomb->velocity.x == 0 && bomb->at.y == y;
}

/* The widest opening in the row of bombs at a height, walls included. It has no width unless they are a
 * curtain. */
static struct box gap_in_row(const struct overdrive *state, fixed y)
{
    enum { FEWEST_BOMBS = 5, CLEARANCE = 70 };
    struct box widest = {0};
    int32_t count = 0;
    for (fixed left = 0; left < FIELD.size.x; count++) {
        fixed right = FIELD.size.x;
        EACH (const struct bomb, bomb, state->bombs)
            if (falls_level(&bomb->body, y) && bomb->body.at.x > left)
                right = min_of(right, bomb->body.at.x);
        const fixed width = right - left - FIXED(2 * CLEARANCE);
        if (width > widest.size.x)
            widest = (struct box){{(left + right) / 2, y}, {width, 0}};
        left = right;
    }
    return count > FEWEST_BOMBS ? widest : (struct box){0};
}

/* The floor is lit under the gap of the curtain that will land next. */
static void draw_curtain_gap(const struct overdrive *state, struct scene *out)
{
    struct box next = {0};
    EACH (const struct bomb, bomb, state->bombs) {
        const fixed y = bomb->body.at.y;
        if (bomb->body.velocity.x != 0 || y <= next.centre.y || y > FIXED(SHIP_Y + 60))
            continue;
        const struct box gap = gap_in_row(state, y);
        next = gap.size.x > 0 ? gap : next;
    }
    if (next.size.x == 0)
        return;
    const fixed x = next.centre.x, height = FIELD.size.y - next.centre.y;
    scene_shape(out, LAYER_BACKDROP, SHAPE_RECT,
                (struct box){{x, FIELD.size.y - height / 2}, {next.size.x, height}}, INK_INDIGO);
    scene_shape(out, LAYER_TERRAIN, SHAPE_RECT, floor_strip(x, next.size.x), INK_WHITE);
    draw_pointers(out, (struct vec){x, FIXED(SHIP_Y - 20)}, next.size.x / 2 + FIXED(40), -1);
}

/* The two of a pair face each other like brackets, and the floor between them is marked as safe. */
static void draw_bomb(const struct overdrive *state, const struct bomb *bomb, struct scene *out)
{
    enum { SAFE_WIDTH = 170 };
    const struct actor *body = &bomb->body;
    struct item *item = scene_actor(out, LAYER_DANGER, bomb_sprite(bomb, overdrive_is_ready(state)), body);
    if (bomb->salvo != SALVO_BRACKET || bomb->seeks || body->kind != BOMB_BALL || body->at.y > FIXED(SHIP_Y))
        return;
    item->flip_x =
        body->at.x + scale(FIXED(SHIP_Y) - body->at.y, body->velocity.x, body->velocity.y) > bomb->mark;
    if (body->at.y > FIELD.centre.y)
        scene_shape(out, LAYER_TERRAIN, SHAPE_RECT,
                    (struct box){{bomb->mark, FIXED(FIELD_HEIGHT - 60)}, VEC(SAFE_WIDTH, 40)}, INK_GREEN);
}

void overdrive_draw_threats(const struct overdrive *state, struct scene *out)
{
    if (state->act == ACT_BOSS)
        draw_curtain_gap(state, out);
    EACH (const struct ray, ray, state->rays) {
        if (ray->warning > 0)
            draw_warning(ray, out);
        else if (ray->body.kind == RAY_BEAM)
            draw_burn(ray, out);
    }
    EACH_CONST_ACTOR (body, state->struck.bombs)
        scene_actor(out, LAYER_ACTORS, bomb_sprite(&(struct bomb){.body = *body}, false), body);
    EACH (const struct bomb, bomb, state->bombs) {
        if (bomb->body.kind == BOMB_SHELL)
            draw_fallout(state, &bomb->body, out);
        if (bomb->body.timer > 0)
            overdrive_draw_hanging(state, &bomb->body, out);
        else
            draw_bomb(state, bomb, out);
    }
    EACH (const struct patch, patch, state->patches)
        overdrive_draw_patch(state, patch, out);
}

/* A hit clears the fire, so what did it is drawn again, ringed, over the explosion. */
void overdrive_draw_culprit(const struct overdrive *state, struct scene *out)
{
    const struct actor *body = &state->culprit.body;
    if (body->id == 0)
        return;
    /* The rest of the fire shows what way out there was. A partner's game goes on, and is not cluttered. */
    for (int32_t i = 0; state->game.phase == PHASE_DYING && i < state->cleared.count; i++)
        scene_sprite(out, LAYER_ACTORS, SPRITE_OVERDRIVE_BALL, state->cleared.bombs[i], 0)->ink = INK_WINE;
    if (state->last_harm == HARM_THORNS || state->last_harm == HARM_FIRE) {
        overdrive_draw_guilty_patch(state, out);
        return;
    }
    if (state->last_harm == HARM_BOMB)
        scene_actor(out, LAYER_DANGER,
                    bomb_sprite(&(struct bomb){.body = *body, .salvo = state->culprit.salvo}, false), body);
    else if (state->last_harm == HARM_RAY)
        draw_burn(&(struct ray){.body = *body, .from = state->culprit.from}, out);
    const fixed across =
        max_of(body->size.x, body->size.y) + FIXED(blinks(overdrive_clock(state), 10) ? 320 : 380);
    draw_ring(out, body->at, across, INK_DANGER)->layer = LAYER_DANGER;
    /* The way that it came. */
    if (state->last_harm != HARM_RAY)
        draw_dashes(body->at, vec_sub(body->at, vec_with_length(body->velocity, FIXED(800))), 0, out);
}
