/* How soon the game answers, and how little it does when there is nothing to do. */
#include "bench/bench.h"

#include "base/numbers.h"
#include "support/playing.h"

#include <signal.h>

enum { STARTS = 21, SHOTS_A_GAME = 3, MOST_SHOTS = 60 };

static double median_start(const char *program, const char *text, struct graphics_kind graphics)
{
    double samples[STARTS];
    const struct sandbox sandbox = sandbox_create();
    for (size_t i = 0; i < STARTS; i++) {
        const double start = stopwatch_now();
        struct terminal *terminal = terminal_open(
            (struct terminal_options){.command = WORDS(program), .sandbox = &sandbox, .graphics = graphics});
        terminal_await(terminal, text);
        samples[i] = (stopwatch_now() - start) * 1000;
        terminal_close(terminal);
    }
    return quantile(samples, STARTS, 0.5);
}

void bench_start(const struct bench *bench)
{
    (void)bench;
    const struct graphics_kind plain = {.name = NULL};
    const double own = median_start(PROGRAM, "Settings", plain),
                 in_kitty = median_start(PROGRAM, "Settings", AS_KITTY);
    row_print((struct row){
        .what = words("Start to first frame, median"),
        .target = words("at most 30 ms"),
        .measured = words("%.1f ms", own),
        .ninvaders = ninvaders_path()
                         ? words("%.1f ms", median_start(ninvaders_path(), NINVADERS_TITLE, plain))
                         : (struct words){""},
        .met = own <= 30,
    });
    row_print((struct row){
        .what = words("Pixels, start to first frame, median"),
        .target = words("no later than without (within 1 ms)"),
        .measured = words("%.1f ms", in_kitty),
        .met = in_kitty <= own + 1,
    });
}

void sleep_part_of_frame(double share, double frames_a_second)
{
    for (const double end = stopwatch_now() + 0.003; stopwatch_now() < end;)
        terminals_step();
    nanosleep(&(struct timespec){0, (long)(share / frames_a_second * 1e9)}, NULL);
}

static int32_t lowest_laser_row(const struct terminal *terminal)
{
    const struct sighting laser = terminal_find_sprite(terminal, SPRITE_CLASSIC_LASER);
    return laser.count > 0 ? laser.row : -1;
}

/* Lasers only rise, so a lower one is new. */
static void time_own_shots(double *samples, size_t count)
{
    struct terminal *terminal = NULL;
    for (size_t i = 0; i < count; i++) {
        if (i % SHOTS_A_GAME == 0)
            terminal = playing_open(
                (struct terminal_options){.command = CLASSIC_WORDS("--sound=off"), .kitty = true});
        terminals_run(0.3);
        const int32_t before = lowest_laser_row(terminal);
        sleep_part_of_frame((double)i / (double)count, TICKS_PER_SECOND);
        const double start = stopwatch_now();
        terminal_press(terminal, K_SPACE);
        TERMINAL_AWAIT(terminal, lowest_laser_row(terminal) > before);
        samples[i] = (stopwatch_now() - start) * 1000;
        terminal_release(terminal, K_SPACE);
        if (i % SHOTS_A_GAME == SHOTS_A_GAME - 1 || i == count - 1)
            terminal_close(terminal);
    }
}

/* nInvaders allows one shot at a time, so each is in a game of its own. */
static void time_ninvaders_shots(double *samples, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        struct terminal *terminal = ninvaders_open();
        terminals_run(0.1);
        TERMINAL_ASSERT(terminal, !terminal_shows(terminal, "!"));
        sleep_part_of_frame((double)i / (double)count, 50);
        const double start = stopwatch_now();
        terminal_press(terminal, K_SPACE);
        terminal_await(terminal, "!");
        samples[i] = (stopwatch_now() - start) * 1000;
        terminal_close(terminal);
    }
}

void bench_latency(const struct bench *bench)
{
    double own[MOST_SHOTS], rival[MOST_SHOTS];
    const size_t count = (size_t)min_of(MOST_SHOTS, (int32_t)bench->seconds * SHOTS_A_GAME);
    time_own_shots(own, count);
    if (ninvaders_path())
        time_ninvaders_shots(rival, count);
    const double median = quantile(own, count, 0.5);
    row_print((struct row){
        .what = words("Fire key to the laser on screen, median"),
        .target = words("at most 10 ms"),
        .measured = words("%.1f ms (p95 %.1f)", median, quantile(own, count, 0.95)),
        .ninvaders = ninvaders_path() ? words("%.1f ms", quantile(rival, count, 0.5)) : (struct words){""},
        .met = median <= 10,
    });
}

static void measure_rest(const struct bench *bench, struct terminal *terminal, const char *what)
{
    terminals_run(0.5);
    const struct cost before = cost_so_far(terminal);
    terminals_run(bench->seconds / 4);
    const struct cost cost = cost_since(terminal, before);
    row_print((struct row){
        .what = words("%s, sound off", what),
        .target = words("no frames; under 0.3%% of a core"),
        .measured = words("%.0f frames; %.3f%%", cost.frames, percent_of_core(cost)),
        .met = cost.frames == 0 && percent_of_core(cost) < 0.3,
    });
}

void bench_idle(const struct bench *bench)
{
    struct terminal *terminal =
        playing_open((struct terminal_options){.command = CLASSIC_WORDS("--sound=off")});
    playing_pause(terminal);
    measure_rest(bench, terminal, "Paused");
    menu_click(terminal, "Settings");
    terminal_await(terminal, "SETTINGS");
    measure_rest(bench, terminal, "In Settings");
    terminal_close(terminal);
}

void bench_stall(const struct bench *bench)
{
    (void)bench;
    const struct terminal_options options = {.command = CLASSIC_WORDS("--sound=off")};
    struct terminal *resumed = playing_open(options), *ended = playing_open(options);
    terminal_set_reading(resumed, false);
    terminal_set_reading(ended, false);
    terminals_run(6);

    const double start = stopwatch_now();
    terminal_set_reading(resumed, true);
    terminal_await(resumed, "PAUSED");
    const double back = stopwatch_now();
    terminal_signal(ended, SIGTERM);
    terminal_await_exit(ended);
    const double gone = stopwatch_now();
    row_print((struct row){
        .what = words("After 6 s in which the terminal does not read"),
        .target = words("picture in 0.5 s; SIGTERM ends it in 1 s"),
        .measured = words("%.3f s; %.2f s", back - start, gone - back),
        .met = back - start <= 0.5 && gone - back <= 1,
    });
    terminal_close(resumed);
    terminal_close(ended);
}
