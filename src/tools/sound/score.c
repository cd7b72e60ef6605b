#include "tools/sound/score.h"

#include "base/numbers.h"

#include <string.h>

struct reader {
    struct score *score;
    struct source *source;
    struct patch *instrument; /* that layers belong to */
    struct section *section;  /* that parts belong to */
    bool written[MAX_VOICES]; /* in this section itself, not taken from another */
};

static int32_t names_find(const struct names *names, const char *name)
{
    int32_t i = names->count - 1;
    while (i >= 0 && strcmp(names->list[i], name) != 0)
        i--;
    return i;
}

static int32_t read_new_name(struct source *source, struct names *names, const char *what, int32_t most)
{
    const char *name = source_required_word(source, "the name");
    if (names_find(names, name) >= 0)
        source_fail(source, "there is already %s '%s'", what, name);
    if (names->count == most)
        source_fail(source, "%s too many: there is room for %d", what, most);
    if (snprintf(names->list[names->count], NAME_SIZE, "%s", name) >= NAME_SIZE)
        source_fail(source, "the name '%s' is too long", name);
    return names->count++;
}

static int32_t known_name(const struct source *source, const struct names *names, const char *what,
                          const char *name)
{
    const int32_t index = names_find(names, name);
    if (index < 0)
        source_fail(source, "unknown %s '%s'", what, name);
    return index;
}

static int32_t read_known_name(struct source *source, const struct names *names, const char *what)
{
    return known_name(source, names, what, source_required_word(source, what));
}

static void read_instrument(struct reader *reader)
{
    struct score *score = reader->score;
    reader->instrument = &score->instruments[read_new_name(reader->source, &score->instrument_names,
                                                           "an instrument", MAX_INSTRUMENTS)];
}

static void read_voice(struct reader *reader)
{
    struct score *score = reader->score;
    struct source *source = reader->source;
    struct voice *voice = &score->voices[read_new_name(source, &score->voice_names, "a voice", MAX_VOICES)];
    const int32_t instrument = read_known_name(source, &score->instrument_names, "instrument");
    *voice =
        (struct voice){.instrument = &score->instruments[instrument], .level = 50, .gate = 90, .lowest = 55};
    const struct setting settings[] = {
        {"level", 1, 200, &voice->level, NULL}, {"pan", -100, 100, &voice->pan, NULL},
        {"echo", 0, 100, &voice->echo, NULL},   {"reverb", 0, 100, &voice->reverb, NULL},
        {"gate", 1, 100, &voice->gate, NULL},   {"transpose", -48, 48, &voice->transpose, NULL},
    };
    for (const char *word = source_word(source); word; word = source_word(source)) {
        if (strcmp(word, "from") != 0)
            setting_read(source, word, settings, COUNT_OF(settings));
        else if (!pitch_from_name(source_required_word(source, "the lowest note"), &voice->lowest))
            source_fail(source, "'from' needs a note, such as g3");
    }
}

static void read_section(struct reader *reader)
{
    struct score *score = reader->score;
    struct source *source = reader->source;
    reader->section =
        &score->sections[read_new_name(source, &score->section_names, "a section", MAX_SECTIONS)];
    memset(reader->written, 0, sizeof reader->written);
    const char *word = source_word(source);
    if (word && strcmp(word, "like") != 0)
        source_fail(source, "unexpected '%s'", word);
    if (word)
        *reader->section = score->sections[read_known_name(source, &score->section_names, "section")];
}

static struct section *current_section(const struct reader *reader)
{
    if (!reader->section)
        source_fail(reader->source, "this line belongs in a section");
    return reader->section;
}

static void read_chords(struct reader *reader)
{
    struct section *section = current_section(reader);
    struct chord *chords = section->chords;
    section->bars = 0;
    for (char *word = source_word(reader->source); word; word = source_word(reader->source)) {
        char *comma = strchr(word, ',');
        if (comma)
            *comma = '\0';
        if (section->bars++ == MAX_BARS)
            source_fail(reader->source, "more than %d bars", MAX_BARS);
        const char *const halves[] = {word, comma ? comma + 1 : word};
        for (size_t i = 0; i < COUNT_OF(halves); i++)
            if (!chord_from_name(halves[i], chords++))
                source_fail(reader->source, "'%s' is not a chord", halves[i]);
    }
}

