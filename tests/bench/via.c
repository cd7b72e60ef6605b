/* A game for two through --via. */
#include "bench/bench.h"

#include "link/distant.h"
#include "link/link.h"
#include "lobby/message.h"
#include "modes/registry.h"
#include "play/replay.h"
#include "support/check.h"

#include <glob.h>
#include <math.h>
#include <string.h>

enum { MOST_PRESSES = 30 };

static struct distant_pair both_at_150_ms(const char *mode, int32_t columns, int32_t rows)
{
    const struct distant_player player = {.round_trip = 0.15, .jitter = 0.02};
    return (struct distant_pair){.mode = mode, .columns = columns, .rows = rows, .players = {player, player}};
}

/* -1 while the ship is hidden. */
static int32_t ships_column(const struct terminal *terminal, size_t seat)
{
    const struct sighting seen =
        terminal_find_sprite(terminal, seat == 0 ? SPRITE_OVERDRIVE_SHIP : SPRITE_OVERDRIVE_SHIP_2);
    return seen.count > 0 ? seen.area.left : -1;
}

/* Below 0 if something hid the ship, which would look like a change. */
static double time_key(struct terminal *terminal, size_t seat, keycode key, double share)
{
    int32_t before = -1, after = -1;
    terminals_run(0.2);
    TERMINAL_AWAIT(terminal, (before = ships_column(terminal, seat)) >= 0);
    sleep_part_of_frame(share, TICKS_PER_SECOND);
    const double start = stopwatch_now();
    terminal_press(terminal, key);
    TERMINAL_AWAIT(terminal, (after = ships_column(terminal, seat)) != before);
    const struct terminal_traffic traffic = terminal_traffic(terminal);
    terminal_release(terminal, key);
    return after < 0 ? -1 : (traffic.frame_times[traffic.frames - 1] - start) * 1000;
}

/* In a window where a tick moves the ship by more than a pixel. */
static void measure_latency(const struct bench *bench)
{
    struct distant_pair pair = both_at_150_ms("overdrive", 200, 56);
    const size_t wanted = (size_t)min_of((int32_t)bench->seconds, MOST_PRESSES);
    double samples[MAX_PLAYERS][MOST_PRESSES], medians[MAX_PLAYERS], highs[MAX_PLAYERS];
    distant_start(&pair);
    terminal_await_gone(pair.players[0].terminal, "Starting in");
    for (size_t count = 0; count < wanted; count++)
        for (size_t seat = 0; seat < MAX_PLAYERS; seat++)
            while ((samples[seat][count] =
                        time_key(pair.players[seat].terminal, seat, count % 2 == seat ? K_RIGHT : K_LEFT,
                                 (double)count / (double)wanted)) < 0)
                continue;
    distant_quit(&pair);
    for (size_t seat = 0; seat < MAX_PLAYERS; seat++) {
        medians[seat] = quantile(samples[seat], wanted, 0.5);
        highs[seat] = quantile(samples[seat], wanted, 0.95);
    }
    row_print(
        (struct row){.what = words("A key to one's own ship on screen, through --via at 150 ms, median"),
                     .target = words("at most 20 ms, for both"),
                     .measured = words("%.1f ms as host (p95 %.1f); %.1f as joiner (p95 %.1f)", medians[0],
                                       highs[0], medians[1], highs[1]),
                     .met = medians[0] <= 20 && medians[1] <= 20});
}

struct punctuality {
    int32_t commands, off_their_tick;
};

static void judge_command(struct punctuality *found, const struct log *log, const struct timed_command *sent)
{
    struct command before[MAX_PLAYERS], at[MAX_PLAYERS];
    if (sent->tick == 0 || (uint32_t)sent->tick >= log->ticks)
        return;
    log_commands(log, (uint32_t)sent->tick - 1, before);
    log_commands(log, (uint32_t)sent->tick, at);
    found->commands++;
    found->off_their_tick +=
        !command_equals(&at[1], &sent->command) || command_equals(&before[1], &sent->command);
}

