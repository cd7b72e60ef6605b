/* Boxes of life and ammunition, and the one that is dropped to a player who has no rounds left. */
#include "modes/wasteland/rules.h"

static struct actor box_on(const struct wasteland *state, char tile, struct vec floor)
{
    const struct wasteland_tuning *tuning = wasteland_tuning(state);
    const fixed y = floor.y - tuning->box.side / 2;
    return (struct actor){.kind = tile, .at = {floor.x, y}, .size = {tuning->box.side, tuning->box.side}};
}

void wasteland_place_box(struct wasteland *state, const struct slab *slab)
{
    pool_spawn(state->boxes, MAX_BOXES, &state->game, box_on(state, slab->tile, slab_stand(slab, VEC(0, 0))));
}

/* A box that would do no good is left for later. */
static void open_box(struct wasteland *state, struct actor *box, struct events *out)
{
    const struct wasteland_tuning *tuning = wasteland_tuning(state);
    struct hero *hero = &state->hero;
    if (box->kind == TILE_HEALTH && hero->body.hp < FULL_LIFE)
        hero->body.hp = min_of(FULL_LIFE, hero->body.hp + wasteland_difficulty(state)->first_aid);
    else if (box->kind == TILE_AMMO && hero->ammo < MOST_ROUNDS)
        hero->ammo = min_of(MOST_ROUNDS, hero->ammo + tuning->box.rounds);
    else
        return;
    events_add(out, box->kind == TILE_HEALTH ? EVENT_HEALTH : EVENT_AMMO, box->at);
    actor_remove(box);
}

static bool supply_is_in_reach(const struct wasteland *state, struct vec feet)
{
    const struct actor *box = &state->boxes[MAX_BOXES];
    const int32_t tiles = magnitude(box->at.x - feet.x) / TILE;
    return box->id != 0 && state->supply_floor == feet.y &&
           tiles <= wasteland_tuning(state)->box.tiles_in_reach &&
           terrain_clear_tiles(state, feet, side_of(box->at.x, feet.x), tiles) == tiles;
}

static void drop_supply(struct wasteland *state, struct vec feet, struct events *out)
{
    const struct wasteland_tuning *tuning = wasteland_tuning(state);
    const int32_t facing = state->hero.facing;
    const int32_t ahead = terrain_clear_tiles(state, feet, facing, tuning->box.tiles_away);
    const int32_t behind = terrain_clear_tiles(state, feet, -facing, tuning->box.tiles_away);
    feet.x += (ahead >= behind ? ahead : -behind) * facing * TILE;
    struct actor box = box_on(state, TILE_AMMO, feet);
    box.at.y -= tuning->box.drop_height;
    state->supply_floor = feet.y;
    state->boxes[MAX_BOXES] = actor_born(&state->game, box);
    events_add(out, EVENT_SUPPLY, box.at);
}

fixed wasteland_box_floor(const struct wasteland *state, const struct actor *box)
{
    return box == &state->boxes[MAX_BOXES] ? state->supply_floor : feet_of(box);
}

void wasteland_tick_boxes(struct wasteland *state, struct events *out)
{
    const struct wasteland_tuning *tuning = wasteland_tuning(state);
    struct hero *hero = &state->hero;
    const struct vec feet = {hero->body.at.x, feet_of(&hero->body)};
    EACH_ACTOR (box, state->boxes) {
        box->at.y =
            approach(box->at.y, wasteland_box_floor(state, box) - box->size.y / 2, tuning->box.drop_speed);
        if (actor_touches(box, &hero->body))
            open_box(state, box, out);
    }
    if (hero->ammo > 0 || (hero->grounded && supply_is_in_reach(state, feet))) {
        state->unarmed_ticks = 0;
    } else if (++state->unarmed_ticks >= tuning->box.wait && hero->grounded &&
               terrain_is_footing(state, feet)) {
        drop_supply(state, feet, out);
    }
}
