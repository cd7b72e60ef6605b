/* Urchins, pearls and mines all pick a random heading now and then, and bend towards it. */
#include "modes/reef/rules.h"

enum {
    LEFTWARD = 180,
    STRAY_DEGREES = 65,
    AGILITY = FIXED_ONE / 4,
    PEARL_SPEED = FIXED(2),
    MINE_SPEED = FIXED(2),
    KNOCK_SPEED = FIXED(15),
    KNOCK_GRACE = 20,
    ENTRY_X = LANDSCAPE_WIDTH + 30,
    ENTRY_MARGIN = 50,
};

/* The field without its sides: the current carries urchins and pearls in at one and out at the other. */
static const struct box channel = {UNITS(LANDSCAPE_WIDTH / 2, LANDSCAPE_HEIGHT / 2),
                                   UNITS(2 * LANDSCAPE_WIDTH, LANDSCAPE_HEIGHT)};

static void enter(struct reef *reef, struct actor *pool, size_t capacity, struct vec size)
{
    const fixed y = FIXED(random_between(&reef->game.random, ENTRY_MARGIN, LANDSCAPE_HEIGHT - ENTRY_MARGIN));
    pool_spawn(pool, capacity, &reef->game,
               (struct actor){.at = {FIXED(ENTRY_X), y},
                              .velocity = UNITS(-2, 0),
                              .size = size,
                              .step = LEFTWARD,
                              .timer = 20});
}

/* The next heading is within `stray` degrees of `around`. */
static void wander(struct reef *reef, struct actor *actor, fixed speed, int32_t around, int32_t stray,
                   struct box bounds)
{
    if (--actor->timer <= 0) {
        actor->step = wrap(around + random_between(&reef->game.random, -stray, stray), 360);
        actor->timer = random_between(&reef->game.random, 50, 120);
    }
    if (actor->age % REEF_DRIFT_STEP == 0)
        motion_chase(actor, vec_add(actor->at, vec_from_angle(actor->step, FIXED(100))), speed, AGILITY);
    actor_move(actor);
    const struct vec before = actor->velocity;
    if (!motion_bounce(actor, bounds))
        return;
    if (actor->velocity.x != before.x && cosine(actor->step, FIXED_ONE) * sign_of(before.x) > 0)
        actor->step = LEFTWARD - actor->step;
    if (actor->velocity.y != before.y && sine(actor->step, FIXED_ONE) * sign_of(before.y) > 0)
        actor->step = -actor->step;
}

static void drift(struct reef *reef, struct actor *actor, fixed speed)
{
    wander(reef, actor, speed, LEFTWARD, STRAY_DEGREES, channel);
    if (actor->at.x < -actor->size.x)
        actor_remove(actor);
}

void reef_urchin_kill(struct reef *reef, struct actor *urchin, struct events *out)
{
    game_award(&reef->game, out, REEF_URCHIN_KILLED, urchin->at, REEF_URCHIN_POINTS);
    actor_remove(urchin);
}

static void urchins_tick(struct reef *reef, struct events *out)
{
    if (cooldown_use(&reef->next_urchin, true,
                     scale(reef_level(reef)->urchin_period, 100, reef_difficulty(reef)->crowd)))
        enter(reef, POOL(reef->urchins), VEC(64, 64));
    EACH_ACTOR (urchin, reef->urchins) {
        drift(reef, urchin, reef_paced(reef, reef_level(reef)->urchin_speed));
        if (pool_touching(POOL(reef->mines), urchin)) {
            game_award(&reef->game, out, REEF_MINE_KILL, urchin->at, REEF_MINE_POINTS);
            actor_remove(urchin);
        } else if (reef_threaten_ember(reef, urchin, out)) {
            actor_remove(urchin);
        }
    }
}

static void pearls_tick(struct reef *reef, struct events *out)
{
    if (cooldown_use(&reef->next_pearl, true, reef_level(reef)->pearl_period))
        enter(reef, POOL(reef->pearls), VEC(68, 68));
    EACH_ACTOR (pearl, reef->pearls) {
        drift(reef, pearl, PEARL_SPEED);
        if (actor_touches(pearl, &reef->shooters[REEF_EMBER])) {
            game_award(&reef->game, out, REEF_PEARL_TAKEN, pearl->at, REEF_PEARL_POINTS);
            actor_remove(pearl);
        }
    }
}

/* Every mine has the same mood. The warning runs from when the second is released. */
enum reef_mine_mood reef_mine_mood(const struct reef *reef)
{
    if (reef->game.level == 1)
        return REEF_MINE_TOOL;
    return reef->mines[1].age < REEF_MINE_WARNING_TICKS ? REEF_MINE_WARNING : REEF_MINE_ARMED;
}

void reef_mines_release(struct reef *reef, struct events *out)
{
    while (pool_count(POOL(reef->mines)) < reef_level(reef)->mines)
        enter(reef, POOL(reef->mines), VEC(72, 72));
    if (reef_mine_mood(reef) == REEF_MINE_WARNING)
        events_add(out, REEF_MINE_WARNS, reef->mines[0].at);
}

static void knock(struct actor *mine, const struct actor *player, struct events *out)
{
    if (mine->grace > 0 || !actor_touches(mine, player))
        return;
    mine->velocity = motion_aim(player->at, mine->at, KNOCK_SPEED);
    actor_hurt(mine, 0, KNOCK_GRACE);
    events_add(out, REEF_MINE_KNOCKED, mine->at);
}

static void mines_tick(struct reef *reef, struct events *out)
{
    const enum reef_mine_mood mood = reef_mine_mood(reef);
    EACH_ACTOR (mine, reef->mines) {
        /* A new mine holds its course until it is well inside. */
        const int32_t stray = mine->age < SECONDS(2) ? 0 : STRAY_DEGREES;
        wander(reef, mine, reef_paced(reef, MINE_SPEED), mine->step, stray, LANDSCAPE);
        if (mood == REEF_MINE_ARMED)
            reef_threaten_ember(reef, mine, out);
        for (int32_t player = 0; mood == REEF_MINE_TOOL && player < reef->game.players; player++)
            knock(mine, &reef->shooters[player], out);
    }
    if (mood != reef_mine_mood(reef))
        EACH_ACTOR (mine, reef->mines)
            events_add(out, REEF_MINE_ARMS, mine->at);
}

void reef_wanderers_tick(struct reef *reef, struct events *out)
{
    mines_tick(reef, out);
    urchins_tick(reef, out);
    pearls_tick(reef, out);
}
