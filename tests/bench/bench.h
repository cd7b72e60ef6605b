/* The benchmark. Each bench_ function measures and prints some rows of one table. */
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include "sim/mode.h"
#include "support/terminal.h"

struct bench {
    const char *self; /* this program's path */
    double seconds;   /* of each play */
};

void bench_start(const struct bench *bench);
void bench_latency(const struct bench *bench);
void bench_output(const struct bench *bench);
void bench_boss(const struct bench *bench);
void bench_pixels(const struct bench *bench);
void bench_cpu(const struct bench *bench);
void bench_idle(const struct bench *bench);
void bench_stall(const struct bench *bench);
void bench_memory(const struct bench *bench);
void bench_ssh(const struct bench *bench);
void bench_replays(const struct bench *bench);
void bench_rivals(const struct bench *bench);
void bench_together(const struct bench *bench);
void bench_via(const struct bench *bench);
void bench_tables(const struct bench *bench);
void bench_limits(const struct bench *bench);
void bench_visitors(const struct bench *bench);
void bench_headless(const struct bench *bench);

/* This program's other jobs, each in a process of its own. */
int tap_main(const char *log_path, char *const *command);
int hour_main(const char *mode_id);

struct words {
    char text[160];
};

struct words words(const char *format, ...) __attribute__((format(printf, 1, 2)));

struct row {
    struct words what, target, measured, ninvaders;
    bool met;
};

void row_print(struct row row);

/* Sorts the samples. `share` is 0.5 for the median. */
double quantile(double *samples, size_t count, double share);

/* What a program has cost up to some moment, or over a stretch of time. */
struct cost {
    double seconds, cpu_seconds, bytes, frames;
};

double cpu_seconds_of(pid_t process);
struct cost cost_so_far(const struct terminal *terminal);
struct cost cost_since(const struct terminal *terminal, struct cost before);
double kilobytes_a_second(struct cost cost);
double percent_of_core(struct cost cost);
/* A line of /proc/PID/status, such as "VmHWM:", in MiB. */
double memory_mebibytes(pid_t process, const char *field);
/* Its PSS: each page is divided among the processes that share it. */
double proportional_mebibytes(pid_t process);
/* Waiting on a terminal ends when a frame comes, so a sleep spreads key presses evenly between frames. */
void sleep_part_of_frame(double share, double frames_a_second);

/* The autopilot playing, with sound off, from its first frame. */
struct terminal *demo_open(const struct mode *mode, int32_t columns, int32_t rows);
struct terminal *demo_open_with(const struct mode *mode, int32_t columns, int32_t rows, const char *glyphs);

/* Debian's nInvaders: $NINVADERS, else where Debian puts it. These give NULL if it is not there. */
const char *ninvaders_path(void);
struct terminal *ninvaders_open(void);
#define NINVADERS_TITLE "Press SPACE"
/* Plays it at 80x24, moving and firing. All zero if it is not there. */
struct cost ninvaders_cost(double seconds);

#endif
