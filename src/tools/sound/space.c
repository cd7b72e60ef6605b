#include "tools/sound/space.h"

#include <math.h>

void space_echo(struct tape *out, const struct tape *in, size_t gap, float feedback)
{
    struct tape line = tape_new(gap);
    struct frame dull = {0};
    for (size_t i = 0; i < in->length; i++) {
        struct frame *oldest = &line.frames[i % gap];
        dull.left += (oldest->left - dull.left) * 0.45F;
        dull.right += (oldest->right - dull.right) * 0.45F;
        out->frames[i].left += dull.left;
        out->frames[i].right += dull.right;
        const float entering = (in->frames[i].left + in->frames[i].right) / 2 + NOT_DENORMAL;
        *oldest = (struct frame){entering + dull.right * feedback, dull.left * sqrtf(feedback)};
    }
    tape_free(&line);
}

enum { WALLS = 8, LONGEST_PATH = 2400 };

struct path {
    float samples[LONGEST_PATH];
    size_t length, at;
    float gain, dull;
};

/* A feedback delay network: each path hears all the others through a Householder reflection. */
void space_reverb(struct tape *out, const struct tape *in, int32_t ms)
{
    static const size_t prime_lengths[WALLS] = {701, 887, 1087, 1277, 1531, 1777, 2053, 2381};
    struct path paths[WALLS] = {0};
    for (size_t p = 0; p < WALLS; p++) {
        paths[p].length = prime_lengths[p];
        paths[p].gain = powf(0.001F, (float)prime_lengths[p] / (float)frames_in_ms(ms));
    }
    float bass = 0;
    for (size_t i = 0; i < in->length; i++) {
        const float entering = (in->frames[i].left + in->frames[i].right) / 2 + NOT_DENORMAL;
        bass += (entering - bass) * 0.04F;
        float sum = 0;
        for (size_t p = 0; p < WALLS; p++) {
            struct path *path = &paths[p];
            path->dull += (path->samples[path->at] * path->gain - path->dull) * 0.6F;
            sum += path->dull;
        }
        for (size_t p = 0; p < WALLS; p++) {
            struct path *path = &paths[p];
            path->samples[path->at] = path->dull - sum * 2 / (float)WALLS + entering - bass + NOT_DENORMAL;
            path->at = path->at + 1 == path->length ? 0 : path->at + 1;
        }
        out->frames[i].left += (paths[0].dull - paths[3].dull + paths[4].dull - paths[7].dull) * 0.35F;
        out->frames[i].right += (paths[1].dull - paths[2].dull + paths[5].dull - paths[6].dull) * 0.35F;
    }
}
