#include "audio/mixer.h"
#include "base/numbers.h"
#include "support/check.h"

#include <math.h>

/* At this rate a volume is reached in 10 frames, and a tune fades in 250. */
enum { RATE = 1000, FRAMES = 400 };

static struct mixer mixer;
static float out[FRAMES][2];
static float steady_samples[MIXER_VOICES + 1][FRAMES][2];

static void mix(size_t frames)
{
    mixer_mix(&mixer, out[0], frames);
}

static void assert_frame(size_t frame, float left, float right)
{
    if (!(fabsf(out[frame][0] - left) < 1e-5F && fabsf(out[frame][1] - right) < 1e-5F))
        fail_msg("Frame %zu is %g, %g, not %g, %g", frame, out[frame][0], out[frame][1], left, right);
}

static void assert_steady(size_t from, size_t to, float level)
{
    for (size_t i = from; i < to; i++)
        assert_frame(i, level, level);
}

static struct clip steady(size_t slot, float level)
{
    for (size_t i = 0; i < FRAMES; i++)
        steady_samples[slot][i][0] = steady_samples[slot][i][1] = level;
    return (struct clip){steady_samples[slot][0], FRAMES};
}

static void add_steady_tune(float level)
{
    mixer_add_tune(&mixer, steady(MIXER_VOICES, level).samples, FRAMES);
}

static int setup(void **state)
{
    (void)state;
    mixer_init(&mixer, RATE);
    mixer_set_volumes(&mixer, 100, 100);
    mix(20);
    return 0;
}

TEST(a_clip_comes_out_as_it_is_across_blocks_and_then_ends)
{
    float samples[] = {0.1F, -0.2F, 0.3F, -0.4F, 0.5F, -0.6F};
    const struct clip clip = {samples, 3};
    mixer_play(&mixer, &clip, 0);
    mix(2);
    assert_frame(0, 0.1F, -0.2F);
    assert_frame(1, 0.3F, -0.4F);
    mix(3);
    assert_frame(0, 0.5F, -0.6F);
    assert_steady(1, 3, 0);
}

TEST(panning_turns_down_the_far_side)
{
    static const struct {
        int32_t pan;
        float left, right;
    } cases[] = {
        {-100, 0.8F, 0.2F}, {0, 0.8F, 0.8F}, {50, 0.5F, 0.8F}, {100, 0.2F, 0.8F}, {INT32_MAX, 0.2F, 0.8F}};
    const struct clip clip = steady(0, 0.8F);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        mixer_play(&mixer, &clip, cases[i].pan);
        mix(FRAMES);
        assert_frame(0, cases[i].left, cases[i].right);
    }
}

TEST(music_and_effects_add_up_each_at_its_own_volume)
{
    const struct clip clip = steady(0, 0.4F);
    mixer_play(&mixer, &clip, 0);
    add_steady_tune(0.2F);
    mix(20);
    assert_steady(0, 20, 0.6F);
    mixer_set_volumes(&mixer, 100, 50);
    mix(20);
    assert_steady(10, 20, 0.3F);
    mixer_set_volumes(&mixer, 0, 100);
    mix(20);
    assert_steady(10, 20, 0.4F);
}

TEST(a_change_of_volume_glides)
{
    add_steady_tune(0.5F);
    mixer_set_volumes(&mixer, 0, 0);
    mix(20);
    for (size_t i = 0; i < 10; i++)
        assert_steady(i, i + 1, 0.05F * (float)(9 - i));
    assert_steady(10, 20, 0);
}

TEST(every_voice_is_heard_and_one_more_replaces_the_oldest)
{
    struct clip clips[MIXER_VOICES + 1];
    assert_true(MIXER_VOICES >= 16);
    for (size_t i = 0; i <= MIXER_VOICES; i++) {
        clips[i] = steady(i, i == 0 ? 0.5F : 0.01F);
        mixer_play(&mixer, &clips[i], 0);
        mix(1);
        assert_steady(0, 1, (i < MIXER_VOICES ? 0.5F : 0) + 0.01F * (float)i);
    }
}

TEST(one_clip_cannot_pile_up)
{
    const struct clip clip = steady(0, 0.1F);
    for (int32_t round = 1; round < 10; round++) {
        for (int32_t i = 0; i < 3 * MIXER_QUEUE; i++)
            mixer_play(&mixer, &clip, 0);
        mix(1);
        assert_steady(0, 1, 0.1F * (float)min_of(round, MIXER_COPIES));
    }
}

TEST(an_empty_clip_is_ignored)
{
    mixer_play(&mixer, &(struct clip){0}, 0);
    mix(4);
    assert_steady(0, 4, 0);
}

