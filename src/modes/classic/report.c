/* What the headless protocol is told. */
#include "modes/classic/views.h"

void classic_report(const void *memory, struct report *out)
{
    static const char *const species[SPECIES_COUNT] = {"bee",     "saucer",  "crab", "jelly",
                                                       "stomper", "watcher", "bat",  "cinder"};
    const struct classic *state = memory;
    facts_number(&out->facts, "lives", state->lives);
    facts_number(&out->facts, "energy", state->energy);
    facts_flag(&out->facts, "barrier", classic_barrier_is_up(state));
    facts_number(&out->facts, "shield", classic_shield_ticks_left(state));
    report_actor(out, "ship", &state->ship);
    report_pool(out, "laser", POOL(state->lasers));
    EACH_CONST_ACTOR (alien, state->aliens) {
        struct facts *facts = report_actor(out, "alien", alien);
        facts_word(facts, "species", species[alien->kind]);
        facts_flag(facts, "bombing", alien->timer > 0);
    }
    report_pool(out, "bomb", POOL(state->bombs));
}