static void read_part(struct reader *reader, int32_t voice)
{
    struct section *section = current_section(reader);
    struct source *source = reader->source;
    struct part *part = &section->parts[voice];
    const int32_t bar_length = score_bar_length(reader->score);
    if (!reader->written[voice])
        *part = (struct part){0};
    reader->written[voice] = true;
    if (source->rest[strspn(source->rest, " \t")] == '=') {
        source_word(source);
        *part = section->parts[read_known_name(source, &reader->score->voice_names, "voice")];
    } else {
        part_read(part, source, bar_length);
    }
    if (part->length > section->bars * bar_length)
        source_fail(source, "the part has %d bars, but the chords only %d", part->length / bar_length,
                    section->bars);
}

static void read_tacet(struct reader *reader)
{
    struct section *section = current_section(reader);
    for (const char *word = source_word(reader->source); word; word = source_word(reader->source))
        section->parts[known_name(reader->source, &reader->score->voice_names, "voice", word)] =
            (struct part){0};
}

static void read_play(struct reader *reader)
{
    struct score *score = reader->score;
    struct source *source = reader->source;
    for (char *word = source_word(source); word; word = source_word(source)) {
        char *plus = strchr(word, '+');
        if (plus)
            *plus = '\0';
        if (score->passage_count == MAX_PASSAGES)
            source_fail(source, "more than %d sections to play", MAX_PASSAGES);
        struct passage *passage = &score->passages[score->passage_count++];
        passage->section = &score->sections[known_name(source, &score->section_names, "section", word)];
        passage->transpose = plus ? number_read(source, plus + 1, "a change of key", -OCTAVE, OCTAVE) : 0;
    }
}

static void read_once(struct reader *reader)
{
    reader->score->once = true;
}

static void read_setting(struct reader *reader, const char *word)
{
    struct score *score = reader->score;
    const struct setting settings[] = {
        {"tempo", 30, 300, &score->tempo, NULL},   {"meter", 1, 12, &score->beats, NULL},
        {"meter", 1, 8, &score->steps, NULL},      {"swing", 0, 50, &score->swing, NULL},
        {"echo", 1, 16, &score->echo_steps, NULL}, {"echo", 0, 70, &score->echo_feedback, NULL},
        {"hall", 100, 4000, &score->hall, NULL},
    };
    setting_read(reader->source, word, settings, COUNT_OF(settings));
    if (reader->section)
        source_fail(reader->source, "'%s' belongs before the first section", word);
}

static void read_line(struct reader *reader, const char *word)
{
    static const struct {
        const char *word;
        void (*read)(struct reader *);
    } lines[] = {
        {"instrument", read_instrument},
        {"voice", read_voice},
        {"section", read_section},
        {"chords", read_chords},
        {"tacet", read_tacet},
        {"play", read_play},
        {"once", read_once},
    };
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        if (strcmp(word, lines[i].word) == 0) {
            lines[i].read(reader);
            return;
        }
    }
    const int32_t voice = names_find(&reader->score->voice_names, word);
    if (voice >= 0)
        read_part(reader, voice);
    else if (!reader->instrument || !patch_read_layer(reader->instrument, reader->source, word))
        read_setting(reader, word);
}

void score_read(struct score *score, struct source *source)
{
    score->tempo = 120;
    score->beats = 4;
    score->steps = 4;
    score->echo_steps = 3;
    score->echo_feedback = 30;
    score->hall = 1500;
    struct reader reader = {.score = score, .source = source};
    while (source_next_line(source)) {
        const char *word = source_word(source);
        if (word)
            read_line(&reader, word);
        source_expect_end(source);
    }
}
