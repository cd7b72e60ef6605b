#include "store/bindings.h"
#include "store/examples.h"
#include "support/check.h"

#include <string.h>

static struct settings settings;
static struct problems problems;

static void parse(struct sample sample)
{
    problems = (struct problems){.count = 0};
    settings_parse(&settings, sample_bytes(&sample), "c.ini", example_modes, &problems);
}

static void assert_keys(size_t control, const char *expected)
{
    const struct keys_text keys = bindings_format(settings.keymaps[DUEL].controls[control].keys);
    assert_string_equal(keys.text, expected);
}

TEST(the_fixture_sets_everything)
{
    static const int32_t expected[SETTING_COUNT] = {SWITCH_OFF,
                                                    0,
                                                    35,
                                                    0,
                                                    100,
                                                    CHOICE_COLOR_16,
                                                    CHOICE_GLYPHS_ASCII,
                                                    CHOICE_BACKGROUND_BLACK,
                                                    30,
                                                    256,
                                                    1,
                                                    CHOICE_MOVEMENT_STEP,
                                                    0,
                                                    SWITCH_ON,
                                                    [SETTING_SPEED] = 100,
                                                    [SETTING_RIVAL] = 1};
    parse(sample_read(FIXTURE("config-1.ini")));
    assert_int_equal(problems.count, 0);
    assert_memory_equal(settings.values, expected, sizeof expected);
    assert_keys(DUEL_FIRE, "z comma");
    assert_keys(DUEL_P2_FIRE, "é");
    assert_int_equal(settings.keymaps[TREK].controls[DUEL_FIRE].keys[0], K_SPACE);
}

TEST(an_empty_file_gives_the_defaults)
{
    static const int32_t expected[SETTING_COUNT] = {
        [SETTING_MUSIC] = 1,           [SETTING_MUSIC_VOLUME] = 60, [SETTING_EFFECTS] = 1,
        [SETTING_EFFECTS_VOLUME] = 80, [SETTING_FPS] = 60,          [SETTING_MOUSE] = 1,
        [SETTING_SPEED] = 100,         [SETTING_RIVAL] = 1};
    parse(sample_of(""));
    assert_int_equal(problems.count, 0);
    assert_memory_equal(settings.values, expected, sizeof expected);
    for (enum setting_id id = 0; id < SETTING_COUNT; id++)
        assert_in_range(strlen(setting_describe(id)->help), 1, 60);
}

static void assert_prints(struct sample variant, const struct sample *expected)
{
    parse(variant);
    assert_string_equal(problems.list[0].text, "");
    const struct sample printed = sample_of_settings(&settings);
    assert_string_equal(printed.data, expected->data);
}

TEST(each_way_of_saving_prints_the_same)
{
    static const char *const ways[][2] = {{"# Every", "\xef\xbb\xbf# Every"},
                                          {"\n", "\r\n"},
                                          {"\n", "\r"},
                                          {"\n", "\n    "},
                                          {"\n", "\n\t"},
                                          {"\n", "  \n\n"},
                                          {" = ", "="},
                                          {" ", "\xc2\xa0"},
                                          {" = ", ": "},
                                          {" = ", "\t=\t"},
                                          {"\n", " ; a = [b]\n"},
                                          {"\n", "\t# caf\xe9\n"},
                                          {"]\n", "];note\n"},
                                          {"[", "[ "},
                                          {"]", " ]"},
                                          {"= off", "= No"},
                                          {"= off", "= false"},
                                          {"= off", "= 0"},
                                          {"= on", "= YES"},
                                          {"= on", "= True"},
                                          {"= off", "= \"off\""},
                                          {"= 35", "= '35' ; quiet"},
                                          {"z comma", "\"Z Comma\""},
                                          {"z comma", "z, comma"},
                                          {"z comma", "z ,"},
                                          {"z comma", "'z' ','"},
                                          {"color", "colour"},
                                          {"é\n", "é"},
                                          {"é", "e\u0301"},
                                          {"fps", "fps = 1\nfps"}};
    const struct sample plain = sample_read(FIXTURE("config-1.ini"));
    parse(plain);
    const struct sample expected = sample_of_settings(&settings);
    assert_prints(expected, &expected);
    for (size_t i = 0; i < COUNT_OF(ways); i++)
        assert_prints(sample_replace(plain, ways[i][0], ways[i][1]), &expected);
    assert_prints(sample_to_utf16(sample_replace(plain, "\n", "\r\n"), false), &expected);
    assert_prints(sample_to_utf16(plain, true), &expected);

    struct sample capitals = plain;
    for (char *at = capitals.data; *at != '\0'; at++)
        *at = (char)(*at >= 'a' && *at <= 'z' ? *at - 'a' + 'A' : *at);
    assert_prints(capitals, &expected);

    char long_line[2100];
    snprintf(long_line, sizeof long_line, "fps%1000s= 30 ; %01000d music = on", "", 0);
    assert_prints(sample_replace(plain, "fps = 30", long_line), &expected);
}

