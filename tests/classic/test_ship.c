/* The ship, its laser and its lives. */
#include "classic/rig.h"

#include "gfx/art.h"
#include "gfx/viewport.h"
#include "input/binding.h"

TEST(the_ship_is_drawn_120_by_100_to_within_a_pixel_across_and_two_down)
{
    static const int32_t sizes[][2] = {{80, 24}, {120, 40}, {200, 50}};
    start(1);
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        const struct viewport view =
            viewport_fit(run.mode->field, (struct rect){0, 0, sizes[i][0], sizes[i][1]});
        const struct drawing *ship = &art_sprites[SPRITE_CLASSIC_SHIP].pixels[view.zoom.tier];
        assert_in_range(ship->width - viewport_across(&view, FIXED(120)), 0, 1);
        assert_in_range(ship->height - viewport_down(&view, FIXED(100)), 0, 2);
    }
}

static const struct item *item_of(const struct scene *scene, enum sprite_id sprite)
{
    for (size_t i = 0; i < scene->count; i++)
        if (scene->items[i].sprite == sprite)
            return &scene->items[i];
    fail_msg("the scene lacks sprite %d", sprite);
    return scene->items;
}

TEST(a_new_laser_is_drawn_over_the_ship)
{
    static struct scene scene;
    start(1);
    game_hold(&run, HOLD(ACTION_FIRE), 1);
    run_draw(&run, &scene);
    const struct item *ship = item_of(&scene, SPRITE_CLASSIC_SHIP),
                      *laser = item_of(&scene, SPRITE_CLASSIC_LASER);
    assert_true(laser->layer == ship->layer && laser > ship);
}

TEST(the_ship_starts_at_the_foot_of_a_portrait_field_with_three_lives)
{
    start(1);
    assert_units(classic_mode.field, 1440, 1960);
    assert_units(classic->ship.at, 720, 1885);
    assert_units(classic->ship.size, 72, 60);
    assert_int_equal(classic->lives, 3);
    assert_int_equal(art_sprites[SPRITE_CLASSIC_SHIP].ink, INK_ORANGE);
}

TEST(it_moves_sideways_at_ten_a_tick_and_stays_inside)
{
    start(1);
    game_hold(&run, HOLD_BOTH(ACTION_LEFT, ACTION_UP), 7);
    assert_units(classic->ship.at, 650, 1885);
    game_hold(&run, HOLD(ACTION_RIGHT), 2);
    assert_units(classic->ship.at, 670, 1885);
    game_hold(&run, HOLD(ACTION_RIGHT), 100);
    assert_units(classic->ship.at, 1380, 1885);
    start(1);
    game_hold(&run, HOLD(ACTION_LEFT), 100);
    assert_units(classic->ship.at, 60, 1885);
}

TEST(the_pointer_is_followed_no_faster)
{
    start(1);
    const struct command aim = {.aiming = true, .aim = UNITS(755, 0)};
    game_hold(&run, aim, 3);
    assert_units(classic->ship.at, 750, 1885);
    game_hold(&run, aim, 3);
    assert_units(classic->ship.at, 755, 1885);
}

TEST(down_stops_a_glide_and_left_ctrl_fires)
{
    const struct keymap keymap = keymap_defaults(&classic_mode);
    assert_int_equal(
        binding_find(&keymap, classic_mode.controls.steering, 1, &(struct key_event){.key = K_DOWN}).action,
        ACTION_STOP);
    assert_int_equal(keymap_owner(&keymap, K_LEFT_CTRL)->action, ACTION_FIRE);
}

TEST(a_laser_leaves_at_once_then_every_ten_ticks_at_twenty_a_tick)
{
    start(1);
    assert_int_equal(game_hold(&run, HOLD(ACTION_FIRE), 1).of[EVENT_SHOT], 1);
    assert_units(classic->lasers[0].at, 720, 1825);
    assert_int_equal(game_hold(&run, HOLD_BOTH(ACTION_FIRE, ACTION_LEFT), 9).of[EVENT_SHOT], 0);
    assert_units(classic->lasers[0].at, 720, 1825 - 180);
    assert_int_equal(game_hold(&run, HOLD(ACTION_FIRE), 1).of[EVENT_SHOT], 1);
    assert_int_equal(classic_mode.event_kinds[EVENT_SHOT].sound, SOUND_LASER);
    assert_int_equal(art_sprites[SPRITE_CLASSIC_LASER].ink, INK_SKY);
}

