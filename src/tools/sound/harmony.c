#include "tools/sound/harmony.h"

#include "base/numbers.h"

#include <string.h>

/* Returns what follows the letter and its sharp or flat, or NULL if there is no such letter. */
static const char *read_letter(const char *name, char letter_a, int32_t *semitones)
{
    static const int32_t from_c[] = {9, 11, 0, 2, 4, 5, 7};
    if (name[0] < letter_a || name[0] > letter_a + 6)
        return NULL;
    const int32_t accidental = (name[1] == '#') - (name[1] == 'b');
    *semitones = from_c[name[0] - letter_a] + accidental;
    return name + (accidental ? 2 : 1);
}

bool pitch_from_name(const char *name, int32_t *pitch)
{
    const char *octave = read_letter(name, 'a', pitch);
    if (!octave || octave[0] < '0' || octave[0] > '8' || octave[1] != '\0')
        return false;
    *pitch += OCTAVE * (octave[0] - '0' + 1);
    return true;
}

bool chord_from_name(const char *name, struct chord *chord)
{
    static const struct {
        const char *suffix;
        int32_t tones[MAX_CHORD_TONES];
    } kinds[] = {
        {"", {0, 4, 7, 12}},   {"m", {0, 3, 7, 12}},   {"7", {0, 4, 7, 10}},   {"maj7", {0, 4, 7, 11}},
        {"m7", {0, 3, 7, 10}}, {"dim", {0, 3, 6, 12}}, {"sus", {0, 5, 7, 12}},
    };
    const char *suffix = read_letter(name, 'A', &chord->root);
    for (size_t i = 0; suffix && i < COUNT_OF(kinds); i++) {
        if (strcmp(suffix, kinds[i].suffix) == 0) {
            memcpy(chord->tones, kinds[i].tones, sizeof chord->tones);
            return true;
        }
    }
    return false;
}

bool degree_is_valid(int32_t degree)
{
    return degree >= 1 && degree <= 22 && (degree - 1) % 7 % 2 == 0;
}

static int32_t at_or_above(int32_t semitones, int32_t lowest)
{
    return lowest + wrap(semitones - lowest, OCTAVE);
}

int32_t chord_degree(const struct chord *chord, int32_t degree, int32_t lowest)
{
    return at_or_above(chord->root, lowest) + chord->tones[(degree - 1) % 7 / 2] + (degree - 1) / 7 * OCTAVE;
}

int32_t chord_voice(const struct chord *chord, int32_t lowest, int32_t pitches[MAX_CHORD_TONES])
{
    int32_t count = 0;
    for (; count < MAX_CHORD_TONES && chord->tones[count] < OCTAVE; count++)
        pitches[count] = at_or_above(chord->root + chord->tones[count], lowest);
    return count;
}
