#include "tools/sound/oscillator.h"

#include <math.h>

static float fraction(float cycles)
{
    const float rest = cycles - (float)(int32_t)cycles;
    return rest < 0 ? rest + 1 : rest;
}

static float sine_at(float phase)
{
    return sinf(2 * (float)M_PI * phase);
}

static float white_noise(struct random *random)
{
    return (float)(int32_t)(random_next(random) >> 40) / (1 << 23) - 1;
}

/* The jump is spread over the two samples round it (polyBLEP). */
static float saw_at(float phase, float step)
{
    const float after_jump = phase < step ? 1 - phase / step : 0;
    const float before_jump = phase > 1 - step ? 1 - (1 - phase) / step : 0;
    return 2 * phase - 1 + after_jump * after_jump - before_jump * before_jump;
}

/* Karplus-Strong: one cycle of a rough triangle goes round a delay line, a little smoother each time. */
static float string_next(struct oscillator *oscillator)
{
    const float period = fminf(1 / oscillator->step, STRING_LENGTH - 3);
    float sample = 0;
    if ((float)oscillator->age < period) {
        const float along = (float)oscillator->age / period;
        const float pulled = along < 0.15F ? along / 0.15F : (1 - along) / 0.85F;
        sample = 2 * pulled - 1 + 0.9F * white_noise(&oscillator->random);
    } else {
        const float back = period - 0.5F; /* the averaging adds half a sample */
        const float part = fraction(back);
        const uint32_t newest = oscillator->age - (uint32_t)back;
        sample = ((1 - part) * oscillator->string[newest % STRING_LENGTH] +
                  oscillator->string[(newest - 1) % STRING_LENGTH] +
                  part * oscillator->string[(newest - 2) % STRING_LENGTH]) /
                 2;
    }
    oscillator->string[oscillator->age++ % STRING_LENGTH] = sample;
    return sample;
}

float oscillator_next(struct oscillator *oscillator)
{
    const float step = oscillator->step;
    float phase = oscillator->phase;
    oscillator->phase = phase + step < 1 ? phase + step : phase + step - 1;
    if (oscillator->fm_depth > 0) {
        phase = fraction(phase + oscillator->fm_depth * sine_at(oscillator->fm_phase));
        oscillator->fm_phase = fraction(oscillator->fm_phase + step * oscillator->fm_ratio);
    }
    switch (oscillator->wave) {
    case WAVE_SINE:
        return sine_at(phase);
    case WAVE_TRIANGLE:
        return 1 - 4 * fabsf(fraction(phase + 0.25F) - 0.5F);
    case WAVE_SQUARE:
        return 0.7F * (saw_at(phase, step) - saw_at(fraction(phase + oscillator->duty), step));
    case WAVE_SAW:
        return saw_at(phase, step);
    case WAVE_PLUCK:
        return string_next(oscillator);
    default:
        if (step == 0 || fraction(2 * phase) < 2 * step)
            oscillator->noise = white_noise(&oscillator->random);
        return oscillator->noise;
    }
}
