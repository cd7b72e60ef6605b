/* All that moves. The room itself is in scenery.c. */
#include "modes/wasteland/rules.h"

enum { MUZZLE_REACH = FIXED(96), BOSS_MUZZLE_REACH = FIXED(136), FLASH_TICKS = 4, BAR_WIDTH = FIXED(96) };

static struct item *draw_fighter(struct scene *out, enum sprite_id sprite, const struct actor *body,
                                 int32_t facing)
{
    struct item *item = scene_actor(out, LAYER_ACTORS, sprite, body);
    item->flip_x = facing < 0;
    item->standing = true;
    return item;
}

static void draw_fallen(struct scene *out, enum sprite_id sprite, const struct actor *body, int32_t facing)
{
    struct item *item = draw_fighter(out, sprite, body, facing);
    item->at.y = feet_of(body) - FIXED(8);
    item->size = VEC(0, 16);
    item->flash = false;
}

static struct vec muzzle_of(const struct actor *body, fixed reach)
{
    return (struct vec){body->at.x + reach, feet_of(body) - MUZZLE_HEIGHT};
}

static enum sprite_id hero_pose(const struct hero *hero)
{
    if (!hero->grounded)
        return hero->body.velocity.y < 0 ? SPRITE_WASTELAND_HERO_JUMP : SPRITE_WASTELAND_HERO_FALL;
    return hero->body.velocity.x != 0 ? SPRITE_WASTELAND_HERO_RUN : SPRITE_WASTELAND_HERO;
}

static void draw_hero(const struct wasteland *world, struct scene *out)
{
    const struct hero *hero = &world->hero;
    if (hero->body.hp == 0) {
        draw_fallen(out, SPRITE_WASTELAND_HERO_DEAD, &hero->body, hero->facing);
        return;
    }
    struct item *item = draw_fighter(out, hero_pose(hero), &hero->body, hero->facing);
    item->followed = true;
    item->flash = item->flash || hero->body.grace % 16 >= 13;
    EACH_CONST_ACTOR (bullet, world->bullets) {
        if (bullet->age > FLASH_TICKS)
            scene_actor(out, LAYER_ACTORS, SPRITE_WASTELAND_BULLET, bullet)->flip_x = bullet->velocity.x < 0;
        else
            scene_sprite(out, LAYER_ACTORS, SPRITE_WASTELAND_MUZZLE,
                         muzzle_of(&hero->body, hero->facing * MUZZLE_REACH), 0)
                ->flip_x = hero->facing < 0;
    }
}

static void draw_life_bar(struct scene *out, const struct actor *body)
{
    const struct vec corner = {body->at.x - BAR_WIDTH / 2, feet_of(body) - FIXED(176)};
    const fixed width = scale(BAR_WIDTH, body->hp, SOLDIER_LIFE);
    scene_shape(out, LAYER_LABELS, SHAPE_RECT, box_from_corner(corner, (struct vec){BAR_WIDTH, FIXED(14)}),
                INK_SLATE);
    scene_shape(out, LAYER_LABELS, SHAPE_RECT, box_from_corner(corner, (struct vec){width, FIXED(14)}),
                INK_SCARLET);
}

static void draw_soldier(const struct soldier *soldier, struct scene *out)
{
    const struct actor *body = &soldier->body;
    if (body->id == 0) {
        if (body->size.x > 0)
            draw_fallen(out, SPRITE_WASTELAND_SOLDIER_DEAD, body, soldier->facing);
        return;
    }
    draw_fighter(out, body->velocity.x != 0 ? SPRITE_WASTELAND_SOLDIER_WALK : SPRITE_WASTELAND_SOLDIER, body,
                 soldier->facing);
    if (body->step == SOLDIER_AIMS)
        scene_sprite(out, LAYER_DANGER, SPRITE_WASTELAND_GLINT,
                     muzzle_of(body, soldier->facing * MUZZLE_REACH), body->age);
    if (body->hp < SOLDIER_LIFE)
        draw_life_bar(out, body);
}

static void draw_marked_ground(struct scene *out, struct vec at, fixed half_width)
{
    scene_add(out, (struct item){.shape = SHAPE_STRIP,
                                 .layer = LAYER_DANGER,
                                 .sprite = SPRITE_WASTELAND_MARK,
                                 .at = {at.x, at.y + FIXED(8)},
                                 .size = {2 * half_width, FIXED(16)}});
}

static void draw_boss(const struct boss *boss, struct scene *out)
{
    const struct actor *body = &boss->body;
    const enum boss_step step = (enum boss_step)body->step;
    if (step == BOSS_GONE)
        draw_fallen(out, SPRITE_WASTELAND_BOSS_DEAD, body, boss->facing);
    if (body->id == 0)
        return;
    const enum sprite_id pose = step == BOSS_WINDS_UP                         ? SPRITE_WASTELAND_BOSS_THROW
                                : step == BOSS_LEAPS || step == BOSS_CROUCHES ? SPRITE_WASTELAND_BOSS_LEAP
                                                                              : SPRITE_WASTELAND_BOSS;
    struct item *item = draw_fighter(out, pose, body, boss->facing);
    item->flash = item->flash || (step == BOSS_DIES && body->timer % 12 < 3);
    if (boss_is_shielded(boss) && step != BOSS_DIES) {
        item = draw_fighter(out, SPRITE_WASTELAND_SHIELD, body, boss->facing);
        item->at.x += boss->facing * FIXED(76);
        item->size.x = 0;
    }
    if (step == BOSS_AIMS || step == BOSS_FIRES)
        scene_sprite(out, LAYER_DANGER, SPRITE_WASTELAND_GLINT,
                     muzzle_of(body, boss->facing * BOSS_MUZZLE_REACH), body->age);
    if (step == BOSS_WINDS_UP)
        scene_sprite(out, LAYER_DANGER, SPRITE_WASTELAND_GRENADE,
                     vec_add(body->at, VEC(-boss->facing * 76, -116)), body->age);
    if (step == BOSS_CROUCHES || step == BOSS_LEAPS)
        draw_marked_ground(out, (struct vec){boss->landing, boss->floor}, body->size.x / 2);
}

static void draw_boxes(const struct wasteland *world, struct scene *out)
{
    EACH_CONST_ACTOR (box, world->boxes) {
        draw_fighter(out, box->kind == TILE_HEALTH ? SPRITE_WASTELAND_HEALTH : SPRITE_WASTELAND_AMMO, box, 1)
            ->age = world->room_ticks;
        if (box->at.y != box->step)
            scene_sprite(out, LAYER_ACTORS, SPRITE_WASTELAND_PARACHUTE, vec_add(box->at, VEC(0, -68)), 0);
    }
}

void wasteland_draw(const void *state, struct scene *out)
{
    const struct wasteland *world = state;
    const struct grenade *grenade = &world->grenade;
    out->camera = out->scroll = (struct vec){world->camera, 0};
    wasteland_draw_scenery(world, out);
    draw_boxes(world, out);
    for (size_t i = 0; i < MAX_SOLDIERS; i++)
        draw_soldier(&world->soldiers[i], out);
    draw_boss(&world->boss, out);
    draw_hero(world, out);
    scene_pool(out, LAYER_DANGER, SPRITE_WASTELAND_ENEMY_BULLET, POOL(world->enemy_bullets));
    if (grenade->body.id != 0) {
        draw_marked_ground(out, (struct vec){grenade->target.x, grenade->target.y + grenade->body.size.y / 2},
                           BLAST_RADIUS);
        scene_actor(out, LAYER_DANGER, SPRITE_WASTELAND_GRENADE, &grenade->body);
    }
}
