#include "support/check.h"
#include "support/key_trace.h"

#include <fnmatch.h>
#include <string.h>

static struct transcript parse(const char *name, bool byte_by_byte)
{
    struct key_trace trace;
    struct transcript heard = {""};
    struct parser parser;
    key_trace_load(&trace, name);
    parser_init(&parser, ESCAPE_WAIT_LOCAL, transcript_add, &heard);
    for (size_t i = 0; i < trace.count; i++) {
        const struct trace_read *read = &trace.reads[i];
        const size_t step = byte_by_byte ? 1 : read->length;
        for (size_t at = 0; at < read->length; at += step) {
            parser_expire(&parser, read->time);
            parser_feed(&parser, read->bytes + at, step, read->time);
        }
    }
    parser_expire(&parser, MILLISECONDS(60000));
    return heard;
}

static void expect(const char *name, const char *events)
{
    const struct transcript heard = parse(name, false);
    assert_string_equal(heard.text, events);
}

static void check_split(const char *name)
{
    const struct transcript heard = parse(name, true);
    assert_string_not_equal(heard.text, "");
    expect(name, heard.text);
}

TEST(every_trace_reads_the_same_byte_by_byte)
{
    assert_true(key_trace_each("*", check_split) > 90);
}

TEST(taps)
{
    expect("kitty-taps",
           "left left^ right right^ up up^ down down^ a=a a^ space=_ space^ esc esc^ enter enter^ "
           "tab tab^ backspace backspace^ lctrl C-lctrl^ rctrl C-rctrl^ enter enter^");
    expect("alacritty-0.16-taps", "left left^ a=a a^ space=_ space^ esc esc^ enter enter^ C-lctrl lctrl^");
    expect("zellij-taps", "left a=a space=_ esc enter");
    expect("xterm-app-cursor-left", "left");
}

static void check_esc(const char *name)
{
    expect(name, "esc");
}

TEST(a_lone_esc)
{
    assert_int_equal(key_trace_each("*-esc", check_esc), 5);
}

TEST(locks_and_modifiers_do_not_change_the_key)
{
    expect("kitty-capslock", "a=A a^ left left^ lctrl C-lctrl^");
    expect("kitty-numlock", "a=a a^ left left^ 4=4 4^ lctrl C-lctrl^ left left^");
    expect("kitty-shift", "a=a lshift S-a^ S-a=A S-lshift^ a^");
    expect("kitty-flags31-text", "lshift S-a=A S-a^ S-lshift^ a=a a^");
    expect("kitty-ctrl-shift-arrows", "lctrl C-lshift C-S-lshift^ C-lctrl^");
    expect("kitty-ctrl-held", "lctrl C-left C-left^ C-z C-z^ C-x C-x^ C-c C-c^ C-space C-space^ C-q C-q^ "
                              "C-a C-a^ C-esc C-esc^ C-lctrl^");
}

TEST(layouts_give_the_place_and_type_their_own_letter)
{
    expect("kitty-layout-ru", "w=ц w^ a=ф a^ d=в d^ q=й q^ z=я z^ c=с c^ 1=1 1^ lctrl C-c C-c^ C-lctrl^");
    expect("kitty-layout-fr", "z=z z^ q=q q^ d=d d^ a=a a^ w=w w^ c=c c^ &=& &^ lctrl C-c C-c^ C-lctrl^");
}

TEST(focus_and_paste)
{
    expect("kitty-focus-loss", "left blur left^ focus");
    expect("alacritty-0.16-focus-loss", "left blur focus");
    expect("kitty-paste", "lctrl C-lshift paste=hi q C-S-lshift^ C-lctrl^");
}

static void check_probe(const char *name)
{
    const bool knows_flags = name[0] == 'k' || name[0] == 'z' || strcmp(name, "alacritty-0.16-probe") == 0;
    expect(name, knows_flags ? "flags=0 attributes" : "attributes");
}

TEST(replies_to_probes_type_nothing)
{
    assert_int_equal(key_trace_each("*-probe", check_probe), 13);
}

static void check_ctrl_mouse(const char *name)
{
    const struct transcript heard = parse(name, false);
    /* pterm swaps CSI and SS3 for Ctrl, and reports no hover. */
    const char *pattern = name[0] == 'p' ? "left C-space C-z" : "C-left C-space C-z move@* press@* release@*";
    if (fnmatch(pattern, heard.text, 0) != 0)
        fail_msg("%s gave %s", name, heard.text);
}

TEST(the_mouse)
{
    assert_int_equal(key_trace_each("*-ctrl-mouse", check_ctrl_mouse), 10);
    expect("pterm-mouse-layered", "press@24,8 drag@24,11 release@24,11");
    expect("kitty-mouse-1006",
           "move@22,5 move@22,11 press@22,11 drag@22,13 release@22,13 wheel-up@22,13 "
           "right-press@22,13 move@22,13 lctrl move@22,7 press@22,7 release@22,7 C-lctrl^");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_trace_reads_the_same_byte_by_byte),
        cmocka_unit_test(taps),
        cmocka_unit_test(a_lone_esc),
        cmocka_unit_test(locks_and_modifiers_do_not_change_the_key),
        cmocka_unit_test(layouts_give_the_place_and_type_their_own_letter),
        cmocka_unit_test(focus_and_paste),
        cmocka_unit_test(replies_to_probes_type_nothing),
        cmocka_unit_test(the_mouse),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
