/* Ember's skills. Each kills the urchins and bursts the whirlpools that it touches, and hits the Kraken in
 * pulses. */
#include "modes/reef/rules.h"

enum {
    PULSE_TICKS = 8,
    FLARE_AHEAD = FIXED(300),
    SERPENT_SPEED = FIXED(13),
    SERPENT_SWAY = 130,
    SERPENT_WAVELENGTH = 760,
    SEGMENT_GAP = FIXED(58),
    NOVA_AHEAD = FIXED(520),
    NOVA_GROWTH = FIXED(6),
    NOVA_BURST_DAMAGE = 9000,
};

static void cast(struct reef *reef, enum reef_skill skill, struct events *out)
{
    const struct vec ember = reef->shooters[REEF_EMBER].at;
    struct actor actor = {.kind = (int32_t)skill, .size = reef_skill_kinds[skill].size};
    if (skill == REEF_SERPENT) {
        /* Its step is the height that it winds about. */
        actor.step = clamp(ember.y, FIXED(SERPENT_SWAY + 60), FIXED(LANDSCAPE_HEIGHT - SERPENT_SWAY - 60));
    } else if (skill == REEF_NOVA) {
        actor.at =
            (struct vec){min_of(ember.x + NOVA_AHEAD, FIXED(1000)), clamp(ember.y, FIXED(280), FIXED(440))};
    }
    reef->skills[skill] = actor_born(&reef->game, actor);
    events_add(out, REEF_FLARE_CAST + (int32_t)skill, ember);
}

/* True if the Kraken is in the area. */
static bool scorch(struct reef *reef, struct box area, struct events *out)
{
    EACH_ACTOR (urchin, reef->urchins)
        if (box_overlaps(area, actor_box(urchin)))
            reef_urchin_kill(reef, urchin, out);
    EACH_ACTOR (whirlpool, reef->whirlpools)
        if (box_overlaps(area, actor_box(whirlpool)))
            reef_whirlpool_burst(whirlpool, out);
    return reef->kraken.body.id != 0 && box_overlaps(area, actor_box(&reef->kraken.body));
}

static bool flare_burn(struct reef *reef, struct actor *flare, struct events *out)
{
    const struct vec ember = reef->shooters[REEF_EMBER].at;
    flare->at = (struct vec){ember.x + FLARE_AHEAD, ember.y};
    if (flare->age % 3 == 0) {
        const struct vec spray = vec_from_angle(sine(flare->age * 47, 24), FIXED(200 + flare->age * 10));
        events_add(out, REEF_FLARE_EMBERS, vec_add(ember, spray));
    }
    return scorch(reef, actor_box(flare), out);
}

struct vec reef_serpent_segment(const struct actor *serpent, int32_t segment)
{
    const fixed x = serpent->age * SERPENT_SPEED - segment * SEGMENT_GAP - FIXED(100);
    return (struct vec){x,
                        serpent->step + sine(scale(x, 360, FIXED(SERPENT_WAVELENGTH)), FIXED(SERPENT_SWAY))};
}

static bool serpent_burn(struct reef *reef, struct actor *serpent, struct events *out)
{
    serpent->at = reef_serpent_segment(serpent, 0);
    bool on_kraken = scorch(reef, actor_box(serpent), out);
    for (int32_t segment = 2; segment < REEF_SERPENT_SEGMENTS; segment += 2)
        on_kraken |= scorch(reef, (struct box){reef_serpent_segment(serpent, segment), VEC(96, 96)}, out);
    if (serpent->age % 5 == 0)
        events_add(out, REEF_SERPENT_TRAIL, reef_serpent_segment(serpent, REEF_SERPENT_SEGMENTS));
    return on_kraken;
}

static bool nova_burn(struct reef *reef, struct actor *nova, struct events *out)
{
    if (nova->age < REEF_NOVA_SWELL_TICKS) {
        nova->size = vec_add(nova->size, (struct vec){NOVA_GROWTH, NOVA_GROWTH});
        return scorch(reef, actor_box(nova), out);
    }
    if (nova->age == REEF_NOVA_SWELL_TICKS) {
        events_add(out, REEF_NOVA_BURST, nova->at);
        for (int32_t angle = 0; angle < 360; angle += 30)
            events_add(out, REEF_NOVA_EMBERS, vec_add(nova->at, vec_from_angle(angle, nova->size.x / 2)));
        if (scorch(reef, LANDSCAPE, out))
            reef_kraken_hit(reef, NOVA_BURST_DAMAGE, reef->kraken.body.at, out);
    }
    return false;
}

void reef_skills_tick(struct reef *reef, const struct command *command, struct events *out)
{
    static bool (*const burn[REEF_SKILLS])(struct reef *, struct actor *, struct events *) = {
        [REEF_FLARE] = flare_burn, [REEF_SERPENT] = serpent_burn, [REEF_NOVA] = nova_burn};
    for (enum reef_skill skill = REEF_FLARE; skill < REEF_SKILLS; skill++) {
        const struct reef_skill_kind *kind = &reef_skill_kinds[skill];
        struct actor *actor = &reef->skills[skill];
        if (reef->cooldowns[skill] == 1)
            events_add(out, REEF_SKILL_READY, reef->shooters[REEF_EMBER].at);
        if (cooldown_use(&reef->cooldowns[skill], command->held[ACTION_SKILL1 + skill], kind->cooldown))
            cast(reef, skill, out);
        if (actor->id == 0)
            continue;
        actor->age++;
        if (burn[skill](reef, actor, out) && actor->age % PULSE_TICKS == 0)
            reef_kraken_hit(reef, kind->damage, reef->kraken.body.at, out);
        if (actor->age == kind->duration)
            actor_remove(actor);
    }
}
