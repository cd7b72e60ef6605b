/* Terminals that promise key releases: those that send them, those that do not, and those that lose one. */
#include "support/check.h"
#include "support/key_play.h"
#include "support/key_trace.h"

#include <string.h>

#define PROMISE "\x1b[?31u"
#define LEFT "\x1b[D"
#define LEFT_AGAIN "\x1b[1;1:2D"
#define LEFT_UP "\x1b[1;1:3D"
#define SPACE "\x1b[32;;32u"
#define SPACE_AGAIN "\x1b[32;1:2;32u"
#define SPACE_UP "\x1b[32;1:3u"
#define ENTER_UP "\x1b[13;1:3u"
#define P "\x1b[112;;112u"
#define P_UP "\x1b[112;1:3u"

static struct key_play play;

static void begin(const struct controls *controls, int32_t players, const char *first_bytes)
{
    key_play_begin(&play, (struct play_setup){.controls = controls, .players = players});
    key_play_send(&play, 0, first_bytes);
}

static struct holding holding(enum action action)
{
    key_play_wait(&play, PLAY_END);
    return key_play_holding(&play, 0, action);
}

static bool holds_left_throughout(int32_t from, int32_t to)
{
    for (int32_t tick = from * TICKS_PER_SECOND / 1000 + 1; tick < to * TICKS_PER_SECOND / 1000; tick++)
        if (!play.commands[tick][0].held[ACTION_LEFT])
            return false;
    return true;
}

TEST(in_neovim_a_tap_is_a_nudge_and_the_gun_fires_by_itself)
{
    begin(NULL, 1, "");
    key_play_trace(&play, "neovim-tap-left");
    assert_in_range(holding(ACTION_LEFT).ticks, 7, 14);
    assert_int_equal(holding(ACTION_FIRE).ticks, PLAY_TICKS);
}

TEST(in_neovim_every_tap_of_a_key_is_a_press)
{
    begin(NULL, 1, "");
    key_play_trace(&play, "neovim-taps");
    assert_int_equal(play.actions[ACTION_PAUSE], 3); /* P, P and Esc */
}

TEST(releases_of_only_some_keys_are_not_relied_on)
{
    begin(NULL, 1, "\x1b[?3u" LEFT LEFT_UP "d");
    assert_in_range(holding(ACTION_RIGHT).ticks, 7, 14);
}

TEST(a_first_tap_in_play_ends_at_its_release_and_the_next_key_is_held)
{
    begin(NULL, 1, PROMISE LEFT);
    key_play_send(&play, 80, LEFT_UP);
    key_play_send(&play, 1000, "\x1b[C");
    key_play_wait(&play, PLAY_END);
    key_play_assert_held(&play, 0, ACTION_LEFT, 0, 80);
    key_play_assert_held(&play, 0, ACTION_RIGHT, 1000, PLAY_END);
}

TEST(a_key_that_is_down_at_the_first_release_stays_held)
{
    begin(NULL, 1, PROMISE LEFT);
    key_play_send(&play, 50, SPACE);
    key_play_send(&play, 100, SPACE_UP);
    key_play_send(&play, 3000, LEFT_UP);
    key_play_wait(&play, PLAY_END);
    key_play_assert_held(&play, 0, ACTION_LEFT, 0, 3000);
}

TEST(before_any_release_a_marked_repeat_holds_all_keys_that_are_down)
{
    begin(NULL, 1, PROMISE LEFT);
    key_play_hold(&play, 660, 1000, 33, LEFT_AGAIN);
    key_play_send(&play, 1000, SPACE);
    key_play_hold(&play, 1660, 3000, 33, SPACE_AGAIN);
    key_play_send(&play, 3000, LEFT_UP);
    assert_in_range(holding(ACTION_LEFT).end, 3000, 3017);
    assert_true(holds_left_throughout(660, 3000));

    begin(NULL, 1, PROMISE LEFT);
    key_play_hold(&play, 660, 1000, 33, LEFT_AGAIN);
    assert_in_range(holding(ACTION_LEFT).end, 1000, 1800);
}

TEST(two_players_directions_no_longer_latch_after_the_first_release)
{
    begin(&free_controls, 2, PROMISE LEFT "\x1b[100;;100u");
    key_play_send(&play, 300, LEFT_UP);
    key_play_send(&play, 900, "\x1b[100;1:3u");
    key_play_wait(&play, PLAY_END);
    key_play_assert_held(&play, 0, ACTION_LEFT, 0, 300);
    key_play_assert_held(&play, 1, ACTION_RIGHT, 0, 900);
}

