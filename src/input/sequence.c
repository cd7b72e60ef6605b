#include "input/sequence.h"

bool sequence_read(struct sequence *sequence, const char *body, size_t length, char final)
{
    enum { LARGEST = 0x10ffff };
    const bool marked = length > 0 && body[0] >= '<' && body[0] <= '?';
    *sequence = (struct sequence){.final = final};
    if (marked)
        sequence->marker = body[0];

    size_t parameter = 0, part = 0;
    for (size_t i = marked; i < length; i++) {
        if (body[i] == ';') {
            parameter++;
            part = 0;
        } else if (body[i] == ':') {
            part++;
        } else if (body[i] < '0' || body[i] > '9') {
            return false;
        } else if (parameter < MAX_PARAMETERS && part < MAX_SUBPARAMETERS) {
            uint32_t *number = &sequence->numbers[parameter][part];
            *number = *number * 10 + (uint32_t)(body[i] - '0');
            if (*number > LARGEST)
                return false;
        }
        sequence->count = parameter + 1;
    }
    return true;
}
