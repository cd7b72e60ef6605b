/*
 * The boss goes round: cover, a signalled attack, a rest, a leap. Its shield is down from the signal to the
 * leap, or until it has been hit twice, which is what makes fifteen hits last for most of a minute.
 */
#include "modes/wasteland/rules.h"

enum { POSTS = 3, BURN_GAP = 12, BURN_DEGREES = 11, BURN_RADIUS = FIXED(50) };

void wasteland_place_boss(struct wasteland *state, const struct slab *slab)
{
    const struct wasteland_tuning *tuning = wasteland_tuning(state);
    struct boss *boss = &state->boss;
    const struct vec size = tuning->boss.size;
    const struct vec at = slab_stand(slab, size);
    boss->body = actor_born(&state->game, (struct actor){.at = at, .size = size, .hp = tuning->boss.life});
    boss->facing = -1;
    boss->floor = feet_of(&boss->body);
    boss->left = boss->right = slab->column * TILE;
    while (terrain_tile(state, (struct vec){boss->left - 1, boss->floor - 1}) != TILE_DOOR)
        boss->left -= TILE;
    while (terrain_tile(state, (struct vec){boss->right, boss->floor - 1}) != TILE_GATE)
        boss->right += TILE;
}

static void begin(struct boss *boss, enum boss_stance stance, int32_t ticks)
{
    boss->stance = stance;
    boss->body.timer = ticks;
}

static void take_cover(struct wasteland *state)
{
    const struct wasteland_tuning *tuning = wasteland_tuning(state);
    const bool furious = state->boss.body.hp <= tuning->boss.life / 2;
    begin(&state->boss, BOSS_COVERS,
          random_between(&state->game.random, tuning->boss.shortest_cover, tuning->boss.longest_cover) -
              (furious ? tuning->boss.fury_ticks : 0));
}

/* One of the two posts that it is not at; never one where the player stands, if the other is free. */
static fixed choose_landing(struct wasteland *state)
{
    const struct wasteland_tuning *tuning = wasteland_tuning(state);
    const struct boss *boss = &state->boss;
    const fixed posts[POSTS] = {boss->left + tuning->boss.post_inset, (boss->left + boss->right) / 2,
                                boss->right - tuning->boss.post_inset};
    const int32_t here =
        clamp((boss->body.at.x - boss->left) * POSTS / (boss->right - boss->left), 0, POSTS - 1);
    const int32_t turn = random_between(&state->game.random, 1, POSTS - 1);
    const fixed first = posts[(here + turn) % POSTS];
    return magnitude(first - state->hero.body.at.x) > tuning->boss.landing_room
               ? first
               : posts[(here + POSTS - turn) % POSTS];
}

static void finish_stance(struct wasteland *state, struct events *out)
{
    const struct wasteland_tuning *tuning = wasteland_tuning(state);
    struct boss *boss = &state->boss;
    const struct vec feet = {boss->body.at.x, boss->floor};
    switch (boss->stance) {
    case BOSS_COVERS:
        boss->openings = tuning->boss.openings;
        begin(boss, random_chance(&state->game.random, tuning->boss.gun_percent) ? BOSS_AIMS : BOSS_WINDS_UP,
              tuning->boss.signal_ticks);
        events_add(out, EVENT_BOSS_AIMS, boss->body.at);
        break;
    case BOSS_AIMS:
        begin(boss, BOSS_FIRES,
              (wasteland_difficulty(state)->boss_burst - 1) * wasteland_difficulty(state)->burst_gap + 1);
        break;
    case BOSS_WINDS_UP:
        wasteland_throw_grenade(state, out);
        begin(boss, BOSS_RESTS, tuning->grenade.fuse);
        break;
    case BOSS_FIRES:
        begin(boss, BOSS_RESTS, tuning->boss.rest_ticks);
        break;
    case BOSS_RESTS:
        boss->openings = 0;
        boss->landing = choose_landing(state);
        begin(boss, BOSS_CROUCHES, tuning->boss.crouch_ticks);
        break;
    case BOSS_CROUCHES:
        begin(boss, BOSS_LEAPS, tuning->boss.leap_ticks);
        break;
    case BOSS_LEAPS:
        events_add(out, EVENT_BOSS_LANDS, feet);
        take_cover(state);
        break;
    default:
        begin(boss, BOSS_GONE, 0);
        actor_remove(&boss->body);
        game_award(&state->game, out, EVENT_BOSS_KILLED, boss->body.at, tuning->boss.points);
        events_add(out, EVENT_GATE, (struct vec){boss->right, boss->floor});
    }
}

static void act(struct wasteland *state, struct events *out)
{
    const struct wasteland_tuning *tuning = wasteland_tuning(state);
    struct boss *boss = &state->boss;
    struct actor *body = &boss->body;
    const int32_t left = body->timer;
    if (boss->stance == BOSS_LEAPS) {
        body->at.x += (boss->landing - body->at.x) / (left + 1);
        body->at.y = boss->floor - body->size.y / 2 -
                     scale(tuning->boss.leap_height, 4 * left * (tuning->boss.leap_ticks - left),
                           tuning->boss.leap_ticks * tuning->boss.leap_ticks);
    } else if (boss->stance == BOSS_FIRES && left % wasteland_difficulty(state)->burst_gap == 0) {
        wasteland_fire_enemy(state, body, VEC(boss->facing, 0), HARM_WARLORD, out);
    } else if (boss->stance == BOSS_DIES && left % BURN_GAP == 0) {
        events_add(out, EVENT_BOSS_BURNS,
                   vec_add(body->at, vec_from_angle(left * BURN_DEGREES, BURN_RADIUS)));
    }
}

void wasteland_tick_boss(struct wasteland *state, struct events *out)
{
    const struct wasteland_tuning *tuning = wasteland_tuning(state);
    struct boss *boss = &state->boss;
    const struct actor *hero = &state->hero.body;
    if (boss->body.id == 0)
        return;
    actor_move(&boss->body);
    if (boss->stance == BOSS_WAITS) {
        if (hero->at.x > boss->left + tuning->boss.wakes_within) {
            begin(boss, BOSS_COVERS, tuning->boss.waking_ticks);
            events_add(out, EVENT_BOSS_WAKES, (struct vec){boss->left, boss->floor});
        }
        return;
    }
    if (boss->stance != BOSS_DIES) {
        boss->facing = side_of(hero->at.x, boss->body.at.x);
        if (actor_touches(&boss->body, hero))
            wasteland_hurt_hero(state, HARM_TOUCH, boss->body.at.x, out);
    }
    boss->body.timer--;
    act(state, out);
    if (boss->body.timer == 0)
        finish_stance(state, out);
}

void wasteland_hit_boss(struct wasteland *state, struct vec at, struct events *out)
{
    struct boss *boss = &state->boss;
    if (boss_is_shielded(boss)) {
        events_add(out, EVENT_BLOCKED, at);
        return;
    }
    boss->openings--;
    actor_hurt(&boss->body, wasteland_roll_damage(state, HARM_GUNSHOT), 0);
    events_add(out, EVENT_HIT, at);
    if (boss->body.hp == 0) {
        begin(boss, BOSS_DIES, wasteland_tuning(state)->boss.death_ticks);
        pool_clear(POOL(state->enemy_bullets));
        actor_remove(&state->grenade.body);
    }
}
