#include "term/octants.h"

#include "base/numbers.h"

enum { PATTERNS = 256 };

/* Those that had a character before Unicode 16. The octants are all the others, in order. */
static const struct older {
    uint8_t pattern;
    uint32_t character;
} older[] = {
    {0, ' '},    {1, 0},      {2, 0},      {3, 0},      {5, U'▘'},   {10, U'▝'},  {15, U'▀'},
    {20, 0},     {40, 0},     {63, 0},     {64, 0},     {80, U'▖'},  {85, U'▌'},  {90, U'▞'},
    {95, U'▛'},  {128, 0},    {160, U'▗'}, {165, U'▚'}, {170, U'▐'}, {175, U'▜'}, {192, U'▂'},
    {240, U'▄'}, {245, U'▙'}, {250, U'▟'}, {252, U'▆'}, {255, U'█'},
};

uint32_t octant_character(uint8_t pattern)
{
    static uint32_t characters[PATTERNS];
    if (characters[0] == 0) {
        for (uint32_t i = 0, passed = 0; i < PATTERNS; i++) {
            const bool is_older = older[passed].pattern == i;
            characters[i] = is_older ? older[passed].character : FIRST_OCTANT + i - passed;
            passed += is_older;
        }
    }
    return characters[pattern];
}
