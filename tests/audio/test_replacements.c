#include "audio/bank.h"
#include "audio/sound_file.h"
#include "base/numbers.h"
#include "support/check.h"

#include <math.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { RATE = 16000, OGG = SF_FORMAT_OGG | SF_FORMAT_VORBIS, FLAC = SF_FORMAT_FLAC | SF_FORMAT_PCM_16 };

static struct sandbox sandbox;
static struct bank bank;
static char refusals[1024];

static int setup(void **state)
{
    (void)state;
    sandbox = sandbox_create();
    return 0;
}

static int teardown(void **state)
{
    (void)state;
    bank_free(&bank);
    return 0;
}

static void note_refusal(void *context, const char *file_name, const char *cause)
{
    (void)context;
    const size_t used = strlen(refusals);
    snprintf(refusals + used, sizeof refusals - used, "%s: %s\n", file_name, cause);
}

static const char *load(void)
{
    const struct path_text folder = sandbox_path(&sandbox, "sounds");
    refusals[0] = '\0';
    bank_free(&bank);
    bank_load(&bank, RATE, folder.text, note_refusal, NULL);
    return refusals;
}

static void keep_share(const char *name, int percent)
{
    const struct path_text path = sandbox_path(&sandbox, name);
    struct stat status;
    assert_int_equal(stat(path.text, &status), 0);
    assert_int_equal(truncate(path.text, status.st_size * percent / 100), 0);
}

/* Up to `most`. */
static size_t frames_played(enum sound_id id, size_t most)
{
    struct playback playback;
    playback_open(&playback, &bank, id);
    float frame[2];
    size_t count = 0;
    while (count < most && playback_read(&playback, frame, 1) == 1)
        count++;
    playback_close(&playback);
    return count;
}

TEST(a_missing_folder_and_hidden_files_are_no_fault)
{
    assert_string_equal(load(), "");
    sandbox_write(&sandbox, "sounds/.DS_Store", "x");
    assert_string_equal(load(), "");
    assert_true(bank.effects[SOUND_LASER].frames > 0);
}

TEST(a_file_in_place_of_the_folder_is_reported)
{
    sandbox_write(&sandbox, "sounds", "");
    assert_non_null(strstr(load(), "/sounds: Not a directory"));
}

TEST(any_format_rate_and_channel_count_keeps_its_pitch_length_and_level)
{
    static const struct sound_file files[] = {
        {.rate = RATE},
        {.rate = 3001},
        {.rate = 192000, .channels = 2},
        {.rate = 44100, .channels = 7},
        {.channels = 1024},
        {.format = FLAC, .rate = 22050, .channels = 3},
        {.format = OGG, .rate = 48000},
        {.format = SF_FORMAT_AIFF | SF_FORMAT_PCM_24},
        {.format = SF_FORMAT_WAV | SF_FORMAT_PCM_U8},
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        struct sound_file file = files[i];
        file.seconds = 0.2, file.pitch = 400, file.level = 0.5F;
        sound_file_write(&sandbox, "sounds/Laser.any", file);
        assert_string_equal(load(), "");
        const struct clip *clip = &bank.effects[SOUND_LASER];
        assert_in_range(clip->frames, RATE / 5 - 2, RATE / 5 + 2);
        for (size_t frame = 800; frame < 2400; frame++) {
            const double expected = 0.5 * cos(2 * M_PI * 400 * (double)frame / RATE);
            for (size_t side = 0; side < 2; side++)
                assert_true(fabs(clip->samples[2 * frame + side] - expected) < (file.format ? 0.03 : 0.002));
        }
    }
}

TEST(what_is_too_high_for_the_device_is_filtered_out_not_folded_down)
{
    sound_file_write(&sandbox, "sounds/laser.wav",
                     (struct sound_file){.rate = 48000, .seconds = 0.1, .pitch = 15000, .level = 1});
    load();
    for (size_t i = 200; i < 3000; i++)
        assert_true(fabsf(bank.effects[SOUND_LASER].samples[i]) < 0.005F);
}

