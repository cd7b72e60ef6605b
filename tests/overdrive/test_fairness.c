/* A player is told what is coming, and is left a way out of it. */
#include "overdrive/scenario.h"

static struct scene scene;

static int32_t most_lines_in_crossfire(enum difficulty difficulty)
{
    int32_t most = 0;
    start_named_wave("crossfire");
    state->game.difficulty = difficulty;
    while (state->act == ACT_WAVE) {
        safely(IDLE);
        most = max_of(most, LIVING(state->rays));
    }
    return most;
}

TEST(watchers_aim_one_at_a_time_but_on_the_harder_settings)
{
    assert_int_equal(most_lines_in_crossfire(DIFFICULTY_EASY), 1);
    assert_int_equal(most_lines_in_crossfire(DIFFICULTY_NORMAL), 1);
    assert_true(most_lines_in_crossfire(DIFFICULTY_HARD) > 1);
}

static fixed height_of_charge(void)
{
    run_draw(&run, &scene);
    for (const struct item *item = scene.items; item < scene.items + scene.count; item++)
        if (item->shape == SHAPE_LINE && item->ink == INK_WHITE)
            return item->at.y + item->size.y;
    return 0;
}

TEST(a_charge_runs_down_a_line_and_meets_the_floor_as_it_fires)
{
    empty_sky();
    const struct ray *ray = overdrive_cast_ray(state, &dummy(WATCHER, 200, 300)->body, FIXED(1200), &scratch);
    fixed height = height_of_charge();
    assert_int_equal(height, FIXED(300));
    while (ray->warning > 1) {
        idle(1);
        assert_true(height_of_charge() > height);
        height = height_of_charge();
    }
    assert_in_range(height, FIXED(SHIP_Y - 40), FIXED(SHIP_Y));
}

static bool floor_is_marked(fixed x)
{
    for (const struct item *item = scene.items; item < scene.items + scene.count; item++)
        if (item->shape == SHAPE_RECT && item->ink == INK_DANGER && magnitude(item->at.x - x) < FIXED(20))
            return true;
    return false;
}

TEST(a_shell_marks_where_its_fragments_will_land_half_a_second_before_it_bursts)
{
    empty_sky();
    overdrive_drop_bomb(state, BOMB_SHELL, VEC(400, 300), FIXED(1000));
    const struct actor *shell = &state->bombs[0].body;
    while (shell->at.y + SECONDS(1) / 2 * shell->velocity.y < TUNING->bombs.shell_y)
        idle(1);
    run_draw(&run, &scene);
    assert_int_equal(idle(SECONDS(1) / 2 + 1).of[EVENT_BURST], 1);
    assert_int_equal(LIVING(state->bombs), TUNING->bombs.shell_fragments);
    EACH (const struct bomb, bomb, state->bombs) {
        const struct actor *body = &bomb->body;
        assert_true(floor_is_marked(body->at.x +
                                    scale(FIXED(SHIP_Y) - body->at.y, body->velocity.x, body->velocity.y)));
    }
}

TEST(the_dynamos_cinders_get_past_a_ship_that_only_fires_at_its_core)
{
    start_boss(BOSS_DYNAMO);
    state->boss.pattern = PATTERN_CINDERS;
    state->boss.stance = BOSS_ATTACKING;
    state->boss.stance_ticks = 0;
    state->boss.side = 1;
    disarm();
    int32_t bombs = 0;
    fixed lowest = 0;
    while (state->boss.stance == BOSS_ATTACKING) {
        ship->body.at.x = state->boss.core.at.x;
        bombs += safely(FIRE).of[EVENT_BOMB];
        EACH (const struct alien, alien, state->aliens)
            lowest = max_of(lowest, alien->body.at.y);
    }
    assert_true(bombs > 0 && lowest > TUNING->aliens.thief_y);
}

static struct gauge gauge_named(const char *label)
{
    const struct status status = run_status(&run);
    for (size_t i = 0; i < MAX_GAUGES && status.gauges[i].label; i++)
        if (strcmp(status.gauges[i].label, label) == 0)
            return status.gauges[i];
    return (struct gauge){0};
}

TEST(a_gauge_shows_how_far_a_shield_is_mended)
{
    empty_sky();
    assert_null(gauge_named("SHIELD").label);
    overdrive_give(state, ship, UPGRADE_SHIELD);
    assert_int_equal(gauge_named("SHIELD").value, TUNING->ship.shield_sparks[1]);
    overdrive_hit_ship(state, ship, HARM_BOMB, &scratch);
    overdrive_drop_sparks(state, ship->body.at, 3);
    idle(1);
    assert_int_equal(gauge_named("SHIELD").value, 3);
    assert_int_equal(gauge_named("SHIELD").most, TUNING->ship.shield_sparks[1]);
}

TEST(the_end_of_a_wave_mends_the_shield_of_an_only_ship)
{
    for (int32_t only = 0; only <= 1; only++) {
        armed_with(UPGRADE_SHIELD);
        state->game.daily = 20270101;
        state->twists[0] = state->twists[1] = only ? TWIST_ONE_SHIP : TWIST_CROSSWIND;
        overdrive_hit_ship(state, ship, HARM_BOMB, &scratch);
        assert_int_equal(idle(10).of[EVENT_SHIELD_READY], 0);
        actor_remove(&state->aliens[0].body);
        assert_int_equal(idle(10).of[EVENT_SHIELD_READY], only);
        assert_int_equal(ship->shielded, only);
    }
}

TEST(a_bosss_tally_tells_of_an_extra_ship_only_when_one_is_won)
{
    const int32_t most = overdrive_version_1.ship.most_lives;
    for (int32_t lives = most - 1; lives <= most; lives++) {
        start_boss(BOSS_QUEEN);
        ship->lives = lives;
        state->boss.core.hp = 0;
        while (state->act != ACT_TALLY)
            idle(1);
        run_draw(&run, &scene);
        bool told = false;
        for (const struct item *item = scene.items; item < scene.items + scene.count; item++)
            told |= strcmp(item->text, "EXTRA SHIP") == 0;
        assert_int_equal(told, lives < TUNING->ship.most_lives);
    }
}

TEST(the_forge_stands_still_behind_its_boss_without_a_jump)
{
    start_boss(BOSS_DYNAMO);
    run_draw(&run, &scene);
    const fixed scroll = scene.scroll.y;
    while (!game_is_over(&state->game)) {
        state->boss.core.hp *= state->boss.fought < SECONDS(2);
        safely(IDLE);
        run_draw(&run, &scene);
        assert_true(magnitude(scene.scroll.y - scroll) < FIXED(10));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(watchers_aim_one_at_a_time_but_on_the_harder_settings),
        cmocka_unit_test(a_charge_runs_down_a_line_and_meets_the_floor_as_it_fires),
        cmocka_unit_test(a_shell_marks_where_its_fragments_will_land_half_a_second_before_it_bursts),
        cmocka_unit_test(the_dynamos_cinders_get_past_a_ship_that_only_fires_at_its_core),
        cmocka_unit_test(a_gauge_shows_how_far_a_shield_is_mended),
        cmocka_unit_test(the_end_of_a_wave_mends_the_shield_of_an_only_ship),
        cmocka_unit_test(a_bosss_tally_tells_of_an_extra_ship_only_when_one_is_won),
        cmocka_unit_test(the_forge_stands_still_behind_its_boss_without_a_jump),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