TEST(ten_lasers_fly_at_most)
{
    start(1);
    keep_only_alien(0);
    int32_t most = 0;
    for (int32_t tick = 0; tick < 119; tick++) {
        game_hold(&run, HOLD(ACTION_FIRE), 1);
        most = max_of(most, pool_count(POOL(classic->lasers)));
    }
    assert_int_equal(most, 10);
}

TEST(the_pool_holds_twelve_and_a_thirteenth_is_not_fired)
{
    start(1);
    for (int32_t shot = 1; shot <= 13; shot++) {
        classic->reload = 0;
        assert_int_equal(game_hold(&run, HOLD(ACTION_FIRE), 1).of[EVENT_SHOT], shot <= 12);
    }
    assert_int_equal(pool_count(POOL(classic->lasers)), 12);
}

TEST(on_easy_lasers_steer_with_the_ship)
{
    for (enum difficulty difficulty = DIFFICULTY_EASY; difficulty <= DIFFICULTY_HARD; difficulty++) {
        start_seeded(1, difficulty, 1);
        game_hold(&run, HOLD(ACTION_FIRE), 1);
        game_hold(&run, HOLD(ACTION_RIGHT), 5);
        idle(2);
        assert_units(classic->lasers[0].at, difficulty == DIFFICULTY_EASY ? 770 : 720, 1825 - 140);
    }
}

TEST(every_alien_is_worth_a_hundred_and_explodes_with_a_sound)
{
    for (int32_t wave = 1; wave <= 17; wave++) {
        start(wave);
        const int32_t before = aliens_left();
        const int32_t kind = EVENT_EXPLOSION + (wave - 1) % 8;
        assert_int_equal(shoot_alien(5).of[kind], 1);
        assert_int_equal(classic->game.score, 100);
        assert_int_equal(aliens_left(), before - 1);
        assert_int_equal(pool_count(POOL(classic->lasers)), 0);
        assert_string_equal(classic_mode.event_kinds[kind].name, "explosion");
        assert_int_equal(classic_mode.event_kinds[kind].sound, SOUND_EXPLOSION);
        assert_true(art_sprites[classic_mode.event_kinds[kind].animation].pixels[TIER_SMALL].frames > 3);
    }
}

TEST(a_collision_kills_the_alien_for_nothing_and_freezes_play_for_ninety_ticks)
{
    start(1);
    game_hold(&run, HOLD(ACTION_LEFT), 5);
    watch(SECONDS(5));
    game_hold(&run, HOLD(ACTION_FIRE), 1);
    classic->aliens[3].at = classic->ship.at;
    assert_int_equal(idle(1).of[EVENT_SHIP_HIT], 1);
    assert_int_equal(classic->game.score, 0);
    assert_int_equal(classic->lives, 2);
    assert_int_equal(aliens_left(), 19);

    const struct classic frozen = *classic;
    game_hold(&run, HOLD_BOTH(ACTION_FIRE, ACTION_LEFT), 89);
    assert_int_equal(classic->game.phase, PHASE_DYING);
    assert_memory_equal(&classic->ship, &frozen.ship, sizeof frozen.ship);
    assert_memory_equal(classic->aliens, frozen.aliens, sizeof frozen.aliens);
    assert_memory_equal(classic->lasers, frozen.lasers, sizeof frozen.lasers);
    assert_int_equal(pool_count(POOL(classic->lasers)), 1);

    idle(1);
    assert_int_equal(classic->game.phase, PHASE_PLAYING);
    assert_int_equal(pool_count(POOL(classic->lasers)), 0);
    assert_units(classic->ship.at, 720, 1885);
    assert_int_equal(aliens_left(), 19);
    idle(120);
    assert_units(classic->aliens[0].at, 120, 50);
    idle(1);
    assert_units(classic->aliens[0].at, 126, 64);
}

