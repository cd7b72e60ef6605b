/* Urchins, pearls and mines all pick a random heading now and then, and bend towards it. */
#include "modes/reef/rules.h"

enum { LEFTWARD = 180, FULL_TURN = 360, LOOK_AHEAD = FIXED(100) };

/* The field without its sides: the current carries urchins and pearls in at one and out at the other. */
static const struct box channel = {UNITS(LANDSCAPE_WIDTH / 2, LANDSCAPE_HEIGHT / 2),
                                   UNITS(2 * LANDSCAPE_WIDTH, LANDSCAPE_HEIGHT)};

static void enter(struct reef *state, struct actor *pool, size_t capacity, struct vec size)
{
    const struct reef_tuning *tuning = reef_tuning(state);
    const fixed y = FIXED(random_between(&state->game.random, tuning->wanderer.entry_margin,
                                         LANDSCAPE_HEIGHT - tuning->wanderer.entry_margin));
    pool_spawn(pool, capacity, &state->game,
               (struct actor){.at = {FIXED(tuning->wanderer.entry_x), y},
                              .velocity = {-tuning->wanderer.entry_speed, 0},
                              .size = size,
                              .heading = LEFTWARD,
                              .timer = tuning->wanderer.entry_ticks});
}

/* The next heading is within `stray` degrees of `around`. */
static void wander(struct reef *state, struct actor *actor, fixed speed, int32_t around, int32_t stray,
                   struct box bounds)
{
    const struct reef_tuning *tuning = reef_tuning(state);
    if (--actor->timer <= 0) {
        actor->heading = wrap(around + random_between(&state->game.random, -stray, stray), FULL_TURN);
        actor->timer =
            random_between(&state->game.random, tuning->wanderer.shortest_leg, tuning->wanderer.longest_leg);
    }
    if (actor->age % tuning->wanderer.turn_period == 0)
        motion_chase(actor, vec_add(actor->at, vec_from_angle(actor->heading, LOOK_AHEAD)), speed,
                     tuning->wanderer.agility);
    actor_move(actor);
    const struct vec before = actor->velocity;
    if (!motion_bounce(actor, bounds))
        return;
    if (actor->velocity.x != before.x && cosine(actor->heading, FIXED_ONE) * sign_of(before.x) > 0)
        actor->heading = LEFTWARD - actor->heading;
    if (actor->velocity.y != before.y && sine(actor->heading, FIXED_ONE) * sign_of(before.y) > 0)
        actor->heading = -actor->heading;
}

static void drift(struct reef *state, struct actor *actor, fixed speed)
{
    wander(state, actor, speed, LEFTWARD, reef_tuning(state)->wanderer.stray_degrees, channel);
    if (actor->at.x < -actor->size.x)
        actor_remove(actor);
}

void reef_urchin_kill(struct reef *state, struct actor *urchin, struct events *out)
{
    if (actor_kill(urchin, &state->game, POOL(state->struck.urchins)))
        game_award(&state->game, out, EVENT_URCHIN_KILLED, urchin->at, reef_tuning(state)->points.urchin);
}

static fixed mine_speed(const struct reef *state)
{
    return scale(reef_tuning(state)->wanderer.mine_speed, reef_difficulty(state)->mine_pace, 100);
}

static bool is_knocked(const struct reef *state, const struct actor *mine)
{
    return reef_mine_mood(state) == REEF_MINE_TOOL && state->mine_was_rammed &&
           vec_length(mine->velocity) > mine_speed(state) + reef_tuning(state)->wanderer.agility;
}

static void urchins_tick(struct reef *state, struct events *out)
{
    const struct reef_tuning *tuning = reef_tuning(state);
    if (cooldown_use(&state->next_urchin, true,
                     scale(reef_level(state)->urchin_period, 100, reef_difficulty(state)->crowd)))
        enter(state, POOL(state->urchins), tuning->wanderer.urchin_size);
    EACH_ACTOR (urchin, state->urchins) {
        drift(state, urchin, reef_paced(state, reef_level(state)->urchin_speed));
        const struct actor *mine = pool_touching(POOL(state->mines), urchin);
        if (mine && actor_kill(urchin, &state->game, POOL(state->struck.urchins))) {
            if (is_knocked(state, mine))
                events_add(out, EVENT_KNOCKED_KILL, urchin->at);
            game_award(&state->game, out, EVENT_MINE_KILL, urchin->at, tuning->points.mine);
        } else if (reef_threaten_ember(state, urchin, REEF_BY_URCHIN, out)) {
            actor_remove(urchin);
        }
    }
}

