/*
 * write-files PROGRAM FOLDER: plays release 0.1.0 in terminals, and keeps the settings, scores and save that
 * it writes, with what it prints of them.
 */
#include "base/numbers.h"
#include "support/check.h"
#include "support/piped.h"
#include "support/playing.h"

static const char *program, *folder;
static struct sandbox home;

static struct terminal *open_game(const char *mode, const char *difficulty)
{
    return menu_open((struct terminal_options){
        .command = WORDS(program, mode, "--difficulty", difficulty, "--seed", "1", "--sound", "off"),
        .sandbox = &home,
        .kitty = true});
}

static void lose_under_odd_names(void)
{
    static const char *const names[] = {"=1+1", "\"Ace", "Zoë ;#%41", "山田 [x]", "a\\b & c"};
    struct terminal *terminals[COUNT_OF(names)];
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        struct terminal *terminal = terminals[i] = open_game("classic", "hard");
        playing_start(terminal);
        terminal_press(terminal, K_SPACE);
        PLAYING_AWAIT(terminal, K_SPACE, terminal_score(terminal) >= 100);
        terminal_release(terminal, K_SPACE);
    }
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        PLAYING_AWAIT(terminals[i], K_NONE, terminal_shows(terminals[i], "Your name: "));
        terminal_type(terminals[i], names[i]);
        terminal_tap(terminals[i], K_ENTER);
        terminal_await(terminals[i], "Play again");
        playing_quit(terminals[i]);
    }
}

/* On easy, running with the jump key held gets through room 1 whatever the timing. */
static void reach_a_save_point(void)
{
    struct terminal *terminal = open_game("wasteland", "easy");
    playing_start(terminal);
    PLAYING_AWAIT(terminal, K_NONE,
                  terminal_find_ink(terminal, INK_DANGER, terminal_whole(terminal)).count > 0);
    terminal_press(terminal, K_SPACE);
    PLAYING_AWAIT(terminal, K_SPACE, terminal_score(terminal) == 100);
    terminal_release(terminal, K_SPACE);
    for (const double deadline = stopwatch_now() + 5 * PATIENCE_SECONDS; !sandbox_has(&home, SANDBOX_SAVE);) {
        TERMINAL_ASSERT(terminal, stopwatch_now() < deadline && !terminal_shows(terminal, "Play again"));
        PLAYING_AWAIT(terminal, K_NONE, !terminal_shows(terminal, "PAUSED"));
        terminal_press(terminal, 'd');
        terminal_press(terminal, 'w');
        terminals_run(0.1);
    }
    playing_quit(terminal);
}

static void rebind_first_control(const char *mode, keycode key)
{
    static const keycode path[] = {K_HOME, K_DOWN, K_ENTER};
    struct terminal *terminal = open_game(mode, "normal");
    menu_click(terminal, "Settings");
    menu_click(terminal, "Reduce motion");
    menu_click(terminal, "Keys");
    terminal_await(terminal, "Reset to defaults");
    for (size_t i = 0; i < COUNT_OF(path); i++)
        terminal_tap(terminal, path[i]);
    terminal_await(terminal, "Press a key");
    terminal_tap(terminal, key);
    terminal_await_gone(terminal, "Press a key");
    playing_quit(terminal);
}

static void keep(const char *name, const char *text)
{
    struct path_text path;
    snprintf(path.text, sizeof path.text, "%s/%s", folder, name);
    FILE *file = fopen(path.text, "w");
    assert_true(text[0] != '\0' && file && fputs(text, file) != EOF && fclose(file) == 0);
}

static void keep_printed(const char *name, const char *flag)
{
    struct piped_result result =
        piped_run((struct piped_options){.command = WORDS(program, flag), .sandbox = &home});
    assert_int_equal(result.status, 0);
    keep(name, result.out);
    piped_free(&result);
}

TEST(the_release_writes_its_files)
{
    home = sandbox_create();
    lose_under_odd_names();
    reach_a_save_point();
    rebind_first_control("classic", ';');
    rebind_first_control("mothership", U'é');
    rebind_first_control("invaders", K_TAB);
    rebind_first_control("wasteland", 'j');
    rebind_first_control("reef", K_ENTER);
    keep("config.ini", sandbox_read(&home, SANDBOX_CONFIG).text);
    keep("scores.ini", sandbox_read(&home, SANDBOX_SCORES).text);
    keep("wasteland.ini", sandbox_read(&home, SANDBOX_SAVE).text);
    keep_printed("print-config.txt", "--print-config");
    keep_printed("scores.txt", "--scores");
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("usage: write-files PROGRAM FOLDER\n", stderr);
        return 2;
    }
    program = argv[1];
    folder = argv[2];
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_release_writes_its_files)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
