/* Notes and chords by name. A pitch is a MIDI number: 60 is c4, and one more is a semitone higher. */
#ifndef TOOLS_SOUND_HARMONY_H
#define TOOLS_SOUND_HARMONY_H

#include <stdbool.h>
#include <stdint.h>

enum { PITCH_A4 = 69, OCTAVE = 12, MAX_CHORD_TONES = 4 };

struct chord {
    int32_t root;                   /* semitones above C */
    int32_t tones[MAX_CHORD_TONES]; /* above the root: itself, third, fifth, and seventh or octave */
};

/* "c4", "f#3", "bb5". */
bool pitch_from_name(const char *name, int32_t *pitch);
/* "C", "F#m", "Bbmaj7". */
bool chord_from_name(const char *name, struct chord *chord);

/* True for 1, 3, 5, 7, and the same an octave or two higher (8, 10, 12, 14, 15...). */
bool degree_is_valid(int32_t degree);
/* That degree of the chord, with its root at or just above `lowest`. */
int32_t chord_degree(const struct chord *chord, int32_t degree, int32_t lowest);
/* The chord's pitches within the octave from `lowest`, so that one chord moves little to the next. */
int32_t chord_voice(const struct chord *chord, int32_t lowest, int32_t pitches[MAX_CHORD_TONES]);

#endif
