#include "audio/rig.h"
#include "base/numbers.h"
#include "support/check.h"
#include "support/sshd.h"
#include "support/stopwatch.h"

#include <poll.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#define CONNECTION "127.0.0.1 50000 127.0.0.1 22"

TEST(the_option_and_the_environment_decide)
{
    static const struct {
        enum sound_choice choice;
        const char *ssh_connection, *pulse_server;
        bool play, forwarded;
    } cases[] = {
        {SOUND_CHOICE_AUTO, NULL, NULL, true, false},
        {SOUND_CHOICE_AUTO, "", "unix:/s", true, false},
        {SOUND_CHOICE_AUTO, CONNECTION, NULL, false, false},
        {SOUND_CHOICE_AUTO, CONNECTION, "", false, false},
        {SOUND_CHOICE_AUTO, CONNECTION, "unix:/s", true, true},
        {SOUND_CHOICE_ON, CONNECTION, NULL, true, false},
        {SOUND_CHOICE_ON, CONNECTION, "unix:/s", true, true},
        {SOUND_CHOICE_OFF, NULL, NULL, false, false},
        {SOUND_CHOICE_OFF, CONNECTION, "unix:/s", false, false},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct sound_decision decision =
            sound_decide(cases[i].choice, cases[i].ssh_connection, cases[i].pulse_server);
        assert_int_equal(decision.play, cases[i].play);
        assert_int_equal(decision.forwarded, cases[i].forwarded);
        assert_int_equal(decision.reason == NULL, cases[i].play);
    }
}

/* The session lasts until `lifeline` is closed, which the end of the test does at the latest. */
static pid_t forward_server(const struct sshd *sshd, int *lifeline)
{
    const struct path_text near_end = sandbox_path(&rig.sandbox, "forwarded");
    char text[600];
    snprintf(text, sizeof text, "%s:%s", near_end.text, rig.pulse.socket.text);
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    const pid_t ssh = fork();
    if (ssh == 0) {
        dup2(ends[0], STDIN_FILENO);
        sandbox_exec(&rig.sandbox, SSH_WORDS(sshd, "-R", text, SSH_HOST, "echo >\"$HOME/ready\"; cat"), NULL);
    }
    close(ends[0]);
    *lifeline = ends[1];
    for (const double start = stopwatch_now(); !sandbox_has(&rig.sandbox, "ready"); poll(NULL, 0, 20))
        assert_true(stopwatch_now() - start < PATIENCE_SECONDS);
    snprintf(text, sizeof text, "unix:%s", near_end.text);
    setenv("PULSE_SERVER", text, 1);
    return ssh;
}

/* The host's own loudspeaker: ALSA's default works there, and does not follow PULSE_SERVER. */
static struct pulse host_speaker;

static void start_host_speaker(void)
{
    const struct sandbox host = sandbox_create();
    char config[400];
    pulse_start(&host_speaker, &host);
    snprintf(config, sizeof config, "pcm.!default { type pulse server \"unix:%s\" }\n",
             host_speaker.socket.text);
    sandbox_write(&rig.sandbox, "alsa.conf", config);
}

static int stop_both_servers(void **state)
{
    pulse_stop(&host_speaker);
    return rig_teardown(state);
}

TEST(sound_crosses_a_forwarded_socket_with_nothing_to_configure)
{
    struct sshd sshd = sshd_start(&rig.sandbox, "");
    rig_start_server();
    int lifeline = -1;
    const pid_t ssh = forward_server(&sshd, &lifeline);
    sshd_stop(&sshd);
    start_host_speaker();

    rig_start_sound((struct sound_options){.forwarded = true});
    rig_await_state(SOUND_STATE_PLAYING);
    rig_play_until_heard(SOUND_LASER, 0);
    sound_music(&rig.link, SOUND_TITLE);
    assert_true(pulse_await(&rig.pulse, SOUND_TITLE));
    assert_true(pulse_levels(&host_speaker).left == 0);

    sound_stop(&rig.link);
    close(lifeline);
    waitpid(ssh, NULL, 0);
}

TEST(a_forwarded_socket_that_leads_nowhere_is_named)
{
    start_host_speaker();
    rig_start_sound((struct sound_options){.forwarded = true});
    rig_await_state(SOUND_STATE_NO_DEVICE);
    assert_string_equal(sound_problem(&rig.link), "No sound: cannot reach PULSE_SERVER");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_option_and_the_environment_decide),
        cmocka_unit_test_setup_teardown(sound_crosses_a_forwarded_socket_with_nothing_to_configure, rig_setup,
                                        stop_both_servers),
        cmocka_unit_test_setup_teardown(a_forwarded_socket_that_leads_nowhere_is_named, rig_setup,
                                        stop_both_servers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
