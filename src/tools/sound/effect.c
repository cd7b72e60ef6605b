#include "tools/sound/render.h"

#include "base/numbers.h"
#include "tools/sound/synth.h"

#include <math.h>

enum { LONGEST_EFFECT_MS = 10000, LOUDNESS_WINDOW_MS = 60 };

/* The RMS of an effect at volume 100. */
static const float FULL_LOUDNESS = 0.36F;

struct effect {
    struct patch patch;
    int32_t volume, echo_gap, echo_share;
};

static void effect_read(struct effect *effect, struct source *source)
{
    const struct setting settings[] = {
        {"volume", 1, 100, &effect->volume, NULL},
        {"echo", 1, 2000, &effect->echo_gap, NULL},
        {"echo", 0, 90, &effect->echo_share, NULL},
    };
    while (source_next_line(source)) {
        const char *word = source_word(source);
        if (word && !patch_read_layer(&effect->patch, source, word))
            setting_read(source, word, settings, COUNT_OF(settings));
        source_expect_end(source);
        if (synth_length(&effect->patch, 0) > frames_in_ms(LONGEST_EFFECT_MS))
            source_fail(source, "the layer ends after more than %d ms", LONGEST_EFFECT_MS);
    }
}

void effect_render(const char *wav_path, const char *effect_path)
{
    struct effect effect = {.volume = 70};
    struct source source;
    source_open(&source, effect_path);
    effect_read(&effect, &source);

    struct tape tape = tape_new(frames_in_ms(LONGEST_EFFECT_MS));
    synth_play(&tape, &effect.patch, (struct stroke){.force = 1});
    const size_t gap = frames_in_ms(effect.echo_gap);
    for (size_t i = gap; gap && i < tape.length; i++) {
        if (fabsf(tape.frames[i - gap].left) > 1e-6F)
            tape.frames[i].left += tape.frames[i - gap].left * from_percent(effect.echo_share);
        tape.frames[i].right = tape.frames[i].left;
    }
    tape_remove_rumble(&tape);
    const float loudness = tape_loudness(&tape, frames_in_ms(LOUDNESS_WINDOW_MS));
    if (loudness < 1e-6F)
        source_fail(&source, "the effect makes no sound");
    tape_master(&tape, FULL_LOUDNESS * powf(from_percent(effect.volume), 1.3F) / loudness);
    tape_trim(&tape);
    tape_save_wav(&tape, wav_path);
    tape_free(&tape);
}
