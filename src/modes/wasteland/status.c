/* What the HUD shows. */
#include "modes/wasteland/views.h"

enum { BANNER_TICKS = 150, LOW_LIFE = 25, LOW_AMMO = 5 };

static const char *const deaths[HARM_COUNT] = {
    [HARM_GUNSHOT] = "A soldier shot you.",
    [HARM_SNIPER] = "A sniper shot you.",
    [HARM_WARLORD] = "The Warlord shot you.",
    [HARM_CHARGE] = "A charger ran into you.",
    [HARM_GRENADE] = "The Warlord's grenade hit you.",
    [HARM_TOUCH] = "You came too close to an enemy.",
    [HARM_LAVA] = "The lava burnt you.",
    [HARM_SPIKES] = "Spikes killed you.",
};

static const char *way_out_notice(const struct wasteland *state)
{
    EACH_CONST_SOLDIER (soldier, state)
        return soldier->body.at.x < state->camera ? "<< Go back: a soldier is still alive" : NULL;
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
        .label = "ENEMIES", .style = GAUGE_NUMBER, .value = wasteland_soldiers_left(state), .ink = INK_SAGE};
    if (boss_is_fighting(&state->boss))
        status_show_boss(out, "WARLORD", state->boss.body.hp, wasteland_tuning(state)->boss.life,
                         INK_SCARLET);
    if (state->room_ticks < BANNER_TICKS)
        out->banner = terrain_room(state)->title;
    out->notice = way_out_notice(state);
    if (state->game.phase == PHASE_WON) {
        out->ending = "The Warlord is dead, and you are free.";
        out->ending_picture = SPRITE_WASTELAND_WON;
    } else if (state->game.phase == PHASE_LOST) {
        out->ending = deaths[hero->last_harm];
        out->ending_picture = SPRITE_WASTELAND_LOST;
    }
}
