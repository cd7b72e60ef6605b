#include "base/numbers.h"
#include "base/random.h"
#include "base/text.h"
#include "support/check.h"
#include "support/key_trace.h"

#include <stdio.h>
#include <string.h>

#define ESC "\x1b"
#define CSI "\x1b["

static struct parser parser;
static struct transcript heard;

static void begin(int64_t escape_wait)
{
    heard.text[0] = '\0';
    parser_init(&parser, escape_wait, transcript_add, &heard);
}

static void send_bytes(int32_t at, const char *bytes, size_t length)
{
    parser_expire(&parser, MILLISECONDS(at));
    parser_feed(&parser, bytes, length, MILLISECONDS(at));
}

static void send_at(int32_t at, const char *bytes)
{
    send_bytes(at, bytes, strlen(bytes));
}

/* Cut in two at each place, and then into single bytes. */
static void expect(const char *bytes, const char *events)
{
    const size_t length = strlen(bytes);
    for (size_t cut = 0; cut <= length; cut++) {
        begin(ESCAPE_WAIT_LOCAL);
        for (size_t i = 0; cut == length && i < length; i++)
            send_bytes((int32_t)i * 10, bytes + i, 1);
        if (cut < length) {
            send_bytes(0, bytes, cut);
            send_at(40, bytes + cut);
        }
        send_at(100000, "");
        assert_string_equal(heard.text, events);
        assert_true(parser_deadline(&parser) == NEVER);
    }
}

TEST(plain_keys)
{
    expect("aZ1 ,\r\n\t\x7f\b", "a=a S-z=Z 1=1 space=_ comma=, enter enter tab backspace backspace");
    expect("éЦ日😀", "é=é S-ц=Ц 日=日 😀=😀");
    begin(ESCAPE_WAIT_LOCAL);
    send_bytes(0, "", 1);
    assert_string_equal(heard.text, "C-space");
}

TEST(broken_and_unprintable_utf8_is_dropped)
{
    expect("\xc3z\x80\xff\xe0\x80\x80\xed\xa0\x80\xc2\x9b\xe2\x82" CSI "D\xf0\x9f", "z=z left");
}

TEST(ctrl_keys_are_alike_under_every_protocol)
{
    expect("\x03\x1a\x0c", "C-c C-z C-l");
    expect(CSI "99;5u" CSI "122;5u" CSI "108;69u", "C-c C-z C-l");
    expect(CSI "27;5;99~", "C-c");
    /* Dvorak's C, and QWERTZ's and AZERTY's Z. */
    expect(CSI "99::105;5u" CSI "122::121;5u" CSI "122::119;5u" CSI "99::105u", "C-c C-z C-z c=c");
}

TEST(every_spelling_of_arrows_and_the_keypad)
{
    expect(CSI "A" CSI "B" CSI "C" CSI "D" ESC "OA" ESC "OD", "up down right left up left");
    expect(CSI "1;2A" CSI "1;3B" CSI "1;5C" ESC "O5D" ESC "O1;2D", "S-up A-down C-right C-left S-left");
    expect(CSI "a" ESC "Od" CSI "3$" CSI "5^" CSI "8@x", "S-up C-left S-delete C-pageup C-S-end x=x");
    expect(CSI "H" ESC "OF" CSI "1~" CSI "4~" CSI "7~" CSI "2~" CSI "6;5~" CSI "Z",
           "home end home end home insert C-pagedown S-tab");
    expect(ESC "OM" ESC "Ot" CSI "57414u" CSI "57419u" CSI "57420;1:3u" CSI "57426u",
           "enter 4=4 enter up down^ delete");
}

TEST(function_keys_are_dropped)
{
    expect(ESC "OP" ESC "OR" CSI "15~" CSI "23$" CSI "[A" CSI "[E" CSI "57376u" CSI "1;5R" CSI "R"
               "x",
           "x=x");
}

TEST(kitty_strokes_and_text)
{
    expect(CSI "97u" CSI "97;1:2u" CSI "97;1:3u" CSI "97;1:4u", "a=a a*=a a^");
    expect(CSI "1092:1060:97;2;1060u" CSI "101;;233u", "S-a=Ф e=é");
    expect(CSI "0;;26085:26412u", "=日 =本");
    expect(CSI "97;;27u" CSI "13u", "a=a enter");
    /* Where text is reported, a key without any, such as a dead key, types nothing. */
    expect(CSI "?31u" CSI "39u", "flags=31 apostrophe");
}

