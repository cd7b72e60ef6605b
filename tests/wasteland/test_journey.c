/* The rooms as a whole: saving, getting through, and never getting stuck. */
#include "support/player_model.h"
#include "wasteland/scenario.h"

enum { SEEDS = 10, LONGEST_GAME = SECONDS(900) };

TEST(each_room_is_two_views_wide_or_more_with_2_or_3_soldiers_and_the_last_has_the_boss)
{
    for (int32_t room = 1; room <= 3; room++) {
        start_room(room, 0);
        int32_t soldiers = 0;
        for (size_t i = 0; i < MAX_SOLDIERS; i++)
            soldiers += state->soldiers[i].body.hp == 100;
        assert_in_range(soldiers, 2, 3);
        assert_true(terrain_room(state)->columns * TILE_UNITS >= 2 * 1280);
        assert_int_equal(state->boss.body.hp, room == 3 ? 150 : 0);
        assert_int_equal(run_status(&run).music,
                         room == 3 ? SOUND_WASTELAND_BOSS : wasteland_mode.menu_music);
    }
}

TEST(entering_rooms_2_and_3_saves)
{
    start_room(1, 0);
    assert_int_equal(state->game.checkpoint.level, 0);
    for (int32_t room = 2; room <= 3; room++) {
        hero->hp = 10 * room;
        state->hero.ammo = 7;
        state->game.score = 200;
        put_hero_in(TILE_EXIT);
        assert_int_equal(game_hold(&run, IDLE, 1).of[EVENT_SAVED], 1);
        const struct checkpoint expected = {room, 200, (uint32_t)room - 1, {10 * room, 7}};
        assert_memory_equal(&state->game.checkpoint, &expected, sizeof expected);
        assert_int_equal(state->game.level, room);
    }
}

TEST(a_save_is_resumed_with_at_least_30_life)
{
    static const int32_t lives[][2] = {{1, 30}, {29, 30}, {31, 31}, {100, 100}};
    for (size_t i = 0; i < COUNT_OF(lives); i++) {
        run_start(&run, &wasteland_mode, (struct setup){.resume = {3, 600, 9000, {lives[i][0], 12}}});
        assert_int_equal(game_hold(&run, IDLE, 1).of[EVENT_SAVED], 0);
        assert_int_equal(hero->hp, lives[i][1]);
        assert_int_equal(state->hero.ammo, 12);
        assert_int_equal(state->game.level, 3);
        assert_int_equal(state->game.score, 600);
    }
}

TEST(a_save_with_no_rounds_and_little_life_can_be_played_to_a_win)
{
    for (int32_t room = 2; room <= 3; room++) {
        run_start(&run, &wasteland_mode,
                  (struct setup){.difficulty = DIFFICULTY_NORMAL,
                                 .resume = {room, 0, 9000, {[SAVE_LIFE] = 4, [SAVE_AMMO] = 0}}});
        game_autopilot(&run, 3, LONGEST_GAME);
        assert_int_equal(state->game.phase, PHASE_WON);
    }
}

static struct vec *places_to_stand(int32_t room, size_t *count)
{
    static struct vec places[2 * MAX_ROOM_COLUMNS];
    start_alone(room, 0);
    *count = 0;
    const fixed end = room == 3 ? state->boss.right : state->exit.centre.x - 2 * TILE;
    for (fixed x = TILE / 2; x < end; x += TILE)
        for (fixed y = 3 * TILE; y <= VIEW_HEIGHT; y += TILE)
            if (terrain_floor(state, (struct vec){x, y}) == y &&
                !terrain_blocks(state, (struct box){{x, y - hero->size.y / 2}, hero->size}))
                places[(*count)++] = (struct vec){x, y};
    assert_in_range(*count, 150, COUNT_OF(places));
    return places;
}

TEST(the_way_on_is_open_from_every_place_lava_and_spikes_included)
{
    for (int32_t room = 1; room <= 3; room++) {
        size_t count = 0;
        const struct vec *places = places_to_stand(room, &count);
        for (const struct vec *place = places; place < places + count; place++) {
            start_alone(room, 0);
            put_hero(*place);
            int32_t ticks = 0;
            while (hero->at.x < place->x + 20 * TILE && state->game.level == room &&
                   !boss_is_fighting(&state->boss)) {
                game_autopilot(&run, room, 10);
                if (++ticks > SECONDS(20) / 10 || hero->hp < 50)
                    fail_msg("room %d: stuck from %d,%d", room, place->x / TILE, place->y / TILE);
            }
        }
    }
}

TEST(the_way_back_to_a_soldier_is_open_from_every_place)
{
    for (int32_t room = 1; room <= 3; room++) {
        size_t count = 0;
        const struct vec *places = places_to_stand(room, &count);
        for (const struct vec *place = places; place < places + count && place->x < state->lock_x - TILE;
             place++) {
            start_room(room, 0);
            actor_remove(&state->soldiers[1].body);
            actor_remove(&state->soldiers[2].body);
            put_hero(*place);
            const fixed goal = max_of(place->x - 20 * TILE, state->soldiers[0].post + 11 * TILE);
            for (int32_t ticks = 0; hero->at.x > goal; ticks += 10) {
                game_autopilot(&run, room, 10);
                if (ticks > SECONDS(20) || hero->hp < 50)
                    fail_msg("room %d: stuck from %d,%d", room, place->x / TILE, place->y / TILE);
            }
        }
    }
}

