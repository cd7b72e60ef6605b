/* Ember's skills. Each kills the urchins and bursts the whirlpools that it touches, and hits the Kraken in
 * pulses. */
#include "modes/reef/rules.h"

enum {
    SPRAY_PERIOD = 3,
    SPRAY_SWING = 47,
    SPRAY_DEGREES = 24,
    SPRAY_START = FIXED(200),
    SPRAY_SPEED = FIXED(10)
};
enum { TRAIL_PERIOD = 5, NOVA_EMBER_DEGREES = 30, FULL_TURN = 360 };

static void cast(struct reef *state, enum reef_skill skill, struct events *out)
{
    const struct reef_tuning *tuning = reef_tuning(state);
    const struct vec ember = state->shooters[REEF_EMBER].at;
    struct actor actor = {.kind = (int32_t)skill, .size = tuning->skills[skill].size};
    if (skill == REEF_SERPENT) {
        state->serpent_height = clamp(ember.y, tuning->cast.serpent_margin,
                                      FIXED(LANDSCAPE_HEIGHT) - tuning->cast.serpent_margin);
    } else if (skill == REEF_NOVA) {
        actor.at = box_kept_inside((struct box){.centre = {ember.x + tuning->cast.nova_ahead, ember.y}},
                                   tuning->cast.nova_bounds);
    }
    state->skills[skill] = actor_born(&state->game, actor);
    events_add(out, EVENT_FLARE_CAST + (int32_t)skill, ember);
}

/* True if the Kraken is in the area. */
static bool scorch(struct reef *state, struct box area, struct events *out)
{
    EACH_ACTOR (urchin, state->urchins)
        if (box_overlaps(area, actor_box(urchin)))
            reef_urchin_kill(state, urchin, out);
    EACH_ACTOR (whirlpool, state->whirlpools)
        if (box_overlaps(area, actor_box(whirlpool)))
            reef_whirlpool_burst(state, whirlpool, out);
    return state->kraken.body.id != 0 && box_overlaps(area, actor_box(&state->kraken.body));
}

static bool flare_burn(struct reef *state, struct actor *flare, struct events *out)
{
    const struct vec ember = state->shooters[REEF_EMBER].at;
    flare->at = (struct vec){ember.x + reef_tuning(state)->cast.flare_ahead, ember.y};
    if (flare->age % SPRAY_PERIOD == 0) {
        const struct vec spray = vec_from_angle(sine(flare->age * SPRAY_SWING, SPRAY_DEGREES),
                                                SPRAY_START + flare->age * SPRAY_SPEED);
        events_add(out, EVENT_FLARE_EMBERS, vec_add(ember, spray));
    }
    return !game_guesses(&state->game, REEF_EMBER) && scorch(state, actor_box(flare), out);
}

struct vec reef_serpent_segment(const struct reef *state, int32_t segment)
{
    const struct reef_tuning *tuning = reef_tuning(state);
    const fixed x = state->skills[REEF_SERPENT].age * tuning->cast.serpent_speed -
                    segment * tuning->cast.segment_gap - tuning->cast.serpent_lead;
    return (struct vec){x, state->serpent_height + sine(scale(x, FULL_TURN, tuning->cast.serpent_wavelength),
                                                        tuning->cast.serpent_sway)};
}

static bool serpent_burn(struct reef *state, struct actor *serpent, struct events *out)
{
    serpent->at = reef_serpent_segment(state, 0);
    bool on_kraken = scorch(state, actor_box(serpent), out);
    for (int32_t segment = 2; segment < REEF_SERPENT_SEGMENTS; segment += 2)
        on_kraken |= scorch(
            state, (struct box){reef_serpent_segment(state, segment), reef_tuning(state)->cast.segment_size},
            out);
    if (serpent->age % TRAIL_PERIOD == 0)
        events_add(out, EVENT_SERPENT_TRAIL, reef_serpent_segment(state, REEF_SERPENT_SEGMENTS));
    return on_kraken;
}

static bool nova_burn(struct reef *state, struct actor *nova, struct events *out)
{
    const struct reef_tuning *tuning = reef_tuning(state);
    if (nova->age < tuning->cast.nova_swell_ticks) {
        nova->size = vec_add(nova->size, (struct vec){tuning->cast.nova_growth, tuning->cast.nova_growth});
        return scorch(state, actor_box(nova), out);
    }
    if (nova->age == tuning->cast.nova_swell_ticks) {
        events_add(out, EVENT_NOVA_BURST, nova->at);
        for (int32_t angle = 0; angle < FULL_TURN; angle += NOVA_EMBER_DEGREES)
            events_add(out, EVENT_NOVA_EMBERS, vec_add(nova->at, vec_from_angle(angle, nova->size.x / 2)));
        if (scorch(state, LANDSCAPE, out))
            reef_kraken_hit(state, tuning->cast.nova_burst_damage, state->kraken.body.at, out);
    }
    return false;
}

void reef_skills_tick(struct reef *state, const struct command *command, struct events *out)
{
    const struct reef_tuning *tuning = reef_tuning(state);
    static bool (*const burn[REEF_SKILLS])(struct reef *, struct actor *, struct events *) = {
        [REEF_FLARE] = flare_burn, [REEF_SERPENT] = serpent_burn, [REEF_NOVA] = nova_burn};
    for (enum reef_skill skill = REEF_FLARE; skill < REEF_SKILLS; skill++) {
        const struct reef_skill_kind *kind = &tuning->skills[skill];
        struct actor *actor = &state->skills[skill];
        if (state->cooldowns[skill] == 1)
            events_add(out, EVENT_SKILL_READY, state->shooters[REEF_EMBER].at);
        if (cooldown_use(&state->cooldowns[skill], command->held[ACTION_SKILL1 + (int32_t)skill],
                         kind->cooldown))
            cast(state, skill, out);
        if (actor->id == 0)
            continue;
        actor->age++;
        if (burn[skill](state, actor, out) && actor->age % tuning->cast.pulse_ticks == 0)
            reef_kraken_hit(state, kind->damage, state->kraken.body.at, out);
        if (actor->age == kind->duration)
            actor_remove(actor);
    }
}