TEST(reports)
{
    expect(CSI "2;1R" CSI "24;80R" CSI "I" CSI "O" CSI "?15u" CSI "?62;4c",
           "cursor@2,1 cursor@24,80 focus blur flags=15 attributes");
    assert_true(keyboard_flags_give_releases(31));
    assert_false(keyboard_flags_give_releases(1) || keyboard_flags_give_releases(3));
}

TEST(mouse_reports)
{
    expect(CSI "<0;1;1M" CSI "<32;1000;500M" CSI "<65;2;2M" CSI "<2;2;2m" CSI "<0;3;3m" CSI "<35;0;0M",
           "press@0,0 drag@999,499 wheel-down@1,1 drag@1,1 release@2,2 move@0,0");
    expect(CSI "M qp" CSI "M@\xff!" CSI "M#qpx", "press@80,79 drag@222,0 release@80,79 x=x");
    /* A release outside the window may never be reported. */
    expect(CSI "<0;1;1M" CSI "<35;2;2M", "press@0,0 move@1,1");
}

TEST(alt_is_not_esc)
{
    expect(ESC "p" ESC "\t" ESC "ж", "A-p A-tab A-ж");
    expect(ESC CSI "D" ESC ESC "OA" ESC CSI "11~" ESC CSI "[A", "A-left A-up");
    expect(ESC "P", "");
    expect(ESC "[", "");
}

TEST(esc_is_not_lost_before_another_esc_or_a_report)
{
    expect(ESC, "esc");
    expect(ESC ESC, "esc esc");
    expect(ESC ESC ESC, "esc esc esc");
    expect(ESC CSI "5;1R" ESC CSI "<35;1;1M" ESC CSI "O", "esc cursor@5,1 esc move@0,0 esc blur");
}

TEST(a_lone_esc_waits_as_long_as_was_asked)
{
    static const int32_t waits[] = {50, 150};
    for (size_t i = 0; i < COUNT_OF(waits); i++) {
        begin(i == 0 ? ESCAPE_WAIT_LOCAL : ESCAPE_WAIT_REMOTE);
        send_at(0, ESC);
        assert_int_equal(parser_deadline(&parser), MILLISECONDS(waits[i]));
        send_at(waits[i] - 1, "");
        assert_string_equal(heard.text, "");
        send_at(waits[i], "a");
        assert_string_equal(heard.text, "esc a=a");
    }
}

TEST(a_begun_sequence_waits_a_second)
{
    begin(ESCAPE_WAIT_LOCAL);
    send_at(0, CSI);
    send_at(999, "D" CSI);
    send_at(1999, "D");
    assert_string_equal(heard.text, "left S-d=D");
}

TEST(unknown_sequences_and_strings_are_dropped)
{
    expect(CSI "?2026;2$y" CSI "=1;2c" CSI "8;24;80t" CSI "1 q" CSI "99999999999999999999u"
               "x",
           "x=x");
    expect(ESC "]11;rgb:0/0/0\a" ESC "]0;q" ESC "\\" ESC "P1$rpq" ESC "\\" ESC "_Gp" ESC "\\x", "x=x");
    expect(ESC "P>|kitty(0.41.1)" ESC "\\" ESC "[>83;40900;0cx", "name=kitty(0.41.1) kind=83,40900 x=x");
    expect(ESC "P>|cut short" ESC "[>cx", "x=x");
    expect(ESC "]0;cut short" CSI "1;" CSI "D" CSI "1\x03", "left C-c");
}

TEST(a_paste_is_only_text_whatever_it_holds)
{
    expect(CSI "200~Zoë" CSI "201~", "paste=Zoë");
    expect("a" CSI "200~q\r\x03" CSI "D" CSI "200~" CSI "<0;1;1M" ESC "]" CSI "M" ESC CSI "201~b",
           "a=a paste=q b=b");
    expect(CSI "200~q" ESC, "paste=q");
    expect(CSI "200~a\x7f\xff\xc2\x9b" CSI "31mb" CSI "201~" CSI "201~", "paste=ab");
    expect(CSI "200~\r\n" CSI "201~" CSI "200~" CSI "201~", "");
}

TEST(line_breaks_and_tabs_in_a_paste_are_a_space_between_words)
{
    expect(CSI "200~\nAda\r\n\r\nB\tC D\n" CSI "201~", "paste=Ada B C D");
}

TEST(a_long_paste_is_cut_between_characters_and_says_so)
{
    char bytes[2 * PASTE_SIZE] = CSI "200~", events[2 * PASTE_SIZE] = "paste=";
    memset(bytes + strlen(bytes), 'a', PASTE_SIZE - 2);
    memset(events + strlen(events), 'a', PASTE_SIZE - 2);
    snprintf(bytes + strlen(bytes), PASTE_SIZE / 2, "ëb" CSI "201~" CSI "200~c" CSI "201~");
    snprintf(events + strlen(events), PASTE_SIZE / 2, "... paste=c");
    expect(bytes, events);
}