TEST(the_way_out_is_shut_until_the_last_soldier_dies_and_one_who_is_left_is_pointed_to)
{
    for (int32_t room = 1; room <= 3; room++) {
        struct events events = {.count = 0};
        start_room(room, 0);
        assert_false(game_draws(&run, SPRITE_WASTELAND_GO_BACK));
        actor_remove(&state->soldiers[1].body);
        actor_remove(&state->soldiers[2].body);
        const fixed x = state->lock_x - 2 * TILE;
        put_hero((struct vec){x, terrain_floor(state, (struct vec){x, 9 * TILE})});
        game_hold(&run, HOLD_BOTH(ACTION_RIGHT, ACTION_UP), SECONDS(5));
        assert_true(state->game.level == room && hero->at.x < state->lock_x);
        assert_true(game_draws(&run, SPRITE_WASTELAND_GO_BACK) &&
                    game_draws(&run, SPRITE_WASTELAND_LOCK_RED));
        assert_int_equal(run_status(&run).gauges[2].value, 1);

        while (state->soldiers[0].body.id != 0)
            wasteland_hit_soldier(state, &state->soldiers[0], hero->at, &events);
        assert_int_equal(events.list[events.count - 1].kind, room == 3 ? EVENT_DOOR : EVENT_GATE);
        assert_false(game_draws(&run, SPRITE_WASTELAND_GO_BACK) ||
                     game_draws(&run, SPRITE_WASTELAND_LOCK_RED));
        hold_until(HOLD(ACTION_RIGHT), room == 3 ? EVENT_BOSS_WAKES : EVENT_SAVED);
    }
}

static bool shows_a_soldier(void)
{
    EACH_CONST_SOLDIER (soldier, state)
        if (is_in_view(state, soldier->body.at.x))
            return true;
    return false;
}

static bool is_by_a_trap(void)
{
    for (int32_t i = 0; i < state->trap_count; i++)
        if (magnitude(state->traps[i].shaft.centre.x - hero->at.x) < 2 * TILE)
            return true;
    return false;
}

TEST(a_soldier_is_on_screen_for_two_fifths_of_the_way_and_no_half_view_of_it_is_empty)
{
    int32_t ticks = 0;
    int32_t with_soldier = 0;
    fixed longest = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        fixed empty = 0;
        for (start_room(1, seed); !boss_is_fighting(&state->boss); ticks++) {
            assert_true(state->game.phase == PHASE_PLAYING && state->game.tick < LONGEST_GAME);
            game_autopilot(&run, 3, 1);
            with_soldier += shows_a_soldier();
            const bool is_busy = shows_a_soldier() || is_by_a_trap() || !state->hero.grounded;
            empty = is_busy ? 0 : empty + hero->velocity.x;
            longest = max_of(longest, empty);
        }
    }
    print_message("A soldier is on screen %d%% of the time; the longest empty stretch is %d tiles\n",
                  100 * with_soldier / ticks, longest / TILE);
    assert_in_range(100 * with_soldier / ticks, 40, 100);
    assert_true(longest <= VIEW_WIDTH / 2);
}

TEST(with_no_rounds_a_box_comes_within_reach_anywhere_and_again)
{
    for (int32_t room = 1; room <= 3; room++) {
        size_t count = 0;
        const struct vec *places = places_to_stand(room, &count);
        start_alone(room, 0);
        for (const struct vec *place = places; place < places + count; place++) {
            if (!terrain_is_footing(state, *place))
                continue;
            pool_clear(state->boxes, MAX_BOXES);
            put_hero(*place);
            state->hero.ammo = 0;
            hero->grace = SECONDS(10);
            game_hold(&run, IDLE, SECONDS(3));
            for (int32_t tick = 0; tick < SECONDS(2) && state->hero.ammo == 0; tick++)
                game_hold(&run, command_towards(state->boxes[MAX_BOXES].at.x - hero->at.x, 0), 1);
            if (state->hero.ammo != 25)
                fail_msg("room %d: no box at %d,%d", room, place->x / TILE, place->y / TILE);
        }
    }
}

TEST(a_box_that_is_left_behind_comes_again)
{
    start_alone(1, 0);
    state->hero.ammo = 0;
    hold_until(IDLE, EVENT_SUPPLY);
    put_hero(VEC(1000, 624));
    hold_until(IDLE, EVENT_SUPPLY);
    assert_true(magnitude(state->boxes[MAX_BOXES].at.x - hero->at.x) <= FIXED(144));
}

