/* Two players in one game, and those who watch. */
#include "bench/bench.h"

#include "base/clock.h"
#include "lobby/together.h"
#include "modes/registry.h"
#include "support/check.h"
#include "support/playing.h"
#include "support/relay.h"
#include "support/sshd.h"

#include <signal.h>

enum { MOST_SHOTS = 60, SPECTATORS = 30, AUDIENCE_ROUNDS = 3, OLD_GAME = SECONDS(1800), SEEDS_TO_TRY = 100 };

#define HOST_FLAGS "--host", "--seed=1", "--difficulty=easy", "--sound=off"
#define HOST_WORDS "reef", HOST_FLAGS
#define JOINER_WORDS "--join", "--sound=off"

/* With a name stored, --host and --join ask for none. */
static struct sandbox named_home(void)
{
    const struct sandbox home = sandbox_create();
    sandbox_write(&home, SANDBOX_SCORES,
                  "[megamania]\nformat = scores\nversion = 3\n[player]\nlast_name = \"Ada\"\n[end]\n");
    return home;
}

static struct terminal *open_in(const struct sandbox *home, const char *const *command, bool kitty)
{
    return terminal_open((struct terminal_options){.command = command, .sandbox = home, .kitty = kitty});
}

static bool sees_joiners_shot(const struct terminal *joiner)
{
    return terminal_find_sprite(joiner, SPRITE_OVERDRIVE_BOLT_2).count > 0;
}

static bool is_offered_upgrades(struct terminal *joiner)
{
    return terminal_shows(joiner, "to choose");
}

static void take_first_cards(struct terminal *host, struct terminal *joiner)
{
    TERMINAL_AWAIT(joiner, is_offered_upgrades(joiner));
    for (const double start = stopwatch_now(); terminal_shows(joiner, ": take it"); terminals_run(0.2)) {
        TERMINAL_ASSERT(joiner, stopwatch_now() - start < PATIENCE_SECONDS);
        terminal_tap(host, K_UP);
        terminal_tap(joiner, K_UP);
    }
    terminal_await(joiner, "WAVE 1");
    terminals_run(2);
}

/* Overdrive's bolt shows whole on its first tick. Each game gives samples until the guns stop for an offer.
 */
static size_t time_joiners_shots(double *samples, size_t count, size_t wanted)
{
    const struct sandbox home = named_home();
    sandbox_write(&home, SANDBOX_CONFIG, "[controls]\nautofire = off\n");
    struct terminal *host = open_in(&home, WORDS(PROGRAM, "overdrive", HOST_FLAGS), true);
    struct terminal *joiner = open_in(&home, WORDS(PROGRAM, JOINER_WORDS), true);
    const size_t before = count;
    terminal_await(host, "joined");
    take_first_cards(host, joiner);
    terminal_press(joiner, K_SPACE);
    TERMINAL_AWAIT(joiner, sees_joiners_shot(joiner));
    while (count < wanted && !is_offered_upgrades(joiner)) {
        terminal_release(joiner, K_SPACE);
        terminals_run(0.4);
        TERMINAL_AWAIT(joiner, !sees_joiners_shot(joiner));
        sleep_part_of_frame((double)count / (double)wanted, TICKS_PER_SECOND);
        const double start = stopwatch_now();
        terminal_press(joiner, K_SPACE);
        TERMINAL_AWAIT(joiner, sees_joiners_shot(joiner) || is_offered_upgrades(joiner));
        samples[count] = (stopwatch_now() - start) * 1000;
        count += sees_joiners_shot(joiner);
    }
    TERMINAL_ASSERT(joiner, count > before);
    terminal_close(joiner);
    terminal_close(host);
    return count;
}

static void measure_latency(const struct bench *bench)
{
    double samples[MOST_SHOTS];
    const size_t wanted = (size_t)min_of((int32_t)bench->seconds, MOST_SHOTS);
    for (size_t count = 0; count < wanted;)
        count = time_joiners_shots(samples, count, wanted);
    const double median = quantile(samples, wanted, 0.5);
    row_print((struct row){.what = words("The joiner's fire key to the shot on its screen, median"),
                           .target = words("at most 20 ms"),
                           .measured = words("%.1f ms (p95 %.1f)", median, quantile(samples, wanted, 0.95)),
                           .met = median <= 20});
}

/* One player comes through a slow link, or else is stopped. Returns the other's frames a second. */
static double fps_beside(const struct bench *bench, bool host_suffers, bool frozen)
{
    const struct sandbox home = named_home();
    const struct path_text program = full_path(PROGRAM);
    struct sshd sshd = sshd_start(&home, "");
    struct listener relay = relay_start(sshd.listener.port, (struct slow_link){56000, 0.08});
    sshd_route_through(&sshd, relay.port);
    const char *const *far = host_suffers ? SSH_WORDS(&sshd, "-Ct", SSH_HOST, program.text, HOST_WORDS)
                                          : SSH_WORDS(&sshd, "-Ct", SSH_HOST, program.text, JOINER_WORDS);
    const char *const *host = WORDS(PROGRAM, HOST_WORDS), *const *joiner = WORDS(PROGRAM, JOINER_WORDS);
    struct terminal *sufferer = open_in(&home, !frozen ? far : host_suffers ? host : joiner, false);
    struct terminal *other = open_in(&home, host_suffers ? joiner : host, false);
    TERMINAL_AWAIT(other, terminal_score(other) > 0);
    if (frozen) {
        terminal_signal(sufferer, SIGSTOP);
        menu_click(other, "Continue alone");
        terminal_await(other, "The autopilot takes over");
        /* That message outlasts the countdown, in which the picture is still. */
        terminal_await_gone(other, "The autopilot takes over");
    }
    const struct cost before = cost_so_far(other);
    terminals_run(bench->seconds / 2);
    const struct cost cost = cost_since(other, before);
    TERMINAL_ASSERT(other, terminal_shows(other, "SCORE") && !terminal_shows(other, "GAME OVER"));
    if (frozen)
        terminal_signal(sufferer, SIGKILL);
    terminal_close(other);
    terminal_close(sufferer);
    listener_stop(&relay);
    sshd_stop(&sshd);
    return cost.frames / cost.seconds;
}

