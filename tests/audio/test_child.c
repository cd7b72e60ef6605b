/* Whatever becomes of the sound system, the game goes on and nothing is printed. */
#include "audio/rig.h"
#include "support/check.h"
#include "support/stopwatch.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

/* Far more than a socket holds. */
static void make_many_requests(void)
{
    for (int i = 0; i < 20000; i++) {
        sound_effect(&rig.link, SOUND_LASER, 0);
        sound_music(&rig.link, i % 2 ? SOUND_NONE : SOUND_TITLE);
    }
}

static void assert_stop_reaps(void)
{
    const pid_t child = rig.link.child;
    assert_true(child > 0);
    sound_stop(&rig.link);
    int status = 0;
    /* Left to us only if the machine was too busy to end it promptly. */
    assert_true(waitpid(child, &status, 0) < 0 ? errno == ECHILD : WTERMSIG(status) == SIGKILL);
    assert_int_equal(rig.link.state, SOUND_STATE_OFF);
}

static void assert_reaches_end_of_file(int descriptor)
{
    char byte = 0;
    assert_int_equal(
        poll(&(struct pollfd){.fd = descriptor, .events = POLLIN}, 1, (int)PATIENCE_SECONDS * 1000), 1);
    assert_int_equal(read(descriptor, &byte, 1), 0);
    close(descriptor);
}

static void await_end_of_child(void)
{
    for (const double start = stopwatch_now(); sound_descriptor(&rig.link) >= 0; poll(NULL, 0, 10)) {
        assert_true(stopwatch_now() - start < PATIENCE_SECONDS);
        sound_poll(&rig.link);
    }
}

TEST(a_link_that_was_never_started_does_nothing)
{
    make_many_requests();
    sound_silence(&rig.link, true);
    sound_kill(&rig.link);
    assert_false(sound_poll(&rig.link));
    assert_int_equal(sound_descriptor(&rig.link), -1);
    assert_null(sound_problem(&rig.link));
    assert_null(sound_report(&rig.link, 0));
}

TEST(no_device_is_named_and_switching_on_tries_again)
{
    rig_start_sound((struct sound_options){0});
    rig_await_state(SOUND_STATE_NO_DEVICE);
    assert_string_equal(sound_problem(&rig.link), "No sound: no audio device was found");
    make_many_requests();

    rig_start_server();
    sound_levels(&rig.link, (struct sound_levels){{false, 100}, {true, 100}});
    assert_int_equal(rig.link.state, SOUND_STATE_NO_DEVICE);
    sound_levels(&rig.link, ALL_ON);
    rig_await_state(SOUND_STATE_PLAYING);
    assert_null(sound_problem(&rig.link));
}

TEST(a_device_that_only_discards_sound_counts_as_none)
{
    sandbox_write(&rig.sandbox, "alsa.conf", "pcm.default { type null }\n");
    rig_start_sound((struct sound_options){0});
    rig_await_state(SOUND_STATE_NO_DEVICE);
}

/* PortAudio 19.6 fails an assertion here; later ones find no device. */
TEST(an_alsa_configuration_that_aborts_takes_only_the_child)
{
    sandbox_write(&rig.sandbox, "alsa.conf", "");
    rig_start_sound((struct sound_options){0});
    await_end_of_child();
    assert_non_null(sound_problem(&rig.link));
}

/* The real one gives its reasons in `status`. Without JACK in PortAudio, the name is not there at all. */
TEST(libraries_cannot_reach_jack_whose_locks_a_killed_child_would_keep)
{
    void *program = dlopen(NULL, RTLD_NOW);
    void *(*open_client)(const char *, int, int *, ...) = NULL;
    *(void **)&open_client = dlsym(program, "jack_client_open");
    int status = 0;
    assert_null(open_client ? open_client("test", 0, &status) : NULL);
    assert_int_equal(status, 0);
    dlclose(program);
}

TEST(a_frozen_server_is_named_and_plays_once_it_thaws)
{
    rig_start_server();
    pulse_freeze(&rig.pulse, true);
    rig_start_sound((struct sound_options){0});
    make_many_requests();
    rig_await_state(SOUND_STATE_NO_ANSWER);
    assert_string_equal(sound_problem(&rig.link), "No sound: the device does not answer");
    pulse_freeze(&rig.pulse, false);
    rig_play_until_heard(SOUND_LASER, 0);
    assert_null(sound_problem(&rig.link));
}

TEST(a_server_that_freezes_in_play_is_noticed_and_does_not_hold_up_the_exit)
{
    rig_start_server();
    rig_start_sound((struct sound_options){0});
    rig_await_state(SOUND_STATE_PLAYING);
    pulse_freeze(&rig.pulse, true);
    make_many_requests();
    for (const double start = stopwatch_now(); !sound_problem(&rig.link); poll(NULL, 0, 10)) {
        assert_true(stopwatch_now() - start < PATIENCE_SECONDS);
        sound_poll(&rig.link);
    }
    assert_int_equal(rig.link.state, SOUND_STATE_NO_ANSWER);
    assert_stop_reaps();
}

TEST(a_server_that_dies_in_play_is_noticed)
{
    rig_start_server();
    rig_start_sound((struct sound_options){0});
    rig_await_state(SOUND_STATE_PLAYING);
    pulse_stop(&rig.pulse);
    rig_await_state(SOUND_STATE_FAILED);
    assert_string_equal(sound_problem(&rig.link), "No sound: the audio system failed");
}

