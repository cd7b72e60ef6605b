/* Files as a release wrote them, for the real games. fixtures/N/ is format version N, and never changes. */
#include "modes/registry.h"
#include "store/save.h"
#include "store/scores.h"
#include "store/settings_file.h"
#include "support/check.h"

#include <locale.h>
#include <stdio.h>

#define VERSION_1 "tests/app/fixtures/1"

static struct problems problems;

static size_t index_of(const char *id)
{
    size_t index = 0;
    while (index < all_modes.count && all_modes.list[index] != mode_find(id))
        index++;
    assert_true(index < all_modes.count);
    return index;
}

TEST(every_setting_and_key_of_version_1_is_still_known)
{
    static struct settings settings;
    assert_int_equal(settings_load(&settings, VERSION_1 "/config.ini", all_modes, &problems), FILE_READ);
    assert_int_equal(problems.count, 0);
    assert_int_equal(settings.values[SETTING_MUSIC_VOLUME], 30);
    assert_int_equal(keymap_control(&settings.keymaps[index_of("reef")], 1, ACTION_FIRE)->keys[0], 'e');
}

static const struct keymap *keys_after(const char *mode, const char *lines)
{
    static struct settings settings;
    char text[128];
    const int size = snprintf(text, sizeof text, "[keys.%s]\n%s\n", mode, lines);
    problems = (struct problems){.count = 0};
    settings_parse(&settings, (struct bytes){text, (size_t)size}, "c.ini", all_modes, &problems);
    return &settings.keymaps[index_of(mode)];
}

TEST(stop_keys_that_version_1_lacked_yield_to_a_stored_binding)
{
    const struct keymap *keys = keys_after("reef", "p2.fire = e");
    assert_int_equal(problems.count, 0);
    assert_int_equal(keymap_owner(keys, 'e')->action, ACTION_FIRE);
    assert_int_equal(keymap_control(keys, 1, ACTION_STOP)->keys[0], K_NONE);
    assert_int_equal(keymap_control(keys, 0, ACTION_STOP)->keys[0], K_ENTER);

    keys = keys_after("reef", "fire = enter");
    assert_int_equal(problems.count, 0);
    assert_int_equal(keymap_owner(keys, K_ENTER)->action, ACTION_FIRE);
}

TEST(a_bound_key_beats_any_default_and_only_a_needed_control_is_missed)
{
    static const struct {
        const char *mode, *lines, *problem;
        keycode key;
    } cases[] = {{"classic", "fire = s", "", 's'},
                 {"invaders", "fire = s", "", 's'},
                 {"wasteland", "fire = s", "", 's'},
                 {"mothership", "fire = a", "", 'a'},
                 {"classic", "fire = p", "", 'p'},
                 {"classic", "fire = a", "", 'a'},
                 {"classic", "fire = a left", "c.ini:2: left has no key now: add a line for it", K_LEFT},
                 {"reef", "stop = b\nfire = b", "c.ini:3: fire: b is already used for stop", K_SPACE}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct keymap *keys = keys_after(cases[i].mode, cases[i].lines);
        assert_string_equal(problems.list[0].text, cases[i].problem);
        assert_int_equal(problems.count, cases[i].problem[0] != '\0');
        assert_int_equal(keymap_owner(keys, cases[i].key)->action, ACTION_FIRE);
    }
    assert_int_equal(keymap_control(keys_after("classic", "fire = left"), 0, ACTION_LEFT)->keys[0], 'a');
}

TEST(every_score_of_version_1_is_still_in_its_table)
{
    static const struct {
        const char *mode, *name;
        enum difficulty difficulty;
        int32_t players, score;
    } expected[] = {
        {"classic", "ann", DIFFICULTY_NORMAL, 1, 1000},
        {"mothership", "Zoë ;#", DIFFICULTY_SURVIVAL, 1, 1010},
        {"invaders", "山田", DIFFICULTY_EASY, 1, 1020},
        {"wasteland", "b=c", DIFFICULTY_HARD, 1, 1030},
        {"reef", "Ivo", DIFFICULTY_NORMAL, 2, 1040},
    };
    static struct scores scores;
    assert_non_null(setlocale(LC_CTYPE, "C.UTF-8"));
    scores_init(&scores, VERSION_1 "/scores.ini", all_modes);
    assert_int_equal(scores_load(&scores, &problems), FILE_READ);
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        const struct table_id id = {index_of(expected[i].mode), expected[i].difficulty, expected[i].players,
                                    0, 1};
        const struct score_table *table = scores_table(&scores, id);
        assert_int_equal(table->count, 1);
        assert_string_equal(table->entries[0].name.text, expected[i].name);
        assert_int_equal(table->entries[0].score, expected[i].score);
    }
}

TEST(a_save_of_version_1_still_opens)
{
    const struct checkpoint expected = {3, 500, 9000, {100, 0}};
    struct save save;
    assert_int_equal(save_load(&save, VERSION_1, mode_find("wasteland"), &problems), FILE_READ);
    assert_memory_equal(&save.checkpoint, &expected, sizeof expected);
    assert_true(save.difficulty == DIFFICULTY_HARD && save.run == 14);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_setting_and_key_of_version_1_is_still_known),
        cmocka_unit_test(stop_keys_that_version_1_lacked_yield_to_a_stored_binding),
        cmocka_unit_test(a_bound_key_beats_any_default_and_only_a_needed_control_is_missed),
        cmocka_unit_test(every_score_of_version_1_is_still_in_its_table),
        cmocka_unit_test(a_save_of_version_1_still_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
