/* Runs are written as replays, and read back as the same runs. */
#include "modes/registry.h"
#include "support/check.h"
#include "support/games.h"
#include "support/recorded.h"

#include <stdlib.h>
#include <string.h>

static const struct terms logged = {.counts = true, .logged = true};
static struct play play;
static struct play other;

static void assert_round_trip(const struct play *played)
{
    char *text = replay_text(played);
    assert_replays_as(text, played);
    free(text);
}

static void advance(struct play *moved, int32_t ticks)
{
    struct events events;
    for (; ticks > 0; ticks--)
        assert_true(play_advance(moved, &events));
}

static void salvage(const char *text, size_t size)
{
    struct problem why = {""};
    if (!replay_read(&other, text, size, all_modes, REPLAY_SALVAGE, &why))
        fail_msg("%s", why.text);
}

TEST(every_game_in_every_manner_verifies_with_the_same_score)
{
    for (size_t m = 0; m < all_modes.count; m++) {
        for (enum manner manner = 0; manner < MANNER_COUNT; manner++) {
            if (!manner_suits(manner, all_modes.list[m]))
                continue;
            /* A run without points would prove little, and the novice has some. */
            for (uint64_t seed = 1; seed == 1 || (seed <= 5 && play.run.state.game.score == 0); seed++)
                take_play(&play,
                          (struct take){all_modes.list[m], manner, DIFFICULTY_NORMAL, seed, SECONDS(150)});
            if (play.run.state.game.score == 0)
                fail_msg("no score in %s, by %s", play.run.mode->id, manner_name(manner));
            assert_int_equal(play.progress.continues, manner == MANNER_CONTINUED);
            assert_round_trip(&play);
        }
    }
}

TEST(a_replay_that_is_read_is_written_again_as_it_was)
{
    take_play(&play, (struct take){mode_find("reef"), MANNER_PAIR, DIFFICULTY_EASY, 3, 1000});
    play.info.names[0] = name_from_text("a#1 \"é\" end");
    char *first = replay_text(&play);
    salvage(first, strlen(first));
    assert_string_equal(other.info.names[0].text, play.info.names[0].text);
    assert_string_equal(other.info.names[1].text, "Frost");
    char *second = replay_text(&other);
    assert_string_equal(first, second);
    free(first);
    free(second);
}

TEST(no_use_of_the_keys_takes_over_ten_kilobytes_a_minute)
{
    struct random random = {1};
    play_start(&play, &(struct run_info){.mode = mode_find("reef")}, logged);
    while (play.progress.at < SECONDS(60) && !game_is_over(&play.run.state.game)) {
        struct command command = IDLE;
        for (size_t button = 0; button <= ACTION_FIRE; button++)
            command.held[button] = random_chance(&random, 50);
        play_command(&play, 0, command);
        advance(&play, 1);
    }
    char *text = replay_text(&play);
    assert_in_range(strlen(text) * 60 * TICKS_PER_SECOND / play.progress.at, 5000, 10000);
    assert_replays_as(text, &play);
    free(text);
}

TEST(an_autopilot_that_takes_a_seat_leaves_the_score_up_to_then)
{
    take_play(&play, (struct take){mode_find("reef"), MANNER_PAIR, DIFFICULTY_EASY, 3, SECONDS(20)});
    const int32_t score = play.run.state.game.score;
    play_seat(&play, 1, SEAT_AUTOPILOT);
    advance(&play, SECONDS(10));
    play_seat(&play, 1, SEAT_PLAYER);
    advance(&play, 7);
    assert_true(score > 0 && play.run.state.game.score > score && play.progress.aided);
    assert_int_equal(play_standing(&play).score, score);
    assert_int_equal(play_standing(&play).ticks, SECONDS(20));
    char *text = replay_text(&play);
    assert_true(strstr(text, "\naided yes\n") && strstr(text, "\nautopilot 2\n") &&
                strstr(text, "\nautopilot 0\n"));
    assert_replays_as(text, &play);
    free(text);
}

TEST(practice_and_a_save_without_a_log_are_carried_and_win_no_feat)
{
    const struct mode *mode = mode_find("wasteland");
    play_start(&play, &(struct run_info){.mode = mode, .setup.level = 2, .practice = true}, logged);
    advance(&play, 100);
    assert_false(play_counts(&play));
    assert_round_trip(&play);
    play_start(&play, &(struct run_info){.mode = mode, .setup.resume = {3, 1200, 9000, {55, 12}}}, logged);
    advance(&play, 100);
    assert_true(play_counts(&play));
    for (size_t i = 0; mode->medals && i < mode->medals->count; i++)
        assert_false(mode->medals->list[i].measure == MEASURE_PROGRESS && (play.progress.medals >> i & 1));
    assert_round_trip(&play);
}

TEST(a_daily_run_carries_its_day)
{
    for (size_t m = 0; m < all_modes.count; m++) {
        if (!all_modes.list[m]->daily)
            continue;
        play_start(&play, &(struct run_info){.mode = all_modes.list[m], .setup.daily = 20270105}, logged);
        play_seat_all(&play, SEAT_AUTOPILOT);
        advance(&play, SECONDS(20));
        char *text = replay_text(&play);
        assert_non_null(strstr(text, "\ndaily 2027-01-05\n"));
        assert_replays_as(text, &play);
        free(text);
    }
}

