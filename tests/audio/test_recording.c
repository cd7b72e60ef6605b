/* What really comes out: through the child, PortAudio and ALSA to a private PulseAudio. */
#include "audio/embedded.h"
#include "audio/rig.h"
#include "support/check.h"
#include "support/stopwatch.h"

#include <poll.h>

static void start_playing(struct sound_options options)
{
    rig_start_server();
    rig_start_sound(options);
    rig_await_state(SOUND_STATE_PLAYING);
    assert_null(sound_problem(&rig.link));
}

static void assert_firing_is_silent(void)
{
    assert_true(pulse_await_quiet(&rig.pulse, 0.5));
    pulse_forget(&rig.pulse);
    for (const double start = stopwatch_now(); pulse_levels(&rig.pulse).seconds < 0.7; poll(NULL, 0, 50)) {
        assert_true(stopwatch_now() - start < PATIENCE_SECONDS);
        sound_effect(&rig.link, SOUND_LASER, 0);
    }
    const struct pulse_levels levels = pulse_levels(&rig.pulse);
    assert_true(levels.left == 0 && levels.right == 0);
}

TEST(the_laser_is_heard_on_its_side_and_nothing_else_is)
{
    start_playing((struct sound_options){0});
    rig_play_until_heard(SOUND_LASER, -100);
    const struct pulse_levels levels = pulse_levels(&rig.pulse);
    assert_true(levels.left > 3 * levels.right && levels.right > 0);
    assert_false(pulse_heard(&rig.pulse, SOUND_EXPLOSION));
    assert_false(pulse_heard(&rig.pulse, SOUND_ENEMY_SHOT));
    assert_false(pulse_heard(&rig.pulse, SOUND_TITLE));
}

TEST(each_mute_silences_its_own_kind)
{
    sound_levels(&rig.link, (struct sound_levels){{true, 100}, {false, 100}});
    start_playing((struct sound_options){0});
    assert_firing_is_silent();

    sound_levels(&rig.link, (struct sound_levels){{false, 100}, {true, 0}});
    assert_firing_is_silent();
    sound_music(&rig.link, SOUND_TITLE);
    assert_firing_is_silent();

    sound_levels(&rig.link, (struct sound_levels){{false, 100}, {true, 100}});
    rig_play_until_heard(SOUND_LASER, 0);
}

TEST(a_tune_chosen_beforehand_plays_under_the_laser_until_the_next)
{
    sound_levels(&rig.link, (struct sound_levels){{true, 60}, {true, 80}});
    sound_music(&rig.link, SOUND_CLASSIC_THEME);
    start_playing((struct sound_options){0});
    assert_true(pulse_await(&rig.pulse, SOUND_CLASSIC_THEME));
    rig_play_until_heard(SOUND_LASER, 0);
    assert_false(pulse_heard(&rig.pulse, SOUND_REEF_BOSS));

    sound_music(&rig.link, SOUND_REEF_BOSS);
    assert_true(pulse_await(&rig.pulse, SOUND_REEF_BOSS));
    sound_music(&rig.link, SOUND_NONE);
    assert_true(pulse_await_quiet(&rig.pulse, 0.5));
}

TEST(suspending_is_silent_and_resuming_is_not)
{
    sound_music(&rig.link, SOUND_TITLE);
    start_playing((struct sound_options){0});
    assert_true(pulse_await(&rig.pulse, SOUND_TITLE));
    sound_silence(&rig.link, true);
    assert_firing_is_silent();
    sound_silence(&rig.link, false);
    sound_music(&rig.link, SOUND_NONE);
    rig_play_until_heard(SOUND_LASER, 0);
}

TEST(the_tune_returns_when_sound_is_switched_off_and_on)
{
    sound_music(&rig.link, SOUND_TITLE);
    start_playing((struct sound_options){0});
    sound_levels(&rig.link, (struct sound_levels){{false, 100}, {false, 100}});
    assert_int_equal(sound_descriptor(&rig.link), -1);
    assert_true(pulse_await_quiet(&rig.pulse, 0.3));
    pulse_forget(&rig.pulse);
    sound_levels(&rig.link, ALL_ON);
    assert_true(pulse_await(&rig.pulse, SOUND_TITLE));
}

TEST(a_replacement_plays_and_a_refused_one_is_reported_as_text)
{
    const struct path_text folder = sandbox_path(&rig.sandbox, "sounds");
    const struct path_text copy = sandbox_path(&rig.sandbox, "sounds/pickup.wav");
    sandbox_write(&rig.sandbox, "sounds/laser.wav", "");
    sandbox_write(&rig.sandbox, "sounds/\033[2J.wav", "");
    FILE *file = fopen(copy.text, "w");
    fwrite(embedded_sounds[SOUND_ALARM].bytes, 1, embedded_sounds[SOUND_ALARM].size, file);
    assert_int_equal(fclose(file), 0);

    start_playing((struct sound_options){.replacements = folder.text});
    assert_string_equal(sound_report(&rig.link, 0), "?[2J.wav: no sound has this name");
    assert_string_equal(sound_report(&rig.link, 1), "laser.wav: the file is empty");
    assert_null(sound_report(&rig.link, 2));
    rig_play_until_heard(SOUND_LASER, 0);
    for (const double start = stopwatch_now(); !pulse_heard(&rig.pulse, SOUND_ALARM); poll(NULL, 0, 1200)) {
        assert_true(stopwatch_now() - start < PATIENCE_SECONDS);
        sound_effect(&rig.link, SOUND_PICKUP, 0);
    }
    assert_false(pulse_heard(&rig.pulse, SOUND_PICKUP));
}

TEST(a_flood_of_refusals_ends_by_saying_so)
{
    for (int i = 0; i < 2 * SOUND_MAX_REPORTS; i++) {
        char name[32];
        snprintf(name, sizeof name, "sounds/stray%d", i);
        sandbox_write(&rig.sandbox, name, "");
    }
    const struct path_text folder = sandbox_path(&rig.sandbox, "sounds");
    start_playing((struct sound_options){.replacements = folder.text});
    assert_string_equal(sound_report(&rig.link, SOUND_MAX_REPORTS - 1),
                        "more replacement sounds were refused");
    assert_null(sound_report(&rig.link, SOUND_MAX_REPORTS));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_laser_is_heard_on_its_side_and_nothing_else_is),
        RIG_TEST(each_mute_silences_its_own_kind),
        RIG_TEST(a_tune_chosen_beforehand_plays_under_the_laser_until_the_next),
        RIG_TEST(suspending_is_silent_and_resuming_is_not),
        RIG_TEST(the_tune_returns_when_sound_is_switched_off_and_on),
        RIG_TEST(a_replacement_plays_and_a_refused_one_is_reported_as_text),
        RIG_TEST(a_flood_of_refusals_ends_by_saying_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
