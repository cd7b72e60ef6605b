#include "tools/sound/render.h"

#include "audio/embedded.h"
#include "tools/sound/score.h"
#include "tools/sound/space.h"
#include "tools/sound/synth.h"

enum {
    TAIL_MS = 4000,
    VOICE_WINDOW_MS = 300,
    TUNE_WINDOW_MS = 3000,
    SHORTEST_LOOP_S = 30,
    LONGEST_TUNE_S = 600
};

/* The RMS of a tune at its loudest, which leaves the effects well above it. */
static const float TUNE_LOUDNESS = 0.08F;

static size_t frame_of_step(const struct score *score, int32_t step)
{
    const int64_t hundredths = 100 * (int64_t)step + (step % 2 ? score->swing : 0);
    return (size_t)(hundredths * RATE * 60 / 100 / score->tempo / score->steps);
}

static int32_t passage_length(const struct score *score, const struct passage *passage)
{
    return passage->section->bars * score_bar_length(score);
}

static int32_t note_pitches(const struct note *note, const struct chord *chord, int32_t lowest,
                            int32_t pitches[MAX_CHORD_TONES])
{
    if (note->kind == NOTE_CHORD)
        return chord_voice(chord, lowest, pitches);
    pitches[0] = note->kind == NOTE_DEGREE ? chord_degree(chord, note->value, lowest) : note->value;
    return 1;
}

/* A part that is shorter than its section goes round again. */
static void play_passage(struct tape *tape, const struct score *score, const struct passage *passage,
                         int32_t voice_index, int32_t first_step)
{
    const struct voice *voice = &score->voices[voice_index];
    const struct part *part = &passage->section->parts[voice_index];
    int32_t previous = 0;
    for (int32_t played = 0; part->count > 0; played++) {
        const struct note *note = &part->notes[played % part->count];
        const int32_t step = played / part->count * part->length + note->step;
        if (step >= passage_length(score, passage))
            return;
        const struct chord *chord = &passage->section->chords[2 * step / score_bar_length(score)];
        int32_t pitches[MAX_CHORD_TONES] = {0};
        const int32_t count = note_pitches(note, chord, voice->lowest, pitches);
        const size_t start = frame_of_step(score, first_step + step);
        const size_t length = frame_of_step(score, first_step + step + note->length) - start;
        const bool is_drum =
            voice->instrument->layers[0].pitch.from || voice->instrument->layers[0].wave == WAVE_NOISE;
        const int32_t shift = voice->transpose + (is_drum ? 0 : passage->transpose) - PITCH_A4;
        for (int32_t i = 0; i < count; i++)
            synth_play(tape, voice->instrument,
                       (struct stroke){.start = start,
                                       .length = length * (size_t)voice->gate / 100,
                                       .semitones = pitches[i] + shift,
                                       .slide = note->slides && previous ? previous - pitches[0] : 0,
                                       .force = from_percent(note->force)});
        previous = pitches[0];
    }
}

static struct tape play_voice(const struct score *score, int32_t voice, size_t length)
{
    struct tape tape = tape_new(length);
    int32_t step = 0;
    for (int32_t i = 0; i < score->passage_count; i++) {
        play_passage(&tape, score, &score->passages[i], voice, step);
        step += passage_length(score, &score->passages[i]);
    }
    return tape;
}

/* Each voice is measured first, so that its level means the same whatever its instrument. */
static struct tape mix_voices(const struct score *score, const struct source *source, size_t length)
{
    struct tape mix = tape_new(length);
    struct tape to_echo = tape_new(length);
    struct tape to_reverb = tape_new(length);
    for (int32_t i = 0; i < score->voice_names.count; i++) {
        const struct voice *voice = &score->voices[i];
        struct tape alone = play_voice(score, i, length);
        const float loudness = tape_loudness(&alone, frames_in_ms(VOICE_WINDOW_MS));
        if (loudness < 1e-6F)
            source_fail(source, "the voice '%s' is never heard", score->voice_names.list[i]);
        const float gain = from_percent(voice->level) / loudness;
        tape_add(&mix, &alone, gain, voice->pan);
        tape_add(&to_echo, &alone, gain * from_percent(voice->echo), 0);
        tape_add(&to_reverb, &alone, gain * from_percent(voice->reverb), 0);
        tape_free(&alone);
    }
    const size_t echo_gap = (size_t)(score->echo_steps * RATE * 60 / score->tempo / score->steps);
    space_echo(&mix, &to_echo, echo_gap, from_percent(score->echo_feedback));
    space_reverb(&mix, &to_reverb, score->hall);
    tape_free(&to_echo);
    tape_free(&to_reverb);
    return mix;
}

static size_t checked_length(const struct score *score, const struct source *source)
{
    int32_t steps = 0;
    for (int32_t i = 0; i < score->passage_count; i++)
        steps += passage_length(score, &score->passages[i]);
    const size_t length = frame_of_step(score, steps);
    if (steps == 0 || score->voice_names.count == 0)
        source_fail(source, "there is nothing to play");
    if (!score->once && length / RATE < SHORTEST_LOOP_S)
        source_fail(source, "the loop lasts %zu s: make it %d s, or mark it 'once'", length / RATE,
                    SHORTEST_LOOP_S);
    if (length / RATE >= LONGEST_TUNE_S)
        source_fail(source, "the tune lasts over %d s", LONGEST_TUNE_S);
    return length;
}

void tune_render(const char *ogg_path, const char *instruments_path, const char *tune_path)
{
    static struct score score;
    struct source source;
    source_open(&source, instruments_path);
    score_read(&score, &source);
    source_open(&source, tune_path);
    score_read(&score, &source);

    const size_t length = checked_length(&score, &source);
    struct tape tape = mix_voices(&score, &source, length + frames_in_ms(TAIL_MS));
    tape_remove_rumble(&tape);
    if (!score.once) {
        /* What still rings at the end is heard over the start, so the loop has no seam. */
        const struct tape tail = {tape.frames + length, tape.length - length};
        tape.length = length;
        tape_add(&tape, &tail, 1, 0);
    }
    tape_master(&tape, TUNE_LOUDNESS / tape_loudness(&tape, frames_in_ms(TUNE_WINDOW_MS)));
    if (score.once)
        tape_trim(&tape);
    tape_save_ogg(&tape, ogg_path, score.once ? TUNE_COMMENT_ONCE : TUNE_COMMENT_LOOP);
    tape_free(&tape);
}
