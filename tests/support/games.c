#include "support/games.h"

#include "app/reply.h"
#include "support/check.h"

#include <stdlib.h>

static void tick_and_count(struct run *run, const struct command commands[MAX_PLAYERS], struct tally *tally)
{
    struct events events;
    run_tick(run, commands, &events);
    for (size_t i = 0; i < events.count; i++)
        tally->of[events.list[i].kind]++;
}

struct tally game_hold_both(struct run *run, struct command first, struct command second, int32_t ticks)
{
    const struct command commands[MAX_PLAYERS] = {first, second};
    struct tally tally = {{0}};
    for (; ticks > 0 && !game_is_over(&run->state.game); ticks--)
        tick_and_count(run, commands, &tally);
    return tally;
}

struct tally game_hold(struct run *run, struct command command, int32_t ticks)
{
    return game_hold_both(run, command, IDLE, ticks);
}

struct tally game_autopilot(struct run *run, int32_t level, int32_t ticks)
{
    struct tally tally = {{0}};
    for (; ticks > 0 && !game_is_over(&run->state.game) && run->state.game.level <= level; ticks--) {
        struct command commands[MAX_PLAYERS];
        run_autopilot(run, commands);
        tick_and_count(run, commands, &tally);
    }
    return tally;
}

bool game_draws(const struct run *run, enum sprite_id sprite)
{
    static struct scene scene;
    run_draw(run, &scene);
    for (size_t i = 0; i < scene.count; i++)
        if (scene.items[i].sprite == sprite)
            return true;
    return false;
}

void commands_at_random(struct random *random, struct command commands[MAX_PLAYERS])
{
    for (size_t player = 0; player < MAX_PLAYERS; player++) {
        if (!random_chance(random, 8))
            continue;
        for (size_t button = 0; button < BUTTON_COUNT; button++)
            commands[player].held[button] = random_chance(random, 40);
        commands[player].aiming = random_chance(random, 15);
        commands[player].aim.x = FIXED(random_between(random, -500, 3000));
        commands[player].aim.y = FIXED(random_between(random, -500, 3000));
    }
}

static char *reply_of(const struct run *run)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    reply_print(&(struct reply){.setup = NULL}, run, out);
    fclose(out);
    return text;
}

void assert_same_game(const struct run *first, const struct run *second)
{
    char *replies[] = {reply_of(first), reply_of(second)};
    assert_string_equal(replies[0], replies[1]);
    assert_int_equal(first->state.game.random.state, second->state.game.random.state);
    assert_int_equal(first->state.game.cosmetic.state, second->state.game.cosmetic.state);
    free(replies[0]);
    free(replies[1]);
}
