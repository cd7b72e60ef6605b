#include "audio/rig.h"

#include "support/check.h"
#include "support/stopwatch.h"

#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct rig rig;

const struct sound_levels ALL_ON = {{true, 100}, {true, 100}};

static void set_variable(char *assignment)
{
    char *equals = strchr(assignment, '=');
    *equals = '\0';
    setenv(assignment, equals + 1, 1);
    *equals = '=';
}

int rig_setup(void **state)
{
    (void)state;
    rig = (struct rig){.sandbox = sandbox_create()};
    struct file_text lines = sandbox_environment(&rig.sandbox);
    for (char *line = strtok(lines.text, "\n"); line; line = strtok(NULL, "\n"))
        set_variable(line);
    unsetenv("PULSE_CLIENTCONFIG");
    unsetenv("XDG_CONFIG_HOME");
    sound_levels(&rig.link, ALL_ON);
    return 0;
}

int rig_teardown(void **state)
{
    (void)state;
    sound_stop(&rig.link);
    pulse_stop(&rig.pulse);
    const struct file_text printed = sandbox_read(&rig.sandbox, "printed");
    fputs(printed.text, stderr);
    return printed.text[0] != '\0';
}

void rig_start_server(void)
{
    pulse_start(&rig.pulse, &rig.sandbox);
    set_variable(rig.pulse.variable);
}

void rig_start_sound(struct sound_options options)
{
    const struct path_text path = sandbox_path(&rig.sandbox, "printed");
    const int printed = open(path.text, O_WRONLY | O_CREAT | O_APPEND, 0600);
    fflush(NULL);
    const int out = dup(STDOUT_FILENO);
    const int err = dup(STDERR_FILENO);
    dup2(printed, STDOUT_FILENO);
    dup2(printed, STDERR_FILENO);
    options.program = PROGRAM;
    sound_start(&rig.link, options);
    dup2(out, STDOUT_FILENO);
    dup2(err, STDERR_FILENO);
    close(out);
    close(err);
    close(printed);
}

void rig_await_state(enum sound_state state)
{
    while (rig.link.state != state) {
        struct pollfd news = {.fd = sound_descriptor(&rig.link), .events = POLLIN};
        if (news.fd < 0 || poll(&news, 1, (int)PATIENCE_SECONDS * 1000) == 0)
            fail_msg("The state stays %d, not %d", rig.link.state, state);
        sound_poll(&rig.link);
    }
}

void rig_play_until_heard(enum sound_id effect, int32_t pan)
{
    for (const double start = stopwatch_now(); !pulse_heard(&rig.pulse, effect); poll(NULL, 0, 250)) {
        assert_true(stopwatch_now() - start < PATIENCE_SECONDS);
        sound_poll(&rig.link);
        sound_effect(&rig.link, effect, pan);
    }
}
