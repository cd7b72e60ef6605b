/* The game as the HUD and the headless protocol tell it. */
#include "modes/invaders/views.h"

static void tell_ending(const struct invaders *state, struct status *out)
{
    if (state->game.phase == PHASE_WON) {
        out->ending = "The Overmind is dust. Home for the harvest!";
        out->ending_picture = SPRITE_INVADERS_VICTORY;
    } else if (state->overrun) {
        out->ending = "The marchers have landed.";
        out->ending_picture = SPRITE_INVADERS_OVERRUN;
    } else {
        out->ending = invaders_level(state)->defeat;
        out->ending_picture = SPRITE_INVADERS_DEFEAT;
    }
}

void invaders_status(const void *opaque, struct status *out)
{
    const struct invaders *state = opaque;
    const struct level_spec *level = invaders_level(state);
    out->music = state->game.level == LAST_LEVEL ? SOUND_INVADERS_BOSS : SOUND_INVADERS_THEME;
    out->gauges[0] = (struct gauge){.label = "LIVES",
                                    .style = GAUGE_NUMBER,
                                    .side = SIDE_RIGHT,
                                    .value = state->lives,
                                    .ink = INK_SKY,
                                    .alarm = state->lives <= 1};
    if (state->level_ticks < OPENING_TICKS)
        out->banner = level->banner;
    if (state->leader.id != 0) {
        const bool shielded = invaders_is_shielded(state);
        status_show_boss(out, shielded ? "SHIELD" : level->leader_name, state->leader.hp,
                         invaders_kinds[state->leader.kind].hp, shielded ? INK_AQUA : INK_SCARLET);
    }
    if (game_is_over(&state->game))
        tell_ending(state, out);
}

static struct facts *report_one(struct report *out, const struct actor *actor)
{
    return report_actor(out, invaders_kinds[actor->kind].name, actor);
}

static void report_warning(struct facts *facts, struct warning warning)
{
    facts_number(facts, "target_x", fixed_round(warning.x));
    facts_number(facts, "target_w", fixed_round(warning.width));
}

void invaders_report(const void *opaque, struct report *out)
{
    const struct invaders *state = opaque;
    struct warning warning;
    facts_number(&out->facts, "lives", state->lives);
    facts_number(report_one(out, &state->ship), "grace", state->ship.grace);
    report_pool(out, invaders_kinds[KIND_BULLET].name, POOL(state->bullets));
    EACH_CONST_ACTOR (alien, state->aliens)
        report_one(out, alien);
    if (state->leader.id != 0) {
        struct facts *facts = report_one(out, &state->leader);
        facts_flag(facts, "shielded", invaders_is_shielded(state));
        facts_flag(facts, "charging", state->leader.step == LEADER_CHARGING);
        if (invaders_leader_warning(state, &warning))
            report_warning(facts, warning);
    }
    EACH_CONST_ACTOR (weapon, state->weapons) {
        struct facts *facts = report_one(out, weapon);
        if (invaders_weapon_warning(weapon, &warning))
            report_warning(facts, warning);
        if (invaders_kinds[weapon->kind].blast.x > 0)
            facts_flag(facts, "exploding", weapon->step == EXPLOSIVE_BURNING);
    }
    EACH_CONST_ACTOR (gift, state->gifts)
        report_one(out, gift);
}
