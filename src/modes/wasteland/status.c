/* What the HUD shows. */
#include "modes/wasteland/views.h"

enum { BANNER_TICKS = 150, LOW_LIFE = 25, LOW_AMMO = 5 };

static const char *const deaths[HARM_COUNT] = {
    [HARM_GUNSHOT] = "Gunned down by a soldier.",
    [HARM_SNIPER] = "Picked off by a sniper.",
    [HARM_WARLORD] = "Gunned down by the Warlord.",
    [HARM_CHARGE] = "Run down by a charger.",
    [HARM_GRENADE] = "Caught by the Warlord's grenade.",
    [HARM_TOUCH] = "Beaten at close quarters.",
    [HARM_LAVA] = "Lost to the lava.",
    [HARM_SPIKES] = "Fallen on the spikes.",
};

static const char *way_out_notice(const struct wasteland *state)
{
    EACH_CONST_SOLDIER (soldier, state)
        return soldier->body.at.x < state->camera ? "<< Go back: a soldier lives" : NULL;
    if (state->boss.body.id == 0)
        return "The gate is open >>";
    return state->boss.stance == BOSS_WAITS ? "The door is open >>" : NULL;
}

void wasteland_status(const void *memory, struct status *out)
{
    const struct wasteland *state = memory;
    const struct hero *hero = &state->hero;
    out->music = state->game.level == LAST_ROOM ? SOUND_WASTELAND_BOSS : SOUND_WASTELAND_THEME;
    out->score_side = SIDE_RIGHT;
    out->airborne[0] = !hero->grounded;
    out->gauges[0] = (struct gauge){.label = "LIFE",
                                    .style = GAUGE_NUMBER,
                                    .value = hero->body.hp,
                                    .ink = INK_LIME,
                                    .alarm = hero->body.hp <= LOW_LIFE};
    out->gauges[1] = (struct gauge){.label = "AMMO",
                                    .style = GAUGE_NUMBER,
                                    .value = hero->ammo,
                                    .ink = INK_YELLOW,
                                    .alarm = hero->ammo <= LOW_AMMO};
    out->gauges[2] = (struct gauge){
        .label = "FOES", .style = GAUGE_NUMBER, .value = wasteland_soldiers_left(state), .ink = INK_SAGE};
    if (boss_is_fighting(&state->boss))
        status_show_boss(out, "WARLORD", state->boss.body.hp, wasteland_tuning(state)->boss.life,
                         INK_SCARLET);
    if (state->room_ticks < BANNER_TICKS)
        out->banner = terrain_room(state)->title;
    out->notice = way_out_notice(state);
    if (state->game.phase == PHASE_WON) {
        out->ending = "The Warlord has fallen. You walk free.";
        out->ending_picture = SPRITE_WASTELAND_WON;
    } else if (state->game.phase == PHASE_LOST) {
        out->ending = deaths[hero->last_harm];
        out->ending_picture = SPRITE_WASTELAND_LOST;
    }
}
