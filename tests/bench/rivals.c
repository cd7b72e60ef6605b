/* What it costs to work out a rival, and the daily's marks. */
#include "bench/bench.h"

#include "support/piped.h"

enum { STARTS = 11 };

static void time_start(const char *what, const char *const *command, const char *text)
{
    double samples[STARTS];
    for (size_t i = 0; i < STARTS; i++) {
        const struct sandbox sandbox = sandbox_create();
        const double start = stopwatch_now();
        struct terminal *terminal =
            terminal_open((struct terminal_options){.command = command, .sandbox = &sandbox});
        terminal_await(terminal, text);
        samples[i] = (stopwatch_now() - start) * 1000;
        terminal_close(terminal);
    }
    const double median = quantile(samples, STARTS, 0.5);
    row_print((struct row){.what = words("Start to first frame, %s", what),
                           .target = words("at most 30 ms"),
                           .measured = words("%.1f ms", median),
                           .met = median <= 30});
}

/* From its first frame, which has `first`, until it shows `last`. */
static void measure_visitor(const char *what, const char *const *command, const char *first, const char *last)
{
    struct terminal *terminal = terminal_open((struct terminal_options){.command = command});
    terminal_await(terminal, first);
    const struct cost before = cost_so_far(terminal);
    terminal_await(terminal, last);
    const struct cost cost = cost_since(terminal, before);
    terminal_close(terminal);
    row_print((struct row){.what = words("A visitor, while %s", what),
                           .target = words("at most 10%% of a core"),
                           .measured = words("%.1f%% for %.1f s", percent_of_core(cost), cost.seconds),
                           .met = percent_of_core(cost) <= 10});
}

void bench_rivals(const struct bench *bench)
{
    const struct sandbox sandbox = sandbox_create();
    const struct path_text run = sandbox_path(&sandbox, "run.txt");
    struct piped_result recorded = piped_run((struct piped_options){
        .command = WORDS(PROGRAM, "overdrive", "--headless", "--seed", "1", "--record", run.text),
        .input = "200000 auto\n"});
    piped_free(&recorded);
    (void)bench;
    time_start("with --daily", WORDS(PROGRAM, "--daily"), "TWISTS");
    time_start("racing a whole run of overdrive", WORDS(PROGRAM, "--race", run.text), "Beat ");
    measure_visitor("the daily's marks are worked out", WORDS(PROGRAM, "--kiosk", "--daily"), "TWISTS",
                    "Gold");
    measure_visitor("racing that run, to its first split", WORDS(PROGRAM, "--kiosk", "--race", run.text),
                    "Beat ", "LEAD");
}
