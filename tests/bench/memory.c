#include "bench/bench.h"

#include "modes/registry.h"
#include "support/check.h"
#include "support/offline_demo.h"
#include "support/piped.h"
#include "term/curses_renderer.h"

#include <stdlib.h>
#include <unistd.h>

#define LIMIT_MEBIBYTES 12.0
/* Later levels touch more of the program's own pages, and of the colour pairs. */
#define FLAT_MEBIBYTES 0.25

enum { TICKS_A_FRAME = 6, SETTLING_MINUTES = 5 };

/* Prints the MiB that are resident once settled, and at the end. */
int hour_main(const char *mode_id)
{
    struct terminfo terminfo;
    struct offline_demo *demo = offline_demo_open(mode_find(mode_id), 0, 80, 24);
    struct buffer output = {.bytes = NULL};
    const struct tty_size size = {80, 24};
    char why[PROBLEM_LINE_SIZE];
    terminfo_set_locale();
    assert_true(terminfo_find(&terminfo, why));
    void *state = curses_renderer.open(&terminfo, &(struct look){.depth = DEPTH_256}, why);
    assert_true(state && curses_renderer.resize(state, size, size, why));

    double bytes = 0;
    for (int32_t tick = 1; tick <= SECONDS(3600); tick++) {
        offline_demo_tick(demo);
        if (tick % TICKS_A_FRAME != 0)
            continue;
        output.length = 0;
        curses_renderer.frame(state, &(struct frame){.canvas = offline_demo_draw(demo)}, &output, why);
        bytes += (double)output.length;
        if (tick == SECONDS(60 * SETTLING_MINUTES) || tick == SECONDS(3600))
            printf("%f\n", memory_mebibytes(getpid(), "VmRSS:"));
    }
    curses_renderer.close(state);
    offline_demo_close(demo);
    return bytes > 1e6 ? 0 : 1; /* a frozen picture would prove nothing */
}

static void measure_hour(const struct bench *bench, const struct mode *mode)
{
    struct piped_result result =
        piped_run((struct piped_options){.command = WORDS(bench->self, "--hour", mode->id)});
    assert_int_equal(result.status, 0);
    char *rest = NULL;
    const double settled = strtod(result.out, &rest), growth = strtod(rest, NULL) - settled;
    piped_free(&result);
    row_print((struct row){
        .what = words("Memory over an hour of %s", mode->id),
        .target = words("flat (within %.2f MiB)", FLAT_MEBIBYTES),
        .measured = words("%+.2f MiB after minute %d", growth, SETTLING_MINUTES),
        .met = growth <= FLAT_MEBIBYTES,
    });
}

void bench_memory(const struct bench *bench)
{
    struct terminal *small = demo_open(all_modes.list[0], 80, 24),
                    *large = demo_open(all_modes.list[0], 200, 50);
    struct terminal *rival = ninvaders_open();
    terminals_run(bench->seconds);
    const double small_peak = memory_mebibytes(terminal_pid(small), "VmHWM:");
    const double large_peak = memory_mebibytes(terminal_pid(large), "VmHWM:");
    row_print((struct row){
        .what = words("Peak memory, classic, 80x24 and 200x50"),
        .target = words("at most %.0f MiB", LIMIT_MEBIBYTES),
        .measured = words("%.1f and %.1f MiB", small_peak, large_peak),
        .ninvaders =
            rival ? words("%.1f MiB", memory_mebibytes(terminal_pid(rival), "VmHWM:")) : (struct words){""},
        .met = small_peak <= LIMIT_MEBIBYTES && large_peak <= LIMIT_MEBIBYTES,
    });
    terminal_close(small);
    terminal_close(large);
    if (rival)
        terminal_close(rival);
    for (size_t i = 0; i < all_modes.count; i++)
        measure_hour(bench, all_modes.list[i]);
}
