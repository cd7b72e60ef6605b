/* The folder, and peers that cannot be trusted. */
#include "lobby/crowd.h"
#include "modes/reef/state.h"
#include "support/check.h"
#include "support/games.h"

#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static struct channel stranger;

static void say(struct message message)
{
    assert_true(channel_queue(&stranger, &message));
    channel_flush(&stranger);
}

static void connect_to(const struct person *host)
{
    channel_close(&stranger);
    channel_open(&stranger, lobby_connect(&crowd.lobby, &host->together.host.entrance.name), crowd.now);
    assert_true(stranger.open);
}

static void assert_dropped_with_a_message(struct person *host)
{
    const int32_t clock = seats_clock(&host->together.host.seats);
    crowd_pass(2);
    assert_true(host->news & NEWS_ERROR);
    assert_non_null(strstr(host->together.error, "not valid"));
    assert_int_equal(host->together.host.peer_count, 0);
    assert_true(seats_clock(&host->together.host.seats) >= clock + 2 - COUNTDOWN_TICKS);
    assert_int_equal(person_state(host), LISTING_PLAYING);
    host->news = 0;
}

TEST(a_host_drops_garbage_a_flood_and_a_spectator_that_steers)
{
    struct person *ada = person_host("Ada", true);
    together_resume(&ada->together, crowd.now);
    crowd_pass(OPENING_TICKS);
    connect_to(ada);
    assert_int_equal(write(stranger.socket, "GET / HTTP/1.0\r\n", 16), 16);
    assert_dropped_with_a_message(ada);

    connect_to(ada);
    say((struct message){.kind = MESSAGE_WATCH});
    say((struct message){.kind = MESSAGE_COMMAND, .command.command = HOLD(ACTION_SKILL1)});
    assert_dropped_with_a_message(ada);
    assert_int_equal(ada->play.progress.autopilots, 2);

    connect_to(ada);
    say((struct message){.kind = MESSAGE_JOIN});
    say((struct message){.kind = MESSAGE_FINISHED});
    assert_dropped_with_a_message(ada);

    connect_to(ada);
    say((struct message){.kind = MESSAGE_JOIN});
    for (int32_t i = 0; i < 600; i++)
        assert_true(channel_queue(&stranger, &(struct message){.kind = MESSAGE_ALIVE}));
    channel_flush(&stranger);
    assert_dropped_with_a_message(ada);
}

TEST(a_joiner_cannot_end_the_hosts_game_and_its_name_is_text)
{
    struct person *ada = person_host("Ada", true);
    connect_to(ada);
    say((struct message){.kind = MESSAGE_JOIN, .name = {"\033[2J\xff and on and on"}});
    crowd_pass(2);
    assert_string_equal(together_listing(&ada->together)->names[1].text, "?[2J? and on");
    channel_close_with(&stranger, CLOSE_PLAYED_ON);
    crowd_pass(OPENING_TICKS + 2);
    assert_int_equal(ada->together.role, ROLE_HOST);
    assert_int_equal(ada->play.progress.autopilots, 2);
}

TEST(a_spectator_that_speaks_but_never_reads_is_dropped)
{
    struct person *ada = person_host("Ada", true);
    connect_to(ada);
    say((struct message){.kind = MESSAGE_WATCH});
    crowd_pass(2);
    int32_t seconds = 0;
    for (; seconds < 3600 && together_listing(&ada->together)->spectators == 1; seconds++) {
        say((struct message){.kind = MESSAGE_ALIVE});
        crowd_pass(SECONDS(1));
    }
    assert_in_range(seconds, 6, 3599);
}

/* A joiner whose host is the test. */
static struct person *join_stranger(void)
{
    struct person *ada = person_host("Ada", true);
    struct person *bob = person_seek("Bob", SEARCH_SEAT);
    crowd_pass(OPENING_TICKS + 30);
    ada->frozen = true;
    channel_open(&stranger, dup(ada->together.host.joiner->channel.socket), crowd.now);
    return bob;
}

static void assert_goes_on_with_a_message(const struct person *bob, const char *words)
{
    crowd_pass(COUNTDOWN_TICKS + 5);
    assert_true(bob->news & NEWS_ERROR);
    assert_non_null(strstr(bob->together.error, words));
    assert_int_equal(bob->together.role, ROLE_HOST);
    assert_int_equal(bob->play.progress.autopilots, 1);
}

TEST(a_joiner_leaves_garbage)
{
    const struct person *bob = join_stranger();
    assert_int_equal(write(stranger.socket, "\xff\xff", 2), 2);
    assert_goes_on_with_a_message(bob, "not valid");
}

