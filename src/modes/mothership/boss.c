/* The mothership: its arrival, its guns, its wounds and its long death. */
#include "modes/mothership/rules.h"

#include "sim/motion.h"

int32_t mothership_boss_stage(const struct boss *boss)
{
    return min_of(BOSS_STAGES - 1, scale(boss->full_hp - boss->body.hp, BOSS_STAGES, boss->full_hp));
}

struct vec mothership_boss_muzzle(const struct mothership *state)
{
    const struct vec lower = mothership_tuning(state)->boss.muzzle;
    return vec_add(state->boss.body.at, (struct vec){lower.x, state->boss.gun == 0 ? -lower.y : lower.y});
}

bool mothership_boss_is_charging(const struct mothership *state)
{
    return state->boss.phase == BOSS_FIGHTING &&
           state->boss.reload <= mothership_tuning(state)->warning_ticks;
}

static void enter_phase(struct boss *boss, enum boss_phase phase)
{
    boss->phase = phase;
    boss->ticks = 0;
}

static void arrive(struct mothership *state, struct events *out)
{
    const struct mothership_tuning *tuning = mothership_tuning(state);
    struct boss *boss = &state->boss;
    const int32_t hp = mothership_difficulty(state)->boss_hp + tuning->endless.extra_hp * boss->met;
    *boss = (struct boss){.phase = BOSS_ARRIVING,
                          .full_hp = hp,
                          .met = boss->met + 1,
                          .reload = tuning->boss.first_volley_ticks};
    boss->body = actor_born(
        &state->game, (struct actor){.at = {tuning->boss.station + tuning->boss.approach, LANDSCAPE.centre.y},
                                     .size = tuning->boss.size,
                                     .hp = hp});
    state->game.level = boss->met;
    events_add(out, EVENT_BOSS_ARRIVAL, (struct vec){tuning->boss.station, LANDSCAPE.centre.y});
}

static void brake(struct mothership *state)
{
    const struct mothership_tuning *tuning = mothership_tuning(state);
    struct boss *boss = &state->boss;
    const int32_t left = tuning->boss.arrival_ticks - boss->ticks;
    boss->body.at.x = tuning->boss.station + scale(tuning->boss.approach, left * left,
                                                   tuning->boss.arrival_ticks * tuning->boss.arrival_ticks);
    if (left == 0)
        enter_phase(boss, BOSS_FIGHTING);
}

static struct vec aim(struct mothership *state, struct vec from)
{
    const struct mothership_difficulty *difficulty = mothership_difficulty(state);
    struct box target = actor_box(&state->ship);
    if (difficulty->leads)
        target.centre.y +=
            scale(state->boss.tracked, vec_distance(from, target.centre), difficulty->shot_speed);
    /* The ship cannot leave the field, so there is no leading it beyond the edge. */
    const struct vec velocity = motion_aim(from, box_kept_inside(target, LANDSCAPE), difficulty->shot_speed);
    return vec_rotate(velocity, random_between(&state->game.random, -difficulty->scatter_degrees,
                                               difficulty->scatter_degrees));
}

/* A volley has one shot more for each stage of damage, from the two guns in turn. */
static void work_guns(struct mothership *state, struct events *out)
{
    const struct mothership_tuning *tuning = mothership_tuning(state);
    struct boss *boss = &state->boss;
    boss->tracked += (state->ship.velocity.y - boss->tracked) / tuning->boss.tracking_ticks;
    const struct vec muzzle = mothership_boss_muzzle(state);
    if (--boss->reload == tuning->warning_ticks) {
        boss->shots_left = mothership_boss_stage(boss);
        events_add(out, EVENT_BOSS_CHARGE, muzzle);
    }
    if (boss->reload > 0)
        return;
    const struct actor shot = {.at = muzzle, .velocity = aim(state, muzzle), .size = tuning->boss.shot_size};
    pool_launch(POOL(state->enemy_bullets), &state->game, shot, out, EVENT_BOSS_SHOT);
    boss->gun = (boss->gun + 1) % BOSS_GUNS;
    const int32_t rest =
        mothership_difficulty(state)->volley_ticks - tuning->endless.volley_haste * (boss->met - 1);
    boss->reload =
        boss->shots_left > 0 ? tuning->boss.burst_ticks : max_of(tuning->endless.shortest_volley_ticks, rest);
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
    enum { BREACH_Y = 190 };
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
        events_add(out, EVENT_BOSS_BREACH,
                   vec_add(boss->body.at, VEC(0, stage % 2 == 0 ? -BREACH_Y : BREACH_Y)));
}

static void play_out_death(struct mothership *state, struct events *out)
{
    const struct mothership_tuning *tuning = mothership_tuning(state);
    enum { BLAST_GAP = 10, QUIET_TICKS = SECONDS(1) };
    static const struct vec hull = UNITS(300, 520);
    struct boss *boss = &state->boss;
    if (boss->ticks == tuning->boss.burn_ticks) {
        events_add(out, EVENT_BOSS_BREAK, boss->body.at);
    } else if (boss->ticks < tuning->boss.death_ticks - QUIET_TICKS && boss->ticks % BLAST_GAP == 0) {
        events_add(out, boss->ticks % SECONDS(1) == 0 ? EVENT_GREAT_BLAST : EVENT_BLAST,
                   game_scatter(&state->game, (struct box){boss->body.at, hull}));
    }
    if (boss->ticks < tuning->boss.death_ticks)
        return;
    actor_remove(&boss->body);
    enter_phase(boss, BOSS_AWAY);
    if (mothership_difficulty(state)->endless)
        state->kills = 0;
    else
        state->game.phase = PHASE_WON;
}

void mothership_boss_tick(struct mothership *state, struct events *out)
{
    struct boss *boss = &state->boss;
    if (boss->phase == BOSS_AWAY) {
        if (state->kills >= mothership_difficulty(state)->kills_needed)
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
        brake(state);
    else
        work_guns(state, out);
    take_bullet(state, out);
}
