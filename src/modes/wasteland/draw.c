/* All that moves, but the soldiers. The room itself is in draw_scenery.c. */
#include "modes/wasteland/views.h"

enum { BOSS_MUZZLE_REACH = FIXED(136), FLASH_TICKS = 4, SHIELD_REACH = FIXED(76) };
enum { FLAT_HEIGHT = FIXED(16), GRENADE_BACK = 76, GRENADE_UP = 116, PARACHUTE_UP = 68 };
enum { BLINK_PERIOD = 16, THROES_PERIOD = 12, BLINK_TICKS = 3 };

struct item *wasteland_draw_fighter(struct scene *out, enum sprite_id sprite, const struct actor *body,
                                    int32_t facing)
{
    struct item *item = scene_actor(out, LAYER_ACTORS, sprite, body);
    item->flip_x = facing < 0;
    item->standing = true;
    return item;
}

void wasteland_draw_fallen(struct scene *out, enum sprite_id sprite, const struct actor *body, int32_t facing)
{
    struct item *item = wasteland_draw_fighter(out, sprite, body, facing);
    item->at.y = feet_of(body) - FLAT_HEIGHT / 2;
    item->size = (struct vec){0, FLAT_HEIGHT};
    item->flash = false;
}

struct vec wasteland_muzzle_of(const struct wasteland *state, const struct actor *body, fixed reach)
{
    return vec_add(wasteland_gun_of(state, body), (struct vec){reach, 0});
}

static enum sprite_id hero_pose(const struct hero *hero)
{
    if (!hero->grounded)
        return hero->body.velocity.y < 0 ? SPRITE_WASTELAND_HERO_JUMP : SPRITE_WASTELAND_HERO_FALL;
    return hero->body.velocity.x != 0 ? SPRITE_WASTELAND_HERO_RUN : SPRITE_WASTELAND_HERO;
}

static void draw_hero(const struct wasteland *state, struct scene *out)
{
    const struct hero *hero = &state->hero;
    if (hero->body.hp == 0) {
        wasteland_draw_fallen(out, SPRITE_WASTELAND_HERO_DEAD, &hero->body, hero->facing);
        return;
    }
    struct item *item = wasteland_draw_fighter(out, hero_pose(hero), &hero->body, hero->facing);
    item->followed = item->player = true;
    item->flash = item->flash || hero->body.grace % BLINK_PERIOD >= BLINK_PERIOD - BLINK_TICKS;
    EACH_CONST_ACTOR (bullet, state->bullets) {
        if (bullet->age > FLASH_TICKS)
            scene_actor(out, LAYER_SHOTS, SPRITE_WASTELAND_BULLET, bullet)->flip_x = bullet->velocity.x < 0;
        else
            scene_sprite(out, LAYER_ACTORS, SPRITE_WASTELAND_MUZZLE,
                         wasteland_muzzle_of(state, &hero->body, hero->facing * MUZZLE_REACH), 0)
                ->flip_x = hero->facing < 0;
    }
}

static void draw_marked_ground(struct scene *out, struct vec at, fixed half_width)
{
    scene_add(out, (struct item){.shape = SHAPE_STRIP,
                                 .layer = LAYER_DANGER,
                                 .sprite = SPRITE_WASTELAND_MARK,
                                 .at = {at.x, at.y + FLAT_HEIGHT / 2},
                                 .size = {2 * half_width, FLAT_HEIGHT}});
}

static void draw_boss(const struct wasteland *state, struct scene *out)
{
    const struct boss *boss = &state->boss;
    const struct actor *body = &boss->body;
    const enum boss_stance stance = boss->stance;
    if (stance == BOSS_GONE)
        wasteland_draw_fallen(out, SPRITE_WASTELAND_BOSS_DEAD, body, boss->facing);
    if (body->id == 0)
        return;
    const enum sprite_id pose = stance == BOSS_WINDS_UP ? SPRITE_WASTELAND_BOSS_THROW
                                : stance == BOSS_LEAPS || stance == BOSS_CROUCHES ? SPRITE_WASTELAND_BOSS_LEAP
                                                                                  : SPRITE_WASTELAND_BOSS;
    struct item *item = wasteland_draw_fighter(out, pose, body, boss->facing);
    item->flash = item->flash || (stance == BOSS_DIES && body->timer % THROES_PERIOD < BLINK_TICKS);
    if (boss_is_shielded(boss) && stance != BOSS_DIES) {
        item = wasteland_draw_fighter(out, SPRITE_WASTELAND_SHIELD, body, boss->facing);
        item->at.x += boss->facing * SHIELD_REACH;
        item->size.x = 0;
    }
    if (stance == BOSS_AIMS || stance == BOSS_FIRES)
        scene_sprite(out, LAYER_DANGER, SPRITE_WASTELAND_GLINT,
                     wasteland_muzzle_of(state, body, boss->facing * BOSS_MUZZLE_REACH), body->age);
    if (stance == BOSS_WINDS_UP)
        scene_sprite(out, LAYER_DANGER, SPRITE_WASTELAND_GRENADE,
                     vec_add(body->at, VEC(-boss->facing * GRENADE_BACK, -GRENADE_UP)), body->age);
    if (stance == BOSS_CROUCHES || stance == BOSS_LEAPS)
        draw_marked_ground(out, (struct vec){boss->landing, boss->floor}, body->size.x / 2);
}

static void draw_boxes(const struct wasteland *state, struct scene *out)
{
    EACH_CONST_ACTOR (box, state->boxes) {
        wasteland_draw_fighter(
            out, box->kind == TILE_HEALTH ? SPRITE_WASTELAND_HEALTH : SPRITE_WASTELAND_AMMO, box, 1)
            ->age = state->room_ticks;
        if (feet_of(box) != wasteland_box_floor(state, box))
            scene_sprite(out, LAYER_ACTORS, SPRITE_WASTELAND_PARACHUTE,
                         vec_add(box->at, VEC(0, -PARACHUTE_UP)), 0);
    }
}

void wasteland_draw(const void *memory, struct scene *out)
{
    const struct wasteland *state = memory;
    const struct grenade *grenade = &state->grenade;
    out->camera = out->scroll = (struct vec){state->camera, 0};
    wasteland_draw_scenery(state, out);
    draw_boxes(state, out);
    wasteland_draw_soldiers(state, out);
    draw_boss(state, out);
    draw_hero(state, out);
    scene_pool(out, LAYER_DANGER, SPRITE_WASTELAND_ENEMY_BULLET, POOL(state->enemy_bullets));
    if (grenade->body.id != 0) {
        draw_marked_ground(out, (struct vec){grenade->target.x, grenade->target.y + grenade->body.size.y / 2},
                           wasteland_tuning(state)->grenade.blast_radius);
        scene_actor(out, LAYER_DANGER, SPRITE_WASTELAND_GRENADE, &grenade->body);
    }
}
