#include "modes/reef/views.h"
#include "support/check.h"
#include "support/medal_run.h"

TEST(every_medal_can_be_won)
{
    assert_every_medal(&reef_mode, medal_runs(&reef_mode, (struct setup){.difficulty = DIFFICULTY_NORMAL},
                                              reef_autopilot, 20));
}

TEST(none_is_won_by_idling)
{
    assert_no_medal_for_idling(&reef_mode);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_medal_can_be_won),
        cmocka_unit_test(none_is_won_by_idling),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
