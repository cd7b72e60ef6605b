/* The build's synthesiser, run as the build runs it. */
#include "audio/decoder.h"
#include "base/numbers.h"
#include "support/check.h"
#include "support/piped.h"

#include <math.h>
#include <string.h>

#define RENDER "build/tools/render-sound"
#define INSTRUMENTS "instrument beep\nsine sustain 100 release 5\ninstrument drum\nsine pitch 440 hold 400\n"
#define OPENING "once\nvoice v beep gate 100\nsection a\nchords Am\n"

enum { RATE = 32000, MOST_FRAMES = 8 * RATE };

static float samples[MOST_FRAMES][2];

/* Fills `samples` and returns how many frames, unless `error` is expected instead. */
static size_t render(const char *name, const char *text, const char *error)
{
    const struct sandbox sandbox = sandbox_create();
    sandbox_write(&sandbox, name, text);
    sandbox_write(&sandbox, "instruments", INSTRUMENTS);
    const struct path_text in = sandbox_path(&sandbox, name);
    const struct path_text instruments = sandbox_path(&sandbox, "instruments");
    const struct path_text out = sandbox_path(&sandbox, "out");
    const char *const *command = strstr(name, ".tune") ? WORDS(RENDER, out.text, instruments.text, in.text)
                                                       : WORDS(RENDER, out.text, in.text);
    struct piped_result result = piped_run((struct piped_options){.command = command, .sandbox = &sandbox});
    char expected[512] = "";
    if (error)
        snprintf(expected, sizeof expected, "%s:%s\n", in.text, error);
    assert_string_equal(result.err, expected);
    assert_int_equal(result.status, error != NULL);
    piped_free(&result);

    struct decoder decoder;
    assert_int_equal(decoder_open_path(&decoder, out.text) != NULL, error != NULL);
    size_t frames = 0;
    for (size_t count = 1; count > 0 && frames < MOST_FRAMES; frames += count)
        count = decoder_read(&decoder, samples[frames], MOST_FRAMES - frames);
    decoder_close(&decoder);
    return frames;
}

static double strength(double seconds, double hertz)
{
    double along = 0;
    double across = 0;
    for (size_t i = (size_t)(seconds * RATE); i < (size_t)((seconds + 0.25) * RATE); i++) {
        along += samples[i][0] * cos(2 * M_PI * hertz * (double)i / RATE);
        across += samples[i][0] * sin(2 * M_PI * hertz * (double)i / RATE);
    }
    return hypot(along, across) / (0.25 * RATE);
}

static void assert_pitch(double seconds, double hertz)
{
    const double found = strength(seconds, hertz);
    if (found < 0.01 || found < 2 * strength(seconds, hertz * 1.015) ||
        found < 2 * strength(seconds, hertz / 1.015))
        fail_msg("There is no %g Hz at %g s", hertz, seconds);
}

TEST(every_wave_is_in_tune)
{
    static const char *const waves[] = {"sine", "triangle", "square", "saw", "pluck"};
    for (size_t i = 0; i < COUNT_OF(waves); i++) {
        char text[64];
        snprintf(text, sizeof text, "%s pitch 330 transpose 12 hold 400\n", waves[i]);
        render("a.effect", text, NULL);
        assert_pitch(0.02, 660);
    }
}

TEST(an_effect_follows_its_delay_notes_and_envelope)
{
    const size_t frames =
        render("a.effect", "sine delay 100 hold 280 decay 10 notes 300 0,12 # rising\r\n", NULL);
    assert_true(samples[RATE / 11][0] == 0);
    assert_pitch(0.11, 440);
    assert_pitch(0.41, 880);
    assert_in_range(frames, 68 * RATE / 100, 71 * RATE / 100);
}

TEST(notes_degrees_chords_and_key_changes_fall_on_their_beats)
{
    render("a.tune", OPENING "v c5:4 10 r *\nplay a a+2\n", NULL);
    assert_pitch(0.1, 523.25);
    assert_pitch(0.6, 523.25);
    assert_true(strength(1.1, 523.25) < 0.001);
    assert_pitch(1.6, 261.63);
    assert_pitch(1.6, 329.63);
    assert_pitch(2.1, 587.33);
}

TEST(a_drum_keeps_its_pitch_through_a_key_change)
{
    render("a.tune", "once\nvoice d drum\nsection a\nchords C C\nd .... X... .... ....\nplay a+5\n", NULL);
    assert_pitch(0.55, 440);
    assert_pitch(2.55, 440);
}

TEST(what_rings_at_the_end_of_a_loop_is_heard_at_its_start)
{
    render("a.tune", "tempo 30\nmeter 4 8\nvoice d drum\nsection a\nchords C C C C\nd r:31 a4:1\nplay a\n",
           NULL);
    assert_pitch(0, 440);
}

TEST(a_mistake_is_reported_by_file_and_line)
{
    static const char *const cases[][3] = {
        {"a.effect", "sine\n\nsaw pich 3\n", "3: unknown setting 'pich'"},
        {"a.effect", "sine pitch 100..\n", "1: pitch must be a whole number from 10 to 12000, not ''"},
        {"a.effect", "sine vibrato 6\n", "1: vibrato is missing"},
        {"a.effect", "volume 50 60\n", "1: unexpected '60'"},
        {"a.effect", "volume 50\n", "1: the effect makes no sound"},
        {"a.effect", "sine decay 6000 notes 6000 0,0\n", "1: the layer ends after more than 10000 ms"},
        {"a.tune", "voice v banjo\n", "1: unknown instrument 'banjo'"},
        {"a.tune", "chords C\n", "1: this line belongs in a section"},
        {"a.tune", OPENING "chords Hm\n", "5: 'Hm' is not a chord"},
        {"a.tune", OPENING "v c5:4 d5 e5\n", "5: bar 1 has 12 steps, not 16"},
        {"a.tune", OPENING "v 2:16\n", "5: '2' is not a note"},
        {"a.tune", OPENING "v c5:16 %2\n", "5: the part has 2 bars, but the chords only 1"},
        {"a.tune", OPENING "tempo 90\n", "5: 'tempo' belongs before the first section"},
        {"a.tune", OPENING "play b\n", "5: unknown section 'b'"},
        {"a.tune", OPENING "play a\n", "5: the voice 'v' is never heard"},
        {"a.tune", "voice v beep\nsection a\nchords C\nplay a\n",
         "4: the loop lasts 2 s: make it 30 s, or mark it 'once'"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        render(cases[i][0], cases[i][1], cases[i][2]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_wave_is_in_tune),
        cmocka_unit_test(an_effect_follows_its_delay_notes_and_envelope),
        cmocka_unit_test(notes_degrees_chords_and_key_changes_fall_on_their_beats),
        cmocka_unit_test(a_drum_keeps_its_pitch_through_a_key_change),
        cmocka_unit_test(what_rings_at_the_end_of_a_loop_is_heard_at_its_start),
        cmocka_unit_test(a_mistake_is_reported_by_file_and_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
