/* What every sound that the build renders must be like, judged from its samples. */
#include "audio/decoder.h"
#include "gen/sound_ids.h"
#include "support/check.h"

#include <math.h>
#include <string.h>

static struct measure {
    double seconds, rms, peak;
    double loudest;    /* the RMS of a twentieth of a second */
    double side_rms;   /* of the difference between left and right */
    double usual_step; /* the RMS from one sample to the next */
    double first, last;
    bool loops;
} measures[SOUND_COUNT];

static struct measure measure_sound(const struct embedded_sound *sound)
{
    struct decoder decoder;
    assert_null(decoder_open_embedded(&decoder, sound));
    const char *comment = sf_get_string(decoder.file, SF_STR_COMMENT);
    struct measure measure = {.loops = comment && strcmp(comment, TUNE_COMMENT_LOOP) == 0};
    enum { WINDOW = 1600 };
    float block[WINDOW][2];
    size_t frames = 0;
    for (size_t count = 0; (count = decoder_read(&decoder, block[0], WINDOW)) > 0; frames += count) {
        if (frames == 0)
            measure.first = block[0][0];
        double energy = 0;
        for (size_t i = 0; i < count; i++) {
            const double left = block[i][0];
            const double side = left - block[i][1];
            energy += left * left;
            measure.side_rms += side * side;
            if (fabs(left) > measure.peak)
                measure.peak = fabs(left);
            measure.usual_step += (left - measure.last) * (left - measure.last);
            measure.last = left;
        }
        measure.rms += energy;
        measure.loudest = fmax(measure.loudest, sqrt(energy / WINDOW));
    }
    measure.seconds = (double)frames / decoder.info.samplerate;
    measure.rms = sqrt(measure.rms / (double)frames);
    measure.side_rms = sqrt(measure.side_rms / (double)frames);
    measure.usual_step = sqrt(measure.usual_step / (double)frames);
    decoder_close(&decoder);
    return measure;
}

static int measure_all(void **state)
{
    (void)state;
    for (enum sound_id id = SOUND_NONE + 1; id < SOUND_COUNT; id++)
        measures[id] = measure_sound(&embedded_sounds[id]);
    return 0;
}

static void expect(enum sound_id id, bool holds, const char *fault)
{
    if (!holds)
        fail_msg("%s %s", embedded_sounds[id].name, fault);
}

TEST(the_ids_name_the_right_files)
{
    assert_string_equal(embedded_sounds[SOUND_LASER].name, "laser");
    assert_string_equal(embedded_sounds[SOUND_WASTELAND_THEME].name, "wasteland_theme");
    assert_false(embedded_sounds[SOUND_LASER].is_tune);
    assert_true(measures[SOUND_TITLE].loops);
    assert_true(embedded_sounds[SOUND_VICTORY].is_tune && !measures[SOUND_VICTORY].loops);
    assert_true(embedded_sounds[SOUND_GAME_OVER].is_tune && !measures[SOUND_GAME_OVER].loops);
}

TEST(every_sound_is_audible_and_none_clips_or_clicks)
{
    for (enum sound_id id = SOUND_NONE + 1; id < SOUND_COUNT; id++) {
        const struct measure *measure = &measures[id];
        expect(id, measure->loudest > 0.02, "is too quiet");
        expect(id, measure->peak < 0.95, "clips");
        if (!measure->loops)
            expect(id, fabs(measure->first) < 0.02 && fabs(measure->last) < 0.005, "clicks");
    }
}

TEST(loops_are_long_seamless_and_in_stereo)
{
    for (enum sound_id id = SOUND_NONE + 1; id < SOUND_COUNT; id++) {
        const struct measure *measure = &measures[id];
        if (!measure->loops)
            continue;
        expect(id, measure->seconds >= 30, "repeats too soon");
        expect(id, fabs(measure->first - measure->last) < 3 * measure->usual_step, "jumps at its seam");
        expect(id, measure->side_rms > measure->rms / 4, "is nearly mono");
    }
}

TEST(tunes_are_alike_in_level_and_the_laser_stands_above_them)
{
    for (enum sound_id id = SOUND_NONE + 1; id < SOUND_COUNT; id++) {
        if (!embedded_sounds[id].is_tune)
            continue;
        const double to_title = measures[id].rms / measures[SOUND_TITLE].rms;
        expect(id, to_title > 0.7 && to_title < 1.4, "is 3 dB from the title's level");
        expect(id, measures[SOUND_LASER].loudest > 1.5 * measures[id].rms, "drowns the laser");
    }
}

TEST(the_laser_is_over_before_the_next_shot)
{
    assert_true(measures[SOUND_LASER].seconds < 1.0 / 6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ids_name_the_right_files),
        cmocka_unit_test(every_sound_is_audible_and_none_clips_or_clicks),
        cmocka_unit_test(loops_are_long_seamless_and_in_stereo),
        cmocka_unit_test(tunes_are_alike_in_level_and_the_laser_stands_above_them),
        cmocka_unit_test(the_laser_is_over_before_the_next_shot),
    };
    return cmocka_run_group_tests(tests, measure_all, NULL);
}
