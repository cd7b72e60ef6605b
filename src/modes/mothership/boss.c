/* The mothership: its arrival, its guns, its wounds and its long death. */
#include "modes/mothership/rules.h"

#include "sim/motion.h"

enum {
    STATION = 1044,
    APPROACH = 480, /* how far to the right of its station it appears */
    BURST_TICKS = 12,
    TRACKING_TICKS = 12,
    /* What each further mothership gains in survival. */
    EXTRA_HP = 40,
    VOLLEY_HASTE = 10,
    SHORTEST_VOLLEY_TICKS = 50,
};

int32_t mothership_boss_stage(const struct boss *boss)
{
    return min_of(BOSS_STAGES - 1, scale(boss->full_hp - boss->body.hp, BOSS_STAGES, boss->full_hp));
}

struct vec mothership_boss_muzzle(const struct boss *boss, int32_t gun)
{
    return vec_add(boss->body.at, VEC(-216, gun == 0 ? -128 : 128));
}

bool mothership_boss_is_charging(const struct boss *boss)
{
    return boss->phase == BOSS_FIGHTING && boss->reload <= WARNING_TICKS;
}

static void enter_phase(struct boss *boss, enum boss_phase phase)
{
    boss->phase = phase;
    boss->ticks = 0;
}

static void arrive(struct mothership *state, struct events *out)
{
    struct boss *boss = &state->boss;
    const int32_t hp = mothership_tuning(state)->boss_hp + EXTRA_HP * boss->met;
    *boss = (struct boss){.phase = BOSS_ARRIVING, .full_hp = hp, .met = boss->met + 1, .reload = SECONDS(1)};
    boss->body = actor_born(
        &state->game,
        (struct actor){.at = VEC(STATION + APPROACH, LANDSCAPE_HEIGHT / 2), .size = VEC(240, 500), .hp = hp});
    state->game.level = boss->met;
    events_add(out, EVENT_BOSS_ARRIVAL, VEC(STATION, LANDSCAPE_HEIGHT / 2));
}

static void brake(struct boss *boss)
{
    const int32_t left = BOSS_ARRIVAL_TICKS - boss->ticks;
    boss->body.at.x =
        FIXED(STATION) + scale(FIXED(APPROACH), left * left, BOSS_ARRIVAL_TICKS * BOSS_ARRIVAL_TICKS);
    if (left == 0)
        enter_phase(boss, BOSS_FIGHTING);
}

static struct vec aim(struct mothership *state, struct vec from)
{
    const struct mothership_tuning *tuning = mothership_tuning(state);
    struct box target = actor_box(&state->ship);
    if (tuning->leads)
        target.centre.y += scale(state->boss.tracked, vec_distance(from, target.centre), tuning->shot_speed);
    /* The ship cannot leave the field, so there is no leading it beyond the edge. */
    const struct vec velocity = motion_aim(from, box_kept_inside(target, LANDSCAPE), tuning->shot_speed);
    return vec_rotate(velocity,
                      random_between(&state->game.random, -tuning->scatter_degrees, tuning->scatter_degrees));
}

/* A volley has one shot more for each stage of damage, from the two guns in turn. */
static void work_guns(struct mothership *state, struct events *out)
{
    struct boss *boss = &state->boss;
    boss->tracked += (state->ship.velocity.y - boss->tracked) / TRACKING_TICKS;
    const struct vec muzzle = mothership_boss_muzzle(boss, boss->gun);
    if (--boss->reload == WARNING_TICKS) {
        boss->shots_left = mothership_boss_stage(boss);
        events_add(out, EVENT_BOSS_CHARGE, muzzle);
    }
    if (boss->reload > 0)
        return;
    const struct actor shot = {.at = muzzle, .velocity = aim(state, muzzle), .size = VEC(36, 36)};
    pool_launch(POOL(state->enemy_bullets), &state->game, shot, out, EVENT_BOSS_SHOT);
    boss->gun = (boss->gun + 1) % BOSS_GUNS;
    const int32_t rest = mothership_tuning(state)->volley_ticks - VOLLEY_HASTE * (boss->met - 1);
    boss->reload = boss->shots_left > 0 ? BURST_TICKS : max_of(SHORTEST_VOLLEY_TICKS, rest);
    boss->shots_left -= boss->shots_left > 0;
}

/* Its army goes with it, for no points, so that nothing can spoil the ending. */
static void begin_dying(struct mothership *state, struct events *out)
{
    enter_phase(&state->boss, BOSS_DYING);
    mothership_earn(state, EVENT_BOSS_KILL, state->boss.body.at, BOSS_POINTS, out);
    EACH_ACTOR (kamikaze, state->kamikazes)
        events_add(out, EVENT_SCUTTLE, kamikaze->at);
    pool_clear(POOL(state->kamikazes));
    pool_clear(POOL(state->enemy_bullets));
}

static void take_bullet(struct mothership *state, struct events *out)
{
    struct boss *boss = &state->boss;
    struct actor *bullet = pool_touching(POOL(state->bullets), &boss->body);
    if (!bullet)
        return;
    const struct vec wound = {box_top_left(actor_box(&boss->body)).x, bullet->at.y};
    const int32_t stage = mothership_boss_stage(boss);
    actor_remove(bullet);
    actor_hurt(&boss->body, state->power_ticks > 0 ? 2 : 1, 0);
    events_add(out, EVENT_BOSS_HIT, wound);
    if (boss->body.hp == 0)
        begin_dying(state, out);
    else if (mothership_boss_stage(boss) != stage)
        events_add(out, EVENT_BOSS_BREACH, vec_add(boss->body.at, VEC(0, stage % 2 == 0 ? -190 : 190)));
}

static void play_out_death(struct mothership *state, struct events *out)
{
    enum { BLAST_GAP = 10, LAST_BLAST = BOSS_DEATH_TICKS - SECONDS(1) };
    struct boss *boss = &state->boss;
    if (boss->ticks == BOSS_BURN_TICKS) {
        events_add(out, EVENT_BOSS_BREAK, boss->body.at);
    } else if (boss->ticks < LAST_BLAST && boss->ticks % BLAST_GAP == 0) {
        events_add(out, boss->ticks % SECONDS(1) == 0 ? EVENT_GREAT_BLAST : EVENT_BLAST,
                   game_scatter(&state->game, (struct box){boss->body.at, UNITS(300, 520)}));
    }
    if (boss->ticks < BOSS_DEATH_TICKS)
        return;
    actor_remove(&boss->body);
    enter_phase(boss, BOSS_AWAY);
    if (state->game.difficulty == DIFFICULTY_SURVIVAL)
        state->kills = 0;
    else
        state->game.phase = PHASE_WON;
}

void mothership_boss_tick(struct mothership *state, struct events *out)
{
    struct boss *boss = &state->boss;
    if (boss->phase == BOSS_AWAY) {
        if (state->kills >= mothership_tuning(state)->kills_needed)
            arrive(state, out);
        return;
    }
    boss->ticks++;
    actor_move(&boss->body);
    if (boss->phase == BOSS_DYING) {
        play_out_death(state, out);
        return;
    }
    if (boss->phase == BOSS_ARRIVING)
        brake(boss);
    else
        work_guns(state, out);
    take_bullet(state, out);
}
