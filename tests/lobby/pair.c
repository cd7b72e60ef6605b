#include "lobby/pair.h"

#include "modes/registry.h"
#include "play/replay.h"
#include "support/check.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

struct pair pair;

struct terminal *pair_login(const char *login, const char *const *command, int32_t columns, int32_t rows)
{
    char name[64];
    snprintf(name, sizeof name, "LOGNAME=%s", login);
    struct terminal *terminal = terminal_open((struct terminal_options){.command = command,
                                                                        .environment = WORDS(name),
                                                                        .sandbox = &pair.home,
                                                                        .columns = columns,
                                                                        .rows = rows});
    for (const char *const *word = command; *word; word++)
        if (strcmp(*word, "--host") == 0 || strcmp(*word, "--join") == 0)
            playing_accept_name(terminal);
    return terminal;
}

void await_motion(struct terminal *terminal)
{
    const int32_t score = max_of(0, terminal_score(terminal));
    TERMINAL_AWAIT(terminal, terminal_score(terminal) > score);
}

void pair_start(void)
{
    pair.home = sandbox_create();
    pair.host = pair_login(
        "Ada", WORDS(PROGRAM, "reef", "--host", "--difficulty=easy", "--seed=1", "--sound=off"), 80, 24);
    terminal_await(pair.host, "WAITING");
    terminal_await(pair.host, "megamania --join");
    pair.joiner = pair_login("Bob", WORDS(PROGRAM, "--join", "--sound=off"), 120, 40);
    terminal_await(pair.host, "Bob has joined");
    await_motion(pair.joiner);
}

int32_t pair_agree(struct terminal *pauser, struct terminal *const others[], size_t count)
{
    terminal_tap(pauser, 'p');
    terminal_await(pauser, "PAUSED");
    for (size_t i = 0; i < count; i++)
        TERMINAL_AWAIT(others[i], terminal_shows(others[i], "PAUSED") &&
                                      terminal_score(others[i]) == terminal_score(pauser));
    assert_true(terminal_score(pauser) > 0);
    return terminal_score(pauser);
}

int32_t assert_one_entry(const struct sandbox *home, const char *names)
{
    const struct file_text scores = sandbox_read(home, SANDBOX_SCORES);
    const char *entry = strstr(scores.text, "entry = ");
    assert_non_null(entry);
    assert_null(strstr(entry + 1, "entry = "));
    assert_non_null(strstr(entry, names));

    static struct play play;
    struct problem why = {""};
    glob_t found;
    const struct path_text pattern = sandbox_path(home, ".local/share/megamania/replays/*.replay");
    assert_int_equal(glob(pattern.text, 0, NULL, &found), 0);
    assert_int_equal(found.gl_pathc, 1);
    if (!replay_load(&play, found.gl_pathv[0], all_modes, REPLAY_WHOLE, &why))
        fail_msg("%s", why.text);
    globfree(&found);
    assert_int_equal(strtol(entry + strlen("entry = "), NULL, 10), play_standing(&play).score);
    const struct file_text recent = sandbox_read(home, ".local/share/megamania/runs.ini");
    char figures[64];
    snprintf(figures, sizeof figures, " %d %u ", play_standing(&play).score,
             (unsigned)play_standing(&play).ticks);
    assert_non_null(strstr(recent.text, figures));
    play_free(&play);
    return play_standing(&play).score;
}
