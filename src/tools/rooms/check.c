/* What the rules take for granted of a map. */
#include "tools/rooms/plan.h"

#include <string.h>

enum { HEADROOM = 3, NARROWEST_ARENA = 18, WIDEST_ARENA = 24 };

static struct source at_row(const struct plan *plan, int32_t row)
{
    return (struct source){.path = plan->path, .line_number = plan->lines[row]};
}

static char tile_of(const struct plan *plan, int32_t column, int32_t row)
{
    if (row < 0 || row >= ROOM_ROWS)
        return TILE_GROUND;
    return plan->rows[row][column];
}

static void check_tile(const struct plan *plan, int32_t column, int32_t row)
{
    static const char standing[] = {TILE_START, TILE_SNIPER, TILE_RIFLEMAN, TILE_CHARGER,
                                    TILE_BOSS,  TILE_EXIT,   '\0'};
    static const char resting[] = {TILE_HEALTH, TILE_AMMO, TILE_SPIKES, '\0'};
    const struct source place = at_row(plan, row);
    const char tile = tile_of(plan, column, row);
    const char below = tile_of(plan, column, row + 1);
    if (row == ROOM_ROWS - 1 && !tile_is_wall(tile) && tile != TILE_LAVA)
        source_fail(&place, "tile %d: the bottom row is solid or lava", column + 1);
    if ((strchr(standing, tile) || strchr(resting, tile)) && !tile_is_wall(below) && below != TILE_GIRDER)
        source_fail(&place, "tile %d: '%c' has nothing to stand on", column + 1, tile);
    if (tile == TILE_LAVA && below == TILE_LAVA && tile_of(plan, column, row + 2) == TILE_LAVA)
        source_fail(&place, "tile %d: lava over 2 tiles deep cannot be jumped out of", column + 1);
    if (tile == TILE_RIFLEMAN && (column == 0 || tile_of(plan, column - 1, row) != TILE_CRATE ||
                                  tile_is_wall(tile_of(plan, column - 1, row - 1))))
        source_fail(&place, "tile %d: a rifleman needs a crate 1 tile high on its left", column + 1);
    for (int32_t up = 1; up < HEADROOM && strchr(standing, tile); up++)
        if (tile_is_wall(tile_of(plan, column, row - up)))
            source_fail(&place, "tile %d: '%c' needs %d tiles of height", column + 1, tile, HEADROOM);
}

/* Too many are reported where the first extra one stands, too few at the last row. */
static void check_count(const struct plan *plan, const char *tiles, int32_t least, int32_t most)
{
    int32_t count = 0;
    struct source place = at_row(plan, 0);
    for (int32_t row = 0; row < ROOM_ROWS && count <= most; row++) {
        place = at_row(plan, row);
        for (int32_t column = 0; column < plan->columns; column++)
            count += strchr(tiles, plan->rows[row][column]) != NULL;
    }
    if (count > most)
        source_fail(&place, "this room may have at most %d of '%s'", most, tiles);
    if (count < least)
        source_fail(&place, "this room needs at least %d of '%s'", least, tiles);
}

static void check_arena(const struct plan *plan, int32_t row)
{
    const char *tiles = plan->rows[row];
    const char *boss = strchr(tiles, TILE_BOSS);
    const char *door = strchr(tiles, TILE_DOOR);
    const char *gate = strchr(tiles, TILE_GATE);
    const struct source place = at_row(plan, row);
    if (!boss)
        return;
    if (!door || !gate || door > boss || gate < boss || gate - door - 1 < NARROWEST_ARENA ||
        gate - door - 1 > WIDEST_ARENA)
        source_fail(&place, "the boss stands between a door and a gate, with %d to %d tiles between them",
                    NARROWEST_ARENA, WIDEST_ARENA);
    for (const char *at = door; at <= gate; at++)
        if (tile_is_wall(*at) || !tile_is_wall(tile_of(plan, (int32_t)(at - tiles), row + 1)))
            source_fail(&place, "tile %d: the boss needs a level floor", (int32_t)(at - tiles) + 1);
}

/* Past its first door or gate there is no soldier, and before it no exit. */
static void check_lock(const struct plan *plan)
{
    static const char locks[] = {TILE_DOOR, TILE_GATE, '\0'};
    static const char soldiers[] = {TILE_SNIPER, TILE_RIFLEMAN, TILE_CHARGER, '\0'};
    int32_t lock = plan->columns;
    for (int32_t row = 0; row < ROOM_ROWS; row++)
        lock = min_of(lock, (int32_t)strcspn(plan->rows[row], locks));
    for (int32_t row = 0; row < ROOM_ROWS; row++) {
        const struct source place = at_row(plan, row);
        const char *tiles = plan->rows[row];
        if (memchr(tiles, TILE_EXIT, (size_t)lock))
            source_fail(&place, "the exit needs a gate before it");
        if (strpbrk(tiles + lock, soldiers))
            source_fail(&place, "a soldier cannot stand behind the gate that its death opens");
        if (lock < plan->columns && !tile_is_wall(tiles[lock]) && !strchr(locks, tiles[lock]))
            source_fail(&place, "tile %d: a gate needs wall above and below it", lock + 1);
    }
}

void plan_check(const struct plan *plan, bool last)
{
    for (int32_t row = 0; row < ROOM_ROWS; row++) {
        for (int32_t column = 0; column < plan->columns; column++)
            check_tile(plan, column, row);
        check_arena(plan, row);
    }
    check_count(plan, (const char[]){TILE_START, '\0'}, 1, 1);
    check_count(plan, (const char[]){TILE_EXIT, '\0'}, 1, 1);
    check_count(plan, (const char[]){TILE_SNIPER, TILE_RIFLEMAN, TILE_CHARGER, '\0'}, 2, MAX_SOLDIERS);
    check_count(plan, (const char[]){TILE_BOSS, '\0'}, last, last);
    check_count(plan, (const char[]){TILE_HEALTH, TILE_AMMO, '\0'}, 0, MAX_BOXES);
    check_count(plan, (const char[]){TILE_SPOUT, TILE_PRESS, '\0'}, 0, MAX_TRAPS);
    check_lock(plan);
}
