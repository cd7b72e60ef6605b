/* What the ships fire and send out: shots, helpers, lightning and blasts. */
#include "modes/overdrive/draw/draw.h"

#define ART(name) SPRITE_OVERDRIVE_##name

static const struct look {
    enum sprite_id shot, helper;
    enum ink ink; /* of a trail, an arc or a blast */
} looks[UPGRADE_COUNT] = {
    [UPGRADE_MISSILES] = {.shot = ART(MISSILE), .ink = INK_STEEL},
    [UPGRADE_TURRET] = {.shot = ART(BOLT_GUIDED), .helper = ART(SENTRY)},
    [UPGRADE_MINES] = {.shot = ART(FLOAT_MINE), .ink = INK_SKY},
    [UPGRADE_HAWK] = {.helper = ART(HAWK)},
    [UPGRADE_BOOMERANG] = {.helper = ART(BOOMERANG)},
    [UPGRADE_ORBITER] = {.helper = ART(ORBITER)},
    [UPGRADE_MIRROR] = {.shot = ART(BOLT_GUIDED), .ink = INK_STEEL},
    [UPGRADE_DAREDEVIL] = {.shot = ART(SHARD), .ink = INK_TEAL},
    [UPGRADE_REBOUND] = {.shot = ART(REBOUND)},
    [UPGRADE_STATIC] = {.ink = INK_ICE},
    [UPGRADE_SHOCKWAVE] = {.ink = INK_FROST},
    [UPGRADE_SPARKLER] = {.shot = ART(SHARD), .ink = INK_OCEAN},
    [UPGRADE_GEYSER] = {.shot = ART(GEYSER)},
    [UPGRADE_CORONA] = {.ink = INK_CREAM},
    [UPGRADE_METEORS] = {.shot = ART(METEOR), .ink = INK_SKY},
    [UPGRADE_BACKDRAFT] = {.shot = ART(HUNTER), .ink = INK_AQUA},
    [FUSION_CITADEL] = {.shot = ART(CANNONBALL), .helper = ART(MORTAR), .ink = INK_FROST},
    [FUSION_PINBALL] = {.helper = ART(PINBALL), .ink = INK_STEEL},
    [FUSION_SWARM] = {.shot = ART(GNAT)},
    [FUSION_LEGION] = {.shot = ART(BOLT_2), .ink = INK_DUSK},
    [FUSION_GRIFFIN] = {.helper = ART(GRIFFIN), .ink = INK_CYAN},
    [FUSION_STORM] = {.ink = INK_WHITE},
    [FUSION_TSUNAMI] = {.ink = INK_WHITE},
    [FUSION_MIDAS] = {.ink = INK_YELLOW},
    [FUSION_FIREWORKS] = {.shot = ART(ROCKET), .ink = INK_PURPLE},
    [FUSION_SUPERNOVA] = {.ink = INK_ICE},
    [FUSION_DRAGON] = {.helper = ART(DRAGON)},
};

static enum sprite_id bolt_sprite(const struct overdrive *state, const struct shot *shot)
{
    const enum hull_kind hull = overdrive_hull_kind(state, &state->ships[shot->player]);
    const bool lit = overdrive_is_lit(state);
    const struct vec velocity = shot->body.velocity;
    if (shot->body.kind == SHOT_SHARD)
        return ART(SHARD);
    if (shot->body.kind == SHOT_STING)
        return ART(STING);
    if (shot->body.kind == SHOT_BOLT && (hull == HULL_LANCE || hull == HULL_TORTOISE))
        return hull == HULL_LANCE ? ART(SPEAR) : ART(CRESCENT);
    if (6 * magnitude(velocity.x) > magnitude(velocity.y))
        return lit ? ART(SLANT_HOT) : shot->guided ? ART(SLANT_GUIDED) : ART(SLANT);
    if (lit)
        return ART(BOLT_HOT);
    if (shot->pierces > 0)
        return shot->guided ? ART(LANCE_GUIDED) : ART(LANCE);
    if (state->ships[shot->player].upgrades[UPGRADE_FURNACE])
        return ART(SLUG);
    if (shot->guided)
        return ART(BOLT_GUIDED);
    return shot->flak ? ART(BOLT_FLAK) : shot->player == 0 ? ART(BOLT) : ART(BOLT_2);
}

