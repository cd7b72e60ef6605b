/* All that the art compiler has read. */
#ifndef TOOLS_ART_CATALOGUE_H
#define TOOLS_ART_CATALOGUE_H

#include "gfx/drawing.h"
#include "tools/source.h"

enum { MAX_SPRITES = 1024, NAME_SIZE = 64 };

struct named_ink {
    char letter;
    char name[NAME_SIZE];
    struct ink_colours colours;
};

struct named_sprite {
    char name[NAME_SIZE]; /* with its folder in front, unless that is common/ */
    struct sprite sprite;
};

/* Entry 0 of each list is "none". */
struct catalogue {
    struct named_ink inks[MAX_INKS];
    int32_t ink_count;
    struct named_sprite sprites[MAX_SPRITES];
    int32_t sprite_count;
};

void read_palette(struct catalogue *catalogue, const char *path);
/* The ink for a letter, or an error. */
uint8_t ink_of_letter(const struct catalogue *catalogue, const struct source *source, char letter);
/* Copies a name that will be part of a C identifier. */
void take_name(const struct source *source, char out[NAME_SIZE], const char *prefix, const char *name);

void read_sprites(struct catalogue *catalogue, const char *path);

struct drawing_style {
    bool ascii, mirror_x, mirror_y;
};

/* Reads the indented rows under a drawing's heading. False at the end of the file, else on the next line. */
bool read_drawing(const struct catalogue *catalogue, struct source *source, struct drawing_style style,
                  struct drawing *out);
/* Room for cells, which lasts as long as the program. */
uint8_t *new_cells(const struct source *source, size_t count);

void write_ids(const struct catalogue *catalogue, const char *path);
void write_data(const struct catalogue *catalogue, const char *path);

#endif
