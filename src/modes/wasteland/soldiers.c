/* What all soldiers do: walk a beat, notice the player, and die. tactics.c has how each kind fights. */
#include "modes/wasteland/rules.h"

static enum soldier_role role_of(char tile)
{
    return tile == TILE_SNIPER ? ROLE_SNIPER : tile == TILE_RIFLEMAN ? ROLE_RIFLEMAN : ROLE_CHARGER;
}

void wasteland_place_soldier(struct wasteland *state, const struct slab *slab)
{
    const struct soldier_tuning *tuning = &wasteland_tuning(state)->soldier;
    const enum soldier_role role = role_of(slab->tile);
    const struct beat *beat = &tuning->beats[role];
    const struct actor body = {.at = slab_stand(slab, tuning->size),
                               .size = tuning->size,
                               .hp = tuning->life,
                               .timer = tuning->first_lookout_ticks};
    const int32_t clear =
        terrain_clear_tiles(state, foothold_of(&body), beat->way, beat->tiles + beat->spare_tiles);
    state->soldiers[state->soldier_count++] =
        (struct soldier){.body = actor_born(&state->game, body),
                         .role = role,
                         .facing = -1,
                         .post = body.at.x,
                         .far_end = body.at.x + beat->way * max_of(0, clear - beat->spare_tiles) * TILE,
                         .has_fired = true};
}

int32_t wasteland_soldiers_left(const struct wasteland *state)
{
    int32_t count = 0;
    EACH_CONST_SOLDIER (soldier, state)
        count++;
    return count;
}

/* It stands on the lookout at each end. */
static void patrol(const struct wasteland *state, struct soldier *soldier)
{
    struct actor *body = &soldier->body;
    if (soldier->duty != SOLDIER_PATROLS)
        wasteland_assign(state, soldier, SOLDIER_PATROLS, 0);
    if (body->timer > 0)
        return;
    const fixed goal = soldier->outbound ? soldier->far_end : soldier->post;
    body->velocity.x = approach(body->at.x, goal, wasteland_difficulty(state)->patrol_speed) - body->at.x;
    if (body->velocity.x != 0) {
        soldier->facing = sign_of(body->velocity.x);
    } else {
        soldier->outbound = !soldier->outbound;
        body->timer = wasteland_tuning(state)->soldier.lookout_ticks;
    }
}

static bool sees_hero(const struct wasteland *state, const struct soldier *soldier)
{
    const struct vec sight = wasteland_tuning(state)->soldier.sights[soldier->role];
    const struct vec gap = vec_sub(foothold_of(&state->hero.body), foothold_of(&soldier->body));
    return magnitude(gap.x) <= sight.x && magnitude(gap.y) <= sight.y &&
           is_in_view(state, soldier->body.at.x);
}

static bool is_committed(const struct soldier *soldier)
{
    return soldier->duty != SOLDIER_PATROLS && soldier->duty != SOLDIER_WATCHES;
}

void wasteland_tick_soldiers(struct wasteland *state, struct events *out)
{
    const struct soldier_tuning *tuning = &wasteland_tuning(state)->soldier;
    EACH_SOLDIER (soldier, state) {
        struct actor *body = &soldier->body;
        body->velocity.x = 0;
        body->timer -= body->timer > 0;
        soldier->anger = max_of(soldier->anger - 1, sees_hero(state, soldier) ? tuning->wary_ticks : 0);
        if (soldier->anger == 0 && !is_committed(soldier)) {
            patrol(state, soldier);
        } else if (soldier->duty == SOLDIER_PATROLS) {
            wasteland_assign(state, soldier, SOLDIER_WATCHES, tuning->startled_ticks);
            events_add(out, EVENT_ALERT, body->at);
        } else {
            wasteland_fight(state, soldier, out);
        }
        actor_move(body);
        if (actor_touches(body, &state->hero.body))
            wasteland_hurt_hero(state, soldier->duty == SOLDIER_CHARGES ? HARM_CHARGE : HARM_TOUCH,
                                body->at.x, out);
    }
}

void wasteland_hit_soldier(struct wasteland *state, struct soldier *soldier, struct vec at,
                           struct events *out)
{
    const struct soldier_tuning *tuning = &wasteland_tuning(state)->soldier;
    actor_hurt(&soldier->body, wasteland_roll_damage(state, HARM_GUNSHOT), 0);
    soldier->anger = tuning->anger_ticks;
    events_add(out, EVENT_HIT, at);
    if (soldier->body.hp > 0)
        return;
    game_award(&state->game, out, EVENT_SOLDIER_KILLED, soldier->body.at, tuning->points);
    if (soldier->role == ROLE_RIFLEMAN && wasteland_is_outflanked(state, soldier))
        events_add(out, EVENT_OUTFLANKED, soldier->body.at);
    actor_remove(&soldier->body);
    if (wasteland_soldiers_left(state) == 0) {
        state->cleared_at = state->room_ticks;
        events_add(out, state->boss.body.id != 0 ? EVENT_DOOR : EVENT_GATE, soldier->body.at);
    }
}
