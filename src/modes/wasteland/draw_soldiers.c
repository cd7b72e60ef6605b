/* The soldiers, and the signs that a room is not left while one lives. */
#include "modes/wasteland/views.h"

enum { BAR_WIDTH = FIXED(96), BAR_HEIGHT = FIXED(14), BAR_LIFT = FIXED(64) };
enum { SIGHT_STEP = FIXED(16), BRACE_SHUDDER = FIXED(8), SHUDDER_DEGREES = 45 };
enum { CUE_X = FIXED(70), CUE_NAME_X = FIXED(220), CUE_Y = FIXED(100), CUE_GAP = FIXED(128) };
enum {
    LAMP_GAP = FIXED(64),
    LAMP_Y = FIXED(290),
    LOCKED_X = FIXED(300),
    LOCKED_Y = FIXED(130),
    LOCKED_WITHIN = 7 * TILE
};

static const struct uniform {
    const char *name;
    enum sprite_id standing, walking, dead;
} uniforms[ROLE_COUNT] = {
    [ROLE_SNIPER] = {"SNIPER", SPRITE_WASTELAND_SNIPER, SPRITE_WASTELAND_SNIPER_WALK,
                     SPRITE_WASTELAND_SNIPER_DEAD},
    [ROLE_RIFLEMAN] = {"RIFLEMAN", SPRITE_WASTELAND_SOLDIER, SPRITE_WASTELAND_SOLDIER_WALK,
                       SPRITE_WASTELAND_SOLDIER_DEAD},
    [ROLE_CHARGER] = {"CHARGER", SPRITE_WASTELAND_CHARGER, SPRITE_WASTELAND_CHARGER_WALK,
                      SPRITE_WASTELAND_CHARGER_DEAD},
};

static void draw_life_bar(const struct wasteland *state, const struct actor *body, struct scene *out)
{
    const struct vec corner = {body->at.x - BAR_WIDTH / 2, box_top_left(actor_box(body)).y - BAR_LIFT};
    const fixed width = scale(BAR_WIDTH, body->hp, wasteland_tuning(state)->soldier.life);
    scene_shape(out, LAYER_LABELS, SHAPE_RECT, box_from_corner(corner, (struct vec){BAR_WIDTH, BAR_HEIGHT}),
                INK_SLATE);
    scene_shape(out, LAYER_LABELS, SHAPE_RECT, box_from_corner(corner, (struct vec){width, BAR_HEIGHT}),
                INK_SCARLET);
}

/* The way that a sniper's bullet will go, up to what stops it. */
static void draw_sight_line(const struct wasteland *state, const struct soldier *soldier, struct scene *out)
{
    const struct vec gun = wasteland_gun_of(state, &soldier->body);
    const struct vec step = vec_with_length(soldier->aim, SIGHT_STEP);
    struct vec end = gun;
    while (is_in_view(state, end.x) && !terrain_is_solid(state, terrain_tile(state, vec_add(end, step))))
        end = vec_add(end, step);
    scene_shape(out, LAYER_TERRAIN, SHAPE_LINE, (struct box){gun, vec_sub(end, gun)}, INK_SALMON);
}

static enum sprite_id pose_of(const struct soldier *soldier)
{
    if (soldier->duty == SOLDIER_HIDES)
        return SPRITE_WASTELAND_SOLDIER_CROUCH;
    if (soldier->duty == SOLDIER_BRACES || soldier->duty == SOLDIER_CHARGES)
        return SPRITE_WASTELAND_CHARGER_RUSH;
    return soldier->body.velocity.x != 0 ? uniforms[soldier->role].walking : uniforms[soldier->role].standing;
}

static void draw_soldier(const struct wasteland *state, const struct soldier *soldier, struct scene *out)
{
    const struct actor *body = &soldier->body;
    struct item *item = wasteland_draw_fighter(out, pose_of(soldier), body, soldier->facing);
    if (soldier->duty == SOLDIER_BRACES) {
        item->at.x += sine(body->timer * SHUDDER_DEGREES, BRACE_SHUDDER);
        scene_sprite(out, LAYER_DANGER, SPRITE_WASTELAND_RUSH_WARNING,
                     wasteland_muzzle_of(state, body, soldier->facing * (MUZZLE_REACH + TILE)), body->age)
            ->flip_x = soldier->facing < 0;
    }
    if (soldier->duty == SOLDIER_AIMS) {
        if (soldier->role == ROLE_SNIPER)
            draw_sight_line(state, soldier, out);
        scene_sprite(out, LAYER_DANGER, SPRITE_WASTELAND_GLINT,
                     vec_add(wasteland_gun_of(state, body), vec_with_length(soldier->aim, MUZZLE_REACH)),
                     body->age);
    }
    if (body->hp < wasteland_tuning(state)->soldier.life)
        draw_life_bar(state, body, out);
}

/* At the view's left edge, an arrow for each soldier who has been passed. */
static void draw_cues(const struct wasteland *state, struct scene *out)
{
    struct vec at = {state->camera + CUE_X, CUE_Y};
    EACH_CONST_SOLDIER (soldier, state) {
        if (soldier->body.at.x >= state->camera)
            continue;
        scene_sprite(out, LAYER_TERRAIN, SPRITE_WASTELAND_GO_BACK, at, state->room_ticks)->followed = true;
        struct item *name = scene_text(out, SHAPE_TEXT, (struct vec){state->camera + CUE_NAME_X, at.y},
                                       INK_YELLOW, uniforms[soldier->role].name);
        name->layer = LAYER_TERRAIN;
        name->followed = true;
        at.y += CUE_GAP;
    }
}

/* Over the way out is a lamp for each soldier, red while it lives. */
static void draw_lock(const struct wasteland *state, struct scene *out)
{
    for (int32_t i = 0; i < state->soldier_count; i++)
        scene_sprite(out, LAYER_TERRAIN,
                     state->soldiers[i].body.id != 0 ? SPRITE_WASTELAND_LOCK_RED
                                                     : SPRITE_WASTELAND_LOCK_GREEN,
                     (struct vec){state->lock_x, LAMP_Y - i * LAMP_GAP}, state->room_ticks);
    if (wasteland_soldiers_left(state) > 0 && state->lock_x - state->hero.body.at.x < LOCKED_WITHIN)
        scene_text(out, SHAPE_BIG_TEXT, (struct vec){state->lock_x - LOCKED_X, LOCKED_Y}, INK_WHITE, "LOCKED")
            ->layer = LAYER_TERRAIN;
}

void wasteland_draw_soldiers(const struct wasteland *state, struct scene *out)
{
    draw_lock(state, out);
    draw_cues(state, out);
    for (const struct soldier *soldier = state->soldiers; soldier < state->soldiers + state->soldier_count;
         soldier++) {
        if (soldier->body.id != 0)
            draw_soldier(state, soldier, out);
        else
            wasteland_draw_fallen(out, uniforms[soldier->role].dead, &soldier->body, soldier->facing);
    }
}
