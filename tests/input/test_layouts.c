/* The keys that people try, on the layouts that they have, from the bytes that their terminals send. */
#include "base/text.h"
#include "input/binding.h"
#include "input/layout.h"
#include "input/parser.h"
#include "modes/registry.h"
#include "store/settings_file.h"
#include "support/check.h"
#include "support/playing.h"

#include <string.h>

static struct settings settings;

static void keep_key(void *context, const struct input_event *event)
{
    *(struct key_event *)context = event->key;
}

static struct key_event key_of(const char *bytes)
{
    struct key_event key = {.key = K_NONE};
    struct parser parser;
    parser_init(&parser, ESCAPE_WAIT_LOCAL, keep_key, &key);
    parser_feed(&parser, bytes, strlen(bytes), 0);
    return key;
}

static void load(const char *text)
{
    const struct sandbox sandbox = sandbox_create();
    const struct path_text path = sandbox_path(&sandbox, "config.ini");
    struct problems problems = {.count = 0};
    sandbox_write(&sandbox, "config.ini", text);
    assert_int_equal(settings_load(&settings, path.text, all_modes, &problems), FILE_READ);
    assert_int_equal(problems.count, 0);
}

static enum action action_in(size_t mode, const char *bytes)
{
    const struct key_event key = key_of(bytes);
    return binding_find(&settings.keymaps[mode], all_modes.list[mode]->controls.steering, 1, &key).action;
}

TEST(vi_keys_and_the_keypad_do_what_arrows_do_in_every_game_and_in_menus)
{
    /* The arrow; vi's key, small, capital and on a Russian layout; the keypad in its four spellings. */
    static const char *const alike[][8] = {
        {"\033[D", "h", "H", "р", "4", "\033Ot", "\033[57403;129u", "\033[57417u"},
        {"\033[C", "l", "L", "д", "6", "\033Ov", "\033[57405;129u", "\033[57418u"},
        {"\033[A", "k", "K", "л", "8", "\033Ox", "\033[57407;129u", "\033[57419u"},
        {"\033[B", "j", "J", "о", "2", "\033Or", "\033[57401;129u", "\033[57420u"}};
    load("");
    for (size_t way = 0; way < COUNT_OF(alike); way++) {
        for (size_t i = 0; i < COUNT_OF(alike[0]); i++) {
            const struct key_event key = key_of(alike[way][i]);
            assert_int_equal(layout_menu_key(&key), K_LEFT + way);
            for (size_t mode = 0; mode < all_modes.count; mode++)
                assert_int_equal(action_in(mode, alike[way][i]), action_in(mode, alike[way][0]));
        }
    }
    assert_int_equal(action_in(0, "h"), ACTION_LEFT);
}

TEST(a_stored_binding_silently_beats_a_new_default)
{
    load("[keys.classic]\nleft = j\nright = l\nfire = k\n[keys.reef]\nskill1 = e\nfire = enter\n");
    assert_int_equal(action_in(0, "j"), ACTION_LEFT);
    assert_int_equal(action_in(0, "l"), ACTION_RIGHT);
    assert_int_equal(action_in(0, "k"), ACTION_FIRE);
    assert_int_equal(action_in(all_modes.count - 1, "e"), ACTION_SKILL1);
    assert_int_equal(action_in(all_modes.count - 1, "\r"), ACTION_FIRE);
}

TEST(the_letter_that_a_hint_names_works_wherever_it_is)
{
    load("");
    assert_int_equal(action_in(0, "\033[112::114;;112u"), ACTION_PAUSE); /* Dvorak */
    assert_int_equal(action_in(0, "\033[97::113;;97u"), ACTION_LEFT);    /* AZERTY */
    assert_int_equal(key_of("\033[119::112;1;119u").key, 'w');           /* Konsole */
}

TEST(other_scripts_go_by_their_place)
{
    static const char *const downs[] = {"ы", "Ы", "і", "σ", "Σ", "\u05d3", "\033[1099u", "\033[1587::115u"};
    load("");
    for (size_t i = 0; i < COUNT_OF(downs); i++) {
        const struct key_event key = key_of(downs[i]);
        assert_int_equal(layout_menu_key(&key), K_DOWN);
        assert_int_equal(action_in(0, downs[i]), ACTION_STOP);
    }
}

TEST(case_does_not_matter_in_the_file_or_on_the_keyboard)
{
    static const char *const letters[][2] = {{"é", "É"}, {"ł", "Ł"}, {"ş", "Ş"}, {"ґ", "Ґ"},
                                             {"ά", "Ά"}, {"ա", "Ա"}, {"ạ", "Ạ"}};
    for (size_t i = 0; i < 2 * COUNT_OF(letters); i++) {
        char text[64];
        snprintf(text, sizeof text, "[keys.classic]\npause = %s\n", letters[i / 2][i % 2]);
        load(text);
        assert_int_equal(action_in(0, letters[i / 2][0]), ACTION_PAUSE);
        assert_int_equal(action_in(0, letters[i / 2][1]), ACTION_PAUSE);
        /* With Caps Lock under the kitty protocol, in the place of a key that has another use. */
        const char *small = letters[i / 2][0];
        snprintf(text, sizeof text, "\033[%u::97;65u", (unsigned)utf8_next(&small));
        assert_int_equal(action_in(0, text), ACTION_PAUSE);
    }
}

static void send_text(struct terminal *terminal, const char *bytes)
{
    terminal_send(terminal, bytes, strlen(bytes));
}

TEST(in_the_real_binary_menus_and_ctrl_c_follow)
{
    struct terminal *terminal =
        terminal_open((struct terminal_options){.command = WORDS(PROGRAM), .kitty = true});
    TERMINAL_AWAIT(terminal, menu_has_selected(terminal, all_modes.list[0]->title));
    static const char *const steps[][2] = {{"k", "Exit"},     {"8", "Settings"}, {"ц", "Scores"},
                                           {"ы", "Settings"}, {"j", "Exit"},     {"2", "Classic"}};
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        send_text(terminal, steps[i][0]);
        TERMINAL_AWAIT(terminal, menu_has_selected(terminal, steps[i][1]));
    }
    send_text(terminal, "\033[1089;5u");
    assert_int_equal(terminal_await_exit(terminal), 0);
    terminal_close(terminal);
}

TEST(l_steers_while_ctrl_fires)
{
    struct terminal *terminal = playing_open((struct terminal_options){.kitty = true});
    terminal_press(terminal, K_LEFT_CTRL);
    terminal_press(terminal, 'l');
    PLAYING_AWAIT(terminal, 'l', ship_is_between(terminal, 70, 100));
    terminal_close(terminal);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(vi_keys_and_the_keypad_do_what_arrows_do_in_every_game_and_in_menus),
        cmocka_unit_test(a_stored_binding_silently_beats_a_new_default),
        cmocka_unit_test(the_letter_that_a_hint_names_works_wherever_it_is),
        cmocka_unit_test(other_scripts_go_by_their_place),
        cmocka_unit_test(case_does_not_matter_in_the_file_or_on_the_keyboard),
        cmocka_unit_test(in_the_real_binary_menus_and_ctrl_c_follow),
        cmocka_unit_test(l_steers_while_ctrl_fires),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