TEST(samples_that_are_not_numbers_are_dropped_and_huge_ones_clipped)
{
    static const float cases[][2] = {{NAN, 0}, {INFINITY, 0}, {1e30F, 1}, {-7, -1}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        sound_file_write(&sandbox, "sounds/laser.wav",
                         (struct sound_file){.rate = RATE, .seconds = 0.01, .level = cases[i][0]});
        assert_string_equal(load(), "");
        assert_int_equal(bank.effects[SOUND_LASER].frames, 160);
        for (size_t sample = 0; sample < 320; sample++)
            assert_true(bank.effects[SOUND_LASER].samples[sample] == cases[i][1]);
    }
}

TEST(each_refusal_names_the_file_and_the_cause_and_leaves_the_built_in_sound)
{
    load();
    const size_t built_in_frames = bank.effects[SOUND_LASER].frames;
    sound_file_write(&sandbox, "sounds/alarm.wav", (struct sound_file){.seconds = 0});
    sound_file_write(&sandbox, "sounds/explosion.wav", (struct sound_file){.rate = 5000000, .seconds = 1e-4});
    sandbox_write(&sandbox, "sounds/hit.wav", "");
    sandbox_write(&sandbox, "sounds/hurt.wav/inside", "");
    sound_file_write(&sandbox, "sounds/laser.wav", (struct sound_file){.seconds = 10.001});
    sandbox_write(&sandbox, "sounds/lazer.wav", "");
    sandbox_write(&sandbox, "sounds/pickup.wav", "This is not a sound, whatever its name may say.");
    const struct path_text named_pipe = sandbox_path(&sandbox, "sounds/refuse.wav");
    assert_int_equal(mkfifo(named_pipe.text, 0600), 0);
    const struct path_text dangling = sandbox_path(&sandbox, "sounds/saved.wav");
    assert_int_equal(symlink("gone", dangling.text), 0);
    sound_file_write(&sandbox, "sounds/tally.flac", (struct sound_file){.format = FLAC, .seconds = 0.1});
    sound_file_write(&sandbox, "sounds/tally.wav", (struct sound_file){.seconds = 0.1});
    sound_file_write(&sandbox, "sounds/title.wav", (struct sound_file){.rate = 100, .seconds = 600.01});
    assert_string_equal(load(), "alarm.wav: the file holds no sound\n"
                                "explosion.wav: the sample rate is above 768 kHz\n"
                                "hit.wav: the file is empty\n"
                                "hurt.wav: not a regular file\n"
                                "laser.wav: an effect may last 10 seconds at most\n"
                                "lazer.wav: no sound has this name\n"
                                "pickup.wav: damaged, or not a sound format that libsndfile reads\n"
                                "refuse.wav: not a regular file\n"
                                "saved.wav: No such file or directory\n"
                                "tally.wav: another file already replaces this sound\n"
                                "title.wav: a tune may last 10 minutes at most\n");
    assert_int_equal(bank.effects[SOUND_LASER].frames, built_in_frames);
    assert_null(bank.replacements[SOUND_TITLE]);
}

TEST(the_limits_themselves_are_allowed)
{
    sound_file_write(&sandbox, "sounds/laser.wav", (struct sound_file){.seconds = 10});
    sound_file_write(&sandbox, "sounds/title.wav", (struct sound_file){.rate = 100, .seconds = 600});
    assert_string_equal(load(), "");
    assert_int_equal(bank.effects[SOUND_LASER].frames, 10 * RATE);
}