TEST(the_limiter_keeps_the_shape_and_then_lets_go)
{
    struct clip clips[] = {steady(0, 1), steady(1, 0.9F)};
    clips[0].frames = clips[1].frames = 50;
    mixer_play(&mixer, &clips[0], -100);
    mixer_play(&mixer, &clips[1], -100);
    add_steady_tune(0.1F);
    mix(FRAMES);
    for (size_t i = 0; i < 50; i++) {
        assert_true(out[i][0] <= MIXER_CEILING);
        assert_frame(i, MIXER_CEILING, MIXER_CEILING * 0.575F / 2);
    }
    assert_true(out[50][0] < 0.05F);
    assert_steady(200, FRAMES, 0.1F);
}

TEST(a_tune_keeps_its_order_round_the_ring)
{
    assert_int_equal(mixer_tune_room(&mixer), MIXER_TUNE_FRAMES);
    for (size_t count = 0; count < 3 * (size_t)MIXER_TUNE_FRAMES; count += 3) {
        const float level = (float)(count % 1000) / 2000;
        mixer_add_tune(&mixer, (const float[]){level, 0, 0, level, -level, 0.5F}, 3);
        assert_int_equal(mixer_tune_room(&mixer), MIXER_TUNE_FRAMES - 3);
        mix(4);
        assert_frame(0, level, 0);
        assert_frame(1, 0, level);
        assert_frame(2, -level, 0.5F);
        assert_frame(3, 0, 0);
    }
}

TEST(an_ended_tune_fades_and_the_next_follows_from_its_start)
{
    add_steady_tune(0.5F);
    mixer_end_tune(&mixer);
    add_steady_tune(-0.25F);
    mix(FRAMES);
    for (size_t i = 0; i < 250; i++)
        assert_steady(i, i + 1, 0.002F * (float)(249 - i));
    assert_steady(250, FRAMES, -0.25F);
    assert_int_equal(mixer_tune_room(&mixer), MIXER_TUNE_FRAMES - 250);
}

TEST(silence_drops_effects_and_holds_the_tune)
{
    const struct clip clip = steady(0, 0.4F);
    mixer_play(&mixer, &clip, 0);
    add_steady_tune(0.2F);
    mix(1);
    mixer_set_silent(&mixer, true);
    mix(20);
    assert_steady(10, 20, 0);
    const size_t room = mixer_tune_room(&mixer);
    mixer_play(&mixer, &clip, 0);
    mix(100);
    assert_steady(0, 100, 0);
    assert_int_equal(mixer_tune_room(&mixer), room);
    mixer_set_silent(&mixer, false);
    mix(20);
    assert_steady(10, 20, 0.2F);
}

/* The tune is a slope, so each sample tells the place that it came from. */
TEST(a_lifted_tune_runs_a_tone_faster_and_never_loses_its_place)
{
    enum { LENGTH = 4 * FRAMES, GLIDE = 220 };
    static float slope[LENGTH][2];
    const float rise = 0.5F / LENGTH;
    for (size_t i = 0; i < LENGTH; i++)
        slope[i][0] = slope[i][1] = rise * (float)i;
    mixer_add_tune(&mixer, slope[0], LENGTH);
    mix(100);
    mixer_set_lifted(&mixer, true);
    mix(GLIDE);
    const size_t room = mixer_tune_room(&mixer);
    mix(FRAMES);
    assert_in_range(mixer_tune_room(&mixer) - room, 448, 450); /* 400 by 2^(2/12) */
    assert_true(out[FRAMES - 1][0] > 1.2F * rise * (float)mixer.tune_read);
    for (size_t i = 1; i < FRAMES; i++)
        assert_true(fabsf(out[i][0] - out[i - 1][0] - 1.25F * 1.1225F * rise) < rise / 50);

    mixer_set_lifted(&mixer, false);
    mix(GLIDE);
    const size_t place = mixer.tune_read;
    mix(2);
    assert_frame(1, slope[place + 1][0], slope[place + 1][1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_clip_comes_out_as_it_is_across_blocks_and_then_ends, setup),
        cmocka_unit_test_setup(panning_turns_down_the_far_side, setup),
        cmocka_unit_test_setup(music_and_effects_add_up_each_at_its_own_volume, setup),
        cmocka_unit_test_setup(a_change_of_volume_glides, setup),
        cmocka_unit_test_setup(every_voice_is_heard_and_one_more_replaces_the_oldest, setup),
        cmocka_unit_test_setup(one_clip_cannot_pile_up, setup),
        cmocka_unit_test_setup(an_empty_clip_is_ignored, setup),
        cmocka_unit_test_setup(the_limiter_keeps_the_shape_and_then_lets_go, setup),
        cmocka_unit_test_setup(a_tune_keeps_its_order_round_the_ring, setup),
        cmocka_unit_test_setup(an_ended_tune_fades_and_the_next_follows_from_its_start, setup),
        cmocka_unit_test_setup(a_lifted_tune_runs_a_tone_faster_and_never_loses_its_place, setup),
        cmocka_unit_test_setup(silence_drops_effects_and_holds_the_tune, setup),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
