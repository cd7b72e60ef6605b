/* The parts of a joiner's timing, by themselves: events that come again, and commands that come late. */
#include "lobby/command_queue.h"
#include "lobby/once.h"
#include "support/check.h"
#include "support/games.h"

enum { KILL, HIT, LOW_NOTE, HIGH_NOTE };

static const struct event_kind kinds[] = {[KILL] = {.name = "kill"},
                                          [HIT] = {.name = "hit"},
                                          [LOW_NOTE] = {.name = "note"},
                                          [HIGH_NOTE] = {.name = "note"}};
static struct once once;
static struct fresh_events fresh;

static void tell(uint32_t tick, bool confirmed, int32_t kind, int32_t x)
{
    once.kinds = kinds;
    once_tell(&once, tick, confirmed, &(struct events){{{kind, VEC(x, 0), 100}}, 1});
}

static size_t sift(uint32_t confirmed)
{
    once_sift(&once, confirmed, &fresh);
    return fresh.effects.count;
}

TEST(an_event_is_shown_when_first_foreseen_and_its_points_when_confirmed)
{
    tell(20, false, KILL, 500);
    assert_int_equal(sift(10), 1);
    assert_int_equal(fresh.effects.list[0].points, 0);
    assert_int_equal(sift(11), 0);
    tell(23, false, KILL, 540);
    assert_int_equal(sift(12) + fresh.points.count, 0);
    tell(17, true, KILL, 460);
    assert_int_equal(sift(18), 0);
    assert_true(fresh.points.count == 1 && fresh.points.list[0].points == 100);
    tell(19, true, KILL, 460);
    assert_int_equal(sift(20), 1);
    assert_int_equal(fresh.effects.list[0].points, 100);
}

TEST(a_new_event_does_not_pass_for_the_one_beside_it)
{
    tell(120, false, KILL, 500);
    sift(110);
    tell(110, true, KILL, 400);
    tell(120, false, KILL, 500);
    assert_int_equal(sift(111), 1);
    assert_int_equal(fresh.effects.list[0].at.x, FIXED(400));
}

TEST(a_hit_that_is_confirmed_as_a_kill_does_not_hide_the_next_hit)
{
    tell(320, false, HIT, 500);
    sift(310);
    tell(320, true, KILL, 500);
    assert_int_equal(sift(321), 1);
    tell(332, false, HIT, 600);
    assert_int_equal(sift(322), 1);
}

TEST(a_sound_that_comes_back_on_another_note_is_the_same_sound)
{
    tell(220, false, LOW_NOTE, 500);
    sift(210);
    tell(220, false, HIGH_NOTE, 500);
    assert_int_equal(sift(211), 0);
}

TEST(a_command_waits_for_its_tick_and_a_late_press_is_not_lost)
{
    struct command_queue queue = {.count = 0};
    struct command taken;
    command_queue_add(&queue, (struct timed_command){5, HOLD(ACTION_FIRE)});
    command_queue_add(&queue, (struct timed_command){6, IDLE});
    for (int32_t tick = 7; tick < 12; tick++)
        command_queue_add(&queue, (struct timed_command){tick, {.aiming = true, .aim = VEC(tick, 0)}});
    assert_false(command_queue_take(&queue, 4, &taken));
    assert_true(command_queue_take(&queue, 9, &taken) && taken.held[ACTION_FIRE]);
    assert_true(command_queue_take(&queue, 10, &taken) && taken.aim.x == FIXED(10));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_event_is_shown_when_first_foreseen_and_its_points_when_confirmed),
        cmocka_unit_test(a_new_event_does_not_pass_for_the_one_beside_it),
        cmocka_unit_test(a_hit_that_is_confirmed_as_a_kill_does_not_hide_the_next_hit),
        cmocka_unit_test(a_sound_that_comes_back_on_another_note_is_the_same_sound),
        cmocka_unit_test(a_command_waits_for_its_tick_and_a_late_press_is_not_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