static void draw_tail(const struct actor *body, int32_t ticks, enum ink ink, struct scene *out)
{
    draw_line(out, LAYER_SHOTS, body->at, vec_sub(body->at, vec_scale(body->velocity, ticks, 1)), ink)
        ->shown = SHOWN_LIVELY;
}

void overdrive_draw_shots(const struct overdrive *state, struct scene *out)
{
    EACH (const struct shot, shot, state->shots) {
        const struct actor *body = &shot->body;
        const struct look *look = &looks[shot->weapon];
        if (body->kind < SHOT_WEAPON) {
            scene_actor(out, LAYER_SHOTS, bolt_sprite(state, shot), body)->flip_x = body->velocity.x < 0;
            continue;
        }
        if (body->kind == SHOT_STAR)
            draw_tail(body, min_of(body->age, overdrive_is_ornate(state) ? 7 : 2),
                      body->id % 2 ? INK_CYAN : INK_LAVENDER, out);
        else if (overdrive_tuning(state)->weapons[shot->weapon].shot.turn > 0 && look->ink != INK_NONE &&
                 overdrive_is_ornate(state))
            draw_tail(body, 4, look->ink, out);
        scene_sprite(out, LAYER_SHOTS, body->kind == SHOT_STAR ? ART(STAR) : look->shot, body->at, body->age);
    }
}

static void draw_wave(const struct actor *body, struct scene *out)
{
    if (body->kind == FUSION_TSUNAMI)
        scene_shape(out, LAYER_SHOTS, SHAPE_STRIP, (struct box){body->at, VEC(FIELD_WIDTH, 120)}, INK_NONE)
            ->sprite = ART(CREST);
    else
        scene_shape(out, LAYER_SHOTS, SHAPE_RECT, (struct box){body->at, VEC(FIELD_WIDTH, 20)},
                    looks[body->kind].ink);
}

static void draw_black_hole(const struct actor *body, struct scene *out)
{
    enum { OPENING_TICKS = 40, ARMS = 4, SPIN = 7 };
    const fixed across = scale(body->size.x, min_of(body->age + 8, OPENING_TICKS), OPENING_TICKS);
    for (int32_t arm = 0; arm < ARMS; arm++) {
        const int32_t degrees = SPIN * body->age + 360 * arm / ARMS;
        draw_line(out, LAYER_SHOTS, vec_add(body->at, vec_from_angle(degrees, across / 3)),
                  vec_add(body->at, vec_from_angle(degrees - 50, across * 2 / 3)), INK_PURPLE);
    }
    scene_shape(out, LAYER_SHOTS, SHAPE_DISC, (struct box){body->at, {across * 2 / 3, across * 2 / 3}},
                INK_BLACK);
    draw_ring(out, body->at, across * 2 / 3, INK_LAVENDER);
}

static void draw_dragon_body(const struct helper *dragon, struct scene *out)
{
    static const enum ink scales[MAX_TRAIL] = {INK_ICE, INK_CYAN, INK_AQUA, INK_AZURE, INK_BLUE, INK_OCEAN};
    for (int32_t i = MAX_TRAIL - 1; i >= 0; i--)
        scene_shape(out, LAYER_SHOTS, SHAPE_DISC,
                    (struct box){dragon->trail[i], VEC(130 - 12 * i, 150 - 12 * i)}, scales[i]);
}

/* The bat shows how far to each side the ship can reach it. */
static void draw_bat(const struct overdrive *state, const struct helper *ball, struct scene *out)
{
    enum { HEIGHT = 140 };
    const fixed reach = overdrive_tuning(state)->weapons[FUSION_PINBALL].helper.reach;
    const struct vec at = vec_add(state->ships[ball->player].body.at, VEC(0, -HEIGHT));
    scene_shape(out, LAYER_SHOTS, SHAPE_RECT, (struct box){at, {reach, FIXED(20)}}, INK_SKY);
    draw_tail(&ball->body, 5 + 3 * ball->returns, looks[FUSION_PINBALL].ink, out);
}

/* It is left out where it would blur the outline of the real ship. */
static void draw_ghost(const struct overdrive *state, const struct helper *ghost, struct scene *out)
{
    enum { SHIP_WIDTH = 180 };
    const struct ship *ship = &state->ships[ghost->player];
    if (magnitude(ghost->body.at.x - ship->body.at.x) >= FIXED(SHIP_WIDTH))
        scene_sprite(out, LAYER_SHOTS, overdrive_ship_picture(state, ship), ghost->body.at, 0)->ink =
            looks[ghost->body.kind].ink;
}

