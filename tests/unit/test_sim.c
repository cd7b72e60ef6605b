#include "sim/key.h"
#include "sim/motion.h"
#include "sim/pilot.h"
#include "support/check.h"

static const struct box field = {UNITS(500, 500), UNITS(1000, 1000)};

TEST(a_full_pool_refuses_and_ids_are_never_reused)
{
    struct game game = {.last_id = 0};
    struct actor pool[2] = {{0}};
    assert_int_equal(pool_spawn(POOL(pool), &game, (struct actor){.kind = 1})->id, 1);
    assert_int_equal(pool_spawn(POOL(pool), &game, (struct actor){.kind = 1})->id, 2);
    assert_null(pool_spawn(POOL(pool), &game, (struct actor){.kind = 1}));
    actor_remove(&pool[0]);
    assert_int_equal(pool_spawn(POOL(pool), &game, (struct actor){.kind = 1})->id, 3);
}

TEST(grace_blocks_damage_until_it_has_run_out)
{
    struct actor actor = {.id = 1, .hp = 10};
    assert_true(actor_hurt(&actor, 4, 2));
    actor_move(&actor);
    assert_false(actor_hurt(&actor, 4, 2));
    actor_move(&actor);
    assert_true(actor_hurt(&actor, 40, 2));
    assert_int_equal(actor.hp, 0);
}

TEST(a_cooldown_fires_at_once_and_then_each_period)
{
    int32_t left = 0;
    for (int32_t tick = 0; tick < 35; tick++)
        assert_int_equal(cooldown_use(&left, true, 10), tick % 10 == 0);
}

TEST(the_pointer_steers_no_faster_than_keys_and_neither_leaves_the_bounds)
{
    struct actor ship = {.id = 1, .at = UNITS(975, 500), .size = UNITS(20, 20)};
    motion_steer(&ship, &(struct command){.aiming = true, .aim = UNITS(0, 0)}, VEC(10, 0), field);
    assert_true(ship.at.x == FIXED(965) && ship.at.y == FIXED(500));
    for (int32_t tick = 0; tick < 5; tick++)
        motion_steer(&ship, &(struct command){.held[ACTION_RIGHT] = true}, VEC(10, 0), field);
    assert_true(ship.at.x == FIXED(990) && ship.velocity.x == 0);
}

TEST(a_led_shot_meets_its_target_and_a_bounce_turns_back)
{
    struct actor target = {.id = 1, .at = UNITS(800, 100), .velocity = UNITS(0, 4), .size = UNITS(30, 30)};
    struct actor shot = {.id = 2, .at = UNITS(0, 100), .size = UNITS(4, 4)};
    shot.velocity = motion_lead(shot.at, &target, FIXED(12));
    while (!actor_touches(&shot, &target) && shot.age < 200) {
        actor_move(&shot);
        actor_move(&target);
    }
    assert_true(actor_touches(&shot, &target));

    target.at.y = FIXED(990);
    assert_true(motion_bounce(&target, field));
    assert_false(motion_bounce(&target, field));
    assert_int_equal(target.velocity.y, FIXED(-4));
}

TEST(the_pilot_heads_for_its_goal_but_not_under_a_bomb)
{
    const struct pilot_view view = {{UNITS(500, 900), UNITS(40, 40)}, UNITS(10, 0), field, FIXED(5), 40};
    struct pilot pilot;
    pilot_begin(&pilot, view);
    assert_true(pilot_steer(&pilot, VEC(800, 900)).held[ACTION_RIGHT]);
    pilot_avoid(&pilot, (struct box){UNITS(560, 820), UNITS(100, 20)}, VEC(0, 10));
    assert_true(pilot_steer(&pilot, VEC(800, 900)).held[ACTION_LEFT]);
}

TEST(every_key_is_found_again_by_its_name)
{
    for (keycode key = ' '; key <= '~'; key++)
        assert_int_equal(key_from_name(key_name(key).text), key >= 'A' && key <= 'Z' ? key - 'A' + 'a' : key);
    for (keycode key = K_LEFT; key <= K_RIGHT_ALT; key++)
        assert_int_equal(key_from_name(key_name(key).text), key);
    assert_int_equal(key_from_name("SemiColon"), ';');
    assert_int_equal(key_from_name("zz"), K_NONE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_full_pool_refuses_and_ids_are_never_reused),
        cmocka_unit_test(grace_blocks_damage_until_it_has_run_out),
        cmocka_unit_test(a_cooldown_fires_at_once_and_then_each_period),
        cmocka_unit_test(the_pointer_steers_no_faster_than_keys_and_neither_leaves_the_bounds),
        cmocka_unit_test(a_led_shot_meets_its_target_and_a_bounce_turns_back),
        cmocka_unit_test(the_pilot_heads_for_its_goal_but_not_under_a_bomb),
        cmocka_unit_test(every_key_is_found_again_by_its_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
