#include "support/pulse.h"

#include "audio/bank.h"
#include "support/check.h"
#include "support/stopwatch.h"

#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    RATE = 44100,
    THINNING = 4, /* the search runs at a quarter of the rate */
    PATTERN_LENGTH = 2048,
    TUNE_PATTERNS = 8,      /* from its first seconds, since a gap may spoil any one */
    LIFETIME_SECONDS = 600, /* in case the test dies first */
    POLL_MS = 20,
};

/* Leaves room for music behind an effect. */
static const double LIKENESS = 0.8;

static pid_t launch(const struct sandbox *sandbox, const char *const *command, const char *variable,
                    const char *output)
{
    const pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        const struct path_text log = sandbox_path(sandbox, "pulse.log");
        dup2(open(log.text, O_WRONLY | O_CREAT | O_APPEND, 0600), STDERR_FILENO);
        dup2(open(output, O_WRONLY | O_CREAT | O_TRUNC, 0600), STDOUT_FILENO);
        alarm(LIFETIME_SECONDS);
        sandbox_exec(sandbox, command, WORDS(variable, "DBUS_SESSION_BUS_ADDRESS=disabled:"));
    }
    return child;
}

static bool is_listening(const struct pulse *pulse)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "%.100s", pulse->socket.text);
    const int probe = socket(AF_UNIX, SOCK_STREAM, 0);
    const bool listening = connect(probe, (const struct sockaddr *)&address, sizeof address) == 0;
    close(probe);
    return listening;
}

static size_t recorded_frames(const struct pulse *pulse)
{
    struct stat status;
    return stat(pulse->recording.text, &status) == 0 ? (size_t)status.st_size / sizeof(int16_t[2]) : 0;
}

static bool is_recording(const struct pulse *pulse)
{
    return recorded_frames(pulse) > 0;
}

static void await_process(const struct pulse *pulse, pid_t *process, bool (*ready)(const struct pulse *),
                          const struct sandbox *sandbox)
{
    for (const double start = stopwatch_now(); !ready(pulse); poll(NULL, 0, POLL_MS)) {
        if (waitpid(*process, NULL, WNOHANG) != 0)
            *process = 0;
        if (!*process || stopwatch_now() - start > PATIENCE_SECONDS) {
            const struct file_text log = sandbox_read(sandbox, "pulse.log");
            fail_msg("PulseAudio did not start (`make deps` installs it): %s", log.text);
        }
    }
}

void pulse_start(struct pulse *pulse, const struct sandbox *sandbox)
{
    *pulse = (struct pulse){.socket = sandbox_path(sandbox, "pulse.socket"),
                            .recording = sandbox_path(sandbox, "recording.raw")};
    snprintf(pulse->variable, sizeof pulse->variable, "PULSE_SERVER=unix:%s", pulse->socket.text);
    sandbox_write(sandbox, "alsa.conf", "pcm.!default { type pulse }\n");
    remove(pulse->recording.text);

    char listen[sizeof pulse->socket + 64];
    snprintf(listen, sizeof listen, "module-native-protocol-unix socket=%s auth-anonymous=1",
             pulse->socket.text);
    pulse->server = launch(sandbox,
                           WORDS("pulseaudio", "-n", "--daemonize=no", "--use-pid-file=no",
                                 "--exit-idle-time=-1", "--realtime=no", "--high-priority=no", "-L",
                                 "module-null-sink sink_name=out rate=44100 norewinds=1", "-L", listen),
                           pulse->variable, "/dev/null");
    await_process(pulse, &pulse->server, is_listening, sandbox);
    pulse->recorder = launch(sandbox,
                             WORDS("parec", "--device=out.monitor", "--latency-msec=20", "--raw",
                                   "--format=s16ne", "--rate=44100", "--channels=2"),
                             pulse->variable, pulse->recording.text);
    await_process(pulse, &pulse->recorder, is_recording, sandbox);
}

static void end_process(pid_t *process)
{
    if (*process > 0 && kill(*process, SIGKILL) == 0)
        waitpid(*process, NULL, 0);
    *process = 0;
}

void pulse_stop(struct pulse *pulse)
{
    end_process(&pulse->recorder);
    end_process(&pulse->server);
}

void pulse_freeze(const struct pulse *pulse, bool frozen)
{
    assert_true(pulse->server > 0);
    assert_int_equal(kill(pulse->server, frozen ? SIGSTOP : SIGCONT), 0);
    if (frozen)
        waitpid(pulse->server, NULL, WUNTRACED);
}

void pulse_forget(struct pulse *pulse)
{
    pulse->mark = recorded_frames(pulse);
    for (size_t i = 0; i < SOUND_COUNT; i++)
        pulse->searched[i] = pulse->mark;
}

