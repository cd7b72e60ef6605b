#include "tools/rooms/plan.h"

static bool merges(char tile)
{
    return tile_is_wall(tile) || tile == TILE_GIRDER || tile == TILE_LAVA || tile == TILE_SPIKES ||
           tile == TILE_DOOR || tile == TILE_GATE;
}

/* How far the tile goes on downward, if it begins here. */
static int32_t height_from(const struct plan *plan, char tile, int32_t column, int32_t row)
{
    int32_t height = 0;
    if (row > 0 && plan->rows[row - 1][column] == tile)
        return 0;
    while (row + height < ROOM_ROWS && plan->rows[row + height][column] == tile)
        height++;
    return height;
}

/* Slabs are whole columns of one tile, so the top of each is a surface. */
static bool slab_at(const struct plan *plan, int32_t column, int32_t row, struct slab *slab)
{
    const char tile = plan->rows[row][column];
    *slab = (struct slab){tile, column, row, 1, 1};
    if (!merges(tile))
        return tile != TILE_AIR;
    slab->height = height_from(plan, tile, column, row);
    if (slab->height == 0 || (column > 0 && height_from(plan, tile, column - 1, row) == slab->height))
        return false;
    while (height_from(plan, tile, column + slab->width, row) == slab->height)
        slab->width++;
    return true;
}

void plan_write(const struct plan *plan, FILE *out)
{
    size_t count = 0;
    fprintf(out, "{\"%s\", %d, {\n", plan->title, plan->columns);
    for (int32_t row = 0; row < ROOM_ROWS; row++)
        fprintf(out, "\"%s\",\n", plan->rows[row]);
    fputs("}, (const struct slab[]){\n", out);
    for (int32_t column = 0; column < plan->columns; column++) {
        for (int32_t row = 0; row < ROOM_ROWS; row++) {
            struct slab slab;
            if (!slab_at(plan, column, row, &slab))
                continue;
            fprintf(out, "{'%c', %d, %d, %d, %d},\n", slab.tile, column, row, slab.width, slab.height);
            count++;
        }
    }
    fprintf(out, "}, %zu},\n", count);
}
