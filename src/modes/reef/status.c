/* What the HUD shows. */
#include "modes/reef/views.h"

static const char *const deaths[REEF_HARMS] = {[REEF_BY_URCHIN] = "An urchin took Ember's last life.",
                                               [REEF_BY_MINE] = "A magnet mine took Ember's last life.",
                                               [REEF_BY_WHIRLPOOL] = "A whirlpool took Ember's last life.",
                                               [REEF_BY_KRAKEN] = "The Kraken crushed Ember."};

static void tell_ending(const struct reef *state, struct status *out)
{
    if (state->game.phase == PHASE_LOST) {
        out->ending = deaths[state->last_harm];
        out->ending_picture = SPRITE_REEF_LOST;
    } else if (state->game.phase == PHASE_WON) {
        out->ending = state->kraken.stance == REEF_SINKING
                          ? "The Kraken is dead, and the reef is safe."
                          : "The reef is cleared, and the Kraken swims away.";
        out->ending_picture = SPRITE_REEF_WON;
    }
}

/* The bonuses paid so far, or the combo on the Kraken. */
static void tell_figures(const struct reef *state, struct status *out)
{
    static const char *const bonuses[REEF_BONUSES] = {"KRAKEN +", "LIVES +", "COMBO +"};
    static const enum ink heat[REEF_TOP_MULTIPLIER] = {INK_FROST, INK_CYAN, INK_LIME, INK_YELLOW, INK_ORANGE};
    const int32_t multiplier = reef_combo_multiplier(state);
    for (int32_t i = 0; i < REEF_BONUSES && i < state->bonuses_paid; i++)
        out->figures[i] = (struct figure){bonuses[i], reef_bonus(state, (enum reef_bonus)i), INK_YELLOW};
    if (state->bonuses_paid == 0 && state->kraken.body.id != 0 && state->kraken.combo > 1) {
        out->figures[0] = (struct figure){"COMBO ", state->kraken.combo, heat[multiplier - 1]};
        out->figures[1] = (struct figure){"damage x", multiplier, heat[multiplier - 1]};
    }
}

void reef_status(const void *memory, struct status *out)
{
    static const char *const banners[REEF_LEVELS] = {"Coral Shelf: push the mine into urchins",
                                                     "Kelp Wreck: keep away from red mines!",
                                                     "The Trench: the Kraken rises!"};
    static const char *const skill_labels[REEF_SKILLS] = {"FLARE", "SERPENT", "NOVA"};
    static const enum ink skill_inks[REEF_SKILLS] = {INK_SALMON, INK_ORANGE, INK_LEMON};
    const struct reef *state = memory;
    const struct reef_tuning *tuning = reef_tuning(state);
    out->music = state->game.level == REEF_LEVELS ? SOUND_REEF_BOSS : SOUND_REEF_THEME;
    out->score_side = SIDE_LEFT;
    out->gauges[0] = (struct gauge){.label = "LIVES",
                                    .style = GAUGE_ICONS,
                                    .side = SIDE_RIGHT,
                                    .value = state->shooters[REEF_EMBER].hp,
                                    .most = tuning->ember.lives,
                                    .ink = INK_SCARLET,
                                    .icon = SPRITE_REEF_EMBER,
                                    .symbol = U'♥'};
    for (enum reef_skill skill = REEF_FLARE; skill < REEF_SKILLS; skill++) {
        const struct reef_skill_kind *kind = &tuning->skills[skill];
        out->gauges[REEF_SKILLS - skill] =
            (struct gauge){.label = skill_labels[skill],
                           .style = GAUGE_RECHARGE,
                           .side = SIDE_RIGHT,
                           .value = kind->cooldown - state->cooldowns[skill],
                           .most = kind->cooldown,
                           .ink = skill_inks[skill],
                           .action = (enum action)(ACTION_SKILL1 + (int32_t)skill)};
    }
    if (state->kraken.body.id != 0)
        status_show_boss(out, "KRAKEN", state->kraken.body.hp, tuning->kraken.health,
                         reef_kraken_is_enraged(state) ? INK_ROSE : INK_JADE);
    if (state->level_ticks < REEF_BANNER_TICKS && state->game.phase == PHASE_PLAYING)
        out->banner = banners[state->game.level - 1];
    if (reef_mines_are_drawn(state) && state->kraken.stance != REEF_SINKING)
        out->notice = "Move! A mine is chasing you";
    tell_figures(state, out);
    tell_ending(state, out);
}
