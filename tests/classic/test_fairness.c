/*
 * No wave kills a player who could not have dodged. Ships that never fire are put all along the lane, at
 * moments all through a wave. Wherever one has half a second before anything hits it, it does nothing for
 * half of that, and a search over its moves, under the real rules, must then find a way through.
 * Against a wall it gets three quarters of a second: there is only one way out, and to cross the whole
 * track of a diving bee takes 28 ticks.
 */
#include "classic/rig.h"

enum { NOTICE_TICKS = 30, WALL_NOTICE_TICKS = 45, REACTION_TICKS = 15, MOVE_TICKS = 5, MOVES = 24 };
enum { STEP = 10 }; /* of the ship, in a tick */

static bool survives(struct classic *game, int32_t direction, int32_t ticks)
{
    const struct command commands[MAX_PLAYERS] = {command_towards(direction, 0)};
    struct events events;
    for (int32_t tick = 0; tick < ticks && game->game.phase == PHASE_PLAYING; tick++) {
        events.count = 0;
        classic_tick(game, commands, &events);
    }
    return game->game.phase == PHASE_PLAYING;
}

/* Depth first. Trying each place once at each depth may miss a way out, but never invents one. */
static bool can_escape(const struct classic *from)
{
    static const int32_t directions[] = {0, -1, 1};
    static struct classic path[MOVES + 1];
    bool tried[MOVES][FIELD_WIDTH / STEP] = {{false}};
    size_t next[MOVES + 1] = {0};
    path[0] = *from;
    int32_t depth = 0;
    while (depth >= 0 && depth < MOVES) {
        if (next[depth] == COUNT_OF(directions)) {
            depth--;
            continue;
        }
        struct classic *game = &path[depth + 1];
        *game = path[depth];
        if (!survives(game, directions[next[depth]++], MOVE_TICKS))
            continue;
        bool *seen = &tried[depth][game->ship.at.x / FIXED(STEP)];
        if (!*seen)
            next[++depth] = 0;
        *seen = true;
    }
    return depth == MOVES;
}

struct trials {
    int32_t made, trapped;
};

static void try_along_the_lane(int32_t offset, struct trials *trials)
{
    const int32_t places[] = {60, 1380, 70 + offset, 400 + offset, 730 + offset, 1050 + offset};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        struct classic game = *classic;
        game.ship.at.x = FIXED(places[i]);
        if (!survives(&game, 0, REACTION_TICKS))
            continue;
        struct classic still = game;
        const bool cornered = magnitude(places[i] - 720) > 660 - 140;
        if (!survives(&still, 0, (cornered ? WALL_NOTICE_TICKS : NOTICE_TICKS) - REACTION_TICKS))
            continue;
        trials->made++;
        if (!can_escape(&game)) {
            trials->trapped++;
            print_message("trapped in wave %d, tick %u, at %d\n", game.game.level, game.game.tick, places[i]);
        }
    }
}

static void expect_fair(int32_t first_wave, enum difficulty difficulty)
{
    struct trials trials = {0, 0};
    struct random random = {1};
    for (int32_t wave = first_wave; wave < first_wave + 8; wave++) {
        start_seeded(wave, difficulty, (uint64_t)wave);
        watch(100);
        for (int32_t moment = 0; moment < 100; moment++) {
            try_along_the_lane(10 * random_between(&random, 0, 32), &trials);
            classic->ship.at.x = FIXED(random_between(&random, 60, 1380));
            watch(random_between(&random, 7, 19));
        }
    }
    assert_true(trials.made > 3000);
    assert_int_equal(trials.trapped, 0);
}

TEST(the_first_cycle_can_always_be_dodged)
{
    expect_fair(1, DIFFICULTY_EASY);
    expect_fair(1, DIFFICULTY_NORMAL);
    expect_fair(1, DIFFICULTY_HARD);
}

TEST(so_can_the_twisted_and_the_mirrored_cycles)
{
    expect_fair(9, DIFFICULTY_NORMAL);
    expect_fair(17, DIFFICULTY_NORMAL);
}

TEST(so_can_wave_99_and_the_fastest_that_there_will_ever_be)
{
    expect_fair(97, DIFFICULTY_HARD);
    expect_fair(8009, DIFFICULTY_HARD);
}

TEST(even_the_fastest_bomb_takes_over_half_a_second_to_arrive)
{
    int32_t bombs = 0;
    for (int32_t wave = 8010; wave <= 8015; wave++) {
        start_seeded(wave, DIFFICULTY_HARD, 1);
        for (int32_t tick = 0; tick < SECONDS(40); tick++) {
            bombs += watch(1).of[EVENT_BOMB];
            EACH_CONST_ACTOR (bomb, classic->bombs)
                assert_true(bomb->age > NOTICE_TICKS || bomb->at.y + bomb->size.y / 2 < FIXED(1855));
        }
    }
    assert_true(bombs > 100);
}

TEST(the_search_knows_a_trap_when_it_meets_one)
{
    start(2);
    assert_true(can_escape(classic));
    put_on(POOL(classic->bombs), VEC(720, 1200));
    classic->bombs[0].size.x = FIXED(1440);
    classic->bombs[0].velocity = VEC(0, 10);
    assert_false(can_escape(classic));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_cycle_can_always_be_dodged),
        cmocka_unit_test(so_can_the_twisted_and_the_mirrored_cycles),
        cmocka_unit_test(so_can_wave_99_and_the_fastest_that_there_will_ever_be),
        cmocka_unit_test(even_the_fastest_bomb_takes_over_half_a_second_to_arrive),
        cmocka_unit_test(the_search_knows_a_trap_when_it_meets_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
