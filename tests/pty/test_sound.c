/* The real binary, heard through a private PulseAudio; and silent, with no stray text, without one. */
#include "support/check.h"
#include "support/playing.h"
#include "support/pulse.h"

#include <string.h>

static struct pulse pulse;

static int stop_server(void **state)
{
    (void)state;
    pulse_stop(&pulse);
    return 0;
}

static struct terminal *open_with_server(const char *config, bool frozen)
{
    const struct sandbox sandbox = sandbox_create();
    sandbox_write(&sandbox, SANDBOX_CONFIG, config);
    pulse_start(&pulse, &sandbox);
    pulse_freeze(&pulse, frozen);
    return playing_open(
        (struct terminal_options){.sandbox = &sandbox, .environment = WORDS(pulse.variable), .kitty = true});
}

static double loudness(void)
{
    const struct pulse_levels levels = pulse_levels(&pulse);
    return levels.left + levels.right;
}

TEST(the_laser_is_heard_until_effects_are_switched_off)
{
    struct terminal *terminal = open_with_server("[sound]\nmusic = off\n", false);
    terminal_press(terminal, K_SPACE);
    PLAYING_AWAIT(terminal, K_SPACE, (terminals_run(0.2), pulse_heard(&pulse, SOUND_LASER)));
    terminal_tap(terminal, 'n');
    PLAYING_AWAIT(terminal, K_SPACE, pulse_levels(&pulse).quiet_seconds > 1.5);
    PLAYING_AWAIT(terminal, K_SPACE, laser_is_seen(terminal));
    TERMINAL_ASSERT(terminal, pulse_levels(&pulse).quiet_seconds > 1.5);
    playing_quit(terminal);
}

TEST(a_muted_game_is_silent_until_music_is_switched_on)
{
    struct terminal *terminal = open_with_server("[sound]\nmusic = off\neffects = off\n", false);
    terminal_press(terminal, K_SPACE);
    PLAYING_AWAIT(terminal, K_SPACE, terminal_score(terminal) >= 100 && pulse_levels(&pulse).seconds > 2);
    assert_true(loudness() == 0);
    terminal_tap(terminal, 'm');
    PLAYING_AWAIT(terminal, K_SPACE, loudness() > 0.01);
    playing_quit(terminal);
}

TEST(sound_comes_back_by_itself_after_the_server_restarts)
{
    struct terminal *terminal = open_with_server("", false);
    playing_pause(terminal);
    TERMINAL_AWAIT(terminal, (terminals_run(0.1), loudness() > 0.01));
    pulse_stop(&pulse);
    pulse_start(&pulse, terminal_sandbox(terminal));
    TERMINAL_AWAIT(terminal, (terminals_run(0.1), loudness() > 0.01));
    playing_quit(terminal);
}

/* Whatever the sound system prints has line ends and its own name in it. */
static void assert_plays_without_stray_text(struct terminal *terminal)
{
    terminal_press(terminal, K_SPACE);
    PLAYING_AWAIT(terminal, K_SPACE, terminal_score(terminal) >= 100);
    terminal_release(terminal, K_SPACE);
    terminal_tap_with_ctrl(terminal, 'c');
    assert_int_equal(terminal_await_exit(terminal), 0);
    const char *output = terminal_traffic(terminal).bytes;
    TERMINAL_ASSERT(terminal,
                    !strstr(output, "ALSA") && !strstr(output, "jack") && !strstr(output, "Assert"));
    TERMINAL_ASSERT(terminal, terminal_text(terminal)[strspn(terminal_text(terminal), " \n")] == '\0');
    TERMINAL_AWAIT(terminal, session_size(terminal_pid(terminal)) == 0);
    terminal_close(terminal);
}

static void play_with_alsa_config(const char *config)
{
    const struct sandbox sandbox = sandbox_create();
    sandbox_write(&sandbox, "alsa.conf", config);
    struct terminal *terminal = menu_open((struct terminal_options){.sandbox = &sandbox});
    menu_click(terminal, "Settings");
    terminal_await(terminal, "No sound");
    terminal_tap(terminal, K_ESC);
    menu_click(terminal, "New game");
    assert_plays_without_stray_text(terminal);
}

TEST(with_no_device_the_game_says_so)
{
    play_with_alsa_config("pcm.default { type hw card NoSuchCard }\n");
}

TEST(a_sound_system_that_aborts_does_no_harm)
{
    play_with_alsa_config("");
}

TEST(a_frozen_server_does_no_harm)
{
    assert_plays_without_stray_text(open_with_server("", true));
}

TEST(over_ssh_there_is_no_sound_unless_it_is_forwarded)
{
    struct terminal *terminal = playing_open((struct terminal_options){
        .environment = WORDS("SSH_CONNECTION=127.0.0.1 1 127.0.0.1 2", "PULSE_SERVER")});
    terminal_await(terminal, "No sound over SSH");
    assert_int_equal(session_size(terminal_pid(terminal)), 1);
    playing_quit(terminal);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(the_laser_is_heard_until_effects_are_switched_off, stop_server),
        cmocka_unit_test_teardown(a_muted_game_is_silent_until_music_is_switched_on, stop_server),
        cmocka_unit_test_teardown(sound_comes_back_by_itself_after_the_server_restarts, stop_server),
        cmocka_unit_test_teardown(with_no_device_the_game_says_so, stop_server),
        cmocka_unit_test_teardown(a_sound_system_that_aborts_does_no_harm, stop_server),
        cmocka_unit_test_teardown(a_frozen_server_does_no_harm, stop_server),
        cmocka_unit_test_teardown(over_ssh_there_is_no_sound_unless_it_is_forwarded, stop_server),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