TEST(a_text_keeps_its_case_and_signs_and_is_printed_to_read_back)
{
    static const char *const cases[][2] = {{"= Café Cup: 50% = fun ; a note", "Café Cup: 50% = fun"},
                                           {"= \"Club #1 ; Fridays\" # a note", "Club #1 ; Fridays"},
                                           {"= It's \"reef\" night", "It's \"reef\" night"},
                                           {"= '\"Reef\"'", "\"Reef\""},
                                           {"=#1's \"cup\"", "#1's \"cup\""},
                                           {"=", ""}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        parse(sample_replace(sample_of("[arcade]\nmessage @\n"), "@", cases[i][0]));
        assert_string_equal(settings.texts[SETTING_MESSAGE], cases[i][1]);
        parse(sample_of_settings(&settings));
        assert_int_equal(problems.count, 0);
        assert_string_equal(settings.texts[SETTING_MESSAGE], cases[i][1]);
    }
    char line[128];
    snprintf(line, sizeof line, "[arcade]\nmessage = %077d\naddress = \033[2J\n", 0);
    parse(sample_of(line));
    assert_contains(problems.list[0].text, ":2: message is too long: it may have 76 characters");
    assert_contains(problems.list[1].text, ":3: address must be printable text");
    assert_string_equal(settings.texts[SETTING_MESSAGE], "");
}

TEST(a_bad_line_is_named_and_the_rest_applies)
{
    static const char *const cases[][2] = {
        {"color = pink", "c.ini:2: 'pink' is not auto, 24bit, 256, 16, 8 or mono"},
        {"color = \033[2J\xc2\x9b", "c.ini:2: '?[2J?' is not auto, 24bit, 256, 16, 8 or mono"},
        {"fps = 61", "c.ini:2: '61' is not a whole number from 1 to 60"},
        {"max_kbps = 7", "c.ini:2: '7' is not 0 or a whole number from 8 to 1000000"},
        {"shade = 2", "c.ini:2: 'shade' is not color, glyphs, background, fps, max_kbps or reduce_motion"},
        {"music = off", "c.ini:2: music belongs under [sound]"},
        {"fps 30", "c.ini:2: expected name = value"},
        {"[sound\nfps = 30", "c.ini:2: expected [section], alone on its line"},
        {"[sound] music = off", "c.ini:2: expected [section], alone on its line"},
        {"[video]\nfps = 30", "c.ini:2: section 'video' is not sound, display, controls, play, online, "
                              "arcade, keys.duel or keys.trek"},
        {"[keys.trek]\np2.fire = x",
         "c.ini:3: 'p2.fire' is not left, right, fire, autofire, pause, music or effects"},
        {"[keys.duel]\nfire = ;",
         "c.ini:3: no key is given: write none for none, semicolon for ; and hash for #"},
        {"[keys.duel]\nfire = x esc", "c.ini:3: Esc always opens the menu, and cannot be bound"},
        {"[keys.duel]\nfire = 1 2 3 4 5", "c.ini:3: A control can have at most 4 keys"},
        {"[keys.duel]\nfire = x f13",
         "c.ini:3: 'f13' is not a key: write one character, or a name such as space or lctrl"},
        {"[keys.duel]\npause = p\nfire = x p", "c.ini:4: fire: p is already used for pause"}};
    parse(sample_of("[controls]\nmouse = off\n"));
    const struct sample expected = sample_of_settings(&settings);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        parse(sample_replace(sample_of("[display]\n@\n[controls]\nmouse = off\n"), "@", cases[i][0]));
        assert_string_equal(problems.list[0].text, cases[i][1]);
        assert_int_equal(problems.count, 1);
        assert_true(samples_equal(sample_of_settings(&settings), expected));
    }
}

TEST(an_overlong_value_is_one_bad_line)
{
    char text[1100];
    snprintf(text, sizeof text, "[display]\ncolor = %01000d\nfps = 0\n", 0);
    parse(sample_of(text));
    assert_int_equal(problems.count, 2);
    assert_string_equal(problems.list[0].text, "c.ini:2: this line is too long");
    assert_contains(problems.list[1].text, "c.ini:3: ");
}

