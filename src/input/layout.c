#include "input/layout.h"

#include "base/numbers.h"

keycode layout_fold(uint32_t character)
{
    static const struct {
        uint32_t first, last, to_lower;
    } capitals[] = {{'A', 'Z', 0x20},     {0xc0, 0xd6, 0x20},   {0xd8, 0xde, 0x20},
                    {0x391, 0x3a9, 0x20}, {0x400, 0x40f, 0x50}, {0x410, 0x42f, 0x20}};
    for (size_t i = 0; i < COUNT_OF(capitals); i++)
        if (character >= capitals[i].first && character <= capitals[i].last)
            return character + capitals[i].to_lower;
    return character;
}

keycode layout_latin(keycode key)
{
    enum { FIRST_RUSSIAN = 0x430, LAST_RUSSIAN = 0x44f, UKRAINIAN_I = 0x456 };
    static const char places[] = "f,dult;pbqrkvyjghcnea[wxio]sm'.z"; /* of а to я */
    if (key >= FIRST_RUSSIAN && key <= LAST_RUSSIAN)
        return (keycode)places[key - FIRST_RUSSIAN];
    return key == UKRAINIAN_I ? 's' : K_NONE;
}
