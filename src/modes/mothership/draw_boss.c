/* The mothership: a hull for each stage of damage, an eye that follows the ship, fires, and the break-up. */
#include "modes/mothership/views.h"

static const enum sprite_id hulls[BOSS_STAGES] = {SPRITE_MOTHERSHIP_HULL, SPRITE_MOTHERSHIP_HULL_SCARRED,
                                                  SPRITE_MOTHERSHIP_HULL_HOLED,
                                                  SPRITE_MOTHERSHIP_HULL_RUINED};

/* From the hull's centre. Each stage of damage lights two more. */
static const struct vec fires[2 * (BOSS_STAGES - 1)] = {UNITS(16, -208), UNITS(112, 48),   UNITS(0, 160),
                                                        UNITS(96, -112), UNITS(-80, -176), UNITS(96, 192)};

static void draw_eye(const struct mothership *state, struct vec at, struct scene *out)
{
    const struct boss *boss = &state->boss;
    const bool enraged = mothership_boss_stage(boss) >= BOSS_STAGES / 2;
    /* Its frames look up, ahead and down; dying, it rolls. */
    const int32_t gaze =
        boss->phase == BOSS_DYING ? boss->ticks / 8 : scale(state->ship.at.y, 3, FIXED(LANDSCAPE_HEIGHT));
    struct item *eye = scene_sprite(
        out, LAYER_TERRAIN, enraged ? SPRITE_MOTHERSHIP_EYE_ENRAGED : SPRITE_MOTHERSHIP_EYE, at, gaze);
    /* Only the eye flashes, and not at every hit: so large a hull would strobe under steady fire. */
    eye->flash = boss->body.flash > 0 && boss->body.hp % 3 == 0;
}

static void draw_whole(const struct mothership *state, struct scene *out)
{
    const struct boss *boss = &state->boss;
    const int32_t stage = mothership_boss_stage(boss);
    const struct vec at = boss->body.at;
    scene_sprite(out, LAYER_TERRAIN, hulls[stage], at, boss->body.age);
    draw_eye(state, at, out);
    for (int32_t i = 0; i < 2 * stage; i++)
        scene_sprite(out, LAYER_TERRAIN, SPRITE_MOTHERSHIP_FIRE, vec_add(at, fires[i]),
                     boss->body.age + 7 * i);
    if (mothership_boss_is_charging(state))
        scene_sprite(out, LAYER_DANGER, SPRITE_MOTHERSHIP_CHARGE, mothership_boss_muzzle(state),
                     mothership_tuning(state)->warning_ticks - boss->reload);
}

/* Light breaks out of the core, a ray at a time. */
static void draw_rays(const struct boss *boss, struct scene *out)
{
    enum { RAY_GAP = 18, GOLDEN_ANGLE = 137 };
    for (int32_t ray = 0; ray * RAY_GAP < boss->ticks; ray++) {
        const int32_t length = min_of(14 * (boss->ticks - ray * RAY_GAP), 360 + 30 * ray);
        const int32_t degrees = 160 + GOLDEN_ANGLE * ray;
        scene_add(out, (struct item){.shape = SHAPE_LINE,
                                     .layer = LAYER_ACTORS,
                                     .at = vec_add(boss->body.at, vec_from_angle(degrees, FIXED(70))),
                                     .size = vec_from_angle(degrees, FIXED(length)),
                                     .ink = ray % 2 == 0 ? INK_CREAM : INK_AMBER});
    }
}

static void draw_break_up(const struct boss *boss, int32_t ticks, struct scene *out)
{
    static const enum ink rings[] = {INK_CREAM, INK_ORANGE};
    enum { RING_GAP = 14, RING_TICKS = 50, CORE_TICKS = 40 };
    for (int32_t side = -1; side <= 1; side += 2) {
        const struct vec drift =
            VEC(-ticks / 2 + side * ticks / 4, side * (150 + ticks / 2 + ticks * ticks / 110));
        const struct vec at = vec_add(boss->body.at, drift);
        scene_sprite(out, LAYER_TERRAIN, SPRITE_MOTHERSHIP_HULL_HALF, at, ticks)->flip_y = side > 0;
        scene_sprite(out, LAYER_TERRAIN, SPRITE_MOTHERSHIP_FIRE, at, ticks);
    }
    for (int32_t i = 0; i < (int32_t)COUNT_OF(rings); i++) {
        const int32_t age = ticks - i * RING_GAP;
        if (age > 0 && age < RING_TICKS)
            scene_shape(out, LAYER_ACTORS, SHAPE_RING, (struct box){boss->body.at, VEC(44 * age, 30 * age)},
                        rings[i]);
    }
    if (ticks < CORE_TICKS) {
        const fixed across = sine(180 * ticks / CORE_TICKS, FIXED(420));
        scene_shape(out, LAYER_ACTORS, SHAPE_DISC, (struct box){boss->body.at, {across, across}}, INK_ORANGE);
        scene_shape(out, LAYER_ACTORS, SHAPE_DISC,
                    (struct box){boss->body.at, {across * 3 / 4, across * 3 / 4}}, INK_LEMON);
    }
}

void mothership_draw_boss(const struct mothership *state, struct scene *out)
{
    const struct mothership_tuning *tuning = mothership_tuning(state);
    const struct boss *boss = &state->boss;
    if (boss->phase == BOSS_AWAY)
        return;
    if (boss->phase == BOSS_DYING && boss->ticks >= tuning->boss.burn_ticks) {
        draw_break_up(boss, boss->ticks - tuning->boss.burn_ticks, out);
        return;
    }
    draw_whole(state, out);
    if (boss->phase == BOSS_DYING)
        draw_rays(boss, out);
}