TEST(a_tune_too_short_to_loop_cheaply_is_refused)
{
    sound_file_write(&sandbox, "sounds/title.wav", (struct sound_file){.rate = 44100, .seconds = 0.0001});
    sound_file_write(&sandbox, "sounds/victory.wav", (struct sound_file){.rate = 44100, .seconds = 0.101});
    sound_file_write(&sandbox, "sounds/laser.wav", (struct sound_file){.rate = 44100, .seconds = 0.0001});
    assert_string_equal(load(), "title.wav: a tune must last a tenth of a second at least\n");
    assert_null(bank.replacements[SOUND_TITLE]);
}

TEST(a_truncated_file_plays_what_it_has_or_is_refused)
{
    static const int formats[] = {0, FLAC, OGG};
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        const struct sound_file file = {
            .format = formats[i], .rate = 44100, .seconds = 6, .pitch = 777, .level = 0.5F};
        sound_file_write(&sandbox, "sounds/laser", file);
        keep_share("sounds/laser", 80);
        assert_string_equal(load(), "");
        assert_in_range(bank.effects[SOUND_LASER].frames, RATE, 5 * RATE);

        const struct path_text path = sandbox_path(&sandbox, "sounds/laser");
        assert_int_equal(truncate(path.text, 30), 0);
        assert_non_null(strstr(load(), "laser: damaged"));
    }
}

TEST(a_replacement_loops_only_if_the_built_in_tune_does)
{
    const struct sound_file file = {.seconds = 0.1, .level = 0.5F};
    sound_file_write(&sandbox, "sounds/title.wav", file);
    sound_file_write(&sandbox, "sounds/victory.wav", file);
    load();
    assert_int_equal(frames_played(SOUND_VICTORY, RATE), RATE / 10);

    static float samples[2 * RATE];
    struct playback playback;
    playback_open(&playback, &bank, SOUND_TITLE);
    assert_int_equal(playback_read(&playback, samples, RATE), RATE);
    playback_close(&playback);
    for (size_t i = 100; i < COUNT_OF(samples); i++)
        assert_true(fabsf(samples[i] - 0.5F) < 0.002F);
}

TEST(a_tune_that_is_emptied_while_it_plays_ends_instead_of_spinning)
{
    sound_file_write(&sandbox, "sounds/title.wav", (struct sound_file){.seconds = 0.1});
    load();
    sound_file_write(&sandbox, "sounds/title.wav", (struct sound_file){.seconds = 0});
    assert_int_equal(frames_played(SOUND_TITLE, RATE), 0);
    sandbox_write(&sandbox, "sounds/title.wav", "");
    assert_int_equal(frames_played(SOUND_TITLE, RATE), RATE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_missing_folder_and_hidden_files_are_no_fault, setup, teardown),
        cmocka_unit_test_setup_teardown(a_file_in_place_of_the_folder_is_reported, setup, teardown),
        cmocka_unit_test_setup_teardown(any_format_rate_and_channel_count_keeps_its_pitch_length_and_level,
                                        setup, teardown),
        cmocka_unit_test_setup_teardown(what_is_too_high_for_the_device_is_filtered_out_not_folded_down,
                                        setup, teardown),
        cmocka_unit_test_setup_teardown(samples_that_are_not_numbers_are_dropped_and_huge_ones_clipped, setup,
                                        teardown),
        cmocka_unit_test_setup_teardown(
            each_refusal_names_the_file_and_the_cause_and_leaves_the_built_in_sound, setup, teardown),
        cmocka_unit_test_setup_teardown(the_limits_themselves_are_allowed, setup, teardown),
        cmocka_unit_test_setup_teardown(a_tune_too_short_to_loop_cheaply_is_refused, setup, teardown),
        cmocka_unit_test_setup_teardown(a_truncated_file_plays_what_it_has_or_is_refused, setup, teardown),
        cmocka_unit_test_setup_teardown(a_replacement_loops_only_if_the_built_in_tune_does, setup, teardown),
        cmocka_unit_test_setup_teardown(a_tune_that_is_emptied_while_it_plays_ends_instead_of_spinning, setup,
                                        teardown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
