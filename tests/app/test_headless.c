#include "base/numbers.h"
#include "support/check.h"
#include "support/piped.h"

#include <stdlib.h>
#include <string.h>

static struct piped_result play(const char *input)
{
    return piped_run((struct piped_options){
        .command = WORDS(PROGRAM, "--headless", "--seed", "18446744073709551615"), .input = input});
}

static size_t count_lines(const char *text)
{
    size_t lines = 0;
    for (; *text != '\0'; text++)
        lines += *text == '\n';
    return lines;
}

static void assert_same_replies(const char *first, const char *second)
{
    struct piped_result a = play(first);
    struct piped_result b = play(second);
    assert_true(a.status == 0 && b.status == 0 && count_lines(a.out) > 1);
    assert_string_equal(a.out, b.out);
    piped_free(&a);
    piped_free(&b);
}

static void assert_last_reply_has(const char *input, const char *phrase)
{
    struct piped_result result = play(input);
    assert_int_equal(result.status, 0);
    result.out[strlen(result.out) - 1] = '\0';
    const char *last = strrchr(result.out, '\n') ? strrchr(result.out, '\n') : result.out;
    if (!strstr(last, phrase))
        fail_msg("'%s' is not in: %s", phrase, last);
    piped_free(&result);
}

static void assert_stops(const char *input, size_t replies, const char *error)
{
    struct piped_result result = play(input);
    assert_int_equal(result.status, 2);
    assert_int_equal(count_lines(result.out), replies);
    if (strncmp(result.err, error, strlen(error)) != 0)
        fail_msg("expected '%s', got: %s", error, result.err);
    piped_free(&result);
}

TEST(the_first_line_describes_the_game)
{
    assert_last_reply_has(
        "", "{\"tick\":0,\"mode\":\"classic\",\"status\":\"playing\",\"level\":1,\"score\":0,\"lives\":3");
    assert_last_reply_has("", "\"protocol\":1,\"seed\":\"18446744073709551615\",\"difficulty\":\"normal\","
                              "\"players\":1,\"field\":[1440,1960]");
    assert_last_reply_has("", "\"kind\":\"ship\",\"x\":720,\"y\":1885,\"w\":72,\"h\":60");
}

TEST(words_are_held_for_their_line_only)
{
    assert_last_reply_has("12 left\n12\n", "\"kind\":\"ship\",\"x\":600,");
    assert_last_reply_has("30 aim=900,0", "\"kind\":\"ship\",\"x\":900,");
    assert_last_reply_has("21 fire\n", "\"shot\":3");
    assert_last_reply_has("21 fire\n0\n", "\"events\":{}");
}

TEST(spelling_and_idle_words_make_no_difference)
{
    assert_same_replies("30 left fire\n", "\xef\xbb\xbf# a comment\r\n\r\n \t30  LEFT\tFire # more\r\n");
    assert_same_replies("30\n", "30 left right up skill2 p2.left p2.fire");
    assert_same_replies("900 auto\n", "900 left auto aim=0,0\n");
}

TEST(a_rhythm_holds_a_key_at_the_ticks_of_its_bits_over_and_over)
{
    assert_same_replies("12 left\n", "12 left:F\n");
    assert_same_replies("12\n", "12 left:0\n");
    assert_same_replies("8 left\n12\n", "8 left:ff00 right:00ff\n12 fire:0\n");
    assert_same_replies("2 left\n", "2 left:c1\n");
    assert_same_replies("2\n", "2 left:3f\n");
    assert_same_replies("20 left:c1\n", "20 left:c1c1c\n");
    assert_stops("1 fire:\n", 1, "line 1: 'fire:' is not");
    assert_stops("1 fire:0x1\n", 1, "line 1: 'fire:0x1' is not");
    assert_stops("1 fire:00000000000000001\n", 1, "line 1: 'fire:0");
}

TEST(a_finished_game_stands_still_and_is_still_answered)
{
    assert_last_reply_has("10000000\n", "\"status\":\"lost\"");
    assert_same_replies("10000000\n0\n", "10000000\n500 left fire\n");
}

TEST(a_bad_line_is_named_with_its_cause)
{
    assert_stops("1\n\n1 jump\n1\n", 2, "line 3: 'jump' is not");
    assert_stops("left\n", 1, "line 1: 'left' is not a number of ticks");
    assert_stops("-1\n", 1, "line 1: '-1'");
    assert_stops("10000001\n", 1, "line 1: '10000001'");
    assert_stops("1 aim=5\n", 1, "line 1: 'aim=5'");
    assert_stops("1 aim=5,6,7\n", 1, "line 1: 'aim=5,6,7'");
    assert_stops("1 p2.auto\n", 1, "line 1: 'p2.auto'");
    assert_stops("1 \033[2J\n", 1, "line 1: '?[2J'");
}

TEST(a_line_may_have_4096_bytes)
{
    char line[4100];
    snprintf(line, sizeof line, "%-4096s\r\n", "5");
    assert_last_reply_has(line, "\"tick\":5,");
    snprintf(line, sizeof line, "%-4097s\n", "5");
    assert_stops(line, 1, "line 1: is longer than 4096 bytes");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_line_describes_the_game),
        cmocka_unit_test(words_are_held_for_their_line_only),
        cmocka_unit_test(spelling_and_idle_words_make_no_difference),
        cmocka_unit_test(a_rhythm_holds_a_key_at_the_ticks_of_its_bits_over_and_over),
        cmocka_unit_test(a_finished_game_stands_still_and_is_still_answered),
        cmocka_unit_test(a_bad_line_is_named_with_its_cause),
        cmocka_unit_test(a_line_may_have_4096_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