/* Holds what the joiner gave to ssh against its replay. Each of its frames holds whole messages. */
static struct punctuality judge_commands(const struct sandbox *home)
{
    static struct play play;
    struct punctuality found = {0, 0};
    glob_t replays;
    assert_int_equal(
        glob(sandbox_path(home, ".local/share/megamania/replays/*.replay").text, 0, NULL, &replays), 0);
    assert_true(replay_load(&play, replays.gl_pathv[0], all_modes, REPLAY_WHOLE, &(struct problem){""}));
    globfree(&replays);
    FILE *sent = fopen(sandbox_path(home, "sent").text, "rb");
    assert_true(sent && fseek(sent, (long)strlen(LINK_GREETING), SEEK_SET) == 0);
    for (uint8_t head[3], payload[MAX_PAYLOAD];
         fread(head, 1, 3, sent) == 3 && fread(payload, 1, head[2], sent) == head[2];) {
        struct message message;
        for (size_t at = 0, used = 0; head[0] == FRAME_DATA && head[1] != 0 && at < head[2]; at += used) {
            assert_int_equal(message_decode(&message, payload + at, head[2] - at, &used), DECODED);
            if (message.kind == MESSAGE_COMMAND)
                judge_command(&found, &play.log, &message.command);
        }
    }
    fclose(sent);
    play_free(&play);
    return found;
}

static void measure_punctuality(const struct bench *bench)
{
    struct distant_pair pair = {
        .mode = "overdrive",
        .players[1] = {.round_trip = 0.1, .jitter = 0.02, .before_ssh = "tee \"$HOME/sent\" | "}};
    distant_start(&pair);
    distant_play(&pair, 3 * bench->seconds);
    distant_quit(&pair);
    const struct punctuality found = judge_commands(&pair.players[1].home);
    row_print((struct row){
        .what =
            words("The joiner's commands that take effect at another tick than was shown, at 100 ms ± 20"),
        .target = words("at most 1%%"),
        .measured = words("%.1f%% (%d of %d)", 100.0 * found.off_their_tick / found.commands,
                          found.off_their_tick, found.commands),
        .met = found.commands > 0 && found.off_their_tick * 100 <= found.commands});
}

static void sweep_mice(struct distant_pair *pair, double seconds)
{
    for (size_t seat = 0; seat < MAX_PLAYERS; seat++)
        terminal_mouse_button(pair->players[seat].terminal, true);
    for (int32_t step = 0; step < (int32_t)(seconds * TICKS_PER_SECOND); step++) {
        for (size_t seat = 0; seat < MAX_PLAYERS; seat++)
            terminal_mouse_move(pair->players[seat].terminal, 20 + magnitude(step % 80 - 40), 20);
        terminals_run(1.0 / TICKS_PER_SECOND);
    }
}

/* The most in kB/s, of either direction of either player's link. Lowers `fps` to the lower of theirs. */
static double traffic_during(struct distant_pair *pair, void (*act)(struct distant_pair *, double),
                             double seconds, double *fps)
{
    struct cost before[MAX_PLAYERS];
    double most = 0;
    for (size_t seat = 0; seat < MAX_PLAYERS; seat++) {
        before[seat] = cost_so_far(pair->players[seat].terminal);
        pair->players[seat].controls->bytes[0] = pair->players[seat].controls->bytes[1] = 0;
    }
    act(pair, seconds);
    for (size_t seat = 0; seat < MAX_PLAYERS; seat++) {
        const struct distant_player *player = &pair->players[seat];
        const struct cost cost = cost_since(player->terminal, before[seat]);
        TERMINAL_ASSERT(player->terminal, !terminal_shows(player->terminal, "Exit"));
        *fps = fmin(*fps, cost.frames / cost.seconds);
        most = fmax(most, fmax((double)player->controls->bytes[0], (double)player->controls->bytes[1]) /
                              cost.seconds / 1000);
    }
    return most;
}

/* In a window where the picture changes at every tick, since an unchanged one sends no frame. */
static void measure_traffic(const struct bench *bench, const char *mode, int32_t columns, int32_t rows)
{
    struct distant_pair pair = both_at_150_ms(mode, columns, rows);
    pair.flag = "--difficulty=easy";
    double fps = TICKS_PER_SECOND;
    distant_start(&pair);
    terminal_await_gone(pair.players[0].terminal, "Starting in");
    const double keys = traffic_during(&pair, distant_play, bench->seconds, &fps);
    const double mice = traffic_during(&pair, sweep_mice, bench->seconds / 2, &fps);
    distant_quit(&pair);
    row_print(
        (struct row){.what = words("Traffic of %s for two through --via, with ssh's own", mode),
                     .target = words("at most 3 kB/s each way, at 60 fps"),
                     .measured = words("%.1f kB/s by keys, %.1f with two mice; %.1f fps", keys, mice, fps),
                     .met = keys <= 3 && mice <= 3 && fps >= 0.97 * TICKS_PER_SECOND});
}

void bench_via(const struct bench *bench)
{
    measure_latency(bench);
    measure_punctuality(bench);
    measure_traffic(bench, "reef", 80, 24);
    measure_traffic(bench, "overdrive", 200, 50);
}
