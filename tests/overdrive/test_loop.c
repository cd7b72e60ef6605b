/* Energy, sparks, grazing, overdrive, chains and ships. */
#include "overdrive/scenario.h"

TEST(energy_drains_and_running_out_costs_a_ship_whatever_the_shield)
{
    armed_with(UPGRADE_SHIELD);
    idle(100);
    assert_int_equal(state->energy, TUNING->energy.start - 100 * NORMAL_DRAIN);
    const struct tally tally = idle(state->energy / NORMAL_DRAIN + 1);
    assert_true(tally.of[EVENT_LOW_ENERGY] > 0);
    assert_int_equal(tally.of[EVENT_SHIP_DRAINED], 1);
    assert_int_equal(ship->lives, 2);
    assert_int_equal(state->energy, TUNING->energy.restart);
}

TEST(a_kill_drops_a_spark_which_must_be_caught)
{
    for (int32_t away = 0; away <= 400; away += 400) {
        empty_sky();
        overdrive_kill_alien(state, dummy(BEE, 720 + away, 1400), 0, &scratch);
        assert_int_equal(LIVING(state->sparks), 1);
        idle(90);
        assert_int_equal(LIVING(state->sparks), 0);
        assert_int_equal(state->energy,
                         TUNING->energy.start - 90 * NORMAL_DRAIN + (away ? 0 : TUNING->energy.spark));
    }
}

TEST(a_near_bomb_grazes_once_and_a_far_one_not_at_all)
{
    empty_sky();
    bomb_beside(80);
    bomb_beside(-200);
    assert_int_equal(idle(60).of[EVENT_GRAZE], 1);
    assert_int_equal(state->energy, TUNING->energy.start - 60 * NORMAL_DRAIN + TUNING->energy.graze);
    assert_int_equal(ship->lives, 3);
}

TEST(a_full_bar_turns_bombs_doubles_gun_and_points_and_leaves_half)
{
    empty_sky();
    const int32_t plain_shots = game_hold(&run, FIRE, 240).of[EVENT_SHOT];
    dummy(BEE, 100, 300);
    bomb_beside(500);
    state->energy = FULL_ENERGY;
    assert_int_equal(idle(1).of[EVENT_OVERDRIVE], 1);
    assert_int_equal(state->overdrive, SECONDS(6));
    assert_int_equal(LIVING(state->bombs), 0);
    assert_int_equal(LIVING(state->sparks), 1);
    assert_int_equal(overdrive_earn(state, 100), 200);
    assert_true(run_status(&run).music_lifted);
    const struct tally tally = game_hold(&run, FIRE, 240);
    assert_int_equal(tally.of[EVENT_SHOT], 2 * plain_shots);
    assert_int_equal(tally.of[EVENT_SPARK], 1);
    assert_int_equal(idle(120).of[EVENT_OVERDRIVE_END], 1);
    assert_int_equal(state->energy, FULL_ENERGY / 2);
}

TEST(in_overdrive_a_bomb_that_comes_near_is_a_spark_and_shots_pierce)
{
    empty_sky();
    dummy(BEE, 720, 300);
    dummy(BEE, 720, 900);
    state->energy = FULL_ENERGY;
    idle(1);
    bomb_beside(0);
    assert_int_equal(one_volley().of[EVENT_SPARK], 1);
    assert_int_equal(ship->lives, 3);
    assert_int_equal(state->chain.best, 2);
}

TEST(a_full_bar_and_a_chain_both_wait_for_something_to_shoot)
{
    empty_sky();
    state->energy = FULL_ENERGY;
    overdrive_extend_chain(state, 30, FIELD.centre, &scratch);
    assert_int_equal(idle(600).of[EVENT_OVERDRIVE], 0);
    assert_int_equal(state->chain.kills, 30);
}

TEST(a_chain_multiplies_up_to_8_and_a_pause_runs_it_down)
{
    empty_sky();
    dummy(BEE, 100, 300);
    for (int32_t step = 1; step <= 10; step++) {
        assert_int_equal(overdrive_earn(state, 10), 10 * min_of(step, 8));
        overdrive_extend_chain(state, TUNING->chain.kills_per_step, FIELD.centre, &scratch);
    }
    idle(TUNING->chain.ticks - 1);
    assert_int_equal(overdrive_multiplier(state), 8);
    idle(1);
    assert_int_equal(overdrive_multiplier(state), 7);
    idle(6 * TUNING->chain.fall_ticks);
    assert_int_equal(overdrive_multiplier(state), 1);
}