TEST(autofire_ends_with_a_release_before_play_but_not_with_one_during_it)
{
    begin(NULL, 1, PROMISE ENTER_UP LEFT);
    assert_int_equal(holding(ACTION_FIRE).ticks, 0);

    begin(NULL, 1, PROMISE LEFT);
    key_play_send(&play, 80, LEFT_UP);
    assert_int_equal(holding(ACTION_FIRE).ticks, PLAY_TICKS);

    begin(&platform_controls, 1, PROMISE LEFT LEFT_UP);
    assert_int_equal(holding(ACTION_FIRE).ticks, 0);
}

TEST(a_promise_that_is_taken_back_lets_go_of_the_keys)
{
    begin(NULL, 1, PROMISE ENTER_UP LEFT);
    key_play_send(&play, 500, "\x1b[?0u");
    assert_in_range(holding(ACTION_LEFT).end, 500, 517);
    assert_true(controller_autofire(&play.controller));
}

TEST(a_press_of_a_key_that_is_down_is_a_repeat)
{
    begin(NULL, 1, PROMISE ENTER_UP);
    key_play_hold(&play, 0, 5000, 500, P);
    assert_int_equal(play.actions[ACTION_PAUSE], 1);
    key_play_send(&play, 5000, P_UP P);
    assert_int_equal(play.actions[ACTION_PAUSE], 2);
}

TEST(that_holds_for_every_key_and_a_repeat_still_types)
{
    struct parser parser;
    struct transcript heard = {""};
    static const char bytes[] =
        PROMISE ENTER_UP P LEFT P LEFT "\x1b[13u\x1b[13u\x1b[57442u\x1b[57442u\x1b[0;;233u\x1b[0;;233u";
    parser_init(&parser, ESCAPE_WAIT_LOCAL, transcript_add, &heard);
    parser_feed(&parser, bytes, strlen(bytes), 0);
    assert_string_equal(heard.text, "flags=31 enter^ p=p left p*=p left* enter enter* lctrl lctrl* =é =é");
}

TEST(a_key_whose_release_was_lost_works_again)
{
    /* After a silence, a loss of focus, a suspend, and with the protocol turned off. */
    static const struct {
        int32_t at;
        const char *bytes;
    } ways[] = {{2100, P}, {100, "\x1b[O\x1b[I" P}, {100, PROMISE P}, {100, "p"}};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        begin(NULL, 1, PROMISE ENTER_UP P);
        key_play_send(&play, ways[i].at, ways[i].bytes);
        assert_int_equal(play.actions[ACTION_PAUSE], 2);
    }
}

TEST(ctrl_with_a_letter_whose_place_is_unknown_pauses)
{
    begin(NULL, 1, PROMISE ENTER_UP "\x1b[1572;5u");
    assert_int_equal(play.actions[ACTION_PAUSE], 1);
    /* Not without Ctrl, nor where the place is known, nor as AltGr, nor for an arrow. */
    begin(NULL, 1, PROMISE ENTER_UP "\x1b[1572u\x1b[1588::97;5u\x1b[1092;5u\x1b[233;7u\x1b[5;5~");
    assert_int_equal(play.actions[ACTION_PAUSE], 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_neovim_a_tap_is_a_nudge_and_the_gun_fires_by_itself),
        cmocka_unit_test(in_neovim_every_tap_of_a_key_is_a_press),
        cmocka_unit_test(releases_of_only_some_keys_are_not_relied_on),
        cmocka_unit_test(a_first_tap_in_play_ends_at_its_release_and_the_next_key_is_held),
        cmocka_unit_test(a_key_that_is_down_at_the_first_release_stays_held),
        cmocka_unit_test(before_any_release_a_marked_repeat_holds_all_keys_that_are_down),
        cmocka_unit_test(two_players_directions_no_longer_latch_after_the_first_release),
        cmocka_unit_test(autofire_ends_with_a_release_before_play_but_not_with_one_during_it),
        cmocka_unit_test(a_promise_that_is_taken_back_lets_go_of_the_keys),
        cmocka_unit_test(a_press_of_a_key_that_is_down_is_a_repeat),
        cmocka_unit_test(that_holds_for_every_key_and_a_repeat_still_types),
        cmocka_unit_test(a_key_whose_release_was_lost_works_again),
        cmocka_unit_test(ctrl_with_a_letter_whose_place_is_unknown_pauses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
