#include "link/distant.h"

#include "base/numbers.h"
#include "support/check.h"
#include "support/public_arcade.h"

#include <string.h>

static const char *const names[] = {"Ada", "Bob"};

static void log_in(struct distant_pair *pair, size_t seat)
{
    struct distant_player *player = &pair->players[seat];
    const struct path_text key = sshd_make_key(&pair->sshd, names[seat]);
    char row[32];
    player->terminal = terminal_open((struct terminal_options){
        .command = SSH_WORDS(&pair->sshd, "-t", "-i", key.text, SSH_HOST, seat == 1 ? "join" : NULL),
        .sandbox = &player->home,
        .columns = pair->columns,
        .rows = pair->rows,
        .kitty = true});
    public_arcade_give_name(player->terminal, names[seat]);
    if (seat == 1)
        return;
    snprintf(row, sizeof row, "Host %s", pair->title);
    menu_click(player->terminal, "Together");
    menu_click(player->terminal, row);
}

static void use_via(struct distant_pair *pair, size_t seat)
{
    struct distant_player *player = &pair->players[seat];
    const struct ssh_variable ssh = far_end_ssh(&pair->sshd, names[seat]);
    char variable[sizeof ssh + 128], login[32];
    snprintf(variable, sizeof variable, "MEGAMANIA_SSH=%.100s%s",
             player->before_ssh ? player->before_ssh : "", strchr(ssh.text, '=') + 1);
    snprintf(login, sizeof login, "LOGNAME=%s", names[seat]);
    player->terminal = playing_accept_name(terminal_open(
        (struct terminal_options){.command = WORDS(PROGRAM, pair->mode, seat == 0 ? "--host" : "--join",
                                                   "--via", SSH_HOST, "--seed=1", "--sound=off", pair->flag),
                                  .environment = WORDS(variable, login),
                                  .sandbox = &player->home,
                                  .columns = pair->columns,
                                  .rows = pair->rows,
                                  .kitty = true}));
}

void distant_start(struct distant_pair *pair)
{
    pair->sshd = public_arcade_start("", "");
    for (size_t seat = 0; seat < COUNT_OF(pair->players); seat++) {
        struct distant_player *player = &pair->players[seat];
        player->home = sandbox_create();
        player->controls = relay_controls_create();
        player->controls->jitter_seconds = player->jitter / 2;
        player->relay = relay_start_controlled(
            pair->sshd.listener.port, (struct slow_link){10e6, player->round_trip / 2}, player->controls);
        sshd_route_through(&pair->sshd, player->relay.port);
        (player->logged_in ? log_in : use_via)(pair, seat);
    }
    for (size_t seat = 0; seat < COUNT_OF(pair->players); seat++)
        terminal_await(pair->players[seat].terminal, "SCORE");
}

static void let_go(struct distant_player *player)
{
    if (player->held != K_NONE)
        terminal_release(player->terminal, player->held);
    player->held = K_NONE;
}

/* They press nothing outside play, since the arrows and Space would choose from a menu. */
static bool is_in_play(struct terminal *terminal)
{
    return terminal_shows(terminal, "SCORE") && !terminal_shows(terminal, "Exit") &&
           !terminal_shows(terminal, "GAME OVER") && !terminal_shows(terminal, "VICTORY");
}

static void steer(struct distant_pair *pair, struct distant_player *player)
{
    static const keycode keys[] = {K_LEFT, K_RIGHT, K_UP, K_DOWN};
    const keycode last = player->held;
    let_go(player);
    if (!is_in_play(player->terminal))
        return;
    if (last == K_NONE) {
        terminal_tap(player->terminal, K_UP); /* which takes a card in overdrive */
        terminal_press(player->terminal, K_SPACE);
    }
    do
        player->held = keys[random_between(&pair->random, 0, strcmp(pair->mode, "reef") == 0 ? 3 : 1)];
    while (player->held == last);
    terminal_press(player->terminal, player->held);
}

void distant_play(struct distant_pair *pair, double seconds)
{
    for (const double end = stopwatch_now() + seconds; stopwatch_now() < end;) {
        steer(pair, &pair->players[random_between(&pair->random, 0, 1)]);
        terminals_run(random_between(&pair->random, 50, 200) / 1000.0);
    }
    for (size_t seat = 0; seat < COUNT_OF(pair->players); seat++) {
        let_go(&pair->players[seat]);
        terminal_release(pair->players[seat].terminal, K_SPACE);
    }
}

void distant_quit(struct distant_pair *pair)
{
    for (size_t seat = COUNT_OF(pair->players); seat-- > 0;)
        playing_quit(pair->players[seat].terminal);
    /* The arcade's home is on the command line of every ssh. */
    for (const double start = stopwatch_now(); processes_with(pair->sshd.client_config.text, NULL, 0) > 0;
         terminals_run(0.02))
        assert_true(stopwatch_now() - start < PATIENCE_SECONDS);
    for (size_t seat = 0; seat < COUNT_OF(pair->players); seat++)
        listener_stop(&pair->players[seat].relay);
    sshd_stop(&pair->sshd);
}