static void draw_helper(const struct overdrive *state, const struct helper *helper, struct scene *out)
{
    const struct actor *body = &helper->body;
    const struct look *look = &looks[body->kind];
    const enum helper_motion motion = overdrive_tuning(state)->weapons[body->kind].helper.motion;
    if (motion == MOTION_RISING)
        draw_wave(body, out);
    else if (motion == MOTION_HOVERING)
        draw_black_hole(body, out);
    else if (motion == MOTION_HUNTING)
        draw_dragon_body(helper, out);
    else if (motion == MOTION_BOUNCING)
        draw_bat(state, helper, out);
    else if (motion == MOTION_MIRRORED || motion == MOTION_ABREAST)
        draw_ghost(state, helper, out);
    if (look->helper == SPRITE_NONE)
        return;
    struct item *item = scene_sprite(out, LAYER_SHOTS, look->helper, body->at, body->age);
    item->flip_y = motion == MOTION_HUNTING && body->velocity.y < 0;
    if (motion == MOTION_ORBITING && helper->dazed > 0)
        item->ink = INK_SLATE;
}

static void draw_arc(const struct arc *arc, int32_t age, struct scene *out)
{
    enum { BENDS = 4, JAG = 70 };
    static const enum ink colours[] = {INK_PURPLE, INK_AZURE,  INK_CYAN, INK_LIME,
                                       INK_LEMON,  INK_ORANGE, INK_ROSE};
    const struct vec span = vec_sub(arc->to, arc->from);
    if (arc->weapon == FUSION_RAINBOW) {
        const int32_t middle = (int32_t)COUNT_OF(colours) / 2;
        const enum ink ink = colours[middle + clamp(span.x / FIXED(200), -middle, middle)];
        draw_line(out, LAYER_SHOTS, arc->from, arc->to, ink);
        draw_line(out, LAYER_SHOTS, arc->from, vec_add(arc->to, VEC(40, 0)), ink);
        return;
    }
    struct vec from = arc->from;
    for (int32_t bend = 1; bend <= BENDS; bend++) {
        const int32_t jag = bend == BENDS ? 0 : (bend + age / 4) % 2 ? JAG : -JAG;
        const struct vec to = vec_add(vec_add(arc->from, vec_scale(span, bend, BENDS)), VEC(jag, 0));
        if (arc->weapon == FUSION_STORM)
            draw_line(out, LAYER_SHOTS, vec_add(from, VEC(30, 0)), vec_add(to, VEC(30, 0)), INK_SKY);
        draw_line(out, LAYER_SHOTS, from, to, looks[arc->weapon].ink);
        from = to;
    }
}

/* What outlasts the stroke: a statue of gold, or the cloud that it came from. */
static void draw_traces(const struct arc *arc, struct scene *out)
{
    if (arc->statue != SPECIES_COUNT)
        scene_sprite(out, LAYER_SHOTS, overdrive_species_picture(arc->statue), arc->to, 0)->ink = INK_GOLD;
    if (arc->weapon == FUSION_STORM && arc->from.y == 0)
        scene_shape(out, LAYER_SHOTS, SHAPE_DISC, (struct box){arc->from, VEC(520, 260)}, INK_DUSK);
}

void overdrive_draw_weapons(const struct overdrive *state, struct scene *out)
{
    enum { ARC_TICKS = 8, TRACE_TICKS = 45 };
    EACH (const struct helper, helper, state->helpers)
        draw_helper(state, helper, out);
    for (uint32_t i = 0; i < MAX_ARCS && i < state->arcs_made; i++) {
        const uint32_t age = state->game.tick - state->arcs[i].tick;
        if (age < TRACE_TICKS)
            draw_traces(&state->arcs[i], out);
        if (age < ARC_TICKS)
            draw_arc(&state->arcs[i], (int32_t)age, out);
    }
}

void overdrive_draw_weapon_blast(const struct blast *blast, fixed across, struct scene *out)
{
    draw_ring(out, blast->body.at, across, looks[blast->weapon].ink);
    if (blast->weapon != FUSION_SUPERNOVA)
        return;
    const fixed core = (blast->body.size.x - across) / 2;
    draw_ring(out, blast->body.at, across * 3 / 4, INK_AZURE);
    scene_shape(out, LAYER_SHOTS, SHAPE_DISC, (struct box){blast->body.at, {core, core}}, INK_WHITE)->shown =
        SHOWN_LIVELY;
}
