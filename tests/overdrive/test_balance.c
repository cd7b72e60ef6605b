/* The rows of `make balance` that are quick to measure. */
#include "modes/overdrive/views.h"
#include "support/balance.h"
#include "support/check.h"

TEST(the_novice_and_blind_play_fare_as_they_should)
{
    balance_assert(&overdrive_mode, "novice blind");
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_novice_and_blind_play_fare_as_they_should)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
