/* Overdrive's version 1, as 0.2.0 left it: its runs, tables, medals and bots. */
#include "profile/rig.h"

#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#define DATA ".local/share/megamania/"
#define REPLAY "replays/overdrive-7326381948215712119.replay"

enum { SCORE_LEFT_AT = 4305, TICK_LEFT_AT = 1012 };

static void copy_released_home(void)
{
    rig_new_home();
    sandbox_copy(rig_home(), DATA, "tests/compat/0.2.0/overdrive");
}

TEST(an_unfinished_run_goes_on_under_its_own_rules_in_its_own_table)
{
    copy_released_home();
    struct ui *ui = rig_open((struct launch){.mode = mode_find("overdrive")}, RIG_TODAY);
    const struct game *game = &ui->session.play.run.state.game;
    rig_choose(ui, "Continue");
    assert_true(game->rules == 1 && game->heat == 0 && game->difficulty == DIFFICULTY_HARD);
    assert_true(game->score == SCORE_LEFT_AT && game->tick == TICK_LEFT_AT);
    rig_choose(ui, "Continue");
    rig_play(ui, SECONDS(60));
    assert_true(game->score > SCORE_LEFT_AT && play_counts(&ui->session.play));
    char row[64], verdict[64];
    snprintf(row, sizeof row, "overdrive\thard-rules1\t1\t1\tplayer\t%d\t", game->score);
    snprintf(verdict, sizeof verdict, "\"rules\":1,\"ticks\":%u,\"score\":%d,", (unsigned)game->tick,
             game->score);
    const struct table_id table = ui->session.table;
    session_put_aside(&ui->session);
    profile_flush(&ui->profile);
    const struct replay_path replay =
        paths_replay(&ui->launch.paths, "overdrive", rig_table(ui, table)->entries[0].replay);
    rig_close(ui);
    rig_assert_says(WORDS(PROGRAM, "--scores"), 0, row);
    rig_assert_says(WORDS(PROGRAM, "--scores", "--json"), 0, "\"rules\":1,\"ship\":null");
    rig_assert_says(WORDS(PROGRAM, "--verify", replay.text), 0, verdict);
}

TEST(its_tables_are_shown_apart)
{
    copy_released_home();
    struct ui *ui = rig_open((struct launch){.mode = NULL}, RIG_TODAY);
    rig_choose(ui, "Scores");
    assert_shows(ui, "1, earlier");
    assert_shows(ui, "4305");
    rig_select(ui, "Rules");
    rig_press(ui, K_RIGHT);
    assert_shows(ui, "No scores yet");
    rig_close(ui);
}

/* As 0.2.0 judges it. */
TEST(a_replay_wins_the_medals_that_it_did)
{
    rig_new_home();
    rig_assert_says(
        WORDS(PROGRAM, "--verify", "tests/replays/overdrive-1/win.txt"), 0,
        "\"medals\":[\"bronze\",\"ignition\",\"times_eight\",\"close_shave\",\"falconer\",\"clean_sweep\","
        "\"scrapper\",\"unbroken\",\"homecoming\",\"untouched\"]");
}

TEST(a_new_game_of_it_is_practice)
{
    rig_new_home();
    struct ui *ui = rig_open((struct launch){.mode = mode_find("overdrive"), .setup.rules = 1}, RIG_TODAY);
    assert_lacks(ui, "Comet");
    rig_choose(ui, "New game");
    rig_play(ui, SECONDS(30));
    assert_true(ui->session.play.run.state.game.rules == 1 && ui->session.play.run.state.game.score > 0);
    rig_close(ui);
    assert_false(sandbox_has(rig_home(), ".local"));
}

static long number_after(const char *text, const char *key)
{
    const char *found = strstr(text, key);
    assert_non_null(found);
    return found ? strtol(found + strlen(key), NULL, 10) : 0;
}

/* It knows no button and no gate, and flies under the first of these that there is. */
static long first_bots_aim(const char *reply)
{
    static const char *const kinds[] = {"\"kind\":\"offer\"", "\"kind\":\"spark\"", "\"kind\":\"alien\"",
                                        "\"kind\":\"boss\"", "\"kind\":\"ship\""};
    const char *target = NULL;
    for (size_t i = 0; !target && i < COUNT_OF(kinds); i++)
        target = strstr(reply, kinds[i]);
    return target ? number_after(target, "\"x\":") : 0;
}

/* From the second sector, where version 2 has a gate. Stops once it has taken a card and met the wave after
 * it. */
static void play_as_first_bot(const char *rules)
{
    int ends[2];
    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
    const pid_t child = fork();
    if (child == 0) {
        dup2(ends[1], STDIN_FILENO);
        dup2(ends[1], STDOUT_FILENO);
        sandbox_exec(
            rig_home(),
            WORDS(PROGRAM, "overdrive", "--headless", "--difficulty=easy", "--level=2", "--seed=1", rules),
            NULL);
    }
    close(ends[1]);
    FILE *replies = fdopen(ends[0], "r");
    char *reply = NULL;
    size_t size = 0;
    for (bool has_card = false; !has_card || !strstr(reply, "\"kind\":\"alien\"");) {
        assert_true(getline(&reply, &size, replies) > 0);
        assert_null(strstr(reply, "\"status\":\"lost\""));
        assert_in_range(number_after(reply, "\"tick\":"), 0, SECONDS(180));
        has_card |= number_after(reply, "\"score\":") > 0 && strstr(reply, "\"upgrade\":1");
        dprintf(ends[0], "10 fire aim=%ld,0\n", first_bots_aim(reply));
    }
    free(reply);
    shutdown(ends[0], SHUT_WR);
    int status = -1;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
    fclose(replies);
}

TEST(its_bot_gets_past_the_cards_and_the_gate_of_the_newest_rules)
{
    rig_new_home();
    play_as_first_bot("--rules=1");
    play_as_first_bot(NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unfinished_run_goes_on_under_its_own_rules_in_its_own_table),
        cmocka_unit_test(its_tables_are_shown_apart),
        cmocka_unit_test(a_replay_wins_the_medals_that_it_did),
        cmocka_unit_test(a_new_game_of_it_is_practice),
        cmocka_unit_test(its_bot_gets_past_the_cards_and_the_gate_of_the_newest_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
