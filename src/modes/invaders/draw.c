/* The actors, and the signals that go with them. */
#include "modes/invaders/views.h"

enum { ARRIVAL_TICKS = 24, TELL_TICKS = 24, BEAM_DOTS = 12, BLINK_TICKS = 8 };

static const struct look {
    enum sprite_id whole, wounded;
} looks[KIND_COUNT] = {
    [KIND_MARCHER] = {.whole = SPRITE_INVADERS_MARCHER, .wounded = SPRITE_INVADERS_MARCHER_WOUNDED},
    [KIND_DIVER] = {.whole = SPRITE_INVADERS_DIVER, .wounded = SPRITE_INVADERS_DIVER_WOUNDED},
    [KIND_SAUCER] = {.whole = SPRITE_INVADERS_SAUCER, .wounded = SPRITE_INVADERS_SAUCER_WOUNDED},
    [KIND_GUARD] = {.whole = SPRITE_INVADERS_GUARD, .wounded = SPRITE_INVADERS_GUARD_WOUNDED},
    [KIND_BOSS] = {.whole = SPRITE_INVADERS_BOSS, .wounded = SPRITE_INVADERS_BOSS_WOUNDED},
    [KIND_MISSILE] = {.whole = SPRITE_INVADERS_MISSILE},
    [KIND_BOMB] = {.whole = SPRITE_INVADERS_BOMB},
    [KIND_MARTIAN] = {.whole = SPRITE_INVADERS_MARTIAN},
    [KIND_DYNAMITE] = {.whole = SPRITE_INVADERS_DYNAMITE},
    [KIND_GIANT_BOMB] = {.whole = SPRITE_INVADERS_GIANT_BOMB},
    [KIND_HOMING] = {.whole = SPRITE_INVADERS_HOMING},
    [KIND_LIFE] = {.whole = SPRITE_INVADERS_LIFE},
    [KIND_BONUS] = {.whole = SPRITE_INVADERS_BONUS},
};

static void draw_ship(const struct invaders *state, struct scene *out)
{
    if (state->game.phase == PHASE_DYING || state->game.phase == PHASE_LOST) {
        struct item *wreck = scene_actor(out, LAYER_ACTORS, SPRITE_INVADERS_SHIP_WRECK, &state->ship);
        wreck->age = state->game.dying_ticks;
        wreck->standing = true;
        return;
    }
    struct item *ship = scene_actor(out, LAYER_ACTORS, SPRITE_INVADERS_SHIP, &state->ship);
    ship->standing = true;
    ship->player = true;
    if (state->ship.grace / BLINK_TICKS % 2 == 1)
        ship->ink = INK_STEEL;
}

/* Aliens swoop in as a level opens, sooner than a bullet can reach them. A game's first frame is a still, so
 * there they are in place. */
static struct vec arriving(const struct invaders *state, struct vec at)
{
    const bool first_level = state->game.tick == (uint32_t)state->level_ticks;
    const int32_t left = first_level ? 0 : max_of(0, ARRIVAL_TICKS - state->level_ticks);
    return vec_sub(at, (struct vec){0, scale(at.y, left * left, ARRIVAL_TICKS * ARRIVAL_TICKS)});
}

static struct item *draw_alien(const struct invaders *state, const struct actor *alien, struct scene *out)
{
    const struct look *look = &looks[alien->kind];
    struct item *item = scene_actor(out, LAYER_ACTORS,
                                    invaders_is_wounded(state, alien) ? look->wounded : look->whole, alien);
    item->at = arriving(state, alien->at);
    /* They are large and hit often, so half a flash is plenty. */
    item->flash = alien->flash > 2;
    return item;
}

static void draw_health(const struct invaders *state, const struct actor *alien, struct scene *out)
{
    const int32_t most = invaders_kind(state, alien->kind)->hp;
    if (alien->hp == most)
        return;
    const struct vec corner = vec_sub(alien->at, VEC(48, 88));
    scene_shape(out, LAYER_ACTORS, SHAPE_RECT,
                box_from_corner(corner, (struct vec){scale(FIXED(96), alien->hp, most), FIXED(1)}),
                invaders_is_wounded(state, alien) ? INK_EMBER : INK_GRASS);
}

static void draw_aliens(const struct invaders *state, struct scene *out)
{
    EACH_CONST_ACTOR (alien, state->aliens) {
        struct item *item = draw_alien(state, alien, out);
        item->flip_x = alien->kind == KIND_GUARD && alien->velocity.x < 0;
        draw_health(state, alien, out);
        if (alien->kind == KIND_MARCHER && alien->timer < TELL_TICKS)
            scene_sprite(out, LAYER_DANGER, SPRITE_INVADERS_GLINT, invaders_muzzle(alien), alien->age);
    }
}

