/* Runs to the next soldier, stands to fight it on the level, and jumps walls, gaps, bullets and charges. */
#include "modes/wasteland/views.h"

enum { FIGHTING_RANGE = FIXED(480), TOO_CLOSE = FIXED(220), SHOPPING_RANGE = 7 * TILE, MARGIN = FIXED(40) };

enum { EARLIEST_DODGE = 22, EARLIEST_VAULT = 28, LATEST_DODGE = 4, TRAP_SPARE_TICKS = 14 };

enum { TOE_REACH = FIXED(12), SPIKE_REACH = FIXED(32), WALL_REACH = FIXED(56), JUMP_TILES = 4 };

struct intent {
    int32_t direction;
    bool fire;
};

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
    const bool level = feet_of(enemy) - feet_of(&hero->body) <= TILE;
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

static bool has_line_of_fire(const struct wasteland *state, const struct actor *enemy)
{
    const struct vec feet = foothold_of(&state->hero.body);
    const fixed above = feet_of(enemy) - (state->hero.grounded ? feet.y : terrain_floor(state, feet));
    const struct vec gun = wasteland_gun_of(state, enemy);
    return magnitude(enemy->at.x - feet.x) <= FIGHTING_RANGE && above >= 0 && above <= TILE &&
           !terrain_hurts(state, feet) && terrain_is_clear(state, gun, (struct vec){feet.x, gun.y});
}

static struct intent fight_soldier(const struct wasteland *state, const struct soldier *soldier)
{
    const bool is_ahead = side_of(soldier->body.at.x, state->hero.body.at.x) == state->hero.facing;
    if (soldier->duty == SOLDIER_CHARGES)
        return (struct intent){0, is_ahead && state->hero.grounded};
    return duel(state, &soldier->body, soldier->duty != SOLDIER_HIDES);
}

static const struct actor *box_to_fetch(const struct wasteland *state)
{
    const struct hero *hero = &state->hero;
    EACH_CONST_ACTOR (box, state->boxes) {
        const bool needed = box->kind == TILE_AMMO ? hero->ammo == 0 : hero->body.hp < FULL_LIFE / 2;
        if (needed && magnitude(box->at.x - hero->body.at.x) < SHOPPING_RANGE &&
            wasteland_shares_ground(state, (struct vec){box->at.x, wasteland_box_floor(state, box)}))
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
    EACH_CONST_SOLDIER (soldier, state) {
        if (has_line_of_fire(state, &soldier->body))
            return fight_soldier(state, soldier);
    }
    EACH_CONST_SOLDIER (soldier, state)
        return (struct intent){side_of(soldier->body.at.x, hero->at.x), false};
    return (struct intent){1, false};
}

/* Whether it is time to jump something that keeps its velocity. */
static bool is_about_to_strike(const struct wasteland *state, const struct actor *threat, int32_t direction,
                               int32_t latest, int32_t earliest)
{
    const struct actor *hero = &state->hero.body;
    const fixed closing = threat->velocity.x - direction * wasteland_tuning(state)->hero.run_speed;
    const int32_t ticks = closing != 0 ? (hero->at.x - threat->at.x) / closing : INT32_MAX;
    return ticks >= latest && ticks <= earliest &&
           magnitude(threat->at.y + ticks * threat->velocity.y - hero->at.y) <
               (hero->size.y + threat->size.y) / 2;
}

static bool threat_calls_for_jump(const struct wasteland *state, int32_t direction)
{
    EACH_CONST_ACTOR (bullet, state->enemy_bullets) {
        if (is_about_to_strike(state, bullet, direction, LATEST_DODGE, EARLIEST_DODGE))
            return true;
    }
    EACH_CONST_SOLDIER (soldier, state) {
        if (soldier->duty == SOLDIER_CHARGES &&
            is_about_to_strike(state, &soldier->body, direction, LATEST_DODGE, EARLIEST_VAULT))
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
    const struct vec feet = foothold_of(&state->hero.body);
    const struct vec near = {feet.x + direction * TOE_REACH, feet.y};
    const struct vec far = {feet.x + direction * WALL_REACH, feet.y};
    const char ahead = terrain_tile(state, (struct vec){far.x, far.y - 1});
    if (tile_is_wall(ahead) ||
        terrain_tile(state, (struct vec){feet.x + direction * SPIKE_REACH, feet.y - 1}) == TILE_SPIKES ||
        terrain_hurts(state, near))
        return true;
    if (direction == 0 || terrain_is_footing(state, near))
        return false;
    /* At a ledge: step off only where the way leads down, and the ground beyond is safe. */
    if (terrain_floor(state, (struct vec){feet.x + direction * JUMP_TILES * TILE, feet.y}) <= feet.y + TILE)
        return true;
    for (int32_t tiles = 1; tiles <= JUMP_TILES; tiles++)
        if (terrain_hurts(state, (struct vec){feet.x + direction * tiles * TILE, feet.y}))
            return true;
    return false;
}

/* Coming down over safe ground, with danger where the run would end. */
static bool would_overshoot(const struct wasteland *state, int32_t direction)
{
    const struct vec feet = foothold_of(&state->hero.body);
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
    command.held[ACTION_UP] = grounded && (threat_calls_for_jump(state, intent.direction) ||
                                           ground_calls_for_jump(state, intent.direction));
    return command;
}