TEST(a_hit_ends_the_chain_clears_bombs_gives_grace_and_keeps_upgrades)
{
    armed_with(UPGRADE_TWIN);
    overdrive_extend_chain(state, 50, FIELD.centre, &scratch);
    bomb_beside(0);
    overdrive_drop_bomb(state, BOMB_BALL, VEC(100, 100), FIXED(100));
    assert_int_equal(idle(30 + TUNING->ship.dying_ticks).of[EVENT_SHIP_HIT], 1);
    assert_int_equal(state->chain.kills, 0);
    assert_int_equal(LIVING(state->bombs), 0);
    assert_int_equal(ship->upgrades[UPGRADE_TWIN], 1);
    bomb_beside(0);
    idle(40);
    assert_int_equal(ship->lives, 2);
}

TEST(a_dive_is_worth_double)
{
    empty_sky();
    struct alien *bee = overdrive_spawn(state, BEE, VEC(100, 500));
    overdrive_begin_dive(state, bee);
    overdrive_kill_alien(state, bee, 0, &scratch);
    assert_int_equal(state->game.score, 2 * TUNING->species[BEE].points);
    assert_int_equal(LIVING(state->sparks), 2);
}

TEST(only_a_whole_squadron_pays_its_bonus)
{
    start_named_wave("first_contact");
    idle(1);
    int32_t kills = 0;
    EACH (struct alien, alien, state->aliens) {
        const int32_t before = state->game.score,
                      each = overdrive_multiplier(state) * TUNING->species[BEE].points;
        overdrive_kill_alien(state, alien, 0, &scratch);
        assert_int_equal(state->game.score - before > each, ++kills == state->wave.squads[0].size);
    }
    assert_true(kills >= 3);
}

TEST(only_a_wave_without_a_hit_pays_its_bonus)
{
    for (int32_t hit = 0; hit <= 1; hit++) {
        armed_with(UPGRADE_SHIELD);
        if (hit)
            overdrive_hit_ship(state, ship, HARM_BOMB, &scratch);
        actor_remove(&state->aliens[0].body);
        idle(1);
        assert_int_equal(state->game.score, hit ? 0 : TUNING->points.flawless);
        assert_int_equal(state->grades.list[0], hit ? GRADE_CLEARED : GRADE_FLAWLESS);
    }
}

TEST(a_player_who_is_out_comes_back_if_the_other_catches_the_pod)
{
    for (int32_t catching = 0; catching <= 1; catching++) {
        empty_sky_with((struct setup){.players = 2});
        struct ship *second = &state->ships[1];
        second->lives = 1;
        overdrive_hit_ship(state, second, HARM_BOMB, &scratch);
        assert_int_equal(state->game.phase, PHASE_PLAYING);
        while (state->pod.id == 0)
            safely(IDLE);
        assert_int_equal(second->state, SHIP_OUT);
        while (state->pod.id != 0)
            safely((struct command){.aiming = true, .aim = {catching ? state->pod.at.x : 0, 0}});
        assert_int_equal(second->state, catching ? SHIP_FLYING : SHIP_OUT);
        assert_int_equal(second->lives, catching);
    }
}

TEST(two_players_lose_when_both_are_out)
{
    empty_sky_with((struct setup){.players = 2});
    EACH_SHIP (struct ship, each, state) {
        each->lives = 1;
        overdrive_hit_ship(state, each, HARM_RAY, &scratch);
    }
    idle(TUNING->ship.dying_ticks);
    assert_int_equal(state->game.phase, PHASE_LOST);
    assert_non_null(strstr(run_status(&run).ending, "ray"));
    assert_int_equal(state->grades.list[0], GRADE_FELL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(energy_drains_and_running_out_costs_a_ship_whatever_the_shield),
        cmocka_unit_test(a_kill_drops_a_spark_which_must_be_caught),
        cmocka_unit_test(a_near_bomb_grazes_once_and_a_far_one_not_at_all),
        cmocka_unit_test(a_full_bar_turns_bombs_doubles_gun_and_points_and_leaves_half),
        cmocka_unit_test(in_overdrive_a_bomb_that_comes_near_is_a_spark_and_shots_pierce),
        cmocka_unit_test(a_full_bar_and_a_chain_both_wait_for_something_to_shoot),
        cmocka_unit_test(a_chain_multiplies_up_to_8_and_a_pause_runs_it_down),
        cmocka_unit_test(a_hit_ends_the_chain_clears_bombs_gives_grace_and_keeps_upgrades),
        cmocka_unit_test(a_dive_is_worth_double),
        cmocka_unit_test(only_a_whole_squadron_pays_its_bonus),
        cmocka_unit_test(only_a_wave_without_a_hit_pays_its_bonus),
        cmocka_unit_test(a_player_who_is_out_comes_back_if_the_other_catches_the_pod),
        cmocka_unit_test(two_players_lose_when_both_are_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
