/* A shared game's pause and its end, in two UIs, by a simulated clock. */
#include "lobby/pair.h"
#include "lobby/wire.h"
#include "profile/rig.h"
#include "ui/runs.h"

#include <string.h>

static struct ui *ada, *bob;
static struct wire wires[MAX_PLAYERS]; /* unconnected, unless the two have a home each */

static void pass(int32_t ticks)
{
    for (; ticks > 0; ticks--) {
        for (size_t seat = 0; seat < MAX_PLAYERS; seat++)
            wire_serve(&wires[seat], bob->now);
        ui_serve_lobby(ada, true, bob->now);
        rig_pass(ada, 1);
        ui_serve_lobby(ada, false, ada->now);
        ui_serve_lobby(bob, true, ada->now);
        rig_pass(bob, 1);
    }
}

static struct ui *arrive(const char *mode, enum lobby_request lobby_request)
{
    return rig_open((struct launch){.mode = mode_find(mode),
                                    .lobby_request = lobby_request,
                                    .has_seed = true,
                                    .lobby = lobby_of_home(rig_home()->home)},
                    RIG_TODAY);
}

static void start_pair(const char *mode)
{
    rig_new_home();
    ada = arrive(mode, LOBBY_REQUEST_HOST);
    bob = arrive(mode, LOBBY_REQUEST_JOIN);
    pass(SECONDS(1));
    assert_shows(ada, "YOU");
    assert_shows(bob, "YOU");
    pass(SECONDS(4));
}

static void type_name(struct ui *ui, const char *name)
{
    rig_choose(ui, "Change the name");
    for (; *name != '\0'; name++)
        rig_press(ui, (keycode)*name);
    rig_press(ui, K_ENTER);
    pass(SECONDS(1));
}

TEST(each_types_their_own_name_into_one_entry_and_they_play_again)
{
    static const char *const modes[] = {"overdrive", "reef"};
    for (size_t i = 0; i < COUNT_OF(modes); i++) {
        start_pair(modes[i]);
        for (int32_t second = 0; second < 1200 && ada->session.active; second++)
            pass(SECONDS(1));
        pass(SECONDS(2));
        assert_shows(bob, "has place 1");
        type_name(bob, "bo");
        type_name(ada, "ada");
        profile_flush(&ada->profile);
        profile_flush(&bob->profile);
        const struct score_table *table = rig_table(ada, ada->session.table);
        assert_int_equal(table->count, 1);
        assert_string_equal(table->entries[0].name.text, "ada");
        assert_string_equal(table->entries[0].partner.text, "bo");
        assert_int_equal(table->entries[0].score, bob->session.play.run.state.game.score);

        rig_choose(bob, "Play again");
        assert_shows(bob, "WAITING");
        rig_choose(ada, "Play again");
        pass(SECONDS(5));
        assert_true(bob->session.active && bob->session.play.progress.at > 0);
        assert_int_equal(bob->session.play.info.id, ada->session.play.info.id);
        rig_close(ada);
        rig_close(bob);
    }
}

TEST(after_thirty_seconds_of_the_others_pause_one_may_play_on)
{
    start_pair("reef");
    rig_press(ada, 'p');
    pass(5);
    const uint32_t at = bob->session.play.progress.at;
    assert_shows(bob, "Continue alone in 30 s");
    rig_press(bob, 'p');
    rig_press(bob, K_ENTER);
    for (const int64_t start = bob->now; bob->now - start < 30000000;)
        pass(1);
    assert_int_equal(bob->session.play.progress.at, at);
    rig_choose(bob, "Continue alone");
    pass(SECONDS(2));
    assert_true(bob->session.play.progress.at > at);
    assert_shows(ada, "TOGETHER");
    rig_close(ada);
    rig_close(bob);
}

TEST(keys_that_are_still_being_pressed_when_a_partner_is_cut_off_choose_nothing)
{
    start_pair("reef");
    rig_close(bob);
    ui_serve_lobby(ada, true, ada->now);
    for (int32_t round = 0; round < 3; round++) {
        rig_press(ada, K_DOWN);
        rig_press(ada, K_SPACE);
        rig_pass(ada, 10);
        assert_shows(ada, "CUT OFF");
    }
    rig_pass(ada, SECONDS(1));
    rig_press(ada, K_DOWN);
    rig_press(ada, K_SPACE);
    ui_serve_lobby(ada, true, ada->now);
    assert_shows(ada, "The autopilot takes over");
    rig_close(ada);
}

static void play_until_nearly_over(void)
{
    start_pair("reef");
    while (ada->session.play.run.state.game.dying_ticks < 80)
        pass(1);
}

TEST(players_who_are_still_tapping_at_the_end_do_not_skip_their_results)
{
    static const keycode keys[] = {K_SPACE, K_DOWN, K_SPACE, K_LEFT};
    play_until_nearly_over();
    controller_set_releases(&ada->controller, true);
    for (size_t tap = 0; tap < 12; tap++, pass(12)) {
        rig_press(ada, keys[tap % COUNT_OF(keys)]);
        ui_input(ada,
                 &(struct input_event){INPUT_KEY,
                                       .key = {.key = keys[tap % COUNT_OF(keys)], .stroke = STROKE_RELEASE}},
                 ada->now);
        assert_lacks(ada, "Play again");
    }
    pass(SECONDS(1));
    assert_shows(ada, "Play again");
    rig_close(ada);
    rig_close(bob);
}