TEST(a_log_that_grows_can_be_followed)
{
    struct events events;
    take_play(&play, (struct take){all_modes.list[0], MANNER_MOUSE, DIFFICULTY_EASY, 1, 200});
    play_follow(&other, &play.info, &(struct log){.ticks = 0});
    for (uint32_t at = 0; at < play.log.ticks; at++) {
        struct command commands[MAX_PLAYERS];
        assert_false(play_advance(&other, &events));
        log_commands(&play.log, at, commands);
        log_add_tick(&other.log, commands);
        advance(&other, 1);
    }
    assert_same_state(&other.run, &play.run);
}

/* Appends at ticks that are not whole seconds, as a player's quitting does. */
static char *journal_of_a_run(size_t *size)
{
    struct replay_writer writer = {.size = 0};
    char *text = NULL;
    FILE *out = open_memstream(&text, size);
    play_start(&play, &(struct run_info){.mode = all_modes.list[0], .setup.seed = 4}, logged);
    for (int32_t piece = 0; piece < 4; piece++) {
        play_command(&play, 0, piece % 2 ? HOLD(ACTION_LEFT) : HOLD_BOTH(ACTION_RIGHT, ACTION_FIRE));
        advance(&play, 47);
        replay_append(&writer, &play, out);
    }
    fclose(out);
    return text;
}

TEST(an_unfinished_log_is_taken_over_at_its_very_tick_and_verifies_as_a_whole)
{
    size_t size = 0;
    char *text = journal_of_a_run(&size);
    struct problem why = {""};
    assert_false(replay_read(&other, text, size, all_modes, REPLAY_WHOLE, &why));
    assert_non_null(strstr(why.text, "cut short"));
    salvage(text, size);
    assert_same_state(&other.run, &play.run);
    play_take_over(&other, logged);
    play_command(&other, 0, HOLD(ACTION_FIRE));
    advance(&other, 100);
    assert_true(play_counts(&other));
    assert_round_trip(&other);
    free(text);
}

TEST(a_log_cut_anywhere_opens_as_far_as_its_last_check)
{
    static const uint32_t checked_at[] = {0, 47, 60, 94, 120, 141, 180, 188};
    size_t size = 0;
    char *text = journal_of_a_run(&size);
    size_t checks = 0;
    const char *next = strstr(text, "\ncheck ");
    for (const char *cut = strchr(strstr(text, "\nbegin ") + 1, '\n'); cut <= text + size; cut++) {
        if (next && cut == strchr(next + 1, '\n')) {
            checks++;
            next = strstr(cut, "\ncheck ");
        }
        salvage(text, (size_t)(cut - text));
        assert_int_equal(other.progress.at, checked_at[checks]);
    }
    assert_int_equal(checks + 1, COUNT_OF(checked_at));
    free(text);
}

TEST(a_log_that_plays_differently_opens_as_far_as_it_agrees)
{
    take_play(&play, (struct take){all_modes.list[0], MANNER_MOUSE, DIFFICULTY_EASY, 1, 300});
    play.log.markers[3].value ^= 1;
    char *text = replay_text(&play);
    salvage(text, strlen(text));
    assert_int_equal(other.progress.at, SECONDS(3));
    assert_int_equal(other.progress.fault, FAULT_NONE);
    free(text);
}

TEST(the_digest_takes_no_notice_of_what_is_only_seen)
{
    play_start(&play, &(struct run_info){.mode = all_modes.list[0]}, logged);
    struct game *game = &play.run.state.game;
    *game = (struct game){.random = {1}, .tick = 2, .score = -3, .level = 4, .phase = PHASE_DYING};
    const uint32_t digest = play_digest(&play);
    game->cosmetic.state++;
    game->last_id++;
    assert_int_equal(play_digest(&play), digest);
    game->random.state++;
    assert_int_not_equal(play_digest(&play), digest);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_in_every_manner_verifies_with_the_same_score),
        cmocka_unit_test(a_replay_that_is_read_is_written_again_as_it_was),
        cmocka_unit_test(no_use_of_the_keys_takes_over_ten_kilobytes_a_minute),
        cmocka_unit_test(an_autopilot_that_takes_a_seat_leaves_the_score_up_to_then),
        cmocka_unit_test(practice_and_a_save_without_a_log_are_carried_and_win_no_feat),
        cmocka_unit_test(a_daily_run_carries_its_day),
        cmocka_unit_test(a_log_that_grows_can_be_followed),
        cmocka_unit_test(an_unfinished_log_is_taken_over_at_its_very_tick_and_verifies_as_a_whole),
        cmocka_unit_test(a_log_cut_anywhere_opens_as_far_as_its_last_check),
        cmocka_unit_test(a_log_that_plays_differently_opens_as_far_as_it_agrees),
        cmocka_unit_test(the_digest_takes_no_notice_of_what_is_only_seen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
