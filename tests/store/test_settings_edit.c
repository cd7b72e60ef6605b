#include "store/examples.h"
#include "support/check.h"
#include "support/sandbox.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static struct sandbox home;
static struct path_text path;
static struct problems problems;

static void start_with(struct sample sample)
{
    home = sandbox_create();
    path = sandbox_path(&home, "config.ini");
    problems = (struct problems){.count = 0};
    sample_write(&sample, path.text);
}

static void assert_file(struct sample expected)
{
    const struct sample got = sample_read(path.text);
    assert_string_equal(got.data, expected.data);
    assert_true(samples_equal(got, expected));
    assert_false(sandbox_has(&home, "config.ini.partial"));
}

static bool save_mono(const char *where)
{
    return settings_save_value(where, SETTING_COLOR, CHOICE_COLOR_MONO, &problems);
}

TEST(only_the_one_value_changes_in_every_encoding)
{
    static const char *const cases[][2] = {
        {"", "[display]\ncolor = mono\n"},
        {"; é\n[Display]\n\tCOLOUR :  \"8\"   # why\nwhat?\n",
         "; é\n[Display]\n\tCOLOUR :  mono   # why\nwhat?\n"},
        {"[display]\ncolor=8\ncolor=pink", "[display]\ncolor=8\ncolor=mono"},
        {"[display]\ncolor = ; none yet\n", "[display]\ncolor = mono ; none yet\n"},
        {"[display]\r\nfps=9\r\n\r\n# next\r\n[x]\r\n",
         "[display]\r\nfps=9\r\ncolor = mono\r\n\r\n# next\r\n[x]\r\n"},
        {"[display]\r# color = 8\r", "[display]\rcolor = mono\r# color = 8\r"},
        {"[display]", "[display]\ncolor = mono\n"},
        {"[other]\r\ncolor = 8", "[other]\r\ncolor = 8\r\n\r\n[display]\r\ncolor = mono\r\n"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct sample before = sample_of(cases[i][0]), after = sample_of(cases[i][1]);
        const struct sample marked = sample_of("\xef\xbb\xbf@");
        const struct sample forms[][2] = {
            {before, after},
            {sample_replace(marked, "@", before.data), sample_replace(marked, "@", after.data)},
            {sample_to_utf16(before, false), sample_to_utf16(after, false)},
            {sample_to_utf16(before, true), sample_to_utf16(after, true)}};
        for (size_t form = 0; form < COUNT_OF(forms); form++) {
            start_with(forms[form][0]);
            assert_true(save_mono(path.text));
            assert_file(forms[form][1]);
        }
    }
}

TEST(broken_utf16_is_reported_and_left)
{
    struct sample cut = sample_to_utf16(sample_of("[display]\n"), false);
    cut.size--;
    start_with(cut);
    assert_false(save_mono(path.text));
    assert_contains(problems.list[0].text, "UTF-16");
    assert_file(cut);
}

TEST(a_link_and_permissions_are_kept)
{
    struct stat status;
    start_with(sample_of("# mine\n"));
    const struct path_text link = sandbox_path(&home, "link.ini");
    assert_int_equal(symlink("config.ini", link.text), 0);
    assert_int_equal(chmod(path.text, 0640), 0);
    assert_true(save_mono(link.text));
    assert_file(sample_of("# mine\n\n[display]\ncolor = mono\n"));
    assert_true(lstat(link.text, &status) == 0 && S_ISLNK(status.st_mode));
    assert_true(stat(path.text, &status) == 0 && (status.st_mode & 0777) == 0640);

    assert_int_equal(unlink(path.text), 0);
    assert_true(save_mono(link.text));
    assert_file(sample_of("[display]\ncolor = mono\n"));
}

TEST(missing_folders_are_made)
{
    struct settings settings;
    start_with(sample_of(""));
    path = sandbox_path(&home, SANDBOX_CONFIG);
    assert_int_equal(settings_load(&settings, path.text, example_modes, &problems), FILE_MISSING);
    assert_true(save_mono(path.text));
    assert_int_equal(settings_load(&settings, path.text, example_modes, &problems), FILE_READ);
    assert_int_equal(settings.values[SETTING_COLOR], CHOICE_COLOR_MONO);
    assert_int_equal(problems.count, 0);
}

TEST(keys_are_saved_and_reset_for_one_mode)
{
    start_with(sample_of("[keys.duel]\nleft = j ; mine\n[keys.trek]\nleft = j\n"));
    struct keymap keymap = keymap_defaults(&duel);
    keymap.controls[DUEL_P2_FIRE].keys[0] = '#';
    assert_true(settings_save_keys(path.text, &duel, &keymap.controls[DUEL_P2_FIRE], &problems));
    assert_file(sample_of("[keys.duel]\nleft = j ; mine\np2.fire = hash\n[keys.trek]\nleft = j\n"));
    assert_true(settings_reset_keys(path.text, &duel, &keymap, &problems));
    assert_file(sample_of("[keys.duel]\nleft = left a ; mine\np2.fire = q\n[keys.trek]\nleft = j\n"));
    assert_int_equal(keymap.controls[DUEL_P2_FIRE].keys[0], 'q');
}

TEST(every_ascii_key_reads_back_in_any_position)
{
    struct settings settings;
    struct problems none = {.count = 0};
    for (keycode key = ' '; key <= K_BACKSPACE; key++) {
        settings_defaults(&settings, example_modes);
        if ((key >= 'A' && key <= 'Z') || keymap_owner(&settings.keymaps[DUEL], key))
            continue;
        settings.keymaps[DUEL].controls[DUEL_FIRE].keys[1] = key;
        settings.keymaps[TREK].controls[DUEL_FIRE].keys[0] = key;
        struct sample printed = sample_of_settings(&settings);
        settings_parse(&settings, sample_bytes(&printed), "c.ini", example_modes, &none);
        assert_int_equal(settings.keymaps[DUEL].controls[DUEL_FIRE].keys[1], key);
        assert_int_equal(settings.keymaps[TREK].controls[DUEL_FIRE].keys[0], key);
    }
    assert_int_equal(none.count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_one_value_changes_in_every_encoding),
        cmocka_unit_test(broken_utf16_is_reported_and_left),
        cmocka_unit_test(a_link_and_permissions_are_kept),
        cmocka_unit_test(missing_folders_are_made),
        cmocka_unit_test(keys_are_saved_and_reset_for_one_mode),
        cmocka_unit_test(every_ascii_key_reads_back_in_any_position),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
