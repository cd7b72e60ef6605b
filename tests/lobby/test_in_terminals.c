/* Playing together and watching, in the real binary. */
#include "base/numbers.h"
#include "lobby/pair.h"
#include "support/check.h"

#include <glob.h>
#include <signal.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

/* In hundredths of the screen's height; -1 while it is hidden. */
static int32_t height_of(struct terminal *terminal, enum sprite_id sprite)
{
    const struct sighting seen = terminal_find_sprite(terminal, sprite);
    return seen.count > 0 ? 100 * seen.row / terminal_whole(terminal).bottom : -1;
}

static bool is_at_top(struct terminal *terminal, enum sprite_id sprite)
{
    return height_of(terminal, sprite) >= 0 && height_of(terminal, sprite) < 30;
}

TEST(each_steers_their_own_ship_a_late_spectator_sees_the_same_and_the_replay_verifies)
{
    pair_start();
    terminal_focus(pair.host, false);
    terminal_focus(pair.joiner, false);
    terminal_press(pair.joiner, K_UP);
    TERMINAL_AWAIT(pair.host,
                   is_at_top(pair.host, SPRITE_REEF_FROST) && height_of(pair.host, SPRITE_REEF_EMBER) > 35);
    terminal_release(pair.joiner, K_UP);
    terminal_press(pair.host, K_DOWN);
    TERMINAL_AWAIT(pair.joiner, height_of(pair.joiner, SPRITE_REEF_EMBER) > 75 &&
                                    is_at_top(pair.joiner, SPRITE_REEF_FROST));
    terminal_release(pair.host, K_DOWN);

    struct terminal *spectator = pair_login("Cy", WORDS(PROGRAM, "--watch", "--sound=off"), 100, 30);
    terminal_await(spectator, "Ada & Bob");
    terminal_await(pair.host, "1 watching");
    terminal_await(pair.joiner, "1 watching");
    const int32_t score = pair_agree(pair.joiner, (struct terminal *[]){pair.host, spectator}, 2);
    terminal_await(pair.host, "PAUSED by Bob");
    playing_quit(spectator);
    playing_quit(pair.joiner);
    playing_quit(pair.host);
    assert_int_equal(assert_one_entry(&pair.home, "\"Ada\" \"Bob\""), score);
}

TEST(of_two_who_join_at_once_one_gets_the_seat)
{
    pair.home = sandbox_create();
    struct terminal *joiners[] = {pair_login("Bob", WORDS(PROGRAM, "--join", "--sound=off"), 80, 24),
                                  pair_login("Cy", WORDS(PROGRAM, "--join", "--sound=off"), 80, 24)};
    for (size_t i = 0; i < COUNT_OF(joiners); i++)
        terminal_await(joiners[i], "WAITING");
    struct terminal *host = pair_login("Ada", WORDS(PROGRAM, "reef", "--host", "--sound=off"), 80, 24);
    terminal_await(host, "has joined");
    const size_t seated = terminal_shows(host, "Cy has joined");
    await_motion(joiners[seated]);
    TERMINAL_ASSERT(joiners[!seated], terminal_shows(joiners[!seated], "WAITING"));
    playing_quit(joiners[seated]);
    await_motion(joiners[!seated]);
    playing_quit(joiners[!seated]);
    playing_quit(host);
}

static size_t find_sockets(glob_t *found)
{
    const struct path_text pattern = sandbox_path(&pair.home, ".local/state/megamania/*/*");
    return glob(pattern.text, 0, NULL, found) == 0 ? found->gl_pathc : 0;
}

TEST(the_together_page_lists_games_but_a_plain_one_opens_no_socket)
{
    glob_t found;
    pair.home = sandbox_create();
    struct terminal *solo = playing_open((struct terminal_options){.sandbox = &pair.home});
    assert_int_equal(find_sockets(&found), 0);
    struct terminal *host = pair_login("Ada", WORDS(PROGRAM, "--sound=off"), 80, 24);
    menu_click(host, "Together");
    menu_click(host, "Host Reef");
    playing_accept_name(host);
    menu_click(host, "Play with the autopilot");
    struct terminal *joiner = pair_login("Bob", WORDS(PROGRAM, "--sound=off"), 80, 24);
    menu_click(joiner, "Together");
    terminal_await(joiner, "1 game being played");
    menu_click(joiner, "JOIN");
    playing_accept_name(joiner);
    terminal_await(host, "Bob has joined");
    await_motion(joiner);
    playing_quit(host);
    playing_quit(joiner);
    playing_quit(solo);
    assert_int_equal(find_sockets(&found), 0);
}

static struct sockaddr_un address_of(const char *path)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "%.100s", path);
    return address;
}