static void pearls_tick(struct reef *state, struct events *out)
{
    const struct reef_tuning *tuning = reef_tuning(state);
    if (cooldown_use(&state->next_pearl, true, reef_level(state)->pearl_period))
        enter(state, POOL(state->pearls), tuning->wanderer.pearl_size);
    EACH_ACTOR (pearl, state->pearls) {
        drift(state, pearl, tuning->wanderer.pearl_speed);
        if (actor_touches(pearl, &state->shooters[REEF_EMBER]) && !game_guesses(&state->game, REEF_EMBER) &&
            actor_kill(pearl, &state->game, POOL(state->struck.pearls)))
            game_award(&state->game, out, EVENT_PEARL_TAKEN, pearl->at, tuning->points.pearl);
    }
}

/* Every mine has the same mood. */
enum reef_mine_mood reef_mine_mood(const struct reef *state)
{
    if (state->game.level == 1)
        return REEF_MINE_TOOL;
    return state->mine_ticks < reef_tuning(state)->wanderer.mine_warning_ticks ? REEF_MINE_WARNING
                                                                               : REEF_MINE_ARMED;
}

void reef_mines_release(struct reef *state, struct events *out)
{
    while (pool_count(POOL(state->mines)) < (state->game.level == 1 ? 1 : reef_difficulty(state)->mines))
        enter(state, POOL(state->mines), reef_tuning(state)->wanderer.mine_size);
    if (reef_mine_mood(state) == REEF_MINE_WARNING)
        events_add(out, EVENT_MINE_WARNS, state->mines[0].at);
}

static void knock(struct reef *state, struct actor *mine, const struct actor *player, struct events *out)
{
    const struct reef_tuning *tuning = reef_tuning(state);
    if (mine->grace > 0 || !actor_touches(mine, player) ||
        game_guesses(&state->game, (int32_t)(player - state->shooters)))
        return;
    mine->velocity = motion_aim(player->at, mine->at, tuning->wanderer.knock_speed);
    actor_hurt(mine, 0, tuning->wanderer.knock_grace);
    state->mine_was_rammed = player->velocity.x != 0 || player->velocity.y != 0;
    events_add(out, EVENT_MINE_KNOCKED, mine->at);
}

bool reef_mines_are_drawn(const struct reef *state)
{
    return state->haunt_ticks >= reef_tuning(state)->wanderer.linger_ticks;
}

static void feel_for_ember(struct reef *state, struct events *out)
{
    const struct reef_wanderer_tuning *tuning = &reef_tuning(state)->wanderer;
    const struct vec ember = state->shooters[REEF_EMBER].at;
    if (reef_mine_mood(state) != REEF_MINE_ARMED ||
        vec_distance(ember, state->haunt) > tuning->linger_radius) {
        state->haunt = ember;
        state->haunt_ticks = 0;
    } else if (++state->haunt_ticks == tuning->linger_ticks) {
        events_add(out, EVENT_MINES_DRAWN, state->mines[0].at);
    }
}

static void mine_move(struct reef *state, struct actor *mine)
{
    const struct reef_wanderer_tuning *tuning = &reef_tuning(state)->wanderer;
    if (reef_mines_are_drawn(state)) {
        motion_chase(mine, state->haunt, reef_paced(state, tuning->drawn_speed), tuning->agility);
        actor_move(mine);
        return;
    }
    /* A new mine holds its course until it is well inside. */
    const int32_t stray = mine->age < tuning->mine_entry_ticks ? 0 : tuning->stray_degrees;
    wander(state, mine, mine_speed(state), mine->heading, stray, LANDSCAPE);
}

static void mines_tick(struct reef *state, struct events *out)
{
    const enum reef_mine_mood mood = reef_mine_mood(state);
    feel_for_ember(state, out);
    EACH_ACTOR (mine, state->mines) {
        mine_move(state, mine);
        /* It rebounds, or it would still be there when the grace ends. */
        if (mood == REEF_MINE_ARMED && reef_threaten_ember(state, mine, REEF_BY_MINE, out))
            mine->velocity = motion_aim(state->shooters[REEF_EMBER].at, mine->at,
                                        reef_tuning(state)->wanderer.knock_speed);
        for (int32_t player = 0; mood == REEF_MINE_TOOL && player < state->game.players; player++)
            knock(state, mine, &state->shooters[player], out);
    }
    state->mine_ticks += mood == REEF_MINE_WARNING;
    if (mood != reef_mine_mood(state))
        EACH_ACTOR (mine, state->mines)
            events_add(out, EVENT_MINE_ARMS, mine->at);
}

void reef_wanderers_tick(struct reef *state, struct events *out)
{
    mines_tick(state, out);
    urchins_tick(state, out);
    pearls_tick(state, out);
}
