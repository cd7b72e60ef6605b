/* A full public arcade, through a real sshd. */
#include "bench/bench.h"

#include "modes/registry.h"
#include "store/roster.h"
#include "store/runs.h"
#include "support/check.h"
#include "support/playing.h"
#include "support/public_arcade.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { VISITORS = 60 };

static struct paths host;
static struct problems problems;

/* No two are alike, as the arcade judges names. */
static struct words name_of(size_t index)
{
    return words("v%zu", index);
}

/* The process that holds a place, or 0. */
static pid_t holder_of(off_t place, off_t count)
{
    struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = place, .l_len = count};
    const int descriptor = open(host.login_slots, O_RDONLY);
    assert_int_equal(fcntl(descriptor, F_GETLK, &lock), 0);
    close(descriptor);
    return lock.l_type == F_UNLCK ? 0 : lock.l_pid;
}

/* What the visitor's own list has, or -1. */
static int32_t score_kept_for(size_t index)
{
    static struct roster roster;
    static struct runs runs;
    struct bytes bytes;
    file_read(host.roster, &bytes, &problems);
    assert_true(roster_parse(&roster, bytes, host.roster, &problems));
    free(bytes.data);
    for (const struct visitor *visitor = roster.list; visitor < roster.list + roster.count; visitor++)
        if (strcmp(visitor->name.text, name_of(index).text) == 0 &&
            runs_load(&runs, paths_visitor(&host, visitor->number, "runs.ini").text, all_modes, &problems))
            return runs.count > 0 ? runs.list[0].entry.score : -1;
    return -1;
}

/* Those that are less than the screen last showed, and those that the table lacks although they belong. */
static int32_t count_lost(const int32_t shown[VISITORS])
{
    static struct scores scores;
    double kept[VISITORS];
    int32_t lost = 0;
    for (size_t i = 0; i < VISITORS; i++) {
        kept[i] = score_kept_for(i);
        lost += kept[i] < shown[i];
    }
    quantile(kept, VISITORS, 0);
    scores_init(&scores, host.scores, all_modes);
    scores_load(&scores, &problems);
    const struct score_table *table = scores_table(&scores, (struct table_id){0, DIFFICULTY_EASY, 1, 0, 1});
    for (size_t i = 0; i < TABLE_SIZE; i++)
        lost += i >= table->count || table->entries[i].score != (int32_t)kept[VISITORS - 1 - i];
    return lost;
}

/* A machine that is short of CPU may stall a game, which then pauses. */
static void keep_playing(struct terminal *const visitors[VISITORS], double seconds)
{
    for (const double end = stopwatch_now() + seconds; stopwatch_now() < end;) {
        terminals_run(0.5);
        for (size_t i = 0; i < VISITORS; i++)
            if (terminal_shows(visitors[i], "PAUSED"))
                terminal_tap(visitors[i], 'p');
    }
}

static void measure_play(const struct bench *bench, struct terminal *const visitors[VISITORS])
{
    double fps[VISITORS], memory[VISITORS], cpu = 0;
    const double start = stopwatch_now();
    for (size_t i = 0; i < VISITORS; i++) {
        fps[i] = (double)terminal_traffic(visitors[i]).frames;
        cpu -= cpu_seconds_of(holder_of((off_t)i, 1));
    }
    keep_playing(visitors, bench->seconds / 2);
    const double seconds = stopwatch_now() - start;
    for (size_t i = 0; i < VISITORS; i++) {
        fps[i] = ((double)terminal_traffic(visitors[i]).frames - fps[i]) / seconds;
        cpu += cpu_seconds_of(holder_of((off_t)i, 1));
    }
    for (size_t i = 0; i < VISITORS; i++)
        memory[i] = proportional_mebibytes(holder_of((off_t)i, 1));
    const double median = quantile(fps, VISITORS, 0.5), usual = quantile(memory, VISITORS, 0.5);
    row_print(
        (struct row){.what = words("%d visitors playing at 80x24 through sshd", VISITORS),
                     .target = words("each 50 fps or more"),
                     .measured = words("%.1f fps at least (median %.1f); their games take %.0f%% of a core",
                                       fps[0], median, 100 * cpu / seconds),
                     .met = fps[0] >= 50});
    row_print((struct row){.what = words("Their memory (PSS)"),
                           .target = words("each at most 3 MiB"),
                           .measured = words("%.2f MiB at most (median %.2f)", memory[VISITORS - 1], usual),
                           .met = memory[VISITORS - 1] <= 3});
}

static void measure_hanging_up(struct terminal *const visitors[VISITORS])
{
    int32_t shown[VISITORS], scoring = 0;
    for (size_t i = 0; i < VISITORS; i++) {
        shown[i] = terminal_score(visitors[i]);
        scoring += shown[i] > 0;
    }
    const double start = stopwatch_now();
    for (size_t i = 0; i < VISITORS; i++)
        terminal_hang_up(visitors[i]);
    TERMINAL_AWAIT(visitors[0], holder_of(0, VISITORS) == 0);
    const double taken = stopwatch_now() - start;
    const int32_t lost = count_lost(shown);
    row_print((struct row){.what = words("They all hang up at once"),
                           .target = words("no score lost"),
                           .measured = words("%d lost of %d; all written in %.1f s", lost, scoring, taken),
                           .met = lost == 0 && scoring == VISITORS});
}

void bench_visitors(const struct bench *bench)
{
    struct terminal *visitors[VISITORS];
    struct sshd sshd = public_arcade_start("--difficulty easy", "");
    snprintf(host.saves, PATH_SIZE, "%s", sandbox_path(&sshd.sandbox, ".local/share/megamania").text);
    snprintf(host.scores, PATH_SIZE, "%.200s/scores.ini", host.saves);
    snprintf(host.roster, PATH_SIZE, "%.200s/visitors.ini", host.saves);
    snprintf(host.login_slots, PATH_SIZE, "%.200s/players.lock", host.saves);
    /* The page that asks for a name is still, so those who are in hold up nobody. */
    for (size_t i = 0; i < VISITORS; i++) {
        visitors[i] = public_arcade_visit(&sshd, name_of(i).text, "classic");
        terminal_await(visitors[i], "Your name:");
    }
    for (size_t i = 0; i < VISITORS; i++)
        public_arcade_give_name(visitors[i], name_of(i).text);
    for (size_t i = 0; i < VISITORS; i++)
        terminal_await(visitors[i], "New game");
    for (size_t i = 0; i < VISITORS; i++)
        terminal_send(visitors[i], "\r ", 2);
    keep_playing(visitors, 6);
    measure_play(bench, visitors);
    measure_hanging_up(visitors);
    for (size_t i = 0; i < VISITORS; i++)
        terminal_close(visitors[i]);
    sshd_stop(&sshd);
}
