#include "gfx/picture.h"

#include <stdlib.h>
#include <string.h>

bool picture_resize(struct picture *picture, int32_t columns, int32_t rows)
{
    if (!canvas_resize(&picture->planes, columns, rows))
        return false;
    const size_t count = (size_t)picture->planes.columns * (size_t)picture->planes.rows;
    free(picture->cells);
    free(picture->changes);
    picture->cells = malloc(count * sizeof *picture->cells);
    picture->changes = calloc((size_t)picture->planes.columns + 1, sizeof *picture->changes);
    for (size_t i = 0; picture->cells && i < count; i++)
        picture->cells[i] = (struct cell){.ink = INK_BLACK, .paper = INK_BLACK};
    return picture->cells && picture->changes;
}

void picture_free(struct picture *picture)
{
    canvas_free(&picture->planes);
    free(picture->cells);
    free(picture->changes);
    *picture = (struct picture){.cells = NULL};
}

/* Cells are compared a block at a time, with few branches, since which ones differ cannot be predicted. */
enum { BLOCK = 8, ALL_SUSPECT = (1 << BLOCK) - 1 };

_Static_assert(sizeof(struct cell) == sizeof(uint64_t), "a cell is one word, with no padding");

static uint64_t word_at(const void *bytes)
{
    uint64_t word = 0;
    memcpy(&word, bytes, sizeof word);
    return word;
}

/* These take what is fresh for known, and return the bits that differed. */

static uint64_t take_word(void *known, const void *fresh)
{
    const uint64_t difference = word_at(known) ^ word_at(fresh);
    memcpy(known, fresh, sizeof difference);
    return difference;
}

/* Down the four lines of a row of octants, which their ranks decide too. */
static uint64_t take_octants(const struct canvas *known, const struct canvas *fresh, ptrdiff_t at)
{
    const ptrdiff_t across = canvas_dots_across(fresh);
    uint64_t difference = 0;
    for (const ptrdiff_t end = at + 4 * across; at < end; at += across)
        difference |=
            take_word(known->inks + at, fresh->inks + at) | take_word(known->ranks + at, fresh->ranks + at);
    return difference;
}

/* A bit for each cell of a block that may have changed. */
static uint32_t take_block(const struct canvas *known, const struct canvas *fresh, int32_t column,
                           int32_t row)
{
    const ptrdiff_t across = canvas_dots_across(fresh), at = (2 * across * row + column) << fresh->split;
    uint64_t dots[2] = {0}, texts = 0;
    if (fresh->split > 0) {
        dots[0] = take_octants(known, fresh, at);
        dots[1] = take_octants(known, fresh, at + BLOCK);
    } else {
        dots[0] = take_word(known->inks + at, fresh->inks + at) |
                  take_word(known->inks + at + across, fresh->inks + at + across);
    }
    struct cell *old = canvas_cell(known, column, row);
    const struct cell *text = canvas_cell(fresh, column, row);
#pragma GCC unroll 8
    for (int32_t i = 0; i < BLOCK; i++)
        texts |= word_at(old + i) ^ word_at(text + i);
    if ((dots[0] | dots[1] | texts) == 0)
        return 0;

    const uint8_t *differs = (const uint8_t *)dots;
    uint32_t suspects = 0;
    for (int32_t i = 0; i < BLOCK; i++) {
        const int32_t left = i << fresh->split, right = left + fresh->split;
        suspects |= (uint32_t)((take_word(old + i, text + i) | differs[left] | differs[right]) != 0) << i;
    }
    return suspects;
}

/* Resolves what may have changed in a row, or all of it. Returns the end of the list of what has. */
static const struct change *update_row(struct picture *picture, const struct canvas *canvas, int32_t row,
                                       bool all)
{
    /* Copies, which no store can alias. */
    const struct canvas known = picture->planes, fresh = *canvas;
    struct cell *line = picture->cells + (ptrdiff_t)row * fresh.columns;
    struct change *end = picture->changes;
    for (int32_t done = 0; done < fresh.columns; done += BLOCK) {
        /* The last block may overlap the one before. */
        const int32_t start = max_of(0, min_of(done, fresh.columns - BLOCK));
        uint32_t suspects = fresh.columns < BLOCK
                                ? (1U << fresh.columns) - 1
                                : take_block(&known, &fresh, start, row) | (all ? ALL_SUSPECT : 0);
        for (; suspects != 0; suspects &= suspects - 1) {
            const int32_t column = start + __builtin_ctz(suspects);
            const struct cell cell = canvas_resolve(canvas, column, row);
            *end = (struct change){column, line[column]};
            end += word_at(&cell) != word_at(line + column);
            line[column] = cell;
        }
    }
    return end;
}

bool picture_update(struct picture *picture, const struct canvas *canvas, cell_watcher *watcher,
                    void *context)
{
    const bool recast = picture->planes.split != canvas->split;
    picture->planes.split = canvas->split;
    bool changed = false;
    for (int32_t row = 0; row < canvas->rows; row++) {
        const struct change *end = update_row(picture, canvas, row, recast);
        changed |= end > picture->changes;
        for (const struct change *change = picture->changes; watcher && change < end; change++)
            watcher(context, picture->cells + (ptrdiff_t)row * canvas->columns, change->column, row,
                    change->before);
    }
    return changed;
}
