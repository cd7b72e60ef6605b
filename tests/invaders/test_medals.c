#include "modes/invaders/views.h"
#include "play/medals.h"
#include "support/check.h"
#include "support/medal_run.h"

static medal_set won_on(enum difficulty difficulty, int32_t games)
{
    return medal_runs(&invaders_mode, (struct setup){.difficulty = difficulty}, invaders_autopilot, games);
}

TEST(every_medal_can_be_won)
{
    assert_every_medal(&invaders_mode, won_on(DIFFICULTY_NORMAL, 60) | won_on(DIFFICULTY_HARD, 10));
}

TEST(none_is_won_by_idling)
{
    assert_no_medal_for_idling(&invaders_mode);
}

TEST(a_win_that_is_shown_with_a_medals_time_earns_it)
{
    static struct run run;
    const struct tally tally = {{0}};
    run_start(&run, &invaders_mode, (struct setup){.difficulty = DIFFICULTY_NORMAL});
    run.state.game.phase = PHASE_WON;
    run.state.game.tick = (uint32_t)SECONDS(invaders_medals.list[0].target + 1) - 1;
    assert_int_equal(medals_judge(0, &run, &tally, false), 1);
    run.state.game.tick++;
    assert_int_equal(medals_judge(0, &run, &tally, false), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_medal_can_be_won),
        cmocka_unit_test(none_is_won_by_idling),
        cmocka_unit_test(a_win_that_is_shown_with_a_medals_time_earns_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
