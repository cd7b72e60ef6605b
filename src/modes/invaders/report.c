/* What the headless protocol is told. */
#include "modes/invaders/views.h"

static const char *const names[KIND_COUNT] = {
    [KIND_SHIP] = "ship",       [KIND_BULLET] = "bullet",     [KIND_MARCHER] = "marcher",
    [KIND_DIVER] = "diver",     [KIND_SAUCER] = "saucer",     [KIND_GUARD] = "guard",
    [KIND_BOSS] = "boss",       [KIND_MISSILE] = "missile",   [KIND_BOMB] = "bomb",
    [KIND_MARTIAN] = "martian", [KIND_DYNAMITE] = "dynamite", [KIND_GIANT_BOMB] = "giant_bomb",
    [KIND_HOMING] = "homing",   [KIND_LIFE] = "life",         [KIND_BONUS] = "bonus"};

static struct facts *report_one(struct report *out, const struct actor *actor)
{
    return report_actor(out, names[actor->kind], actor);
}

static void report_warning(struct facts *facts, struct warning warning)
{
    facts_number(facts, "target_x", fixed_round(warning.x));
    facts_number(facts, "target_w", fixed_round(warning.width));
}

void invaders_report(const void *memory, struct report *out)
{
    const struct invaders *state = memory;
    struct warning warning;
    facts_number(&out->facts, "lives", state->lives);
    facts_number(report_one(out, &state->ship), "grace", state->ship.grace);
    report_pool(out, names[KIND_BULLET], POOL(state->bullets));
    EACH_CONST_ACTOR (alien, state->aliens)
        report_one(out, alien);
    if (state->leader.id != 0) {
        struct facts *facts = report_one(out, &state->leader);
        facts_flag(facts, "shielded", invaders_is_shielded(state));
        facts_flag(facts, "charging", state->leader_act == LEADER_CHARGING);
        if (invaders_leader_warning(state, &warning))
            report_warning(facts, warning);
    }
    EACH_CONST_ACTOR (weapon, state->weapons) {
        struct facts *facts = report_one(out, weapon);
        if (invaders_weapon_warning(state, weapon, &warning))
            report_warning(facts, warning);
        const enum explosive_stage stage = invaders_explosive_stage(state, weapon);
        if (stage != EXPLOSIVE_NONE)
            facts_flag(facts, "exploding", stage == EXPLOSIVE_BURNING);
    }
    EACH_CONST_ACTOR (gift, state->gifts)
        report_one(out, gift);
}