TEST(the_third_hit_ends_the_game_once_the_explosion_is_over)
{
    start(2);
    for (int32_t lives = 2; lives >= 0; lives--) {
        bomb_ship();
        assert_int_equal(classic->lives, lives);
        idle(89);
        assert_int_equal(classic->game.phase, PHASE_DYING);
        idle(1);
        assert_int_equal(pool_count(POOL(classic->bombs)), 0);
    }
    assert_int_equal(classic->game.phase, PHASE_LOST);
    assert_int_equal(run_status(&run).ending_picture, SPRITE_CLASSIC_WRECKED);
}

TEST(a_life_is_given_each_ten_thousand_points_up_to_six)
{
    static const int32_t expected[] = {4, 5, 6, 6};
    start(1);
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        const int32_t before = classic->lives;
        classic->game.score = 10000 * (int32_t)i + 9800;
        shoot_alien(2 * i);
        assert_int_equal(classic->lives, before);
        assert_int_equal(shoot_alien(2 * i + 1).of[EVENT_EXTRA_LIFE], expected[i] - before);
        assert_int_equal(classic->lives, expected[i]);
    }
    bomb_ship();
    idle(100);
    assert_int_equal(classic->lives, 5);
}

TEST(lives_are_icons_on_the_left_and_the_score_is_on_the_right)
{
    start(1);
    const struct status status = run_status(&run);
    assert_int_equal(status.score_side, SIDE_RIGHT);
    assert_int_equal(status.gauges[0].side, SIDE_LEFT);
    assert_int_equal(status.gauges[0].style, GAUGE_ICONS);
    assert_int_equal(status.gauges[0].value, 3);
}

static const char *ending_after(int32_t wave, enum loss loss)
{
    start(wave);
    watch(wave == 1 ? SECONDS(5) : 130);
    classic->lives = 1;
    if (loss == LOSS_RAMMED)
        classic->aliens[0].size = VEC(9000, 9000);
    else if (loss == LOSS_BOMBED)
        put_on(POOL(classic->bombs), classic->ship.at);
    else
        classic->energy = 1;
    idle(91);
    return run_status(&run).ending;
}

TEST(the_ending_says_what_took_the_last_ship)
{
    assert_string_equal(ending_after(1, LOSS_RAMMED), "A bee flew into your last ship.");
    assert_string_equal(ending_after(8, LOSS_RAMMED), "A cinder fell on your last ship.");
    assert_string_equal(ending_after(3, LOSS_BOMBED), "A crab's bomb hit your last ship.");
    assert_string_equal(ending_after(2, LOSS_DRAINED), "Your last ship ran out of energy.");
    for (int32_t wave = 2; wave <= 7; wave++)
        assert_string_not_equal(ending_after(wave, LOSS_RAMMED), ending_after(wave, LOSS_BOMBED));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ship_is_drawn_120_by_100_to_within_a_pixel_across_and_two_down),
        cmocka_unit_test(a_new_laser_is_drawn_over_the_ship),
        cmocka_unit_test(the_ship_starts_at_the_foot_of_a_portrait_field_with_three_lives),
        cmocka_unit_test(it_moves_sideways_at_ten_a_tick_and_stays_inside),
        cmocka_unit_test(the_pointer_is_followed_no_faster),
        cmocka_unit_test(down_stops_a_glide_and_left_ctrl_fires),
        cmocka_unit_test(a_laser_leaves_at_once_then_every_ten_ticks_at_twenty_a_tick),
        cmocka_unit_test(ten_lasers_fly_at_most),
        cmocka_unit_test(the_pool_holds_twelve_and_a_thirteenth_is_not_fired),
        cmocka_unit_test(on_easy_lasers_steer_with_the_ship),
        cmocka_unit_test(every_alien_is_worth_a_hundred_and_explodes_with_a_sound),
        cmocka_unit_test(a_collision_kills_the_alien_for_nothing_and_freezes_play_for_ninety_ticks),
        cmocka_unit_test(the_third_hit_ends_the_game_once_the_explosion_is_over),
        cmocka_unit_test(a_life_is_given_each_ten_thousand_points_up_to_six),
        cmocka_unit_test(lives_are_icons_on_the_left_and_the_score_is_on_the_right),
        cmocka_unit_test(the_ending_says_what_took_the_last_ship),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
