#include "modes/wasteland/rules.h"

enum { FIRST_ROUNDS = 40, LEAST_RESUMED_LIFE = 30, DYING_TICKS = 100 };
enum { POINTS_A_LIFE = 10, POINTS_A_SECOND = 2, PAR_SECONDS = 600 };

/* The view stands still while the hero is between these, which saves output and spares the eye. */
enum { DEAD_ZONE_LEFT = FIXED(360), DEAD_ZONE_RIGHT = FIXED(540), CAMERA_SPEED = FIXED(6) };

static fixed camera_goal(const struct wasteland *world)
{
    const fixed x = world->hero.body.at.x;
    const fixed goal = boss_is_fighting(&world->boss)
                           ? (world->boss.left + world->boss.right - VIEW_WIDTH) / 2
                           : clamp(world->camera, x - DEAD_ZONE_RIGHT, x - DEAD_ZONE_LEFT);
    return clamp(goal, 0, terrain_room(world)->columns * TILE - VIEW_WIDTH);
}

static void place(struct wasteland *world, const struct slab *slab)
{
    switch (slab->tile) {
    case TILE_START:
        wasteland_place_hero(world, slab);
        break;
    case TILE_SOLDIER:
        wasteland_place_soldier(world, slab);
        break;
    case TILE_BOSS:
        wasteland_place_boss(world, slab);
        break;
    case TILE_HEALTH:
    case TILE_AMMO:
        wasteland_place_box(world, slab);
        break;
    case TILE_SPOUT:
    case TILE_PRESS:
        wasteland_place_trap(world, slab);
        break;
    case TILE_EXIT:
        /* As high as the room, so that it cannot be jumped over. */
        world->exit = (struct box){{slab_box(slab).centre.x, VIEW_HEIGHT / 2}, {TILE, VIEW_HEIGHT}};
        break;
    default:
        break;
    }
}

static void enter_room(struct wasteland *world)
{
    const struct game game = world->game;
    const struct hero hero = world->hero;
    *world = (struct wasteland){.game = game, .hero = hero, .first_slab_id = game.last_id + 1};
    const struct room *room = terrain_room(world);
    world->game.last_id += (uint32_t)room->slab_count;
    for (size_t i = 0; i < room->slab_count; i++)
        place(world, &room->slabs[i]);
    world->camera = camera_goal(world);
}

void wasteland_start(void *state)
{
    struct wasteland *world = state;
    world->hero.body = actor_born(&world->game, (struct actor){.hp = FULL_LIFE});
    world->hero.ammo = FIRST_ROUNDS;
    if (world->game.checkpoint.level > 0) {
        world->hero.body.hp = max_of(LEAST_RESUMED_LIFE, world->game.checkpoint.values[SAVE_LIFE]);
        world->hero.ammo = world->game.checkpoint.values[SAVE_AMMO];
    }
    enter_room(world);
}

static void leave_room(struct wasteland *world, struct events *out)
{
    struct game *game = &world->game;
    const struct hero *hero = &world->hero;
    if (game->level == LAST_ROOM) {
        const int32_t spare = max_of(0, PAR_SECONDS - (int32_t)(game->tick / TICKS_PER_SECOND));
        game_award(game, out, EVENT_ESCAPED, hero->body.at,
                   POINTS_A_LIFE * hero->body.hp + POINTS_A_SECOND * spare);
        game->phase = PHASE_WON;
        return;
    }
    game->level++;
    enter_room(world);
    game->checkpoint = (struct checkpoint){
        game->level, game->score, game->tick, {[SAVE_LIFE] = hero->body.hp, [SAVE_AMMO] = hero->ammo}};
    events_add(out, EVENT_SAVED, hero->body.at);
}

void wasteland_tick(void *state, const struct command commands[MAX_PLAYERS], struct events *out)
{
    struct wasteland *world = state;
    if (world->game.phase == PHASE_DYING) {
        terrain_move(world, &world->hero.body);
        if (world->game.dying_ticks == DYING_TICKS)
            world->game.phase = PHASE_LOST;
        return;
    }
    world->room_ticks++;
    wasteland_tick_hero(world, &commands[0], out);
    wasteland_tick_boxes(world, out);
    wasteland_tick_soldiers(world, out);
    wasteland_tick_boss(world, out);
    wasteland_tick_weapons(world, out);
    wasteland_tick_hazards(world, out);
    world->camera = approach(world->camera, camera_goal(world), CAMERA_SPEED);
    if (world->game.phase == PHASE_PLAYING && box_overlaps(actor_box(&world->hero.body), world->exit))
        leave_room(world, out);
}
