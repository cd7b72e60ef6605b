/* What the headless protocol tells. */
#include "modes/reef/views.h"

static void report_kraken(const struct reef_kraken *kraken, struct report *out)
{
    static const char *const stances[] = {"resting", "warning", "attacking", "dying"};
    static const char *const patterns[REEF_PATTERNS] = {"fan", "wall", "sweep", "lunge"};
    struct facts *facts = report_actor(out, "boss", &kraken->body);
    facts_word(facts, "state", stances[kraken->stance]);
    if (kraken->stance != REEF_WINDING_UP && kraken->stance != REEF_ATTACKING)
        return;
    facts_word(facts, "pattern", patterns[kraken->pattern]);
    if (kraken->pattern == REEF_WALL || kraken->pattern == REEF_LUNGE)
        facts_number(facts, "lane", fixed_round(kraken->lane));
}

void reef_report(const void *memory, struct report *out)
{
    static const char *const shooters[REEF_SHOOTERS] = {"player", "player2", "helper"};
    static const char *const skills[REEF_SKILLS] = {"flare", "serpent", "nova"};
    static const char *const cooldowns[REEF_SKILLS] = {"skill1_cooldown", "skill2_cooldown",
                                                       "skill3_cooldown"};
    const struct reef *state = memory;
    facts_number(&out->facts, "lives", state->shooters[REEF_EMBER].hp);
    facts_number(&out->facts, "combo", state->kraken.combo);
    facts_number(&out->facts, "best_combo", state->kraken.best_combo);
    facts_number(&out->facts, "multiplier", reef_combo_multiplier(state));
    for (size_t skill = 0; skill < REEF_SKILLS; skill++)
        facts_number(&out->facts, cooldowns[skill], state->cooldowns[skill]);

    EACH_CONST_ACTOR (shooter, state->shooters) {
        struct facts *facts = report_actor(out, shooters[shooter - state->shooters], shooter);
        if (shooter == &state->shooters[REEF_EMBER])
            facts_flag(facts, "shielded", shooter->grace > 0);
    }
    EACH_CONST_ACTOR (bullet, state->bullets)
        facts_word(report_actor(out, "bullet", bullet), "owner", shooters[bullet->kind]);
    EACH_CONST_ACTOR (mine, state->mines) {
        struct facts *facts = report_actor(out, "mine", mine);
        facts_flag(facts, "warning", reef_mine_mood(state) == REEF_MINE_WARNING);
        facts_flag(facts, "drawn", reef_mines_are_drawn(state));
        facts_flag(facts, "hostile", reef_mine_mood(state) == REEF_MINE_ARMED);
    }
    EACH_CONST_ACTOR (skill, state->skills)
        report_actor(out, skills[skill->kind], skill);
    report_pool(out, "urchin", POOL(state->urchins));
    report_pool(out, "pearl", POOL(state->pearls));
    report_pool(out, "whirlpool", POOL(state->whirlpools));
    report_pool(out, "urchin", POOL(state->struck.urchins));
    report_pool(out, "pearl", POOL(state->struck.pearls));
    report_pool(out, "whirlpool", POOL(state->struck.whirlpools));
    if (state->kraken.body.id != 0)
        report_kraken(&state->kraken, out);
}
