#include "support/medal_run.h"

#include "support/check.h"
#include "support/games.h"

enum { LONGEST_GAME = SECONDS(25 * 60), IDLE_GAMES = 5 };

medal_set medal_runs(const struct mode *mode, struct setup setup, medal_player *player, int32_t count)
{
    static struct run run;
    medal_set won = 0;
    for (; count > 0; count--, setup.seed++) {
        struct tally tally = {{0}};
        run_start(&run, mode, setup);
        while (!game_is_over(&run.state.game) && run.state.game.tick < LONGEST_GAME) {
            const struct command commands[MAX_PLAYERS] = {player(&run.state, 0), IDLE};
            struct events events;
            run_tick(&run, commands, &events);
            for (size_t i = 0; i < events.count; i++)
                tally.of[events.list[i].kind]++;
            won = medals_judge(won, &run, &tally, true);
        }
    }
    return won;
}

void assert_every_medal(const struct mode *mode, medal_set won)
{
    assert_in_range(mode->medals->count, 6, MAX_MEDALS);
    for (size_t i = 0; i < mode->medals->count; i++)
        if ((won >> i & 1) == 0)
            fail_msg("%s was not won", mode->medals->list[i].name);
}

static struct command stand(const void *memory, int32_t player)
{
    (void)memory;
    (void)player;
    return IDLE;
}

static struct command stand_and_fire(const void *memory, int32_t player)
{
    (void)memory;
    (void)player;
    return HOLD(ACTION_FIRE);
}

void assert_no_medal_for_idling(const struct mode *mode)
{
    for (enum difficulty difficulty = DIFFICULTY_EASY; difficulty <= DIFFICULTY_HARD; difficulty++) {
        const struct setup setup = {.difficulty = difficulty};
        assert_int_equal(medal_runs(mode, setup, stand, IDLE_GAMES), 0);
        assert_int_equal(medal_runs(mode, setup, stand_and_fire, IDLE_GAMES), 0);
    }
}