static void measure_independence(const struct bench *bench)
{
    for (int32_t frozen = 0; frozen <= 1; frozen++) {
        const double host = fps_beside(bench, false, frozen), joiner = fps_beside(bench, true, frozen);
        row_print((struct row){.what = words("One player %s", frozen ? "frozen" : "on 56 kbit/s"),
                               .target = words("the other keeps 55 fps"),
                               .measured = words("%.1f fps as host, %.1f as joiner", host, joiner),
                               .met = host >= 55 && joiner >= 55});
    }
}

static double percent_with_spectators(const struct bench *bench, int32_t count)
{
    const struct sandbox home = named_home();
    const struct path_text lobby = sandbox_path(&home, "lobby");
    struct terminal *spectators[SPECTATORS];
    struct terminal *player = menu_open((struct terminal_options){
        .command = CLASSIC_WORDS("--difficulty=easy", "--sound=off", "--lobby", lobby.text),
        .sandbox = &home});
    for (int32_t i = 0; i < count; i++) {
        spectators[i] =
            open_in(&home, WORDS(PROGRAM, "--watch", "--sound=off", "--lobby", lobby.text), false);
        terminal_await(spectators[i], "WATCHING");
    }
    playing_start(player);
    PLAYING_AWAIT(player, K_NONE,
                  terminal_score(player) > 0 &&
                      (count == 0 || terminal_shows(player, words("%d watching", count).text)));
    const struct cost before = cost_so_far(player);
    terminals_run(bench->seconds / 2);
    const struct cost cost = cost_since(player, before);
    TERMINAL_ASSERT(player, !terminal_shows(player, "GAME OVER") && !terminal_shows(player, "PAUSED"));
    TERMINAL_AWAIT(player, count == 0 || terminal_shows(player, words("%d watching", count).text));
    for (int32_t i = 0; i < count; i++)
        terminal_close(spectators[i]);
    terminal_close(player);
    return percent_of_core(cost);
}

/* The cost is near the noise of the measurement, so the row gives the range of several rounds. */
static void measure_audience(const struct bench *bench)
{
    double alone[AUDIENCE_ROUNDS], watched[AUDIENCE_ROUNDS];
    for (size_t round = 0; round < AUDIENCE_ROUNDS; round++) {
        alone[round] = percent_with_spectators(bench, 0);
        watched[round] = percent_with_spectators(bench, SPECTATORS);
    }
    const double ratio = quantile(watched, AUDIENCE_ROUNDS, 0.5) / quantile(alone, AUDIENCE_ROUNDS, 0.5);
    const size_t last = AUDIENCE_ROUNDS - 1;
    const struct words cost =
        watched[0] > alone[last] ? words("%+.0f%%", 100 * (ratio - 1)) : words("too small to measure");
    row_print((struct row){.what = words("%d spectators", SPECTATORS),
                           .target = words("add at most 50%% to the player's CPU"),
                           .measured = words("%s: %.2f to %.2f%% of a core, and %.2f to %.2f%% without them",
                                             cost.text, watched[0], watched[last], alone[0], alone[last]),
                           .met = ratio <= 1.5});
}

/* A pair that fires wins far sooner, so this one only dodges, but for the end: that gives a score to look
 * for. */
static bool play_until_old(struct play *play, uint64_t seed)
{
    const struct mode *mode = mode_find("overdrive");
    struct events events;
    play_start(play,
               &(struct run_info){.mode = mode,
                                  .setup = {.seed = seed, .players = 2, .difficulty = DIFFICULTY_EASY},
                                  .id = 1},
               (struct terms){.logged = true});
    do {
        for (int32_t player = 0; player < MAX_PLAYERS; player++) {
            struct command command = mode->autopilot(&play->run.state, player);
            command.held[ACTION_FIRE] = play->progress.at > OLD_GAME - SECONDS(10);
            play_command(play, player, command);
        }
    } while (play_advance(play, &events) && play->progress.at < OLD_GAME);
    return !game_is_over(&play->run.state.game) && play->run.state.game.score > 0;
}

static void measure_joining(void)
{
    static struct play play;
    static struct together host;
    const struct sandbox home = named_home();
    for (uint64_t seed = 1; !play_until_old(&play, seed); seed++)
        assert_true(seed < SEEDS_TO_TRY);
    host.lobby = lobby_of_home(home.home);
    host.modes = all_modes;
    host.play = &play;
    together_host(&host, true, clock_now());
    const double start = stopwatch_now();
    struct terminal *joiner = open_in(&home, WORDS(PROGRAM, JOINER_WORDS), false);
    while (terminal_score(joiner) != play.run.state.game.score) {
        together_serve(&host, true, clock_now());
        terminal_wait_step(joiner, start + PATIENCE_SECONDS, "the host's score", __FILE__, __LINE__);
    }
    const double taken = stopwatch_now() - start;
    terminal_close(joiner);
    together_leave(&host);
    play_free(&play);
    row_print((struct row){.what = words("Joining a game of overdrive that is 30 minutes old"),
                           .target = words("at most 1 s"),
                           .measured = words("%.2f s", taken),
                           .met = taken <= 1});
}

void bench_together(const struct bench *bench)
{
    measure_latency(bench);
    measure_independence(bench);
    measure_audience(bench);
    measure_joining();
}
