/* Renders one effect or tune from its text. */
#include "tools/sound/render.h"

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    if (argc == 3) {
        effect_render(argv[1], argv[2]);
    } else if (argc == 4) {
        tune_render(argv[1], argv[2], argv[3]);
    } else {
        fputs("usage: render-sound OUT.wav EFFECT\n       render-sound OUT.ogg INSTRUMENTS TUNE\n", stderr);
        return 2;
    }
    return EXIT_SUCCESS;
}
