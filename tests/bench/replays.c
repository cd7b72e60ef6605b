#include "bench/bench.h"

#include "modes/registry.h"
#include "play/timeline.h"
#include "support/check.h"
#include "support/piped.h"
#include "support/recorded.h"

#include <stdlib.h>
#include <string.h>

enum { HOUR = SECONDS(3600), SEEDS = 10, MOST_FILES = 400, SEEKS = 500, SEGMENT = SECONDS(12) };

static struct play play;

struct worst {
    double figure;
    const char *mode;
};

static void keep_worst(struct worst *worst, double figure)
{
    if (figure > worst->figure)
        *worst = (struct worst){figure, play.run.mode->id};
}

static void measure_size(void)
{
    struct worst worst = {0, ""};
    for (size_t m = 0; m < all_modes.count; m++) {
        for (uint64_t seed = 1; seed <= SEEDS; seed++) {
            take_play(&play, (struct take){all_modes.list[m], seed % 2 ? MANNER_KEYS : MANNER_HAMMERING,
                                           DIFFICULTY_NORMAL, seed, HOUR});
            char *text = replay_text(&play);
            keep_worst(&worst, (double)strlen(text) / 1000 * SECONDS(60) / play.progress.at);
            free(text);
        }
    }
    row_print((struct row){.what = words("A minute of replay by keys, the largest"),
                           .target = words("at most 10 kB"),
                           .measured = words("%.1f kB (%s)", worst.figure, worst.mode),
                           .met = worst.figure <= 10});
}

static double slowest_seek(void)
{
    static struct timeline timeline;
    struct random random = {1};
    double slowest = 0;
    assert_true(timeline_open(&timeline, &play));
    for (int32_t i = 0; i < SEEKS; i++) {
        const int32_t goal = random_between(&random, 0, (int32_t)timeline_length(&timeline));
        const double start = stopwatch_now();
        timeline_seek(&timeline, goal);
        const double taken = stopwatch_now() - start;
        slowest = taken > slowest ? taken : slowest;
    }
    timeline_free(&timeline);
    return slowest;
}

static struct path_text save(const struct sandbox *sandbox, size_t number)
{
    const struct path_text path = sandbox_path(sandbox, words("%zu.txt", number).text);
    struct problem why = {""};
    assert_true(replay_save(&play, path.text, &why));
    return path;
}

static double time_command(const char *const *command)
{
    double samples[5];
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        const double start = stopwatch_now();
        struct piped_result result = piped_run((struct piped_options){.command = command});
        samples[i] = stopwatch_now() - start;
        assert_int_equal(result.status, 0);
        piped_free(&result);
    }
    return quantile(samples, COUNT_OF(samples), 0.5);
}

/* Most games end long before an hour, so it is made of as many as that takes. */
static void measure_hour_of(const struct mode *mode, struct worst *verifying, struct worst *seeking)
{
    static struct path_text paths[MOST_FILES];
    const char *command[MOST_FILES + 3] = {PROGRAM, "--verify"};
    const struct sandbox sandbox = sandbox_create();
    for (int32_t count = 0, left = HOUR; left > 0; count++, left -= (int32_t)play.progress.at) {
        assert_true(count < MOST_FILES);
        take_play(&play, (struct take){mode, MANNER_EXPERT, DIFFICULTY_NORMAL, (uint64_t)count, left});
        paths[count] = save(&sandbox, (size_t)count);
        command[2 + count] = paths[count].text;
        if (count == 0)
            keep_worst(seeking, slowest_seek());
    }
    keep_worst(verifying, time_command(command));
}

/* One run can last for hours by going back to its save point. */
static double time_one_run(const struct mode *mode, uint32_t hours)
{
    const struct sandbox sandbox = sandbox_create();
    struct events events;
    take_play(&play, (struct take){mode, MANNER_CONTINUED, DIFFICULTY_NORMAL, 1, 0});
    play_seat_all(&play, SEAT_AUTOPILOT);
    while (play.progress.at < hours * HOUR)
        if (!play_advance(&play, &events) || play.progress.at % SEGMENT == 0)
            assert_true(play_continue(&play, play.progress.at));
    const struct path_text path = save(&sandbox, 0);
    return time_command(WORDS(PROGRAM, "--verify", path.text));
}

void bench_replays(const struct bench *bench)
{
    (void)bench;
    struct worst verifying = {0, ""};
    struct worst seeking = {0, ""};
    double growth = 0;
    measure_size();
    for (size_t m = 0; m < all_modes.count; m++) {
        const struct mode *mode = all_modes.list[m];
        measure_hour_of(mode, &verifying, &seeking);
        if (growth == 0 && mode_has_saves(mode)) {
            const double ten_hours = time_one_run(mode, 10);
            growth = ten_hours / time_one_run(mode, 1);
            keep_worst(&seeking, slowest_seek());
        }
    }
    row_print(
        (struct row){.what = words("Verifying an hour, the slowest game"),
                     .target = words("at most 1 s; ten hours at most 12 times that"),
                     .measured = words("%.2f s (%s); %.1f times", verifying.figure, verifying.mode, growth),
                     .met = verifying.figure <= 1 && growth > 0 && growth <= 12});
    row_print((struct row){.what = words("The slowest seek in a replay"),
                           .target = words("at most 50 ms"),
                           .measured = words("%.1f ms (%s)", 1000 * seeking.figure, seeking.mode),
                           .met = seeking.figure <= 0.05});
    play_free(&play);
}
