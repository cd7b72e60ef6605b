/* Runs to the right, stands to fight what is level with it, and jumps walls, gaps and bullets. */
#include "modes/wasteland/views.h"

enum { FIGHTING_RANGE = FIXED(480), TOO_CLOSE = FIXED(220), SHOPPING_RANGE = 7 * TILE, MARGIN = FIXED(40) };

enum { EARLIEST_DODGE = 22, LATEST_DODGE = 4, TRAP_SPARE_TICKS = 14 };

struct intent {
    int32_t direction;
    bool fire;
};

static struct vec hero_feet(const struct wasteland *state)
{
    return (struct vec){state->hero.body.at.x, feet_of(&state->hero.body)};
}

/* Whether the hero is over level ground that leads to there. */
static bool can_walk_to(const struct wasteland *state, struct vec place)
{
    const struct vec feet = hero_feet(state);
    if ((state->hero.grounded ? feet.y : terrain_floor(state, feet)) != place.y)
        return false;
    const int32_t tiles = magnitude(place.x - feet.x) / TILE;
    return terrain_clear_tiles(state, place, side_of(feet.x, place.x), tiles) == tiles;
}

static struct intent duel(const struct wasteland *state, const struct actor *enemy, bool open)
{
    const struct hero *hero = &state->hero;
    const int32_t side = side_of(enemy->at.x, hero->body.at.x);
    const bool far = magnitude(enemy->at.x - hero->body.at.x) > FIGHTING_RANGE;
    /* Having turned to back off, it goes well clear, or it would dither on the spot. */
    const fixed too_close = side == hero->facing ? hero->body.size.x : TOO_CLOSE;
    if (magnitude(enemy->at.x - hero->body.at.x) < too_close &&
        terrain_is_footing(state, (struct vec){hero->body.at.x - side * TILE, feet_of(enemy)}))
        return (struct intent){-side, false};
    const bool level = feet_of(enemy) - feet_of(&hero->body) < TILE;
    return (struct intent){far || side != hero->facing ? side : 0,
                           open && level && !far && side == hero->facing};
}

/* Out from a spot, by the nearer side that has room. */
static struct intent flee(const struct wasteland *state, fixed spot, fixed distance)
{
    const struct boss *boss = &state->boss;
    const fixed x = state->hero.body.at.x;
    int32_t side = magnitude(x - spot) < MARGIN ? -side_of(boss->body.at.x, spot) : side_of(x, spot);
    const fixed goal = spot + side * distance;
    if (goal < boss->left + MARGIN || goal > boss->right - MARGIN)
        side = -side;
    return (struct intent){side, false};
}

static struct intent fight_boss(const struct wasteland *state)
{
    const struct wasteland_tuning *tuning = wasteland_tuning(state);
    const struct boss *boss = &state->boss;
    const fixed x = state->hero.body.at.x;
    const bool leaps = boss->stance == BOSS_CROUCHES || boss->stance == BOSS_LEAPS;
    if (state->grenade.body.id != 0) {
        const fixed gap = magnitude(x - state->grenade.target.x);
        if (gap < tuning->grenade.blast_radius + MARGIN)
            return flee(state, state->grenade.target.x, tuning->grenade.blast_radius + MARGIN);
        return (struct intent){0,
                               !boss_is_shielded(boss) && side_of(boss->body.at.x, x) == state->hero.facing};
    }
    if (leaps)
        return magnitude(x - boss->landing) < TOO_CLOSE ? flee(state, boss->landing, TOO_CLOSE)
                                                        : (struct intent){0};
    if (boss->stance == BOSS_COVERS && magnitude(x - boss->body.at.x) < TOO_CLOSE)
        return flee(state, boss->body.at.x, TOO_CLOSE);
    return duel(state, &boss->body, !boss_is_shielded(boss) && boss->body.hp > 0);
}

static const struct actor *box_to_fetch(const struct wasteland *state)
{
    const struct hero *hero = &state->hero;
    EACH_CONST_ACTOR (box, state->boxes) {
        const bool needed = box->kind == TILE_AMMO ? hero->ammo == 0 : hero->body.hp < FULL_LIFE / 2;
        if (needed && magnitude(box->at.x - hero->body.at.x) < SHOPPING_RANGE &&
            can_walk_to(state, (struct vec){box->at.x, wasteland_box_floor(state, box)}))
            return box;
    }
    return NULL;
}

