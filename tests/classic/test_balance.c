#include "modes/classic/views.h"
#include "support/balance.h"
#include "support/check.h"

TEST(it_meets_its_targets_for_every_kind_of_player)
{
    balance_assert(&classic_mode, "novice hands skilled blind");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_meets_its_targets_for_every_kind_of_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