static void draw_leader(const struct invaders *state, struct scene *out)
{
    const struct actor *leader = &state->leader;
    if (leader->id == 0 && !invaders_has_wreck(state))
        return;
    const bool is_boss = leader->kind == KIND_BOSS;
    struct item *item = draw_alien(state, leader, out);
    if (leader->id == 0) {
        item->at.x += sine(40 * leader->age, FIXED(10));
        return;
    }
    if (is_boss && state->leader_act == LEADER_CHARGING)
        item->sprite = invaders_is_wounded(state, leader) ? SPRITE_INVADERS_BOSS_WOUNDED_ROARING
                                                          : SPRITE_INVADERS_BOSS_ROARING;
    if (invaders_is_shielded(state))
        scene_sprite(out, LAYER_ACTORS, is_boss ? SPRITE_INVADERS_BOSS_SHIELD : SPRITE_INVADERS_SAUCER_SHIELD,
                     item->at, leader->age);
}

static void draw_warning(struct warning warning, struct scene *out)
{
    const struct box ground = {{warning.x, FIXED(GROUND_Y + LANDSCAPE_HEIGHT) / 2},
                               {warning.width, FIXED(LANDSCAPE_HEIGHT - GROUND_Y)}};
    scene_shape(out, LAYER_DANGER, SHAPE_STRIP, ground, INK_NONE)->sprite = SPRITE_INVADERS_MARK;
}

/* Dotted lines to both ends of the threatened ground. They keep still, so as not to look like fire. */
static void draw_beam(const struct actor *leader, struct warning warning, struct scene *out)
{
    const struct vec muzzle = invaders_muzzle(leader);
    scene_sprite(out, LAYER_DANGER, SPRITE_INVADERS_CHARGE, muzzle, leader->age);
    for (int32_t side = -1; side <= 1; side += 2) {
        const struct vec edge =
            vec_sub((struct vec){warning.x + side * warning.width / 2, FIXED(GROUND_Y)}, muzzle);
        for (int32_t dot = 1; dot < BEAM_DOTS; dot++)
            scene_sprite(out, LAYER_DANGER, SPRITE_INVADERS_DOT,
                         vec_add(muzzle, vec_scale(edge, dot, BEAM_DOTS)), 0);
    }
}

static void draw_exhaust(const struct actor *homing, struct scene *out)
{
    enum { LENGTH_TICKS = 12 };
    scene_add(out, (struct item){.shape = SHAPE_LINE,
                                 .layer = LAYER_ACTORS,
                                 .at = homing->at,
                                 .size = vec_scale(homing->velocity, -LENGTH_TICKS, 1),
                                 .ink = INK_AMBER});
}

static void draw_weapon(const struct invaders *state, const struct actor *weapon, struct scene *out)
{
    const enum explosive_stage stage = invaders_explosive_stage(state, weapon);
    struct item *item = scene_actor(out, LAYER_DANGER, looks[weapon->kind].whole, weapon);
    if (stage == EXPLOSIVE_BURNING) {
        item->sprite = weapon->kind == KIND_DYNAMITE ? SPRITE_INVADERS_BLAST : SPRITE_INVADERS_GIANT_BLAST;
        item->standing = true;
    } else if (stage == EXPLOSIVE_FUSED) {
        item->age = 0;
    } else if (weapon->kind == KIND_HOMING && 2 * magnitude(weapon->velocity.x) > weapon->velocity.y) {
        item->sprite = SPRITE_INVADERS_HOMING_BANKED;
        item->flip_x = weapon->velocity.x < 0;
    }
}

void invaders_draw(const void *memory, struct scene *out)
{
    const struct invaders *state = memory;
    invaders_draw_landscape(state, out);
    draw_leader(state, out);
    draw_aliens(state, out);
    EACH_CONST_ACTOR (gift, state->gifts)
        scene_actor(out, LAYER_ACTORS, looks[gift->kind].whole, gift);
    scene_pool(out, LAYER_SHOTS, SPRITE_INVADERS_BULLET, POOL(state->bullets));
    draw_ship(state, out);

    if (state->clearing_ticks > 0 && !invaders_has_wreck(state))
        scene_text(out, SHAPE_BIG_TEXT, VEC(LANDSCAPE_WIDTH / 2, 200), INK_MINT, "CLEAR!");

    struct warning warning;
    if (invaders_leader_warning(state, &warning)) {
        draw_warning(warning, out);
        if (state->leader_act == LEADER_CHARGING)
            draw_beam(&state->leader, warning, out);
    }
    EACH_CONST_ACTOR (weapon, state->weapons) {
        if (invaders_weapon_warning(state, weapon, &warning))
            draw_warning(warning, out);
        if (invaders_is_sprinting(state, weapon))
            draw_exhaust(weapon, out);
        draw_weapon(state, weapon, out);
    }
}