TEST(too_many_problems_are_counted)
{
    parse(sample_replace(sample_of("@@@@"), "@", "x\nx\nx\nx\nx\n"));
    assert_int_equal(problems.count, MAX_PROBLEMS);
    assert_string_equal(problems.list[MAX_PROBLEMS - 1].text, "and 5 more problems");
}

TEST(keys_swap_in_either_order)
{
    static const char *const files[] = {"[keys.duel]\nleft = d\nright = a\n",
                                        "[keys.duel]\nright = a\nleft = d\n"};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        parse(sample_of(files[i]));
        assert_int_equal(problems.count, 0);
        assert_keys(DUEL_LEFT, "d");
        assert_keys(DUEL_RIGHT, "a");
    }
}

TEST(undoing_a_clash_leaves_no_other)
{
    parse(sample_of("[keys.duel]\nleft = x\nfire = x\nright = space\np2.fire = none\n"));
    assert_int_equal(problems.count, 2);
    assert_string_equal(problems.list[0].text, "c.ini:3: fire: x is already used for left");
    assert_string_equal(problems.list[1].text, "c.ini:4: fire has no key now: add a line for it");
    assert_keys(DUEL_LEFT, "x");
    assert_keys(DUEL_FIRE, "none");
    assert_keys(DUEL_RIGHT, "space");
    assert_keys(DUEL_P2_FIRE, "none");
}

TEST(rebinding_refuses_a_clash_by_name)
{
    struct problem why;
    parse(sample_of(""));
    struct keymap *keymap = &settings.keymaps[DUEL];
    assert_false(bindings_set(keymap, DUEL_FIRE, (keycode[KEYS_PER_CONTROL]){'x', 'a'}, &why));
    assert_string_equal(why.text, "A is already used for Move left");
    assert_false(bindings_set(keymap, DUEL_FIRE, (keycode[KEYS_PER_CONTROL]){'q'}, &why));
    assert_string_equal(why.text, "Q is already used for Fire (player 2)");
    assert_false(bindings_set(keymap, DUEL_FIRE, (keycode[KEYS_PER_CONTROL]){K_ESC}, &why));
    assert_false(bindings_set(keymap, DUEL_FIRE, (keycode[KEYS_PER_CONTROL]){1}, &why));
    assert_false(bindings_set(keymap, DUEL_FIRE, (keycode[KEYS_PER_CONTROL]){0xa0}, &why));
    assert_keys(DUEL_FIRE, "space");
    assert_true(bindings_set(keymap, DUEL_FIRE, (keycode[KEYS_PER_CONTROL]){';', K_SPACE, ';'}, &why));
    assert_keys(DUEL_FIRE, "semicolon space");
}

TEST(stepping_goes_round_choices_and_stops_at_the_ends_of_numbers)
{
    static const struct {
        enum setting_id id;
        int32_t down, from, up;
    } steps[] = {{SETTING_COLOR, CHOICE_COLOR_MONO, CHOICE_COLOR_AUTO, CHOICE_COLOR_24BIT},
                 {SETTING_MUSIC, 0, 1, 0},
                 {SETTING_MUSIC_VOLUME, 0, 0, 10},
                 {SETTING_MUSIC_VOLUME, 30, 35, 40},
                 {SETTING_FPS, 1, 1, 5},
                 {SETTING_FPS, 55, 60, 60},
                 {SETTING_MAX_KBPS, 0, 0, 8},
                 {SETTING_MAX_KBPS, 0, 8, 16},
                 {SETTING_MAX_KBPS, 128, 256, 512}};
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        assert_int_equal(setting_step(steps[i].id, steps[i].from, -1), steps[i].down);
        assert_int_equal(setting_step(steps[i].id, steps[i].from, 1), steps[i].up);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_fixture_sets_everything),
        cmocka_unit_test(an_empty_file_gives_the_defaults),
        cmocka_unit_test(each_way_of_saving_prints_the_same),
        cmocka_unit_test(a_text_keeps_its_case_and_signs_and_is_printed_to_read_back),
        cmocka_unit_test(a_bad_line_is_named_and_the_rest_applies),
        cmocka_unit_test(an_overlong_value_is_one_bad_line),
        cmocka_unit_test(too_many_problems_are_counted),
        cmocka_unit_test(keys_swap_in_either_order),
        cmocka_unit_test(undoing_a_clash_leaves_no_other),
        cmocka_unit_test(rebinding_refuses_a_clash_by_name),
        cmocka_unit_test(stepping_goes_round_choices_and_stops_at_the_ends_of_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
