#include "tools/sound/patch.h"

#include "base/numbers.h"
#include "base/text.h"

#include <string.h>

int32_t number_read(const struct source *source, const char *text, const char *what, int32_t low,
                    int32_t high)
{
    int32_t value = 0;
    if (!text_to_integer(text, low, high, &value))
        source_fail(source, "%s must be a whole number from %d to %d, not '%s'", what, low, high, text);
    return value;
}

static void read_value(struct source *source, const struct setting *setting)
{
    char *word = source_required_word(source, setting->name);
    char *dots = setting->swept_to ? strstr(word, "..") : NULL;
    if (dots)
        *dots = '\0';
    *setting->value = number_read(source, word, setting->name, setting->low, setting->high);
    if (setting->swept_to)
        *setting->swept_to =
            number_read(source, dots ? dots + 2 : word, setting->name, setting->low, setting->high);
}

void setting_read(struct source *source, const char *name, const struct setting *table, size_t count)
{
    bool known = false;
    for (size_t i = 0; i < count; i++) {
        if (strcmp(name, table[i].name) == 0) {
            read_value(source, &table[i]);
            known = true;
        }
    }
    if (!known)
        source_fail(source, "unknown setting '%s'", name);
}

static void read_repeats(struct layer *layer, struct source *source)
{
    layer->repeat_gap = source_integer(source, "the time between notes", 1, 10000);
    layer->repeat_count = 0;
    char *list = source_required_word(source, "the list of notes");
    while (list) {
        char *comma = strchr(list, ',');
        if (comma)
            *comma++ = '\0';
        if (layer->repeat_count == MAX_REPEATS)
            source_fail(source, "more than %d notes", MAX_REPEATS);
        layer->repeat_shifts[layer->repeat_count++] = number_read(source, list, "a note", -48, 48);
        list = comma;
    }
}

static void read_settings(struct layer *layer, struct source *source)
{
    const struct setting settings[] = {
        {"pitch", 10, 12000, &layer->pitch.from, &layer->pitch.to},
        {"lowpass", 10, 14000, &layer->lowpass.from, &layer->lowpass.to},
        {"highpass", 10, 14000, &layer->highpass.from, &layer->highpass.to},
        {"duty", 1, 99, &layer->duty.from, &layer->duty.to},
        {"fm", 1, 5000, &layer->fm_ratio, NULL},
        {"fm", 0, 5000, &layer->fm_depth.from, &layer->fm_depth.to},
        {"vibrato", 1, 1000, &layer->vibrato_rate, NULL},
        {"vibrato", 0, 4800, &layer->vibrato_depth, NULL},
        {"tremolo", 1, 1000, &layer->tremolo_rate, NULL},
        {"tremolo", 0, 100, &layer->tremolo_depth, NULL},
        {"level", 1, 1000, &layer->level, NULL},
        {"pan", -100, 100, &layer->pan, NULL},
        {"delay", 0, 10000, &layer->delay, NULL},
        {"attack", 0, 10000, &layer->attack, NULL},
        {"hold", 0, 10000, &layer->hold, NULL},
        {"decay", 1, 10000, &layer->decay, NULL},
        {"sustain", 0, 100, &layer->sustain, NULL},
        {"release", 1, 3000, &layer->release, NULL},
        {"sweep", 1, 10000, &layer->sweep, NULL},
        {"resonance", 0, 100, &layer->resonance, NULL},
        {"drive", 0, 1000, &layer->drive, NULL},
        {"transpose", -48, 48, &layer->transpose, NULL},
        {"detune", -1200, 1200, &layer->detune, NULL},
    };
    for (const char *name = source_word(source); name; name = source_word(source)) {
        if (strcmp(name, "notes") == 0)
            read_repeats(layer, source);
        else
            setting_read(source, name, settings, COUNT_OF(settings));
    }
}

bool patch_read_layer(struct patch *patch, struct source *source, const char *word)
{
    static const char *const names[WAVE_COUNT] = {"sine", "triangle", "square", "saw", "noise", "pluck"};
    for (enum wave wave = 0; wave < WAVE_COUNT; wave++) {
        if (strcmp(word, names[wave]) != 0)
            continue;
        if (patch->count == MAX_LAYERS)
            source_fail(source, "more than %d layers", MAX_LAYERS);
        struct layer *layer = &patch->layers[patch->count++];
        *layer = (struct layer){
            .wave = wave, .duty = {50, 50}, .level = 100, .attack = 2, .decay = 200, .repeat_count = 1};
        read_settings(layer, source);
        return true;
    }
    return false;
}
