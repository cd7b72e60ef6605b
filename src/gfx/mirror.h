/* ASCII art in a mirror. The art compiler uses it too. */
#ifndef GFX_MIRROR_H
#define GFX_MIRROR_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

static inline uint8_t partner_in(const char *pairs, uint8_t character)
{
    const char *found = character ? strchr(pairs, character) : NULL;
    return found ? (uint8_t)pairs[(found - pairs) ^ 1] : character;
}

static inline uint8_t mirrored_character(uint8_t character, bool left_right, bool top_bottom)
{
    if (left_right)
        character = partner_in("/\\()<>[]{}`'bdpq", character);
    return top_bottom ? partner_in("/\\^v.',`MW", character) : character;
}

#endif
