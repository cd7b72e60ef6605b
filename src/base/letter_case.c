/* Apart from text.c, which the build's own tools link without any library. */
#include "base/text.h"

#include <utf8proc.h>

uint32_t character_to_lower(uint32_t character)
{
    return (uint32_t)utf8proc_tolower((utf8proc_int32_t)character);
}
