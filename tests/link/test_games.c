/*
 * Games through a real sshd at a round trip of 150 ms, with jitter, while the links are cut and frozen. Each
 * is left after a few seconds; with WHOLE_GAMES set, all four are played to their end, which takes some
 * minutes.
 */
#include "base/numbers.h"
#include "link/distant.h"
#include "lobby/pair.h"
#include "support/check.h"
#include "support/piped.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

enum { NOBODY = -1, SECONDS_BETWEEN_MISHAPS = 15 };

static struct distant_pair two;

static struct terminal *terminal_of(size_t seat)
{
    return two.players[seat].terminal;
}

static bool is_over(struct terminal *terminal)
{
    return terminal_shows(terminal, "Play again") || terminal_shows(terminal, "Your name:");
}

/* A machine that is busy enough cuts the players off by itself. */
static void play(double seconds)
{
    if (terminal_shows(terminal_of(0), "Bob is here"))
        terminal_tap(terminal_of(0), 'p');
    distant_play(&two, seconds);
}

static void interrupt(size_t seat, bool cuts, double seconds)
{
    struct relay_controls *controls = two.players[seat].controls;
    controls->down = cuts;
    controls->frozen = !cuts;
    TERMINAL_AWAIT(terminal_of(seat),
                   terminal_shows(terminal_of(seat), "CUT OFF") || is_over(terminal_of(seat)));
    terminals_run(seconds);
    controls->down = controls->frozen = false;
    TERMINAL_AWAIT(terminal_of(0), (terminal_shows(terminal_of(0), "Bob is here") &&
                                    terminal_shows(terminal_of(1), "Ada is here")) ||
                                       (is_over(terminal_of(0)) && is_over(terminal_of(1))));
}

static void play_until_score_rises(void)
{
    const int32_t score = max_of(0, terminal_score(terminal_of(1)));
    for (const double start = stopwatch_now(); terminal_score(terminal_of(1)) <= score; play(0.5))
        TERMINAL_ASSERT(terminal_of(1), stopwatch_now() - start < PATIENCE_SECONDS);
}

static size_t any_distant_seat(void)
{
    const size_t seat = (size_t)random_between(&two.random, 0, 1);
    return two.players[seat].logged_in ? 1 - seat : seat;
}

static void play_to_the_end(void)
{
    int32_t mishaps = 0;
    for (int32_t second = 1; !is_over(terminal_of(0)) || !is_over(terminal_of(1)); second++) {
        TERMINAL_ASSERT(terminal_of(1), second < 3600);
        play(1);
        if (second % SECONDS_BETWEEN_MISHAPS == 0) {
            const size_t seat = any_distant_seat();
            interrupt(seat, mishaps++ % 2 == 0, random_between(&two.random, 0, 10));
        }
    }
    print_message("%s was played to its end, through %d cuts and freezes\n", two.title, mishaps);
}

static int32_t agree_with_a_spectator(void)
{
    const int32_t score = pair_agree(terminal_of(0), &two.players[1].terminal, 1);
    struct terminal *spectator =
        terminal_open((struct terminal_options){.command = WORDS(PROGRAM, "--watch", "--via", SSH_HOST),
                                                .environment = WORDS(far_end_ssh(&two.sshd, "Cy").text)});
    TERMINAL_AWAIT(spectator, terminal_shows(spectator, "Ada & Bob") &&
                                  terminal_score(spectator) == terminal_score(terminal_of(0)));
    playing_quit(spectator);
    return score;
}

/* The arcade keeps the replay of a visitor's row beside its tables. */
static int32_t verified_score_at_arcade(void)
{
    glob_t found;
    const struct path_text pattern =
        sandbox_path(&two.sshd.sandbox, ".local/share/megamania/replays/*.replay");
    const struct file_text scores = sandbox_read(&two.sshd.sandbox, SANDBOX_SCORES);
    const char *entry = strstr(scores.text, "entry = ");
    assert_true(entry && strstr(entry, "\"Ada\" \"Bob\"") && !strstr(entry + 1, "entry = "));
    const int32_t score = (int32_t)strtol(entry + strlen("entry = "), NULL, 10);
    char verdict[32];
    snprintf(verdict, sizeof verdict, "\"score\":%d,", score);
    assert_true(glob(pattern.text, 0, NULL, &found) == 0 && found.gl_pathc == 1);
    struct piped_result result =
        piped_run((struct piped_options){.command = WORDS(PROGRAM, "--verify", found.gl_pathv[0])});
    assert_true(result.status == 0 && strstr(result.out, verdict));
    piped_free(&result);
    globfree(&found);
    return score;
}

static void play_game(const char *mode, const char *title, int32_t logged_in)
{
    two = (struct distant_pair){.mode = mode, .title = title, .random = {(uint64_t)logged_in}};
    for (int32_t seat = 0; seat < 2; seat++)
        two.players[seat] =
            (struct distant_player){.logged_in = seat == logged_in, .round_trip = 0.15, .jitter = 0.02};
    distant_start(&two);
    play_until_score_rises();
    interrupt(any_distant_seat(), logged_in == NOBODY, 0);
    play_until_score_rises();
    int32_t shown = 0;
    if (getenv("WHOLE_GAMES"))
        play_to_the_end();
    else
        shown = agree_with_a_spectator();
    distant_quit(&two);

    int32_t scores[2];
    for (int32_t seat = 0; seat < 2; seat++)
        scores[seat] = seat == logged_in ? verified_score_at_arcade()
                                         : assert_one_entry(&two.players[seat].home, "\"Ada\" \"Bob\"");
    print_message("Both kept %d points\n", scores[0]);
    assert_int_equal(scores[0], scores[1]);
    assert_true(scores[0] > 0 && scores[0] >= shown);
}

TEST(overdrive_between_two_who_use_via)
{
    play_game("overdrive", "Overdrive", NOBODY);
}

TEST(reef_with_a_host_who_is_logged_in)
{
    play_game("reef", "Reef", 0);
}

TEST(reef_between_two_who_use_via)
{
    play_game("reef", "Reef", NOBODY);
}

TEST(overdrive_with_a_joiner_who_is_logged_in)
{
    play_game("overdrive", "Overdrive", 1);
}

int main(void)
{
    const struct CMUnitTest always[] = {
        cmocka_unit_test(overdrive_between_two_who_use_via),
        cmocka_unit_test(reef_with_a_host_who_is_logged_in),
    };
    const struct CMUnitTest others[] = {
        cmocka_unit_test(reef_between_two_who_use_via),
        cmocka_unit_test(overdrive_with_a_joiner_who_is_logged_in),
    };
    const int failures = cmocka_run_group_tests(always, NULL, NULL);
    return failures + (getenv("WHOLE_GAMES") ? cmocka_run_group_tests(others, NULL, NULL) : 0);
}
