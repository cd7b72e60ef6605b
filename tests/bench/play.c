/* What playing costs on a fast link: bytes and CPU. */
#include "bench/bench.h"

#include "modes/registry.h"
#include "support/offline_demo.h"

#include <stdlib.h>
#include <string.h>

/* Of the frames in which the picture changes, the share that must arrive for a figure to count. */
#define FULL_SHARE 0.97

/* Output may be this many times what 0.2.0 sent. */
#define OUTPUT_GROWTH 1.08

enum { CPU_ROUNDS = 5 };

static const struct screen_size {
    int32_t columns, rows;
    bool octants;
    double cpu_limit; /* in classic, as a multiple of nInvaders' */
} sizes[] = {{80, 24, false, 0.85}, {200, 50, false, 1.7}, {80, 24, true, 1.4}};

/* In kB/s over 20 s, for each of `sizes`. */
static const struct baseline {
    const char *game;
    double rates[COUNT_OF(sizes)];
} baselines[] =
    {
        {"classic", {32.4, 128.6, 63.1}},    {"overdrive", {70.9, 229.4, 103.6}},
        {"mothership", {36.1, 165.7, 64.9}}, {"invaders", {54.1, 241.3, 107.8}},
        {"wasteland", {20.0, 92.1, 48.3}},   {"reef", {81.9, 265.7, 144.0}},
},
  last_boss = {"overdrive", {164.3, 452.6, 220.3}};

/* A game with no baseline is held to that of the heaviest scene. */
static double output_limit(const struct mode *mode, size_t size)
{
    for (size_t i = 0; i < COUNT_OF(baselines); i++)
        if (strcmp(baselines[i].game, mode->id) == 0)
            return OUTPUT_GROWTH * baselines[i].rates[size];
    return OUTPUT_GROWTH * last_boss.rates[size];
}

static struct words name_of(struct screen_size size)
{
    return words("%dx%d%s", size.columns, size.rows, size.octants ? ", octants" : "");
}

static struct terminal *open_at(const struct mode *mode, struct screen_size size)
{
    return demo_open_with(mode, size.columns, size.rows, size.octants ? "octants" : "auto");
}

static double frames_a_second(struct cost cost)
{
    return cost.frames / cost.seconds;
}

/* Bytes do not depend on the load while no frame is skipped, so the modes play side by side. */
static void measure_output(const struct bench *bench, size_t size_index)
{
    const struct screen_size size = sizes[size_index];
    struct terminal *terminals[MAX_MODES] = {0};
    struct cost costs[MAX_MODES] = {0};
    const size_t count = all_modes.count;
    for (size_t i = 0; i < count; i++) {
        terminals[i] = open_at(all_modes.list[i], size);
        costs[i] = cost_so_far(terminals[i]);
    }
    const struct cost rival = size_index == 0 ? ninvaders_cost(bench->seconds) : (struct cost){0};
    terminals_run(bench->seconds - rival.seconds);
    for (size_t i = 0; i < count; i++)
        costs[i] = cost_since(terminals[i], costs[i]);
    for (size_t i = 0; i < count; i++)
        terminal_close(terminals[i]);

    for (size_t i = 0; i < count; i++) {
        const double limit = output_limit(all_modes.list[i], size_index);
        const double rate = kilobytes_a_second(costs[i]), fps = frames_a_second(costs[i]);
        const double full =
            offline_demo_fps(all_modes.list[i], size.columns, size.rows, size.octants, costs[i].seconds);
        row_print((struct row){
            .what = words("Output, %s, %s", all_modes.list[i]->id, name_of(size).text),
            .target = words("at most %.1f kB/s, with no frame skipped", limit),
            .measured = words("%.1f kB/s; %.1f fps sent, %.1f expected", rate, fps, full),
            .ninvaders = i == 0 && rival.seconds > 0 ? words("%.1f kB/s", kilobytes_a_second(rival))
                                                     : (struct words){""},
            .met = rate <= limit && fps >= FULL_SHARE * full,
        });
    }
}

void bench_output(const struct bench *bench)
{
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        measure_output(bench, i);
}

static struct cost classic_cost(struct screen_size size, double seconds)
{
    struct terminal *terminal = open_at(all_modes.list[0], size);
    const struct cost before = cost_so_far(terminal);
    terminals_run(seconds);
    const struct cost cost = cost_since(terminal, before);
    terminal_close(terminal);
    return cost;
}

struct round {
    struct cost own, rival;
};

static double ratio_of(struct round round)
{
    return round.rival.seconds > 0 ? percent_of_core(round.own) / percent_of_core(round.rival) : 0;
}

static int by_ratio(const void *first, const void *second)
{
    const double a = ratio_of(*(const struct round *)first), b = ratio_of(*(const struct round *)second);
    return (a > b) - (a < b);
}

/* The ratio varies from round to round, so a row gives the median and the range. Sorts the rounds. */
static void print_cpu(struct screen_size size, struct round rounds[CPU_ROUNDS])
{
    qsort(rounds, CPU_ROUNDS, sizeof *rounds, by_ratio);
    const struct round median = rounds[CPU_ROUNDS / 2];
    const bool compared = median.rival.seconds > 0;
    const double fps = frames_a_second(median.own);
    row_print((struct row){
        .what = words("CPU, classic, %s, sound off", name_of(size).text),
        .target = words("at most %g times nInvaders'", size.cpu_limit),
        .measured =
            words("%.2f times (%.2f to %.2f): %.2f%% of a core at %.1f fps", ratio_of(median),
                  ratio_of(rounds[0]), ratio_of(rounds[CPU_ROUNDS - 1]), percent_of_core(median.own), fps),
        .ninvaders =
            compared ? words("%.2f%% at 80x24", percent_of_core(median.rival)) : words("not installed"),
        .met = compared && ratio_of(median) <= size.cpu_limit &&
               fps >= FULL_SHARE * offline_demo_fps(all_modes.list[0], size.columns, size.rows, size.octants,
                                                    median.own.seconds),
    });
}

void bench_cpu(const struct bench *bench)
{
    struct round rounds[COUNT_OF(sizes)][CPU_ROUNDS];
    for (size_t round = 0; round < CPU_ROUNDS; round++) {
        const struct cost rival = ninvaders_cost(bench->seconds);
        for (size_t size = 0; size < COUNT_OF(sizes); size++)
            rounds[size][round] = (struct round){classic_cost(sizes[size], bench->seconds), rival};
    }
    for (size_t size = 0; size < COUNT_OF(sizes); size++)
        print_cpu(sizes[size], rounds[size]);

    const struct cost large = rounds[1][CPU_ROUNDS / 2].own;
    const struct cost huge = classic_cost((struct screen_size){.columns = 632, .rows = 160}, bench->seconds);
    const double large_frame = large.cpu_seconds / large.frames, huge_frame = huge.cpu_seconds / huge.frames;
    row_print((struct row){
        .what = words("CPU a frame, 632x160"),
        .target = words("at most 12 times 200x50's"),
        .measured = words("%.1f times (%.2f ms against %.2f) at %.1f fps", huge_frame / large_frame,
                          huge_frame * 1000, large_frame * 1000, frames_a_second(huge)),
        .met = huge_frame <= 12 * large_frame,
    });
}