/* As when ssh freezes: the keys arrive when it thaws, before the terminal's answers do. */
TEST(keys_that_were_meant_for_a_frozen_game_choose_nothing)
{
    for (int32_t ends = 0; ends < 2; ends++) {
        if (ends)
            play_until_nearly_over();
        else
            start_pair("reef");
        pass(SECONDS(1));
        for (int32_t second = 0; second < 3; second++, pass(SECONDS(1)))
            ui_set_away(bob, true);
        for (int32_t round = 0; round < 3; round++) {
            rig_press(bob, K_DOWN);
            rig_press(bob, K_SPACE);
        }
        ui_set_away(bob, false);
        pass(SECONDS(1));
        assert_shows(bob, ends ? "Play again" : "is here");
        rig_close(ada);
        rig_close(bob);
    }
}

TEST(a_joiner_who_misses_the_end_gets_the_same_results_on_coming_back)
{
    play_until_nearly_over();
    for (int32_t tick = 0; tick < SECONDS(3); tick++) {
        ui_serve_lobby(ada, true, ada->now);
        rig_pass(ada, 1);
    }
    rig_press(ada, K_ENTER);
    assert_shows(ada, "Your partner is cut off");
    rig_close(bob);
    bob = arrive("reef", LOBBY_REQUEST_JOIN);
    const struct game *game = &bob->session.play.run.state.game;
    pass(SECONDS(4));
    assert_true(!bob->session.active && game->phase == PHASE_LOST);
    assert_int_equal(game->score, ada->session.play.run.state.game.score);
    assert_shows(bob, "Play again");
    assert_lacks(ada, "Your partner is cut off");
    rig_close(ada);
    rig_close(bob);
}

static struct ui *arrive_by_wire(size_t seat, const struct lobby *lobby, struct sandbox *home)
{
    struct wire *wire = memset(&wires[seat], 0, sizeof *wire);
    wire->round_trip = 150;
    rig_new_home();
    *home = *rig_home();
    struct ui *ui =
        rig_open((struct launch){.mode = mode_find("reef"),
                                 .lobby_request = seat == 0 ? LOBBY_REQUEST_HOST : LOBBY_REQUEST_JOIN,
                                 .has_seed = true,
                                 .lobby.via = &wire->via},
                 RIG_TODAY);
    wire_open(wire, lobby, ui->now);
    ui->session.together.via = &wire->via;
    return ui;
}

/* test_endings.c tries many more moments, without the pages and the files. */
static void lose_link_near_the_end(size_t victim, bool cuts, int32_t ticks_after_brink)
{
    struct sandbox homes[MAX_PLAYERS];
    const struct sandbox arcade = sandbox_create();
    const struct lobby lobby = lobby_of_home(arcade.home);
    ada = arrive_by_wire(0, &lobby, &homes[0]);
    bob = arrive_by_wire(1, &lobby, &homes[1]);
    pass(SECONDS(5));
    rig_idle_to_the_brink(ada);
    pass(ticks_after_brink);
    wires[victim].down = wires[victim].frozen = true;
    if (cuts)
        wire_cut(&wires[victim]);
    pass(SECONDS(1));
    wires[victim].down = wires[victim].frozen = false;
    for (int32_t second = 0; ada->session.active || bob->session.active; second++, pass(SECONDS(1))) {
        assert_true(second < 10);
        if (ada->session.active && together_hosts(&ada->session.together, LISTING_PAUSED))
            ui_resume(ada);
    }
    pass(SECONDS(1));
    assert_shows(ada, "Play again");
    assert_shows(bob, "Play again");
    rig_close(ada);
    rig_close(bob);
    for (size_t seat = 0; seat < MAX_PLAYERS; seat++) {
        wire_close(&wires[seat]);
        assert_non_null(strstr(sandbox_read(&homes[seat], SANDBOX_SCORES).text, " lost "));
    }
    assert_int_equal(assert_one_entry(&homes[0], "\"player\""), assert_one_entry(&homes[1], "\"player\""));
}

TEST(both_get_their_results_and_keep_the_same_run_when_a_link_is_lost_near_the_end)
{
    static const int32_t moments[] = {10, 29, 32};
    for (size_t i = 0; i < 4 * COUNT_OF(moments); i++)
        lose_link_near_the_end(i % 2, i / 2 % 2, moments[i / 4]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_types_their_own_name_into_one_entry_and_they_play_again),
        cmocka_unit_test(keys_that_are_still_being_pressed_when_a_partner_is_cut_off_choose_nothing),
        cmocka_unit_test(players_who_are_still_tapping_at_the_end_do_not_skip_their_results),
        cmocka_unit_test(keys_that_were_meant_for_a_frozen_game_choose_nothing),
        cmocka_unit_test(a_joiner_who_misses_the_end_gets_the_same_results_on_coming_back),
        cmocka_unit_test(both_get_their_results_and_keep_the_same_run_when_a_link_is_lost_near_the_end),
        cmocka_unit_test(after_thirty_seconds_of_the_others_pause_one_may_play_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
