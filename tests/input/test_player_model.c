#include "sim/motion.h"
#include "sim/pilot.h"
#include "support/check.h"
#include "support/player_model.h"

/* A game for the purpose: rocks and coins fall at random, to be dodged and caught. */
enum { ROCKS = 12, GAME_TICKS = SECONDS(30), SEEDS = 8 };

struct rain {
    struct game game;
    struct actor ships[MAX_PLAYERS], rocks[ROCKS], coin;
    int32_t coins, hits;
};

static const struct box field = {UNITS(640, 360), UNITS(1280, 720)};

static void drop(struct rain *rain, struct actor *actor, fixed speed)
{
    const int32_t x = random_between(&rain->game.random, 20, 1260);
    const int32_t y = random_between(&rain->game.random, -400, 0);
    *actor = (struct actor){.id = 1, .at = VEC(x, y), .size = VEC(40, 40), .velocity = {0, speed}};
}

static void rain_start(void *state)
{
    struct rain *rain = state;
    for (int32_t i = 0; i < rain->game.players; i++)
        rain->ships[i] = (struct actor){.id = 1, .at = VEC(640, 680), .size = VEC(50, 40)};
    for (size_t i = 0; i < ROCKS; i++)
        drop(rain, &rain->rocks[i], FIXED(9));
    drop(rain, &rain->coin, FIXED(7));
}

/* Returns whether it met player 1. */
static bool fall(struct rain *rain, struct actor *actor)
{
    actor->at = vec_add(actor->at, actor->velocity);
    const bool met = box_overlaps(actor_box(actor), actor_box(&rain->ships[0]));
    if (met || actor->at.y > field.size.y)
        drop(rain, actor, actor->velocity.y);
    return met;
}

static void rain_tick(void *state, const struct command commands[MAX_PLAYERS], struct events *out)
{
    struct rain *rain = state;
    (void)out;
    motion_steer(&rain->ships[0], &commands[0], VEC(10, 0), field);
    for (size_t i = 0; i < ROCKS; i++)
        rain->hits += fall(rain, &rain->rocks[i]);
    rain->coins += fall(rain, &rain->coin);
}

static struct command rain_autopilot(const void *state, int32_t player)
{
    const struct rain *rain = state;
    struct pilot pilot;
    pilot_begin(&pilot,
                (struct pilot_view){actor_box(&rain->ships[player]), VEC(10, 0), field, FIXED(25), 40});
    pilot_avoid_pool(&pilot, rain->rocks, ROCKS);
    return pilot_steer(&pilot, rain->coin.at);
}

static const struct control keys[] = {
    {ACTION_LEFT, "Left", {K_LEFT}, 0}, {ACTION_RIGHT, "Right", {K_RIGHT}, 0},
    {ACTION_UP, "Up", {K_UP}, 0},       {ACTION_FIRE, "Fire", {K_SPACE}, 0},
    {ACTION_DOWN, "Down", {K_DOWN}, 0}, {ACTION_LEFT, "Left", {'a'}, 1},
    {ACTION_RIGHT, "Right", {'d'}, 1},  {ACTION_UP, "Up", {'w'}, 1},
    {ACTION_DOWN, "Down", {'s'}, 1},    {ACTION_STOP, "Stop", {K_ENTER}, 0},
    {ACTION_STOP, "Stop", {'e'}, 1},
};

static const struct mode rain_mode = {.controls = {.list = keys, .count = 2, .steering = STEERING_HORIZONTAL},
                                      .state_size = sizeof(struct rain),
                                      .start = rain_start,
                                      .tick = rain_tick,
                                      .autopilot = rain_autopilot};

struct haul {
    int32_t coins, hits;
};

static struct haul play_rain(enum model_terminal terminal, int32_t ticks_steered)
{
    struct haul tally = {0, 0};
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        struct run run;
        struct events events;
        run_start(&run, &rain_mode, (struct setup){.seed = seed});
        player_model_play(&run, (struct player_model_options){terminal, 0, seed}, 1, ticks_steered);
        while (run.state.game.tick < GAME_TICKS)
            run_tick(&run, (struct command[MAX_PLAYERS]){0}, &events);
        const struct rain *rain = (const void *)&run.state;
        tally.coins += rain->coins;
        tally.hits += rain->hits;
    }
    return tally;
}

TEST(every_scheme_does_far_better_than_standing_still)
{
    static const char *const names[] = {[MODEL_RELEASES] = "releases",
                                        [MODEL_NUDGE] = "nudge",
                                        [MODEL_GLIDE] = "glide",
                                        [MODEL_STEP] = "step"};
    const struct haul still = play_rain(MODEL_RELEASES, 0);
    print_message("%-14s %3d coins %3d hits\n", "standing still", still.coins, still.hits);
    for (size_t terminal = 0; terminal < COUNT_OF(names); terminal++) {
        const struct haul tally = play_rain((enum model_terminal)terminal, GAME_TICKS);
        print_message("%-14s %3d coins %3d hits\n", names[terminal], tally.coins, tally.hits);
        assert_true(tally.coins > 4 * still.coins);
        assert_true(tally.hits < still.hits / 2);
    }
}

/* Another: each player walks to a mark, in ticks' worth of movement, and player 1 then jumps once. */
struct errand {
    struct game game;
    struct vec at[MAX_PLAYERS], mark[MAX_PLAYERS];
    bool jumps, jumped, wanders;
};

static void errand_start(void *state)
{
    (void)state;
}

