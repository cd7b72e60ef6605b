#include "modes/wasteland/rules.h"

void wasteland_place_hero(struct wasteland *state, const struct slab *slab)
{
    const struct wasteland_tuning *tuning = wasteland_tuning(state);
    const struct vec size = tuning->hero.size;
    const struct hero old = state->hero;
    state->hero = (struct hero){
        .body = {.id = old.body.id, .at = slab_stand(slab, size), .size = size, .hp = old.body.hp},
        .facing = 1,
        .ammo = old.ammo,
        .grounded = true,
        .ledge_ticks = tuning->hero.ledge_ticks};
}

static void jump_if_asked(struct wasteland *state, bool asked, struct events *out)
{
    const struct wasteland_tuning *tuning = wasteland_tuning(state);
    struct hero *hero = &state->hero;
    if ((asked || hero->buffer_ticks > 0) && (hero->grounded || hero->ledge_ticks > 0)) {
        hero->body.velocity.y = -tuning->hero.jump_speed;
        hero->buffer_ticks = hero->ledge_ticks = 0;
        events_add(out, EVENT_JUMP, foothold_of(&hero->body));
        return;
    }
    hero->buffer_ticks = asked ? tuning->hero.buffer_ticks : max_of(0, hero->buffer_ticks - 1);
    hero->ledge_ticks = hero->grounded ? tuning->hero.ledge_ticks : max_of(0, hero->ledge_ticks - 1);
}

void wasteland_tick_hero(struct wasteland *state, const struct command *command, struct events *out)
{
    const struct wasteland_tuning *tuning = wasteland_tuning(state);
    struct hero *hero = &state->hero;
    const int32_t direction = command_x(command);
    if (direction != 0)
        hero->facing = direction;
    if (hero->knocked_ticks > 0)
        hero->knocked_ticks--;
    else
        hero->body.velocity.x = direction * tuning->hero.run_speed;
    jump_if_asked(state, command->held[ACTION_UP], out);

    const bool falls_fast = hero->body.velocity.y >= tuning->hero.hard_landing;
    hero->grounded = terrain_move(state, &hero->body);
    if (hero->grounded && falls_fast)
        events_add(out, EVENT_LAND, foothold_of(&hero->body));
    if (cooldown_use(&hero->reload, command->held[ACTION_FIRE], tuning->gun.period))
        wasteland_fire(state, out);
}

bool wasteland_shares_ground(const struct wasteland *state, struct vec place)
{
    const struct vec feet = foothold_of(&state->hero.body);
    if ((state->hero.grounded ? feet.y : terrain_floor(state, feet)) != place.y)
        return false;
    const int32_t tiles = magnitude(place.x - feet.x) / TILE;
    return terrain_clear_tiles(state, place, side_of(feet.x, place.x), tiles) == tiles;
}

int32_t wasteland_roll_damage(struct wasteland *state, enum harm harm)
{
    const struct wasteland_tuning *tuning = wasteland_tuning(state);
    return random_between(&state->game.random, tuning->harms[harm].least, tuning->harms[harm].most);
}

void wasteland_hurt_hero(struct wasteland *state, enum harm harm, fixed source, struct events *out)
{
    const struct wasteland_tuning *tuning = wasteland_tuning(state);
    struct hero *hero = &state->hero;
    const struct harm_rule *rule = &tuning->harms[harm];
    if (hero->body.grace > 0)
        return;
    actor_hurt(&hero->body, wasteland_roll_damage(state, harm), rule->grace_ticks);
    hero->last_harm = harm;
    events_add(out, harm == HARM_LAVA ? EVENT_BURN : EVENT_HURT, hero->body.at);
    if (rule->bounce > 0) {
        hero->body.velocity =
            (struct vec){side_of(hero->body.at.x, source) * tuning->hero.run_speed, -rule->bounce};
        hero->knocked_ticks = tuning->hero.knocked_ticks;
        hero->grounded = false;
    }
    if (hero->body.hp == 0) {
        hero->body.velocity = (struct vec){0, -tuning->hero.death_hop};
        game_freeze(&state->game, out, EVENT_DEATH, hero->body.at);
    }
}
