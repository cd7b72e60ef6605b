#include "modes/invaders/tables.h"

#include "modes/invaders/rules.h"

const struct kind_spec invaders_kinds[KIND_COUNT] = {
    [KIND_SHIP] = {"ship", UNITS(64, 56), .sprite = SPRITE_INVADERS_SHIP},
    [KIND_BULLET] = {"bullet", UNITS(12, 40), .sprite = SPRITE_INVADERS_BULLET},
    [KIND_MARCHER] = {"marcher", UNITS(120, 100), .hp = 17, .points = 1, .sprite = SPRITE_INVADERS_MARCHER,
                      .wounded_sprite = SPRITE_INVADERS_MARCHER_WOUNDED},
    [KIND_DIVER] = {"diver", UNITS(140, 84), .hp = 16, .points = 1, .sprite = SPRITE_INVADERS_DIVER,
                    .wounded_sprite = SPRITE_INVADERS_DIVER_WOUNDED},
    [KIND_SAUCER] = {"saucer", UNITS(230, 100), .hp = 34, .points = 10, .sprite = SPRITE_INVADERS_SAUCER,
                     .wounded_sprite = SPRITE_INVADERS_SAUCER_WOUNDED},
    [KIND_GUARD] = {"guard", UNITS(120, 96), .hp = 10, .points = 1, .sprite = SPRITE_INVADERS_GUARD,
                    .wounded_sprite = SPRITE_INVADERS_GUARD_WOUNDED},
    [KIND_BOSS] = {"boss", UNITS(320, 190), .hp = 50, .points = 100, .sprite = SPRITE_INVADERS_BOSS,
                   .wounded_sprite = SPRITE_INVADERS_BOSS_WOUNDED},
    [KIND_MISSILE] = {"missile", UNITS(20, 48), .sprite = SPRITE_INVADERS_MISSILE},
    [KIND_BOMB] = {"bomb", UNITS(32, 32), .sprite = SPRITE_INVADERS_BOMB},
    [KIND_MARTIAN] = {"martian", UNITS(40, 44), .sprite = SPRITE_INVADERS_MARTIAN},
    [KIND_DYNAMITE] = {"dynamite", UNITS(36, 36), UNITS(130, 80), .sprite = SPRITE_INVADERS_DYNAMITE},
    [KIND_GIANT_BOMB] = {"giant_bomb", UNITS(104, 104), UNITS(380, 130),
                         .sprite = SPRITE_INVADERS_GIANT_BOMB},
    [KIND_HOMING] = {"homing", UNITS(56, 56), .hp = 1, .sprite = SPRITE_INVADERS_HOMING},
    [KIND_LIFE] = {"life", UNITS(88, 88), .sprite = SPRITE_INVADERS_LIFE},
    [KIND_BONUS] = {"bonus", UNITS(68, 68), .points = 5, .sprite = SPRITE_INVADERS_BONUS},
};

static const struct level_spec levels[LAST_LEVEL] = {
    {.banner = "Harvest Moon: stop the march",
     .defeat = "Shot down over the farm. The Overmind gloats.",
     .muster = invaders_muster_marchers,
     .fight = invaders_march,
     .clearing_ticks = 90},
    {.banner = "The Ice Rings: divers first",
     .leader_name = "SAUCER",
     .defeat = "Lost on the ice, far from home.",
     .muster = invaders_muster_raid,
     .fight = invaders_raid,
     .clearing_ticks = 150},
    {.banner = "The Red Citadel: guards first",
     .leader_name = "OVERMIND",
     .defeat = "The Overmind keeps its throne.",
     .muster = invaders_muster_citadel,
     .fight = invaders_defend_citadel,
     .clearing_ticks = 220},
};

/* Percentages of normal. */
static const struct {
    int32_t speed, wait;
} difficulties[] = {
    [DIFFICULTY_EASY] = {.speed = 80, .wait = 160},
    [DIFFICULTY_NORMAL] = {.speed = 100, .wait = 100},
    [DIFFICULTY_HARD] = {.speed = 120, .wait = 66},
};

const struct level_spec *invaders_level(const struct invaders *state)
{
    return &levels[state->game.level - 1];
}

struct actor invaders_actor(enum kind kind, struct vec at, struct vec velocity)
{
    const struct kind_spec *spec = &invaders_kinds[kind];
    return (struct actor){
        .kind = (int32_t)kind, .at = at, .velocity = velocity, .size = spec->size, .hp = spec->hp};
}

bool invaders_is_wounded(const struct actor *alien)
{
    return 2 * alien->hp <= invaders_kinds[alien->kind].hp;
}

fixed invaders_pace(const struct invaders *state, fixed speed)
{
    return scale(speed, difficulties[state->game.difficulty].speed, 100);
}

int32_t invaders_wait(struct invaders *state, int32_t shortest, int32_t longest)
{
    const int32_t ticks = random_between(&state->game.random, shortest, longest);
    return scale(ticks, difficulties[state->game.difficulty].wait, 100);
}