static struct intent choose(const struct wasteland *state)
{
    const struct actor *hero = &state->hero.body;
    const struct actor *box = box_to_fetch(state);
    if (box && state->grenade.body.id == 0 && state->boss.stance != BOSS_GONE)
        return (struct intent){
            magnitude(box->at.x - hero->at.x) < MARGIN ? 0 : side_of(box->at.x, hero->at.x), false};
    if (boss_is_fighting(&state->boss))
        return fight_boss(state);
    for (const struct soldier *soldier = state->soldiers; soldier < state->soldiers + MAX_SOLDIERS;
         soldier++) {
        const struct actor *body = &soldier->body;
        if (body->id != 0 && magnitude(body->at.x - hero->at.x) <= FIGHTING_RANGE &&
            can_walk_to(state, (struct vec){body->at.x, feet_of(body)}))
            return duel(state, body, true);
    }
    return (struct intent){1, false};
}

static bool bullet_is_near(const struct wasteland *state, int32_t direction)
{
    const struct actor *hero = &state->hero.body;
    EACH_CONST_ACTOR (bullet, state->enemy_bullets) {
        const fixed closing = bullet->velocity.x - direction * wasteland_tuning(state)->hero.run_speed;
        const int32_t ticks = (hero->at.x - bullet->at.x) / closing;
        if (ticks >= LATEST_DODGE && ticks <= EARLIEST_DODGE &&
            magnitude(bullet->at.y - hero->at.y) < hero->size.y / 2)
            return true;
    }
    return false;
}

/* A trap's rhythm is there to be seen: wait before one that would strike while the hero is under it. */
static bool trap_bars_the_way(const struct wasteland *state, int32_t direction)
{
    const struct actor *hero = &state->hero.body;
    for (const struct trap *trap = state->traps; trap < state->traps + state->trap_count; trap++) {
        const fixed half = (trap->shaft.size.x + hero->size.x) / 2;
        const fixed gap = (trap->shaft.centre.x - hero->at.x) * direction - half;
        if (gap < 0 || gap > TILE)
            continue;
        const int32_t clear_at =
            trap->clock + (gap + 2 * half) / wasteland_tuning(state)->hero.run_speed + TRAP_SPARE_TICKS;
        if (wasteland_trap_is_active(state, trap) || clear_at >= wasteland_difficulty(state)->trap_period)
            return true;
    }
    return false;
}

static bool ground_calls_for_jump(const struct wasteland *state, int32_t direction)
{
    const struct vec feet = hero_feet(state);
    const struct vec near = {feet.x + direction * FIXED(12), feet.y};
    const struct vec far = {feet.x + direction * FIXED(56), feet.y};
    const char ahead = terrain_tile(state, (struct vec){far.x, far.y - 1});
    if (tile_is_wall(ahead) ||
        terrain_tile(state, (struct vec){feet.x + direction * FIXED(32), feet.y - 1}) == TILE_SPIKES ||
        terrain_hurts(state, near))
        return true;
    if (terrain_is_footing(state, near))
        return false;
    /* At a ledge: step off only where the way leads down, and the ground beyond is safe. */
    if (terrain_floor(state, (struct vec){feet.x + direction * 4 * TILE, feet.y}) <= feet.y + TILE)
        return true;
    for (int32_t tiles = 1; tiles <= 4; tiles++)
        if (terrain_hurts(state, (struct vec){feet.x + direction * tiles * TILE, feet.y}))
            return true;
    return false;
}

/* Coming down over safe ground, with danger where the run would end. */
static bool would_overshoot(const struct wasteland *state, int32_t direction)
{
    const struct vec feet = hero_feet(state);
    return state->hero.body.velocity.y > 0 && !terrain_hurts(state, feet) &&
           terrain_hurts(state, (struct vec){feet.x + direction * MARGIN, feet.y});
}

struct command wasteland_autopilot(const void *memory, int32_t player)
{
    const struct wasteland *state = memory;
    const bool grounded = state->hero.grounded;
    struct intent intent = choose(state);
    (void)player;
    if (intent.direction != 0 && (trap_bars_the_way(state, intent.direction) ||
                                  (!grounded && would_overshoot(state, intent.direction))))
        intent.direction = 0;
    struct command command = command_towards(intent.direction, 0);
    command.held[ACTION_FIRE] = intent.fire && state->hero.ammo > 0;
    command.held[ACTION_UP] = grounded && (bullet_is_near(state, intent.direction) ||
                                           ground_calls_for_jump(state, intent.direction));
    return command;
}
