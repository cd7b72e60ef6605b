/* What tells a player where the hero's feet are must not drown in the music. */
#include "audio/decoder.h"
#include "gen/sound_ids.h"
#include "support/check.h"

#include <math.h>

enum { WINDOWS_A_SECOND = 20, MOST_FRAMES = 4800, LOWEST_HERTZ = 300 };

struct loudness {
    double mean, most; /* of the power in twentieths of a second */
};

/* Without the bass, which a laptop does not play. */
static struct loudness loudness_of(enum sound_id id)
{
    static float block[MOST_FRAMES][2];
    struct decoder decoder;
    struct loudness loudness = {0, 0};
    double bass[2] = {0, 0};
    int32_t windows = 0;
    assert_null(decoder_open_embedded(&decoder, &embedded_sounds[id]));
    const size_t frames = (size_t)decoder.info.samplerate / WINDOWS_A_SECOND;
    const double follow = 1 - exp(-2 * M_PI * (double)LOWEST_HERTZ / decoder.info.samplerate);
    assert_true(frames <= MOST_FRAMES);
    for (size_t count = 0; (count = decoder_read(&decoder, block[0], frames)) > 0; windows++) {
        double power = 0;
        for (size_t i = 0; i < count; i++) {
            double sample = block[i][0];
            for (size_t stage = 0; stage < 2; stage++) {
                bass[stage] += follow * (sample - bass[stage]);
                sample -= bass[stage];
            }
            power += sample * sample / (double)frames;
        }
        loudness.mean += power;
        loudness.most = fmax(loudness.most, power);
    }
    decoder_close(&decoder);
    loudness.mean /= windows;
    return loudness;
}

TEST(a_jump_and_a_landing_stand_6_db_over_both_tunes)
{
    const double music =
        fmax(loudness_of(SOUND_WASTELAND_THEME).mean, loudness_of(SOUND_WASTELAND_BOSS).mean);
    const double jump = 10 * log10(loudness_of(SOUND_WASTELAND_JUMP).most / music);
    const double landing = 10 * log10(loudness_of(SOUND_WASTELAND_LAND).most / music);
    print_message("jump %+.1f dB, landing %+.1f dB\n", jump, landing);
    assert_true(jump >= 6 && landing >= 6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_jump_and_a_landing_stand_6_db_over_both_tunes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
