/* The replays of a sealed version meet all of its content, so that a change to any of it fails
 * tests/replays/. */
#include "modes/overdrive/views.h"
#include "support/check.h"
#include "support/corpus.h"
#include "support/overdrive_content.h"

TEST(every_wave_boss_pattern_upgrade_level_twist_ship_and_heat_of_each_sealed_version_is_met)
{
    for (int32_t rules = 1; rules <= OVERDRIVE_NEWEST; rules++) {
        if (!corpus_is_sealed(&overdrive_mode, rules))
            continue;
        const struct unmet unmet = unmet_by_folder(corpus_folder(CORPUS, &overdrive_mode, rules).text, rules);
        assert_int_equal(unmet_list(&unmet, rules, stderr), 0);
    }
}

TEST(all_of_the_first_version_is_asked_for)
{
    enum { WAVES = 44 + 8, BOSSES = 4, PATTERNS = PATTERN_CINDERS + 1, TWISTS = 11, LAPS = 1 };
    const struct overdrive_tuning *first = overdrive_tunings[0];
    const struct unmet all = unmet_content(1);
    int32_t levels = 0;
    for (enum upgrade upgrade = 0; upgrade < first->upgrade_count; upgrade++)
        levels += first->upgrades[upgrade].levels;
    assert_int_equal(unmet_list(&all, 1, NULL),
                     WAVES + BOSSES + PATTERNS + TWISTS + levels + DIFFICULTY_COUNT + LAPS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            every_wave_boss_pattern_upgrade_level_twist_ship_and_heat_of_each_sealed_version_is_met),
        cmocka_unit_test(all_of_the_first_version_is_asked_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