/* Left and right in turn. The caller frees them. */
static int16_t *read_recording(const struct pulse *pulse, size_t from, size_t *frames)
{
    *frames = recorded_frames(pulse) - from;
    int16_t *samples = calloc(*frames + 1, sizeof(int16_t[2]));
    const int file = open(pulse->recording.text, O_RDONLY);
    assert_int_equal(pread(file, samples, *frames * sizeof(int16_t[2]), (off_t)(from * sizeof(int16_t[2]))),
                     *frames * sizeof(int16_t[2]));
    close(file);
    return samples;
}

/* The next stretch of a sound, in mono. Returns its length. */
static size_t read_pattern(struct playback *playback, float pattern[PATTERN_LENGTH])
{
    float frames[2 * PATTERN_LENGTH];
    const size_t length = playback_read(playback, frames, PATTERN_LENGTH);
    for (size_t i = 0; i < length; i++)
        pattern[i] = frames[2 * i] + frames[2 * i + 1];
    return length;
}

static double dot_product(const float *a, const float *b, size_t length)
{
    float sums[4] = {0}; /* apart, so that they are worked out side by side */
    for (size_t i = 0; i + 4 <= length; i += 4)
        for (size_t lane = 0; lane < 4; lane++)
            sums[lane] += a[i + lane] * b[i + lane];
    return sums[0] + sums[1] + sums[2] + sums[3];
}

static bool contains(const float *heard, size_t heard_length, const float *pattern, size_t length)
{
    const double pattern_energy = dot_product(pattern, pattern, length);
    double energy = 0; /* exact, as the samples are whole numbers */
    for (size_t end = 1; end <= heard_length; end++) {
        energy += (double)heard[end - 1] * heard[end - 1];
        if (end < length)
            continue;
        const float *window = heard + end - length;
        if (energy > 0 && dot_product(window, pattern, length) > LIKENESS * sqrt(energy * pattern_energy))
            return true;
        energy -= (double)window[0] * window[0];
    }
    return false;
}

bool pulse_heard(struct pulse *pulse, enum sound_id sound)
{
    size_t frames = 0;
    int16_t *samples = read_recording(pulse, pulse->searched[sound], &frames);
    const size_t length = frames / THINNING;
    float *heard = calloc(length + 1, sizeof *heard);
    for (size_t i = 0; i < length * THINNING * 2; i++)
        heard[i / THINNING / 2] += (float)samples[i];
    free(samples);

    static const struct bank built_in = {.rate = RATE / THINNING};
    struct playback playback;
    playback_open(&playback, &built_in, sound);
    bool found = false;
    for (int tries = embedded_sounds[sound].is_tune ? TUNE_PATTERNS : 1; tries > 0 && !found; tries--) {
        float pattern[PATTERN_LENGTH];
        const size_t pattern_length = read_pattern(&playback, pattern);
        found = pattern_length > 0 && contains(heard, length, pattern, pattern_length);
        read_pattern(&playback, pattern);
        read_pattern(&playback, pattern);
    }
    playback_close(&playback);
    free(heard);
    if (!found && length > PATTERN_LENGTH)
        pulse->searched[sound] += (length - PATTERN_LENGTH) * THINNING;
    return found;
}

bool pulse_await(struct pulse *pulse, enum sound_id sound)
{
    for (const double start = stopwatch_now(); !pulse_heard(pulse, sound); poll(NULL, 0, 10 * POLL_MS))
        if (stopwatch_now() - start > PATIENCE_SECONDS)
            return false;
    return true;
}

struct pulse_levels pulse_levels(const struct pulse *pulse)
{
    size_t frames = 0;
    int16_t *samples = read_recording(pulse, pulse->mark, &frames);
    struct pulse_levels levels = {.seconds = (double)frames / RATE};
    size_t quiet = 0;
    for (const int16_t *frame = samples; frame < samples + 2 * frames; frame += 2) {
        levels.left = fmax(levels.left, abs(frame[0]) / 32768.0);
        levels.right = fmax(levels.right, abs(frame[1]) / 32768.0);
        quiet = frame[0] || frame[1] ? 0 : quiet + 1;
    }
    levels.quiet_seconds = (double)quiet / RATE;
    free(samples);
    return levels;
}

bool pulse_await_quiet(const struct pulse *pulse, double seconds)
{
    for (const double start = stopwatch_now(); pulse_levels(pulse).quiet_seconds < seconds;
         poll(NULL, 0, POLL_MS))
        if (stopwatch_now() - start > PATIENCE_SECONDS)
            return false;
    return true;
}
