#include "modes/invaders/views.h"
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_medal_can_be_won),
        cmocka_unit_test(none_is_won_by_idling),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
