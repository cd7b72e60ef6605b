#include "term/shorthand.h"

#include <stdlib.h>

enum { MOST_PROBES = 12 };

bool shorthand_resize(struct shorthand *shorthand, size_t cells)
{
    shorthand_free(shorthand);
    shorthand->letters = calloc(cells, sizeof *shorthand->letters);
    shorthand->updates = 1;
    return shorthand->letters != NULL;
}

void shorthand_free(struct shorthand *shorthand)
{
    free(shorthand->letters);
    *shorthand = (struct shorthand){.letters = NULL};
}

/* Dots and stars have a key. Black has none, being a blank, nor has other text, which seldom changes. */
static uint32_t key_of(struct cell cell)
{
    const uint32_t inks = (uint32_t)cell.ink << 8 | cell.paper;
    if (cell.glyph == GLYPH_PIXELS && (cell.ink != INK_BLACK || cell.paper != INK_BLACK))
        return 1U << 24 | (uint32_t)cell.pattern << 16 | inks;
    if ((cell.glyph == '.' || cell.glyph == U'·') && cell.mark == 0)
        return 2U << 24 | cell.glyph << 16 | inks;
    return 0;
}

static struct meaning *meaning_for(struct shorthand *shorthand, struct cell cell, const struct look *look)
{
    const uint32_t key = key_of(cell);
    if (key == 0)
        return NULL;
    const uint32_t scattered = key * 2654435761U >> 16;
    struct meaning *first = shorthand->meanings + scattered % (SHORTHAND_LETTERS - MOST_PROBES + 1);
    struct meaning *vacant = NULL;
    for (struct meaning *meaning = first; meaning < first + MOST_PROBES; meaning++) {
        if (meaning->key == key)
            return meaning;
        if (!vacant && meaning->users == 0 && meaning->last_dropped != shorthand->updates)
            vacant = meaning;
    }
    if (vacant)
        *vacant = (struct meaning){.key = key, .shade = shade_cell(*look, cell)};
    return vacant;
}

char shorthand_write(struct shorthand *shorthand, size_t place, struct cell cell, const struct look *look)
{
    char *letter = &shorthand->letters[place];
    if (*letter != 0) {
        struct meaning *dropped = &shorthand->meanings[*letter - SHORTHAND_FIRST];
        dropped->users--;
        dropped->last_dropped = shorthand->updates;
    }
    struct meaning *meaning = meaning_for(shorthand, cell, look);
    if (meaning)
        meaning->users++;
    *letter = (char)(meaning ? SHORTHAND_FIRST + (meaning - shorthand->meanings) : 0);
    return *letter;
}
