/* An arcade that release 0.2.0 ran opens whole. That release let both `Ann` and `𝐀𝐧𝐧` register. */
#include "arcade/host.h"
#include "support/check.h"

#include <string.h>

#define ANN DATA "visitors/4706175941712014237/"

static struct sandbox old_arcade(void)
{
    const struct sandbox home = sandbox_create();
    sandbox_copy(&home, DATA, "tests/compat/0.2.0/arcade");
    return home;
}

static void assert_replays_verify(const struct sandbox *home)
{
    const struct path_text replays = sandbox_path(home, DATA "replays");
    host_run(home, 0, WORDS("sh", "-c", "\"$0\" --verify \"$1\"/*", PROGRAM, replays.text));
}

TEST(its_visitors_and_rows_are_listed)
{
    const struct sandbox home = old_arcade();
    assert_has(ADMIN(&home, 0, "visitors"), "\nAnn\toff\t2026-12-31\t");
    assert_has(ADMIN(&home, 0, "visitors"), "\n𝐀𝐧𝐧\toff\t2026-12-31\t");
    assert_has(SCORES(&home, "--json", "classic"), "\"score\":1900,\"ticks\":926,");
    assert_has(SCORES(&home, "--json", "mothership"), "\"name\":\"𝐀𝐧𝐧\"");
    assert_replays_verify(&home);
}

static void continue_run(const struct sandbox *home, const char *key, const char *game, int32_t score)
{
    struct terminal *terminal = visitor_log_in(home, key, WORDS(PROGRAM, game, "--kiosk"));
    menu_click(terminal, "Continue");
    terminal_await(terminal, "PAUSED");
    TERMINAL_ASSERT(terminal, terminal_score(terminal) == score);
    terminal_tap(terminal, K_ENTER);
    terminal_await_gone(terminal, "PAUSED");
    PLAYING_AWAIT(terminal, K_NONE, terminal_score(terminal) > score);
    playing_quit(terminal);
}

TEST(each_visitor_keeps_their_name_run_row_and_settings)
{
    const struct sandbox home = old_arcade();
    continue_run(&home, "A", "classic", 1900);
    assert_int_equal(count_in(SCORES(&home, "classic"), "\tAnn\t"), 1);
    assert_has_no(SCORES(&home, "classic"), "\t1900\t");
    assert_has(SCORES(&home, "mothership"), "\t20\t");
    continue_run(&home, "B", "mothership", 20);
    assert_int_equal(count_in(SCORES(&home, "mothership"), "\t𝐀𝐧𝐧\t"), 1);
    assert_has_no(SCORES(&home, "mothership"), "\t20\t");
    assert_has(sandbox_read(&home, ANN "config.ini").text, "music = off");
    assert_has(sandbox_read(&home, ANN "career.ini").text, "classic.best.full_circle = ");
    assert_replays_verify(&home);
}

TEST(the_host_can_tell_the_two_similar_names_apart)
{
    const struct sandbox home = old_arcade();
    ADMIN(&home, 0, "rename", "𝐀𝐧𝐧", "Bo");
    assert_has(SCORES(&home, "mothership"), "\tBo\t");
    assert_has(SCORES(&home, "classic"), "\tAnn\t");
    continue_run(&home, "A", "classic", 1900);
    assert_has(SCORES(&home, "classic"), "\tAnn\t");
}

TEST(banning_or_forgetting_one_of_them_leaves_the_other)
{
    const struct sandbox home = old_arcade();
    assert_has(ADMIN(&home, 1, "forget", "ann"), "several visitors");
    ADMIN(&home, 0, "ban", "𝐀𝐧𝐧");
    assert_has(ADMIN(&home, 0, "visitors"), "\nAnn\toff\t");
    assert_has(ADMIN(&home, 0, "visitors"), "\n𝐀𝐧𝐧\tbanned\t");
    ADMIN(&home, 1, "unban", "Ann");
    ADMIN(&home, 0, "forget", "𝐀𝐧𝐧");
    assert_has_no(SCORES(&home, NULL), "𝐀𝐧𝐧");
    assert_has(SCORES(&home, "classic"), "\tAnn\t1900\t");
    assert_true(sandbox_has(&home, ANN "career.ini"));
    assert_replays_verify(&home);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_visitors_and_rows_are_listed),
        cmocka_unit_test(each_visitor_keeps_their_name_run_row_and_settings),
        cmocka_unit_test(the_host_can_tell_the_two_similar_names_apart),
        cmocka_unit_test(banning_or_forgetting_one_of_them_leaves_the_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
