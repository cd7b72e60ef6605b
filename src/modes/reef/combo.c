#include "modes/reef/rules.h"

enum { RUPTURE_PERIOD = 10, RUPTURE_DEGREES = 14, RUPTURE_REACH = 150 };

int32_t reef_combo_multiplier(const struct reef *state)
{
    return min_of(1 + state->kraken.combo / reef_tuning(state)->combo.hits_per_multiplier,
                  REEF_TOP_MULTIPLIER);
}

void reef_combo_tick(struct reef_kraken *kraken)
{
    if (kraken->combo_ticks_left > 0)
        kraken->combo_ticks_left--;
    else
        kraken->combo = 0;
}

static void begin_sinking(struct reef *state, struct events *out)
{
    state->kraken.stance = REEF_SINKING;
    state->kraken.stance_ticks = 0;
    state->kraken.body.velocity = VEC(0, 0);
    EACH_ACTOR (whirlpool, state->whirlpools)
        reef_whirlpool_burst(state, whirlpool, out);
    EACH_ACTOR (urchin, state->urchins)
        reef_urchin_kill(state, urchin, out);
}

void reef_kraken_hit(struct reef *state, int32_t damage, struct vec at, struct events *out)
{
    const struct reef_tuning *tuning = reef_tuning(state);
    struct reef_kraken *kraken = &state->kraken;
    if (kraken->body.hp == 0)
        return;
    const bool was_enraged = reef_kraken_is_enraged(state);
    const int32_t old_multiplier = reef_combo_multiplier(state);
    kraken->combo++;
    kraken->best_combo = max_of(kraken->best_combo, kraken->combo);
    kraken->combo_ticks_left = tuning->combo.window;
    const int32_t multiplier = reef_combo_multiplier(state);
    damage = scale(damage * multiplier, tuning->combo.percent[state->game.players - 1], 100);
    actor_hurt(&kraken->body, state->game.guess.on ? min_of(damage, kraken->body.hp - 1) : damage, 0);
    /* Flashing so large a body at every hit would strobe. */
    if (kraken->combo % tuning->combo.hits_per_multiplier != 0)
        kraken->body.flash = 0;

    events_add(out, EVENT_KRAKEN_HIT, at);
    if (multiplier > old_multiplier)
        events_add(out, EVENT_COMBO_RAISED, at);
    if (kraken->body.hp == 0)
        begin_sinking(state, out);
    else if (!was_enraged && reef_kraken_is_enraged(state))
        events_add(out, EVENT_KRAKEN_ROAR, kraken->body.at);
}

void reef_kraken_sink(struct reef *state, struct events *out)
{
    const struct reef_tuning *tuning = reef_tuning(state);
    struct actor *body = &state->kraken.body;
    const int32_t tick = ++state->kraken.stance_ticks;
    actor_move(body);
    if (tick < tuning->kraken.final_blast_tick && tick % RUPTURE_PERIOD == 0) {
        events_add(out, EVENT_KRAKEN_RUPTURE,
                   vec_add(body->at, vec_from_angle(tick * RUPTURE_DEGREES, FIXED(RUPTURE_REACH - tick))));
    } else if (tick == tuning->kraken.final_blast_tick) {
        events_add(out, EVENT_KRAKEN_DIED, body->at);
        actor_remove(body);
    } else if (tick == tuning->kraken.sunk_tick) {
        reef_win(state, out);
    } else if (tick > tuning->kraken.final_blast_tick && tick % tuning->kraken.bonus_period == 0 &&
               state->bonuses_paid < REEF_BONUSES) {
        reef_pay_bonus(state, out);
    }
}
