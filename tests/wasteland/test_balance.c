#include "modes/wasteland/views.h"
#include "support/balance.h"
#include "support/check.h"

TEST(every_kind_of_player_wins_as_often_as_it_should)
{
    balance_assert(&wasteland_mode, "novice hands skilled blind");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_player_wins_as_often_as_it_should),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