static void send_a_megabyte(const char *before, char filling, const char *after)
{
    char block[4096];
    memset(block, filling, sizeof block);
    begin(ESCAPE_WAIT_LOCAL);
    send_at(0, before);
    for (int32_t i = 0; i < 256; i++)
        send_bytes(i * 100, block, sizeof block);
    send_at(25600, after);
}

TEST(a_megabyte_in_a_paste_string_or_sequence_presses_no_key)
{
    send_a_megabyte(CSI "200~", 'q', CSI "201~x");
    assert_string_equal(heard.text + strlen("paste=") + PASTE_SIZE - 1, "... x=x");
    send_a_megabyte(ESC "]52;", 'q', "\ax");
    assert_string_equal(heard.text, "x=x");
    send_a_megabyte(CSI, ';', "Dx");
    assert_string_equal(heard.text, "x=x");
    send_a_megabyte(CSI, '0', "Dx");
    assert_string_equal(heard.text, "x=x");
}

TEST(a_paste_without_an_end_is_over_after_a_second_though_reports_go_on)
{
    begin(ESCAPE_WAIT_LOCAL);
    send_at(0, CSI "200~q");
    for (int32_t at = 100; at <= 1000; at += 100)
        send_at(at, CSI "5;1R");
    send_at(1001, "x");
    assert_string_equal(heard.text, "paste=q cursor@5,1 x=x");
}

static void check_event(void *context, const struct input_event *event)
{
    struct input_event *last = context;
    *last = *event;
    if (event->kind == INPUT_KEY) {
        assert_true(event->key.text == 0 || character_is_printable(event->key.text));
        assert_in_range(event->key.key, event->key.text == 0, K_RIGHT_ALT);
    } else if (event->kind == INPUT_MOUSE) {
        assert_true(event->mouse.column >= 0 && event->mouse.row >= 0);
    }
}

TEST(after_random_bytes_and_a_second_of_silence_keys_work)
{
    static const char *const pieces[] = {ESC, CSI, CSI,   CSI "<", CSI "200~", CSI "201~", ESC "O", ESC "]",
                                         ";", ":", "574", "1",     "42",       "u",        "M",     "~"};
    for (uint64_t seed = 0; seed < 2000; seed++) {
        struct random random = {seed};
        struct input_event last;
        int32_t now = 0;
        parser_init(&parser, ESCAPE_WAIT_LOCAL, check_event, &last);
        for (int32_t i = 0; i < 100; i++) {
            now += random_chance(&random, 5) ? 300 : 1;
            if (random_chance(&random, 30))
                send_bytes(now, &(char){(char)random_next(&random)}, 1);
            else
                send_at(now, pieces[random_next(&random) % COUNT_OF(pieces)]);
        }
        send_at(now + 1000, "");
        last.kind = INPUT_FOCUS_IN;
        send_at(now + 1000, CSI "D");
        assert_true(last.kind == INPUT_KEY && last.key.key == K_LEFT && !last.key.alt);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plain_keys),
        cmocka_unit_test(broken_and_unprintable_utf8_is_dropped),
        cmocka_unit_test(ctrl_keys_are_alike_under_every_protocol),
        cmocka_unit_test(every_spelling_of_arrows_and_the_keypad),
        cmocka_unit_test(function_keys_are_dropped),
        cmocka_unit_test(kitty_strokes_and_text),
        cmocka_unit_test(reports),
        cmocka_unit_test(mouse_reports),
        cmocka_unit_test(alt_is_not_esc),
        cmocka_unit_test(esc_is_not_lost_before_another_esc_or_a_report),
        cmocka_unit_test(a_lone_esc_waits_as_long_as_was_asked),
        cmocka_unit_test(a_begun_sequence_waits_a_second),
        cmocka_unit_test(unknown_sequences_and_strings_are_dropped),
        cmocka_unit_test(a_paste_is_only_text_whatever_it_holds),
        cmocka_unit_test(line_breaks_and_tabs_in_a_paste_are_a_space_between_words),
        cmocka_unit_test(a_long_paste_is_cut_between_characters_and_says_so),
        cmocka_unit_test(a_megabyte_in_a_paste_string_or_sequence_presses_no_key),
        cmocka_unit_test(a_paste_without_an_end_is_over_after_a_second_though_reports_go_on),
        cmocka_unit_test(after_random_bytes_and_a_second_of_silence_keys_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
