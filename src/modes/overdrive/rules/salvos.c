/* The slow, wide patterns that squadrons fire together. An alien that dies first fires nothing. */
#include "modes/overdrive/rules/rules.h"

bool overdrive_has_room_for_bombs(const struct overdrive *state)
{
    const struct heat_figures *heat = overdrive_tuning(state)->heat;
    return !heat || overdrive_bomb_count(state) <
                        overdrive_difficulty(state)->most_bombs + overdrive_heat(state) * heat->more_bombs;
}

static bool can_fire(const struct overdrive *state, const struct alien *alien)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    const bool at_ease =
        alien->state == ALIEN_ENTERING || alien->state == ALIEN_JOINING || alien->state == ALIEN_FORMED;
    return at_ease && alien->salvo.rounds == 0 && alien_is_solid(alien) &&
           alien->body.at.y > tuning->salvos.highest && alien->body.at.y < tuning->aliens.lowest_attack;
}

static void arm(const struct overdrive *state, struct alien *alien, enum salvo kind)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    alien->salvo.kind = kind;
    alien->salvo.wait = tuning->salvos.warning_ticks;
    alien->salvo.rounds = tuning->salvos.kinds[kind].rounds;
    alien->salvo.side = alien->body.at.x < FIELD.centre.x ? 1 : -1;
    alien->salvo.aim = overdrive_nearest_ship(state, alien->body.at.x)->body.at.x;
}

void overdrive_order_salvo(const struct overdrive *state, struct alien *alien, enum salvo kind)
{
    if (can_fire(state, alien) && overdrive_has_room_for_bombs(state))
        arm(state, alien, kind);
}

static bool leaves_a_gap(const struct overdrive *state, const struct alien *alien,
                         struct alien *const others[], int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        if (others[i]->salvo.rounds > 0 &&
            magnitude(others[i]->body.at.x - alien->body.at.x) < overdrive_tuning(state)->salvos.least_gap)
            return false;
    return true;
}

/* Members take turns to lead. False if none of them can fire now. */
static bool begin_salvo(struct overdrive *state, int32_t squad, enum salvo kind)
{
    struct alien *able[MAX_SQUAD_SIZE];
    int32_t count = 0;
    EACH (struct alien, alien, state->aliens)
        if (alien->squad == squad && can_fire(state, alien))
            able[count++] = alien;
    if (count == 0)
        return false;
    const int32_t leader = state->wave.squads[squad].salvos++ % count;
    const int32_t asked = kind == SALVO_WALL || kind == SALVO_CROSS ? count : 1;
    for (int32_t i = 0; i < asked; i++)
        if (leaves_a_gap(state, able[(leader + i) % count], able, count))
            arm(state, able[(leader + i) % count], kind);
    return true;
}

/* The middle of where its next round lands. */
static fixed mark_of(const struct alien *alien, const struct salvo_figures *figures)
{
    switch (alien->salvo.kind) {
    case SALVO_CROSS:
        return alien->body.at.x + alien->salvo.side * figures->apart;
    case SALVO_BRACKET:
    case SALVO_STREAM:
        return alien->salvo.aim;
    case SALVO_SWEEP:
        return alien->body.at.x +
               alien->salvo.side * (figures->rounds + 1 - 2 * alien->salvo.rounds) * figures->apart / 2;
    default:
        return alien->body.at.x;
    }
}

static void fire_round(struct overdrive *state, struct alien *alien, struct events *events)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    const struct salvo_figures *figures = &tuning->salvos.kinds[alien->salvo.kind];
    const struct vec from = {alien->body.at.x, alien->body.at.y + alien->body.size.y / 2};
    if (!alien_is_solid(alien) || from.y > tuning->aliens.thief_y) {
        alien->salvo.rounds = 0;
        return;
    }
    const uint32_t last_id = state->game.last_id;
    overdrive_drop_spread(state, from, mark_of(alien, figures), figures->count, figures->apart);
    EACH (struct bomb, bomb, state->bombs)
        if (bomb->body.id > last_id) {
            bomb->salvo = alien->salvo.kind;
            bomb->mark = mark_of(alien, figures);
        }
    events_add(events, EVENT_BOMB, from);
    alien->salvo.rounds--;
    alien->salvo.wait = figures->gap;
}

void overdrive_run_salvos(struct overdrive *state, struct events *events)
{
    const int32_t fury = overdrive_fury(state);

    for (int32_t index = 0; index < 2 * state->wave.launched; index++) {
        struct squad *squad = &state->wave.squads[index];
        const enum salvo kind = overdrive_squad_plan(state, index)->salvo;
        if (kind == SALVO_NONE || squad->killed == squad->size || squad->leaving)
            continue;
        squad->salvo_wait = max_of(0, squad->salvo_wait - fury);
        if (squad->salvo_wait == 0 && overdrive_has_room_for_bombs(state) && begin_salvo(state, index, kind))
            squad->salvo_wait = 100 * overdrive_tuning(state)->salvos.kinds[kind].period;
    }
    EACH (struct alien, alien, state->aliens)
        if (alien->salvo.rounds > 0 && --alien->salvo.wait <= 0)
            fire_round(state, alien, events);
}
