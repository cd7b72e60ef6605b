/* How colours, dots and moves are spelled. */
#include "support/check.h"
#include "term/filter.h"
#include "term/octants.h"
#include "term/shading.h"

#include <locale.h>
#include <string.h>

TEST(octants_have_the_numbers_that_unicode_gives_them)
{
    assert_int_equal(octant_character(4), 0x1cd00);    /* BLOCK OCTANT-3 */
    assert_int_equal(octant_character(6), 0x1cd01);    /* BLOCK OCTANT-23 */
    assert_int_equal(octant_character(0xfe), 0x1cde5); /* BLOCK OCTANT-2345678 */
}

static void assert_filtered(const char *from_curses, const char *expected)
{
    struct filter filter;
    struct buffer out = {.bytes = NULL};
    filter_init(&filter, 231, 16);
    filter.cursor.columns = 50;
    filter.rows = 20;
    filter_run(&filter, from_curses, strlen(from_curses), &out);
    buffer_add(&out, "", 1);
    assert_string_equal(out.bytes, expected);
    buffer_free(&out);
}

TEST(colours_are_sent_only_when_a_glyph_needs_them)
{
    assert_filtered("\033[38;5;20m\033[48;5;30m⠏\033[38;5;30m\033[48;5;20m⠏", "\033[38;5;20;48;5;30m▀▄");
    assert_filtered("\033[38;5;20m\033[48;5;16m⠏\033[38;5;231m\033[48;5;20m \033[48;5;16m ",
                    "\033[38;5;20;48;5;16m▀\033[48;5;20m \033[48;5;16m ");
    assert_filtered("\033(B\033[m\033[31m\033[44m\033[K\033[5;6H", "\033[44m\033[K\033[5;6H");
}

TEST(a_sample_of_octants_shifts_nothing_whatever_width_the_terminal_gives_it)
{
    assert_filtered("\033[3;11Hab\033[5C\b⠄\033[30G⠄\r⠄",
                    "\033[3;11H\033[38;5;231;48;5;16mab\033[5C\b\U0001cd00\r\033[17C"
                    "\033[30G\U0001cd00\r\033[30C\r\U0001cd00\r\033[C");
}

TEST(a_move_is_relative_where_that_is_shorter_and_the_place_is_certain)
{
    assert_filtered("\033[11;11H\033[11;31H\033[12;30H\033[2;2H", "\033[11;11H\033[20C\n\b\033[2;2H");
    assert_filtered("\033[11;50H-\033[12;2H", "\033[11;50H\033[38;5;231;48;5;16m-\033[12;2H");
    assert_filtered("\033[11;11H山\033[11;31H", "\033[11;11H\033[38;5;231;48;5;16m山\033[11;31H");
}

TEST(the_cursor_is_put_back_without_the_terminals_one_saved_place)
{
    assert_filtered("\033[8;5H\0337\033[2;8r\0338", "\033[8;5H\033[2;8r\033[8;5H");
}

TEST(repeats_are_spelled_out)
{
    assert_filtered("-\033[4b|", "\033[38;5;231;48;5;16m-----|");
}

TEST(only_enemy_fire_has_its_colour_at_any_depth)
{
    for (enum depth depth = DEPTH_256; depth < DEPTH_MONO; depth++)
        for (enum ink ink = INK_BLACK; ink < INK_COUNT; ink++)
            assert_int_equal(shade_colour((struct look){.depth = depth}, ink) ==
                                 shade_colour((struct look){.depth = depth}, INK_DANGER),
                             ink == INK_DANGER);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(octants_have_the_numbers_that_unicode_gives_them),
        cmocka_unit_test(colours_are_sent_only_when_a_glyph_needs_them),
        cmocka_unit_test(a_sample_of_octants_shifts_nothing_whatever_width_the_terminal_gives_it),
        cmocka_unit_test(a_move_is_relative_where_that_is_shorter_and_the_place_is_certain),
        cmocka_unit_test(the_cursor_is_put_back_without_the_terminals_one_saved_place),
        cmocka_unit_test(repeats_are_spelled_out),
        cmocka_unit_test(only_enemy_fire_has_its_colour_at_any_depth),
    };
    assert_non_null(setlocale(LC_CTYPE, "C.UTF-8"));
    return cmocka_run_group_tests(tests, NULL, NULL);
}
