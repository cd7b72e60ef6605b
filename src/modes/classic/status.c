/* What the HUD and the headless protocol are told. */
#include "modes/classic/classic.h"

#include "modes/classic/waves.h"

void classic_status(const void *state, struct status *out)
{
    const struct classic *classic = state;
    const struct game *game = &classic->game;
    out->music = SOUND_CLASSIC_THEME;
    out->score_side = SIDE_RIGHT;
    out->gauges[0] = (struct gauge){.label = "SHIPS",
                                    .style = GAUGE_ICONS,
                                    .side = SIDE_LEFT,
                                    .value = classic->lives,
                                    .most = MAX_LIVES,
                                    .ink = INK_ORANGE,
                                    .icon = SPRITE_CLASSIC_LIFE,
                                    .symbol = U'▲'};
    if (wave_drains_energy(game))
        out->gauges[1] = (struct gauge){.label = "ENERGY",
                                        .style = GAUGE_BAR,
                                        .side = SIDE_LEFT,
                                        .value = classic->energy,
                                        .most = FULL_ENERGY,
                                        .ink = INK_YELLOW,
                                        .alarm = classic->act == ACT_ATTACK && classic->energy <= LOW_ENERGY};
    if (banner_is_up(classic))
        out->banner = wave_cycle(game) > 0 ? wave_of(game)->twisted_banner : wave_of(game)->banner;
    if (game->phase == PHASE_LOST) {
        const bool drained = classic->energy == 0;
        out->ending = drained ? "Your last ship ran out of energy." : "Your last ship was destroyed.";
        out->ending_picture = drained ? SPRITE_CLASSIC_ADRIFT : SPRITE_CLASSIC_WRECKED;
    }
}

void classic_report(const void *state, struct report *out)
{
    static const char *const species[SPECIES_COUNT] = {"bee",     "saucer",  "crab", "jelly",
                                                       "stomper", "watcher", "bat",  "cinder"};
    const struct classic *classic = state;
    facts_number(&out->facts, "lives", classic->lives);
    facts_number(&out->facts, "energy", classic->energy);
    facts_flag(&out->facts, "barrier", barrier_is_up(classic));
    report_actor(out, "ship", &classic->ship);
    report_pool(out, "laser", POOL(classic->lasers));
    EACH_CONST_ACTOR (alien, classic->aliens) {
        struct facts *facts = report_actor(out, "alien", alien);
        facts_word(facts, "species", species[alien->kind]);
        facts_flag(facts, "bombing", alien->timer > 0);
    }
    report_pool(out, "bomb", POOL(classic->bombs));
}
