/* The picture through OpenSSH and a slow link. */
#include "bench/bench.h"

#include "base/numbers.h"
#include "support/check.h"
#include "support/relay.h"
#include "support/sshd.h"

#include <math.h>
#include <stdlib.h>

#define DELAY_SECONDS 0.08
/* A player spends this long in the menus, and there the pacing finds the link's rate. */
#define WARM_UP_SECONDS 3.0
/* Until overdrive's first wave comes, the picture does not change at every tick. */
#define OPENING_SECONDS 6.0

static const struct link_target {
    bool compressed;
    double kilobits, fps, age_milliseconds;
    bool pixels;
} targets[] = {{true, 256, 55, 150, false},
               {false, 256, 20, 300, false},
               {true, 56, 13, 400, false},
               {true, 1000, 58, 0, true}};

struct trial {
    struct listener relay;
    struct path_text log;
    struct terminal *terminal;
};

static struct trial trial_start(const struct bench *bench, struct sshd *sshd, size_t index)
{
    const struct words log_name = words("frames-%zu", index);
    struct trial trial = {
        .relay = relay_start(sshd->listener.port,
                             (struct slow_link){targets[index].kilobits * 1000, DELAY_SECONDS}),
        .log = sandbox_path(&sshd->sandbox, log_name.text),
    };
    sshd_route_through(sshd, trial.relay.port);
    const struct path_text self = full_path(bench->self), program = full_path(PROGRAM);
    char command[1024];
    snprintf(command, sizeof command, "exec '%s' --tap %s '%s' %s --demo --seed 1 --sound off", self.text,
             trial.log.text, program.text, targets[index].pixels ? "overdrive" : "classic");
    const char *compression = targets[index].compressed ? "-oCompression=yes" : "-oCompression=no";
    trial.terminal = terminal_open((struct terminal_options){
        .command = SSH_WORDS(sshd, "-t", compression, SSH_HOST, command),
        .graphics = targets[index].pixels ? AS_KITTY : (struct graphics_kind){.name = NULL}});
    return trial;
}

/* Frames arrive in the order written, so the log's nth time belongs to the terminal's nth frame. */
static double *read_times_written(const struct trial *trial, size_t frames)
{
    double *written = calloc(frames, sizeof(double));
    FILE *log = fopen(trial->log.text, "rb");
    assert_non_null(log);
    assert_int_equal(fread(written, sizeof(double), frames, log), frames);
    fclose(log);
    return written;
}

static void trial_report(const struct trial *trial, struct link_target target, double start, double end)
{
    const struct terminal_traffic traffic = terminal_traffic(trial->terminal);
    double *written = read_times_written(trial, traffic.frames),
           *ages = calloc(traffic.frames, sizeof(double));
    double *ages_when_replaced = calloc(traffic.frames, sizeof(double));
    size_t count = 0;
    for (size_t i = 1; i < traffic.frames; i++) {
        if (traffic.frame_times[i] < start || traffic.frame_times[i] > end)
            continue;
        ages[count] = (traffic.frame_times[i] - written[i]) * 1000;
        ages_when_replaced[count++] = (traffic.frame_times[i] - written[i - 1]) * 1000;
    }
    const double fps = (double)count / (end - start), age = quantile(ages, count, 0.95);
    row_print((struct row){
        .what = words("ssh%s, %.0f kbit/s, 80 ms each way, 80x24", target.compressed ? " -C" : "",
                      target.kilobits),
        .target = words("%.0f fps; at most %.0f ms old (p95)", target.fps, target.age_milliseconds),
        .measured = words("%.1f fps; %.0f ms (%.0f when replaced)", fps, age,
                          quantile(ages_when_replaced, count, 0.95)),
        .met = fps >= target.fps && age <= target.age_milliseconds,
    });
    free(written);
    free(ages);
    free(ages_when_replaced);
}

/* The nebula is the last image of a scene to be sent, and the second to be placed. */
static bool shows_whole_scene(const struct graphics_model *model)
{
    return model->placement_count > 1 && model->images[model->placements[1].image].png.length > 2000 &&
           model->placements[1].place.height == model->placements[0].place.height &&
           model->placements[1].source.height < model->placements[1].place.height / 2;
}

/* A frame is held up by as much as it is older than the youngest. The first frames count too. */
static void pixels_report(const struct trial *trial, struct link_target target, double whole_at, double start,
                          double end)
{
    const struct terminal_traffic traffic = terminal_traffic(trial->terminal);
    double *written = read_times_written(trial, traffic.frames);
    double youngest = INFINITY, oldest = 0, frames = 0;
    for (size_t i = 0; i < traffic.frames; i++) {
        youngest = fmin(youngest, traffic.frame_times[i] - written[i]);
        oldest = fmax(oldest, traffic.frame_times[i] - written[i]);
        frames += traffic.frame_times[i] >= start && traffic.frame_times[i] <= end;
    }
    const double fps = frames / (end - start), ready = whole_at - written[0],
                 held_up = (oldest - youngest) * 1000;
    row_print((struct row){
        .what = words("Pixels, ssh -C, %.0f kbit/s, 80 ms each way, overdrive, 80x24", target.kilobits),
        .target = words("%.0f fps; playing within 2 s; no frame held up for over 50 ms", target.fps),
        .measured = words("%.1f fps; %.1f s; %.0f ms", fps, ready, held_up),
        .met = fps >= target.fps && ready <= 2 && held_up <= 50 &&
               shows_whole_scene(terminal_graphics(trial->terminal)),
    });
    free(written);
}

void bench_ssh(const struct bench *bench)
{
    const struct sandbox sandbox = sandbox_create();
    struct sshd sshd = sshd_start(&sandbox, "");
    for (size_t i = 0; i < COUNT_OF(targets); i++) {
        struct trial trial = trial_start(bench, &sshd, i);
        terminal_await_frames(trial.terminal, 1);
        TERMINAL_AWAIT(trial.terminal,
                       !targets[i].pixels || shows_whole_scene(terminal_graphics(trial.terminal)));
        const double whole_at = stopwatch_now();
        terminals_run(targets[i].pixels ? OPENING_SECONDS : WARM_UP_SECONDS);
        const double start = stopwatch_now();
        terminals_run(bench->seconds);
        if (targets[i].pixels)
            pixels_report(&trial, targets[i], whole_at, start, stopwatch_now());
        else
            trial_report(&trial, targets[i], start, stopwatch_now());
        terminal_close(trial.terminal);
        listener_stop(&trial.relay);
    }
    sshd_stop(&sshd);
}
