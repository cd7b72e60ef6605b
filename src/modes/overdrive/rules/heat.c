/* The rules that heat adds to a wave. Those of bosses, offers and overdrive are with their subjects. */
#include "modes/overdrive/rules/rules.h"

void overdrive_promote(const struct overdrive *state, struct alien *leader, int32_t squadron)
{
    const struct heat_figures *heat = overdrive_tuning(state)->heat;
    if (!overdrive_has_rule(state, HEAT_ELITES) || overdrive_in_bonus(state) ||
        (state->game.level == 1 && state->stage < heat->first_elite_wave) || squadron < heat->elite_squadron)
        return;
    leader->elite = true;
    leader->full_hp = leader->body.hp += heat->elite_armour * state->game.level;
}

/* Only from high enough to be dodged. */
void overdrive_part_with(struct overdrive *state, const struct alien *dead)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    if (overdrive_has_rule(state, HEAT_PARTING_SHOTS) && state->act == ACT_WAVE &&
        !overdrive_in_bonus(state) && state->wave.kills % tuning->heat->parting_every == 0 &&
        dead->body.at.y < tuning->heat->parting_y)
        overdrive_drop_bomb(state, BOMB_BALL, dead->body.at,
                            overdrive_nearest_ship(state, dead->body.at.x)->body.at.x);
}

/* They begin rare and grow common with the heat, since they are the hardest fire to dodge. */
static int32_t seeker_every(const struct overdrive *state)
{
    return overdrive_tuning(state)->heat->seeker_every + (MAX_HEAT + 1 - overdrive_heat(state)) / 2;
}

/* A boss's bombs are left alone, since its patterns promise their gaps. */
void overdrive_heat_bomb(struct overdrive *state, struct bomb *bomb)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    if (state->act != ACT_WAVE || bomb->body.kind != BOMB_BALL || !tuning->heat)
        return;
    const int32_t number = ++state->wave.bombs;
    if (overdrive_has_rule(state, HEAT_SHELLS) && number % tuning->heat->shell_every == 0 &&
        bomb->body.at.y < tuning->heat->shell_y) {
        bomb->body.kind = BOMB_SHELL;
        bomb->body.size = tuning->bombs.sizes[BOMB_SHELL];
    } else if (overdrive_has_rule(state, HEAT_SEEKERS) && number % seeker_every(state) == 0) {
        bomb->seeks = true;
    }
}

void overdrive_seek(const struct overdrive *state, struct bomb *bomb)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    struct actor *body = &bomb->body;
    const fixed most = scale(tuning->bombs.most_drift, body->velocity.y, tuning->bombs.speeds[BOMB_BALL]);
    const fixed gap = overdrive_nearest_ship(state, body->at.x)->body.at.x - body->at.x;
    bomb->seeks = body->at.y < tuning->heat->seeker_y;
    if (bomb->seeks)
        body->velocity.x = approach(
            body->velocity.x, clamp(scale(gap, body->velocity.y, FIXED(SHIP_Y) - body->at.y), -most, most),
            tuning->heat->seeker_turn);
}

static void snipe(struct overdrive *state, const struct ship *ship, struct events *events)
{
    /* A pair of bombs asks the ship to stand still. */
    EACH (const struct bomb, bomb, state->bombs)
        if (bomb->salvo == SALVO_BRACKET)
            return;
    const struct alien *highest = NULL;
    EACH (const struct alien, alien, state->aliens)
        if (alien_is_solid(alien) && alien->body.at.y < overdrive_tuning(state)->aliens.lowest_attack &&
            (!highest || alien->body.at.y < highest->body.at.y))
            highest = alien;
    if (highest)
        overdrive_cast_ray(state, &highest->body, ship->body.at.x, events);
}

void overdrive_run_heat(struct overdrive *state, struct events *events)
{
    const struct heat_figures *heat = overdrive_tuning(state)->heat;
    if (overdrive_has_rule(state, HEAT_SNIPERS))
        EACH_SHIP (const struct ship, ship, state)
            if (ship->state == SHIP_FLYING && ship->still % (2 * heat->sniper_ticks) == heat->sniper_ticks)
                snipe(state, ship, events);
    if (overdrive_has_rule(state, HEAT_ELITES))
        EACH (struct alien, alien, state->aliens)
            if (alien->elite && alien->body.age % heat->elite_period == 0)
                overdrive_order_salvo(state, alien, SALVO_FAN);
}