TEST(a_joiner_leaves_a_wrong_check_value)
{
    const struct person *bob = join_stranger();
    say((struct message){.kind = MESSAGE_MARKER, .marker = {MARKER_CHECK, 1}});
    assert_goes_on_with_a_message(bob, "check value");
}

TEST(a_ship_that_is_out_of_place_is_noticed_at_once)
{
    const struct person *ada = person_host("Ada", true);
    struct person *bob = person_seek("Bob", SEARCH_SEAT);
    crowd_pass(OPENING_TICKS + 30);
    ((struct reef *)&bob->play.run.state)->shooters[REEF_EMBER].at.y++;
    CROWD_AWAIT(2, bob->news & NEWS_ERROR);
    assert_non_null(strstr(bob->together.error, "check value"));
    assert_false(ada->news & NEWS_ERROR);
}

TEST(an_arcade_gives_a_distant_player_the_name_of_their_key)
{
    for (int32_t hosts = 0; hosts < 2; hosts++, crowd_reset()) {
        struct person *ada = person_arrive("Ada"), *liar = person_arrive_by_wire("Ada", 0, 0);
        liar->wire->known_as = "Eve";
        liar->wire->gateway.services.vouches = true;
        crowd_pass(5);
        liar->wire->via.name = name_from_text("Bob");
        person_open_game(hosts ? liar : ada, "reef", true);
        together_seek(hosts ? &ada->together : &liar->together, (struct search){.goal = SEARCH_SEAT});
        crowd_pass(SECONDS(2));
        together_rename(&liar->together, &(struct name){"Cy"});
        crowd_pass(SECONDS(1));
        assert_string_equal(together_listing(&ada->together)->names[!hosts].text, "Eve");
        assert_string_equal(ada->play.info.names[!hosts].text, "Eve");
    }
}

TEST(a_distant_player_can_reach_no_socket_but_the_lobbys_games)
{
    struct entrance game, outside;
    struct lobby above = crowd.lobby;
    struct socket_name other = {"other.socket"}, dotted;
    char from[LOBBY_PATH_SIZE + 64], to[LOBBY_PATH_SIZE + 64];
    *strrchr(above.path, '/') = '\0';
    assert_true(!lobby_prepare(&crowd.lobby) && lobby_listen(&crowd.lobby, &game) &&
                lobby_listen(&above, &outside));
    snprintf(dotted.text, sizeof dotted.text, "../%.44s", outside.name.text);
    snprintf(from, sizeof from, "%s/%s", above.path, outside.name.text);
    snprintf(to, sizeof to, "%s/%s", crowd.lobby.path, other.text);
    assert_int_equal(link(from, to), 0);
    snprintf(to, sizeof to, "%s/%s", crowd.lobby.path, outside.name.text);
    assert_int_equal(symlink(from, to), 0);

    struct person *eve = person_arrive_by_wire("Eve", 0, 0);
    const struct socket_name *const names[] = {&dotted, &other, &outside.name, &game.name};
    crowd_pass(5);
    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_int_equal(close(via_connect(&eve->wire->via, names[i])), 0);
    crowd_pass(5);
    assert_int_equal(lobby_accept(&above, &outside), -1);
    assert_int_equal(close(lobby_accept(&crowd.lobby, &game)), 0);
    lobby_unlisten(&above, &outside);
    lobby_unlisten(&crowd.lobby, &game);
}

TEST(a_distant_player_cannot_have_games_listed_without_end)
{
    struct person *eve = person_arrive_by_wire("Eve", 0, 0);
    struct socket_name last = {""};
    int32_t made = 0;
    for (int32_t tick = 0; tick < SECONDS(1); tick++) {
        via_listen(&eve->wire->via, true);
        crowd_pass(1);
        const struct entrance *entrance = &eve->wire->gateway.entrance;
        made += entrance->open && strcmp(entrance->name.text, last.text) != 0;
        last = entrance->name;
    }
    assert_true(made <= 6);
    CROWD_AWAIT(1, eve->wire->gateway.entrance.open);
}

TEST(other_rules_or_another_protocol_are_named_once)
{
    struct person *ada = person_host("Ada", true);
    struct person *cy = person_host("Cy", true);
    ada->together.host.seats.listing.rules++;
    cy->together.host.seats.listing.protocol++;
    struct person *bob = person_seek("Bob", SEARCH_SEAT);
    crowd_pass(SECONDS(2));
    assert_non_null(strstr(bob->together.error, "different version"));
    bob->news = 0;
    crowd_pass(SECONDS(2));
    assert_false(bob->news & (NEWS_ERROR | NEWS_STARTED));
}

