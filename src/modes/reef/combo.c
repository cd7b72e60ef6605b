#include "modes/reef/rules.h"

enum {
    /* Two players hit far more often; this keeps their fight about as long as one player's. */
    SHARED_DAMAGE_PERCENT = 45,
    RUPTURE_PERIOD = 10,
    FINAL_BLAST_TICK = 120,
    SUNK_TICK = 200,
};

int32_t reef_combo_multiplier(const struct reef_kraken *kraken)
{
    return min_of(1 + kraken->combo / REEF_HITS_PER_MULTIPLIER, REEF_TOP_MULTIPLIER);
}

void reef_combo_tick(struct reef_kraken *kraken)
{
    if (kraken->combo_ticks_left > 0)
        kraken->combo_ticks_left--;
    else
        kraken->combo = 0;
}

static void begin_sinking(struct reef *reef, struct events *out)
{
    reef->kraken.stance = REEF_SINKING;
    reef->kraken.stance_ticks = 0;
    reef->kraken.body.velocity = VEC(0, 0);
    EACH_ACTOR (whirlpool, reef->whirlpools)
        reef_whirlpool_burst(whirlpool, out);
    EACH_ACTOR (urchin, reef->urchins)
        reef_urchin_kill(reef, urchin, out);
}

void reef_kraken_hit(struct reef *reef, int32_t damage, struct vec at, struct events *out)
{
    struct reef_kraken *kraken = &reef->kraken;
    if (kraken->body.hp == 0)
        return;
    const bool was_enraged = reef_kraken_is_enraged(kraken);
    const int32_t old_multiplier = reef_combo_multiplier(kraken);
    kraken->combo++;
    kraken->combo_ticks_left = REEF_COMBO_WINDOW;
    const int32_t multiplier = reef_combo_multiplier(kraken);
    actor_hurt(&kraken->body,
               scale(damage * multiplier, reef->game.players > 1 ? SHARED_DAMAGE_PERCENT : 100, 100), 0);
    /* Flashing so large a body at every hit would strobe. */
    if (kraken->combo % REEF_HITS_PER_MULTIPLIER != 0)
        kraken->body.flash = 0;

    events_add(out, REEF_KRAKEN_HIT, at);
    if (multiplier > old_multiplier)
        events_add(out, REEF_COMBO_RAISED, at);
    if (kraken->body.hp == 0)
        begin_sinking(reef, out);
    else if (!was_enraged && reef_kraken_is_enraged(kraken))
        events_add(out, REEF_KRAKEN_ROAR, kraken->body.at);
}

void reef_kraken_sink(struct reef *reef, struct events *out)
{
    struct actor *body = &reef->kraken.body;
    const int32_t tick = ++reef->kraken.stance_ticks;
    actor_move(body);
    if (tick < FINAL_BLAST_TICK && tick % RUPTURE_PERIOD == 0) {
        events_add(out, REEF_KRAKEN_RUPTURE, vec_add(body->at, vec_from_angle(tick * 14, FIXED(150 - tick))));
    } else if (tick == FINAL_BLAST_TICK) {
        events_add(out, REEF_KRAKEN_DIED, body->at);
        actor_remove(body);
    } else if (tick == SUNK_TICK) {
        reef->game.phase = PHASE_WON;
    }
}
