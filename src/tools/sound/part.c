#include "tools/sound/part.h"

#include "base/text.h"
#include "tools/sound/harmony.h"
#include "tools/sound/patch.h"

#include <string.h>

enum { FORCE_SOFT = 40, FORCE_PLAIN = 72, FORCE_ACCENT = 100, LONGEST_NOTE = 64 };

static void add_note(struct part *part, const struct source *source, struct note note)
{
    if (part->count == MAX_NOTES)
        source_fail(source, "more than %d notes in one part", MAX_NOTES);
    part->notes[part->count++] = note;
}

static void read_drum_grid(struct part *part, const struct source *source, const char *grid)
{
    for (; *grid; grid++, part->length++) {
        const int32_t force = *grid == 'X' ? FORCE_ACCENT : *grid == 'x' ? FORCE_PLAIN : FORCE_SOFT;
        if (*grid != '.')
            add_note(part, source, (struct note){NOTE_PITCH, PITCH_A4, part->length, 1, force, false});
    }
}

static struct note note_from_name(const struct source *source, const char *name)
{
    struct note note = {.kind = NOTE_PITCH, .force = FORCE_PLAIN, .slides = name[0] == '~'};
    name += note.slides;
    if (strcmp(name, "*") == 0)
        note.kind = NOTE_CHORD;
    else if (text_to_integer(name, 0, INT32_MAX, &note.value) && degree_is_valid(note.value))
        note.kind = NOTE_DEGREE;
    else if (!pitch_from_name(name, &note.value))
        source_fail(source, "'%s' is not a note", name);
    return note;
}

static void read_note(struct part *part, const struct source *source, char *word)
{
    char *colon = strchr(word, ':');
    if (colon) {
        *colon = '\0';
        part->note_length = number_read(source, colon + 1, "a note's length", 1, LONGEST_NOTE);
    }
    if (part->note_length == 0)
        source_fail(source, "the first note needs a length, as in '%s:4'", word);
    if (strcmp(word, "-") == 0) {
        if (part->count == 0)
            source_fail(source, "there is no note for '-' to hold");
        part->notes[part->count - 1].length += part->note_length;
    } else if (strcmp(word, "r") != 0) {
        struct note note = note_from_name(source, word);
        note.step = part->length;
        note.length = part->note_length;
        add_note(part, source, note);
    }
    part->length += part->note_length;
}

static void repeat_bar(struct part *part, const struct source *source, int32_t bar_length, int32_t times)
{
    const int32_t bar_start = part->length - bar_length;
    const int32_t count = part->count;
    for (int32_t time = 1; time < times; time++, part->length += bar_length) {
        for (int32_t i = 0; i < count; i++) {
            struct note note = part->notes[i];
            if (note.step >= bar_start) {
                note.step += time * bar_length;
                add_note(part, source, note);
            }
        }
    }
}

/* False at the end of the line. */
static bool read_bar(struct part *part, struct source *source, int32_t bar_length)
{
    const int32_t start = part->length;
    int32_t times = 1;
    char *word = source_word(source);
    for (; word && strcmp(word, "|") != 0; word = source_word(source)) {
        if (word[0] == '%')
            times = number_read(source, word + 1, "a bar's count", 2, 32);
        else if (strspn(word, "Xxo.") == strlen(word))
            read_drum_grid(part, source, word);
        else
            read_note(part, source, word);
    }
    if (part->length - start != bar_length)
        source_fail(source, "bar %d has %d steps, not %d", start / bar_length + 1, part->length - start,
                    bar_length);
    repeat_bar(part, source, bar_length, times);
    return word != NULL;
}

void part_read(struct part *part, struct source *source, int32_t bar_length)
{
    while (read_bar(part, source, bar_length))
        continue;
}
