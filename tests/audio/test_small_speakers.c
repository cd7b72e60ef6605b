/* A laptop's speakers play next to nothing under 200 Hz, so every effect must carry itself above that. */
#include "audio/decoder.h"
#include "base/numbers.h"
#include "gen/sound_ids.h"
#include "support/check.h"

#include <math.h>

enum { LOWEST_PLAYED_HZ = 200, MOST_PERCENT_LOST = 50 };

/* A second-order high-pass section. */
struct section {
    double gain, feedback[2], memory[2];
};

/* Four of them make a Butterworth filter of 48 dB an octave. */
struct speaker {
    struct section sections[4];
    double given, played; /* energy */
};

static struct speaker speaker_at(double rate)
{
    struct speaker speaker = {.given = 0};
    const double angle = 2 * M_PI * (double)LOWEST_PLAYED_HZ / rate;
    for (size_t i = 0; i < COUNT_OF(speaker.sections); i++) {
        const double damping = sin(angle) * cos(M_PI * (double)(2 * i + 1) / 16);
        speaker.sections[i] =
            (struct section){.gain = (1 + cos(angle)) / 2 / (1 + damping),
                             .feedback = {-2 * cos(angle) / (1 + damping), (1 - damping) / (1 + damping)}};
    }
    return speaker;
}

static void speaker_play(struct speaker *speaker, double sample)
{
    speaker->given += sample * sample;
    for (size_t i = 0; i < COUNT_OF(speaker->sections); i++) {
        struct section *section = &speaker->sections[i];
        const double in = section->gain * sample;
        sample = in + section->memory[0];
        section->memory[0] = section->memory[1] - 2 * in - section->feedback[0] * sample;
        section->memory[1] = in - section->feedback[1] * sample;
    }
    speaker->played += sample * sample;
}

static int32_t percent_lost(const struct speaker *speaker)
{
    return (int32_t)lround(100 * (1 - speaker->played / speaker->given));
}

static int32_t percent_lost_of_tone(double hertz)
{
    struct speaker speaker = speaker_at(32000);
    for (int32_t i = 0; i < 32000; i++)
        speaker_play(&speaker, sin(2 * M_PI * hertz * i / 32000));
    return percent_lost(&speaker);
}

static int32_t percent_lost_of(const struct embedded_sound *sound)
{
    struct decoder decoder;
    assert_null(decoder_open_embedded(&decoder, sound));
    struct speaker speaker = speaker_at(decoder.info.samplerate);
    float block[1024][2];
    for (size_t count = 0; (count = decoder_read(&decoder, block[0], COUNT_OF(block))) > 0;)
        for (size_t i = 0; i < count; i++)
            speaker_play(&speaker, block[i][0]);
    decoder_close(&decoder);
    return percent_lost(&speaker);
}

TEST(the_speaker_loses_low_tones_and_plays_high_ones)
{
    assert_in_range(percent_lost_of_tone(140), 99, 100);
    assert_in_range(percent_lost_of_tone(200), 49, 51);
    assert_in_range(percent_lost_of_tone(280), 0, 1);
}

TEST(every_effect_has_at_least_half_of_its_energy_above_200_hertz)
{
    int32_t too_deep = 0;
    for (enum sound_id id = SOUND_NONE + 1; id < SOUND_COUNT; id++) {
        const int32_t lost = embedded_sounds[id].is_tune ? 0 : percent_lost_of(&embedded_sounds[id]);
        if (lost > MOST_PERCENT_LOST) {
            print_message("%s has %d%% of its energy under 200 Hz\n", embedded_sounds[id].name, lost);
            too_deep++;
        }
    }
    assert_int_equal(too_deep, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_speaker_loses_low_tones_and_plays_high_ones),
        cmocka_unit_test(every_effect_has_at_least_half_of_its_energy_above_200_hertz),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
