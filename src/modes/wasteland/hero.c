#include "modes/wasteland/rules.h"

enum { LEDGE_TICKS = 6, BUFFER_TICKS = 9, KNOCKED_TICKS = 10, HARD_LANDING = FIXED(8) };

static const struct harm_rule {
    int32_t least, most;
    int32_t grace_ticks;
    fixed bounce; /* 0: no knock back */
} harm_rules[HARM_COUNT] = {
    [HARM_GUNSHOT] = {5, 15, 12, 0},       [HARM_GRENADE] = {15, 20, 60, FIXED(9)},
    [HARM_TOUCH] = {8, 12, 60, FIXED(6)},  [HARM_LAVA] = {10, 15, 75, FIXED(11)},
    [HARM_SPIKES] = {8, 12, 75, FIXED(9)},
};

void wasteland_place_hero(struct wasteland *world, const struct slab *slab)
{
    const struct vec size = VEC(44, 112);
    const struct hero old = world->hero;
    world->hero = (struct hero){
        .body = {.id = old.body.id, .at = slab_stand(slab, size), .size = size, .hp = old.body.hp},
        .facing = 1,
        .ammo = old.ammo,
        .grounded = true,
        .ledge_ticks = LEDGE_TICKS};
}

static void jump_if_asked(struct hero *hero, bool asked, struct events *out)
{
    if ((asked || hero->buffer_ticks > 0) && (hero->grounded || hero->ledge_ticks > 0)) {
        hero->body.velocity.y = -JUMP_SPEED;
        hero->buffer_ticks = hero->ledge_ticks = 0;
        events_add(out, EVENT_JUMP, (struct vec){hero->body.at.x, feet_of(&hero->body)});
        return;
    }
    hero->buffer_ticks = asked ? BUFFER_TICKS : max_of(0, hero->buffer_ticks - 1);
    hero->ledge_ticks = hero->grounded ? LEDGE_TICKS : max_of(0, hero->ledge_ticks - 1);
}

void wasteland_tick_hero(struct wasteland *world, const struct command *command, struct events *out)
{
    struct hero *hero = &world->hero;
    const int32_t direction = command_x(command);
    if (direction != 0)
        hero->facing = direction;
    if (hero->knocked_ticks > 0)
        hero->knocked_ticks--;
    else
        hero->body.velocity.x = direction * RUN_SPEED;
    jump_if_asked(hero, command->held[ACTION_UP], out);

    const bool falls_fast = hero->body.velocity.y >= HARD_LANDING;
    hero->grounded = terrain_move(world, &hero->body);
    if (hero->grounded && falls_fast)
        events_add(out, EVENT_LAND, (struct vec){hero->body.at.x, feet_of(&hero->body)});
    if (cooldown_use(&hero->reload, command->held[ACTION_FIRE], SHOT_TICKS))
        wasteland_fire(world, out);
}

int32_t wasteland_roll_damage(struct wasteland *world, enum harm harm)
{
    return random_between(&world->game.random, harm_rules[harm].least, harm_rules[harm].most);
}

void wasteland_hurt_hero(struct wasteland *world, enum harm harm, fixed source, struct events *out)
{
    struct hero *hero = &world->hero;
    const struct harm_rule *rule = &harm_rules[harm];
    if (hero->body.grace > 0)
        return;
    actor_hurt(&hero->body, wasteland_roll_damage(world, harm), rule->grace_ticks);
    hero->last_harm = harm;
    events_add(out, harm == HARM_LAVA ? EVENT_BURN : EVENT_HURT, hero->body.at);
    if (rule->bounce > 0) {
        hero->body.velocity = (struct vec){side_of(hero->body.at.x, source) * RUN_SPEED, -rule->bounce};
        hero->knocked_ticks = KNOCKED_TICKS;
        hero->grounded = false;
    }
    if (hero->body.hp == 0) {
        hero->body.velocity = VEC(0, -7);
        game_freeze(&world->game, out, EVENT_DEATH, hero->body.at);
    }
}
