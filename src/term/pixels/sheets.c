#include "term/pixels/sheets.h"

#include "term/pixels/held_images.h"

#include <string.h>

/* The list is nearly in order already. Placements at one z keep their order, which suits compression. */
static void sort_by_z(struct placements *placements)
{
    for (size_t i = 1; i < placements->count; i++) {
        const struct placement moved = placements->list[i];
        size_t to = i;
        for (; to > 0 && placements->list[to - 1].z > moved.z; to--)
            placements->list[to] = placements->list[to - 1];
        placements->list[to] = moved;
    }
}

/* The index of the first placement from `first` on that is at `z` or above. */
static size_t seek(const struct placements *placements, size_t first, int32_t z)
{
    while (first < placements->count && placements->list[first].z < z)
        first++;
    return first;
}

/* Removes each sheet that has changed. Gives each placement of `wanted` that stays its number, or else 0. */
static void remove_changed(const struct sheets *sheets, const struct placements *wanted, int32_t *kept,
                           struct buffer *out)
{
    const struct placements *shown = &sheets->shown;
    memset(kept, 0, wanted->count * sizeof *kept);
    for (size_t old = 0, new = 0; old < shown->count;) {
        const int32_t z = shown->list[old].z;
        const size_t count = seek(shown, old, z + 1) - old;
        new = seek(wanted, new, z);
        /* What is only added to a sheet needs no removal. */
        if (new + count <= wanted->count &&
            memcmp(&shown->list[old], &wanted->list[new], count * sizeof *shown->list) == 0)
            memcpy(&kept[new], &sheets->numbers[old], count * sizeof *kept);
        else
            graphics_remove_sheet(out, z);
        old += count;
    }
}

/* The lowest that no other placement of the image has. */
static int32_t free_number(const struct placements *placements, const int32_t *numbers, int32_t image)
{
    bool taken[1 + MAX_PIECES_IN_COLLAGE] = {false};
    for (size_t i = 0; i < placements->count; i++)
        if (placements->list[i].image == image)
            taken[numbers[i]] = true;
    int32_t number = 1;
    while (taken[number])
        number++;
    return number;
}

void sheets_show(struct sheets *sheets, struct placements *wanted, bool numbered, struct buffer *out)
{
    int32_t numbers[MAX_PIECES_IN_COLLAGE];
    sort_by_z(wanted);
    remove_changed(sheets, wanted, numbers, out);
    for (size_t i = 0; i < wanted->count; i++) {
        if (numbers[i] != 0)
            continue;
        numbers[i] = free_number(wanted, numbers, wanted->list[i].image);
        graphics_place(out, &wanted->list[i], numbered ? numbers[i] : 0);
    }
    sheets->shown.count = wanted->count;
    memcpy(sheets->shown.list, wanted->list, wanted->count * sizeof *wanted->list);
    memcpy(sheets->numbers, numbers, wanted->count * sizeof *numbers);
}

void sheets_forget_image(struct sheets *sheets, int32_t image)
{
    for (size_t i = 0; i < sheets->shown.count; i++)
        if (sheets->shown.list[i].image == image)
            sheets->shown.list[i].image = NO_IMAGE;
}

void sheets_remove_all(struct sheets *sheets, struct buffer *out)
{
    if (sheets->shown.count > 0)
        buffer_add_text(out, GRAPHICS_REMOVE_PLACEMENTS);
    sheets->shown.count = 0;
}
