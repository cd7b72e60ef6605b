#include "support/check.h"
#include "util/name.h"

#include <locale.h>
#include <string.h>

static void use_utf8(void)
{
    assert_true(setlocale(LC_CTYPE, "C.UTF-8") || setlocale(LC_CTYPE, "en_US.UTF-8"));
}

static int32_t append_until_full(struct name *name, uint32_t character)
{
    int32_t count = 0;
    while (name_append(name, character))
        count++;
    return count;
}

TEST(a_name_is_twelve_columns_in_any_script)
{
    use_utf8();
    assert_int_equal(append_until_full(&(struct name){""}, 'a'), 12);
    assert_int_equal(append_until_full(&(struct name){""}, 0x416), 12);
    struct name name = {"a"};
    assert_int_equal(append_until_full(&name, 0x5c71), 5);
    assert_int_equal(name_width(&name), 11);
    assert_true(name_append(&name, 'e'));
    assert_true(append_until_full(&name, 0x301) > 0);
    assert_int_equal(name_width(&name), 12);
    assert_true(strlen(name.text) < NAME_SIZE);
}

TEST(what_would_not_show_is_refused)
{
    static const uint32_t refused[] = {0, '\033', '\t', 0x7f, 0x9b, 0x202e, 0xd800, 0x110000, ' ', 0x301};
    struct name name = {""};
    use_utf8();
    for (size_t i = 0; i < sizeof refused / sizeof refused[0]; i++)
        assert_false(name_append(&name, refused[i]));
    assert_string_equal(name.text, "");
    name = name_from_text("\033[2J\tand\xffthe rest");
    assert_string_equal(name.text, "?[2J?and?the");
}

TEST(deleting_takes_a_whole_character)
{
    struct name name = {"a山"};
    assert_true(name_delete(&name));
    assert_string_equal(name.text, "a");
    assert_true(name_delete(&name));
    assert_false(name_delete(&name));
}

TEST(without_a_utf8_locale_names_stay_whole)
{
    static const char marked[] = "e\xcc\x81tude-e\xcc\x81tude\xcc\x81!";
    setlocale(LC_CTYPE, "C");
    const struct name name = name_from_text(marked);
    assert_string_equal(name.text, marked);
    assert_int_equal(append_until_full(&(struct name){""}, 0x416), 12);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_is_twelve_columns_in_any_script),
        cmocka_unit_test(what_would_not_show_is_refused),
        cmocka_unit_test(deleting_takes_a_whole_character),
        cmocka_unit_test(without_a_utf8_locale_names_stay_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
