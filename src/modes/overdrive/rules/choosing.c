/* How a ship takes a card or a gate: by the button, by staying under it, or by waiting too long. */
#include "modes/overdrive/rules/rules.h"

void overdrive_begin_choosing(struct overdrive *state)
{
    EACH_SHIP (struct ship, ship, state) {
        ship->hovered = ship->chosen = NO_OFFER;
        ship->dwell = 0;
        ship->stirred = false;
    }
}

static int32_t choice_of(struct overdrive *state, struct ship *ship, int32_t above, int32_t nearest,
                         struct events *events)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    if (state->act_ticks <= tuning->offers.fall_ticks)
        ship->offered_at = ship->body.at.x;
    else if (tuning->offers.by_button && state->act_ticks > tuning->offers.button_ticks &&
             ship->pressed[ACTION_SKILL1] && above != NO_OFFER)
        return above;
    ship->stirred |= magnitude(ship->body.at.x - ship->offered_at) >= tuning->offers.stir;
    const int32_t under = ship->stirred ? above : NO_OFFER;
    if (under != NO_OFFER && under != ship->hovered) {
        ship->dwell = 0;
        events_add(events, EVENT_HOVER,
                   state->act == ACT_GATE ? state->route.gates[under].body.at : state->offers[under].body.at);
    }
    ship->dwell = under == NO_OFFER ? max_of(0, ship->dwell - tuning->offers.dwell_decay)
                                    : ship->dwell + (ship->body.velocity.x == 0);
    /* It is not full until there has been time to read. */
    if (state->act_ticks < tuning->offers.reading_ticks)
        ship->dwell = min_of(
            ship->dwell, scale(tuning->offers.dwell_ticks, state->act_ticks, tuning->offers.reading_ticks));
    ship->hovered = under != NO_OFFER || ship->dwell == 0 ? under : ship->hovered;
    if (ship->dwell >= tuning->offers.dwell_ticks)
        return under;
    return state->act_ticks >= tuning->offers.ticks ? nearest : NO_OFFER;
}

int32_t overdrive_choose(struct overdrive *state, struct ship *ship, int32_t above, int32_t nearest,
                         struct events *events)
{
    if (game_guesses(&state->game, (int32_t)(ship - state->ships)))
        return NO_OFFER;
    const int32_t choice = choice_of(state, ship, above, nearest, events);
    return state->game.guess.on ? NO_OFFER : choice;
}
