/* What the HUD shows, and what the headless protocol tells. */
#include "modes/reef/views.h"

static void tell_ending(const struct reef *reef, struct status *out)
{
    if (reef->game.phase == PHASE_LOST) {
        out->ending = "Ember's flame has gone out.";
        out->ending_picture = SPRITE_REEF_LOST;
    } else if (reef->game.phase == PHASE_WON) {
        out->ending = reef->kraken.stance == REEF_SINKING
                          ? "The Kraken is slain, and the reef is safe."
                          : "The reef is cleared, and the Kraken slinks away.";
        out->ending_picture = SPRITE_REEF_WON;
    }
}

void reef_status(const void *state, struct status *out)
{
    static const enum ink skill_inks[REEF_SKILLS] = {INK_SALMON, INK_ORANGE, INK_LEMON};
    const struct reef *reef = state;
    out->music = reef->game.level == REEF_LEVELS ? SOUND_REEF_BOSS : SOUND_REEF_THEME;
    out->score_side = SIDE_LEFT;
    out->gauges[0] = (struct gauge){.label = "LIVES",
                                    .style = GAUGE_ICONS,
                                    .side = SIDE_RIGHT,
                                    .value = reef->shooters[REEF_EMBER].hp,
                                    .most = REEF_LIVES,
                                    .ink = INK_SCARLET,
                                    .icon = SPRITE_REEF_EMBER,
                                    .symbol = U'♥'};
    for (enum reef_skill skill = REEF_FLARE; skill < REEF_SKILLS; skill++) {
        const struct reef_skill_kind *kind = &reef_skill_kinds[skill];
        out->gauges[REEF_SKILLS - skill] = (struct gauge){.label = kind->label,
                                                          .style = GAUGE_RECHARGE,
                                                          .side = SIDE_RIGHT,
                                                          .value = kind->cooldown - reef->cooldowns[skill],
                                                          .most = kind->cooldown,
                                                          .ink = skill_inks[skill],
                                                          .action = ACTION_SKILL1 + skill};
    }
    if (reef->kraken.body.id != 0)
        status_show_boss(out, "KRAKEN", reef->kraken.body.hp, REEF_KRAKEN_HEALTH,
                         reef_kraken_is_enraged(&reef->kraken) ? INK_ROSE : INK_JADE);
    if (reef->level_ticks < REEF_BANNER_TICKS && reef->game.phase == PHASE_PLAYING)
        out->banner = reef_level(reef)->banner;
    tell_ending(reef, out);
}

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

void reef_report(const void *state, struct report *out)
{
    static const char *const shooters[REEF_SHOOTERS] = {"player", "player2", "helper"};
    static const char *const cooldowns[REEF_SKILLS] = {"skill1_cooldown", "skill2_cooldown",
                                                       "skill3_cooldown"};
    const struct reef *reef = state;
    facts_number(&out->facts, "lives", reef->shooters[REEF_EMBER].hp);
    facts_number(&out->facts, "combo", reef->kraken.combo);
    facts_number(&out->facts, "multiplier", reef_combo_multiplier(&reef->kraken));
    for (size_t skill = 0; skill < REEF_SKILLS; skill++)
        facts_number(&out->facts, cooldowns[skill], reef->cooldowns[skill]);

    EACH_CONST_ACTOR (shooter, reef->shooters) {
        struct facts *facts = report_actor(out, shooters[shooter - reef->shooters], shooter);
        if (shooter == &reef->shooters[REEF_EMBER])
            facts_flag(facts, "shielded", shooter->grace > 0);
    }
    EACH_CONST_ACTOR (bullet, reef->bullets)
        facts_word(report_actor(out, "bullet", bullet), "owner", shooters[bullet->kind]);
    EACH_CONST_ACTOR (mine, reef->mines) {
        struct facts *facts = report_actor(out, "mine", mine);
        facts_flag(facts, "warning", reef_mine_mood(reef) == REEF_MINE_WARNING);
        facts_flag(facts, "hostile", reef_mine_mood(reef) == REEF_MINE_ARMED);
    }
    EACH_CONST_ACTOR (skill, reef->skills)
        report_actor(out, reef_skill_kinds[skill->kind].name, skill);
    report_pool(out, "urchin", POOL(reef->urchins));
    report_pool(out, "pearl", POOL(reef->pearls));
    report_pool(out, "whirlpool", POOL(reef->whirlpools));
    if (reef->kraken.body.id != 0)
        report_kraken(&reef->kraken, out);
}
