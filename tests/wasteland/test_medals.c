#include "modes/wasteland/views.h"
#include "support/check.h"
#include "support/games.h"
#include "support/medal_run.h"

/* The autopilot, but that it plays with the first charger, and takes a rifleman's crate before it shoots. */
static struct command storm(const void *memory, int32_t player)
{
    const struct wasteland *seen = memory;
    EACH_CONST_SOLDIER (soldier, seen) {
        const fixed gap = soldier->post - seen->hero.body.at.x;
        if (soldier->role != ROLE_RIFLEMAN || gap > 11 * TILE || gap < -2 * TILE)
            continue;
        return HOLD_BOTH(ACTION_RIGHT, ACTION_UP);
    }
    struct command command = wasteland_autopilot(memory, player);
    command.held[ACTION_FIRE] &= seen->game.tick > SECONDS(20);
    return command;
}

TEST(every_medal_can_be_won)
{
    const struct setup normal = {.difficulty = DIFFICULTY_NORMAL};
    assert_every_medal(&wasteland_mode, medal_runs(&wasteland_mode, normal, wasteland_autopilot, 20) |
                                            medal_runs(&wasteland_mode, normal, storm, 3));
}

TEST(none_is_won_by_idling)
{
    assert_no_medal_for_idling(&wasteland_mode);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_medal_can_be_won),
        cmocka_unit_test(none_is_won_by_idling),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