/* Read from the map, not through the rules' own test. */
static void assert_hero_is_in_the_open(void)
{
    const struct room *room = terrain_room(state);
    const struct box box = actor_box(hero);
    assert_in_range(box_top_left(box).x, 0, room->columns * TILE - box.size.x);
    assert_in_range(box_top_left(box).y, 0, FIXED(720) - box.size.y);
    assert_true(is_in_view(state, box.centre.x));
    for (const struct slab *slab = room->slabs; slab < room->slabs + room->slab_count; slab++)
        if (box_overlaps(box, slab_box(slab)))
            assert_false(terrain_is_solid(state, slab->tile));
}

TEST(random_commands_never_put_the_hero_in_a_wall_or_outside_the_room)
{
    struct random random = {5};
    struct command commands[MAX_PLAYERS] = {IDLE, IDLE};
    for (uint64_t seed = 0; seed < 240; seed++) {
        start_room((int32_t)(seed % 3) + 1, seed);
        game_autopilot(&run, 3, random_between(&random, 0, SECONDS(100)));
        for (int32_t tick = 0; tick < SECONDS(30); tick++) {
            commands_at_random(&random, commands);
            game_hold(&run, commands[0], 1);
            assert_hero_is_in_the_open();
        }
    }
}

struct record {
    int32_t wins, seconds, life_lost, falls, shortest_boss_fight, longest_boss_fight;
};

/* Without key releases, behind 100 ms of lag. */
static struct record model_record(enum difficulty difficulty, bool with_soldiers)
{
    static struct player_model model;
    struct record record = {.shortest_boss_fight = INT32_MAX};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        int32_t boss_ticks = 0;
        run_start(&run, &wasteland_mode, (struct setup){.seed = seed, .difficulty = difficulty});
        player_model_init(&model, &run, (struct player_model_options){MODEL_NUDGE, 100, seed});
        while (!game_is_over(&state->game) && state->game.tick < LONGEST_GAME) {
            struct command commands[MAX_PLAYERS];
            if (!with_soldiers)
                dismiss_soldiers();
            const int32_t life = hero->hp;
            player_model_commands(&model, &run, commands);
            game_hold(&run, commands[0], 1);
            record.life_lost += max_of(0, life - hero->hp);
            record.falls += hero->hp < life && state->hero.last_harm >= HARM_LAVA;
            boss_ticks += boss_is_fighting(&state->boss);
        }
        if (state->game.phase != PHASE_WON)
            continue;
        record.wins++;
        record.seconds += (int32_t)state->game.tick / TICKS_PER_SECOND;
        record.shortest_boss_fight = min_of(record.shortest_boss_fight, boss_ticks / TICKS_PER_SECOND);
        record.longest_boss_fight = max_of(record.longest_boss_fight, boss_ticks / TICKS_PER_SECOND);
    }
    return record;
}

TEST(the_player_model_wins_most_games_with_a_boss_fight_of_30_to_60_seconds)
{
    const struct record record = model_record(DIFFICULTY_NORMAL, true);
    assert_in_range(record.wins, 8, SEEDS);
    assert_in_range(record.shortest_boss_fight, 30, 60);
    assert_in_range(record.longest_boss_fight, 30, 60);
    /* It never hesitates or misses, so a newcomer takes longer. */
    assert_in_range(record.seconds / max_of(1, record.wins), 150, 300);
}

TEST(the_player_model_makes_every_jump)
{
    const struct record record = model_record(DIFFICULTY_NORMAL, false);
    assert_int_equal(record.wins, SEEDS);
    assert_int_equal(record.falls, 0);
}

TEST(the_difficulties_cost_life_in_order)
{
    const int32_t easy = model_record(DIFFICULTY_EASY, true).life_lost;
    const int32_t normal = model_record(DIFFICULTY_NORMAL, true).life_lost;
    const int32_t hard = model_record(DIFFICULTY_HARD, true).life_lost;
    assert_true(easy < normal && normal < hard);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_room_is_two_views_wide_or_more_with_2_or_3_soldiers_and_the_last_has_the_boss),
        cmocka_unit_test(entering_rooms_2_and_3_saves),
        cmocka_unit_test(a_save_is_resumed_with_at_least_30_life),
        cmocka_unit_test(a_save_with_no_rounds_and_little_life_can_be_played_to_a_win),
        cmocka_unit_test(the_way_on_is_open_from_every_place_lava_and_spikes_included),
        cmocka_unit_test(the_way_back_to_a_soldier_is_open_from_every_place),
        cmocka_unit_test(the_way_out_is_shut_until_the_last_soldier_dies_and_one_who_is_left_is_pointed_to),
        cmocka_unit_test(a_soldier_is_on_screen_for_two_fifths_of_the_way_and_no_half_view_of_it_is_empty),
        cmocka_unit_test(with_no_rounds_a_box_comes_within_reach_anywhere_and_again),
        cmocka_unit_test(a_box_that_is_left_behind_comes_again),
        cmocka_unit_test(random_commands_never_put_the_hero_in_a_wall_or_outside_the_room),
        cmocka_unit_test(the_player_model_wins_most_games_with_a_boss_fight_of_30_to_60_seconds),
        cmocka_unit_test(the_player_model_makes_every_jump),
        cmocka_unit_test(the_difficulties_cost_life_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
