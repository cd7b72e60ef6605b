#include "base/numbers.h"

enum { SINE_ONE = 32768 };

static const int32_t quarter_sine[91] = {
    0,     572,   1144,  1715,  2286,  2856,  3425,  3993,  4560,  5126,  5690,  6252,  6813,
    7371,  7927,  8481,  9032,  9580,  10126, 10668, 11207, 11743, 12275, 12803, 13328, 13848,
    14365, 14876, 15384, 15886, 16384, 16877, 17364, 17847, 18324, 18795, 19261, 19720, 20174,
    20622, 21063, 21498, 21926, 22348, 22763, 23170, 23571, 23965, 24351, 24730, 25102, 25466,
    25822, 26170, 26510, 26842, 27166, 27482, 27789, 28088, 28378, 28660, 28932, 29197, 29452,
    29698, 29935, 30163, 30382, 30592, 30792, 30983, 31164, 31336, 31499, 31651, 31795, 31928,
    32052, 32166, 32270, 32365, 32449, 32524, 32588, 32643, 32688, 32723, 32748, 32763, 32768};

int32_t square_root(int64_t value)
{
    int64_t root = 0;
    int64_t bit = (int64_t)1 << 62;
    while (bit >> 8 > value && bit >> 8 != 0)
        bit >>= 8;
    for (; bit != 0; bit >>= 2) {
        const bool fits = value >= root + bit;
        value -= fits ? root + bit : 0;
        root = (root >> 1) + (fits ? bit : 0);
    }
    return (int32_t)root;
}

int32_t sine(int32_t degrees, int32_t amplitude)
{
    const int32_t angle = wrap(degrees, 360);
    const int32_t half = angle % 180;
    const int32_t height = scale(amplitude, quarter_sine[half <= 90 ? half : 180 - half], SINE_ONE);
    return angle < 180 ? height : -height;
}

int32_t cosine(int32_t degrees, int32_t amplitude)
{
    return sine(wrap(degrees, 360) + 90, amplitude);
}
