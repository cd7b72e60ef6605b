/* The HUD, the banners and the endings. */
#include "modes/classic/views.h"

static const struct {
    const char *first, *twisted;
} banners[SPECIES_COUNT] = {
    [BEE] = {"The swarm", "The swarm turns"},
    [SAUCER] = {"Saucer patrol", "Saucers in cross traffic"},
    [CRAB] = {"Crab walk", "Crabs out of step"},
    [JELLY] = {"Jelly braid", "Jellies on the tide"},
    [STOMPER] = {"Stomper parade", "Stompers turn around"},
    [WATCHER] = {"Watchers descend", "Watchers sway"},
    [BAT] = {"Bats loop the loop", "Bats in a tangle"},
    [CINDER] = {"Cinder storm", "Cinders on the wind"},
};

static const struct {
    const char *rammed, *bombed;
} endings[SPECIES_COUNT] = {
    [BEE] = {.rammed = "A bee flew into your last ship."},
    [SAUCER] = {.rammed = "A saucer flew into your last ship.",
                .bombed = "A saucer's bomb hit your last ship."},
    [CRAB] = {.rammed = "A crab flew into your last ship.", .bombed = "A crab's bomb hit your last ship."},
    [JELLY] = {.rammed = "A jelly flew into your last ship.", .bombed = "A jelly's bomb hit your last ship."},
    [STOMPER] = {.rammed = "A stomper stamped on your last ship.",
                 .bombed = "A stomper's bomb hit your last ship."},
    [WATCHER] = {.rammed = "A watcher fell on your last ship.",
                 .bombed = "A watcher's bomb hit your last ship."},
    [BAT] = {.rammed = "A bat flew into your last ship.", .bombed = "A bat's bomb hit your last ship."},
    [CINDER] = {.rammed = "A cinder fell on your last ship."},
};

static void tell_ending(const struct classic *state, struct status *out)
{
    const enum species species = classic_species(state);
    const char *const lines[] = {[LOSS_RAMMED] = endings[species].rammed,
                                 [LOSS_BOMBED] = endings[species].bombed,
                                 [LOSS_DRAINED] = "Your last ship ran out of energy."};
    out->ending = lines[state->loss];
    out->ending_picture = state->loss == LOSS_DRAINED ? SPRITE_CLASSIC_ADRIFT : SPRITE_CLASSIC_WRECKED;
}

bool classic_banner_is_up(const struct classic *state)
{
    return state->act == ACT_WAIT && !state->retrying && state->act_ticks < BANNER_TICKS;
}

void classic_status(const void *memory, struct status *out)
{
    const struct classic *state = memory;
    const struct classic_tuning *tuning = classic_tuning(state);
    const enum species species = classic_species(state);
    out->music = SOUND_CLASSIC_THEME;
    out->score_side = SIDE_RIGHT;
    out->gauges[0] = (struct gauge){.label = "SHIPS",
                                    .style = GAUGE_ICONS,
                                    .side = SIDE_LEFT,
                                    .value = state->lives,
                                    .most = tuning->ship.most_lives,
                                    .ink = INK_ORANGE,
                                    .icon = SPRITE_CLASSIC_LIFE,
                                    .symbol = U'▲'};
    if (classic_drains_energy(state))
        out->gauges[1] =
            (struct gauge){.label = "ENERGY",
                           .style = GAUGE_BAR,
                           .side = SIDE_LEFT,
                           .value = state->energy,
                           .most = tuning->energy.full,
                           .ink = INK_YELLOW,
                           .alarm = state->act == ACT_ATTACK && state->energy <= tuning->energy.low};
    if (classic_banner_is_up(state))
        out->banner = classic_cycle(state) > 0 ? banners[species].twisted : banners[species].first;
    if (state->loss == LOSS_DRAINED && state->game.phase == PHASE_DYING)
        out->captions[SIDE_LEFT] = (struct caption){.words = "OUT OF ENERGY", .ink = INK_SALMON};
    if (state->game.phase == PHASE_LOST)
        tell_ending(state, out);
}
