/* Numbers within control sequences. A frame has hundreds, and printf is slow. */
#ifndef TERM_DECIMAL_H
#define TERM_DECIMAL_H

#include <stdint.h>

/* Writes a number that is not negative, and one character after it. Returns the end of what it wrote. */
static inline char *put_decimal(char *out, int32_t number, char after)
{
    char *end = out + 1;
    for (int32_t rest = number; rest >= 10; rest /= 10)
        end++;
    for (char *digit = end; digit > out; number /= 10)
        *--digit = (char)('0' + number % 10);
    *end = after;
    return end + 1;
}

#endif