TEST(garbage_from_either_side_gives_a_message)
{
    pair.home = sandbox_create();
    const struct path_text lobby = sandbox_path(&pair.home, "lobby");
    const struct path_text pattern = sandbox_path(&pair.home, "lobby/*");
    struct terminal *host =
        pair_login("Ada", WORDS(PROGRAM, "reef", "--host", "--lobby", lobby.text), 80, 24);
    terminal_await(host, lobby.text);
    glob_t found;
    assert_int_equal(glob(pattern.text, 0, NULL, &found), 0);
    struct sockaddr_un address = address_of(found.gl_pathv[0]);
    globfree(&found);
    const int caller = socket(AF_UNIX, SOCK_STREAM, 0);
    assert_int_equal(connect(caller, (struct sockaddr *)&address, sizeof address), 0);
    assert_int_equal(write(caller, "garbage", 7), 7);
    terminal_await(host, "not valid");
    playing_quit(host);
    close(caller);

    const int listener = socket(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0);
    assert_int_equal(bind(listener, (struct sockaddr *)&address, sizeof address) | listen(listener, 4), 0);
    struct terminal *joiner = pair_login("Bob", WORDS(PROGRAM, "--join", "--lobby", lobby.text), 80, 24);
    for (const double start = stopwatch_now(); !terminal_shows(joiner, "not valid"); terminals_step()) {
        const int answer = accept(listener, NULL, NULL);
        TERMINAL_ASSERT(joiner, stopwatch_now() - start < PATIENCE_SECONDS);
        send(answer, "garbage", 7, MSG_NOSIGNAL);
        close(answer);
    }
    playing_quit(joiner);
    close(listener);
}

static struct terminal *open_as(const char *account, struct sandbox *home, const char *lobby,
                                const char *flag)
{
    char login[32];
    *home = sandbox_create();
    snprintf(login, sizeof login, "LOGNAME=u%s", account);
    /* The checkout may be in a folder that only root can enter. */
    static const char script[] =
        "cp \"$0\" \"$HOME/game\" && chown -R \"$1\" \"$HOME\" && exec setpriv --reuid \"$1\" "
        "--regid \"$1\" --clear-groups \"$HOME/game\" reef --sound=off --lobby \"$2\" \"$3\"";
    return playing_accept_name(terminal_open(
        (struct terminal_options){.command = WORDS("sh", "-c", script, PROGRAM, account, lobby, flag),
                                  .environment = WORDS(login),
                                  .sandbox = home}));
}

/* Only root can be two accounts. They are bare numbers, so the machine gains none. */
TEST(two_accounts_play_through_a_shared_lobby)
{
    if (geteuid() != 0)
        skip();
    struct sandbox homes[2];
    const struct sandbox lobby = sandbox_create();
    const struct path_text above = sandbox_path(&lobby, "..");
    assert_int_equal(chmod(above.text, 0711) | chmod(lobby.home, 01777), 0);
    struct terminal *host = open_as("61001", &homes[0], lobby.home, "--host");
    struct terminal *joiner = open_as("61002", &homes[1], lobby.home, "--join");
    await_motion(joiner);
    const int32_t score = pair_agree(host, &joiner, 1);
    playing_quit(host);
    playing_quit(joiner);
    for (size_t i = 0; i < COUNT_OF(homes); i++)
        assert_int_equal(assert_one_entry(&homes[i], "\"u61001\" \"u61002\""), score);
}

TEST(an_invitation_is_shown_only_to_those_who_can_use_it)
{
    pair.home = sandbox_create();
    const struct path_text lobby = sandbox_path(&pair.home, "lobby");
    struct terminal *host =
        pair_login("Ada", WORDS(PROGRAM, "reef", "--host", "--lobby", lobby.text), 80, 24);
    terminal_await(host, "logs in to this account");
    terminal_await(host, "only this account");
    const struct path_text above = sandbox_path(&pair.home, "..");
    assert_int_equal(chmod(above.text, 0711) | chmod(pair.home.home, 0711) | chmod(lobby.text, 01777), 0);
    terminal_await(host, "logs in to this machine");
    assert_int_equal(rename(lobby.text, sandbox_path(&pair.home, "gone").text), 0);
    terminal_await(host, "Nobody can join");
    TERMINAL_ASSERT(host, !terminal_shows(host, "megamania --join"));
    playing_quit(host);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_steers_their_own_ship_a_late_spectator_sees_the_same_and_the_replay_verifies),
        cmocka_unit_test(of_two_who_join_at_once_one_gets_the_seat),
        cmocka_unit_test(the_together_page_lists_games_but_a_plain_one_opens_no_socket),
        cmocka_unit_test(garbage_from_either_side_gives_a_message),
        cmocka_unit_test(two_accounts_play_through_a_shared_lobby),
        cmocka_unit_test(an_invitation_is_shown_only_to_those_who_can_use_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