static void revive_until_it_fails(void)
{
    sound_revive(&rig.link, sound_deadline(&rig.link));
    assert_true(sound_descriptor(&rig.link) >= 0);
    assert_non_null(sound_problem(&rig.link));
    await_end_of_child();
}

TEST(the_tune_comes_back_however_long_the_server_was_away)
{
    rig_start_server();
    rig_start_sound((struct sound_options){0});
    rig_await_state(SOUND_STATE_PLAYING);
    sound_music(&rig.link, SOUND_TITLE);
    pulse_stop(&rig.pulse);
    await_end_of_child();
    for (int tries = 0; tries < 8; tries++)
        revive_until_it_fails();
    rig_start_server();
    sound_revive(&rig.link, sound_deadline(&rig.link));
    rig_await_state(SOUND_STATE_PLAYING);
    assert_true(pulse_await(&rig.pulse, SOUND_TITLE));
}

TEST(a_machine_without_sound_is_soon_left_alone)
{
    rig_start_sound((struct sound_options){0});
    await_end_of_child();
    for (int tries = 0; tries < 4; tries++)
        revive_until_it_fails();
    assert_true(sound_deadline(&rig.link) == INT64_MAX);
}

TEST(a_stopped_child_blocks_nothing_and_gets_the_last_wish_later)
{
    rig_start_server();
    rig_start_sound((struct sound_options){0});
    rig_await_state(SOUND_STATE_PLAYING);
    kill(rig.link.child, SIGSTOP);
    waitpid(rig.link.child, NULL, WUNTRACED);
    make_many_requests();
    sound_music(&rig.link, SOUND_VICTORY);
    kill(rig.link.child, SIGCONT);
    for (const double start = stopwatch_now(); !pulse_heard(&rig.pulse, SOUND_VICTORY); poll(NULL, 0, 200)) {
        assert_true(stopwatch_now() - start < PATIENCE_SECONDS);
        sound_poll(&rig.link);
    }
}

TEST(writing_to_a_killed_child_raises_no_signal)
{
    rig_start_server();
    rig_start_sound((struct sound_options){0});
    rig_await_state(SOUND_STATE_PLAYING);
    signal(SIGPIPE, SIG_DFL);
    sound_kill(&rig.link);
    siginfo_t ending;
    assert_int_equal(waitid(P_PID, (id_t)rig.link.child, &ending, WEXITED | WNOWAIT), 0);
    make_many_requests();
    assert_true(sound_poll(&rig.link));
    assert_int_equal(rig.link.state, SOUND_STATE_FAILED);
}

static void ignore(int number)
{
    (void)number;
}

TEST(the_child_keeps_no_descriptor_handler_or_session)
{
    rig_start_server();
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    const int high = fcntl(ends[1], F_DUPFD, 2000); /* fails, harmlessly, under a low limit */
    struct sigaction before;
    sigaction(SIGTERM, &(struct sigaction){.sa_handler = ignore}, &before);
    rig_start_sound((struct sound_options){0});
    sigaction(SIGTERM, &before, NULL);
    close(ends[1]);
    close(high);
    assert_reaches_end_of_file(ends[0]);
    rig_await_state(SOUND_STATE_PLAYING);
    assert_int_equal(getsid(rig.link.child), rig.link.child);
    kill(rig.link.child, SIGTERM);
    rig_await_state(SOUND_STATE_FAILED);
}

/* Closing the game's end is all that the child sees of a SIGKILL, and leaves it ours to wait for. */
TEST(the_child_goes_with_the_game_even_while_the_server_is_frozen)
{
    rig_start_server();
    pulse_freeze(&rig.pulse, true);
    rig_start_sound((struct sound_options){0});
    rig_await_state(SOUND_STATE_NO_ANSWER);
    const pid_t child = rig.link.child;
    close(sound_descriptor(&rig.link));
    rig.link = (struct sound_link){0};
    int status = -1;
    for (const double start = stopwatch_now(); waitpid(child, &status, WNOHANG) == 0; poll(NULL, 0, 10))
        assert_true(stopwatch_now() - start < PATIENCE_SECONDS);
    assert_int_equal(status, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_link_that_was_never_started_does_nothing),
        RIG_TEST(no_device_is_named_and_switching_on_tries_again),
        RIG_TEST(a_device_that_only_discards_sound_counts_as_none),
        RIG_TEST(an_alsa_configuration_that_aborts_takes_only_the_child),
        RIG_TEST(libraries_cannot_reach_jack_whose_locks_a_killed_child_would_keep),
        RIG_TEST(a_frozen_server_is_named_and_plays_once_it_thaws),
        RIG_TEST(a_server_that_freezes_in_play_is_noticed_and_does_not_hold_up_the_exit),
        RIG_TEST(a_server_that_dies_in_play_is_noticed),
        RIG_TEST(the_tune_comes_back_however_long_the_server_was_away),
        RIG_TEST(a_machine_without_sound_is_soon_left_alone),
        RIG_TEST(a_stopped_child_blocks_nothing_and_gets_the_last_wish_later),
        RIG_TEST(writing_to_a_killed_child_raises_no_signal),
        RIG_TEST(the_child_keeps_no_descriptor_handler_or_session),
        RIG_TEST(the_child_goes_with_the_game_even_while_the_server_is_frozen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
