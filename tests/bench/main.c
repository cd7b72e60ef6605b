#include "bench/bench.h"

#include "base/numbers.h"
#include "base/text.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

/* Those that time a fork come first, while this process is small. */
static const struct group {
    const char *name;
    void (*measure)(const struct bench *bench);
} groups[] = {
    {"start", bench_start},   {"headless", bench_headless}, {"latency", bench_latency},
    {"output", bench_output}, {"boss", bench_boss},         {"cpu", bench_cpu},
    {"idle", bench_idle},     {"memory", bench_memory},     {"ssh", bench_ssh},
    {"stall", bench_stall},   {"replays", bench_replays},   {"together", bench_together},
    {"limits", bench_limits}, {"visitors", bench_visitors}, {"tables", bench_tables},
    {"via", bench_via},       {"rivals", bench_rivals},     {"pixels", bench_pixels},
};

struct words words(const char *format, ...)
{
    struct words out;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(out.text, sizeof out.text, format, arguments);
    va_end(arguments);
    return out;
}

void row_print(struct row row)
{
    printf("| %s | %s | %s | %s | %s |\n", row.what.text, row.target.text, row.measured.text,
           row.ninvaders.text, row.met ? "met" : "**missed**");
    fflush(stdout);
}

static const struct group *group_named(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(groups); i++)
        if (strcmp(groups[i].name, name) == 0)
            return &groups[i];
    fprintf(stderr, "bench: '%s' is not one of:", name);
    for (size_t i = 0; i < COUNT_OF(groups); i++)
        fprintf(stderr, " %s", groups[i].name);
    fputc('\n', stderr);
    exit(2);
}

int main(int argc, char **argv)
{
    if (argc > 3 && strcmp(argv[1], "--tap") == 0)
        return tap_main(argv[2], argv + 3);
    if (argc == 3 && strcmp(argv[1], "--hour") == 0)
        return hour_main(argv[2]);
    int32_t seconds = 0;
    if (argc < 2 || !text_to_integer(argv[1], 1, 600, &seconds)) {
        fputs("usage: bench SECONDS [ROWS]...   (1 to 600 seconds)\n", stderr);
        return 2;
    }
    bool chosen[COUNT_OF(groups)] = {false};
    for (int i = 2; i < argc; i++)
        chosen[group_named(argv[i]) - groups] = true;

    printf("| Over %d s of play | Target | Measured | nInvaders | |\n|---|---|---|---|---|\n", seconds);
    fflush(stdout);
    for (size_t i = 0; i < COUNT_OF(groups); i++)
        if (chosen[i] || argc == 2)
            groups[i].measure(&(struct bench){argv[0], seconds});
    return 0;
}
