/* The numbers in a complete CSI or SS3 sequence: `CSI marker 1:2;3 final`. */
#ifndef INPUT_SEQUENCE_H
#define INPUT_SEQUENCE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Those beyond are skipped. */
enum { MAX_PARAMETERS = 3, MAX_SUBPARAMETERS = 16 };

struct sequence {
    char marker; /* one of "<=>?", or 0 */
    char final;
    size_t count;                                        /* of parameters, skipped ones too */
    uint32_t numbers[MAX_PARAMETERS][MAX_SUBPARAMETERS]; /* 0 where left out */
};

/* From the bytes between the introducer and the final one. False if they are not all numbers of sane size. */
bool sequence_read(struct sequence *sequence, const char *body, size_t length, char final);

#endif