TEST(dead_sockets_are_cleared_and_nothing_else_is_touched)
{
    assert_null(lobby_prepare(&crowd.lobby));
    const pid_t child = fork();
    if (child == 0)
        _exit(lobby_listen(&crowd.lobby, &(struct entrance){.open = false}) ? 0 : 1);
    assert_int_equal(waitpid(child, NULL, 0), child);
    struct socket_name names[MAX_LISTED];
    assert_int_equal(lobby_scan(&crowd.lobby, names), 1);

    char dead[LOBBY_PATH_SIZE + 64];
    char kept[3][LOBBY_PATH_SIZE + 64];
    snprintf(dead, sizeof dead, "%s/%s", crowd.lobby.path, names[0].text);
    snprintf(kept[0], sizeof kept[0], "%s/other.socket", crowd.lobby.path);
    snprintf(kept[1], sizeof kept[1], "%s/megamania-%d-1.socket", crowd.lobby.path, (int)child);
    snprintf(kept[2], sizeof kept[2], "%s/megamania-%d-2.socket", crowd.lobby.path, (int)child);
    assert_int_equal(link(dead, kept[0]) | mkfifo(kept[1], 0600) | symlink(kept[0], kept[2]), 0);

    person_seek("Bob", SEARCH_LIST);
    crowd_pass(2);
    struct stat status;
    assert_int_not_equal(lstat(dead, &status), 0);
    for (size_t i = 0; i < COUNT_OF(kept); i++)
        assert_int_equal(lstat(kept[i], &status), 0);
    assert_int_equal(stat(crowd.lobby.path, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0700);
}

TEST(a_home_longer_than_a_sockets_address_works)
{
    char home[400];
    snprintf(home, sizeof home, "%s/%0200d", crowd.sandbox.home, 0);
    crowd.lobby = lobby_of_home(home);
    struct person *ada = person_host("Ada", true);
    const struct person *bob = person_seek("Bob", SEARCH_SEAT);
    crowd_pass(30);
    assert_in_step(ada, bob);
}

TEST(a_lobby_that_is_no_folder_is_named_and_the_game_goes_on)
{
    sandbox_write(&crowd.sandbox, "file", "");
    snprintf(crowd.lobby.path, sizeof crowd.lobby.path, "%s/file", crowd.sandbox.home);
    const struct person *ada = person_host("Ada", false);
    crowd_pass(5);
    assert_non_null(strstr(ada->together.error, "the game cannot be listed: Not a directory"));
    assert_string_equal(ada->together.error_path, crowd.lobby.path);
    assert_int_equal(ada->play.progress.at, 5);
}

TEST(a_lobby_made_under_sudo_leaves_the_home_to_its_user)
{
    enum { UNPRIVILEGED = 65534 };
    struct stat top, lobby;
    if (geteuid() != 0)
        skip();
    assert_int_equal(chown(crowd.sandbox.home, UNPRIVILEGED, UNPRIVILEGED), 0);
    person_host("Ada", true);
    assert_int_equal(stat(sandbox_path(&crowd.sandbox, ".local").text, &top), 0);
    assert_int_equal(stat(crowd.lobby.path, &lobby), 0);
    assert_true(top.st_uid == UNPRIVILEGED && lobby.st_uid == UNPRIVILEGED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CROWD_TEST(a_host_drops_garbage_a_flood_and_a_spectator_that_steers),
        CROWD_TEST(a_joiner_cannot_end_the_hosts_game_and_its_name_is_text),
        CROWD_TEST(a_spectator_that_speaks_but_never_reads_is_dropped),
        CROWD_TEST(a_joiner_leaves_garbage),
        CROWD_TEST(a_joiner_leaves_a_wrong_check_value),
        CROWD_TEST(a_ship_that_is_out_of_place_is_noticed_at_once),
        CROWD_TEST(an_arcade_gives_a_distant_player_the_name_of_their_key),
        CROWD_TEST(a_distant_player_can_reach_no_socket_but_the_lobbys_games),
        CROWD_TEST(a_distant_player_cannot_have_games_listed_without_end),
        CROWD_TEST(other_rules_or_another_protocol_are_named_once),
        CROWD_TEST(dead_sockets_are_cleared_and_nothing_else_is_touched),
        CROWD_TEST(a_lobby_made_under_sudo_leaves_the_home_to_its_user),
        CROWD_TEST(a_home_longer_than_a_sockets_address_works),
        CROWD_TEST(a_lobby_that_is_no_folder_is_named_and_the_game_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