static void errand_tick(void *state, const struct command commands[MAX_PLAYERS], struct events *out)
{
    struct errand *errand = state;
    (void)out;
    for (size_t i = 0; i < MAX_PLAYERS; i++)
        errand->at[i] =
            vec_add(errand->at[i], (struct vec){command_x(&commands[i]), command_y(&commands[i])});
    errand->jumped |= commands[0].held[ACTION_UP];
    if (errand->wanders && errand->game.tick % 40 == 0)
        errand->mark[0].x = errand->at[0].x + 50 * random_sign(&errand->game.random);
}

static struct command errand_autopilot(const void *state, int32_t player)
{
    const struct errand *errand = state;
    const struct vec gap = vec_sub(errand->mark[player], errand->at[player]);
    if (errand->jumps)
        return magnitude(gap.x) > 2 ? command_towards(gap.x, 0) : command_towards(0, -!errand->jumped);
    return command_towards(gap.x, gap.y);
}

static struct errand *start_lobby_request(struct run *run, enum steering steering, int32_t players)
{
    static const size_t key_counts[] = {
        [STEERING_HORIZONTAL] = 2, [STEERING_PLATFORM] = 4, [STEERING_FREE] = COUNT_OF(keys)};
    static struct mode mode = {.state_size = sizeof(struct errand),
                               .start = errand_start,
                               .tick = errand_tick,
                               .autopilot = errand_autopilot};
    mode.controls = (struct controls){.list = keys, .count = key_counts[steering], .steering = steering};
    run_start(run, &mode, (struct setup){.seed = 1, .players = players});
    return (void *)&run->state;
}

/* Half a step of 150 ms, the coarsest move there is. */
enum { NEAR = 5 };

TEST(two_players_each_reach_a_mark_on_two_axes)
{
    for (enum model_terminal terminal = MODEL_RELEASES; terminal <= MODEL_STEP; terminal++) {
        struct run run;
        struct errand *errand = start_lobby_request(&run, STEERING_FREE, 2);
        errand->mark[0] = (struct vec){85, -31};
        errand->mark[1] = (struct vec){-40, 66};
        player_model_play(&run, (struct player_model_options){terminal, 0, 1}, 1, SECONDS(4));
        for (size_t i = 0; i < MAX_PLAYERS; i++) {
            assert_in_range(magnitude(errand->at[i].x - errand->mark[i].x), 0, NEAR);
            assert_in_range(magnitude(errand->at[i].y - errand->mark[i].y), 0, NEAR);
        }
    }
}

TEST(it_runs_stops_and_jumps_behind_lag)
{
    for (enum model_terminal terminal = MODEL_RELEASES; terminal <= MODEL_STEP; terminal++) {
        struct run run;
        struct errand *errand = start_lobby_request(&run, STEERING_PLATFORM, 1);
        errand->mark[0].x = 77;
        errand->jumps = true;
        player_model_play(&run, (struct player_model_options){terminal, 100, 1}, 1, SECONDS(4));
        assert_in_range(errand->at[0].x, 77 - NEAR, 77 + NEAR);
        assert_true(errand->jumped);
    }
}

static int32_t ticks_to_react(int32_t lag_ms)
{
    struct run run;
    struct player_model model;
    struct errand *errand = start_lobby_request(&run, STEERING_HORIZONTAL, 1);
    player_model_init(&model, &run, (struct player_model_options){MODEL_NUDGE, lag_ms, 1});
    for (int32_t tick = -SECONDS(1); tick < SECONDS(2); tick++) {
        struct command commands[MAX_PLAYERS];
        struct events events;
        errand->mark[0].x = tick < 0 ? 0 : 100;
        player_model_commands(&model, &run, commands);
        if (command_x(&commands[0]) != 0)
            return tick;
        run_tick(&run, commands, &events);
    }
    return -1;
}

TEST(it_reacts_after_a_quarter_second_and_the_lag)
{
    assert_int_equal(ticks_to_react(0), 15);
    assert_int_equal(ticks_to_react(100), 21);
    assert_int_equal(ticks_to_react(500), 45);
}

TEST(it_cannot_foresee_chance)
{
    enum { ROUNDS = 60 };
    struct run run;
    struct player_model model;
    struct errand *errand = start_lobby_request(&run, STEERING_HORIZONTAL, 1);
    errand->wanders = true;
    player_model_init(&model, &run, (struct player_model_options){MODEL_RELEASES, 0, 1});
    int32_t right_early = 0, right_late = 0;
    while (errand->game.tick < 40 * (ROUNDS + 1)) {
        struct command commands[MAX_PLAYERS];
        struct events events;
        player_model_commands(&model, &run, commands);
        const bool right = command_x(&commands[0]) * (errand->mark[0].x - errand->at[0].x) > 0;
        right_early += right && errand->game.tick % 40 == 14;
        right_late += right && errand->game.tick % 40 == 32;
        run_tick(&run, commands, &events);
    }
    assert_in_range(right_early, 0, ROUNDS * 2 / 3);
    assert_int_equal(right_late, ROUNDS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_scheme_does_far_better_than_standing_still),
        cmocka_unit_test(two_players_each_reach_a_mark_on_two_axes),
        cmocka_unit_test(it_runs_stops_and_jumps_behind_lag),
        cmocka_unit_test(it_reacts_after_a_quarter_second_and_the_lag),
        cmocka_unit_test(it_cannot_foresee_chance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
