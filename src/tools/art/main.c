#include "tools/art/catalogue.h"

#include <stdlib.h>

int main(int argc, char **argv)
{
    static struct catalogue catalogue = {.inks = {{.letter = '.', .name = "none"}},
                                         .ink_count = 1,
                                         .sprites = {{.name = "none"}},
                                         .sprite_count = 1};
    if (argc < 4) {
        fputs("usage: compile-art IDS.h DATA.c PALETTE [SPRITES.art]...\n", stderr);
        return 2;
    }
    read_palette(&catalogue, argv[3]);
    for (int i = 4; i < argc; i++)
        read_sprites(&catalogue, argv[i]);
    write_ids(&catalogue, argv[1]);
    write_data(&catalogue, argv[2]);
    return EXIT_SUCCESS;
}
