/* The HUD, the banners and the endings. */
#include "modes/invaders/views.h"

enum { BANNER_TICKS = SECONDS(2) };

static const struct level_words {
    const char *banner, *leader_name;
} levels[LAST_LEVEL] = {
    {.banner = "Harvest Moon: stop the march"},
    {.banner = "The Ice Rings: shoot the divers first", .leader_name = "SAUCER"},
    {.banner = "The Red Citadel: shoot the guards first", .leader_name = "OVERMIND"},
};

static const char *const defeats[KIND_COUNT] = {
    [KIND_MARCHER] = "The marchers have landed.",    [KIND_MISSILE] = "A marcher's missile hit you.",
    [KIND_BOMB] = "A diver's bomb hit you.",         [KIND_MARTIAN] = "The saucer's martians hit you.",
    [KIND_DYNAMITE] = "A guard's dynamite hit you.", [KIND_GIANT_BOMB] = "The Overmind's giant bomb hit you.",
    [KIND_HOMING] = "A homing missile hit you.",
};

static void tell_ending(const struct invaders *state, struct status *out)
{
    if (state->game.phase == PHASE_WON) {
        out->ending = "The Overmind is destroyed. The harvest is safe!";
        out->ending_picture = SPRITE_INVADERS_VICTORY;
    } else {
        out->ending = defeats[state->harmed_by];
        out->ending_picture =
            state->harmed_by == KIND_MARCHER ? SPRITE_INVADERS_OVERRUN : SPRITE_INVADERS_DEFEAT;
    }
}

void invaders_status(const void *memory, struct status *out)
{
    const struct invaders *state = memory;
    const struct level_words *level = &levels[state->game.level - 1];
    out->music = state->game.level == LAST_LEVEL ? SOUND_INVADERS_BOSS : SOUND_INVADERS_THEME;
    out->gauges[0] = (struct gauge){.label = "LIVES",
                                    .style = GAUGE_NUMBER,
                                    .side = SIDE_RIGHT,
                                    .value = state->lives,
                                    .ink = INK_SKY,
                                    .alarm = state->lives <= 1};
    if (state->level_ticks < BANNER_TICKS)
        out->banner = level->banner;
    if (state->leader.id != 0) {
        const bool shielded = invaders_is_shielded(state);
        status_show_boss(out, shielded ? "SHIELD" : level->leader_name, state->leader.hp,
                         invaders_kind(state, state->leader.kind)->hp, shielded ? INK_AQUA : INK_SCARLET);
        out->boss_name = level->leader_name;
    }
    if (game_is_over(&state->game))
        tell_ending(state, out);
}
