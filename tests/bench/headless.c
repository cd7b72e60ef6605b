#include "bench/bench.h"

#include "support/check.h"
#include "support/piped.h"

#include <stdlib.h>
#include <string.h>

/* The ticks that one game ran, from its last line. */
static double play(const struct sandbox *sandbox, const char *mode, int32_t seed, const char *script)
{
    const struct words number = words("%d", seed);
    struct piped_result result = piped_run((struct piped_options){
        .command = WORDS(PROGRAM, mode, "--headless", "--seed", number.text),
        .sandbox = sandbox,
        .input = script,
    });
    assert_int_equal(result.status, 0);
    static const char field[] = "\"tick\":";
    double ticks = 0;
    for (const char *at = result.out; (at = strstr(at, field)) != NULL; at++)
        ticks = strtod(at + strlen(field), NULL);
    piped_free(&result);
    return ticks;
}

static void measure(const struct bench *bench, const char *mode, int32_t thousands, const char *what,
                    const char *script)
{
    const struct sandbox sandbox = sandbox_create();
    double ticks = 0, playing = 0, starting = 0;
    for (int32_t seed = 1; playing < bench->seconds / 5; seed++) {
        const double start = stopwatch_now();
        play(&sandbox, mode, seed, "0\n");
        const double middle = stopwatch_now();
        ticks += play(&sandbox, mode, seed, script);
        playing += stopwatch_now() - middle;
        starting += middle - start;
    }
    assert_true(playing > starting);
    const double rate = ticks / (playing - starting);
    row_print((struct row){
        .what = words("Headless, %s, %s", mode, what),
        .target = words("%d,000 ticks a second", thousands),
        .measured = words("%.2f million (%.2f with start-up)", rate / 1e6, ticks / playing / 1e6),
        .met = rate >= 1000 * thousands,
    });
}

void bench_headless(const struct bench *bench)
{
    measure(bench, "classic", 500, "a key held", "36000 fire\n");
    measure(bench, "classic", 500, "the autopilot", "36000 auto\n");
    measure(bench, "overdrive", 300, "the autopilot", "36000 auto\n");
}
