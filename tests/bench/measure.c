#include "bench/bench.h"

#include "support/check.h"

#include <stdlib.h>
#include <string.h>

static int by_size(const void *first, const void *second)
{
    const double a = *(const double *)first, b = *(const double *)second;
    return (a > b) - (a < b);
}

double quantile(double *samples, size_t count, double share)
{
    assert_true(count > 0);
    qsort(samples, count, sizeof *samples, by_size);
    return samples[(size_t)((double)count * share)];
}

double cpu_seconds_of(pid_t process)
{
    clockid_t clock = 0;
    struct timespec used = {0};
    assert_true(process > 0 && clock_getcpuclockid(process, &clock) == 0 && clock_gettime(clock, &used) == 0);
    return (double)used.tv_sec + (double)used.tv_nsec / 1e9;
}

struct cost cost_so_far(const struct terminal *terminal)
{
    assert_false(terminal_has_exited(terminal));
    const struct terminal_traffic traffic = terminal_traffic(terminal);
    return (struct cost){stopwatch_now(), cpu_seconds_of(terminal_pid(terminal)), (double)traffic.length,
                         (double)traffic.frames};
}

struct cost cost_since(const struct terminal *terminal, struct cost before)
{
    const struct cost now = cost_so_far(terminal);
    return (struct cost){now.seconds - before.seconds, now.cpu_seconds - before.cpu_seconds,
                         now.bytes - before.bytes, now.frames - before.frames};
}

double kilobytes_a_second(struct cost cost)
{
    return cost.bytes / cost.seconds / 1000;
}

double percent_of_core(struct cost cost)
{
    return 100 * cost.cpu_seconds / cost.seconds;
}

static double mebibytes_in(struct words path, const char *field)
{
    FILE *status = fopen(path.text, "r");
    assert_non_null(status);
    double kibibytes = 0;
    for (char line[256]; fgets(line, sizeof line, status);)
        if (strncmp(line, field, strlen(field)) == 0)
            kibibytes = strtod(line + strlen(field), NULL);
    fclose(status);
    assert_true(kibibytes > 0);
    return kibibytes / 1024;
}

double memory_mebibytes(pid_t process, const char *field)
{
    return mebibytes_in(words("/proc/%d/status", (int)process), field);
}

double proportional_mebibytes(pid_t process)
{
    return mebibytes_in(words("/proc/%d/smaps_rollup", (int)process), "Pss:");
}

struct terminal *demo_open(const struct mode *mode, int32_t columns, int32_t rows)
{
    return demo_open_with(mode, columns, rows, "auto");
}

struct terminal *demo_open_with(const struct mode *mode, int32_t columns, int32_t rows, const char *glyphs)
{
    struct terminal *terminal = terminal_open((struct terminal_options){
        .command = WORDS(PROGRAM, mode->id, "--demo", "--seed", "1", "--sound", "off", "--glyphs", glyphs),
        .columns = columns,
        .rows = rows,
    });
    terminal_await_frames(terminal, 1);
    return terminal;
}
