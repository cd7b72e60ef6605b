#include "modes/wasteland/rules.h"

static fixed camera_goal(const struct wasteland *state)
{
    const struct wasteland_tuning *tuning = wasteland_tuning(state);
    const fixed x = state->hero.body.at.x;
    const fixed goal = boss_is_fighting(&state->boss)
                           ? (state->boss.left + state->boss.right - VIEW_WIDTH) / 2
                           : clamp(state->camera, x - tuning->camera.right, x - tuning->camera.left);
    return clamp(goal, 0, terrain_room(state)->columns * TILE - VIEW_WIDTH);
}

static void place(struct wasteland *state, const struct slab *slab)
{
    switch (slab->tile) {
    case TILE_START:
        wasteland_place_hero(state, slab);
        break;
    case TILE_SNIPER:
    case TILE_RIFLEMAN:
    case TILE_CHARGER:
        wasteland_place_soldier(state, slab);
        break;
    case TILE_BOSS:
        wasteland_place_boss(state, slab);
        break;
    case TILE_HEALTH:
    case TILE_AMMO:
        wasteland_place_box(state, slab);
        break;
    case TILE_SPOUT:
    case TILE_PRESS:
        wasteland_place_trap(state, slab);
        break;
    case TILE_DOOR:
    case TILE_GATE:
        if (state->lock_x == 0)
            state->lock_x = slab_box(slab).centre.x;
        break;
    case TILE_EXIT:
        /* As high as the room, so that it cannot be jumped over. */
        state->exit = (struct box){{slab_box(slab).centre.x, VIEW_HEIGHT / 2}, {TILE, VIEW_HEIGHT}};
        break;
    default:
        break;
    }
}

static void enter_room(struct wasteland *state)
{
    const struct game game = state->game;
    const struct hero hero = state->hero;
    *state = (struct wasteland){.game = game, .hero = hero, .first_slab_id = game.last_id + 1};
    const struct room *room = terrain_room(state);
    state->game.last_id += (uint32_t)room->slab_count;
    for (size_t i = 0; i < room->slab_count; i++)
        place(state, &room->slabs[i]);
    state->camera = camera_goal(state);
}

void wasteland_start(void *memory)
{
    struct wasteland *state = memory;
    const struct wasteland_tuning *tuning = wasteland_tuning(state);
    state->hero.body = actor_born(&state->game, (struct actor){.hp = FULL_LIFE});
    state->hero.ammo = tuning->hero.first_rounds;
    if (state->game.checkpoint.level > 0) {
        state->hero.body.hp =
            max_of(tuning->hero.least_resumed_life, state->game.checkpoint.values[SAVE_LIFE]);
        state->hero.ammo = state->game.checkpoint.values[SAVE_AMMO];
    }
    enter_room(state);
}

static void leave_room(struct wasteland *state, struct events *out)
{
    const struct wasteland_tuning *tuning = wasteland_tuning(state);
    struct game *game = &state->game;
    const struct hero *hero = &state->hero;
    if (game->level == LAST_ROOM) {
        const int32_t spare = max_of(0, tuning->bonus.par_seconds - (int32_t)(game->tick / TICKS_PER_SECOND));
        game_award(game, out, EVENT_ESCAPED, hero->body.at,
                   tuning->bonus.a_life * hero->body.hp + tuning->bonus.a_second * spare);
        game->phase = PHASE_WON;
        return;
    }
    game->level++;
    enter_room(state);
    game->checkpoint = (struct checkpoint){
        game->level, game->score, game->tick, {[SAVE_LIFE] = hero->body.hp, [SAVE_AMMO] = hero->ammo}};
    events_add(out, EVENT_SAVED, hero->body.at);
}

void wasteland_tick(void *memory, const struct command commands[MAX_PLAYERS], struct events *out)
{
    struct wasteland *state = memory;
    const struct wasteland_tuning *tuning = wasteland_tuning(state);
    if (state->game.phase == PHASE_DYING) {
        terrain_move(state, &state->hero.body);
        if (state->game.dying_ticks == tuning->hero.dying_ticks)
            state->game.phase = PHASE_LOST;
        return;
    }
    state->room_ticks++;
    wasteland_tick_hero(state, &commands[0], out);
    wasteland_tick_boxes(state, out);
    wasteland_tick_soldiers(state, out);
    wasteland_tick_boss(state, out);
    wasteland_tick_weapons(state, out);
    wasteland_tick_hazards(state, out);
    state->camera = approach(state->camera, camera_goal(state), tuning->camera.speed);
    if (state->game.phase == PHASE_PLAYING && box_overlaps(actor_box(&state->hero.body), state->exit))
        leave_room(state, out);
}
