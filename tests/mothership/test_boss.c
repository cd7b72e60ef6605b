#include "mothership/scenario.h"

TEST(it_arrives_after_the_kills_of_each_difficulty_with_its_tune_and_bar)
{
    static const int32_t needed[] = {30, 50, 80, 60};
    for (enum difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        begin_quiet(difficulty);
        for (int32_t kills = 0; kills < needed[difficulty]; kills++) {
            assert_int_equal(run_status(&run).music, SOUND_MOTHERSHIP_THEME);
            assert_null(run_status(&run).boss.label);
            kill_one();
        }
        assert_int_equal(run_status(&run).music, SOUND_MOTHERSHIP_BOSS);
        assert_string_equal(run_status(&run).boss.label, "MOTHERSHIP");
        assert_int_equal(state->game.level, 1);
    }
}

TEST(it_holds_its_place_and_shoots_while_kamikazes_keep_coming)
{
    begin_quiet(DIFFICULTY_EASY);
    summon();
    const struct vec station = state->boss.body.at;
    assert_true(station.x > FIXED(1000));
    assert_int_equal(game_hold(&run, HOLD(ACTION_UP), SECONDS(6)).of[EVENT_BOSS_SHOT], 3);
    assert_memory_equal(&state->boss.body.at, &station, sizeof station);
    state->incoming.timer = 1;
    next_kamikaze();
    assert_int_equal(next_kamikaze().timer, 100);
}

TEST(each_quarter_lost_shows_on_the_hull_and_lengthens_the_signalled_volley)
{
    static const enum sprite_id hulls[] = {SPRITE_MOTHERSHIP_HULL, SPRITE_MOTHERSHIP_HULL_SCARRED,
                                           SPRITE_MOTHERSHIP_HULL_HOLED, SPRITE_MOTHERSHIP_HULL_RUINED};
    for (int32_t stage = 0; stage < 4; stage++) {
        begin_quiet(DIFFICULTY_NORMAL);
        summon();
        state->boss.body.hp = 180 - 45 * stage;
        assert_true(game_draws(&run, hulls[stage]) && !game_draws(&run, SPRITE_MOTHERSHIP_CHARGE));
        assert_int_equal(pass(30).of[EVENT_BOSS_CHARGE], 1);
        assert_true(game_draws(&run, SPRITE_MOTHERSHIP_CHARGE));
        assert_int_equal(pass(29).of[EVENT_BOSS_SHOT], 0);
        assert_int_equal(pass(60).of[EVENT_BOSS_SHOT], stage + 1);
    }
}

/* How many of 100 first shots hit a ship that flies steadily down from near the top. */
static int32_t hits_on(enum difficulty difficulty, int32_t speed)
{
    int32_t hits = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        begin_quiet(difficulty);
        summon();
        state->game.random.state = seed;
        state->ship.at.y = FIXED(30 + (int32_t)seed);
        for (int32_t tick = 0; tick < 60 || state->enemy_bullets[0].id != 0; tick++) {
            const struct command steady = {.aiming = true, .aim = vec_add(state->ship.at, VEC(0, speed))};
            hits += game_hold(&run, steady, 1).of[EVENT_HURT];
            if (tick == 60)
                state->boss.reload = INT32_MAX;
        }
    }
    return hits;
}

TEST(its_aim_is_loose_on_easy_true_on_normal_and_leads_on_hard)
{
    assert_in_range(hits_on(DIFFICULTY_EASY, 0), 10, 60);
    assert_int_equal(hits_on(DIFFICULTY_NORMAL, 0), 100);
    assert_int_equal(hits_on(DIFFICULTY_HARD, 0), 100);
    for (int32_t speed = 2; speed <= 4; speed++) {
        assert_int_equal(hits_on(DIFFICULTY_NORMAL, speed), 0);
        assert_int_equal(hits_on(DIFFICULTY_HARD, speed), 100);
        assert_int_equal(hits_on(DIFFICULTY_SURVIVAL, speed), 100);
    }
}

TEST(over_still_and_moving_ships_its_accuracy_rises_with_the_difficulty)
{
    int32_t hits[DIFFICULTY_SURVIVAL];
    for (enum difficulty difficulty = 0; difficulty < DIFFICULTY_SURVIVAL; difficulty++)
        hits[difficulty] = hits_on(difficulty, 0) + hits_on(difficulty, 2);
    assert_true(hits[DIFFICULTY_EASY] < hits[DIFFICULTY_NORMAL] &&
                hits[DIFFICULTY_NORMAL] < hits[DIFFICULTY_HARD]);
}

TEST(destroying_it_scores_100_and_wins_after_a_long_death_that_nothing_can_spoil)
{
    begin_quiet(DIFFICULTY_NORMAL);
    summon();
    pass(70);
    state->ship.hp = 1;
    state->incoming.timer = 5;
    place(KAMIKAZE_SCOUT, VEC(400, 360), VEC(-4, 0));
    finish_boss();
    assert_int_equal(state->game.score, 100);
    const struct tally tally = pass(SECONDS(6) - 1);
    assert_true(tally.of[EVENT_BLAST] > 20 && tally.of[EVENT_BOSS_BREAK] == 1);
    assert_true(game_draws(&run, SPRITE_MOTHERSHIP_HULL_HALF));
    assert_int_equal(state->game.phase, PHASE_PLAYING);
    pass(1);
    assert_int_equal(state->game.phase, PHASE_WON);
    assert_int_equal(state->game.score, 100);
    assert_int_equal(run_status(&run).ending_picture, SPRITE_MOTHERSHIP_ENDING_WON);
}

TEST(in_survival_a_tougher_one_follows_every_60_kills)
{
    begin_quiet(DIFFICULTY_SURVIVAL);
    for (int32_t met = 1; met <= 5; met++) {
        for (int32_t kills = 0; kills < 60; kills++) {
            assert_int_equal(state->boss.phase, BOSS_AWAY);
            kill_one();
        }
        assert_int_equal(state->game.level, met);
        assert_int_equal(state->boss.body.hp, 80 + 40 * met);
        pass(SECONDS(3));
        finish_boss();
        pass(SECONDS(6));
        assert_int_equal(state->game.phase, PHASE_PLAYING);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_arrives_after_the_kills_of_each_difficulty_with_its_tune_and_bar),
        cmocka_unit_test(it_holds_its_place_and_shoots_while_kamikazes_keep_coming),
        cmocka_unit_test(each_quarter_lost_shows_on_the_hull_and_lengthens_the_signalled_volley),
        cmocka_unit_test(its_aim_is_loose_on_easy_true_on_normal_and_leads_on_hard),
        cmocka_unit_test(over_still_and_moving_ships_its_accuracy_rises_with_the_difficulty),
        cmocka_unit_test(destroying_it_scores_100_and_wins_after_a_long_death_that_nothing_can_spoil),
        cmocka_unit_test(in_survival_a_tougher_one_follows_every_60_kills),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
