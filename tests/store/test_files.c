/* Finding files, and files that are not what they should be. */
#include "store/examples.h"
#include "store/paths.h"
#include "support/check.h"
#include "support/sandbox.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static struct paths paths;
static struct settings settings;
static struct scores scores;
static struct problems problems;

static bool find_with(const char *home, const char *config, const char *data)
{
    const char *const variables[][2] = {{"HOME", home}, {"XDG_CONFIG_HOME", config}, {"XDG_DATA_HOME", data}};
    for (size_t i = 0; i < COUNT_OF(variables); i++)
        assert_int_equal(
            variables[i][1] ? setenv(variables[i][0], variables[i][1], 1) : unsetenv(variables[i][0]), 0);
    problems = (struct problems){.count = 0};
    return paths_find(&paths, &problems);
}

TEST(paths_follow_xdg_unless_it_is_relative)
{
    assert_true(find_with(NULL, "/c", "/d"));
    assert_string_equal(paths.config, "/c/megamania/config.ini");
    assert_string_equal(paths.scores, "/d/megamania/scores.ini");
    assert_string_equal(paths.saves, "/d/megamania");
    assert_true(find_with("/h", "relative", ""));
    assert_string_equal(paths.config, "/h/.config/megamania/config.ini");
    assert_string_equal(paths.sounds, "/h/.local/share/megamania/sounds");
}

TEST(an_overlong_home_is_not_cut_into_another_path)
{
    char home[PATH_SIZE];
    snprintf(home, sizeof home, "/%04090d", 0);
    assert_false(find_with(home, "/c", NULL));
    assert_string_equal(problems.list[0].text, "HOME is too long, so scores and saves will not be kept");
    assert_string_equal(paths.scores, "");
}

TEST(without_a_home_all_goes_on_in_memory)
{
    struct save save;
    const struct score_entry entry = example_entry("a", 1, 1, 1);
    assert_false(find_with(NULL, NULL, NULL));
    assert_string_equal(problems.list[0].text, "HOME is not set, so settings will not be kept");
    problems.count = 0;
    scores_init(&scores, paths.scores, example_modes);
    assert_int_equal(settings_load(&settings, paths.config, example_modes, &problems), FILE_MISSING);
    assert_int_equal(scores_load(&scores, &problems), FILE_MISSING);
    assert_int_equal(save_load(&save, paths.saves, &trek, &problems), FILE_MISSING);
    assert_true(save_discard(example_save.run, paths.saves, &trek, &problems));
    assert_int_equal(problems.count, 0);
    assert_false(settings_save_value(paths.config, SETTING_FPS, 1, &problems));
    assert_false(save_write(&example_save, paths.saves, &trek, &problems));
    assert_false(scores_record(&scores, duel_table, &entry, &problems));
    assert_int_equal(problems.count, 3);
    assert_int_equal(scores_table(&scores, duel_table)->count, 1);
}

static void assert_refused(const char *path, const char *cause)
{
    problems = (struct problems){.count = 0};
    assert_int_equal(settings_load(&settings, path, example_modes, &problems), FILE_REFUSED);
    assert_contains(problems.list[0].text, path);
    assert_contains(problems.list[0].text, cause);
    assert_int_equal(settings.values[SETTING_FPS], 60);
}

TEST(folders_pipes_and_devices_do_not_hang_and_are_not_replaced)
{
    struct stat status;
    const struct sandbox home = sandbox_create();
    const struct path_text fifo = sandbox_path(&home, "fifo");
    assert_int_equal(mkfifo(fifo.text, 0600), 0);
    assert_refused(home.home, "it is a folder");
    assert_refused("/dev/zero", "larger than 1 MiB");
    assert_refused(fifo.text, "did not end");
    assert_false(settings_save_value(fifo.text, SETTING_FPS, 1, &problems));
    assert_contains(problems.list[1].text, "not an ordinary file");
    assert_true(stat(fifo.text, &status) == 0 && S_ISFIFO(status.st_mode));
}

TEST(settings_can_come_through_a_pipe)
{
    static const char text[] = "[display]\nfps = 9\n";
    int ends[2];
    char path[32];
    assert_int_equal(pipe(ends), 0);
    assert_int_equal(write(ends[1], text, strlen(text)), strlen(text));
    close(ends[1]);
    snprintf(path, sizeof path, "/dev/fd/%d", ends[0]);
    assert_int_equal(settings_load(&settings, path, example_modes, &problems), FILE_READ);
    assert_int_equal(settings.values[SETTING_FPS], 9);
    close(ends[0]);
}

TEST(the_limit_is_one_mebibyte)
{
    struct stat status;
    const struct score_entry entry = example_entry("a", 1, 1, 1);
    const struct sandbox home = sandbox_create();
    const struct path_text path = sandbox_path(&home, "trek.ini");
    sandbox_write(&home, "trek.ini", "[display]\nfps = 9\n#");
    assert_int_equal(truncate(path.text, MAX_FILE_SIZE), 0);
    problems = (struct problems){.count = 0};
    assert_int_equal(settings_load(&settings, path.text, example_modes, &problems), FILE_READ);
    assert_int_equal(settings.values[SETTING_FPS], 9);
    assert_false(settings_save_value(path.text, SETTING_FPS, 10, &problems));
    assert_contains(problems.list[0].text, "would be larger than 1 MiB");

    assert_int_equal(truncate(path.text, MAX_FILE_SIZE + 1), 0);
    assert_refused(path.text, "larger than 1 MiB");
    scores_init(&scores, path.text, example_modes);
    assert_false(scores_record(&scores, duel_table, &entry, &problems));
    assert_false(save_write(&example_save, home.home, &trek, &problems));
    assert_contains(problems.list[1].text, "larger than 1 MiB");
    assert_contains(problems.list[2].text, "larger than 1 MiB");
    assert_true(stat(path.text, &status) == 0 && status.st_size == MAX_FILE_SIZE + 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_follow_xdg_unless_it_is_relative),
        cmocka_unit_test(an_overlong_home_is_not_cut_into_another_path),
        cmocka_unit_test(without_a_home_all_goes_on_in_memory),
        cmocka_unit_test(folders_pipes_and_devices_do_not_hang_and_are_not_replaced),
        cmocka_unit_test(settings_can_come_through_a_pipe),
        cmocka_unit_test(the_limit_is_one_mebibyte),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
